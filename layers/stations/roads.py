"""The roads near a survey, as straight segments on its DTM."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from qgis.core import QgsFeature, QgsFeatureRequest, QgsFeatureSource, QgsRectangle, QgsWkbTypes
from scipy import ndimage

from ...core.arrays import Flags, Floats, Integers
from ...core.messages import InputError
from ...core.progress import Progress, part, silent
from ...i18n import tr
from ..crs.ground import Ground, require_crs
from ..features.segments import line_segments
from ..features.table import feature_runs
from ..log import Log, NoLog
from .several_dtms import parts_of

if TYPE_CHECKING:
    from .reading import Stations

REACH = 2000.0
"""Metres from a station within which every road is read."""
CELLS_IN_REACH, MOST_CELLS = 4, 2000
"""The grid that marks the ground near the stations: its cells to a reach, and at most along a side."""


def read_roads(
    source: QgsFeatureSource, stations: Stations, progress: Progress, log: Log | None = None
) -> list[Floats]:
    """For each of the stations' parts, the ends (m, 2, 2) of the segments of road near it, in its DTM's CRS."""
    log, layer, parts = log or NoLog(), require_lines(source).sourceName(), parts_of(stations)
    segments = [
        roads_near(source, each.stations, part(progress, number / len(parts), (number + 1) / len(parts)), log)
        for number, each in enumerate(parts)
    ]
    if count := sum(map(len, segments)):
        log.log(tr("Segments of road near the stations: {count}.").format(count=count))
        return segments
    if not any(each.hasGeometry() for each in source.getFeatures(QgsFeatureRequest().setNoAttributes())):
        raise InputError("The layer '{layer}' has no roads, or none is selected.", layer=layer)
    raise InputError(
        "No road of '{layer}' lies within {distance:g} km of a station. Check its coordinate reference system "
        "({crs}), or choose roads that cover the survey.",
        layer=layer,
        distance=REACH / 1000,
        crs=source.sourceCrs().userFriendlyIdentifier(),
    )


def require_lines(source: QgsFeatureSource) -> QgsFeatureSource:
    kinds = QgsWkbTypes.GeometryType
    if QgsWkbTypes.geometryType(source.wkbType()) not in (kinds.LineGeometry, kinds.UnknownGeometry):
        raise InputError("The layer '{layer}' has no lines. Roads are centre lines.", layer=source.sourceName())
    require_crs(source.sourceCrs(), source.sourceName())
    return source


def roads_near(
    source: QgsFeatureSource, stations: Stations, progress: Progress = silent, log: Log | None = None
) -> Floats:
    """As `read_roads` for one part, but there may be none. Segments a little beyond `REACH` come too."""
    dtm, crs = stations.dtm, source.sourceCrs()
    transforms, ground = stations.transforms_for(crs, log or NoLog()), Ground(crs)
    progress(0)
    xy = ground.near(dtm.to_crs(stations.places_on_dtm(), crs, transforms), 0)
    progress(0)
    xy = xy[np.isfinite(xy).all(1)]
    if not len(xy):
        return np.empty((0, 2, 2))
    extremes = np.vstack([xy[:: 1 + len(xy) // 1000], xy[xy.argmin(0)], xy[xy.argmax(0)]])
    near = _Surroundings(xy, REACH * np.nanmax(np.linalg.norm(ground.frames(extremes), axis=2), axis=0))
    is_indexed = source.hasSpatialIndex() == QgsFeatureSource.SpatialIndexPresence.SpatialIndexPresent
    found, done, expected = [], 0, source.featureCount()
    for features in _features_in(source, near.rectangles(is_indexed)):
        done += len(features)
        progress(done / max(expected, done, 1))
        vertices, starts = line_segments(map(QgsFeature.geometry, features))
        starts = starts[near.touched_by(vertices[starts], vertices[starts + 1])]
        used = np.zeros(len(vertices), bool)
        used[starts] = used[starts + 1] = True
        on_dtm = np.empty_like(vertices)
        on_dtm[used] = dtm.from_crs(vertices[used], crs, transforms)
        ends = np.stack([on_dtm[starts], on_dtm[starts + 1]], axis=1)
        found.append(ends[np.abs(ends[:, 1] - ends[:, 0]).sum(1) > 0])  # neither a repeated vertex nor NaN
    return _joined(found)


class _Surroundings:
    """The cells of a coarse grid that lie within `reach` (2,), in map units along each axis, of any of some points."""

    def __init__(self, xy: Floats, reach: Floats) -> None:
        self._cell = np.maximum(reach / CELLS_IN_REACH, np.ptp(xy, axis=0) / MOST_CELLS)
        margin = np.ceil(reach / self._cell - 1e-9).astype(int)
        self._corner = xy.min(0) - (margin + 0.5) * self._cell
        cells = ((xy - self._corner) / self._cell).astype(int)
        occupied = np.zeros(cells.max(0) + margin + 1, bool)
        occupied[tuple(cells.T)] = True
        self._near: Flags = ndimage.maximum_filter(occupied, 2 * margin + 1, mode="constant")
        self._summed = np.pad(self._near, ((1, 0), (1, 0))).cumsum(0, np.int32).cumsum(1, np.int32)

    def rectangles(self, several: bool) -> list[QgsRectangle]:
        """Around each cluster of points if `several` are allowed and save much, or else around them all."""
        boxes = ndimage.find_objects(ndimage.label(self._near)[0])
        if not several or 2 * sum(self._near[box].size for box in boxes) > self._near.size:
            boxes = [tuple(slice(0, size) for size in self._near.shape)]
        corners = (self._corner + self._cell * [[x.start, y.start], [x.stop, y.stop]] for x, y in boxes)
        return [QgsRectangle(*each.ravel().tolist()) for each in corners]

    def touched_by(self, start: Floats, end: Floats) -> Flags:
        """Whether the bounding box of each segment has such a cell."""
        (west, south), (east, north) = self._edge(np.fmin(start, end), 0).T, self._edge(np.fmax(start, end), 1).T
        summed = self._summed
        touched: Flags = summed[east, north] - summed[west, north] > summed[east, south] - summed[west, south]
        return touched

    def _edge(self, xy: Floats, beyond: int) -> Integers:
        return np.nan_to_num((xy - self._corner) / self._cell + beyond).clip(0, self._near.shape).astype(int)


def _features_in(source: QgsFeatureSource, rectangles: list[QgsRectangle]) -> Iterator[list[QgsFeature]]:
    """Each feature once, though it may reach into several rectangles."""
    seen: set[int] = set()
    for rectangle in rectangles:
        for features in feature_runs(source, QgsFeatureRequest().setNoAttributes().setFilterRect(rectangle)):
            if len(rectangles) == 1:
                yield features
            else:
                yield [each for each in features if each.id() not in seen]
                seen.update(map(QgsFeature.id, features))


def _joined(runs: list[Floats]) -> Floats:
    """Unlike `np.concatenate`, this frees each run as it goes. A nation's roads take hundreds of megabytes."""
    segments = np.empty((sum(map(len, runs)), 2, 2))
    stop = len(segments)
    while runs:
        run = runs.pop()
        segments[stop - len(run) : stop] = run
        stop -= len(run)
    return segments
