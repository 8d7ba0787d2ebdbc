"""Finding out whether a survey, or a group in it, was misread: a wrong sign, unit, length or order of the arms.

Each other way of reading it is a survey of its own. A quick look at a few stations picks the promising ones, and a
full calibration of those and of the survey as given decides. The measure is how much better than chance the terrain
explains the readings, which does not depend on their units.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Callable, TypeVar

import numpy as np
from scipy.optimize import linear_sum_assignment

from ..arrays import Floats, Integers, rows_by
from ..numerics.robust import median_and_mad
from ..progress import Progress, part, silent
from ..simulation import read_crosses
from ..survey import Survey
from ..survey.neighbours import independence
from ..survey.repeats import distinct_stations
from ..survey.screening import screen
from ..terrain import Coarsened, Terrain
from ..terrain.remembered import Remembered
from ..terrain.windows import heights_under
from .statistical.calibration.first_guess import WIDE_CELL, generous_model
from .statistical.estimate import fit_model
from .statistical.matching import log_support
from .statistical.model import Model
from .statistical.subsampling import ENOUGH, sample_rows, scattered

Name = TypeVar("Name")
FEWEST = 5
"""Stations. Fewer cannot tell a misread survey from a blunder."""
QUICK, FULL = 30, 150
"""Stations in the first look and in the decision."""
SIZEABLE = 15
"""The fewest crosses in a group that is tried by itself."""
MOST_GROUPS, MOST_DECISIONS = 100, 3
"""The most groups that are read in other ways, those that fit worst first, and the most that are then calibrated."""
PROMISING, DECISIVE = 4.0, 8.0
"""Logarithms of the odds that another reading needs in the first look and in the decision."""
MOST_LOG_ODDS = 4.0
"""The most that one station, which may be a blunder, adds to the logarithm of the odds."""
POSITION_SD = 110.0
"""Metres. Left free, it would grow until a misread survey found some fit, and slowly."""
LARGEST_DATUM_GAP = 110.0
"""Metres. No geoid lies farther from the ellipsoid."""
LEAST_MISFIT = 1.0
"""Metres. A closer fit proves nothing: at sea level, heights fit in any unit."""
RELIEF, EXTENT = 5.0, 500.0
"""Metres of median deviation in height and position, over which a survey must show some likeness to any DTM."""


def trial_rows(terrain: Terrain, survey: Survey) -> Integers:
    """The rows to test other readings on: spread over the survey, with slopes where it has enough of those."""
    usable = screen(terrain, survey)[1]
    with_arms = usable & np.isfinite(survey.rise).any(1)
    rows: Integers = np.flatnonzero(with_arms if with_arms.sum() >= FEWEST else usable)
    if not len(rows):
        return rows
    rows = _in_fixed_order(survey, rows)
    rows = rows[:: 1 + len(rows) // ENOUGH]
    rows = rows[sample_rows(survey[rows], 500.0, FULL, 2e7)]
    return rows[scattered(len(rows))]


def likely_orders(terrain: Terrain, survey: Survey) -> list[tuple[int, ...]]:
    """Other orders of the arms that suit the ground at the recorded places: the best, and the best turn or mirror."""
    arms = len(survey.azimuths)
    if arms < 2:
        return []
    heights = read_crosses(terrain, survey)
    rises = np.nan_to_num(heights[:, 1:] - heights[:, :1])
    agreement = np.nan_to_num(survey.rise).T @ (np.abs(rises) if survey.unsigned else rises)
    best = linear_sum_assignment(agreement.T, maximize=True)[1]
    turns = [np.roll(np.arange(arms)[::way], turn) for way in (1, -1) for turn in range(arms)][1:]
    turned = max(turns, key=lambda order: agreement[order, np.arange(arms)].sum())
    return sorted({tuple(best.tolist()), tuple(turned.tolist())} - {tuple(range(arms))})


def better_heights(terrain: Terrain, survey: Survey, others: Mapping[Name, Survey]) -> Name | None:
    """The reading, if any, under which the heights agree with the terrain and as given they plainly do not."""
    gap, scatter = _height_misfit(terrain, survey)
    misfits = {name: _height_misfit(terrain, other) for name, other in others.items()}
    decisive = {
        name: sum(misfit)
        for name, misfit in misfits.items()
        if 4 * max(sum(misfit), LEAST_MISFIT) < gap + scatter
        and (2 * misfit[1] < scatter or (misfit[0] < LARGEST_DATUM_GAP < gap and misfit[1] <= scatter))
    }
    return min(decisive, key=decisive.__getitem__) if decisive else None


def is_unrelated(terrain: Terrain, survey: Survey, may_be_picture: bool = False) -> bool:
    """Whether the terrain explains none of the relief that the heights show, and lies at another level altogether.

    The level does not matter if the values are those of a picture, such as a hillshade.
    """
    gap, scatter = _height_misfit(terrain, survey)
    relief = median_and_mad(survey.height)[1]
    extent = np.median(np.hypot(*survey.offset_of(np.median(survey.position, axis=0)).T))
    can_tell = np.isfinite(survey.height).sum() >= SIZEABLE and relief > RELIEF and extent > EXTENT
    return bool(can_tell and scatter > 0.8 * relief and (may_be_picture or gap > max(LARGEST_DATUM_GAP, 3 * scatter)))


def misread_groups(
    terrain: Terrain, survey: Survey, readings: Callable[[Survey], Mapping[Name, Survey]], progress: Progress = silent
) -> dict[int, Name]:
    """For the groups whose crosses fit decisively better under one of the other `readings` of them, that reading."""
    usable = screen(terrain, survey)[1] & np.isfinite(survey.rise).any(1) & (survey.group >= 0)
    rows = _in_fixed_order(survey, np.flatnonzero(usable))
    groups = [rows[each] for each in rows_by(survey.group[rows]) if len(each) >= SIZEABLE]
    if not groups:
        return {}
    groups = [each[scattered(len(each))[:FULL]] for each in groups]
    sample = np.concatenate([each[:QUICK] for each in groups])
    rough = _rough_model(terrain, survey[sample[:: 1 + len(sample) // (10 * FULL)]])
    worst = np.arange(len(groups))
    if len(groups) > MOST_GROUPS:
        firsts = survey[np.concatenate([each[:SIZEABLE] for each in groups])]
        support = _support(terrain, firsts, rough, part(progress, 0, 0)).reshape(-1, SIZEABLE).sum(1)
        worst = np.argsort(support, kind="stable")[:MOST_GROUPS]
    tried = [groups[each][:QUICK] for each in worst]
    stations, member = survey[np.concatenate(tried)], np.repeat(np.arange(len(tried)), list(map(len, tried)))
    given, *others = _quick_supports(terrain, [stations, *readings(stations).values()], member, rough, progress)
    gain = np.max(others, axis=0) - given
    found = {}
    for rank, best in enumerate(np.argsort(-gain, kind="stable")[:MOST_DECISIONS]):
        if gain[best] > PROMISING:
            group = survey[groups[worst[best]]]
            step = part(progress, rank / MOST_DECISIONS, (rank + 1) / MOST_DECISIONS)
            name = better_crosses(terrain, group, readings(group), step, trials=len(groups))
            if name is not None:
                found[int(group.group[0])] = name
    return found


def better_crosses(
    terrain: Terrain, survey: Survey, others: Mapping[Name, Survey], progress: Progress = silent, trials: int = 1
) -> Name | None:
    """The reading, if any, under which the crosses fit the terrain decisively better than as given.

    For a survey that was picked from among so many `trials`, the odds must be that many times higher.
    """
    if np.isfinite(survey.rise).any(1).sum() < FEWEST or independence(survey).sum() * MOST_LOG_ODDS < DECISIVE:
        return None
    rough, few = _rough_model(terrain, survey), slice(QUICK)
    coarse, survey = survey.coarsened(terrain, WIDE_CELL)
    if isinstance(coarse, Coarsened) and coarse is not terrain:
        terrain, others = Remembered(coarse), {name: each.on_coarser(coarse) for name, each in others.items()}
    firsts = [each[few] for each in (survey, *others.values())]
    given, *quick = _quick_supports(terrain, firsts, np.zeros(len(firsts[0]), int), rough, progress)[:, 0]
    gains = dict(zip(others, np.subtract(quick, given).tolist()))
    promising = sorted((name for name in gains if gains[name] > PROMISING), key=gains.__getitem__, reverse=True)[:3]
    if not promising:
        return None

    surveys = [survey, *(others[name] for name in promising)]
    steps = [part(progress, k / len(surveys), (k + 1) / len(surveys)) for k in range(len(surveys))]
    as_given, *rivals = (_calibrated_support(terrain, *each) for each in zip(surveys, steps))
    best = int(np.argmax([rival.sum() for rival in rivals]))
    gain, weight = rivals[best] - as_given, independence(survey)
    decisive = np.minimum(gain, MOST_LOG_ODDS) @ weight > max(DECISIVE + np.log(trials), 0.2 * weight.sum())
    return promising[best] if decisive and rivals[best].sum() > 0 else None


def _in_fixed_order(survey: Survey, rows: Integers) -> Integers:
    """So that a sample does not depend on the order of the input."""
    return rows[np.argsort(survey.position[rows] @ [np.pi, 1], kind="stable")]


def _rough_model(terrain: Terrain, survey: Survey) -> Model:
    """Under errors so generous, a coarse search tells the readings apart nearly as well as a fine one."""
    gap = _height_misfit(terrain, survey, signed=True)[0]
    model = replace(generous_model(survey), height_bias=np.nan_to_num(gap), bias_sd=5.0, position_sd=POSITION_SD)
    return replace(model, search=model.search.quicker[0])


def _quick_supports(
    terrain: Terrain, readings: list[Survey], member: Integers, rough: Model, progress: Progress
) -> Floats:
    """(readings, sets) the support of each set of stations, by `member`, under the rough errors or smaller ones.

    Generous errors alone would favour long arms, whose rises stand out more.
    """
    totals = np.full((len(readings), member.max() + 1), -np.inf)
    for alike in rows_by(np.array([each.unsigned for each in readings])):
        together = Survey.joined([readings[k] for k in alike])
        for model in (rough, replace(rough, dtm_sd=rough.dtm_sd / 3)):
            supports = _support(terrain, together, model, part(progress, 0, 0)).reshape(len(alike), -1)
            totals[alike] = np.maximum(totals[alike], [np.bincount(member, each) for each in supports])
    return totals


def _height_misfit(terrain: Terrain, survey: Survey, signed: bool = False) -> tuple[float, float]:
    """The median of the heights minus the terrain's, and the median deviation from it. NaN for too few."""
    rows = screen(terrain, survey)[1]
    misfit = survey.height[rows] - heights_under(terrain, survey[rows], np.zeros((rows.sum(), 2)), silent)[0]
    misfit = misfit[np.isfinite(misfit)]
    if len(misfit) < max(FEWEST, np.isfinite(survey.height).sum() / 4):
        return np.nan, np.nan
    middle, deviation = median_and_mad(misfit)
    return middle if signed else abs(middle), deviation


def _calibrated_support(terrain: Terrain, survey: Survey, progress: Progress) -> Floats:
    usable = screen(terrain, survey)[1]
    if usable.sum() < FEWEST:
        return np.zeros(len(survey))
    coarse, stations = distinct_stations(survey[usable])[0].coarsened(terrain, WIDE_CELL)
    model, _ = fit_model(coarse, stations, {"position_sd": POSITION_SD}, part(progress, 0, 0.9))
    return _support(terrain, survey, model, part(progress, 0.9, 1))


def _support(terrain: Terrain, survey: Survey, model: Model, progress: Progress) -> Floats:
    """(n,) the logarithm of how many times better than chance each station fits near its recorded position."""
    support, rows = np.zeros(len(survey)), np.flatnonzero(screen(terrain, survey)[1])
    if len(rows):
        terrain, stations = survey[rows].coarsened(terrain, WIDE_CELL)
        support[rows] = log_support(terrain, stations, model, progress, widen=False)
    return support
