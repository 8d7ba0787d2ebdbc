"""Raster layers on one grid as terrain."""

from __future__ import annotations

from typing import Callable

import numpy as np
from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsRasterLayer,
)

from ..core.arrays import Floats, Integers
from ..core.terrain import to_grid, to_map
from ..core.terrain.placement import Placement, quadratic_terms
from .crs.ground import Ground, transform
from .rasters.georeferencing import require_area_of_its_crs, require_units_of_its_crs
from .rasters.tile import Tile

CACHED_ROWS, CACHE_BYTES = 4096, (32e6, 320e6)
"""GDAL may hold this many rows of the DTM, within these limits. Windows come row by row, and overlap."""
HELD_WHOLE = 400e6
"""Bytes. A DTM no larger is left in GDAL's cache, so that it need be decoded only once."""
ON_GRID = 0.01
"""Cells by which the corners of a tile may miss those of the grid."""
BASELINE = 10_000.0
"""Metres over which the map's departure from a plane is measured."""


class Dtm:
    """Implements `core.terrain.Terrain`. It starts as one layer, and `join` adds others.

    The CRS and the NoData settings are each layer's own. `metres_per_height` overrides the unit that the file declares.
    The tiles are joined here and not in a GDAL VRT, which knows neither QGIS's NoData ranges nor its virtual rasters.
    """

    def __init__(self, layer: QgsRasterLayer, band: int = 1, metres_per_height: float | None = None) -> None:
        first = Tile(layer, band, metres_per_height)
        self.tiles = [first]
        self.name, self.crs, self.metres_per_height = first.name, first.crs, first.metres_per_height
        self.shape, self.transform = first.shape, first.transform.copy()
        self.ground = Ground(self.crs)
        self.metres_per_unit = self.ground.metres_per_unit
        require_units_of_its_crs(first, self.ground)
        self._boxes = np.array([[(0, 0), self.shape[::-1]]], np.int64)
        self._cache_floor: int = gdal.GetCacheUsed()
        self._size_cache()
        self._checkpoint: Callable[[], None] = lambda: None

    def call_often(self, checkpoint: Callable[[], None]) -> None:
        """Before each read, and between runs of points, from any thread. It may raise to stop the work."""
        self._checkpoint, self.ground = checkpoint, Ground(self.crs, checkpoint)

    def fits(self, tile: Tile) -> bool:
        """Whether a tile lies on this grid. One that mostly repeats the ground of those here is another model of it."""
        if tile.crs != self.crs:
            return False
        corners = np.array([(0, 0), (tile.shape[1], 0), (0, tile.shape[0])])
        found = to_grid(self, np.c_[corners, np.ones(3)] @ tile.transform.T)
        box = self._box(tile)
        if np.abs(found - corners - box[0]).max() > ON_GRID:
            return False
        shared = np.prod(
            np.maximum(np.minimum(self._boxes[:, 1], box[1]) - np.maximum(self._boxes[:, 0], box[0]), 0), 1
        )
        sizes = np.prod(self._boxes[:, 1] - self._boxes[:, 0], 1)
        return bool((2 * shared <= np.minimum(sizes, np.prod(box[1] - box[0]))).all())

    def join(self, tile: Tile) -> None:
        """Add a tile that `fits`. Where tiles overlap, the first with a height gives it."""
        boxes = np.concatenate([self._boxes, self._box(tile)[None]])
        origin = boxes[:, 0].min(0)
        self.tiles.append(tile)
        self.transform[:, 2], self._boxes = to_map(self, origin.astype(float)), boxes - origin
        columns, rows = self._boxes[:, 1].max(0).tolist()
        self.shape = rows, columns
        self._size_cache()

    def read(self, rows: slice, columns: slice) -> Floats:
        self._checkpoint()
        heights = self.tiles[0].read(rows, columns) if len(self.tiles) == 1 else self._joined(rows, columns)
        self._trim_cache()
        return heights

    def _joined(self, rows: slice, columns: slice) -> Floats:
        low, high = np.array([[columns.start, rows.start], [columns.stop, rows.stop]])
        starts, stops = np.maximum(self._boxes[:, 0], low), np.minimum(self._boxes[:, 1], high)
        touched = np.flatnonzero((starts < stops).all(1))
        own = {each: _slices(starts[each], stops[each], self._boxes[each, 0]) for each in touched}
        if len(touched) == 1 and (stops - starts == high - low)[touched].all():
            return self.tiles[touched[0]].read(*own[touched[0]])
        heights = np.full((high - low)[::-1], np.nan, np.float32)
        for each in touched:
            part = heights[_slices(starts[each], stops[each], low)]
            np.copyto(part, self.tiles[each].read(*own[each]), where=np.isnan(part))
        return heights

    def tile_at(self, position: Floats) -> Integers:
        """(n,) the first of `tiles` that has a height at each grid position (n, 2), or else the last that holds it.

        -1 is for none.
        """
        cell, found = np.floor(position + 0.5), np.full(len(position), -1)
        for number, (low, high) in enumerate(self._boxes):
            inside = ((cell >= low) & (cell < high)).all(1)
            for row in np.flatnonzero(inside & (found >= 0)):  # on an overlap
                here = cell[row].astype(np.int64)
                earlier = self.tiles[found[row]].read(*_slices(here, here + 1, self._boxes[found[row], 0]))
                inside[row] = np.isnan(earlier[0, 0])
            found[inside] = number
        return found

    def from_crs(self, xy: Floats, crs: QgsCoordinateReferenceSystem, context: QgsCoordinateTransformContext) -> Floats:
        """(n, 2) points of another CRS in this one, on this side of the antimeridian."""
        middle = to_map(self, np.array(self.shape[::-1]) / 2)
        moved = transform(QgsCoordinateTransform(crs, self.crs, context), xy, self._checkpoint)
        return self.ground.near(moved, middle[0])

    def to_crs(self, xy: Floats, crs: QgsCoordinateReferenceSystem, context: QgsCoordinateTransformContext) -> Floats:
        """(n, 2) points of this CRS in another."""
        return transform(QgsCoordinateTransform(self.crs, crs, context), xy, self._checkpoint)

    def placement(self, xy: Floats) -> Placement:
        """Of (n, 2) points of this CRS. A frame alone would put ground 166 km away 2.6 km out, on degrees at 50° N.

        So the terms in e², en and n² are those that cancel the frame's error at three places.
        """
        frames, steps = self.ground.frames(xy), BASELINE * np.array([(1.0, 0), (0, 1), (1, 1)])
        errors = np.stack([step - self.ground.offsets(xy, xy + frames @ step) for step in steps], 2)
        second_order = frames @ errors @ np.linalg.inv(quadratic_terms(*steps.T)[3:])
        return Placement.on(self, xy, np.concatenate([frames, np.nan_to_num(second_order)], 2))

    def require_plausible_place(self) -> None:
        """Raise `InputError` if the DTM's own CRS or axes explain why it holds no station."""
        require_area_of_its_crs(self.tiles[0], self.ground)

    def _box(self, tile: Tile) -> Integers:
        """(2, 2) the (column, row) of a tile's first cell on this grid, and of the one past its last."""
        start = np.round(to_grid(self, tile.transform[:, 2])).astype(np.int64)
        return np.array([start, start + tile.shape[::-1]])

    def _size_cache(self) -> None:
        row_bytes = self.shape[1] * self.tiles[0].band.cell_bytes
        is_small = self.shape[0] * row_bytes <= HELD_WHOLE
        self.cache_bytes = 1.2 * HELD_WHOLE if is_small else float(np.clip(CACHED_ROWS * row_bytes, *CACHE_BYTES))

    def _trim_cache(self) -> None:
        """GDAL would keep blocks until they filled 5% of the memory. That limit is the host's, so it stays."""
        used = gdal.GetCacheUsed()
        self._cache_floor = min(self._cache_floor, used)
        if used - self._cache_floor > self.cache_bytes:
            for tile in self.tiles:
                tile.band.flush()
            self._cache_floor = gdal.GetCacheUsed()


def _slices(start: Integers, stop: Integers, origin: Integers) -> tuple[slice, slice]:
    """The rows and the columns between two (column, row), counted from a third."""
    (left, top), (right, bottom) = (start - origin).tolist(), (stop - origin).tolist()
    return slice(top, bottom), slice(left, right)
