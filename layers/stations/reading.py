"""A layer of stations as a survey on a DTM."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransformContext, QgsFeatureSource

from ...core.arrays import Flags, Floats, Integers
from ...core.messages import InputError
from ...core.progress import Progress, part, silent
from ...core.survey import Survey
from ...core.survey.screening import FRINGE
from ...core.terrain import covers, to_map
from ...i18n import tr
from ..crs.datums import settle_operation
from ..crs.ground import Ground
from ..dtm import Dtm
from ..features.table import PointTable, read_points
from ..log import Log
from ..problems import raise_together
from ..rasters.several import open_dtms
from ..rasters.units import CHOICES, vertical_unit
from ..schema.relocation import MOVE_FIELDS
from ..writing.previous_result import is_relocated
from .columns import SEVERAL_POINTS, ColumnReader
from .control import with_control
from .field_choice import choose_fields, field_problems, log_fields
from .inputs import dtm_of, open_inputs
from .measurements import measurements
from .options import FIELD_PARAMETERS, North, StationOptions
from .overlap import require_overlap
from .positions import as_recorded, at_fields
from .several_dtms import DtmPart, on_best_dtms

if TYPE_CHECKING:
    from ..job import Job


@dataclass(frozen=True)
class Stations:
    source: QgsFeatureSource
    table: PointTable
    """Its `xy` are the recorded positions."""
    dtm: Dtm
    survey: Survey
    options: StationOptions
    group_names: list[str]
    """By `Survey.group`."""
    notes: dict[int, str]
    """What was wrong with the record of a station, by row."""
    transforms: QgsCoordinateTransformContext
    metres_per_height: float
    """The unit in which the stations' heights were read."""
    numbers: dict[str, Floats]
    """The further columns that were asked for."""
    control_ids: dict[int, str] = field(default_factory=dict)
    """The ID of each station that has a control point, by row."""
    parts: list[DtmPart] = field(default_factory=list)
    """With `OTHER_DTMS`, the stations on each DTM. Read them through `several_dtms.parts_of`."""
    dtm_names: list[str | None] = field(default_factory=list)
    """With `OTHER_DTMS`, the name of the raster under each station."""

    @property
    def fields(self) -> Mapping[str, str]:
        """The field that was used for each parameter."""
        return self.options.fields

    def xy_at(self, offset: Floats) -> Floats:
        """(n, 2) in the layer's CRS, of the stations moved by `offset`. Those with none stay exactly as they were."""
        crs, xy, moved = self.source.sourceCrs(), self.table.xy.copy(), offset.any(1)
        if self.parts:  # the CRS of one DTM may not reach the stations of another
            for each in self.parts:
                xy[each.rows[each.own]] = each.stations.xy_at(offset[each.rows] * each.own[:, None])[each.own]
            return xy
        on_dtm = to_map(self.dtm, self.survey.position_at(offset)[moved])
        new = self.dtm.to_crs(on_dtm, crs, self.transforms)
        xy[moved] = Ground(crs).near(new, xy[moved, 0])
        return xy

    def ground_shift(self, offset: Floats) -> Floats:
        """(n, 2) true metres east and north of such a move, which a ground frame gives well only nearby."""
        shift, far = offset.copy(), np.abs(offset).max(1, initial=0) > 1000
        ends = self.survey.position[far], self.survey.position_at(offset)[far]
        shift[far] = self.dtm.ground.offsets(*(to_map(self.dtm, each) for each in ends))
        return shift

    def places_on_dtm(self) -> Floats:
        """(m, 2) the map coordinates of those stations that lie on the DTM or near it."""
        survey = self.survey
        return to_map(self.dtm, survey.position[covers(self.dtm, survey.position, FRINGE * survey.cells_per_metre)])

    def transforms_for(self, crs: QgsCoordinateReferenceSystem, log: Log) -> QgsCoordinateTransformContext:
        """Between the DTM and another layer. One in the stations' CRS gets the same operation as they did."""
        if crs == self.source.sourceCrs():
            return self.transforms
        return settle_operation(self.transforms, self.places_on_dtm(), self.dtm.crs, crs, log)

    def swapped(self, rows: Integers | Flags) -> Survey:
        """Some rows of the survey as they would be with X and Y exchanged. NaN marks a position that cannot be."""
        crs, xy, survey = self.source.sourceCrs(), self.table.xy[rows], self.survey[rows]
        on_dtm = self.dtm.from_crs(xy[:, ::-1], crs, self.transforms)
        placed = Survey.on(self.dtm, on_dtm, map_frame=self.dtm.ground.frames(on_dtm))
        ground = Ground(crs)
        turn = _grid_north(ground, xy[:, ::-1]) - _grid_north(ground, xy) if self.options.north is North.GRID else 0
        return replace(survey, position=placed.position, frame=placed.frame, bearing=survey.bearing + turn)


def open_dtm(job: Job) -> Dtm:
    """By the parameters of `add_dtm_parameters`."""
    return dtm_of(job.raster("DTM"), StationOptions.from_job(job), job)


def read_stations(job: Job, progress: Progress, *, numbers: Mapping[str, str] | None = None) -> Stations:
    """`INPUT` on `DTM` and any `OTHER_DTMS`, with any `CONTROL`, by those parameters that the job's algorithm has.

    `numbers` names further numeric fields, each under its parameter or any other key, for `Stations.numbers`.
    """
    inputs = open_inputs(job, numbers or {})
    source, options, dtms = inputs.source, inputs.options, [inputs.dtm]
    others = job.layers("OTHER_DTMS") if job.given("OTHER_DTMS") else []
    if others:
        dtms = open_dtms([job.raster("DTM"), *others], options.band or 1, CHOICES[options.dtm_unit])
    for each in dtms:
        each.call_often(job.checkpoint)
    shares = np.cumsum([4, 4 * bool(others), inputs.control is not None])
    read, split, _ = (shares / shares[-1]).tolist()
    transforms = job.context.transformContext()
    stations = read_survey(source, dtms[0], options, transforms, job, part(progress, 0, read), others=dtms[1:])
    if others:
        radius = job.optional_number("SEARCH_RADIUS")
        stations = on_best_dtms(stations, dtms, radius, job, part(progress, read, split))
    return stations if inputs.control is None else with_control(stations, inputs.control, job, part(progress, split, 1))


def read_survey(
    source: QgsFeatureSource,
    dtm: Dtm,
    options: StationOptions,
    transforms: QgsCoordinateTransformContext,
    log: Log,
    progress: Progress = silent,
    *,
    excerpt: bool = False,
    others: Sequence[Dtm] = (),
) -> Stations:
    """The stations of `source` on `dtm`.

    An `excerpt` is a few stations of a survey that was read before, at their recorded positions. Nothing is refused
    that only a whole survey can show. A survey may lie on one of the `others` in place of `dtm`.
    """
    crs, fields = source.sourceCrs(), choose_fields(source, options.fields)
    log_fields(source, options.fields, fields, log)
    options = replace(options, fields=fields)
    raise_together(field_problems(source, options))
    again = not excerpt and "X_FIELD" not in fields and is_relocated(source.fields()) and options.from_recorded
    table = read_points(source, [*fields.values(), *(MOVE_FIELDS if again else ())], part(progress, 0, 0.8))
    if not len(table.ids):
        raise InputError("The layer '{layer}' has no stations, or none is selected.", layer=source.sourceName())
    readings = ColumnReader(table, options, part(progress, 0.8, 0.8), excerpt)
    if "X_FIELD" in fields:
        table = at_fields(table, readings, Ground(crs))
    elif again:
        table = as_recorded(table, Ground(crs), log)
    readings.note(SEVERAL_POINTS, "INPUT", np.isin(np.arange(len(table.ids)), list(table.others)))

    unit = _height_unit(crs, options, log)
    measured = measurements(readings, options, unit)
    (group, group_names), (traverse, _) = (
        table.labels(fields[name]) if name in fields else (np.array(-1), [])
        for name in ("GROUP_FIELD", "TRAVERSE_FIELD")
    )
    order = readings.order(traverse >= 0) if "ORDER_FIELD" in fields else np.nan
    numbers = {key: readings.other(key) for key in fields if key not in FIELD_PARAMETERS}
    notes = readings.conclude(log)
    if options.north is North.GRID:
        measured["bearing"] += _grid_north(Ground(crs, lambda: progress(0.8)), table.xy)

    transforms = settle_operation(transforms, table.xy, crs, dtm.crs, log)
    xy = dtm.from_crs(table.xy, crs, transforms)
    progress(0.9)
    frames = dtm.ground.frames(xy)
    progress(1)
    survey = Survey.on(dtm, xy, group=group, traverse=traverse, order=order, map_frame=frames, **measured)
    stations = Stations(source, table, dtm, survey, options, group_names, notes, transforms, unit, numbers)
    if not excerpt:
        require_overlap(stations, others)
    return stations


def _height_unit(crs: QgsCoordinateReferenceSystem, options: StationOptions, log: Log) -> float:
    declared = None if "HEIGHT_FIELD" in options.fields else vertical_unit(crs)
    unit = CHOICES[options.height_unit] or declared or 1.0
    if unit != 1:
        log.log(tr("The stations' heights are in units of {metres:g} m.").format(metres=unit))
    return unit


def _grid_north(ground: Ground, xy: Floats) -> Floats:
    return np.nan_to_num(ground.grid_north(xy))
