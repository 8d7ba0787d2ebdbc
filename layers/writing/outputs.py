"""Output layers from arrays: copies of the input's features with results attached, or new features."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from operator import itemgetter, setitem
from typing import TYPE_CHECKING, Any, Callable, Union

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureSource,
    QgsFields,
    QgsGeometry,
    QgsVectorLayer,
    QgsWkbTypes,
)

from ...core.arrays import Floats, Integers, chunks
from ...core.progress import Progress, part, silent
from ...i18n import tr
from ..crs.ground import Ground
from ..features.fields import SHAPEFILE_TEXT, SHAPEFILE_WIDTH, make_fields, text_fields
from ..features.geometry import point_coordinates
from ..features.table import CHUNK
from ..job import Job
from ..review.station_features import index_if_large
from ..schema.lineage import TM_FIRST_X, TM_FIRST_Y
from ..schema.relocation import GEOMETRY_FIELDS, TM_OLD_X, TM_OLD_Y
from .previous_result import carried_fields, earlier_positions, is_result
from .rereading import borrowed_features

if TYPE_CHECKING:
    from numpy.typing import NDArray

WITHOUT_GEOMETRY = (".csv", ".tsv", ".xlsx", ".ods", ".dbf")
SAME_PLACE = 0.01
"""Metres."""
Column = Union["NDArray[Any]", Sequence[Any]]
"""An array of floats (NaN is NULL) or integers, or a list of text (None is NULL)."""


@dataclass(frozen=True)
class Output:
    """The features for the sink parameter `name`. It is passed over if the user did not ask for it."""

    name: str
    geometry_type: QgsWkbTypes.Type
    geometries: Callable[[slice], Iterable[QgsGeometry]]
    """The geometries of a run of rows."""
    columns: dict[str, Column]
    source_rows: Integers | None = None
    """For each row, the input feature that it copies, in rising order. By default every feature once."""
    left_out: Collection[str] = ()
    """The input's fields that it does not copy."""
    crs: QgsCoordinateReferenceSystem | None = None
    """That of its geometries and its coordinates, if it is not the input's."""
    amend: Callable[[list[QgsFeature], QgsFields], None] | None = None
    """Makes last changes to a run of completed features, which have the fields given."""
    inspected: bool = False
    """Whether the inspector will look up its features by place, for which a large temporary layer needs an index."""


def write_copies(
    job: Job, source: QgsFeatureSource, ids: Integers, outputs: list[Output], progress: Progress = silent
) -> None:
    """Write outputs whose features carry the input's own fields, and then their columns.

    `ids` are the features as they were first read. `carried_fields` says which fields of an earlier result stay. The
    input is read again for each output, which measures quicker than copying its features from one to the next.
    """
    of_run = {name for output in outputs for name in output.columns}
    outputs = [output for output in outputs if job.given(output.name)]
    outputs = _with_first_positions(source, ids, outputs, part(progress, 0, 0))
    for number, output in enumerate(outputs):
        writer, rows, done = _copier(job, source, output, of_run), output.source_rows, 0
        for features in borrowed_features(source, ids):
            start, done = done, done + len(features)
            if rows is not None:
                copied = rows[slice(*np.searchsorted(rows, [start, done]))] - start
                features = [QgsFeature(features[row]) for row in copied.tolist()]
            writer.write(features)
            progress((number + done / len(ids)) / len(outputs))
        writer.finish()


def write_new(job: Job, output: Output, crs: QgsCoordinateReferenceSystem, progress: Progress = silent) -> None:
    """Write an output that has only its own columns."""
    if job.given(output.name):
        writer, count = _Writer(job, output, crs, QgsFields()), len(next(iter(output.columns.values())))
        for run in chunks(np.arange(count), CHUNK):
            progress(run[0] / count)
            writer.write([QgsFeature() for _ in run])
        writer.finish()


def no_geometries(rows: slice) -> list[QgsGeometry]:
    """The geometries of a plain table."""
    return [QgsGeometry() for _ in range(rows.start, rows.stop)]


def plain_values(column: Column) -> Sequence[Any]:
    """Plain Python values: QGIS drops a row that holds a NumPy scalar, and writes NaN as it is."""
    if not isinstance(column, np.ndarray):
        return column
    if column.dtype.kind == "f":
        known = np.isfinite(column)
        return (column if known.all() else np.where(known, column.astype(object), np.array(None))).tolist()
    return (column.astype(int) if column.dtype.kind == "b" else column).tolist()


class _Writer:
    """Completes features that hold the fields `own`, and those at the indices `dropped`, and hands them to a sink."""

    def __init__(
        self,
        job: Job,
        output: Output,
        crs: QgsCoordinateReferenceSystem,
        own: QgsFields,
        dropped: Sequence[int] = (),
        key: str | None = None,
    ) -> None:
        self._job, self._output, self._dropped, self._first = job, output, dropped, len(own)
        self._for_geometry = _geometry_kinds(job, output)
        kinds = {name: _kind(column) for name, column in output.columns.items()}
        self._fields, kind = make_fields({**kinds, **self._for_geometry}, own), output.geometry_type
        if kind == QgsWkbTypes.Type.NoGeometry and _suffix(job, output) == ".shp":  # or there would be only a .dbf
            kind = QgsWkbTypes.Type.Point
        self._sink = job.sink(output.name, self._fields, kind, crs, key)
        self._may_be_cut = text_fields(self._fields) if job.destination(output.name).is_shapefile else []
        is_inspected = output.inspected and job.context.willLoadLayerOnCompletion(self._sink.uri)
        layer = job.context.temporaryLayerStore().mapLayer(self._sink.uri) if is_inspected else None
        self._to_index, self._done = layer, 0

    def write(self, features: list[QgsFeature]) -> None:
        if not features:
            return
        output, rows = self._output, slice(self._done, self._done + len(features))
        for index in reversed(self._dropped):
            _each(QgsFeature.deleteAttribute, features, repeat(index))
        _each(QgsFeature.setGeometry, features, output.geometries(rows))
        columns = [column[rows] for column in output.columns.values()]
        if len(self._for_geometry) == 2:
            columns += list(point_coordinates(map(QgsFeature.geometry, features), output.geometry_type)[0].T[:2])
        elif self._for_geometry:
            columns.append([feature.geometry().asWkt() or None for feature in features])
        _each(QgsFeature.padAttributes, features, repeat(len(columns)))
        for index, column in enumerate(columns, self._first):
            _each(setitem, features, repeat(index), plain_values(column))  # six times as quick as `setAttribute`
        if output.amend:
            output.amend(features, self._fields)
        self._may_be_cut = [index for index in self._may_be_cut if not self._report_cut(index, features)]
        self._sink.write(features)
        self._done = rows.stop
        if self._to_index is not None:  # as it fills, since Cancel could not interrupt the indexing of a whole layer
            index_if_large(self._to_index)

    def finish(self) -> None:
        self._sink.finish()

    def _report_cut(self, index: int, features: list[QgsFeature]) -> bool:
        """Whether a shapefile will cut the text of a field. If so, the log says it."""
        texts = map(itemgetter(index), features)
        if not any(isinstance(text, str) and len(text.encode()) > SHAPEFILE_TEXT for text in texts):
            return False
        text = tr("In {output}, text in '{name}' is cut to 254 bytes to suit a shapefile. A GeoPackage would keep it.")
        self._job.warn(text.format(output=self._job.label(self._output.name), name=self._fields.at(index).name()))
        return True


def _copier(job: Job, source: QgsFeatureSource, output: Output, of_run: set[str]) -> _Writer:
    fields, width = source.fields(), SHAPEFILE_WIDTH if job.destination(output.name).is_shapefile else None
    added = [*output.columns, *_geometry_kinds(job, output)]
    carried = carried_fields(fields, added, width, of_run=of_run, left_out=output.left_out)
    own = QgsFields()
    for field in carried.values():
        own.append(field)
    job.copied_fields[output.name] = names = {fields.at(index).name(): each.name() for index, each in carried.items()}
    for old, new in names.items():
        if new != old:
            text = tr("In {output}, the input's field '{old}' is named '{new}', to keep it apart from the results.")
            (job.log if is_result(fields) else job.warn)(text.format(output=job.label(output.name), old=old, new=new))
        if width and len(new.encode()) > width:
            text = tr("In {output}, the name '{name}' is shortened to suit a shapefile. A GeoPackage would keep it.")
            job.warn(text.format(output=job.label(output.name), name=new))
    dropped = [index for index in range(len(fields)) if index not in carried]
    key = _key(job, source) if output.source_rows is None else None
    return _Writer(job, output, source.sourceCrs() if output.crs is None else output.crs, own, dropped, key)


def _with_first_positions(
    source: QgsFeatureSource, ids: Integers, outputs: list[Output], progress: Progress
) -> list[Output]:
    """An output that gives `tm_old_x` and `tm_old_y` other values than the input has keeps those too."""
    replacing = [each.name for each in outputs if TM_OLD_X in each.columns and each.crs is None]
    if not (replacing and is_result(source.fields())) or source.fields().lookupField(TM_FIRST_X) >= 0:
        return outputs
    earlier, ground = earlier_positions(source, ids, progress), Ground(source.sourceCrs())

    def complete(output: Output) -> Output:
        first: Floats = earlier if output.source_rows is None else earlier[output.source_rows]
        old, known = np.column_stack([output.columns[TM_OLD_X], output.columns[TM_OLD_Y]]), np.isfinite(first[:, :1])
        if (np.hypot(*ground.offsets(first, old).T) <= SAME_PLACE)[known[:, 0]].all():
            return output
        x, y = np.where(known, first, old).T
        return replace(output, columns={**output.columns, TM_FIRST_X: x, TM_FIRST_Y: y})

    return [complete(each) if each.name in replacing else each for each in outputs]


def _each(method: Callable[..., object], *arguments: Iterable[Any]) -> None:
    deque(map(method, *arguments), maxlen=0)


def _suffix(job: Job, output: Output) -> str:
    path = job.destination(output.name).path
    return path.suffix.lower() if path else ""


def _geometry_kinds(job: Job, output: Output) -> dict[str, type]:
    """The columns that keep the geometry in a format that would drop it, unless the output has them already."""
    x, y, text = GEOMETRY_FIELDS
    is_dropped = output.geometry_type != QgsWkbTypes.Type.NoGeometry and _suffix(job, output) in WITHOUT_GEOMETRY
    if not is_dropped or x in output.columns:
        return {}
    return {x: float, y: float} if QgsWkbTypes.flatType(output.geometry_type) == QgsWkbTypes.Type.Point else {text: str}


def _key(job: Job, source: QgsFeatureSource) -> str | None:
    """The primary key of a GeoPackage input, which its copy keeps."""
    vectors = [layer for layer in job.inputs() if isinstance(layer, QgsVectorLayer)]
    layers = [layer for layer in vectors if layer.fields() == source.fields()]
    if layers and all(each.storageType() == "GPKG" and not each.isModified() for each in layers):
        return next((layers[0].fields().at(index).name() for index in layers[0].primaryKeyAttributes()), None)
    return None


def _kind(column: Column) -> type:
    kinds = {"f": float, "i": int, "u": int, "b": int}
    return kinds.get(column.dtype.kind, str) if isinstance(column, np.ndarray) else str
