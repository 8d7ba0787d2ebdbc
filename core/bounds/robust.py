"""Monte Carlo sampling of the robust set, to compare with the bounds from joint masses.

The robust set holds the joint distributions that a copula makes of any marginals which the possibility
distributions admit. There the copula joins the errors themselves, and in the joint masses it joins their sizes.
So the bounds are not certain to hold the set (Malinowski et al., 2023).
"""

from __future__ import annotations

import numpy as np

from ..arrays import Floats
from .copulas import Copula
from .costs import AbsoluteDifferences, CostBounds
from .possibility import Possibility


def admitted(error: Possibility, generator: np.random.Generator) -> tuple[Floats, Floats]:
    """The rising values and the probabilities of a random distribution that `error` admits.

    Each interval's mass goes to one place in it, and mostly to an end or the middle, where the extremes are.
    """
    places = generator.choice([-1.0, 0.0, 1.0], len(error.radii), p=[0.4, 0.2, 0.4])
    anywhere = generator.uniform(-1, 1, len(places))
    values = error.radii * np.where(generator.uniform(size=len(places)) < 0.2, anywhere, places)
    order = np.argsort(values)
    return values[order], error.masses[order]


def sampled_distributions(
    problem: AbsoluteDifferences, copula: Copula, limits: Floats, *, count: int = 200, draws: int = 4000, seed: int = 0
) -> Floats:
    """(count, l) the probability that the cost is at most each of `limits`, under `count` members of the set."""
    generator = np.random.default_rng(seed)
    shares = copula.join(generator.uniform(size=(draws, len(problem.errors))))
    result = np.empty((count, len(limits)))
    for row in result:
        marginals = (admitted(error, generator) for error in problem.errors)
        errors = [
            values[np.searchsorted(np.cumsum(chances)[:-1], share)]
            for (values, chances), share in zip(marginals, shares.T)
        ]
        row[:] = np.searchsorted(np.sort(problem.cost(np.column_stack(errors))), limits, side="right") / draws
    return result


def overshoot(bounds: CostBounds, limits: Floats, distributions: Floats) -> Floats:
    """(count,) the most probability by which each sampled distribution leaves the bounds; 0 if it stays inside."""
    outside = np.maximum(bounds.belief(limits) - distributions, distributions - bounds.plausibility(limits))
    return np.maximum(outside.max(1), 0)
