"""Generated terrain for trying things out: hills cut by branching valleys, running down to a lowland."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from .arrays import Floats, Integers

RIVER_CELL = 60.0
"""Metres between the nodes of the grid on which valleys are cut."""
MOST_RIVER_NODES = 320
"""A side of that grid. A wider terrain reflects it, under detail that does not repeat."""
DETAIL = (700.0, 240.0, 100.0, 40.0, 16.0, 6.0, 2.5)
"""The sizes in metres of the bumps laid over the valleys."""
LOWLAND_HEIGHT = 250.0


def sample_heights(shape: tuple[int, int], cell: float = 30.0, *, seed: int = 0) -> Floats:
    """(rows, columns) float32 heights in metres on square cells of `cell` metres.

    The landforms have their size in metres, so a larger grid holds more hills, and a finer one more detail.
    About a fifth of the ground is lowland.

    >>> sample_heights((40, 60)).shape
    (40, 60)
    """
    generator = np.random.default_rng(seed)
    step = max(RIVER_CELL / cell, 1.0)
    nodes = [int(size / step) + 5 for size in shape]
    upland = _upland(tuple(min(count, MOST_RIVER_NODES) for count in nodes), step * cell, generator)
    valleys = _eroded(upland, step * cell, generator)
    beyond = [(0, count - have) for count, have in zip(nodes, upland.shape)]
    heights, roughness = (
        _enlarged(np.pad(each.astype(np.float32), beyond, "reflect"), shape, step) for each in (valleys, upland)
    )
    bumps = np.zeros(shape, np.float32)
    for size in (each for each in DETAIL if each >= 1.5 * cell):
        bumps += size / 60 * _noise(shape, size / cell, generator)
    return LOWLAND_HEIGHT + heights + roughness * bumps


def with_dtm_error(
    heights: Floats, cell: float, *, seed: int = 0, bias: float = 1.5, error: float = 2.0, size: float = 90.0
) -> Floats:
    """`heights` as a DTM would have them: `bias` metres too high, and off by `error` metres in patches of `size`."""
    return heights + bias + error * _noise(heights.shape, size / cell, np.random.default_rng([seed, 1]))


def _upland(shape: tuple[int, ...], cell: float, generator: np.random.Generator) -> Floats:
    """How fast the land rises: 1 in the hills, and next to nothing in the lowland."""
    field = _noise(shape, min(0.6 * max(shape), 9000 / cell), generator)
    low, high = np.percentile(field, [12, 45])
    share = np.clip((field - low) / (high - low), 0, 1)
    return 0.04 + 0.96 * share**2 * (3 - 2 * share)


def _eroded(upland: Floats, cell: float, generator: np.random.Generator, rounds: int = 20) -> Floats:
    """Heights at which rivers cut as fast as the land rises: slope = uplift / area^0.45, the stream-power law."""
    to_edge = ndimage.distance_transform_cdt(np.pad(np.ones(upland.shape), 1))[1:-1, 1:-1] - 1
    heights = to_edge + generator.uniform(0, 0.9, upland.shape)
    hardness = np.exp(0.25 * _noise(upland.shape, 4, generator) + 0.3 * _noise(upland.shape, 25, generator))
    for _ in range(rounds):
        receiver, distance = _downhill(heights, generator)
        area, jumps = np.ones(upland.size), [receiver]
        while (jumps[-1] < upland.size).any():  # each jump goes twice as far downstream as the last
            area += np.bincount(jumps[-1], area, upland.size + 1)[:-1]
            jumps.append(np.append(jumps[-1], upland.size)[jumps[-1]])
        slope = 0.42 * (upland * hardness).ravel() / (1 + area * (cell / 120) ** 2) ** 0.45
        climb = np.append(slope * distance * cell, 0)
        for jump in jumps:
            climb[:-1] += climb[jump]
        heights = climb[:-1].reshape(upland.shape)
    return heights


def _downhill(heights: Floats, generator: np.random.Generator) -> tuple[Integers, Floats]:
    """For each cell, the flat index of a lower neighbour, as a rule the steepest, and the distance to it in cells.

    The index is `heights.size` where the water leaves the grid.
    """
    rows, columns = heights.shape
    padded = np.pad(heights, 1, constant_values=-1)
    index = np.pad(np.arange(heights.size).reshape(heights.shape), 1, constant_values=heights.size)
    moves = [(down, across) for down in range(3) for across in range(3) if (down, across) != (1, 1)]
    distance = np.hypot(*(np.array(moves).T - 1))
    drop = np.array([heights - padded[down : down + rows, across : across + columns] for down, across in moves])
    best = (drop / distance[:, None, None] * generator.random(drop.shape)).argmax(0).ravel()
    down, across = np.array(moves)[best].T + np.indices(heights.shape).reshape(2, -1)
    return index[down, across], distance[best]


def _noise(shape: tuple[int, ...], size: float, generator: np.random.Generator) -> Floats:
    """A smooth float32 random field of variance about 1, with features some `size` cells across."""
    step = max(size / 4, 1.0)
    knots = generator.standard_normal([int(count / step) + 14 for count in shape], np.float32)
    width = size / step / 2.5
    kernel = ndimage.gaussian_filter1d(np.pad([1 / 6, 4 / 6, 1 / 6], 8), width)  # of the filter and the spline together
    return _enlarged(ndimage.gaussian_filter(knots, width)[4:, 4:] / np.float32(kernel @ kernel), shape, step)


def _enlarged(knots: Floats, shape: tuple[int, ...], step: float) -> Floats:
    """The cubic B-spline on `knots` that are `step` cells apart, one axis at a time."""
    for count in shape[::-1]:
        fraction, whole = np.modf(np.arange(count) / step)
        t = fraction.astype(np.float32)[:, None]
        weights = (1 - t) ** 3, 4 - 3 * t**2 * (2 - t), 1 + 3 * t * (1 + t - t**2), t**3
        lines = np.ascontiguousarray(knots.T)
        knots = np.zeros((count, lines.shape[1]), np.float32)
        for lag, weight in enumerate(weights):
            knots += lines[whole.astype(int) + lag] * (weight / 6)
    return knots
