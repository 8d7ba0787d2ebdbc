"""Matching every station under a given model."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Integers
from ..patches import Patches, Window, batches, plan_batches, plan_windows, read_windows
from ..progress import Progress, part
from ..result import Matches, Verdict
from ..survey import Survey
from ..terrain import Terrain
from ..workers import run_all
from .answer import answer
from .model import Model, Prior
from .search import reach, search

WIDEN = 0.15
"""The search widens for a station whose readings are this likely to be wrong, unless it lies farther out."""


def match_all(terrain: Terrain, survey: Survey, model: Model, prior: Prior, progress: Progress) -> Matches:
    """Search around each prior, and as far as the model's far radius for the stations that fit poorly there."""
    matches = Matches.unmoved(len(survey), Verdict.NO_TERRAIN)
    radius = prior.radius

    def solve(rows: Integers, patches: Patches, within: Floats, report: Progress) -> Integers:
        stations, doubtful, done = survey[rows], [], 0
        recorded, cell = model.prior(stations), stations.cell
        for run, evidence, posterior in search(stations, patches, model, prior[rows], within):
            matches[rows[run]] = answer(evidence, posterior, recorded[run], cell[run])
            doubtful.append(rows[run][posterior.blunder > WIDEN])
            done += len(run)
            report(done / len(rows))
        return np.concatenate(doubtful)

    def work(windows: list[Window], report: Progress) -> None:
        rows, patches = read_windows(terrain, survey, windows)
        doubtful = solve(rows, patches, radius[rows], part(report, 0, 0.9))
        doubtful = doubtful[radius[doubtful] < model.far_radius]
        far = np.full(len(doubtful), model.far_radius)
        for some, patches in batches(terrain, survey[doubtful], reach(far), prior.mean[doubtful]):
            solve(doubtful[some], patches, far[some], part(report, 0.9, 0.9))

    run_all(work, plan_batches(plan_windows(survey, reach(radius), prior.mean)), progress)
    return matches
