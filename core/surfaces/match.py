"""Compare two DTMs tile by tile, and find the shift that brings one onto the other."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Flags, Floats, Integers
from ..messages import InputError
from ..progress import Progress, part, silent
from .distances import Moves
from .options import LARGEST_EXACT_SIZE, LONGEST_REACH, MOST_EXACT_CELLS, USUAL_REACH, Measure, Options, Status
from .overall import agreeing, robust_average
from .pair import Overlay, Pair, derivative, lay_tiles, overlay, usual_tile_size
from .refine import Fit
from .tiles import Tile, match_tile

AGREEMENT = 2.0
"""Tiles agree if their shifts are within this many cells."""
QUORUM = 0.25
"""The share of the tiles with relief that must agree for there to be an overall shift."""


@dataclass(frozen=True)
class Shift:
    """A translation of the whole moving DTM in its own map units, also stated on the ground amid the overlap."""

    metres: Floats
    """(3,) east, north and up."""
    margin: Floats
    """(3,) half the widths of their 95% confidence intervals."""
    map_units: Floats
    """(2,) x and y."""
    used: Flags
    """(n,) the tiles on which it rests."""
    agreement: float
    """The share of the matched tiles that are within `AGREEMENT` cells of each other."""


@dataclass(frozen=True)
class Comparison:
    """The results for n tiles, NaN where there are none. Positions are map coordinates of the moving DTM."""

    outlines: Floats
    """(n, 5, 2) closed rings."""
    status: list[Status]
    cover: Floats
    shift: Floats
    """(n, 3) metres east, north and up to add to the moving DTM."""
    error: Floats
    """The standard error of the horizontal shift, in metres."""
    before: Floats
    after: Floats
    """The distance once the tile's own shift is applied."""
    plans: dict[int, Moves]
    """By tile, from the moving DTM to the reference, before any shift."""
    overall: Shift | None
    tile_size: int
    cell: float
    """The cell of the coarser DTM, in metres."""
    search_radius: float


def match_surfaces(pair: Pair, options: Options | None = None, progress: Progress = silent) -> Comparison:
    """Only one tile's heights are in memory at a time.

    >>> from ..terrain import ArrayTerrain
    >>> heights = np.random.default_rng(0).normal(size=(64, 64)).cumsum(0).cumsum(1)
    >>> pair = Pair(ArrayTerrain.north_up(heights, 10), ArrayTerrain.north_up(heights + 2, 10, west=35, north=-12))
    >>> match_surfaces(pair).overall.metres.round(1).tolist()
    [35.0, -12.0, 2.0]
    """
    options = options or Options()
    laid, overlap = overlay(pair)
    size = usual_tile_size(overlap) if options.tile_size is None else options.tile_size
    bounds = lay_tiles(overlap, size)
    _check_exact_size(options, len(bounds))
    centres = bounds.mean(1) - 0.5
    metres = laid.metres_per_cell(centres)
    cell = float(np.nanmedian(np.linalg.norm(metres, axis=1).min(1)))
    reach = _reach(options, size, cell)

    tiles = []
    for index, (each, scale) in enumerate(zip(bounds, metres)):
        step = part(progress, index / len(bounds), (index + 1) / len(bounds))
        step(0)
        tiles.append(match_tile(laid, each, scale, reach, options, step))
    if not any(tile.cover for tile in tiles):
        raise InputError("The two DTMs have no heights in common: where their extents overlap, one of them is void.")

    shift, error = _ground_shifts(laid, tiles, metres)
    return Comparison(
        outlines=laid.to_moving_map(bounds[:, [[0, 0], [0, 1], [1, 1], [1, 0], [0, 0]], [0, 1]] - 0.5),
        status=[tile.status for tile in tiles],
        cover=np.array([tile.cover for tile in tiles]),
        shift=shift,
        error=error,
        before=np.array([tile.before.value for tile in tiles]),
        after=np.array([tile.after for tile in tiles]),
        plans=_plans(laid, tiles, bounds),
        overall=_overall(laid, tiles, centres),
        tile_size=size,
        cell=cell,
        search_radius=reach * cell,
    )


def _check_exact_size(options: Options, tiles: int) -> None:
    if options.measure != Measure.EXACT:
        return
    if not 2 <= options.exact_size <= LARGEST_EXACT_SIZE:
        raise InputError(
            "Exact transport takes a reduced grid of 2 to {most} cells a side, not {size}. Choose a smaller grid, or "
            "the wavelet EMD.",
            most=LARGEST_EXACT_SIZE,
            size=options.exact_size,
        )
    if tiles * options.exact_size**2 > MOST_EXACT_CELLS:
        raise InputError(
            "Exact transport takes at most {most} reduced cells in all, and these are {tiles} tiles of "
            "{size} x {size}. Choose larger tiles, a smaller grid, or the wavelet EMD.",
            most=MOST_EXACT_CELLS,
            tiles=tiles,
            size=options.exact_size,
        )


def _reach(options: Options, tile_size: int, cell: float) -> int:
    if options.search_radius is None:
        return max(USUAL_REACH, tile_size // 4)
    if options.search_radius > LONGEST_REACH * cell:
        raise InputError(
            "The search radius can be at most {cells} cells, which is {metres:.0f} m for these DTMs.",
            cells=LONGEST_REACH,
            metres=np.floor(LONGEST_REACH * cell),
        )
    return max(int(np.ceil(options.search_radius / cell)), 2)


def _fits(laid: Overlay, tiles: list[Tile]) -> tuple[Integers, list[Fit]]:
    """The matched tiles, and their fits from the moving DTM to the reference."""
    fits = {index: tile.fit for index, tile in enumerate(tiles) if tile.fit is not None}
    sign = 1 if laid.base_moves else -1
    return np.array(list(fits), int), [replace(f, shift=sign * f.shift, rise=sign * f.rise) for f in fits.values()]


def _ground_shifts(laid: Overlay, tiles: list[Tile], metres: Floats) -> tuple[Floats, Floats]:
    shift, error = np.full((len(tiles), 3), np.nan), np.full(len(tiles), np.nan)
    for index, fit in zip(*_fits(laid, tiles)):
        shift[index] = *metres[index] @ fit.shift, fit.rise
        error[index] = np.sqrt(np.trace(metres[index] @ fit.covariance @ metres[index].T))
    return shift, error


def _plans(laid: Overlay, tiles: list[Tile], bounds: Integers) -> dict[int, Moves]:
    plans = {index: tile.before.moves for index, tile in enumerate(tiles) if tile.before.moves is not None}
    return {k: replace(moves, ends=laid.to_moving_map(moves.ends + bounds[k, 0])) for k, moves in plans.items()}


def _overall(laid: Overlay, tiles: list[Tile], centres: Floats) -> Shift | None:
    rows, fits = _fits(laid, tiles)
    if not fits:
        return None
    middle = centres[rows].mean(0, keepdims=True)
    (frame,) = laid.pair.frames_at(laid.to_moving_map(middle))
    to_metres = np.linalg.inv(frame) @ derivative(laid.to_moving_map, centres[rows])
    in_cells = np.array([fit.shift for fit in fits])
    shifts = np.einsum("nij,nj->ni", to_metres, in_cells)
    agree = agreeing(in_cells, AGREEMENT)
    with_relief = len(fits) + sum(tile.status == Status.NO_FIT for tile in tiles)
    if agree.sum() < max(QUORUM * with_relief, min(with_relief, 2)):
        return None

    rows, fits, to_metres = rows[agree], [fit for fit, keep in zip(fits, agree) if keep], to_metres[agree]
    shifts = shifts[agree]
    covariances = to_metres @ np.array([fit.covariance for fit in fits]) @ to_metres.transpose(0, 2, 1)
    across = robust_average(shifts, covariances, np.median(shifts, axis=0), centres[rows])
    tilts = np.einsum("ni,nij->nj", np.array([fit.tilt for fit in fits]), np.linalg.inv(to_metres))
    rises = np.array([fit.rise for fit in fits]) + ((across.value - shifts) * tilts).sum(1)
    variances = np.array([fit.rise_variance for fit in fits])
    up = robust_average(rises[:, None], variances[:, None, None], np.median(rises)[None], centres[rows])
    up_margin = np.hypot(up.margin, np.linalg.norm(tilts.mean(0) * across.margin))
    used = np.isin(np.arange(len(tiles)), rows[across.used])
    metres, margin = np.r_[across.value, up.value], np.r_[across.margin, up_margin]
    return Shift(metres, margin, frame @ across.value, used, float(agree.mean()))
