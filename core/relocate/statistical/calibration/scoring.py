"""The scores of a sample of stations: the change in each one's log marginal likelihood when a number is nudged."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ....arrays import Floats
from ....progress import Progress
from ....survey import Survey
from ....survey.neighbours import independence
from ....terrain import Terrain
from ....terrain.windows import AROUND_RECORDED, Patches, plan_windows, read_windows
from ..control import at_control, control_densities, informs
from ..model import Model, Prior, from_map
from ..posterior.derivatives import Draws, PriorDerivatives
from ..posterior.readings import Readings
from ..posterior.search import Searched, reach, search

OF_THE_SLOPE = ("dtm_sd_slope", "length_sd", "bearing_sd", "aim_sd")
GENTLE = 0.1
"""A tangent. Gentler crosses have no say in the errors that grow with the measured slope: that slope is then largely
the misfit itself, which those errors would explain away."""


class Scorer:
    """Scores a sample of stations again and again. Its terrain is read anew only when the search outgrows it."""

    def __init__(self, terrain: Terrain, sample: Survey, shared: Prior | None) -> None:
        """`shared` is as for `Model.prior`."""
        self.terrain, self.sample, self.shared = terrain, at_control(sample), shared
        self.weight = independence(sample)
        rows = np.flatnonzero(informs(sample))
        self._control, self._control_shared = sample[rows], shared and shared[rows]
        self._centre: Floats = np.zeros((len(sample), 2))
        self._reach: Floats = np.zeros(len(sample))
        self._dtm_offset: Floats = np.zeros(2)
        self._patches: Patches | None = None

    def scores(self, model: Model, nudged: dict[str, Model], progress: Progress) -> Floats:
        """(n, models) of the readings, under models that each nudge the number named."""
        sample, prior = self.sample.moved(model.dtm_offset), model.prior(self.sample, self.shared)
        patches = self._read(sample, model, prior)
        smoother = patches.smoothed(nudged.get("dtm_smoothing", model).dtm_smoothing)
        scores = np.empty((len(sample), len(nudged)))

        def keep(searched: Searched) -> None:
            scores[searched.rows] = _scores(searched, nudged, smoother)

        search(sample, patches, model, prior, prior.radius, keep, progress)
        return scores

    def control_scores(self, model: Model, nudged: dict[str, Model]) -> Floats:
        """(c, models) of the control points' offsets."""
        control, shared = self._control, self._control_shared
        if not len(control):
            return np.empty((0, len(nudged)))
        models = model, *nudged.values()
        densities = np.array([control_densities(control, each, each.prior(control, shared))[1] for each in models])
        return np.log(densities[1:] / densities[0]).T

    def control_precision(self, model: Model) -> float:
        """Of the common shift, along an axis, from the control points' offsets."""
        prior = model.prior(self._control, self._control_shared)
        broad, whole = control_densities(self._control, model, prior)
        return float((broad / whole * from_map(self._control) / prior.variance).sum())

    def _read(self, sample: Survey, model: Model, prior: Prior) -> Patches:
        moved = model.dtm_offset - self._dtm_offset
        outgrown = np.hypot(*(prior.mean + moved - self._centre).T) + reach(prior.radius) > self._reach
        if self._patches is None or outgrown.any() or np.hypot(*moved) > AROUND_RECORDED / 10:
            self._patches, self._centre, self._dtm_offset = None, prior.mean, model.dtm_offset
            self._reach = np.maximum(1.15 * reach(prior.radius), AROUND_RECORDED)
            windows = plan_windows(sample, self._reach, self._centre, waste=2)  # every round smooths them again
            rows, patches = read_windows(self.terrain, sample, windows)
            self._patches = patches[np.argsort(rows)]
        patches = self._patches
        return replace(patches, fraction=patches.fraction + patches.frame @ (model.dtm_offset - self._dtm_offset))


def _scores(searched: Searched, nudged: dict[str, Model], smoother: Patches) -> Floats:
    """`smoother` is the terrain under a nudged `dtm_smoothing`."""
    model, readings, draws = searched.evidence.model, searched.evidence.readings, Draws(searched)
    of_prior, gains = _by_prior(searched), []
    for name, other in nudged.items():
        change = getattr(other, name) - getattr(model, name)
        if name in of_prior:
            gains.append(of_prior[name] * change)
        elif name == "height_bias":
            gains.append(draws.gain(draws.biased(change)))
        elif name == "dtm_smoothing":
            gains.append(draws.gain(readings.misfit(draws.east, draws.north, smoother.heights)))
        elif name == "footprint":
            wider = Readings(searched.survey, readings.patches, other, searched.posterior.prior)
            gains.append(draws.gain(wider.misfit(draws.east, draws.north)))
        else:
            counts = ~(searched.survey.steepness < GENTLE) if name in OF_THE_SLOPE else 1
            gains.append(counts * draws.gain(noise=draws.noise(other)))
    return np.transpose(gains)


def _by_prior(searched: Searched) -> dict[str, Floats]:
    """The derivatives (n,) by those numbers of the model that shape the prior."""
    model, survey, by = searched.evidence.model, searched.survey, PriorDerivatives(searched)
    unstated, off_road = np.isnan(survey.accuracy), searched.posterior.spots.off_road
    shift = by.shift.first * from_map(survey)[:, None]
    everything = by.broad.first + by.precise.first + by.road.first  # moving the DTM is moving all else the other way
    precise = (by.is_precise - model.precise_share * by.is_sound) / (1 - model.precise_share)
    on_road = by.is_on_road - (by.is_sound - by.is_on_road) * (1 - off_road) / off_road
    return {
        **dict(zip(("shift_east", "shift_north"), shift.T)),
        **dict(zip(("dtm_east", "dtm_north"), everything.T)),
        **dict(zip(("road_east", "road_north"), -by.road.first.T)),
        "position_sd": model.position_sd * by.broad.second * unstated,
        "precise_sd": model.precise_sd * by.precise.second,
        "road_sd": model.road_sd * by.road.second,
        "precise_share": precise * unstated / max(model.precise_share, 1e-9),
        "road_share": on_road * np.isnan(survey.on_road) / max(model.road_share, 1e-9),
        "blunder_rate": (1 - by.is_sound) / model.blunder_rate - by.is_sound / (1 - model.blunder_rate),
    }
