"""A tile's shift to a small fraction of a cell, and how far it can be trusted.

Newton's method on the differences of the smoothed heights, as in Lucas and Kanade (1981), with three changes for DTMs:

- Their errors are correlated, so each difference is taken less a share of its neighbour's (Cochrane and Orcutt, 1949).
- Cauchy weights discount ground that has changed.
- The curvature of the cost is the product of the slopes of the two surfaces. Noise in one is then not taken for relief.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from .filters import smooth_samples
from .search import search
from .windows import Windows

SAMPLES = 48
"""A large tile is sampled at about this many points a side."""
FEWEST_SAMPLES = 24
MOST_STEPS = 10
MOST_CORRELATED = 0.95
BANDS = 8
"""The errors of a DTM are smooth, so the variance of a tile's mean comes from the means of this many bands of it."""
PRECISION = 1e-3
"""Metres. Heights are taken to be no better than this, and a smaller rise per cell is no relief."""
CAUCHY_WIDTH = 3.5
"""In median absolute residuals, for 95% efficiency on normal errors."""
CLEAR, ACCEPTED = 0.85, 0.6
"""Likeness above which relief outweighs noise so far that more smoothing cannot help, and the least for a match."""
LARGEST_ERROR = 1.0
"""The standard error, in cells, past which a shift says nothing."""


@dataclass(frozen=True)
class Fit:
    shift: Floats
    """(columns, rows)."""
    covariance: Floats
    rise: float
    """Metres from the base up to the other, once shifted."""
    rise_variance: float
    tilt: Floats
    """The change of `rise` per column and per row of shift."""
    likeness: float
    """The correlation of the two reliefs, in the direction in which it is weakest."""

    @property
    def error(self) -> float:
        return float(np.sqrt(self.covariance.trace()))


def fit_shift(windows: Windows) -> Fit | None:
    """The shift at the degree of smoothing that fixes it best, or None if none does."""
    side = min(windows.tile.shape)
    start = max(min(side // 96, windows.reach // 8), 1)
    guess = search(windows, 2 * start)
    best = refine(windows, guess, start)
    if best is not None and best.likeness >= CLEAR:
        widths = [start >> halvings for halvings in range(1, start.bit_length())]
    else:
        widths = [start << doublings for doublings in (1, 2) if start << doublings <= side // 16]
    for width in widths:
        fit = refine(windows, guess if best is None else best.shift, width)
        if fit is not None and (best is None or fit.error < best.error):
            best = fit
        elif best is not None:
            break
    return best


def refine(windows: Windows, shift: Floats, width: int) -> Fit | None:
    """Improve `shift` on the surfaces smoothed by `width` cells. None if it does not settle on a match within reach."""
    shape = windows.base.shape
    stride = _stride(shape, width)
    base = smooth_samples(windows.base, np.zeros(2), shape, width, stride)
    base[0, np.abs(base[1:]).max(0) < PRECISION / 10] = np.nan  # water, which shows neither shift nor datum
    for _ in range(MOST_STEPS):
        if np.abs(shift).max() > windows.reach:
            return None
        other = smooth_samples(windows.other, windows.origin + shift, shape, width, stride)
        fields = np.concatenate([other[:1] - base[:1], base[1:], other[1:]])
        solved = _solve(fields)
        if solved is None:
            return None
        step, covariance, likeness = solved
        length = np.hypot(*step)
        shift = shift + step * min(1, 2 * width / max(length, 1e-9))
        if length < min(max(0.01, np.sqrt(covariance.trace())), 0.1) * width:
            overlap = max(2 * width / stride, 1) ** 2  # of the Gaussians, by which samples repeat each other
            fit = Fit(shift, covariance * overlap, *_rise(fields, step), likeness)
            return fit if likeness >= ACCEPTED and fit.error <= LARGEST_ERROR else None
    return None


def relief(windows: Windows) -> float:
    """How much the slope varies, in metres per cell, in the direction and the DTM in which it varies least."""
    shape = windows.base.shape
    width, least = max(min(windows.tile.shape) // 32, 1), np.inf
    for heights, corner in ((windows.base, np.zeros(2)), (windows.other, windows.origin)):
        slopes = smooth_samples(heights, corner, shape, width, 2 * width)[1:].reshape(2, -1)
        slopes = slopes[:, np.isfinite(slopes[0])]
        least = min(least, np.linalg.eigvalsh(np.cov(slopes))[0] if slopes.shape[1] >= FEWEST_SAMPLES else np.nan)
    return float(np.sqrt(max(least, 0)))


def _stride(shape: tuple[int, ...], width: int) -> int:
    return max(2 * width if min(shape) >= 24 * width + 16 else width, min(shape) // SAMPLES)


def _solve(fields: Floats) -> tuple[Floats, Floats, float] | None:
    """One step, its covariance and the likeness, from (5, m, n) height differences and the slopes of both surfaces."""
    samples = _decorrelate(fields)
    if samples is None:
        return None
    squares = samples[0] ** 2
    weights = 1 / (1 + squares / (CAUCHY_WIDTH**2 * max(_middle(squares), PRECISION**2)))
    total = weights.sum()
    samples -= (samples @ weights / total)[:, None]
    moments = ((samples * weights) @ samples.T / total).astype(float)
    cross = (moments[1:3, 3:] + moments[3:, 1:3]) / 2
    own = (moments[1:3, 1:3] + moments[3:, 3:]) / 2
    if _least_eigenvalue(cross) < (PRECISION / 10) ** 2:
        return None
    inverse = _inverse(cross)
    step = -inverse @ (moments[0, 1:3] + moments[0, 3:]) / 2
    variance = max(moments[0, 0] - step @ cross @ step, PRECISION**2)
    covariance = inverse @ (cross + own) @ inverse * (2 * variance / total)
    return step, covariance, _least_eigenvalue(_inverse(own) @ cross)


def _decorrelate(fields: Floats) -> Floats | None:
    """(5, k) each sample less the share of its neighbour that predicts it, for the neighbours along both axes."""
    later = np.concatenate([fields[:, 1:].reshape(5, -1), fields[:, :, 1:].reshape(5, -1)], axis=1)
    earlier = np.concatenate([fields[:, :-1].reshape(5, -1), fields[:, :, :-1].reshape(5, -1)], axis=1)
    known = np.isfinite(later[0] + earlier[0])
    if not known.all():
        later, earlier = later.compress(known, axis=1), earlier.compress(known, axis=1)
    if later.shape[1] < 2 * FEWEST_SAMPLES:
        return None
    level = _middle(later[0])
    later[0] -= level
    earlier[0] -= level
    share = later[0] @ earlier[0] / max(earlier[0] @ earlier[0], PRECISION**2)
    earlier *= np.float32(min(max(share, 0), MOST_CORRELATED))
    return later - earlier


def _rise(fields: Floats, step: Floats) -> tuple[float, float, Floats]:
    """The mean height difference after `step`, less its outliers; its variance; and the mean slope under it."""
    samples = fields[:, np.isfinite(fields[0])]
    differences = samples[0] + step @ samples[3:]
    deviations = np.abs(differences - _middle(differences))
    kept = deviations <= 5 * _middle(deviations)
    differences = differences[kept]
    bands = differences[: len(differences) // BANDS * BANDS].reshape(BANDS, -1).mean(1)
    variance = float(bands.var()) / (BANDS - 1) + PRECISION**2
    return float(differences.mean()), variance, samples[3:] @ kept / len(differences)


def _middle(values: Floats) -> float:
    """The upper median, at a fraction of the overhead of `np.median`."""
    return float(np.partition(values, len(values) // 2)[len(values) // 2])


def _inverse(matrix: Floats) -> Floats:
    (a, b), (c, d) = matrix.tolist()
    return np.array([[d, -b], [-c, a]]) / (a * d - b * c)


def _least_eigenvalue(matrix: Floats) -> float:
    (a, b), (c, d) = matrix.tolist()
    return (a + d) / 2 - max((a - d) ** 2 / 4 + b * c, 0) ** 0.5
