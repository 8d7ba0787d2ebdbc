"""Relocating a survey whose stations lie on different DTMs.

Each DTM has errors of its own, and so a model of its own. The errors of the positions belong to the survey, however,
and an offset is in ground metres on any DTM. So a DTM is also matched to those stations on it that have a finer one,
which keeps groups and traverses whole, and those that the finer one placed well serve it as control points.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Flags, Floats, Integers
from ..progress import Progress, parts, silent
from ..result import Matches, Verdict
from ..survey import Survey
from ..terrain import Terrain
from . import Relocation, Settings, relocate
from .statistical.calibration.unknowns import SHIFT
from .statistical.control import ControlCheck
from .statistical.estimate import Estimate
from .statistical.model import BIAS, R95_SIGMAS, SURVEYED, Model, Prior
from .statistical.pipeline import expected_work

ENOUGH = 50
"""Fewer stations than this may miss a common shift that the rest of the survey shows."""


@dataclass(frozen=True)
class SurveyPart:
    """The m stations on one DTM for which it is the best, or which have a finer one."""

    terrain: Terrain
    survey: Survey
    rows: Integers
    """(m,) in the whole survey."""
    own: Flags
    """(m,) those for which this DTM is the best. Each station is the own of one part."""
    settings: Settings
    roads: Floats | None = None


@dataclass(frozen=True)
class MergedRelocation:
    matches: Matches
    """A row for each station of the whole survey."""
    parts: list[tuple[Integers, Relocation]]
    """For each part, the rows of its own stations, and their relocation."""
    estimate: Estimate | None
    """That of the DTM with the most stations, with the priors and the control points of them all."""


def relocate_parts(surveys: Sequence[SurveyPart], progress: Progress = silent) -> MergedRelocation:
    """Match every station on its best DTM. The `surveys` come with the finest DTM first."""
    if len(surveys) == 1:
        (whole,) = surveys
        found = relocate(whole.terrain, whole.survey, whole.settings, progress, roads=whole.roads)
        return MergedRelocation(found.matches, [(whole.rows, found)], found.estimate)
    matches = Matches.unmoved(sum(int(each.own.sum()) for each in surveys), Verdict.NO_TERRAIN)
    order = sorted(range(len(surveys)), key=lambda number: -min(len(surveys[number].rows), ENOUGH))
    reports = parts(progress, *(sum(expected_work(surveys[number].survey)) for number in order))
    solved: dict[int, Relocation] = {}
    for number, report in zip(order, reports):
        each = surveys[number]
        better = [found for other, found in solved.items() if other < number or len(each.rows) < ENOUGH]
        solved[number] = _relocate_part(each, matches[each.rows], better, report)
        matches[each.rows[each.own]] = solved[number].matches
    found_parts = [(each.rows[each.own], solved[number]) for number, each in enumerate(surveys)]
    estimates = [(rows, found.estimate) for rows, found in found_parts if found.estimate]
    return MergedRelocation(matches, found_parts, _merged(estimates, len(matches.verdict)) if estimates else None)


def _relocate_part(each: SurveyPart, so_far: Matches, better: list[Relocation], progress: Progress) -> Relocation:
    """`better` are parts that can tell the common shift better than this one, if they are larger."""
    if each.settings.method != "statistical":
        return relocate(each.terrain, each.survey[each.own], each.settings, progress)
    survey, fixed = _with_answers_as_control(each.survey, so_far), each.settings.fixed
    larger = [found for found in better if len(found.survey) > each.own.sum()]
    lender = None if survey.is_control.sum() >= ENOUGH or set(SHIFT) & set(fixed) else _largest_model(larger)
    if lender:
        fixed = {**fixed, **{name: getattr(lender, name) for name in (*SHIFT, "shift_sd")}}
    found = relocate(each.terrain, survey, replace(each.settings, fixed=fixed), progress, roads=each.roads)
    if lender and found.estimate:
        model = _marked_like(found.estimate.model, lender)
        found = replace(found, estimate=replace(found.estimate, model=model))
    return _own_rows(found, each)


def _with_answers_as_control(survey: Survey, found: Matches) -> Survey:
    """Only those as good as a surveyed position. Vaguer ones have shrunk towards their priors.

    They keep only their heights. Their places were chosen to fit their slopes, whose errors would seem too small there.
    """
    sd = found.r95 / R95_SIGMAS
    known = (found.verdict == Verdict.LOCATED) & (sd < SURVEYED) & ~survey.is_control
    control, control_sd = np.where(known[:, None], found.offset, survey.control), np.where(known, sd, survey.control_sd)
    used = known & np.isfinite(survey.height)
    rise, slope = np.where(used[:, None], np.nan, survey.rise), np.where(used, np.nan, survey.slope)
    return replace(survey, control=control, control_sd=control_sd, rise=rise, slope=slope)


def _largest_model(solved: list[Relocation]) -> Model | None:
    models = {len(found.survey): found.estimate.model for found in solved if found.estimate and found.estimate.credible}
    return models[max(models)] if models else None


def _marked_like(model: Model, lender: Model) -> Model:
    """A borrowed shift was not given by the user: it is estimated or assumed, as it was where it came from."""
    if SHIFT[0] in lender.estimated:
        return replace(model, estimated=(*model.estimated, *SHIFT))
    return replace(model, assumed=(*model.assumed, *SHIFT))


def _own_rows(found: Relocation, each: SurveyPart) -> Relocation:
    rows, estimate = np.flatnonzero(each.own), found.estimate
    if estimate:
        check = estimate.control and estimate.control[each.own[estimate.control.rows]]
        check = replace(check, rows=np.searchsorted(rows, check.rows)) if check and len(check.rows) else None
        estimate = replace(estimate, prior=estimate.prior[rows], control=check)
    return Relocation(found.matches[rows], estimate, found.survey[rows])


def _merged(estimates: list[tuple[Integers, Estimate]], count: int) -> Estimate:
    """The local height biases take up the differences between the DTMs."""
    _, largest = max(estimates, key=lambda each: len(each[0]))
    prior = Prior(np.full((count, 2), np.nan), np.full((count, 2, 2), np.nan))
    for rows, estimate in estimates:
        prior[rows] = estimate.prior
        prior.local[rows, BIAS] += estimate.model.height_bias - largest.model.height_bias
    checks = [replace(each.control, rows=rows[each.control.rows]) for rows, each in estimates if each.control]
    control = ControlCheck(*map(np.concatenate, zip(*(vars(check).values() for check in checks)))) if checks else None
    return replace(largest, prior=prior, control=control, credible=any(each.credible for _, each in estimates))
