"""The terrain correction: the attraction of the ground's departures from the Bouguer cap."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import Callable

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Integers, chunks, slices
from ..messages import InputError
from ..numerics.workers import run_all
from ..progress import Progress, silent
from ..terrain import Terrain
from ..terrain.placement import Placement, Samples, cell_size, quadratic_terms, sample, z_order
from ..terrain.pyramid import Pyramids
from .reductions import CAP_RADIUS, CRUST_DENSITY, EARTH_RADIUS, GRAVITATIONAL_CONSTANT
from .zones import Zone, zones_between

CELLS_AWAY = 24
"""A coarser cell stands in for finer ones once it lies this many of its widths from the station."""
TIE_DISTANCE = 1000.0
"""Metres over which the DTM is bent to meet the station. docs/gravity.md compares the alternatives."""
BATCH, COMPARTMENTS = 1024, 150_000
"""Positions that go through the zones together, and the most of their compartments that are computed at once."""
TASK = 8192
"""Positions that a thread takes at a time."""
DENSITIES = (100, 10_000)
_CENTRE = quadratic_terms(*np.zeros((2, 1), np.float32))


@dataclass(frozen=True)
class CorrectionSettings:
    """Raises `InputError` for numbers that cannot be meant."""

    density: float = CRUST_DENSITY
    """kg/m³."""
    inner_radius: float = 0.0
    outer_radius: float = 22_000.0
    """Metres on the ground."""
    voids_are_sea: bool = False
    """Whether voids within a DTM's extent, which no other DTM fills, are ground at 0 m."""

    def __post_init__(self) -> None:
        if DENSITIES[0] <= self.density * 1000 <= DENSITIES[1]:
            raise InputError(
                "A density of {density:g} looks like g/cm³. Give it in kg/m³: {meant:g}.",
                density=self.density,
                meant=self.density * 1000,
            )
        if not DENSITIES[0] <= self.density <= DENSITIES[1]:
            raise InputError(
                "No ground has a density of {density:g} kg/m³. The usual one is 2670.", density=self.density
            )
        if not 0 <= self.inner_radius < self.outer_radius:
            raise InputError(
                "The inner radius ({inner:g} m) must be less than the outer radius ({outer:g} m), and not negative.",
                inner=self.inner_radius,
                outer=self.outer_radius,
            )
        if self.outer_radius > CAP_RADIUS:
            raise InputError(
                "The outer radius ({outer:g} m) reaches past the Bouguer cap. It can be at most 166735 m.",
                outer=self.outer_radius,
            )


@dataclass(frozen=True)
class TerrainCorrection:
    """Each array has a value for each station, and is NaN for one without a position or a height."""

    correction: Floats
    """mGal, of the ground that the DTMs cover. NaN if they cover none."""
    coverage: Floats
    """The share of the area between the radii that they cover. It is exactly 1 if nothing is missing."""
    gap: Floats
    """mGal that the rest would add if it were as rugged as the covered ground at, or else nearest to, its distance."""
    misfit: Floats
    """Metres of the station above the finest DTM under it. NaN if there is none."""


def terrain_correction(
    terrain: Terrain | Sequence[Terrain],
    xy: ArrayLike,
    height: ArrayLike,
    settings: CorrectionSettings | None = None,
    progress: Progress = silent,
) -> TerrainCorrection:
    """The terrain correction between two radii, on a spherical Earth.

        T = Gρ ∬ (f(z - d) - f(d)) dr dα,    f(z) = 1 - r / √(r² + z²),    d = r² / 2R

    Here z is the ground's height above the station, at a distance r and an azimuth α, and d is the fall of the Earth's
    surface there. Near the station the ground is the DTM's bilinear surface, bent to pass through the station.
    Farther off, cells are merged and keep their variance.

    Parameters
    ----------
    terrain : Terrain or sequence of Terrain
        One DTM, or several on the same plane map. The finest is used near a station, and a coarser one far from it.
    xy : array_like
        (n, 2) map coordinates. For degrees or DTMs in several CRSs, see `corrections_at` and `Placement.on`.
    height : array_like
        (n,) the stations' heights, in metres.
    settings : CorrectionSettings, optional
        The density (2670 kg/m³), the radii (0 and 22,000 m), and whether voids are the sea (no).
    progress : callable, optional
        Called with the fraction done.

    Returns
    -------
    TerrainCorrection
        The correction T in mGal, the share of the circle that is covered, and what the rest might add.

    References
    ----------
    Hinze et al. (2005), New standards for reducing gravity data, Geophysics 70(4), doi:10.1190/1.1988183.

    Examples
    --------
    On a plane that slopes by 1 in 5, out to 500 m:

    >>> from terrain_match.core.terrain import ArrayTerrain
    >>> plane = ArrayTerrain.north_up(np.tile(2.0 * np.arange(201), (201, 1)), cell=10)
    >>> result = terrain_correction(plane, [(1005, -1005)], [200], CorrectionSettings(outer_radius=500))
    >>> result.correction.round(2).tolist(), result.coverage.tolist()
    ([0.55], [1.0])
    """
    placements = [Placement.on(each, xy) for each in (terrain if isinstance(terrain, Sequence) else [terrain])]
    heights = np.broadcast_to(np.asarray(height, float), len(placements[0].expansion))
    return corrections_at(placements, heights, np.zeros((len(heights), 1, 2)), settings, progress)[0]


def corrections_at(
    placements: Sequence[Placement],
    height: Floats,
    offsets: Floats,
    settings: CorrectionSettings | None = None,
    progress: Progress = silent,
    *,
    rough: bool = False,
) -> list[TerrainCorrection]:
    """k corrections of n stations, each moved by `offsets` (n, k, 2) metres east and north and keeping its height.

    `rough` ones take a sixth of the time, and are good only for their differences.
    """
    placements = sorted(placements, key=lambda each: cell_size(each.terrain))
    summation = _Summation([each.terrain for each in placements], settings or CorrectionSettings(), rough)
    placed = np.array([np.isfinite(each.expansion).all((1, 2)) for each in placements])
    order = z_order(placements[placed.sum(1).argmax()].expansion[..., 0])
    usable = (placed.any(0) & np.isfinite(height))[:, None] & np.isfinite(offsets).all(2)
    results = np.full((4, *usable.shape), np.nan)

    def work(stations: Integers, report: Progress) -> None:
        rows, moves = np.nonzero(usable[stations])
        for batch in chunks(np.arange(len(rows)), BATCH):
            row, move, done = stations[rows[batch]], moves[batch], float(batch[0] / len(rows))
            expansions = [each[row].moved(offsets[row, move]).expansion for each in placements]
            report(done)
            results[:, row, move] = summation.of(expansions, height[row], partial(report, done))

    run_all(work, chunks(order, TASK // offsets.shape[1]), progress)
    return [TerrainCorrection(*results[..., move]) for move in range(offsets.shape[1])]


class _Summation:
    """The sum over the zones, for a batch of stations at a time. `terrains` are finest first."""

    def __init__(self, terrains: list[Terrain], settings: CorrectionSettings, rough: bool) -> None:
        self.settings, self.pyramids = settings, Pyramids(terrains)
        self.cells = [cell_size(each) for each in terrains]
        self.zones = zones_between(settings.inner_radius, settings.outer_radius, self.cells[0], rough)

    def of(self, expansions: list[Floats], height: Floats, checkpoint: Callable[[], None]) -> Floats:
        """(4, n) the fields of a `TerrainCorrection`."""
        misfits = np.full((len(expansions), len(height)), np.nan)
        for number, expansion in enumerate(expansions):
            if under := sample(self.pyramids, number, 0, expansion, _CENTRE, checkpoint):
                misfits[number] = np.where(under.share > 0, height[:, None] - under.height, np.nan)[:, 0]
        misfit = misfits[np.isfinite(misfits).argmax(0), np.arange(len(height))]
        ties = np.nan_to_num([*misfits, np.where(np.isnan(misfit), height, 0)]).astype(np.float32)
        level = height.astype(np.float32)[:, None]
        sums = np.empty((5, len(self.zones), len(height)))
        for number, zone in enumerate(self.zones):
            for run in slices(len(height), COMPARTMENTS // len(zone.radius)):
                some = [each[run] for each in expansions]
                sums[:, number, run] = self._zone(zone, some, level[run], ties[:, run], checkpoint)
        attraction, squares, covered, missing, missing_area = sums
        radius = np.array([[np.sqrt(np.mean(zone.radius**2))] for zone in self.zones])
        gap = (missing * _pull(radius, _mean_squares(squares, covered, radius))).sum(0)
        area = np.pi * (self.settings.outer_radius**2 - self.settings.inner_radius**2)
        factor, has_ground = GRAVITATIONAL_CONSTANT * self.settings.density, covered.any(0)
        correction = np.where(has_ground, factor * attraction.sum(0), np.nan)
        return np.array([correction, has_ground * np.maximum(1 - missing_area.sum(0) / area, 0), factor * gap, misfit])

    def _zone(
        self, zone: Zone, expansions: list[Floats], level: Floats, ties: Floats, checkpoint: Callable[[], None]
    ) -> Floats:
        """(5, n) weighted sums: the attraction, the squared heights, and 1 over the covered and the missing ground;
        then the missing area. Each DTM fills what those before it have left, and the sea comes last.
        """
        sums = np.zeros((5, len(level)), np.float32)
        left: Floats = np.ones((1, 1), np.float32)
        extents = []
        for number, step in self._sources(zone):
            if ground := sample(self.pyramids, number, step, expansions[number], zone.terms, checkpoint):
                sums[:3] += _sums(zone, ground, level, ties[number], left * ground.share)
                if ground.share.min() == 1:
                    return sums
                left = left * (1 - ground.share)
                extents.append(ground.inside)
        if self.settings.voids_are_sea and extents:
            sea, zero = reduce(np.maximum, extents), np.zeros((len(level), len(zone.radius)), np.float32)
            sums[:3] += _sums(zone, Samples(zero, zero, sea, sea), level, ties[-1], left * sea)
            left = left * (1 - sea)
        sums[3], sums[4] = (left * zone.weight).sum(1), (left * zone.area).sum(1)
        return sums

    def _sources(self, zone: Zone) -> list[tuple[int, int]]:
        """The DTMs and their levels: those that are fine enough from the coarsest down, then the others."""
        widest = zone.inner / CELLS_AWAY
        order = sorted(enumerate(self.cells), key=lambda each: -each[1] if each[1] <= widest else each[1])
        return [(number, int(np.log2(max(widest / cell, 1)))) for number, cell in order]


def _sums(zone: Zone, ground: Samples, level: Floats, tie: Floats, share: Floats) -> list[Floats]:
    """Weighted sums over a `share` (n, m) of the compartments, of the attraction, the squared heights and 1."""
    fall = zone.radius**2 / np.float32(2 * EARTH_RADIUS)
    rise = ground.height - level
    if zone.inner < TIE_DISTANCE:
        rise += tie[:, None] * np.maximum(1 - zone.radius / np.float32(TIE_DISTANCE), 0)
    rise -= fall
    squares = np.square(rise, out=rise)
    squares += ground.variance
    attraction = _pull(zone.radius, squares)
    attraction -= _pull(zone.radius, fall**2)
    squares -= fall**2
    weight = share * zone.weight
    total, weight = np.broadcast_to(weight.sum(1), len(squares)), np.broadcast_to(weight, squares.shape)
    return [np.einsum("nm,nm->n", weight, attraction), np.einsum("nm,nm->n", weight, squares), total]


def _pull(radius: Floats, square: Floats) -> Floats:
    """1 - r / √(r² + z²) from z², in a form that keeps its digits where z is small."""
    slant = square + radius**2
    slant += radius * np.sqrt(slant)
    return np.divide(square, slant, out=slant)


def _mean_squares(squares: Floats, covered: Floats, radius: Floats) -> Floats:
    """(zones, n) mean squares of height. An empty zone takes that of the one inside it, or else the slope outside."""
    mean = np.abs(squares) / np.where(covered > 0, covered, np.nan)
    for zone in range(1, len(mean)):
        mean[zone] = np.where(np.isnan(mean[zone]), mean[zone - 1], mean[zone])
    for zone in reversed(range(len(mean) - 1)):
        mean[zone] = np.where(np.isnan(mean[zone]), mean[zone + 1] * (radius[zone] / radius[zone + 1]) ** 2, mean[zone])
    return mean
