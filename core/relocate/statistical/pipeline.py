"""The statistical method from end to end: calibrate, share the errors, match, and judge."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ...progress import Progress, parts
from ...result import Matches, Verdict
from ...survey import Survey
from ...terrain import Terrain
from .calibration.fitting import SAMPLE_STATIONS
from .credibility import CREDIBLE, FEW, VOUCHED, is_scattered, log_odds_of_ground
from .estimate import Estimate, fit_model, share_errors
from .matching import match_all
from .model import Model, SearchLimits, from_map
from .separation import separate
from .shared.propagation import FIELD_STATIONS


def expected_work(survey: Survey) -> list[float]:
    """For the progress bar: of each step, in units of one station's match in a large survey."""
    count, passes = len(survey), int((survey.group >= 0).any()) + int((survey.traverse >= 0).any())
    sampled, searched = min(count, SAMPLE_STATIONS), count + 3 * min(count, 10 * SAMPLE_STATIONS)
    sharing = 10 * sampled + 3 * min(count, FIELD_STATIONS) + passes * searched
    return [15_000 + 70 * sampled, 6 * sampled, sharing, searched, 0.05 * count]


def match_by_statistics(
    terrain: Terrain, survey: Survey, fixed: Mapping[str, float], search: SearchLimits, progress: Progress
) -> tuple[Matches, Estimate]:
    """The matches of distinct, usable stations. `fixed` are the numbers of the `Model` that are given."""
    fitting, judging, sharing, matching, separating = parts(progress, *expected_work(survey))
    model, rows = fit_model(terrain, survey, fixed, fitting, search)
    log_odds = log_odds_of_ground(terrain, survey[rows], model, fixed, judging)
    if log_odds < CREDIBLE:
        estimate = Estimate(model, model.prior(survey), credible=False)
    else:
        estimate = share_errors(terrain, survey, model, rows, fixed, sharing)
    matches = match_all(terrain, survey, estimate.model, estimate.prior, matching)
    if not estimate.credible or ("position_sd" not in fixed and is_scattered(survey, estimate.model, matches)):
        _leave_in_doubt(matches, estimate.model)
        return matches, replace(estimate, credible=False)
    separate(terrain, survey, estimate.model, estimate.prior, matches, separating)
    if len(survey) < FEW and log_odds < VOUCHED:
        matches.verdict[(matches.verdict == Verdict.LOCATED) & from_map(survey)] = Verdict.TOO_FEW
    return matches, estimate


def _leave_in_doubt(matches: Matches, model: Model) -> None:
    """The stations stay. Each radius takes in the place that was found, and all the ground that could be searched."""
    placed = matches.placed
    matches.r95[placed] = np.maximum(np.hypot(*matches.offset.T) + matches.r95, model.search.far_radius)[placed]
    matches.verdict[placed], matches.offset[placed] = Verdict.MAYBE_ELSEWHERE, 0
    matches.dh_new[placed], matches.cost[placed], matches.on_road[placed] = matches.dh_old[placed], np.nan, np.nan
