"""Decisions that outlast their run: from a reviewed input, and from the result that a new run replaces.

`carry_over` comes before the match, and `apply_decisions` after it.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np
from qgis.core import QgsCoordinateTransform

from ...core.arrays import Floats, Integers
from ...core.messages import InputError
from ...i18n import tr
from ..crs.datums import settled_transforms
from ..crs.ground import Ground, transform
from ..job import Job
from ..schema.relocation import TM_R95, TM_STATUS
from ..schema.review import (
    ACCEPTED,
    KEPT,
    KEPT_AS,
    RECHECK,
    TEXTS,
    TM_HISTORY,
    TM_REVIEW,
    TM_RUN_X,
    TM_RUN_Y,
    TM_SD,
    TM_WHEN,
)
from ..stations.reading import Stations
from ..writing.decisions_at_risk import count_decisions
from ..writing.outputs import Output
from ..writing.previous_result import is_relocated
from .decisions import overruled_columns
from .history import extended, superseded
from .pairing import numbered_names, pair_stations
from .records import Decisions, decisions_of, read_result

SAME_RECORD = 0.01
"""Metres within which two recorded positions are one."""
LEAST_MOVE, MOVE_IN_RADII = 1.0, 0.1
"""An accepted answer has moved if it is now both this many metres away, and this share of its 95% radius."""


def carry_over(job: Job, stations: Stations) -> tuple[Stations, Decisions | None]:
    """The stations, with control where a placement has a stated accuracy, and the decisions on them, if any."""
    found = [each for each in (_of_input(job, stations), _of_replaced(job, stations)) if each is not None]
    if not found:
        return stations, None
    decisions, survey = _merged(*found) if len(found) > 1 else found[0], stations.survey
    corrected = _distance(stations, decisions.recorded, stations.table.xy) > SAME_RECORD
    _reopen(decisions, np.flatnonzero(corrected & (decisions.columns[TM_REVIEW] == KEPT)))
    rows = np.flatnonzero(decisions.overruled & (decisions.columns[TM_SD] > 0) & np.isnan(survey.control[:, 0]))
    control, control_sd = survey.control.copy(), survey.control_sd.copy()
    control[rows] = Ground(stations.source.sourceCrs()).offsets(stations.table.xy[rows], decisions.xy[rows])
    control_sd[rows] = decisions.columns[TM_SD][rows]
    text = tr("Stations whose review is carried over: {count}. Of them, used as control: {control}.")
    job.log(text.format(count=decisions.has_any.sum(), control=len(rows)))
    return replace(stations, survey=replace(survey, control=control, control_sd=control_sd)), decisions


def apply_decisions(
    job: Job, stations: Stations, decisions: Decisions, answers: Floats, columns: dict[str, Any]
) -> tuple[Floats, dict[str, Any]]:
    """The positions and the columns of a result once the decisions are made on the run's `answers` (n, 2)."""
    review = decisions.columns[TM_REVIEW]
    moved = _distance(stations, decisions.xy, answers) > np.fmax(LEAST_MOVE, MOVE_IN_RADII * columns[TM_R95])
    _reopen(decisions, np.flatnonzero(moved & (review == ACCEPTED)))
    if count := (review == RECHECK).sum():
        text = tr("Decisions that need another look, since the answer or the record has moved: {count}.")
        job.warn(text.format(count=count))

    decided, rows = review.astype(bool), np.flatnonzero(decisions.overruled)
    now = {name: np.array(columns[name], object if name in TEXTS else float) for name in KEPT_AS}
    of_run = {TM_RUN_X: answers[:, 0], TM_RUN_Y: answers[:, 1], **{KEPT_AS[name]: now[name] for name in KEPT_AS}}
    kept = {name: np.where(decided, each, np.array(None, each.dtype)) for name, each in of_run.items()}
    xy = answers.copy()
    xy[rows] = np.where((review[rows] == KEPT)[:, None], stations.table.xy[rows], decisions.xy[rows])
    shift = Ground(stations.source.sourceCrs()).offsets(stations.table.xy[rows], xy[rows])
    for name, column in overruled_columns(review[rows], shift, decisions.columns[TM_SD][rows]).items():
        now[name][rows] = column
    return xy, {**columns, **now, **decisions.columns, **kept}


def with_decisions(regions: Output, columns: dict[str, Any]) -> Output:
    """The regions, with the status and the decision that `apply_decisions` gave their stations."""
    decided = {name: columns[name][regions.source_rows] for name in (TM_STATUS, TM_REVIEW)}
    return replace(regions, columns={**regions.columns, **decided})


def _of_input(job: Job, stations: Stations) -> Decisions | None:
    fields = stations.source.fields()
    if not is_relocated(fields) or fields.lookupField(TM_REVIEW) < 0:
        return None
    table = read_result(stations.source, (), lambda _: job.checkpoint())
    decisions, _ = decisions_of(table, Ground(stations.source.sourceCrs(), job.checkpoint))
    return decisions if decisions.has_any.any() else None


def _of_replaced(job: Job, stations: Stations) -> Decisions | None:
    """By the rows of the new run. The job refuses its destination if that holds any other decision."""
    count, earlier, rows = _read_replaced(job, stations)
    job.carry_decisions("OUTPUT", count)
    if earlier is None:
        return None
    if lost := (earlier.has_any & (rows < 0)).sum():
        raise InputError(
            "{parameter} would erase the review of stations that are not in this run. Stations affected: {count}. "
            "Choose another file or layer for it.",
            parameter=job.label("OUTPUT"),
            count=lost,
        )
    decisions = Decisions.none(stations.table.xy)
    decisions[rows[rows >= 0]] = earlier[rows >= 0]
    return decisions


def _read_replaced(job: Job, stations: Stations) -> tuple[int, Decisions | None, Integers]:
    """How many decisions the job will find, all of them in the stations' CRS, and the row of each in the new run.

    It refuses nothing: QGIS keeps the frames of an algorithm's exception, and the file would stay open with them.
    """
    layer = next((each for each in job.replaced_layers("OUTPUT") if is_relocated(each.fields())), None)
    if layer is None:
        return 0, None, np.zeros(0, int)
    crs = stations.source.sourceCrs()
    then = layer.crs() if layer.crs().isValid() else crs
    earlier, _ = decisions_of(read_result(layer, (), lambda _: job.checkpoint()), Ground(then, job.checkpoint))
    if not earlier.has_any.any():
        return 0, None, np.zeros(0, int)
    to_ours = QgsCoordinateTransform(then, crs, settled_transforms(job, earlier.xy, then, crs))
    earlier = replace(earlier, recorded=transform(to_ours, earlier.recorded), xy=transform(to_ours, earlier.xy))
    tolerance = SAME_RECORD / Ground(crs).metres_per_unit
    rows = pair_stations(earlier.recorded, stations.table.xy, numbered_names(layer, stations.source), tolerance)
    return count_decisions(layer), earlier, rows


def _merged(first: Decisions, second: Decisions) -> Decisions:
    """Where both have a record of a station, the later stands, and the history holds all the rest."""
    differ = np.any([first.columns[name] != second.columns[name] for name in first.columns.keys() - {TM_SD}], 0)
    contested, added = first.has_any & second.has_any & differ, ~first.has_any
    first[added] = second[added]
    for row in np.flatnonzero(contested).tolist():
        sides = [(each.record(row), each[np.array([row])]) for each in (first, second)]
        (lost, loser), (won, winner) = sorted(sides, key=lambda side: _last_change(side[0]))
        known = (superseded(won, winner.xy[0]) or "").split("\n")
        missing = [line for line in (superseded(lost, loser.xy[0]) or "").split("\n") if line not in known]
        winner.columns[TM_HISTORY][0] = extended(None, *missing, won[TM_HISTORY])
        first[np.array([row])] = winner
    return first


def _last_change(record: dict[str, Any]) -> tuple[str, int]:
    """A reset leaves its time only at the start of the history's last line."""
    history = record[TM_HISTORY] or ""
    return record[TM_WHEN] or history.rpartition("\n")[2].partition(";")[0], len(history)


def _reopen(decisions: Decisions, rows: Integers) -> None:
    """The comment, the reviewer and the time stay in view."""
    for row in rows.tolist():
        decisions.columns[TM_HISTORY][row] = superseded(decisions.record(row), decisions.xy[row])
    decisions.columns[TM_REVIEW][rows], decisions.columns[TM_SD][rows] = RECHECK, np.nan


def _distance(stations: Stations, first: Floats, second: Floats) -> Floats:
    return np.hypot(*Ground(stations.source.sourceCrs()).offsets(first, second).T)
