"""Coordinate systems: transforming arrays of points, and measuring on the ground."""

from __future__ import annotations

from typing import Callable

import numpy as np
from osgeo import osr
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
)

from ...core.arrays import Floats, chunks
from ...core.messages import InputError
from ..features.geometry import line_vertices, lines

CHUNK = 50_000


def require_crs(crs: QgsCoordinateReferenceSystem, layer_name: str) -> QgsCoordinateReferenceSystem:
    if not crs.isValid():
        raise InputError(
            "The layer '{layer}' has no coordinate reference system. Set one under Layer Properties, Source, "
            "or with 'Assign projection'.",
            layer=layer_name,
        )
    return crs


def transform(operation: QgsCoordinateTransform, xy: Floats, checkpoint: Callable[[], None] = lambda: None) -> Floats:
    """Transform (n, 2) points in bulk. NaN comes out for those that the operation cannot take."""
    if operation.isShortCircuited():
        return xy.copy()
    result = np.full(xy.shape, np.nan)
    pending = chunks(np.flatnonzero(np.isfinite(xy).all(1)), CHUNK)
    while pending:
        checkpoint()
        rows = pending.pop()
        (line,) = lines(xy[None, rows])
        try:
            line.transform(operation)
            result[rows] = line_vertices(line)
        except QgsCsException:  # one bad point fails them all
            pending += np.array_split(rows, min(len(rows), 32)) if len(rows) > 1 else []
    if (result == xy).all(1).any() and not operation.instantiatedCoordinateOperationDetails().proj:
        raise InputError(  # QGIS has then passed the points through, with no error
            "QGIS has no operation between two of the coordinate reference systems. Check those of the layers. If "
            "they are right, restart QGIS."
        )
    result[~np.isfinite(result).all(1)] = np.nan
    return result


class Ground:
    """True metres and directions for the points of one CRS. A local grid counts as a plane with north up."""

    def __init__(self, crs: QgsCoordinateReferenceSystem, checkpoint: Callable[[], None] = lambda: None) -> None:
        """`checkpoint` is called between runs of points, and may raise to stop the work."""
        self._checkpoint = checkpoint
        reference = osr.SpatialReference(crs.toWkt(QgsCoordinateReferenceSystem.WktVariant.WKT_PREFERRED_GDAL))
        self.is_geographic = bool(reference.IsGeographic())
        self.metres_per_unit: float = reference.GetLinearUnits()
        self._to_angles = None
        if self.is_geographic or reference.IsProjected():
            base = reference.CloneGeogCS()
            angular = crs if self.is_geographic else QgsCoordinateReferenceSystem(base.ExportToWkt(["FORMAT=WKT2"]))
            self._to_angles = QgsCoordinateTransform(crs, angular, QgsCoordinateTransformContext())
            self._radians: float = base.GetAngularUnits()
            self._meridian = float(base.GetAttrValue("PRIMEM", 1) or 0)
            self._semi_major: float = base.GetSemiMajor()
            self._eccentricity_squared: float = 1 - (base.GetSemiMinor() / self._semi_major) ** 2
        if self.is_geographic:
            self.metres_per_unit = self._semi_major * self._radians

    def offsets(self, start: Floats, end: Floats) -> Floats:
        """(n, 2) metres east and north from `start` to `end`, as seen at `start`. Good to 1 in 10,000 at 100 km."""
        return self._offsets(self._angles(start), self._angles(end))

    def frames(self, xy: Floats) -> Floats:
        """(n, 2, 2) matrices from metres east and north at each point to the units of the CRS."""
        step = 1 / self.metres_per_unit
        here = self._angles(xy)
        (a, c), (b, d) = (self._offsets(here, self._angles(xy + move)).T / step for move in step * np.eye(2))
        with np.errstate(divide="ignore", invalid="ignore"):
            return (np.array([[d, -b], [-c, a]]) / (a * d - b * c)).transpose(2, 0, 1)

    def grid_north(self, xy: Floats) -> Floats:
        """(n,) degrees clockwise from true north to the nearest axis of the grid, which may be the negative y."""
        return (azimuth(self.offsets(xy, xy + (0, 1 / self.metres_per_unit))) + 90) % 180 - 90

    def degrees(self, xy: Floats) -> Floats:
        """(n, 2) longitudes from Greenwich and latitudes, on the CRS's own datum. NaN on a local grid."""
        return xy * np.nan if self._to_angles is None else np.degrees(self._angles(xy)) + (self._meridian, 0)

    def near(self, xy: Floats, x: Floats | float) -> Floats:
        """The same points with any longitudes brought within half a turn of `x`."""
        if not self.is_geographic:
            return xy
        turn = round(2 * np.pi / self._radians, 6)
        return np.column_stack([xy[:, 0] - turn * np.round((xy[:, 0] - x) / turn), xy[:, 1]])

    def _angles(self, xy: Floats) -> Floats:
        return xy if self._to_angles is None else transform(self._to_angles, xy, self._checkpoint) * self._radians

    def _offsets(self, start: Floats, end: Floats) -> Floats:
        """Gauss's mid-latitude formulas."""
        if self._to_angles is None:
            return (end - start) * self.metres_per_unit
        longitude = end[:, 0] - start[:, 0]
        longitude -= 2 * np.pi * np.round(longitude / (2 * np.pi))
        middle = (start[:, 1] + end[:, 1]) / 2
        sine = np.sin(middle)
        w_squared = 1 - self._eccentricity_squared * sine**2
        normal = self._semi_major / np.sqrt(w_squared)
        east = normal * np.cos(middle) * longitude
        north = normal * (1 - self._eccentricity_squared) / w_squared * (end[:, 1] - start[:, 1])
        turn = longitude * sine / 2
        return np.column_stack([east - turn * north, north + turn * east])


def azimuth(offset: Floats) -> Floats:
    """Degrees clockwise from north, 0 to 360, of (n, 2) offsets east and north."""
    return np.degrees(np.arctan2(offset[:, 0], offset[:, 1])) % 360
