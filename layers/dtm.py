"""A raster layer as terrain."""

from __future__ import annotations

import numpy as np
from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsRasterLayer,
)

from ..core.arrays import Floats
from ..core.messages import InputError
from ..core.terrain import to_map
from .ground import Ground, require_crs, transform


class Dtm:
    """Implements `core.terrain.Terrain`.

    GDAL reads the cells, because QGIS resamples a rotated or south-up grid. The CRS and the NoData settings are the
    layer's. `metres_per_height` overrides the unit that the file declares.
    """

    def __init__(self, layer: QgsRasterLayer, band: int = 1, metres_per_height: float | None = None) -> None:
        self.name: str = layer.name()
        self.source: str = layer.source()
        if layer.providerType() != "gdal":
            raise InputError("The layer '{layer}' is not a file of heights. Choose a DTM.", layer=self.name)
        self.crs = require_crs(layer.crs(), self.name)
        self.ground = Ground(self.crs)
        self.metres_per_unit = self.ground.metres_per_unit
        self._dataset = gdal.Open(self.source)
        self._band = self._dataset.GetRasterBand(band)
        self.shape: tuple[int, int] = (self._dataset.RasterYSize, self._dataset.RasterXSize)
        x, x_across, x_down, y, y_across, y_down = self._dataset.GetGeoTransform()
        self.transform: Floats = np.array([[x_across, x_down, x], [y_across, y_down, y]])
        self.transform[:, 2] += self.transform[:, :2].sum(1) / 2
        unit = metres_per_height or 1.0
        self._scale = (self._band.GetScale() or 1.0) * unit
        self._offset = (self._band.GetOffset() or 0.0) * unit

    def read(self, rows: slice, columns: slice) -> Floats:
        window = (columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start)
        heights = self._band.ReadAsArray(*window, buf_type=gdal.GDT_Float32)
        if self._band.GetNoDataValue() is not None:
            heights[heights == np.float32(self._band.GetNoDataValue())] = np.nan
        if (self._scale, self._offset) != (1, 0):
            heights = heights * np.float32(self._scale) + np.float32(self._offset)
        return heights

    def from_crs(self, xy: Floats, crs: QgsCoordinateReferenceSystem, context: QgsCoordinateTransformContext) -> Floats:
        """(n, 2) points of another CRS in this one, on this side of the antimeridian."""
        middle = to_map(self, np.array(self.shape[::-1]) / 2)
        return self.ground.near(transform(QgsCoordinateTransform(crs, self.crs, context), xy), middle[0])

    def to_crs(self, xy: Floats, crs: QgsCoordinateReferenceSystem, context: QgsCoordinateTransformContext) -> Floats:
        """(n, 2) points of this CRS in another."""
        return transform(QgsCoordinateTransform(self.crs, crs, context), xy)
