"""Copulas, and the joint masses that they give to boxes of intervals."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import numpy as np
from scipy.special import ndtr, ndtri
from scipy.stats import multivariate_normal, qmc

from ..arrays import Floats
from .possibility import Possibility

POINTS = 4096
"""Stand for a copula where its boxes are too many to list."""
MOST_CORNERS = 2_000_000
REFERENCE_DISTANCE = 100.0


class Copula(Protocol):
    def cdf(self, shares: Floats) -> Floats:
        """The copula's value at points (..., d) of the unit cube."""

    def join(self, independent: Floats) -> Floats:
        """Points (..., d) that follow the copula, from points spread uniformly over the unit cube."""


class Product:
    """Independence."""

    def cdf(self, shares: Floats) -> Floats:
        return shares.prod(-1)

    def join(self, independent: Floats) -> Floats:
        return independent


class Minimum:
    """Complete dependence: all are large together."""

    def cdf(self, shares: Floats) -> Floats:
        return shares.min(-1)

    def join(self, independent: Floats) -> Floats:
        return np.broadcast_to(independent[..., :1], independent.shape)


@dataclass(frozen=True)
class Gaussian:
    correlation: Floats
    """(d, d)"""

    @classmethod
    def between(cls, points: Floats, correlation: float, others: int = 0) -> Gaussian:
        """For errors at `points` (p, 2), followed by `others` that are independent of everything.

        Their correlation is `correlation` at `REFERENCE_DISTANCE`, and falls exponentially with distance.
        """
        matrix = np.eye(len(points) + others)
        distance = np.linalg.norm(points[:, None] - points, axis=2)
        matrix[: len(points), : len(points)] = correlation ** (distance / REFERENCE_DISTANCE)
        return cls(matrix)

    def cdf(self, shares: Floats) -> Floats:
        scores = np.clip(ndtri(shares), -8, 8).reshape(-1, len(self.correlation))
        values = multivariate_normal.cdf(scores, cov=self.correlation, allow_singular=True)
        return np.reshape(values, shares.shape[:-1])

    def join(self, independent: Floats) -> Floats:
        root = np.linalg.cholesky(self.correlation + 1e-10 * np.eye(len(self.correlation)))  # it may be singular
        return ndtr(ndtri(independent) @ root.T)


def joint_masses(copula: Copula, errors: Sequence[Possibility]) -> Floats:
    """(f1, ..., fd) the mass of every box of intervals: the copula's H-volume over the cumulated masses.

    Malinowski et al., "Uncertainty propagation using copulas in a 3D stereo matching pipeline", 2023.

    >>> halves = Possibility(np.array([1.0, 2.0]), np.array([0.5, 0.5]))
    >>> joint_masses(Minimum(), [halves, halves]).tolist()
    [[0.5, 0.0], [0.0, 0.5]]
    """
    if math.prod(len(error.cumulated) for error in errors) > MOST_CORNERS:
        raise ValueError("There are too many boxes to list: use typical_boxes.")
    volume = copula.cdf(np.stack(np.meshgrid(*(error.cumulated for error in errors), indexing="ij"), -1))
    for axis in range(len(errors)):
        volume = np.diff(volume, axis=axis)
    return volume


def typical_boxes(copula: Copula, errors: Sequence[Possibility]) -> Floats:
    """(`POINTS`, d) the radii of boxes, in which each box occurs in proportion to its joint mass.

    A box's H-volume is the probability that the copula gives it, so this is a quadrature of `joint_masses`.
    """
    shares = copula.join(_even_points(len(errors)))
    return np.column_stack([error.radius_at(share) for error, share in zip(errors, shares.T)])


@lru_cache
def _even_points(dimensions: int) -> Floats:
    return qmc.Sobol(dimensions, scramble=False).random(POINTS) + 0.5 / POINTS
