"""Windows of terrain pasted onto one sheet, which knows the lowest and highest ground in any block of it."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from .arrays import Floats, Integers
from .patches import Window, plan_windows
from .survey import Survey
from .terrain import Terrain, read_padded

SHEET_CELLS = 1_000_000


class Sheet:
    """Windows one below another, so that the stations of all of them are searched together."""

    def __init__(self, terrain: Terrain, windows: list[Window]) -> None:
        sizes = np.array([window.high - window.low for window in windows])
        tops = np.cumsum(sizes[:, 1]) - sizes[:, 1]
        self.heights = np.full((sizes[:, 1].sum(), sizes[:, 0].max()), np.nan, np.float32)
        for window, (width, depth), top in zip(windows, sizes, tops):
            self.heights[top : top + depth, :width] = read_padded(terrain, window.low, window.high)
        self.stations: Integers = np.concatenate([window.stations for window in windows])
        corners = [window.low - (0, top) for window, top in zip(windows, tops)]
        self.corner: Integers = np.repeat(corners, [len(window.stations) for window in windows], axis=0)
        """(n, 2) for each station, the grid position that the sheet's first cell stands for."""
        self._grains = {1: (self.heights, self.heights)}
        self._blocks: dict[int, tuple[Floats, Floats]] = {}

    def interpolate(self, cell: Integers, fraction: Floats) -> Floats:
        """Bilinear heights at `cell` + `fraction`, each (2, ...). NaN if a cell that has any weight is void."""
        width, (across, down) = self.heights.shape[1], fraction
        index, right = cell[1] * width + cell[0], across > 0
        lines = []
        for start in (index, index + (down > 0) * width):
            line = self.heights.take(start).astype(float)
            line += (self.heights.take(start + right) - line) * across
            lines.append(line)
        return lines[0] + (lines[1] - lines[0]) * down

    def extremes(self, cell: Integers, size: int) -> tuple[Floats, Floats]:
        """Bounds on the heights of the size + 1 cells each way from `cell` (2, ...). NaN if all are void.

        `size` is a power of two. Wherever those cells start, they lie within three grains of half that size.
        """
        if size not in self._blocks:
            lowest, highest = self._grain(size // 2)
            self._blocks[size] = _slide(np.fmin, lowest), _slide(np.fmax, highest)
        lowest, highest = self._blocks[size]
        column, row = cell >> (size.bit_length() - 2)
        index = row * lowest.shape[1] + column
        return lowest.take(index), highest.take(index)

    def _grain(self, size: int) -> tuple[Floats, Floats]:
        """The lowest and the highest cell of each square of `size` cells."""
        if size not in self._grains:
            lowest, highest = self._grain(size // 2)
            self._grains[size] = _halve(np.fmin, lowest), _halve(np.fmax, highest)
        return self._grains[size]


def _halve(pick: np.ufunc, values: Floats) -> Floats:
    for _ in range(2):
        even, odd = values[::2].copy("K"), values[1::2]
        pick(even[: len(odd)], odd, out=even[: len(odd)])
        values = even.T
    return values


def _slide(pick: np.ufunc, values: Floats) -> Floats:
    """The extreme of the 3 x 3 values that start at each one."""
    for _ in range(2):
        result = values.copy("K")
        for step in (1, 2):
            pick(result[:-step], values[step:], out=result[:-step])
        values = result.T
    return values


def sheets_around(terrain: Terrain, survey: Survey, reach: Floats) -> Iterator[Sheet]:
    """Every station once, on a sheet that holds each of its crosses within `reach` metres."""
    pending: list[Window] = []
    width = depth = 0
    for window in sorted(plan_windows(survey, reach), key=lambda window: len(window.stations) == 1):
        across, down = (window.high - window.low).tolist()
        if pending and max(width, across) * (depth + down) > SHEET_CELLS:
            yield Sheet(terrain, pending)
            pending, width, depth = [], 0, 0
        pending.append(window)
        width, depth = max(width, across), depth + down
    if pending:
        yield Sheet(terrain, pending)
