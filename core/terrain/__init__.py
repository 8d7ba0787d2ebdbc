"""Terrain as the core sees it: a grid of heights that is read window by window.

Grid coordinates are (column, row), continuous, with whole numbers at the centres of the cells.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ..arrays import Flags, Floats, Integers, slices

STRIP_CELLS = 4_000_000


class Terrain(Protocol):
    """A DTM of any size. Implement this for one that is too large for `ArrayTerrain`."""

    @property
    def shape(self) -> tuple[int, int]:
        """Rows and columns."""

    @property
    def transform(self) -> Floats:
        """The (2, 3) matrix from (column, row, 1) to map coordinates (x, y)."""

    @property
    def metres_per_unit(self) -> float:
        """The nominal length of a map unit: 1 for metres, about 111,320 for degrees."""

    def read(self, rows: slice, columns: slice) -> Floats:
        """Heights in metres as float32, NaN in voids. The window lies inside the grid. One thread calls at a time."""


@dataclass(frozen=True)
class ArrayTerrain:
    """Terrain that is already in memory."""

    heights: Floats
    transform: Floats
    metres_per_unit: float = 1.0

    @classmethod
    def north_up(cls, heights: Floats, cell: float, west: float = 0.0, north: float = 0.0) -> ArrayTerrain:
        """Square cells of `cell` metres, with the outer corner of the first at (`west`, `north`)."""
        return cls(heights, np.array([[cell, 0, west + cell / 2], [0, -cell, north - cell / 2]], float))

    @property
    def shape(self) -> tuple[int, int]:
        return self.heights.shape[0], self.heights.shape[1]

    def read(self, rows: slice, columns: slice) -> Floats:
        return self.heights[rows, columns].astype(np.float32)


@dataclass(frozen=True)
class Coarsened:
    """Another terrain, averaged over blocks of cells. A block with a void in it is void."""

    source: Terrain
    across: int
    down: int

    @property
    def shape(self) -> tuple[int, int]:
        return self.source.shape[0] // self.down, self.source.shape[1] // self.across

    @property
    def transform(self) -> Floats:
        to_source = [[self.across, 0, (self.across - 1) / 2], [0, self.down, (self.down - 1) / 2], [0, 0, 1]]
        return self.source.transform @ np.array(to_source)

    @property
    def metres_per_unit(self) -> float:
        return self.source.metres_per_unit

    def read(self, rows: slice, columns: slice) -> Floats:
        wide = slice(columns.start * self.across, columns.stop * self.across)
        strips = []
        for run in slices(rows.stop - rows.start, STRIP_CELLS // (self.down * (wide.stop - wide.start))):
            top, bottom = rows.start + run.start, rows.start + run.stop
            cells = self.source.read(slice(top * self.down, bottom * self.down), wide)
            strips.append(
                cells.reshape(bottom - top, self.down, -1).mean(1).reshape(bottom - top, -1, self.across).mean(2)
            )
        return np.concatenate(strips)

    def from_source(self, position: Floats, frame: Floats) -> tuple[Floats, Floats]:
        """Positions (n, 2) and ground frames (n, 2, 2) on the source's grid, restated on this one."""
        factor = np.array([self.across, self.down])
        return (position - (factor - 1) / 2) / factor, frame / factor[:, None]


def to_map(terrain: Terrain, position: Floats) -> Floats:
    """Map coordinates of grid positions (..., 2)."""
    return position @ terrain.transform[:, :2].T + terrain.transform[:, 2]


def to_grid(terrain: Terrain, xy: Floats) -> Floats:
    """Grid positions of map coordinates (..., 2)."""
    return (xy - terrain.transform[:, 2]) @ np.linalg.inv(terrain.transform[:, :2]).T


def covers(terrain: Terrain, position: Floats, margin: Floats | float = 0.0) -> Flags:
    """Which grid positions (n, 2) lie within the terrain's extent, or at most `margin` cells outside it."""
    return ((position >= -0.5 - margin) & (position <= np.array(terrain.shape[::-1]) - 0.5 + margin)).all(-1)


def read_padded(terrain: Terrain, low: Integers, high: Integers) -> Floats:
    """The cells from (column, row) `low` up to `high`, NaN where that reaches past the terrain's edge."""
    (left, top), (right, bottom), (rows, columns) = low.tolist(), high.tolist(), terrain.shape
    down, across = slice(max(top, 0), min(bottom, rows)), slice(max(left, 0), min(right, columns))
    if down.start >= down.stop or across.start >= across.stop:
        return np.full((bottom - top, right - left), np.nan, np.float32)
    cells = terrain.read(down, across)
    if cells.shape == (bottom - top, right - left):
        return cells
    padding = (down.start - top, bottom - down.stop), (across.start - left, right - across.stop)
    return np.pad(cells, padding, constant_values=np.nan)


def strips(terrain: Terrain) -> list[slice]:
    """Runs of whole rows that are small enough to read at once."""
    return slices(terrain.shape[0], STRIP_CELLS // terrain.shape[1])
