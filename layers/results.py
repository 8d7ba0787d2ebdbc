"""The layers that `relocate` writes."""

from __future__ import annotations

from functools import cache

import numpy as np
from qgis.core import QgsWkbTypes

from ..core.arrays import Floats
from ..core.progress import Progress, part
from ..core.relocate import Relocation
from ..core.result import Matches, Verdict
from ..core.statistical.estimate import Estimate
from ..core.statistical.model import Prior
from ..i18n import tr
from .earlier import PRIOR_FIELDS
from .geometry import passing_lines
from .ground import azimuth
from .job import Job
from .outputs import Column, Output, no_geometries, write_copies, write_new
from .stations import Stations

__all__ = ["PRIOR_FIELDS", "result_columns", "shift_columns", "write_results"]


def write_results(
    job: Job, stations: Stations, relocation: Relocation, extra: list[Output], progress: Progress
) -> None:
    """The points, the lines, the table of shifts, and any `extra` outputs that copy the stations."""
    matches, estimate = relocation.matches, relocation.estimate
    old, new = stations.table.xy, stations.xy_at(matches.offset, part(progress, 0, 0.08))
    columns = result_columns(matches, old, stations.ground_shift(matches.offset), stations.notes)
    shared = _prior_columns(estimate.prior) if estimate and (estimate.groups or estimate.drift) else {}
    of_lines = {name: columns[name] for name in ("tm_status", "tm_shift", "tm_azimuth", "tm_r95")}
    outputs = [
        Output(
            "OUTPUT",
            stations.table.geometry_type,
            lambda rows: stations.table.geometries(new, rows),
            {**columns, **shared},
        ),
        Output(
            "DISPLACEMENTS",
            QgsWkbTypes.Type.LineString,
            lambda rows: passing_lines(np.stack([old[rows], new[rows]], 1)),
            of_lines,
        ),
    ]
    write_copies(job, stations.source, stations.table.ids, outputs + extra, part(progress, 0.08, 1))
    write_new(job, _shift_table(estimate, stations), stations.source.sourceCrs())


def result_columns(matches: Matches, old: Floats, shift: Floats, notes: dict[int, str]) -> dict[str, Column]:
    """The `tm_` fields of stations that were at `old` and moved by `shift` metres east and north."""
    wording = [tr(verdict.reason) or None for verdict in Verdict]
    reasons = [wording[verdict] for verdict in matches.verdict.tolist()]
    joined = cache(lambda reason, note: f"{reason or ''} {note}".strip())  # many rows share a few texts
    for row, note in notes.items():
        reasons[row] = joined(reasons[row], note)
    distance = np.hypot(*shift.T)
    return {
        "tm_status": matches.status,
        "tm_reason": reasons,
        "tm_old_x": old[:, 0],
        "tm_old_y": old[:, 1],
        "tm_shift": distance.round(2),
        "tm_azimuth": np.where(distance > 0, azimuth(shift).round(2) % 360, np.nan),
        "tm_r95": matches.r95.round(2),
        "tm_cost": matches.cost,
        "tm_dh_old": matches.dh_old.round(2),
        "tm_dh_new": matches.dh_new.round(2),
    }


def _prior_columns(prior: Prior) -> dict[str, Column]:
    return dict(zip(PRIOR_FIELDS, [*prior.mean.T, *prior.covariance.reshape(-1, 4).T[[0, 1, 3]]]))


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
    numbers = dict(zip(("tm_east", "tm_north", "tm_sd_e", "tm_sd_n"), np.c_[mean, sd].round(2).T))
    return {"tm_group": names, "tm_count": counts, **numbers}


def _shift_table(estimate: Estimate | None, stations: Stations) -> Output:
    return Output("SHIFTS", QgsWkbTypes.Type.NoGeometry, no_geometries, shift_columns(estimate, stations))
