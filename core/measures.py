"""How unlike two sets of points are.

Every measure takes `first` (..., n, dimensions) and `second` (..., m, dimensions), broadcasts the leading axes and
returns their shape. Single precision stays single. A set that holds NaN gives NaN.
"""

from __future__ import annotations

import numpy as np
from scipy.spatial import cKDTree

from .arrays import Floats, Integers

BLOCK = 1 << 16
"""Pairs of points that are worked on at once, few enough to stay in the processor's cache."""


def mean_squared_error(first: Floats, second: Floats) -> Floats:
    """The mean squared distance between corresponding points.

    >>> float(mean_squared_error(np.zeros((2, 2)), np.array([[3.0, 4.0], [0.0, 1.0]])))
    13.0
    """
    difference = first - second
    return np.einsum("...ij,...ij->...", difference, difference) / difference.shape[-2]


def sum_of_absolute_differences(first: Floats, second: Floats) -> Floats:
    """The sum of the absolute differences of all coordinates of corresponding points."""
    return np.einsum("...ij->...", np.abs(first - second))


def chamfer(first: Floats, second: Floats) -> Floats:
    """The mean squared distance to the nearest point of the other set, summed over the two directions."""
    return chamfer_from(*nearest_squared_distances(first, second))


def hausdorff(first: Floats, second: Floats) -> Floats:
    """The greatest distance from a point of either set to the nearest point of the other."""
    forward, backward = nearest_squared_distances(first, second)
    return np.sqrt(np.maximum(forward.max(0), backward.max(0)))


def chamfer_from(forward: Floats, backward: Floats) -> Floats:
    """`chamfer` from the (n, ...) and (m, ...) squared distances to the other set."""
    return forward.mean(0) + backward.mean(0)


def smooth_hausdorff_from(squared: Floats, softness: float) -> tuple[float, Floats]:
    """A soft maximum of the nearest distances of both sets, given their squares, and its derivative by those.

    It is softness * log(mean(exp(distance / softness))), which lies between the mean distance and `hausdorff`.
    Distances are rounded off within a tenth of the softness from zero, where they have no derivative.
    """
    rounded = np.sqrt(squared + (softness / 10) ** 2)
    peak = rounded.max()
    shares = np.exp((rounded - peak) / softness)
    return float(peak + softness * (np.log(shares.mean()) - 0.1)), shares / (2 * rounded * shares.sum())


def nearest_squared_distances(first: Floats, second: Floats) -> tuple[Floats, Floats]:
    """(n, ...) from each point of `first` to `second`, and (m, ...) back. Memory grows with n + m."""
    shape = np.broadcast_shapes(first.shape[:-2], second.shape[:-2])
    first, second = (np.broadcast_to(x, shape + x.shape[-2:]).reshape(-1, *x.shape[-2:]) for x in (first, second))
    sets, n, m = len(first), first.shape[1], second.shape[1]
    forward, backward = (np.empty((count, sets), np.result_type(first, second, np.float32)) for count in (n, m))
    step = BLOCK // (n * m)
    for start in range(0, sets, step or 1):
        if step:
            run = slice(start, start + step)
            forward[:, run], backward[:, run] = _by_all_pairs(first[run], second[run])
        else:
            forward[:, start], backward[:, start] = _by_trees(first[start], second[start])
    return forward.reshape(n, *shape), backward.reshape(m, *shape)


def nearest(points: Floats, others: Floats) -> tuple[Floats, Integers]:
    """For (n, dimensions) points, the squared distance to the nearest of `others`, and its index."""
    distance, index = cKDTree(others, balanced_tree=False).query(points)
    return distance**2, index


def _by_all_pairs(first: Floats, second: Floats) -> tuple[Floats, Floats]:
    """Many small sets. With the sets on the last axis, every operation runs over long contiguous rows."""
    squared = sum((a[:, None] - b) ** 2 for a, b in zip(first.T.copy(), second.T.copy()))
    return np.min(squared, 1), np.min(squared, 0)


def _by_trees(first: Floats, second: Floats) -> tuple[Floats | float, Floats | float]:
    if not (np.isfinite(first).all() and np.isfinite(second).all()):
        return np.nan, np.nan
    return nearest(first, second)[0], nearest(second, first)[0]
