"""A road network, indexed by area, and the points along it that lie near each station."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.spatial import cKDTree

from ..arrays import Flags, Floats, Integers, slices
from ..numerics.sparse_lattices import find, ranges
from ..progress import Progress, silent

BLOCK = 1000.0
"""Metres along the side of the squares by which roads are indexed, and over which their density is taken."""
LONGEST_PIECE = 200.0
"""Metres. A longer segment is cut up, so that each piece lies near the block of its middle."""
BAND = 8
"""The points that stand for roads are sorted from west to east, in bands of so many times their spacing."""
RUN = 500_000
"""Segments worked on at once."""


class Roads:
    """Straight segments (m, 2, 2) in map coordinates, in any order and not necessarily joined.

    `to_plane` (2, 2) turns map units into metres, well enough for finding neighbours anywhere in the survey.
    """

    def __init__(self, segments: Floats, to_plane: Floats, progress: Progress = silent) -> None:
        self.to_plane = to_plane
        keys: list[Integers] = [np.empty(0, np.int64)]
        starts, steps = [np.empty((0, 2), np.float32)], [np.empty((0, 2), np.float32)]
        for run in slices(len(segments), RUN):
            progress(0.6 * run.start / len(segments))
            ends = segments[run].reshape(-1, 2) @ to_plane.T
            known = np.isfinite(ends.reshape(-1, 4)).all(1)
            start, step = _cut(ends[::2][known], (ends[1::2] - ends[::2])[known], LONGEST_PIECE)
            block = np.floor((start + step / 2) / BLOCK)
            keys.append(_key(block))
            starts.append((start - block * BLOCK).astype(np.float32))
            steps.append(step.astype(np.float32))
        key = np.concatenate(keys)
        order = np.argsort(key, kind="stable")
        progress(0.8)
        self._start, self._step = (np.concatenate(each).take(order, axis=0) for each in (starts, steps))
        progress(0.9)
        key = key[order]
        self._first = np.flatnonzero(_starts_a_run(key))
        self._blocks, self._count = key[self._first], np.diff(self._first, append=len(key))
        self._length = np.add.reduceat(np.hypot(*self._step.T), self._first) if len(key) else np.zeros(0)

    def __len__(self) -> int:
        return len(self._start)

    def density(self, xy: Floats) -> Floats:
        """(n,) metres of road per square metre around points (n, 2), interpolated between the blocks."""
        fraction, corner = np.modf(xy @ self.to_plane.T / BLOCK - 0.5 + 2**20)
        density = np.zeros(len(xy))
        for step in ((0, 0), (0, 1), (1, 0), (1, 1)):
            block, has_roads = find(self._blocks, _key(corner - 2**20 + step))
            density += np.where(step, fraction, 1 - fraction).prod(1) * self._length[block] * has_roads
        return density / BLOCK**2

    def near(self, xy: Floats, to_offset: Floats, radius: Floats, spacing: float) -> NearbyRoads:
        """The roads within `radius` (n,) metres of points (n, 2), as points about `spacing` metres apart.

        `to_offset` (n, 2, 2) turns map units into metres east and north at each point.
        """
        centre = xy @ self.to_plane.T
        to_offset = to_offset @ np.linalg.inv(self.to_plane)
        radius = radius / np.sqrt((to_offset**2).sum(1).min(1))
        key, place, length = _points(*self._pieces_near(centre, radius + 1.5 * spacing + LONGEST_PIECE / 2), spacing)
        first, count = _runs_around(key, centre / spacing, radius / spacing)
        return NearbyRoads(first, count, place, length, centre, radius, to_offset)

    def _pieces_near(self, centre: Floats, radius: Floats) -> tuple[Floats, Floats]:
        """The starts and steps of all pieces whose middles lie within `radius` (n,) of a `centre`, and of others."""
        low, high = (np.floor((centre + side * radius[:, None]) / BLOCK) for side in (-1, 1))
        size = (high - low + 1).astype(np.int64)
        count = size.prod(1)
        within = np.divmod(ranges(np.zeros_like(count), count), np.repeat(size[:, 1], count))
        blocks = np.repeat(low, count, axis=0) + np.transpose(within)
        keys, first = np.unique(_key(blocks), return_index=True)
        index, has_roads = find(self._blocks, keys)
        count = self._count[index] * has_roads
        pieces = ranges(self._first[index], count)
        start, step = self._start[pieces] + np.repeat(blocks[first] * BLOCK, count, axis=0), self._step[pieces]
        if np.pi * (radius**2).sum() > len(keys) * BLOCK**2:  # the circles cover most of the blocks
            return start, step
        is_near = np.isfinite(cKDTree(centre).query(start + step / 2, distance_upper_bound=radius.max())[0])
        return start[is_near], step[is_near]


@dataclass(frozen=True)
class NearbyRoads:
    """The points that stand for the roads near n places."""

    first: Integers
    """(n, b) the start of the run of points near each place, in each band."""
    run_length: Integers
    place: Floats
    """(2, m) of the points, on the plane."""
    length: Floats
    """(m,) the metres of road that each stands for."""
    centre: Floats
    radius: Floats
    to_offset: Floats

    @property
    def count(self) -> Integers:
        """(n,) how many points each place has at most."""
        return self.run_length.sum(1)

    def of(self, rows: Integers) -> tuple[Floats, Floats]:
        """For some places: the offsets (2, r, k) of their points, and the metres of road (r, k) that each stands for.

        A place with fewer than k points has the rest at its centre, with no length.
        """
        index, count = ranges(self.first[rows].ravel(), self.run_length[rows].ravel()), self.run_length[rows].sum(1)
        x, y = (
            (self.place[axis].take(index) - np.repeat(self.centre[rows, axis], count)).astype(np.float32)
            for axis in (0, 1)
        )
        near = np.flatnonzero(x * x + y * y <= np.repeat(self.radius[rows].astype(np.float32) ** 2, count))
        count = np.diff(np.searchsorted(near, np.cumsum(count)), prepend=0)
        used = np.arange(count.max(initial=1)) < count[:, None]
        apart, length = np.zeros((2, *used.shape), np.float32), np.zeros(used.shape, np.float32)
        apart[0][used], apart[1][used], length[used] = x.take(near), y.take(near), self.length.take(index.take(near))
        (a, b), (c, d) = self.to_offset[rows].transpose(1, 2, 0).astype(np.float32)[..., None]
        return np.array([a * apart[0] + b * apart[1], c * apart[0] + d * apart[1]]), length


def _points(start: Floats, step: Floats, spacing: float) -> tuple[Integers, Floats, Floats]:
    """For each square of side `spacing` that has roads: its rising key, their centre (2, m), and their length."""
    length = np.hypot(*step.T).astype(float) + 1e-9
    count = np.ceil(length / spacing).astype(np.int64)
    along = ranges(np.zeros_like(count), count) + 0.5
    x, y = (np.repeat(start[:, k], count) + along * np.repeat(step[:, k] / count, count) for k in (0, 1))
    row = np.floor(y / spacing).astype(np.int64)
    key = _banded(row // BAND, np.floor(x / spacing).astype(np.int64)) + row % BAND
    order = np.argsort(key)
    key, x, y, length = (each.take(order) for each in (key, x, y, np.repeat(length / count, count)))
    is_first = _starts_a_run(key)
    square = np.cumsum(is_first) - 1
    total = np.bincount(square, length)
    return key[is_first], np.array([np.bincount(square, length * each) / total for each in (x, y)]), total


def _starts_a_run(key: Integers) -> Flags:
    return np.diff(key, prepend=key[:1] - 1) > 0


def _runs_around(key: Integers, centre: Floats, radius: Floats) -> tuple[Integers, Integers]:
    """(n, b) the start and length of the runs of `key` that cover a circle about each `centre`, in squares."""
    x, y, radius = centre[:, :1], centre[:, 1:], radius[:, None]
    band = np.floor((y - radius) / BAND).astype(np.int64) + np.arange(int(2 * radius.max() / BAND) + 2)
    half_chord = radius**2 - np.maximum(np.abs((band + 0.5) * BAND - y) - BAND / 2, 0) ** 2
    west, east = (np.floor(x + side * np.sqrt(np.maximum(half_chord, 0))).astype(np.int64) for side in (-1, 1))
    first = np.searchsorted(key, _banded(band, west))
    return first, (np.searchsorted(key, _banded(band, east + 1)) - first) * (half_chord >= 0)


def _banded(band: Integers, column: Integers) -> Integers:
    return (band << 36) + column * BAND


def _cut(start: Floats, step: Floats, longest: float) -> tuple[Floats, Floats]:
    """Segments from `start` (m, 2) by `step` (m, 2), each cut into equal pieces of at most `longest`."""
    count = np.ceil(np.hypot(*step.T) / longest).astype(np.int64)
    step = np.repeat(step / np.maximum(count, 1)[:, None], count, axis=0)
    return np.repeat(start, count, axis=0) + ranges(np.zeros_like(count), count)[:, None] * step, step


def _key(square: Floats) -> Integers:
    column, row = square.astype(np.int64).T
    return (row << 32) + column
