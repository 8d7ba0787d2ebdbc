"""The layers that `relocate` writes."""

from __future__ import annotations

from functools import cache

import numpy as np
from qgis.core import QgsWkbTypes

from ...core.arrays import Floats
from ...core.progress import Progress
from ...core.relocate.several_dtms import MergedRelocation
from ...core.relocate.statistical.estimate import Estimate
from ...core.result import Matches, Verdict
from ...i18n import tr
from ..features.geometry import passing_lines
from ..job import Job
from ..review.carrying import apply_decisions, with_decisions
from ..review.records import Decisions
from ..schema.relocation import (
    TM_AZIMUTH,
    TM_COST,
    TM_COUNT,
    TM_DH_NEW,
    TM_DH_OLD,
    TM_DTM,
    TM_EAST,
    TM_GROUP,
    TM_NORTH,
    TM_OLD_X,
    TM_OLD_Y,
    TM_R95,
    TM_REASON,
    TM_SD_E,
    TM_SD_N,
    TM_SHIFT,
    TM_STATUS,
)
from ..schema.review import TM_REVIEW
from ..stations.reading import Stations
from ..stations.several_dtms import parts_of
from ..writing.outputs import Column, Output, no_geometries, write_copies, write_new
from .model_columns import model_columns
from .moves import move_columns


def write_results(
    job: Job,
    stations: Stations,
    relocation: MergedRelocation,
    extra: list[Output],
    progress: Progress,
    decisions: Decisions | None = None,
) -> None:
    """The points, the lines, the table of shifts, and any `extra` outputs that copy the stations.

    The `decisions` of an earlier review are made on them all.
    """
    matches = relocation.matches
    old, new = stations.table.xy, stations.xy_at(matches.offset)
    columns = result_columns(matches, old, stations.ground_shift(matches.offset), stations.notes)
    if decisions is not None:
        new, columns = apply_decisions(job, stations, decisions, new, columns)
        extra = [with_decisions(output, columns) for output in extra]
    of_lines = {name: columns[name] for name in (TM_STATUS, TM_SHIFT, TM_AZIMUTH, TM_R95, TM_REVIEW) if name in columns}
    outputs = [
        Output(
            "OUTPUT",
            stations.table.geometry_type,
            lambda rows: stations.table.geometries(new, rows),
            {**columns, **model_columns(stations, relocation)},
            inspected=True,
        ),
        Output(
            "DISPLACEMENTS",
            QgsWkbTypes.Type.LineString,
            lambda rows: passing_lines(np.stack([old[rows], new[rows]], 1)),
            of_lines,
        ),
    ]
    write_copies(job, stations.source, stations.table.ids, outputs + extra, progress)
    write_new(job, _shift_table(relocation, stations), stations.source.sourceCrs())


def result_columns(matches: Matches, old: Floats, shift: Floats, notes: dict[int, str]) -> dict[str, Column]:
    """The `tm_` fields of stations that were at `old` and moved by `shift` metres east and north."""
    wording = [tr(verdict.reason) or None for verdict in Verdict]
    reasons = [wording[verdict] for verdict in matches.verdict.tolist()]
    joined = cache(lambda reason, note: f"{reason or ''} {note}".strip())  # many rows share a few texts
    for row, note in notes.items():
        reasons[row] = joined(reasons[row], note)
    return {
        TM_STATUS: matches.status,
        TM_REASON: reasons,
        TM_OLD_X: old[:, 0],
        TM_OLD_Y: old[:, 1],
        **move_columns(shift),
        TM_R95: matches.r95.round(2),
        TM_COST: matches.cost,
        TM_DH_OLD: matches.dh_old.round(2),
        TM_DH_NEW: matches.dh_new.round(2),
    }


def shift_columns(estimate: Estimate | None, stations: Stations) -> dict[str, Column]:
    """A row for the whole survey, with no group's name, then one for each group. Each shift is the whole of it."""
    names: list[str | None] = []
    counts, mean, sd = np.empty(0, int), np.empty((0, 2)), np.empty((0, 2))
    if estimate:
        model, groups = estimate.model, estimate.groups
        names, counts = [None], np.isfinite(estimate.prior.mean[:, 0]).sum(keepdims=True)
        mean, sd = np.array([[model.shift_east, model.shift_north]]), np.full((1, 2), model.shift_sd)
        if groups:
            names += [stations.group_names[number] for number in groups.group]
            counts, mean = np.r_[counts, groups.stations], np.r_[mean, mean + groups.shift.mean]
            sd = np.r_[sd, np.sqrt(groups.shift.covariance[:, [0, 1], [0, 1]])]
    numbers = dict(zip((TM_EAST, TM_NORTH, TM_SD_E, TM_SD_N), np.c_[mean, sd].round(2).T))
    return {TM_GROUP: names, TM_COUNT: counts, **numbers}


def _shift_table(relocation: MergedRelocation, stations: Stations) -> Output:
    """With `OTHER_DTMS`, the rows of each DTM in turn."""
    tables = [shift_columns(found.estimate, stations) for _, found in relocation.parts]
    columns: dict[str, Column] = {TM_GROUP: [name for table in tables for name in table[TM_GROUP]]}
    columns.update({name: np.concatenate([table[name] for table in tables]) for name in list(tables[0])[1:]})
    if stations.dtm_names:
        names = [each.stations.dtm.name for each in parts_of(stations)]
        columns[TM_DTM] = [name for name, table in zip(names, tables) for _ in table[TM_GROUP]]
    return Output("SHIFTS", QgsWkbTypes.Type.NoGeometry, no_geometries, columns)
