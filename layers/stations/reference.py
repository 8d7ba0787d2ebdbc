"""Points whose positions are known, joined to the stations by their IDs."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import repeat
from typing import TYPE_CHECKING

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsFeatureSource, QgsWkbTypes

from ...core.arrays import Flags, Floats, Integers
from ...core.messages import InputError
from ...core.progress import Progress, part
from ...i18n import tr
from ..crs.assigned import InCrs
from ..crs.ground import Ground, require_crs
from ..features.table import read_points
from ..log import Log
from .columns import ColumnReader
from .field_choice import coordinate_fields, no_such_field
from .options import StationOptions
from .positions import at_fields

if TYPE_CHECKING:
    from ..job import Job

USUAL_ID = "id"
FARTHEST = 50_000.0
"""Metres. If most stations are further than this from their known positions, those were misread."""


@dataclass(frozen=True)
class ReferenceLayer:
    source: QgsFeatureSource
    id_field: str
    coordinates: dict[str, str]
    """For a table, its fields by `X_FIELD` and `Y_FIELD`."""


def open_reference(
    job: Job, parameter: str, stations_id: str, table_crs: QgsCoordinateReferenceSystem
) -> ReferenceLayer:
    """The layer `parameter`, whose IDs are in the field `parameter`_ID_FIELD. A table is taken to be in `table_crs`."""
    source, coordinates, kinds = job.source(parameter), {}, QgsWkbTypes.GeometryType
    if QgsWkbTypes.geometryType(source.wkbType()) in (kinds.LineGeometry, kinds.PolygonGeometry):
        raise InputError("{parameter} must be points, or a table with coordinates.", parameter=job.label(parameter))
    if source.wkbType() == QgsWkbTypes.Type.NoGeometry:
        source = InCrs(source, table_crs)
        if not (coordinates := coordinate_fields(source)):
            raise InputError(
                "The table of {parameter} has no coordinates. Name their fields x and y, or lon and lat. Its fields "
                "are: {fields}.",
                parameter=job.label(parameter),
                fields=", ".join(source.fields().names()),
            )
    else:
        require_crs(source.sourceCrs(), source.sourceName())
    id_field = job.text(f"{parameter}_ID_FIELD") or stations_id
    if source.fields().lookupField(id_field) < 0:
        raise no_such_field(source, id_field, job.label(f"{parameter}_ID_FIELD"))
    return ReferenceLayer(source, id_field, coordinates)


def joined_positions(
    reference: ReferenceLayer, ids: tuple[Integers, list[str]], log: Log, progress: Progress
) -> Floats:
    """(n, 2) for each station, the point with its ID, in the CRS of the reference. `ids` is a `PointTable.labels`."""
    xy, (their_index, their_ids) = _read(reference, log, part(progress, 0, 0.9))
    layer, (index, our_ids) = reference.source.sourceName(), ids
    counts = np.bincount(their_index[their_index >= 0], minlength=1)
    if counts.max() > 1:
        raise InputError(
            "The ID '{value}' occurs more than once in '{layer}'. Each known position needs its own.",
            value=their_ids[int(counts.argmax())],
            layer=layer,
        )
    row_of = {their_ids[label]: row for row, label in enumerate(their_index.tolist()) if label >= 0}
    progress(0.95)
    rows = np.array([*map(row_of.get, our_ids, repeat(-1)), -1])[index]
    if (rows < 0).all():
        raise InputError(
            "No station has an ID that is also in the field '{field}' of '{layer}'. The stations have IDs such as "
            "{ours}, and that field such as {theirs}. Check the fields that were chosen for the IDs.",
            field=reference.id_field,
            layer=layer,
            ours=_some(our_ids),
            theirs=_some(their_ids),
        )
    unused = np.ones(len(xy), bool)
    unused[rows[rows >= 0]] = False
    unused |= np.isnan(xy).any(1)
    if unused.any():
        text = tr("Points of '{layer}' that were not used, for want of coordinates or a station: {count} ({ids}).")
        examples = [their_ids[label] for label in their_index[unused][:4].tolist() if label >= 0]
        log.warn(text.format(layer=layer, count=unused.sum(), ids=_some(examples)))
    return np.vstack([xy, [np.nan, np.nan]])[rows]


def require_near(distance: Floats, paired: Flags) -> None:
    """Refuse known positions that cannot be those of their stations."""
    if 2 * (~(distance[paired] <= FARTHEST)).sum() > paired.sum():
        raise InputError(
            "Most known positions are over {distance:g} km from their stations. Check their coordinate reference "
            "system, that x is the easting, and that the IDs agree.",
            distance=FARTHEST / 1000,
        )


def _read(reference: ReferenceLayer, log: Log, progress: Progress) -> tuple[Floats, tuple[Integers, list[str]]]:
    source = reference.source
    table = read_points(source, [reference.id_field, *reference.coordinates.values()], part(progress, 0, 0.7))
    if not len(table.ids):
        raise InputError("The layer '{layer}' has no points, or none is selected.", layer=source.sourceName())
    if reference.coordinates:
        columns = ColumnReader(table, StationOptions(reference.coordinates), part(progress, 0.7, 0.7))
        table = at_fields(table, columns, Ground(source.sourceCrs()))
        columns.conclude(log)
    return table.xy, table.labels(reference.id_field, part(progress, 0.7, 1))


def _some(ids: list[str]) -> str:
    return ", ".join([f"'{each}'" for each in ids[:3]] + ["…"] * (len(ids) > 3)) or "''"
