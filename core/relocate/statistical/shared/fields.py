"""Errors that change from place to place: a field of shifts, of height bias, and of the size of the readings' errors.

They are found by expectation propagation. A search turns each station's likelihood into a Gaussian observation of each
field. Gaussian-process regression on those gives every station a new prior, from which its own observation is left
out, and the search is made again. The bias and the size of the errors may also differ from group to group.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import logsumexp

from ....arrays import Floats, Integers
from ....numerics.gaussian_process import Observations, evidence, leave_one_out, log_bayes_factors, trial_rows
from ....progress import Progress, part
from ....survey import Survey
from ....survey.neighbours import SHARED_DISTANCE, independence
from ....terrain import Terrain
from ..calibration.scoring import GENTLE
from ..calibration.unknowns import MOST_PRECISE_SD
from ..control import at_control, control_densities, informs
from ..matching import visit
from ..model import BIAS, BIAS_VARIANCE, LOG_SCALE, Caution, Model, Prior, from_map
from ..posterior.derivatives import Derivatives, Draws, PriorDerivatives
from ..posterior.search import Searched

DECISIVE = 3.0
"""The logarithm of the Bayes factor, 20 to 1, that a field needs."""
LOG_SIZES = np.linspace(-2.4, 2.4, 25)
"""The standard deviations that are tried, as logarithms about the usual one. Their prior has a spread of 1."""
NEGLIGIBLE = 0.4
"""Of the usual size, which is half of the error that a field is part of. One so small holds 4% of the variance."""
SHORTEST_RANGE = 4 * SHARED_DISTANCE
"""Metres. Over less, the DTM's own errors could pass for a field."""
FARTHEST = 3.0
"""Standard errors of its prior. No station's observation lies farther out, which bounds the pull of a blunder."""
OF_SCALE = 2
"""The place of `log_scale` among the `Fields`."""


@dataclass(frozen=True)
class Variation:
    """How one quantity varies. A standard deviation of zero means that the survey shows no such variation."""

    sd: float = 0.0
    """Of its smooth field."""
    distance: float = 0.0
    """Metres over which the field's correlation falls to a half."""
    group_sd: float = 0.0
    """Of its differences between groups."""

    def __bool__(self) -> bool:
        return bool(self.sd or self.group_sd)


@dataclass(frozen=True)
class Fields:
    shift: Variation = Variation()
    """In metres along each axis."""
    bias: Variation = Variation()
    """In metres."""
    log_scale: Variation = Variation()
    """In the logarithm of a factor on the errors of the readings."""

    def __bool__(self) -> bool:
        return bool(self.shift or self.bias or self.log_scale)


class FieldSolver:
    """Keeps, for the stations of a survey, what the others say of the fields there.

    `groups` is the shift of each station's group. `weight` (n,) is how much each counts towards the field of shifts.
    """

    def __init__(self, terrain: Terrain, survey: Survey, groups: Prior, weight: Floats, fields: Fields) -> None:
        self.terrain, self.survey, self.groups, self.fields = terrain, survey, groups, fields
        self._place, self._weight = survey.plane, independence(survey)
        self._shift_weight = np.where(informs(survey), 1, self._weight) * weight * from_map(survey)
        self._means: list[Floats] = [np.zeros((len(survey), count)) for count in (2, 1, 1)]
        self._variances: list[Floats] = [
            np.full(len(survey), each.sd**2 + each.group_sd**2) for each in vars(fields).values()
        ]
        self._seen: list[Observations] = []

    @property
    def shared(self) -> Prior:
        """For `Model.prior`."""
        (shift, bias, log_scale), variances = self._means, self._variances
        local = np.empty((len(shift), 3))
        local[:, BIAS], local[:, BIAS_VARIANCE] = bias[:, 0], variances[1]
        local[:, LOG_SCALE] = log_scale[:, 0] + variances[2]  # the variance of a log-normal scale is that much larger
        # On gentle ground a small move explains any misfit, so errors seem smaller than they are.
        local[~(self.survey.steepness >= GENTLE) & (local[:, LOG_SCALE] < 0), LOG_SCALE] = 0
        return Prior(self.groups.mean + shift, self.groups.covariance + variances[0][:, None, None] * np.eye(2), local)

    def observe(self, model: Model, progress: Progress) -> None:
        """Search under the present priors. The new observations are averaged with the last, so that they settle."""
        prior = model.prior(self.survey, self.shared)
        by_shift, by_bias, by_scale = _derivatives(
            self.terrain, self.survey, replace(model, caution=Caution(1.0, 1.0)), self.shared, progress
        )
        shift_spread = np.sqrt(prior.variance)
        bias_spread = np.sqrt(self._variances[1] + model.height_sd**2 + model.dtm_sd**2)
        seen = [  # a likelihood allows for the uncertainty of the shift and the bias, but takes the scale as known
            _observations(by_shift, self._means[0], self._variances[0], shift_spread, self._shift_weight),
            _observations(by_bias, self._means[1], self._variances[1], bias_spread, self._weight),
            _observations(by_scale, prior.local[:, LOG_SCALE, None], 0.0, 1 / FARTHEST, self._weight),
        ]
        self._seen = [_blend(old, new) for old, new in zip(self._seen, seen)] or seen

    def fit(self, model: Model, position_sd: float, free: tuple[bool, bool, bool], progress: Progress) -> None:
        """Choose the size and range of each field that is `free`, by its marginal likelihood.

        `position_sd` is the whole position error, as found without fields. The field of shifts is only a part of it.
        """
        bias = self.fields.bias
        usual = (
            max(position_sd, MOST_PRECISE_SD),
            np.linalg.norm([model.height_sd, model.dtm_sd, bias.sd, bias.group_sd]),
            1.0,
        )
        found = [Variation()] * 3
        for index in np.flatnonzero(free).tolist():
            last, report = list(vars(self.fields).values())[index], part(progress, index / 3, (index + 1) / 3)
            found[index] = _variation(
                self._place, self._group(index), _centred(self._seen[index]), usual[index] / 2, last, report
            )
        self.fields = Fields(replace(found[0], sd=min(found[0].sd, float(usual[0]))), *found[1:])

    def solve(self, progress: Progress) -> float:
        """Give every station its new priors. Returns how far they moved, in their standard errors.

        A change of scale that is the same everywhere does not count, for calibration takes it back.
        """
        moved = 0.0
        for index, (seen, variation) in enumerate(zip(self._seen, vars(self.fields).values())):
            mean, variance, rest = _by_group(self._group(index), seen, variation.group_sd)
            if variation.sd:
                report = part(progress, index / 3, (index + 1) / 3)
                field = leave_one_out(self._place, rest, variation.distance, variation.sd, report)
                mean, variance = mean + field[0], variance + field[1]
            if variation:
                change = mean - self._means[index]
                squared = change.var() if index == OF_SCALE else (change**2).mean()
                moved = max(moved, float(np.sqrt(squared / variance.mean())))
            self._means[index], self._variances[index] = mean, variance
        return moved

    def start_from(self, sample: FieldSolver, rows: Integers, progress: Progress) -> None:
        """Take the first priors from what a `sample` of these `rows` has observed."""
        self._seen = [Observations(np.zeros(len(each)), np.zeros(each.shape)) for each in self._means]
        for whole, some in zip(self._seen, sample._seen):
            whole.precision[rows], whole.information[rows] = some.precision, some.information
        self.solve(progress)
        self._seen = []

    def _group(self, index: int) -> Integers:
        """The shifts of groups are solved apart, since a map sheet may be far out."""
        return self.survey.group if index else np.full(len(self.survey), -1)


def _derivatives(
    terrain: Terrain, survey: Survey, model: Model, shared: Prior, progress: Progress
) -> list[Derivatives]:
    """Of each station's marginal likelihood, by its shift, its bias and the logarithm of its scale."""
    found = [Derivatives(np.zeros((len(survey), count)), np.zeros(len(survey))) for count in (2, 1, 1)]

    def keep(searched: Searched) -> None:
        draws = Draws(searched)
        for whole, some in zip(found, (PriorDerivatives(searched).shift, draws.by_bias(), draws.by_log_scale())):
            whole.first[searched.rows], whole.second[searched.rows] = some.first, some.second

    stations = at_control(survey)
    visit(terrain, stations, model, model.prior(stations, shared), keep, progress, widen=False)
    rows = np.flatnonzero(informs(survey))
    control = survey[rows]
    prior = model.prior(control, shared[rows])
    broad, whole = control_densities(control, model, prior)
    apart = (control.control - prior.mean).T[..., None]
    known = Derivatives.of_gaussian((broad / whole)[:, None], apart, prior.variance[:, None])
    found[0].first[rows], found[0].second[rows] = known.first, known.second
    return found


def _observations(
    derivatives: Derivatives, mean: Floats, variance: Floats | float, spread: Floats | float, weight: Floats
) -> Observations:
    """The Gaussians that, under priors of this `mean` and `variance`, have the same derivatives as the likelihoods."""
    squared = (derivatives.first**2).sum(1)
    curvature = np.maximum((squared - derivatives.second) / mean.shape[1], np.sqrt(squared) / (FARTHEST * spread))
    gain = weight / np.maximum(1 - curvature * variance, 0.02)
    return Observations(gain * curvature, gain[:, None] * (curvature[:, None] * mean + derivatives.first))


def _centred(seen: Observations) -> Observations:
    """What is the same everywhere belongs to calibration, and is no evidence of a field."""
    mean = seen.information.sum(0) / (seen.precision.sum() + 1e-30)
    return Observations(seen.precision, seen.information - seen.precision[:, None] * mean)


def _blend(old: Observations, new: Observations) -> Observations:
    return Observations(0.25 * old.precision + 0.75 * new.precision, 0.25 * old.information + 0.75 * new.information)


def _variation(
    place: Floats, group: Integers, seen: Observations, usual: float, last: Variation, progress: Progress
) -> Variation:
    sds, log_prior = usual * np.exp(LOG_SIZES), -(LOG_SIZES**2) / 2 - logsumexp(-(LOG_SIZES**2) / 2)
    groups = seen.summed(group + 1)
    gain = log_bayes_factors(groups.precision[1:], groups.whitened[1:], sds) + log_prior
    found = Variation(group_sd=_supported(sds, gain, usual))
    seen = _by_group(group, seen, found.group_sd)[2]

    extent = float(np.ptp(place, axis=0).max())
    distances = last.distance * 2.0 ** np.array([-0.5, 0, 0.5]) if last.sd else extent * 0.5 ** np.arange(16)
    distances = distances[(distances >= SHORTEST_RANGE) & (distances >= extent / len(place))]
    for done, distance in enumerate(distances):
        progress(done / len(distances))
        rows = trial_rows(place, seen, distance)
        gain = evidence(place[rows], seen[rows], distance, sds) + log_prior
        sd = _supported(sds, gain - np.log(len(distances)), usual)
        if sd and not (
            found.sd and gain.max() < (evidence(place[rows], seen[rows], found.distance, sds) + log_prior).max()
        ):
            found = replace(found, sd=sd, distance=float(distance))
    return found


def _supported(sds: Floats, log_weight: Floats, usual: float) -> float:
    """The likeliest of `sds`, if the evidence is decisive and it is large enough to matter; or else zero."""
    sd = float(sds[log_weight.argmax()])
    return sd if logsumexp(log_weight) > DECISIVE and sd > NEGLIGIBLE * usual else 0.0


def _by_group(group: Integers, seen: Observations, sd: float) -> tuple[Floats, Floats, Observations]:
    """The mean and variance of each station's group effect, given the rest of its group, and what is left to
    explain."""
    if not sd:
        return np.zeros(seen.information.shape), np.zeros(len(group)), seen
    groups, member = seen.summed(group + 1), group >= 0
    variance = 1 / (sd**-2 + member * (groups.precision[group + 1] - seen.precision))
    mean = (member * variance)[:, None] * (groups.information[group + 1] - seen.information)
    kept = 1 / (1 + seen.precision * variance)
    rest = Observations(kept * seen.precision, kept[:, None] * (seen.information - seen.precision[:, None] * mean))
    return mean, variance, rest
