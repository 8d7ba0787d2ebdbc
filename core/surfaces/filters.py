"""Separable filters that are evaluated only where they are wanted. A void under a filter gives a void."""

from __future__ import annotations

import math

import numpy as np

from ..arrays import Floats

GAUSSIAN_REACH = 4
"""Where a Gaussian is cut off, in widths."""


def filter_rows(values: Floats, taps: Floats, stride: int = 1) -> Floats:
    """Weighted sums of runs of rows, one run every `stride` rows.

    `taps` is (length,) or (k, length). The result is transposed, (columns, runs) or (k, columns, runs), so that a
    second call filters the other axis and restores the order.
    """
    values, length = np.ascontiguousarray(values), taps.shape[-1]
    shape = ((len(values) - length) // stride + 1, length, values.shape[1])
    runs = np.ndarray(shape, values.dtype, values.data, 0, (stride * values.strides[0], *values.strides))
    sums = taps.astype(values.dtype) @ runs
    return sums.transpose(*range(1, sums.ndim), 0)


def block_means(values: Floats, size: int) -> Floats:
    """The means of whole blocks of `size` by `size` cells."""
    taps = np.full(size, 1 / size)
    return filter_rows(filter_rows(values, taps, size), taps, size)


def smooth_samples(values: Floats, corner: Floats, shape: tuple[int, ...], width: int, stride: int) -> Floats:
    """(6, m, n) heights z under a Gaussian of `width` cells: z, zx, zxx, zy, zxy and zyy, x being the column.

    The samples form a lattice in the window of `shape` whose first cell is at (column, row) `corner`. That may lie
    between cells: a Gaussian at least a cell wide interpolates as it smooths, without favouring whole cells.
    """
    window, fractions = _window(values, corner, shape, 0)
    across, down = (_gaussian(fraction, width) for fraction in fractions)
    halfway = filter_rows(window, down, stride)
    return np.concatenate([filter_rows(each, across[: 3 - order], stride) for order, each in enumerate(halfway)])


def cubic_samples(values: Floats, corner: Floats, shape: tuple[int, ...]) -> Floats:
    """The window of `shape` whose first cell is at (column, row) `corner`, by Keys' cubic convolution."""
    whole = np.round(corner)
    if np.abs(corner - whole).max() < 1e-6:
        return _window(values, whole, shape, 0)[0]
    window, (across, down) = _window(values, corner - 1, shape, 3)
    return filter_rows(filter_rows(window, _cubic(down)), _cubic(across))


def _window(values: Floats, corner: Floats, shape: tuple[int, ...], extra: int) -> tuple[Floats, list[float]]:
    column, row = math.floor(corner[0]), math.floor(corner[1])
    window = values[row : row + shape[0] + extra, column : column + shape[1] + extra]
    return window, [corner[0] - column, corner[1] - row]


def _gaussian(fraction: float, width: int) -> Floats:
    """(3, length) the taps of a Gaussian centred `fraction` past a cell, and of its first two derivatives."""
    offset = np.arange(-GAUSSIAN_REACH * width, GAUSSIAN_REACH * width + 2) - fraction
    taps = np.exp(offset * offset / (-2 * width**2))
    taps /= taps.sum()
    slope = (offset - taps @ offset) / width**2
    bend = slope * slope
    return np.array([taps, taps * slope, taps * (bend - taps @ bend)])


def _cubic(t: float) -> Floats:
    return np.array([-t * (1 - t) ** 2, (3 * t - 5) * t * t + 2, ((4 - 3 * t) * t + 1) * t, (t - 1) * t * t]) / 2
