"""Gaussian-process regression on a plane, in time that grows in proportion to the number of observations.

The covariance is Matérn's of order 5/2. Observations much nearer each other than its range are pooled, and the pools
are solved in overlapping blocks. An observation z of variance s² is given in natural form, as a precision 1 / s² and
an information z / s², so one that says nothing is simply zero in both.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.linalg import cholesky, solve_triangular
from scipy.spatial import cKDTree
from scipy.spatial.distance import cdist

from ..arrays import Floats, Integers, chunks, rows_by
from ..progress import Progress
from .workers import run_all

POOLS_PER_RANGE = 5
BLOCK, WITH_OVERLAP = 160, 480
"""The most pools in a block, and how many it is solved with."""
TRIED_BLOCKS = 8
PAIRS = 60_000
"""Of a place and a pool, worked on at once: few enough to stay in the processor's cache."""


@dataclass(frozen=True)
class Observations:
    """Of c independent fields with one covariance, at n places."""

    precision: Floats
    """(n,)"""
    information: Floats
    """(n, c)"""

    def __getitem__(self, rows: Integers) -> Observations:
        return Observations(self.precision[rows], self.information[rows])

    def summed(self, label: Integers) -> Observations:
        """One for each label, from 0 up."""
        information = np.column_stack([np.bincount(label, each) for each in self.information.T])
        return Observations(np.bincount(label, self.precision), information)

    @property
    def whitened(self) -> Floats:
        """(n, c) in standard errors."""
        return self.information / np.sqrt(self.precision + 1e-30)[:, None]


def log_bayes_factors(eigenvalues: Floats, whitened: Floats, sds: Floats) -> Floats:
    """For each standard deviation of a field, against none. `whitened` (n, c) are along the eigenvectors."""
    signal = sds[:, None] ** 2 * np.maximum(eigenvalues, 0)
    return (signal / (1 + signal) @ (whitened**2).sum(1) - whitened.shape[1] * np.log1p(signal).sum(1)) / 2


def evidence(place: Floats, seen: Observations, distance: float, sds: Floats) -> Floats:
    """The log Bayes factors of fields with the range `distance`, with the blocks taken as independent."""
    centre, pools, _ = _pool(place, seen, distance)
    whitened, gain = pools.whitened, np.zeros(len(sds))
    for rows in _blocks(centre, np.arange(len(centre))):
        root = np.sqrt(pools.precision[rows])
        eigenvalues, vectors = np.linalg.eigh(root[:, None] * _correlation(centre[rows], centre[rows], distance) * root)
        gain += log_bayes_factors(eigenvalues, vectors.T @ whitened[rows], sds)
    return gain


def trial_rows(place: Floats, seen: Observations, distance: float) -> Integers:
    """Enough of the observations to judge a range by: those of a few blocks from all over."""
    centre, _, pool = _pool(place, seen, distance)
    blocks = _blocks(centre, np.arange(len(centre)))
    return np.flatnonzero(np.isin(pool, np.concatenate(blocks[:: -(-len(blocks) // TRIED_BLOCKS)])))


def leave_one_out(
    place: Floats, seen: Observations, distance: float, sd: float, progress: Progress
) -> tuple[Floats, Floats]:
    """The mean (n, c) and variance (n,) of the fields at each place, given all the other observations."""
    centre, pools, pool = _pool(place, seen, distance)
    blocks = _blocks(centre, np.arange(len(centre))) if len(centre) > WITH_OVERLAP else [np.arange(len(centre))]
    owner, tree, whitened = np.empty(len(centre), int), cKDTree(centre), pools.whitened
    owner[np.concatenate(blocks)] = np.repeat(np.arange(len(blocks)), [len(each) for each in blocks])
    mean, of_pools, variance = np.empty(seen.information.shape), np.empty(whitened.shape), np.empty(len(centre))

    def solve(task: tuple[Integers, Integers], _: Progress) -> None:
        own, members = task
        used = np.union1d(own, tree.query(centre[own].mean(0), min(WITH_OVERLAP, len(centre)))[1])
        root, correlation = sd * np.sqrt(pools.precision[used]), _correlation(centre[used], centre[used], distance)
        lower = cholesky(root[:, None] * correlation * root + np.eye(len(used)), lower=True, check_finite=False)
        across = correlation[np.searchsorted(used, own)]
        solved = solve_triangular(lower, np.c_[(across * root).T, whitened[used]], lower=True, check_finite=False)
        weights = sd * root[:, None] * solve_triangular(lower.T, solved[:, len(own) :], check_finite=False)
        of_pools[own], variance[own] = across @ weights, sd**2 * (1 - (solved[:, : len(own)] ** 2).sum(0))
        for rows in chunks(members, PAIRS // len(used)):
            mean[rows] = _correlation(place[rows], centre[used], distance, np.float32) @ weights.astype(np.float32)

    run_all(solve, list(zip(blocks, rows_by(owner[pool]))), progress)
    without = variance[pool] / np.maximum(1 - variance[pool] * seen.precision, 1e-6)
    return mean + without[:, None] * (seen.precision[:, None] * of_pools[pool] - seen.information), without


def _pool(place: Floats, seen: Observations, distance: float) -> tuple[Floats, Observations, Integers]:
    """The centres (m, 2) of the pools, what they observe, and the pool of each observation."""
    column, row = np.floor(place * (POOLS_PER_RANGE / distance)).astype(np.int64).T
    pool = np.unique((row << 32) + column, return_inverse=True)[1]
    weight = seen.precision + 1e-12
    centres = Observations(weight, weight[:, None] * place).summed(pool)
    return centres.information / centres.precision[:, None], seen.summed(pool), pool


def _blocks(place: Floats, rows: Integers) -> list[Integers]:
    """The rows in compact sets, by halving across the longer side."""
    if len(rows) <= BLOCK:
        return [rows]
    along = place[rows, np.ptp(place[rows], axis=0).argmax()]
    return [block for half in np.array_split(rows[np.argsort(along)], 2) for block in _blocks(place, half)]


def _correlation(first: Floats, second: Floats, distance: float, dtype: type = float) -> Floats:
    """Single precision is twice as quick, and good enough for a matrix that is not inverted."""
    apart: Floats = cdist(first, second, "sqeuclidean").astype(dtype, copy=False)
    apart = np.minimum(np.sqrt(apart) * (5**0.5 / distance), 40)
    return (1 + apart * (1 + apart / 3)) * np.exp(-apart)
