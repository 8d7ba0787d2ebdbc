"""Smoothing or sharpening a grid of heights by a continuous amount."""

from __future__ import annotations

import math

import numpy as np

from .arrays import Floats


def smoothed(heights: Floats, variance: float) -> Floats:
    """`heights` under a blur of `variance` square cells along each axis. A negative variance sharpens.

    A cell on the rim or beside a void is left as it is along that axis, so voids neither grow nor leak.

    >>> smoothed(np.array([[0.0, 0.0, 8.0, 0.0, 0.0]]), 0.5).tolist()
    [[0.0, 2.0, 4.0, 2.0, 0.0]]
    """
    result = heights.copy()
    passes = max(math.ceil(2 * variance), 1)  # one pass can blur by half a square cell
    for view in (result, result.T) * passes:
        curvature = view[:-2] + view[2:]
        curvature -= view[1:-1]
        curvature -= view[1:-1]
        curvature *= variance / passes / 2
        np.copyto(curvature, 0, where=np.isnan(curvature))
        view[1:-1] += curvature
    return result
