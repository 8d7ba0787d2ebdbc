"""Two DTM layers as a pair for the core, and their comparison as layers."""

from __future__ import annotations

from functools import partial

import numpy as np
from qgis.core import QgsCoordinateTransformContext, QgsGeometry, QgsPointXY, QgsRasterLayer, QgsWkbTypes

from ..core.arrays import Floats
from ..core.surfaces.match import Comparison
from ..core.surfaces.pair import Pair
from .dtm import Dtm
from .geometry import lines
from .ground import azimuth
from .outputs import Column, Output

CACHED_CELLS = 16_000_000


class StreamedDtm(Dtm):
    """A DTM that is read from end to end. GDAL caches what it reads, so the file is opened afresh now and then."""

    def __init__(self, layer: QgsRasterLayer, metres_per_height: float | None = None) -> None:
        super().__init__(layer, metres_per_height=metres_per_height)
        self._reopen = partial(Dtm, layer, metres_per_height=metres_per_height)
        self._reader, self._cells_read = self._reopen(), 0

    def read(self, rows: slice, columns: slice) -> Floats:
        if self._cells_read > CACHED_CELLS:
            self._reader, self._cells_read = self._reopen(), 0
        heights = self._reader.read(rows, columns)
        self._cells_read += heights.size
        return heights


def pair_of(moving: Dtm, reference: Dtm, context: QgsCoordinateTransformContext) -> Pair:
    return Pair(
        moving,
        reference,
        to_reference=lambda xy: reference.from_crs(xy, moving.crs, context),
        to_moving=lambda xy: moving.from_crs(xy, reference.crs, context),
        frames=moving.ground.frames,
    )


def tile_output(name: str, found: Comparison) -> Output:
    count = len(found.status)
    east, north, up = found.shift.T
    columns: dict[str, Column] = {
        "tm_tile": np.arange(1, count + 1),
        "tm_status": [status.value for status in found.status],
        "tm_east": east,
        "tm_north": north,
        "tm_up": up,
        "tm_shift": np.hypot(east, north),
        "tm_azimuth": azimuth(found.shift),
        "tm_error": found.error,
        "tm_before": found.before,
        "tm_after": found.after,
        "tm_cover": found.cover,
        "tm_used": np.zeros(count, bool) if found.overall is None else found.overall.used,
    }
    return Output(name, QgsWkbTypes.Type.Polygon, lambda rows: list(map(_polygon, found.outlines[rows])), columns)


def plan_output(name: str, found: Comparison) -> Output:
    plans = list(found.plans.values())
    ends = np.concatenate([np.zeros((0, 2, 2)), *(plan.ends for plan in plans)])
    columns: dict[str, Column] = {
        "tm_tile": np.repeat(np.array(list(found.plans), int) + 1, [len(plan.mass) for plan in plans]),
        "tm_mass": np.concatenate([np.zeros(0), *(plan.mass for plan in plans)]),
        "tm_length": np.concatenate([np.zeros(0), *(plan.length for plan in plans)]),
    }
    return Output(name, QgsWkbTypes.Type.LineString, lambda rows: lines(ends[rows]), columns)


def _polygon(ring: Floats) -> QgsGeometry:
    if not np.isfinite(ring).all():
        return QgsGeometry()
    return QgsGeometry.fromPolygonXY([[QgsPointXY(x, y) for x, y in ring.tolist()]])
