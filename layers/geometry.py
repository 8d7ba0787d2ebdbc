"""Geometries from arrays of coordinates, and back."""

from __future__ import annotations

import numpy as np
from qgis.core import QgsGeometry, QgsWkbTypes

from ..core.arrays import Floats


def points(coordinates: Floats) -> list[QgsGeometry]:
    """Points from (n, 2) or (n, 3) coordinates. A row with NaN in x or y gives no geometry."""
    kind = QgsWkbTypes.Type.PointZ if coordinates.shape[1] == 3 else QgsWkbTypes.Type.Point
    return _from_rows([int(kind)], coordinates[:, None])


def lines(vertices: Floats) -> list[QgsGeometry]:
    """Lines from (n, m, 2) or (n, m, 3) vertices. A line with NaN in x or y gives no geometry."""
    kind = QgsWkbTypes.Type.LineStringZ if vertices.shape[2] == 3 else QgsWkbTypes.Type.LineString
    return _from_rows([int(kind), vertices.shape[1]], vertices)


def line_vertices(line: QgsGeometry) -> Floats:
    """The (m, 2) vertices of a single 2-D line string."""
    return np.frombuffer(bytes(line.asWkb()), float, offset=9).reshape(-1, 2).copy()


def _from_rows(header: list[int], vertices: Floats) -> list[QgsGeometry]:
    """Well-known binary is by far the quickest way into QGIS from Python."""
    prefix = b"\x01" + np.array(header, "<u4").tobytes()
    data = vertices.astype("<f8").tobytes()
    size = 8 * vertices.shape[1] * vertices.shape[2]
    geometries = [QgsGeometry() for _ in range(len(vertices))]
    for row in np.flatnonzero(np.isfinite(vertices[..., :2]).all((1, 2))).tolist():
        geometries[row].fromWkb(prefix + data[row * size : (row + 1) * size])
    return geometries
