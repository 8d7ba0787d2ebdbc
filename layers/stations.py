"""A layer of stations as a survey on a DTM."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from qgis.core import QgsCoordinateTransformContext, QgsFeatureSource, QgsWkbTypes

from ..core.arrays import Floats
from ..core.messages import InputError
from ..core.progress import Progress, part
from ..core.survey import Survey
from ..core.terrain import covers, to_map
from ..i18n import tr
from .dtm import Dtm
from .ground import Ground, require_crs
from .job import Job
from .table import PointTable, read_points

ARMS = {f"SLOPE_{point}": 45.0 * turn for turn, point in enumerate(("N", "NE", "E", "SE", "S", "SW", "W", "NW"))}
OTHER_FIELDS = ("ARM_LENGTH_FIELD", "BEARING_FIELD", "ACCURACY_FIELD", "GROUP_FIELD", "TRAVERSE_FIELD", "ORDER_FIELD")
HEIGHT_NAMES = ("h", "height", "elevation", "elev", "z")


@dataclass(frozen=True)
class Stations:
    source: QgsFeatureSource
    table: PointTable
    dtm: Dtm
    survey: Survey
    fields: dict[str, str]
    """The field that was used for each parameter."""
    group_names: list[str]
    """By `Survey.group`."""
    notes: dict[int, str]
    """What was wrong with the record of a station, by row."""
    transforms: QgsCoordinateTransformContext

    def xy_at(self, offset: Floats) -> Floats:
        """(n, 2) in the layer's CRS, of the stations moved by `offset`. Those with none stay exactly as they were."""
        xy, moved = self.table.xy.copy(), offset.any(1)
        on_dtm = to_map(self.dtm, self.survey.position_at(offset)[moved])
        xy[moved] = self.dtm.to_crs(on_dtm, self.source.sourceCrs(), self.transforms)
        return xy

    def ground_shift(self, offset: Floats) -> Floats:
        """(n, 2) true metres east and north of such a move, which a ground frame gives well only nearby."""
        shift, far = offset.copy(), np.abs(offset).max(1, initial=0) > 1000
        ends = self.survey.position[far], self.survey.position_at(offset)[far]
        shift[far] = self.dtm.ground.offsets(*(to_map(self.dtm, each) for each in ends))
        return shift


def read_stations(job: Job, progress: Progress) -> Stations:
    """By the parameters of `add_station_parameters`, and any for groups and traverses."""
    source = job.source("INPUT")
    crs = require_crs(source.sourceCrs(), source.sourceName())
    dtm = Dtm(job.raster("DTM"), job.integer("BAND"))
    fields = _choose_fields(job, source)
    table = read_points(source, fields.values(), part(progress, 0, 0.8))

    def numbers(name: str, default: Floats | float = np.nan) -> Floats:
        values = table.numbers(fields[name]) if name in fields else np.full(len(table.ids), np.nan)
        return np.where(np.isnan(values), default, values)

    arms = [name for name in ARMS if name in fields]
    length = numbers("ARM_LENGTH_FIELD", job.number("ARM_LENGTH"))
    slopes = np.array([numbers(name) for name in arms]).reshape(len(arms), len(length)).T
    north = Ground(crs).grid_north(table.xy) if job.choice("NORTH") else 0
    group, group_names = table.labels(fields["GROUP_FIELD"]) if "GROUP_FIELD" in fields else (-1, [])
    xy = dtm.from_crs(table.xy, crs, job.context.transformContext())
    progress(0.9)
    survey = Survey.on(
        dtm,
        xy,
        numbers("HEIGHT_FIELD") if "HEIGHT_FIELD" in fields else table.z,
        _rise(slopes, length[:, None], job.choice("SLOPE_UNIT")),
        azimuths=tuple(ARMS[name] for name in arms),
        length=length,
        bearing=numbers("BEARING_FIELD", job.number("BEARING")) + north,
        unsigned=job.flag("UNSIGNED_SLOPES"),
        accuracy=numbers("ACCURACY_FIELD"),
        group=group,
        traverse=table.labels(fields["TRAVERSE_FIELD"])[0] if "TRAVERSE_FIELD" in fields else -1,
        order=numbers("ORDER_FIELD"),
        map_frame=dtm.ground.frames(xy),
    )
    if not covers(dtm, survey.position).any():
        raise InputError(
            "No station of '{layer}' lies on the DTM '{dtm}'. Check the coordinate reference systems of both, or "
            "choose a DTM that covers the survey.",
            layer=source.sourceName(),
            dtm=dtm.name,
        )
    return Stations(source, table, dtm, survey, fields, group_names, {}, job.context.transformContext())


def _choose_fields(job: Job, source: QgsFeatureSource) -> dict[str, str]:
    fields = {name: job.text(name) for name in ("HEIGHT_FIELD", *ARMS, *OTHER_FIELDS) if job.given(name)}
    present = {name.lower(): name for name in source.fields().names()}
    if "HEIGHT_FIELD" not in fields:
        fields.update([("HEIGHT_FIELD", present[name]) for name in HEIGHT_NAMES if name in present][:1])
    if not fields.keys() & ARMS:
        fields.update({name: present[name.lower()] for name in ARMS if name.lower() in present})
    if not (fields.keys() & {"HEIGHT_FIELD", *ARMS} or QgsWkbTypes.hasZ(source.wkbType())):
        raise InputError(
            "Choose the fields of '{layer}' that hold the height and the slopes.", layer=source.sourceName()
        )
    job.log(tr("Fields used: {fields}").format(fields=", ".join(f"{key}={name}" for key, name in fields.items())))
    return fields


def _rise(slopes: Floats, length: Floats, unit: int) -> Floats:
    degrees, percent, gons = np.tan(np.radians(slopes)), slopes / 100, np.tan(slopes * np.pi / 200)
    return (degrees * length, percent * length, gons * length, slopes)[unit]
