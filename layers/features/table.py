"""A point layer as arrays."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count, cycle, repeat, takewhile
from operator import itemgetter
from typing import TYPE_CHECKING, Any

import numpy as np
from qgis.core import QgsFeature, QgsFeatureRequest, QgsFeatureSource, QgsGeometry, QgsWkbTypes
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime

from ...core.arrays import Flags, Floats, Integers
from ...core.messages import InputError
from ...core.progress import Progress, part, silent
from .fields import is_null, is_real
from .geometry import passing_points, point_coordinates
from .parsing import parse

if TYPE_CHECKING:
    from numpy.typing import NDArray

CHUNK = 1000


@dataclass(frozen=True)
class Coded:
    """A column as its distinct values (None for NULL), and for each row the index of its own."""

    values: list[Any]
    codes: Integers

    def __iter__(self) -> Iterator[Any]:
        return map(self.values.__getitem__, self.codes.tolist())

    def with_progress(self, progress: Progress) -> Iterator[Any]:
        """The distinct values, for slow work on each."""
        for start in range(0, len(self.values), CHUNK):
            progress(start / len(self.values))
            yield from self.values[start : start + CHUNK]

    def parsed(self, units: tuple[str, ...], mark: str, progress: Progress) -> tuple[Floats, Flags]:
        found = [
            parse(value, units, mark) if isinstance(value, str) else value for value in self.with_progress(progress)
        ]
        unreadable = [number is None and value is not None for number, value in zip(found, self.values)]
        return np.array(found, float)[self.codes], np.array(unreadable, bool)[self.codes]


@dataclass(frozen=True)
class PointTable:
    """The features of a source, in its order."""

    ids: Integers
    xy: Floats
    """(n, 2) in the source's CRS; NaN for a feature without a single point."""
    z: Floats
    m: Floats
    columns: dict[str, Floats | Coded]
    geometry_type: QgsWkbTypes.Type
    """The simplest that holds every feature: a point with the source's Z and M, unless there are `others`."""
    others: dict[int, QgsGeometry] = field(default_factory=dict)
    """By row, the geometries that are more than one point."""

    def numbers(self, name: str) -> Floats:
        """A column as numbers, NaN where it is empty or holds something else."""
        return self.parsed(name)[0]

    def parsed(
        self, name: str, units: tuple[str, ...] = ("°", "m"), mark: str = "", progress: Progress = silent
    ) -> tuple[Floats, Flags]:
        """A column as numbers, and which rows hold text that is no number. See `parsing.parse`."""
        column = self.columns[name]
        if not isinstance(column, Coded):
            return column.copy(), np.zeros(len(column), bool)
        return column.parsed(units, mark, progress)

    def labels(self, name: str, progress: Progress = silent) -> tuple[Integers, list[str]]:
        """A column as indices into its sorted distinct values, -1 where it is empty, and those values as text."""
        column = self.columns[name]
        if not isinstance(column, Coded):
            values, codes = np.unique(column, return_inverse=True)
            column = Coded(values.tolist(), codes)
        texts = list(map(_label, column.with_progress(part(progress, 0, 0.5))))
        names = sorted(dict.fromkeys(filter(None, texts)))  # unlike a set, this keeps an order that is quick to sort
        progress(0.7)
        index = dict(zip(names, count()))
        progress(0.9)
        return np.array(list(map(index.get, texts, repeat(-1))), int)[column.codes], names

    def geometries(self, xy: Floats, rows: slice) -> Iterator[QgsGeometry]:
        """A run of features as `geometry_type`, at their rows of `xy` (n, 2). The `others` stay as they were."""
        z = [self.z[rows]] if QgsWkbTypes.hasZ(self.geometry_type) else []
        m = self.m[rows] if QgsWkbTypes.hasM(self.geometry_type) else None
        geometries = passing_points(np.column_stack([xy[rows], *z]), m)
        return map(self._among_others, count(rows.start), geometries) if self.others else geometries

    def _among_others(self, row: int, point: QgsGeometry) -> QgsGeometry:
        if QgsWkbTypes.isMultiType(self.geometry_type):
            point.convertToMultiType()
        return self.others.get(row, point)


def read_points(source: QgsFeatureSource, names: Iterable[str] = (), progress: Progress = silent) -> PointTable:
    """The positions of a point layer, and the fields named."""
    indices = {name: _field_index(source, name) for name in names}
    codings: dict[str, dict[Any, int]] = {name: {} for name, k in indices.items() if not is_real(source.fields()[k])}
    parts: dict[str, list[NDArray[Any]]] = {
        name: [np.empty(0, np.int32 if name in codings else float)] for name in indices
    }
    coordinates: list[Floats] = [np.empty((0, 4))]
    ids, others = [np.empty(0, np.int64)], {}
    done, expected = 0, source.featureCount()
    wanted = {source.fields().at(index).name().lower() for index in indices.values()}  # GDAL would skip h along with H
    subset = [index for index, name in enumerate(source.fields().names()) if name.lower() in wanted]
    for features in feature_runs(source, QgsFeatureRequest().setSubsetOfAttributes(subset)):
        progress(done / max(expected, done + len(features)))
        ids.append(np.array(list(map(QgsFeature.id, features)), np.int64))
        xyzm, several = point_coordinates(map(QgsFeature.geometry, features), source.wkbType())
        coordinates.append(xyzm)
        others.update({done + row: geometry for row, geometry in several.items()})
        for name, index in indices.items():
            values = list(map(itemgetter(index), features))
            parts[name].append(_codes(values, codings[name]) if name in codings else _reals(values))
        done += len(features)
    joined = {name: np.concatenate(parts.pop(name)) for name in indices}
    columns = {name: Coded(list(codings[name]), each) if name in codings else each for name, each in joined.items()}
    xy, z, m = (np.concatenate([each[:, axes] for each in coordinates]) for axes in (slice(2), 2, 3))
    return PointTable(np.concatenate(ids), xy, z, m, columns, _geometry_type(source.wkbType(), others), others)


def feature_runs(source: QgsFeatureSource, request: QgsFeatureRequest) -> Iterator[list[QgsFeature]]:
    """The features in short lists, over which `map` calls QGIS at half the cost of a loop.

    A list lasts until the next but one, which takes over its objects: making, collecting and freeing one for each
    feature would cost more than reading it.
    """
    features = source.getFeatures(request)
    try:
        for run in cycle([QgsFeature() for _ in range(CHUNK)] for _ in range(2)):
            filled = sum(takewhile(bool, map(features.nextFeature, run)))
            if filled:
                yield run[:filled]
            if filled < CHUNK:
                return
    finally:
        features.close()


def _field_index(source: QgsFeatureSource, name: str) -> int:
    index: int = source.fields().lookupField(name)
    if index < 0:
        raise InputError(
            "The layer '{layer}' has no field '{field}'. Its fields are: {fields}.",
            layer=source.sourceName(),
            field=name,
            fields=", ".join(source.fields().names()),
        )
    return index


def _reals(values: list[Any]) -> Floats:
    try:
        return np.fromiter(values, float, len(values))
    except (TypeError, ValueError):  # NULL is no number
        return np.array([value if isinstance(value, (float, int)) else np.nan for value in values], float)


def _codes(values: list[Any], known: dict[Any, int]) -> Integers:
    plain = (each if isinstance(each, (str, int, float)) else _text(each) for each in values)
    return np.array([known.setdefault(value, len(known)) for value in plain], np.int32)


def _text(value: object) -> str | None:
    if isinstance(value, (QDate, QDateTime, QTime)):
        return str(value.toString(Qt.DateFormat.ISODate)) or None
    return None if is_null(value) else str(value)


def _label(value: object) -> str:
    """The real number 7.0 has the label of the integer 7."""
    if isinstance(value, float):
        return "" if math.isnan(value) else str(value).removesuffix(".0")
    return "" if value is None else str(value).strip()


def _geometry_type(declared: QgsWkbTypes.Type, others: dict[int, QgsGeometry]) -> QgsWkbTypes.Type:
    kinds = QgsWkbTypes.Type
    if any(QgsWkbTypes.flatType(geometry.wkbType()) != kinds.MultiPoint for geometry in others.values()):
        return kinds.Unknown
    flat = kinds.MultiPoint if others else kinds.Point
    return QgsWkbTypes.zmType(flat, QgsWkbTypes.hasZ(declared), QgsWkbTypes.hasM(declared))
