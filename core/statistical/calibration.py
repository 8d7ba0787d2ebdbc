"""Fitting the error model to the survey itself.

It maximises the probability of the readings, with the true positions integrated out, times a prior that holds each
number near a sound default when stations are few. A round searches under the current model, keeps a few cells of
each posterior, and takes a scoring step (Berndt, Hall, Hall and Hausman, 1974). The scores are finite differences
on the kept cells, so a new number in the model needs no new derivative.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats, Integers
from ..patches import Patches, plan_windows, read_windows
from ..progress import Progress, part
from ..survey import Survey
from ..terrain import Terrain
from .cells import EAST, LIKELIHOOD, NORTH, fit_cells
from .model import Model, Prior
from .noise import Student
from .sampling import sample_rows
from .search import CENTRE_EAST, CENTRE_NORTH, MASS, SIDE, Searched, reach, rings_for, search
from .start import dtm_offset_sd, supported_shift

SAMPLE_STATIONS = 1500
SAMPLE_CELLS = 6e7
SAMPLE_CANDIDATES = 6e5
DRAWS = 24
MOST_ROUNDS = 20
NUDGE = 0.01
FINE_CELL = 3.0
"""Metres. A finer DTM is taken as it is, neither smoothed nor sharpened."""


@dataclass(frozen=True)
class Unknown:
    """A number of the model with its Gaussian prior, on a logarithmic scale unless it has a `unit`."""

    name: str
    usual: float
    spread: float
    low: float = -np.inf
    high: float = np.inf
    unit: float | None = None
    origin: float = 0.0
    """The logarithm is that of the distance from here."""

    def scaled(self, value: float) -> float:
        return float(np.log(value - self.origin) if self.unit is None else value / self.unit)

    def value(self, scaled: float) -> float:
        return float(self.origin + np.exp(scaled) if self.unit is None else scaled * self.unit)

    def limited(self, scaled: float) -> float:
        return self.scaled(min(max(self.value(scaled), self.low), self.high))


def _unknowns(start: Model, cell: float, share_with_arms: float) -> list[Unknown]:
    """The DTM's errors usually go with the size of its cells.

    A lone height fits some contour exactly, so without enough crosses nothing stops the DTM's error from shrinking
    to zero, and it needs a floor.
    """
    dtm = max(0.1 * cell, 0.2)
    least_dtm = dtm / 4 if share_with_arms < 0.2 else 0.01
    smoothing = [Unknown("dtm_smoothing", 0.0, 0.4, -0.7, 16, origin=-1.0)] if cell >= FINE_CELL else []
    return [
        Unknown("shift_east", start.shift_east, 4, unit=50.0),
        Unknown("shift_north", start.shift_north, 4, unit=50.0),
        Unknown("height_bias", 0.0, max(dtm, 1.0, abs(start.height_bias)) / 2, unit=2.0),
        Unknown("position_sd", Model.position_sd, 0.5, 0.5, 600),
        Unknown("height_sd", dtm / 3, 1.0, 0.01),
        Unknown("dtm_sd", dtm, 0.8, least_dtm),
        Unknown("dtm_sd_slope", dtm, 1.0, 0.01),
        Unknown("dtm_range", max(Model.dtm_range, cell), 0.5, 10),
        Unknown("slope_sd", Model.slope_sd, 0.6, 0.01),
        Unknown("bearing_sd", Model.bearing_sd, 0.7, 0.01),
        Unknown("aim_sd", Model.aim_sd, 0.7, 0.01),
        Unknown("length_sd", Model.length_sd, 0.7, 0.01),
        Unknown("tails", Model.tails, 0.5, 4, 30),
        Unknown("blunder_rate", Model.blunder_rate, 1.0, 0.002, 0.5),
        *smoothing,
    ]


def calibration_rows(survey: Survey, model: Model) -> Integers:
    """The stations to calibrate on."""
    radius = model.prior(survey).radius
    some = slice(None, None, 1 + len(survey) // 1000)
    candidates = np.pi * np.mean(rings_for(radius[some], survey[some]) ** 2)
    most = int(np.clip(SAMPLE_CANDIDATES / candidates, 300, SAMPLE_STATIONS))
    return sample_rows(survey, radius, most, SAMPLE_CELLS)


def calibrate(
    terrain: Terrain, sample: Survey, start: Model, fixed: set[str], progress: Progress, known: Prior | None = None
) -> Model:
    """The model that best explains `sample`, keeping the `fixed` numbers as they are in `start`.

    `known` is the shift of each station's group, where groups have been solved.
    """
    cell = float(np.median(sample.cell))
    with_arms = float(np.isfinite(sample.rise).any(1).mean())
    unknowns = [each for each in _unknowns(start, cell, with_arms) if each.name not in fixed]
    usual = np.array([each.scaled(each.usual) for each in unknowns])
    firmness = np.diag([each.spread**-2.0 for each in unknowns])
    model = replace(start, bias_sd=0.0, shift_sd=0.0, caution=1.0)
    ground = _Ground(terrain, sample, known)
    stride, last_step = 1.0, np.zeros(len(unknowns))
    for done in range(MOST_ROUNDS):
        smoothing = _nudged(model, unknowns[-1]).dtm_smoothing
        draws = ground.draws(model, smoothing, part(progress, 1 - 0.8**done, 1 - 0.8 ** (done + 1)))
        scores = np.concatenate([each.scores(model, unknowns) for each in draws])
        here = np.array([each.scaled(getattr(model, each.name)) for each in unknowns])
        slope = scores.sum(0) - firmness @ (here - usual)
        information = scores.T @ scores - 0.9 * len(scores) * np.outer(scores.mean(0), scores.mean(0)) + firmness
        stride = stride / 2 if slope @ last_step < 0 else min(1.2 * stride, 1)  # the last step overshot, or did not
        last_step = stride * (_step(unknowns, here, slope, information) - here)
        model = replace(model, **{each.name: each.value(value) for each, value in zip(unknowns, here + last_step)})
        if slope @ last_step < 1:  # well within the estimates' own uncertainty
            break
    if abs(model.dtm_smoothing) < 0.04:  # not worth a pass over the DTM
        model = replace(model, dtm_smoothing=0.0)
    model = replace(model, caution=start.caution, shift_sd=start.shift_sd)
    return _with_uncertainty(model, unknowns, np.linalg.inv(information), cell)


def _nudged(model: Model, unknown: Unknown) -> Model:
    return replace(model, **{unknown.name: unknown.value(unknown.scaled(getattr(model, unknown.name)) + NUDGE)})


def _step(unknowns: list[Unknown], here: Floats, slope: Floats, information: Floats) -> Floats:
    """Newton's step among the numbers that are not pressed against a limit, damped until it is short."""
    free = np.array([abs(u.limited(x + 0.01 * np.sign(g)) - x) > 1e-6 for u, x, g in zip(unknowns, here, slope)])
    step, damping = np.zeros(len(here)), 0.0
    while True:
        step[free] = np.linalg.solve(information[np.ix_(free, free)] + damping * np.eye(free.sum()), slope[free])
        if np.abs(step).max() <= 0.8:
            return np.array([each.limited(value) for each, value in zip(unknowns, here + step)])
        damping = 2 * damping + 0.5


def _with_uncertainty(model: Model, unknowns: list[Unknown], covariance: Floats, cell: float) -> Model:
    units = np.array([each.unit or 1.0 for each in unknowns])
    covariance = covariance * np.outer(units, units)
    names = [each.name for each in unknowns]
    if "height_bias" in names:
        model = replace(model, bias_sd=float(np.sqrt(covariance.diagonal()[names.index("height_bias")])))
    if "shift_east" in names:
        estimate = np.array([model.shift_east, model.shift_north]), covariance[:2, :2]
        (east, north), sd = supported_shift(*estimate)
        model = replace(model, dtm_offset_sd=dtm_offset_sd(*estimate, cell))
        model = replace(model, shift_east=float(east), shift_north=float(north), shift_sd=sd)
    return model


class _Ground:
    """The terrain around the sample, read again only when the search outgrows it."""

    def __init__(self, terrain: Terrain, sample: Survey, known: Prior | None) -> None:
        self.terrain, self.sample, self.known = terrain, sample, known
        self.centre, self.reach = np.zeros((len(sample), 2)), np.zeros(len(sample))
        self.patches: Patches | None = None

    def draws(self, model: Model, smoothing: float, progress: Progress) -> list[_Draws]:
        """Under `model`, and ready for a nudge to `smoothing`."""
        sample, prior = self.sample, model.prior(self.sample, self.known)
        if self.patches is None or (np.hypot(*(prior.mean - self.centre).T) + reach(prior.radius) > self.reach).any():
            self.patches, self.centre, self.reach = None, prior.mean, 1.15 * reach(prior.radius)
            rows, patches = read_windows(self.terrain, sample, plan_windows(sample, self.reach, self.centre))
            self.patches = patches[np.argsort(rows)]
        draws = []
        smoother = self.patches.smoothed(smoothing)
        for searched in search(sample, self.patches, model, prior, prior.radius):
            draws.append(_Draws(searched, self.known and self.known[searched.rows], smoother))
            progress(sum(len(each.survey) for each in draws) / len(sample))
        return draws


class _Draws:
    """Cells drawn evenly from a chunk's posteriors. Reweighting them gives the evidence under any nearby model."""

    def __init__(self, searched: Searched, known: Prior | None, smoother: Patches) -> None:
        survey, evidence, posterior = searched.survey, searched.evidence, searched.posterior
        self.survey, self.known, self.evidence, self.blunder = survey, known, evidence, posterior.blunder
        stations = np.arange(len(survey))[:, None]
        cumulative = np.cumsum(posterior.cells[MASS], axis=1, dtype=float)
        ladder = (cumulative / cumulative[:, -1:] + stations).ravel()
        drawn = np.searchsorted(ladder, stations + (np.arange(DRAWS) + 0.5) / DRAWS)
        self.cells = posterior.cells.reshape(len(posterior.cells), -1)[:, drawn]
        self.misfit = evidence.readings.misfit(self.cells[CENTRE_EAST], self.cells[CENTRE_NORTH], 0.0)
        self.smoother = evidence.readings.misfit(self.cells[CENTRE_EAST], self.cells[CENTRE_NORTH], 0, smoother.heights)

    def scores(self, model: Model, unknowns: list[Unknown]) -> Floats:
        """(n, unknowns): the derivative of each station's log evidence."""
        likelihood, prior = self._likelihood(model), self._prior(model)
        scores = []
        for each in unknowns:
            nudged = _nudged(model, each)
            if each.name.startswith(("shift", "position", "blunder")):
                change = np.log(self._prior(nudged) / prior)
            else:
                change = np.nan_to_num(np.log(self._likelihood(nudged) / likelihood))  # a void has no say
            wrong = np.log(nudged.blunder_rate / model.blunder_rate)
            scores.append(((1 - self.blunder) * change.mean(1) + self.blunder * wrong) / NUDGE)
        return np.transpose(scores).astype(float)

    def _prior(self, model: Model) -> Floats:
        return model.prior(self.survey, self.known).density(self.cells[EAST], self.cells[NORTH], model)

    def _likelihood(self, model: Model) -> Floats:
        readings = self.evidence.readings
        misfit = (self.misfit if model.dtm_smoothing == self.evidence.model.dtm_smoothing else self.smoother).copy()
        misfit[0, :, 0] += model.height_bias
        noise = Student.of(readings.covariance(model), readings.known, model.tails)
        return fit_cells(misfit, noise, readings.patches.frame, self.cells[SIDE], self.evidence.noise.log_peak)[
            LIKELIHOOD
        ]
