"""Output layers from arrays: copies of the input's features with results attached, or new features."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Callable, Union

import numpy as np
from numpy.typing import NDArray
from qgis.core import QgsCoordinateReferenceSystem, QgsFeature, QgsFeatureSource, QgsFields, QgsGeometry, QgsWkbTypes

from ..core.arrays import Integers, chunks
from ..core.progress import Progress, silent
from .fields import make_fields
from .job import Job

CHUNK = 2000
Column = Union[NDArray[Any], Sequence[Any]]
"""An array of floats (NaN is NULL) or integers, or a list of text (None is NULL)."""


@dataclass(frozen=True)
class Output:
    """The features for the sink parameter `name`. It is passed over if the user did not ask for it."""

    name: str
    geometry_type: QgsWkbTypes.Type
    geometries: Callable[[slice], list[QgsGeometry]]
    """The geometries of a run of rows."""
    columns: dict[str, Column]
    source_rows: Integers | None = None
    """For each row, the input feature that it copies, in rising order. By default every feature once."""


def write_copies(
    job: Job, source: QgsFeatureSource, ids: Integers, outputs: list[Output], progress: Progress = silent
) -> None:
    """Write outputs whose features carry the input's own fields, then their columns, in the input's CRS.

    `ids` are the features as they were read. Fields of an earlier result, which start with `tm_`, are replaced.
    """
    outputs = [output for output in outputs if job.given(output.name)]
    kept = [index for index, field in enumerate(source.fields()) if not field.name().lower().startswith("tm_")]
    own = QgsFields()
    for index in kept:
        own.append(source.fields().at(index))
    sinks = [job.sink(each.name, _fields(each, own), each.geometry_type, source.sourceCrs()) for each in outputs]
    features = source.getFeatures()
    for run in chunks(np.arange(len(ids)), CHUNK):
        progress(run[0] / len(ids))
        attributes = [[values[k] for k in kept] for values in (next(features).attributes() for _ in run)]
        for output, sink in zip(outputs, sinks):
            copied = np.arange(len(ids)) if output.source_rows is None else output.source_rows
            rows = slice(*np.searchsorted(copied, [run[0], run[-1] + 1]))
            sink.write(_features(output, rows, [attributes[k] for k in copied[rows] - run[0]]))


def write_new(job: Job, output: Output, crs: QgsCoordinateReferenceSystem, progress: Progress = silent) -> None:
    """Write an output that has only its own columns."""
    if not job.given(output.name):
        return
    sink = job.sink(output.name, _fields(output, None), output.geometry_type, crs)
    count = len(next(iter(output.columns.values())))
    for run in chunks(np.arange(count), CHUNK):
        progress(run[0] / count)
        sink.write(_features(output, slice(run[0], run[-1] + 1), [[]] * len(run)))


def no_geometries(rows: slice) -> list[QgsGeometry]:
    """The geometries of a plain table."""
    return [QgsGeometry() for _ in range(rows.start, rows.stop)]


def _fields(output: Output, after: QgsFields | None) -> QgsFields:
    kinds = {"f": float, "i": int, "u": int, "b": int}
    return make_fields(
        {
            name: kinds.get(c.dtype.kind, str) if isinstance(c, np.ndarray) else str
            for name, c in output.columns.items()
        },
        after,
    )


def _values(column: Column) -> Sequence[Any]:
    """Plain Python values: QGIS drops a row that holds a NumPy scalar, and writes NaN as it is."""
    if not isinstance(column, np.ndarray):
        return column
    if column.dtype.kind == "f":
        return np.where(np.isfinite(column), column.astype(object), np.array(None)).tolist()
    return (column.astype(int) if column.dtype.kind == "b" else column).tolist()


def _features(output: Output, rows: slice, leading: list[list[Any]]) -> list[QgsFeature]:
    results = zip(*(_values(column[rows]) for column in output.columns.values()))
    features = []
    for geometry, own, added in zip(output.geometries(rows), leading, results):
        feature = QgsFeature()
        feature.setGeometry(geometry)
        feature.setAttributes([*own, *added])
        features.append(feature)
    return features
