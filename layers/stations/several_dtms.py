"""Giving each station the best of several DTMs, and the stations on each as a survey of their own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from ...core.arrays import Flags, Integers
from ...core.progress import Progress, part
from ...core.survey import Survey
from ...core.survey.screening import FRINGE
from ...core.terrain import covers
from ...i18n import tr
from ..crs.datums import settle_operation
from ..dtm import Dtm
from ..features.table import PointTable
from ..log import Log
from ..rasters.several import choose_dtms

if TYPE_CHECKING:
    from ..job import Job
    from .reading import Stations


@dataclass(frozen=True)
class DtmPart:
    """The stations on one DTM. `rows` and `own` are as in `core.relocate.several_dtms.SurveyPart`."""

    stations: Stations
    rows: Integers
    own: Flags


def parts_of(stations: Stations) -> list[DtmPart]:
    """A part for each DTM that is the best for some station, finest first."""
    count = len(stations.survey)
    return stations.parts or [DtmPart(stations, np.arange(count), np.ones(count, bool))]


def is_other_dtm(job: Job, dtm: Dtm) -> bool:
    """Whether it is neither `DTM` nor that with further tiles, so the settings that describe `DTM` do not apply."""
    return bool(dtm.tiles[0].layer.source() != job.raster("DTM").source())


def current_survey(whole: Stations, each: DtmPart) -> Survey:
    """The survey of a part, with the control points that the `whole` has been given since it was split."""
    if each.stations is whole:
        return whole.survey
    return replace(
        each.stations.survey, control=whole.survey.control[each.rows], control_sd=whole.survey.control_sd[each.rows]
    )


def on_best_dtms(
    stations: Stations, dtms: Sequence[Dtm], radius: float | None, log: Log, progress: Progress
) -> Stations:
    """`stations`, which were read on the first of `dtms`, with their `parts` and `dtm_names`.

    The best DTM is the finest that has heights as far as a station is first sought, which `radius` may shorten, and
    as far again as its arms reach. The survey as a whole is put on the DTM that the most stations lie on.
    """
    xy, crs, transforms = stations.table.xy, stations.source.sourceCrs(), stations.transforms
    for other in {dtm.crs.toWkt(): dtm.crs for dtm in dtms if dtm.crs != dtms[0].crs}.values():
        transforms = settle_operation(transforms, xy, crs, other, log)
    stations = replace(stations, transforms=transforms)
    margin = min(radius or FRINGE, FRINGE) + stations.options.arm_length
    choice = choose_dtms(dtms, xy, crs, transforms, margin, part(progress, 0, 0.7))
    chosen, names = choice.dtm.copy(), np.array(choice.names, object)

    near, widest = [], stations
    for number, dtm in enumerate(dtms):
        placed = _placed(stations, dtm, np.arange(len(xy))) if number else stations
        near.append(np.flatnonzero(covers(dtm, placed.survey.position, FRINGE * placed.survey.cells_per_metre)))
        beside = near[-1][chosen[near[-1]] < 0]
        chosen[beside], names[beside] = number, dtm.name
        if len(near[-1]) > max(map(len, near[:-1]), default=0):
            widest = placed
    chosen[chosen < 0] = np.bincount(chosen[chosen >= 0], minlength=1).argmax()  # to be skipped there

    parts = []
    for number, dtm in enumerate(dtms):
        own = np.flatnonzero(chosen == number)
        text = tr("DTM '{name}': heights in units of {metres:g} m, tiles: {count}, stations: {stations}.")
        log.log(text.format(name=dtm.name, metres=dtm.metres_per_height, count=len(dtm.tiles), stations=len(own)))
        if len(own):
            rows = np.union1d(own, near[number][chosen[near[number]] < number])
            parts.append(DtmPart(_placed(stations, dtm, rows), rows, chosen[rows] == number))
    return replace(stations, dtm=widest.dtm, survey=widest.survey, parts=parts, dtm_names=names.tolist())


def _placed(stations: Stations, dtm: Dtm, rows: Integers) -> Stations:
    """Some rows of the stations, on any DTM. They keep their readings, and none of their other columns."""
    table = stations.table
    table = PointTable(table.ids[rows], table.xy[rows], table.z[rows], table.m[rows], {}, table.geometry_type)
    xy = dtm.from_crs(table.xy, stations.source.sourceCrs(), stations.transforms)
    placed = Survey.on(dtm, xy, map_frame=dtm.ground.frames(xy))
    survey = stations.survey if len(rows) == len(stations.survey) else stations.survey[rows]
    survey = replace(survey, position=placed.position, frame=placed.frame, transform=placed.transform)
    return replace(stations, table=table, dtm=dtm, survey=survey, notes={}, numbers={})
