"""Fitting the error model to the survey itself.

It maximises the probability of the readings, with the true positions integrated out, times a prior that holds each
number near a sound default when stations are few. A round searches under the current model and takes a scoring
step, with the spread of the stations' scores for curvature (Berndt, Hall, Hall and Hausman).
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ....arrays import Floats, Integers
from ....progress import Progress, part
from ....survey import Survey
from ....terrain import Terrain
from ..control import informs
from ..model import WINDOW_SIGMAS, Caution, Model, Prior, SearchLimits
from ..posterior.search import RINGS, rings_for
from ..subsampling import sample_rows, scattered
from .offsets import ROAD_SIZES, SHIFT_SIZES, dtm_sizes, supported_offsets, unexplained_dtm_sd
from .scoring import OF_THE_SLOPE, Scorer
from .unknowns import DTM_OFFSET, ROAD_OFFSET, SHIFT, SHIFT_UNIT, Unknown, model_unknowns

SAMPLE_STATIONS, SAMPLE_CONTROL = 1500, 500
SAMPLE_CELLS = 6e7
SAMPLE_CANDIDATES = 6e5
NUDGE = 0.01
SHARED_ERROR = 0.01
OF_THE_NOISE = {"dtm_sd", "dtm_range", "dtm_smoothing", "height_sd", "slope_sd", "tails", *OF_THE_SLOPE}
"""Neighbours that share an error still tell its size apart from their own, so for these k of them count as √k."""


def calibration_rows(survey: Survey, model: Model) -> Integers:
    """The stations to calibrate on."""
    radius = model.prior(survey).radius
    some = slice(None, None, 1 + len(survey) // 1000)
    candidates = np.pi * np.mean(rings_for(radius[some], survey[some], model) ** 2)
    most = int(np.clip(SAMPLE_CANDIDATES / candidates, 300, SAMPLE_STATIONS))
    control = np.flatnonzero(informs(survey))
    return np.union1d(
        sample_rows(survey, radius, most, SAMPLE_CELLS), control[scattered(len(control))[:SAMPLE_CONTROL]]
    )


def calibrate(
    terrain: Terrain,
    sample: Survey,
    start: Model,
    fixed: set[str],
    progress: Progress,
    shared: Prior | None = None,
    rounds: int = 20,
    is_far: bool = False,
) -> Model:
    """The model that best explains `sample`, keeping the `fixed` numbers as they are in `start`.

    `shared` is what each station's group and neighbours say of it, where those have been solved. If `start`
    `is_far` from the answer, the rounds need only a direction, and search roughly until their steps are short.
    """
    unknowns = [each for each in model_unknowns(start, sample) if each.name not in fixed]
    usual = np.array([each.scaled(each.usual) for each in unknowns])
    prior_precision = np.diag([each.spread**-2.0 for each in unknowns])
    model = replace(start, bias_sd=0.0, shift_sd=0.0, caution=Caution(1.0, 1.0))
    scorer = Scorer(terrain, sample, shared)
    stride, last_step = 1.0, np.zeros(len(unknowns))
    for done in range(rounds):
        model = replace(model, search=_rough_search(start, sample) if is_far else start.search)
        nudged = {each.name: _nudged(model, each) for each in unknowns}
        scores = scorer.scores(model, nudged, part(progress, 1 - 0.8**done, 1 - 0.8 ** (done + 1))) / NUDGE
        here = np.array([each.scaled(getattr(model, each.name)) for each in unknowns])
        slope, information = _pooled(scores, scorer.weight, list(nudged), model.position_sd)
        of_control = scorer.control_scores(model, nudged) / NUDGE
        is_shift = np.isin(list(nudged), SHIFT)  # a few scores would tell its information too roughly
        information += (of_control * ~is_shift).T @ (of_control * ~is_shift)
        information += np.diag(is_shift * scorer.control_precision(model) * SHIFT_UNIT**2)
        slope += of_control.sum(0)
        slope, information = slope - prior_precision @ (here - usual), information + prior_precision
        stride = stride / 2 if slope @ last_step < 0 else min(1.2 * stride, 1)  # the last step overshot, or did not
        last_step = stride * (_step(unknowns, here, slope, information) - here)
        model = model.with_numbers({each.name: each.value(value) for each, value in zip(unknowns, here + last_step)})
        gain = slope @ last_step
        if not is_far and gain < max(stride, 0.5):  # a whole step would be well within the estimates' own uncertainty
            break
        is_far = is_far and gain > len(unknowns)  # the step was longer than their standard errors
    if abs(model.dtm_smoothing) < 0.04:  # not worth a pass over the DTM
        model = replace(model, dtm_smoothing=0.0)
    model = replace(model, caution=start.caution, search=start.search, shift_sd=start.shift_sd)
    return _with_uncertainty(model, unknowns, np.linalg.inv(information), float(np.median(sample.cell)))


def _rough_search(model: Model, sample: Survey) -> SearchLimits:
    """With first cells up to twice as wide as the model's own, which on a fine DTM are set by the most `RINGS`."""
    search, radius = model.search, WINDOW_SIGMAS * model.position_sd
    coarsest = max(search.coarsest, radius / RINGS[-1] / float(np.median(sample.cell)))
    return replace(search, steep_side=2 * search.steep_side, coarsest=2 * coarsest)


def _pooled(scores: Floats, weight: Floats, names: list[str], position_sd: float) -> tuple[Floats, Floats]:
    """The slope and curvature of the log evidence, from each station's scores (n, k) and its independence.

    Neither the model nor the search is exact, so the scores share an error: a small part of their size on telling
    ground. On a plain, or on a tilt where a shift and a height bias stand in for each other, little else is left of
    them, and many stations must not add that up to a verdict.
    """
    offsets = dict.fromkeys((*SHIFT, *DTM_OFFSET, *ROAD_OFFSET), SHIFT_UNIT / position_sd)
    telling = {**offsets, "position_sd": 2.0, "precise_share": 0.5, "precise_sd": 1.0, "height_bias": 1e-6}
    weights = np.where([name in OF_THE_NOISE for name in names], np.sqrt(weight[:, None]), weight[:, None])
    weak, count = np.flatnonzero([name in telling for name in names]), weights.sum(0)
    mean = (weights * scores).sum(0) / count
    about = (scores - mean) * np.sqrt(weights / count)
    scatter = about.T @ about
    kinds = np.array([name.removesuffix("_east").removesuffix("_north") for name in names])[weak]  # either direction
    largest = ((kinds[:, None] == kinds) * np.sqrt(scatter[weak, weak])).max(1, initial=0)
    size = np.maximum([telling[names[k]] for k in weak], largest)
    variance, axes = np.linalg.eigh(scatter[np.ix_(weak, weak)] / np.outer(size, size))
    trust = np.abs(variance) / (np.abs(variance) + max(float(weight.sum()) - 1, 0) * SHARED_ERROR**2 + 1e-12)
    damping = np.eye(len(names))
    damping[np.ix_(weak, weak)] = (axes * np.sqrt(trust)) @ axes.T * size / size[:, None]
    curvature = damping.T @ ((scatter + 0.1 * np.outer(mean, mean)) * np.sqrt(np.outer(count, count))) @ damping
    return count * mean @ damping @ damping, curvature


def _nudged(model: Model, unknown: Unknown) -> Model:
    return model.with_numbers({unknown.name: unknown.value(unknown.scaled(getattr(model, unknown.name)) + NUDGE)})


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
    told = {each.name for each, variance in zip(unknowns, covariance.diagonal()) if variance < each.spread**2 / 2}
    told |= set(model.estimated)
    assumed = {*model.assumed, *(each.name for each in unknowns)} - told
    model = replace(model, estimated=tuple(sorted(told)), assumed=tuple(sorted(assumed)))
    units = np.array([each.unit or 1.0 for each in unknowns])
    covariance = covariance * np.outer(units, units)
    names = [each.name for each in unknowns]
    variance = dict(zip(names, covariance.diagonal().tolist()))
    model = replace(model, bias_sd=variance.get("height_bias", 0.0) ** 0.5)
    if model.position_sd < Model.position_sd:  # a vague claim to better positions than usual would shrink the radii
        widened = model.position_sd * float(np.exp(2 * variance.get("position_sd", 0.0)))
        model = replace(model, position_sd=min(widened, Model.position_sd))
    priors = {SHIFT: SHIFT_SIZES, DTM_OFFSET: dtm_sizes(cell), ROAD_OFFSET: ROAD_SIZES}
    pairs = [pair for pair in priors if set(pair) <= set(names)]
    if not pairs:
        return model
    index = [names.index(name) for pair in pairs for name in pair]
    estimate, spread = np.array([getattr(model, names[k]) for k in index]), covariance[np.ix_(index, index)]
    means, sds, chance_of_none = supported_offsets(
        estimate, spread, [priors[pair] for pair in pairs], {SHIFT, ROAD_OFFSET} <= set(pairs)
    )
    changes = dict(zip((names[k] for k in index), means.ravel().tolist()))
    if "height_bias" in names:  # on a tilted plain a shift and a bias stand in for each other
        unapplied = np.linalg.solve(spread, estimate - means.ravel())
        changes["height_bias"] = float(model.height_bias - covariance[names.index("height_bias"), index] @ unapplied)
    sd = {SHIFT: model.shift_sd, **dict(zip(pairs, sds.tolist()))}
    changes["shift_sd"] = sd[SHIFT]
    if pairs == [SHIFT]:
        changes["dtm_offset_sd"] = unexplained_dtm_sd(estimate, chance_of_none, cell)
    else:  # the survey is tied to the roads, or else to the DTM, and the better placed of the two holds both
        changes["dtm_offset_sd"] = min(sd[SHIFT], sd[pairs[-1]])
    return model.with_numbers(changes)
