"""Geometries from arrays of coordinates, and back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import compress

import numpy as np
from qgis.core import QgsGeometry, QgsWkbTypes
from qgis.PyQt.QtCore import QByteArray

from ...core.arrays import Floats


def points(coordinates: Floats) -> list[QgsGeometry]:
    """Points from (n, 2) or (n, 3) coordinates. A row with NaN in x or y gives no geometry."""
    return list(map(QgsGeometry, passing_points(coordinates)))


def lines(vertices: Floats) -> list[QgsGeometry]:
    """Lines from (n, m, 2) or (n, m, 3) vertices. A line with NaN in x or y gives no geometry."""
    return list(map(QgsGeometry, passing_lines(vertices)))


def passing_points(coordinates: Floats, m: Floats | None = None) -> Iterator[QgsGeometry]:
    """`points`, with any (n,) measures, at a third of the cost: each lasts only until the next."""
    kind = QgsWkbTypes.zmType(QgsWkbTypes.Type.Point, coordinates.shape[1] == 3, m is not None)
    return _from_rows([int(kind)], (coordinates if m is None else np.column_stack([coordinates, m]))[:, None])


def passing_lines(vertices: Floats) -> Iterator[QgsGeometry]:
    """`lines`, each of which lasts only until the next."""
    kind = QgsWkbTypes.Type.LineStringZ if vertices.shape[2] == 3 else QgsWkbTypes.Type.LineString
    return _from_rows([int(kind), vertices.shape[1]], vertices)


def line_vertices(line: QgsGeometry) -> Floats:
    """The (m, 2) vertices of a single 2-D line string."""
    return np.frombuffer(bytes(line.asWkb()), float, offset=9).reshape(-1, 2).copy()


def point_coordinates(
    geometries: Iterable[QgsGeometry], usual: QgsWkbTypes.Type
) -> tuple[Floats, dict[int, QgsGeometry]]:
    """(n, 4) x, y, z and m, NaN where there is no single point; and by row the geometries with several vertices.

    Those of the `usual` type are decoded together, from well-known binary.
    """
    axes = [0, 1] + [2] * QgsWkbTypes.hasZ(usual) + [3] * QgsWkbTypes.hasM(usual)
    prefix = _prefix([int(QgsWkbTypes.singleType(usual))])
    if QgsWkbTypes.isMultiType(usual):
        prefix = _prefix([int(usual), 1]) + prefix
    blobs = list(map(QByteArray.data, map(QgsGeometry.asWkb, geometries)))
    size = len(prefix) + 8 * len(axes)
    fits = np.array(list(map(len, blobs))) == size
    data = np.frombuffer(b"".join(compress(blobs, fits.tolist())), np.uint8).reshape(-1, size)
    fits[fits] = agrees = (data[:, : len(prefix)] == np.frombuffer(prefix, np.uint8)).all(1)
    xyzm, several = np.full((len(blobs), 4), np.nan), {}
    xyzm[np.ix_(fits, axes)] = np.ascontiguousarray(data[agrees, len(prefix) :]).view("<f8")
    for row in np.flatnonzero(~fits).tolist():
        geometry = QgsGeometry()
        if blobs[row]:
            geometry.fromWkb(blobs[row])
        vertices = [] if geometry.isEmpty() else list(geometry.vertices())
        if len(vertices) == 1:
            xyzm[row] = vertices[0].x(), vertices[0].y(), vertices[0].z(), vertices[0].m()
        elif vertices:
            several[row] = geometry
    return xyzm, several


def _prefix(header: list[int]) -> bytes:
    return b"\x01" + np.array(header, np.int64).astype("<u4").tobytes()


def _from_rows(header: list[int], vertices: Floats) -> Iterator[QgsGeometry]:
    """Well-known binary is by far the quickest way into QGIS from Python."""
    prefix = np.frombuffer(_prefix(header), np.uint8)
    size = 8 * vertices.shape[1] * vertices.shape[2]
    rows = np.empty((len(vertices), len(prefix) + size), np.uint8)
    rows[:, : len(prefix)] = prefix
    rows[:, len(prefix) :] = np.frombuffer(vertices.astype("<f8").tobytes(), np.uint8).reshape(-1, size)
    known = np.isfinite(vertices[..., :2]).all((1, 2))
    geometry = QgsGeometry()
    for blob, is_known in zip(rows.view(f"V{rows.shape[1]}").ravel().tolist(), known.tolist()):
        if is_known:
            geometry.fromWkb(blob)
        yield geometry if is_known else QgsGeometry()
