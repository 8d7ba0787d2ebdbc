"""The terrain around many stations, held in memory so that one call samples it for all of them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from ..arrays import Flags, Floats, Integers, pick, rows_by
from ..messages import InputError
from ..progress import Progress
from ..survey import Survey
from . import Terrain, read_padded
from .smoothing import smooth

TILE = 1024
"""Stations within one square of this many cells share a window."""
WASTE = 8
POINT_WASTE = 800
"""For the few cells around a point, since asking for a window takes as long as reading 20,000 cells."""
BATCH_CELLS = 2_000_000, 5_000_000
"""For little terrain, which threads must still share, and for much."""
BATCH_STATIONS = 8_000
MOST_CELLS = 80_000_000
"""In one window. Every size of window that the methods ask for is checked against this, before it is allocated."""
AROUND_RECORDED = 100.0
"""Metres around a recorded position that a window holds, however far from there its centre is."""


@dataclass(frozen=True)
class Patches:
    """Windows of terrain laid end to end in `heights`, and where in them each of n stations stands."""

    heights: Floats
    start: Integers
    """(n,) the index in `heights` of the cell at the whole part of each station's position."""
    stride: Integers
    """(n,) the width of each station's window."""
    fraction: Floats
    """(n, 2) the rest of the position."""
    frame: Floats
    shapes: tuple[tuple[int, int], ...]
    """The rows and columns of each window."""

    def __getitem__(self, rows: Integers | slice) -> Patches:
        return replace(
            self, start=self.start[rows], stride=self.stride[rows], fraction=self.fraction[rows], frame=self.frame[rows]
        )

    def smoothed(self, variance: float) -> Patches:
        """The same patches under a blur of `variance` square cells, or sharpened if that is negative."""
        if variance == 0:
            return self
        heights, start = np.empty_like(self.heights), 0
        for shape, alike in groupby(self.shapes):
            run = slice(start, start := start + len(list(alike)) * shape[0] * shape[1])
            smooth(self.heights[run].reshape(-1, *shape), variance, heights[run].reshape(-1, *shape))
        return replace(self, heights=heights)

    def sample(self, cross: Floats, east: Floats, north: Floats) -> Floats:
        """Bilinear heights under crosses. NaN where any of the four cells is void.

        `cross` (n, p, 2) is the shape of each station's cross, and `east`, `north` (n, m) are the offsets at which
        it is tried. All of it must lie within the reach that was read. Returns (3, n, p, m) float32: the heights,
        and their change per column and per row. Each point has its own plane in memory, which NumPy runs through best.
        """
        (a, b), (c, d) = self.frame.transpose(1, 2, 0)
        (x, y), (column, row) = cross.T, self.fraction.T
        ends = np.array([a * x + b * y + column, c * x + d * y + row], np.float32)[..., None]
        (a, b), (c, d) = self.frame.transpose(1, 2, 0).astype(np.float32)[..., None]
        east, north = east.astype(np.float32, copy=False), north.astype(np.float32, copy=False)
        across, down = (a * east + b * north) + ends[0], (c * east + d * north) + ends[1]

        result = np.empty((3, *across.shape), np.float32)
        height, per_column, per_row = result
        across -= np.floor(across, out=per_column)
        down -= np.floor(down, out=per_row)
        stride = np.repeat(self.stride.astype(np.int32), across.shape[2]).reshape(across.shape[1:])
        cell = per_row.astype(np.int32)
        cell *= stride
        cell += per_column.astype(np.int32)
        cell += np.repeat(self.start.astype(np.int32), across.shape[2]).reshape(stride.shape)
        index = cell.astype(np.intp)
        self.heights.take(index, out=height, mode="clip")
        self.heights[1:].take(index, out=per_column, mode="clip")
        index += stride.astype(np.intp)
        self.heights.take(index, out=per_row, mode="clip")
        lower = self.heights[1:].take(index, mode="clip")

        spare = cell.view(np.float32)
        per_column -= height
        lower -= per_row
        height += np.multiply(per_column, across, out=spare)
        per_row += np.multiply(lower, across, out=spare)
        per_row -= height
        height += np.multiply(per_row, down, out=spare)
        lower -= per_column
        per_column += np.multiply(lower, down, out=spare)
        return result.transpose(0, 2, 1, 3)

    @property
    def grounded(self) -> Flags:
        """(n,) whether the cell under each station has a height."""
        column, row = (self.fraction >= 0.5).T
        return np.isfinite(self.heights[self.start + row * self.stride + column])

    def height_at(self, offset: Floats) -> Floats:
        """(n,) heights at one offset for each station."""
        return self.sample(np.zeros((len(offset), 1, 2)), offset[:, :1], offset[:, 1:])[0, :, 0, 0]


@dataclass(frozen=True)
class Window:
    """The cells from (column, row) `low` up to `high`, and the stations that need them."""

    stations: Integers
    low: Integers
    high: Integers

    @property
    def cells(self) -> int:
        columns, rows = (self.high - self.low).tolist()
        return int(columns * rows)


def tile_of(position: Floats) -> Integers:
    """A number for the tile at each grid position, rising row by row."""
    column, row = np.floor(position / TILE).astype(np.int64).T
    return (row << 32) + column


def plan_windows(
    survey: Survey, reach: Floats | float, centre: Floats | None = None, waste: float = WASTE
) -> list[Window]:
    """Windows that hold every cross within `reach` metres of its station or of the offset `centre`, tile by tile.

    They always hold the recorded positions. A tile's stations share one, unless that takes `waste` times the cells.
    """
    margin = (reach + survey.span)[:, None] * survey.cells_per_metre + 2
    first, last = survey.position - margin, survey.position + margin
    if centre is not None:
        middle, around = (
            survey.position_at(centre),
            (AROUND_RECORDED + survey.span)[:, None] * survey.cells_per_metre + 2,
        )
        first, last = (
            np.minimum(middle - margin, survey.position - around),
            np.maximum(middle + margin, survey.position + around),
        )
    _check_size(survey, (last - first).prod(1))
    low = np.floor(first).astype(np.int64)
    high = (
        low + (last - first).astype(np.int64) + 3
    )  # the same reach gives the same shape, and those are smoothed together
    windows = []
    for rows in rows_by(tile_of(survey.position)):
        rows = rows[np.argsort(low[rows, 1] // 16, kind="stable")]  # neighbours in memory are sampled together
        lows, highs = pick(low, rows).T.copy(), pick(high, rows).T.copy()
        shared = Window(rows, lows.min(1), highs.max(1))
        if shared.cells > min(waste * np.prod(highs - lows, axis=0).sum(), MOST_CELLS):  # a few stations, far apart
            windows += [Window(np.array([row]), low[row], high[row]) for row in rows]
        else:
            windows.append(shared)
    return windows


def _check_size(survey: Survey, cells: Floats) -> None:
    if (cells > MOST_CELLS).any():
        cell = float(survey.cell[np.nanargmax(cells)])
        raise InputError(
            "A station needs {width:.0f} m of the DTM across, which at cells of {cell:.3g} m is more than the {limit} "
            "million cells that can be held at once. Check the stated accuracies, the arm length and the CRS of the "
            "DTM, or use a coarser DTM.",
            width=np.sqrt(np.nanmax(cells)) * cell,
            cell=cell,
            limit=MOST_CELLS // 1_000_000,
        )


def read_windows(terrain: Terrain, survey: Survey, windows: list[Window]) -> tuple[Integers, Patches]:
    """The stations of some windows, and their patches in the same order."""
    counts = [len(window.stations) for window in windows]
    rows = np.concatenate([window.stations for window in windows])
    ends = np.cumsum([window.cells for window in windows])
    heights = np.empty(ends[-1], np.float32)
    for window, end in zip(windows, ends):
        heights[end - window.cells : end] = read_padded(terrain, window.low, window.high).ravel()
    stride = np.repeat([window.high[0] - window.low[0] for window in windows], counts)
    whole = np.floor(survey.position[rows])
    column, row = (whole.astype(int) - np.repeat([window.low for window in windows], counts, axis=0)).T
    start = np.repeat(np.r_[0, ends[:-1]], counts) + row * stride + column
    shapes = tuple((int(window.high[1] - window.low[1]), int(window.high[0] - window.low[0])) for window in windows)
    return rows, Patches(heights, start, stride, survey.position[rows] - whole, survey.frame[rows], shapes)


def plan_batches(windows: list[Window]) -> list[list[Window]]:
    """Runs of windows that take a bounded amount of memory."""
    planned: list[list[Window]] = []
    cells = stations = 0
    enough = np.clip(sum(window.cells for window in windows) / 16, *BATCH_CELLS)
    for window in windows:
        if not planned or cells >= enough or stations >= BATCH_STATIONS:
            planned.append([])
            cells = stations = 0
        planned[-1].append(window)
        cells, stations = cells + window.cells, stations + len(window.stations)
    return planned


def batches(
    terrain: Terrain, survey: Survey, reach: Floats | float, centre: Floats | None = None, waste: float = WASTE
) -> Iterator[tuple[Integers, Patches]]:
    """Every station once, batch by batch: the rows of the survey, and their patches."""
    for windows in plan_batches(plan_windows(survey, reach, centre, waste)):
        yield read_windows(terrain, survey, windows)


def heights_under(terrain: Terrain, survey: Survey, offset: Floats, progress: Progress) -> tuple[Floats, Flags]:
    """(n,) the heights at offsets (n, 2), and whether the cell there has one. Beside a void only the cell does."""
    heights, grounded = np.empty(len(survey)), np.empty(len(survey), bool)
    moved, done = replace(survey, position=survey.position_at(offset), length=np.zeros(len(survey))), 0
    for rows, patches in batches(terrain, moved, 0.0, waste=POINT_WASTE):
        heights[rows], grounded[rows] = patches.height_at(np.zeros((len(rows), 2))), patches.grounded
        done += len(rows)
        progress(done / len(survey))
    return heights, grounded
