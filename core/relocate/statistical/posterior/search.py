"""Coarse-to-fine search for the posterior of each station's position."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Callable

import numpy as np

from ....arrays import Flags, Floats, Integers
from ....numerics.workers import run_all
from ....progress import Progress, silent
from ....survey import Survey
from ....terrain.windows import Patches
from ..model import Model, Prior
from .cells import BLOB, EAST, LIKELIHOOD, NORTH
from .evidence import Evidence, alike
from .readings import Readings
from .spots import SpotFinder, Spots

RINGS = (4, 5, 6, 7, 9, 11, 14, 18, 22, 27, 34, 42, 52, 64)
"""The numbers of first cells from the middle of a window to its rim. Stations with unlike priors still share chunks."""
STEEP = 0.25
"""A tangent."""
MASS = LIKELIHOOD
CENTRE_EAST, CENTRE_NORTH, SIDE, VOID = range(6, 10)
_CHILDREN = (np.mgrid[-1:2, -1:2].reshape(2, 1, 1, 9)).astype(np.float32)


@dataclass(frozen=True)
class Posterior:
    """For each of n stations, a mixture of m small Gaussians, one a cell, and the chance of wrong readings."""

    cells: Floats
    """(10, n, m): the planes of `fit_cells`, with probability in place of likelihood, then those named above.
    The last are those of the `spots`."""
    blunder: Floats
    """(n,)"""
    support: Floats
    """(n,) how many times better than the background the model explains the readings."""
    prior: Prior
    radius: Floats
    """(n,) of the ground that was searched, about the prior's mean."""
    spots: Spots

    @property
    def first_spot(self) -> int:
        return int(self.cells.shape[2] - self.spots.weight.shape[1])

    def share(self, spots: Flags) -> Floats:
        """(n,) the probability of some of the spots (k,), given that the readings are sound."""
        return self.cells[MASS, :, self.first_spot :] @ spots.astype(np.float32) / np.maximum(1 - self.blunder, 1e-6)


@dataclass(frozen=True)
class Searched:
    """A chunk of stations after the search."""

    rows: Integers
    """Of the survey that was searched."""
    survey: Survey
    patches: Patches
    evidence: Evidence
    posterior: Posterior

    def density(self, east: Floats, north: Floats, side: Floats, doubt: Floats | float = 0.0) -> Floats:
        """The posterior per square metre, over cells of `side` (n, 1) metres at offsets (n, m) within the search.

        `doubt` (n, 1) is added to the likelihood everywhere.
        """
        likelihood = self.evidence.fit(east, north, side)[0][LIKELIHOOD]
        model, posterior = self.evidence.model, self.posterior
        prior = posterior.prior.density(east, north, posterior.spots.broad) + np.float32(model.blunder_density)
        weight = (likelihood + (model.blunder_rate / 2 + doubt)) * (prior + posterior.spots.density(east, north, side))
        return weight / (posterior.support[:, None] + doubt)


def search(
    survey: Survey,
    patches: Patches,
    model: Model,
    prior: Prior,
    radius: Floats,
    use: Callable[[Searched], None],
    progress: Progress = silent,
) -> None:
    """Hand `use` the posteriors within `radius` (n,) of the priors' means, in chunks and perhaps from several threads.

    The patches must reach as far as `reach(radius)` from those means, and the survey be moved by the DTM's offset.
    """
    smoothed = patches.smoothed(model.dtm_smoothing)
    rings = rings_for(radius, survey, model)
    unresolved = np.hypot(model.dtm_sd, model.height_sd) / (survey.steepness + 1e-6)  # metres that no height can tell
    finest = np.fmax(model.search.finest * survey.cell, np.minimum(unresolved, survey.cell))
    levels = np.maximum(np.ceil(np.log(radius / rings / finest) / np.log(3)), 1).astype(int)
    finder = SpotFinder(survey, model, prior)

    def solve(rows: Integers, report: Progress) -> None:
        stations, expected = survey[rows], prior[rows]
        evidence = Evidence(Readings(stations, smoothed[rows], model, expected), model)
        posterior = _posterior(
            evidence, expected, finder.of(rows), radius[rows], int(rings[rows[0]]), int(levels[rows[0]])
        )
        use(Searched(rows, stations, patches[rows], evidence, posterior))
        report(1)

    run_all(solve, alike(survey, np.round(np.pi * rings**2).astype(int) + levels, finder.count), progress)


def rings_for(radius: Floats, survey: Survey, model: Model) -> Integers:
    """(n,) one of `RINGS` for each station."""
    limits = model.search
    rugged = np.where(survey.steepness > STEEP, np.minimum(radius / limits.steep_side, 20), 0)
    wanted = np.maximum(radius / (limits.coarsest * survey.cell), np.maximum(rugged, limits.fewest_rings))
    return np.take(RINGS, np.searchsorted(RINGS[:-1], wanted))


def reach(radius: Floats) -> Floats:
    """Split cells stick out of the window by up to half a diagonal."""
    return radius * (1 + 0.71 / RINGS[0])


@lru_cache
def _disc(rings: int) -> Floats:
    """(2, 1, m) the centres of unit cells within `rings` of the origin."""
    centres = np.mgrid[-rings:rings, -rings:rings].reshape(2, -1) + 0.5
    return centres[:, None, np.hypot(*centres) <= rings].astype(np.float32)


def _posterior(evidence: Evidence, prior: Prior, spots: Spots, radius: Floats, rings: int, levels: int) -> Posterior:
    """Weigh a disc of cells, then split the heaviest in nine, `levels` times. Cells left whole keep their weight."""
    side: Floats = (radius / rings).astype(np.float32)[:, None]
    centres = prior.mean.T.astype(np.float32)[..., None] + side * _disc(rings)
    beams = [max(min(5 * rings // 3, 64) >> level, 4) for level in range(levels)]
    cells = np.empty((10, len(side), centres.shape[2] + 9 * sum(beams) + spots.weight.shape[1]), np.float32)
    stations = np.arange(len(side))[:, None]
    stop = 0
    for level in range(levels + 1):
        start, stop = stop, stop + centres.shape[2]
        latest = cells[..., start:stop]
        fit, latest[VOID] = evidence.fit(centres[0], centres[1], side)
        density = prior.density(fit[EAST], fit[NORTH], spots.broad)
        density += np.float32(evidence.model.blunder_density)
        fit[MASS] *= density * side**2
        latest[:CENTRE_EAST], latest[CENTRE_EAST:SIDE], latest[SIDE] = fit, centres, side
        if level < levels:
            heaviest = np.sort(np.argpartition(fit[MASS], -beams[level])[:, -beams[level] :])
            latest[MASS][stations, heaviest] = 0
            side = side / 3
            centres = (centres[:, stations, heaviest, None] + side[..., None] * _CHILDREN).reshape(2, len(side), -1)
    if spots.weight.size:
        latest = cells[..., stop:]
        latest[CENTRE_EAST:SIDE], latest[SIDE] = spots.centre, spots.sd / BLOB
        latest[:CENTRE_EAST], latest[VOID] = evidence.fit(spots.centre[0], spots.centre[1], latest[SIDE])
        latest[MASS] *= spots.weight
    rate = evidence.model.blunder_rate
    wrong = (rate / 2 * (rate + spots.broad[:, 0] + spots.weight.sum(1))).astype(np.float32)
    support = cells[MASS].sum(1) + wrong
    cells[MASS] /= support[:, None]
    return Posterior(cells, wrong / support, support, prior, radius, spots)
