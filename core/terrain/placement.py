"""Where stations stand on a DTM, and the heights around them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import Callable, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Integers, chunks, slices
from ..progress import Progress, silent
from . import Terrain, to_grid
from .pyramid import Pyramids

WASTE, SMALL_WINDOW = 4, 250_000
"""Stations share a window of cells unless it is this many times their own, and larger than this."""
SMALL_PRODUCT = 250_000
"""Multiplications. For a larger product of matrices OpenBLAS starts threads, which would only hinder ours."""


@dataclass(frozen=True)
class Placement:
    """n stations on the grid of one terrain."""

    terrain: Terrain
    expansion: Floats
    """(n, 2, 6) the column and the row as polynomials in the `quadratic_terms` of an offset from the station."""

    @classmethod
    def on(cls, terrain: Terrain, xy: ArrayLike, map_expansion: Floats | None = None) -> Placement:
        """From (n, 2) map coordinates in the terrain's CRS.

        `map_expansion` (n, 2, 5) turns e, n, e², en and n² of an offset in metres east and north into map units.
        Without it the map is taken as a plane with north up, which is wrong for degrees.
        """
        points = np.asarray(xy, float).reshape(-1, 2)
        if map_expansion is None:
            map_expansion = np.broadcast_to(np.eye(2, 5) / terrain.metres_per_unit, (len(points), 2, 5))
        in_cells = np.linalg.inv(terrain.transform[:, :2]) @ map_expansion
        return cls(terrain, np.concatenate([to_grid(terrain, points)[..., None], in_cells], 2))

    def __getitem__(self, rows: Integers | slice) -> Placement:
        return replace(self, expansion=self.expansion[rows])

    def moved(self, offset: Floats) -> Placement:
        """The stations at offsets (n, 2), which are small beside the Earth."""
        expansion = self.expansion.copy()
        expansion[..., 0] = np.einsum("nij,jn->ni", self.expansion, quadratic_terms(*offset.T))
        return replace(self, expansion=expansion)


def quadratic_terms(east: Floats, north: Floats) -> Floats:
    """(6, ...) 1, e, n, e², en and n² of offsets in metres."""
    return np.array([np.ones_like(east), east, north, east**2, east * north, north**2])


def z_order(xy: Floats) -> Integers:
    """An order of (n, 2) points in which each run is compact: Morton's curve.

    >>> z_order(np.array([[0, 0], [9, 9], [1, 0], [8, 9]])).tolist()
    [0, 2, 3, 1]
    """
    known = np.isfinite(xy).all(1)
    code = np.zeros(len(xy), np.int64)
    if known.any():
        points = xy[known] - xy[known].min(0)
        column, row = (points * ((2**24 - 1) / (points.max() or 1))).astype(np.int64).T
        code[known] = sum(((column >> bit & 1) + 2 * (row >> bit & 1)) << 2 * bit for bit in range(24))
    return np.argsort(code, kind="stable")


def cell_size(terrain: Terrain) -> float:
    """Nominal metres. On a grid of degrees it is the size at the equator."""
    return float(np.sqrt(abs(np.linalg.det(terrain.transform[:, :2]))) * terrain.metres_per_unit)


class Samples(NamedTuple):
    """The ground at m points around each of n stations. Each is (n, m) float32, or (1, 1) if it is uniform."""

    height: Floats
    """Finite, but of no meaning where the share is 0."""
    variance: Floats
    share: Floats
    """How much of the cell has heights."""
    inside: Floats
    """1 within the terrain's extent."""


def sample(
    pyramids: Pyramids, number: int, level: int, expansion: Floats, terms: Floats, checkpoint: Callable[[], None]
) -> Samples | None:
    """One level of a terrain at the offsets whose `quadratic_terms` are (6, m). None if they all miss the terrain.

    Level 0 is the bilinear surface through the centres of the cells. On the others a point takes its cell's values.
    """
    scaled = expansion / 2**level
    scaled[..., 0] += 0.5 / 2**level  # from here on, whole numbers are the edges of cells
    extent = np.array(pyramids.terrains[number].shape[::-1]) / 2**level
    radius = float(np.hypot(terms[1], terms[2]).max())
    centre, east, north, *curves = np.ascontiguousarray(scaled.T)  # each (2, n), which NumPy reduces far sooner
    reach = np.sqrt(east * east + north * north) * radius + np.abs(curves).sum(0) * radius**2 + 1
    lows, highs = np.maximum(centre - reach, 0), np.minimum(centre + reach, extent[:, None])
    near = (lows < highs).all(0)
    if not near.any():
        return None
    lows, highs = lows.compress(near, axis=1), highs.compress(near, axis=1)
    low, high = np.floor(lows.min(1)).astype(np.int64), np.ceil(highs.max(1)).astype(np.int64)
    if near.sum() > 1 and np.prod(high - low) > max(WASTE * np.prod(highs - lows, 0).sum(), SMALL_WINDOW):
        halves = np.array_split(expansion, 2)
        parts = [sample(pyramids, number, level, half, terms, checkpoint) for half in halves]
        blanks = [np.zeros((4, len(half), terms.shape[1]), np.float32) for half in halves]
        filled = [np.broadcast_arrays(*each) if each else blank for each, blank in zip(parts, blanks)]
        return Samples(*np.concatenate(filled, 1))

    cells = pyramids.window(number, level, low, high, checkpoint)
    scaled[..., 0] -= low
    scaled[~near] = -np.eye(1, 6)
    points = np.empty((2, len(scaled), terms.shape[1]), np.float32)
    for coefficients, along in zip(scaled.transpose(1, 0, 2).astype(np.float32, order="C"), points):
        for run in slices(len(along), SMALL_PRODUCT // terms.size):
            np.matmul(coefficients[run], terms, out=along[run])
    inside = np.ones((1, 1), np.float32)
    if not (near.all() and lows.all() and (highs < extent[:, None]).all()):
        end = (extent - low).astype(np.float32)[:, None, None]
        inside = ((points >= 0) & (points <= end)).all(0).astype(np.float32)
    if level:
        index, (means, variances, shares) = _cell_index(points, cells.shape[1:]), cells
        share = inside if shares.min() == 1 else inside * shares.take(index)
        return Samples(means.take(index, mode="clip"), variances.take(index, mode="clip"), share, inside)
    height, share = _bilinear(cells[0], points), inside
    if np.isnan(cells).any():  # beside a void, a point takes the height of its own cell
        beside = np.isnan(height)
        height[beside] = cells.take(_cell_index(points[:, beside], cells.shape[1:]))
        share = inside * np.isfinite(height)
        height[np.isnan(height)] = 0
    return Samples(height, np.zeros((1, 1), np.float32), share, inside)


def ground_share(placement: Placement, margin: float, progress: Progress = silent) -> Floats:
    """(n,) how much of the ground within `margin` metres of each station has heights. 0 if its own cell has none.

    It is judged from 113 points, evenly spread.
    """
    lattice = np.indices((13, 13)).reshape(2, -1) / 6 - 1
    lattice = lattice[:, np.argsort(np.hypot(*lattice))[:113]]
    terms, pyramids = quadratic_terms(*(margin * lattice)).astype(np.float32), Pyramids([placement.terrain])
    shares, done = np.zeros(len(placement.expansion)), 0
    for rows in chunks(z_order(placement.expansion[..., 0]), 1024):
        if ground := sample(pyramids, 0, 0, placement.expansion[rows], terms, partial(progress, done / len(shares))):
            shares[rows] = ground.share[:, 0] * ground.share.mean(1)
        done += len(rows)
    return shares


def _cell_index(points: Floats, shape: tuple[int, ...]) -> Integers:
    """The flat index of the cell that holds each point (2, ...), or of the nearest."""
    column, row = (each.clip(0, size - 1).astype(np.int32) for each, size in zip(points, shape[::-1]))
    row *= shape[1]
    row += column
    return row.astype(np.intp)


def _bilinear(cells: Floats, points: Floats) -> Floats:
    """The outer half of a cell on the edge is level. A point beyond that gets the height of some other place."""
    padded, position = np.pad(cells, 1, "edge"), points + np.float32(0.5)
    whole = np.floor(position)
    position -= whole
    (across, down), flat, width = position, padded.ravel(), padded.shape[1]
    column, row = whole.astype(np.int32)
    index = (row * width + column).astype(np.intp)
    upper, upper_right, lower, lower_right = (flat[step:].take(index, mode="clip") for step in (0, 1, width, width + 1))
    for start, end, share in ((upper, upper_right, across), (lower, lower_right, across), (upper, lower, down)):
        end -= start
        end *= share
        start += end
    return upper
