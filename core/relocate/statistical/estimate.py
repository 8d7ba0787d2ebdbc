"""Everything that the survey as a whole can tell, before any one station is placed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from ...arrays import Floats, Integers
from ...numerics.workers import SharedTerrain
from ...progress import Progress, part, parts
from ...survey import Survey
from ...terrain import Terrain
from ...terrain.windows import heights_under
from .calibration.first_guess import first_model
from .calibration.fitting import calibrate, calibration_rows
from .calibration.terms import with_precise_part, with_roads
from .calibration.unknowns import SHIFT
from .control import ControlCheck
from .matching import FINEST_CELL, match_all
from .model import WINDOW_SIGMAS, Model, Prior, SearchLimits, from_map
from .posterior.search import STEEP
from .shared.fields import Fields
from .shared.groups import GroupShifts, group_shifts
from .shared.propagation import fit_fields
from .shared.traverses import Drift, chains_of, drift_independence, fit_drift, follow_traverses
from .shift_support import tested_shift
from .subsampling import sample_rows


@dataclass(frozen=True)
class Estimate:
    model: Model
    prior: Prior
    """For each station, with what its neighbours, its group and its traverse say about it."""
    groups: GroupShifts | None = None
    drift: Drift | None = None
    fields: Fields = Fields()
    credible: bool = True
    """If not, the survey may belong on other ground, and no station is moved."""
    control: ControlCheck | None = None

    @property
    def is_local(self) -> bool:
        """Whether the priors hold more than the model does."""
        return bool(self.groups or self.drift or self.fields)


def fit_model(
    terrain: Terrain, survey: Survey, fixed: Mapping[str, float], progress: Progress, search: SearchLimits | None = None
) -> tuple[Model, Integers]:
    """The model of a survey whose errors are the same everywhere, and the rows that it was fitted to."""
    terrain, survey = survey.coarsened(SharedTerrain(terrain), FINEST_CELL)
    starting = part(progress, 0, 0.15)
    usable = _mostly_grounded(terrain, survey, part(starting, 0, 0))
    stations = survey if len(usable) == len(survey) else survey[usable]
    model = replace(first_model(terrain, stations, fixed, starting), search=search or SearchLimits())
    rows = usable[calibration_rows(stations, model)]
    sample, is_large = survey[rows], len(survey) > 10 * len(rows)
    calibrating, precise, roads, ending = parts(part(progress, 0.15, 1), 10, 1, 10 * bool(survey.roads), 3 * is_large)
    model = calibrate(terrain, sample, model, set(fixed), calibrating, is_far=True)
    for with_term, report in ((with_precise_part, precise), (with_roads, roads)):
        if (larger := with_term(terrain, sample, model, fixed, part(report, 0, 0.2))) is not model:
            model = calibrate(terrain, sample, larger, set(fixed), part(report, 0.2, 1))
    model = tested_shift(terrain, sample, model, fixed, part(ending, 0, 0))
    far_radius = max(model.search.far_radius, 2 * WINDOW_SIGMAS * model.position_sd)
    model = replace(model, search=replace(model.search, far_radius=far_radius))
    if is_large:
        model = _as_coarse_as_is_safe(terrain, sample, model, part(ending, 0.5, 0.5))
    return model, rows


def _mostly_grounded(terrain: Terrain, survey: Survey, progress: Progress) -> Integers:
    """All the rows, unless many lie in voids: then a sample of those that do not. A first, small look may tell."""
    for most in (500, 6000):
        rows = sample_rows(survey, 0.0, most, 3e7)
        _, grounded = heights_under(terrain, survey[rows], np.zeros((len(rows), 2)), progress)
        if grounded.mean() > 0.8:
            return np.arange(len(survey))
    return rows[grounded] if grounded.any() else np.arange(len(survey))


def _as_coarse_as_is_safe(terrain: Terrain, sample: Survey, model: Model, progress: Progress) -> Model:
    """Take a coarser search if, on a sample, that adds under 1% to the error to be expected, on steep ground too.

    The one station that differs most is left out, since either search may have missed its place.
    """
    prior, is_steep = model.prior(sample), sample.steepness > STEEP
    slow = match_all(terrain, sample, model, prior, progress)
    error = np.nan_to_num(slow.r95 / 2)
    quicker = model.search.quicker
    if model.keeps_to_roads:  # the spots along them hold most of the prior, and leave little to the cells
        quicker.insert(0, replace(quicker[0], coarsest=4.0, fewest_rings=4))
    for limits in quicker:
        quick = match_all(terrain, sample, replace(model, search=limits), prior, progress)
        added = np.hypot(error, np.hypot(*(slow.offset - quick.offset).T) * (error > 0)) - error
        if all(np.sort(added[some])[:-1].sum() <= 0.01 * error[some].sum() for some in (is_steep, ~is_steep)):
            return replace(model, search=limits)
    return model


def share_errors(
    terrain: Terrain, survey: Survey, model: Model, rows: Integers, fixed: Mapping[str, float], progress: Progress
) -> Estimate:
    """Take in the groups, then the fields, then the traverses. `model` and `rows` are from `fit_model`."""
    terrain, survey = survey.coarsened(SharedTerrain(terrain), FINEST_CELL)
    grouped, chains = bool(((survey.group >= 0) & from_map(survey)).any()), chains_of(survey)
    grouping, recalibrating, drifting, of_fields, following = parts(
        progress, 0.9 * grouped, 0.1 * grouped, 0, 1, bool(chains)
    )
    groups, drift, shared = None, None, model.unknown_shared(len(survey))
    weight: Floats = np.ones(len(survey))
    if grouped:
        groups, shared = group_shifts(terrain, survey, model, grouping)
        start = replace(model, group_sd=groups.between_sd, position_sd=fixed.get("position_sd", groups.within_sd))
        model = calibrate(terrain, survey[rows], start, {*SHIFT, *fixed}, recalibrating, shared[rows])
    if chains:
        drift = fit_drift(terrain, survey, chains, model, model.prior(survey, shared), drifting)
        weight = drift_independence(survey, chains, drift)

    model, fields, shared = fit_fields(terrain, survey, model, shared, weight, fixed, of_fields)
    prior = model.prior(survey, shared)
    if drift:
        if fields:
            drift = fit_drift(terrain, survey, chains, model, prior, part(following, 0, 0))
        prior = follow_traverses(terrain, survey, chains, model, prior, drift, following)
    if groups and drift:
        groups = _allow_for_drift(groups, survey, weight, drift.share * model.position_sd**2)
    if (groups or drift or fields.shift) and not model.dtm_offset.any():
        model = replace(model, dtm_offset_sd=0.0)  # the common shift is then too vague to blame the DTM for it
    return Estimate(model, prior, groups, drift, fields)


def _allow_for_drift(groups: GroupShifts, survey: Survey, independence: Floats, drift_variance: float) -> GroupShifts:
    """Stations that drift together count as fewer, so their group's shift is less certain than it seemed."""
    member = np.isin(survey.group, groups.group)
    worth = np.bincount(np.searchsorted(groups.group, survey.group[member]), independence[member]) + 1e-9
    added = drift_variance * np.maximum(1 / worth - 1 / groups.stations, 0)
    added = added * groups.between_sd**2 / (added + groups.between_sd**2)
    return replace(groups, shift=Prior(groups.shift.mean, groups.shift.covariance + added[:, None, None] * np.eye(2)))
