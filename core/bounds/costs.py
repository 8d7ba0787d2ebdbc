"""Belief and plausibility bounds on a sum of absolute differences between uncertain values."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats
from .copulas import Copula, joint_masses, typical_boxes
from .possibility import Possibility


@dataclass(frozen=True)
class CostBounds:
    """b intervals of cost, with their masses."""

    low: Floats
    high: Floats
    masses: Floats

    def belief(self, limit: ArrayLike) -> Floats:
        """The least probability that the cost is at most each `limit`."""
        return (self.high <= np.asarray(limit)[..., None]) @ self.masses

    def plausibility(self, limit: ArrayLike) -> Floats:
        """The greatest probability of that."""
        return (self.low <= np.asarray(limit)[..., None]) @ self.masses


@dataclass(frozen=True)
class AbsoluteDifferences:
    """The cost sum(|differences + weights @ e|) of p differences that d errors e disturb."""

    differences: Floats
    """(p,) as recorded."""
    weights: Floats
    """(p, d)"""
    errors: Sequence[Possibility]

    def cost(self, errors: Floats) -> Floats:
        """Under errors (..., d)."""
        return np.abs(self.differences + errors @ self.weights.T).sum(-1)

    def enumerated(self, copula: Copula) -> CostBounds:
        """The cost's interval over every box. It is exact unless differences share an error, and then too wide."""
        masses = joint_masses(copula, self.errors).ravel()
        boxes = np.stack(np.meshgrid(*(error.radii for error in self.errors), indexing="ij"), -1)
        radii, sizes = boxes.reshape(-1, len(self.errors)) @ np.abs(self.weights).T, np.abs(self.differences)
        return CostBounds(np.maximum(sizes - radii, 0).sum(1), (sizes + radii).sum(1), masses)

    def nested(self, copula: Copula) -> CostBounds:
        """The same by the shortcut of `cost_interval`, which needs no list of the boxes."""
        radius = typical_boxes(copula, self.errors) @ np.abs(self.weights).sum(0)
        worst = np.abs(self.weights) @ np.array([error.radii[-1] for error in self.errors])
        sizes = np.abs(self.differences)
        low, high = cost_interval(sizes.sum(), np.maximum(sizes - worst, 0).sum(), radius)
        return CostBounds(low, high, np.full(len(radius), 1 / len(radius)))


def cost_interval(cost: Floats, excess: Floats, radius: Floats) -> tuple[Floats, Floats]:
    """The bounds on a recorded `cost` over a box whose radii sum to `radius`, for symmetric errors with one peak.

    The intervals are nested, and the radii and their masses are the same for every candidate. The upper bound is
    exact. So is the lower, unless some difference can change its sign: then it may be too low, but never lower than
    `excess`, the sum of what the differences exceed their worst cases by.
    """
    return np.maximum(cost - radius, excess), cost + radius


def radii_at(levels: Sequence[float], radius: Floats) -> Floats:
    """(n, l) how far a cost can change with more than each plausibility, from the radii (n, b) of typical boxes."""
    count = radius.shape[1]
    return np.sort(radius, axis=1)[:, [count - 1 - int(level * count) for level in levels]]
