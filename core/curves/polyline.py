"""Lines given as (n, 2) vertices."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Integers
from ..measures import nearest

SHORTEST = 1e-3
"""Metres. A shorter line has no direction."""


def chainage(line: Floats) -> Floats:
    """(n,) the distance along the line to each vertex."""
    return np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))])


def length(line: Floats) -> float:
    return float(chainage(line)[-1])


def is_line(line: Floats) -> bool:
    return len(line) > 1 and length(line) >= SHORTEST


def interpolate(at: Floats, positions: Floats, values: Floats) -> Floats:
    """Linear interpolation of (n, 2) values, held constant beyond the first and last position."""
    return np.column_stack([np.interp(at, positions, axis) for axis in values.T])


def evenly(line: Floats, count: int) -> Floats:
    """`count` points at equal distances along the line, from end to end.

    >>> evenly(np.array([[0, 0], [3, 0], [3, 1]]), 3).tolist()
    [[0.0, 0.0], [2.0, 0.0], [3.0, 1.0]]
    """
    along = chainage(line)
    return interpolate(np.linspace(0, along[-1], count), along, line)


def every(line: Floats, step: float) -> Floats:
    """Points at equal distances of at most `step` along the line."""
    return evenly(line, int(length(line) / step) + 2)


def project(points: Floats, line: Floats) -> tuple[Floats, Integers, Floats]:
    """The offset of each point from the line, the segment that its foot is on, and the fraction along that.

    Only the segments at the nearest vertex are tried, so the vertices must be dense.
    """
    segments = np.clip(nearest(points, line)[1] - np.array([[1], [0]]), 0, len(line) - 2)
    start = line.take(segments, axis=0)
    relative, run = points - start, line.take(segments + 1, axis=0) - start
    fractions = np.clip(_dot(relative, run) / np.maximum(_dot(run, run), 1e-300), 0, 1)
    offsets = relative - fractions[..., None] * run
    squared = _dot(offsets, offsets)
    best = np.arange(len(points)) + len(points) * (squared[1] < squared[0])
    return offsets.reshape(-1, 2).take(best, axis=0), segments.take(best), fractions.take(best)


def _dot(first: Floats, second: Floats) -> Floats:
    """Of vectors (..., 2). NumPy sums slowly over so short an axis."""
    return first[..., 0] * second[..., 0] + first[..., 1] * second[..., 1]
