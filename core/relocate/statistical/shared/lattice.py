"""Likelihoods on square lattices of offsets: the common ground on which stations pool their evidence."""

from __future__ import annotations

import numpy as np

from ....arrays import Flags, Floats, Integers, rows_by
from ....numerics.workers import run_all
from ....progress import Progress
from ....survey import Survey
from ....terrain import Terrain
from ....terrain.windows import Window, plan_batches, plan_windows, read_windows, tile_of
from ..control import informs
from ..model import Model, Prior
from ..posterior.cells import BLOB, EAST, LIKELIHOOD, NORTH
from ..posterior.evidence import Evidence, alike
from ..posterior.readings import Readings
from ..posterior.search import RINGS
from ..posterior.spots import Roadside

LATTICES_AT_ONCE = 30_000


def axis_of(radius: float, rings: int) -> Floats:
    """The 2 * `rings` + 1 offsets along either side of a lattice."""
    return np.linspace(-radius, radius, 2 * rings + 1)


def lattice_reach(axis: Floats) -> float:
    return float(axis[-1] + 1.25 * (axis[1] - axis[0]))


def likelihoods(
    terrain: Terrain,
    survey: Survey,
    model: Model,
    centre: Floats,
    axis: Floats,
    progress: Progress,
    unit: Floats | float = 1.0,
    local: Floats | None = None,
) -> Floats:
    """(n, east, north): each station's likelihood, relative to the background, on a lattice about `centre` (n, 2).

    The axis counts in units of `unit` (n,) metres. The corners are not searched, and fit like the average. Roads and
    control points are taken in, and `local` is as in `Prior`.
    """
    survey, expected = (
        survey.moved(model.dtm_offset),
        Prior(centre, np.zeros((len(survey), 2, 2)), np.zeros((len(survey), 3)) if local is None else local),
    )
    size, step = len(axis), axis[1] - axis[0]
    units = np.broadcast_to(np.asarray(unit, np.float32), len(survey))
    parts = np.round(step * np.median(units / survey.cell) / model.search.coarsest)
    parts = int(np.clip(parts, 1, max(2 * RINGS[-1] // size, 1)))
    fine = (axis[:, None] + step * ((np.arange(parts) + 0.5) / parts - 0.5)).ravel()
    inside = np.hypot(axis[:, None], axis) <= axis[-1] + step / 2
    cell = np.array(np.nonzero(inside))[..., None] * parts + np.indices((parts, parts)).reshape(2, 1, -1)
    lattice = fine[cell].reshape(2, 1, -1).astype(np.float32)
    source = np.where(inside, inside.cumsum().reshape(size, size) - 1, -1)
    result = np.empty((len(survey), size, size), np.float32)

    def fill(windows: list[Window], report: Progress) -> None:
        rows, patches = read_windows(terrain, survey, windows)
        patches = patches.smoothed(model.dtm_smoothing)
        roadside = Roadside(
            survey[rows], model, centre[rows], units[rows] * axis[-1], float(np.median(units)) * step / 5
        )
        runs = alike(survey[rows], np.full(len(rows), lattice.shape[2]), roadside.count)

        def fill_run(run: Integers, report: Progress) -> None:
            report(0)
            some = rows[run]
            evidence = Evidence(Readings(survey[some], patches[run], model, expected[some]), model)
            east, north = centre[some].T.astype(np.float32)[..., None] + units[some, None] * lattice
            fit, void = evidence.fit(east, north, units[some, None] * step / parts)
            cells = _without_voids(fit[LIKELIHOOD], void)
            cells = cells.reshape(len(some), -1, parts**2).mean(2) if parts > 1 else cells
            result[some] = np.column_stack([cells, cells.mean(1)]).take(source, axis=1)
            if model.road_share:
                result[some] *= roadside.off_road[run, None, None]
                places, areas = roadside.points(run)
                fit = evidence.fit(places[0], places[1], np.full((len(run), 1), roadside.sd / BLOB))[0]
                apart = (fit[EAST : NORTH + 1] - centre[some].T[..., None]) / units[some, None]
                on_roads = scatter(apart, fit[LIKELIHOOD] * areas / (units[some, None] * step) ** 2, axis)
                result[some] += np.where(inside, on_roads, on_roads[:, inside].mean(1)[:, None, None])
            if model.precise_share and not model.precise_shifted:  # such a station says nothing of shared errors
                here = np.zeros((len(run), 1), np.float32)
                unmoved = evidence.fit(here, here, here + model.precise_sd / BLOB)[0][LIKELIHOOD, ..., None]
                result[some] += model.precise_share * (unmoved - result[some])

        run_all(fill_run, runs, report)

    run_all(fill, plan_batches(plan_windows(survey, units * lattice_reach(axis), centre)), progress)
    known = np.flatnonzero(informs(survey))
    apart = ((survey.control - centre) / units[:, None])[known].T[..., None]
    result[known] = scatter(apart, np.full((len(known), 1), size**2), axis)
    return result


def scatter(places: Floats, weights: Floats, axis: Floats) -> Floats:
    """(n, east, north): `weights` (n, k) at `places` (2, n, k), each shared between the four nearest nodes."""
    size, position = len(axis), (places - float(axis[0])) / float(axis[1] - axis[0])
    weights = weights * ((position >= 0) & (position < size - 1)).all(0)
    position = np.clip(position, 0, size - 1.001)
    corner = np.floor(position)
    (east, north), total = position - corner, np.zeros(len(weights) * size**2)
    node = (np.arange(len(weights))[:, None] * size**2 + (corner[0] * size + corner[1]).astype(np.intp)).ravel()
    for column, along in ((0, weights * (1 - east)), (size, weights * east)):
        for row, share in ((0, along * (1 - north)), (1, along * north)):
            total += np.bincount(node + (column + row), share.ravel(), len(total))
    return total.reshape(-1, size, size).astype(np.float32)


def _without_voids(likelihood: Floats, void: Flags) -> Floats:
    """Voids take the mean of the rest. Summed over many stations, even a slight pull would move them all."""
    if not void.any():
        return likelihood
    mean = (np.where(void, 0, likelihood).sum(1) + 1) / ((~void).sum(1) + 1)
    return np.where(void, mean[:, None].astype(np.float32), likelihood)


def neighbourhoods(survey: Survey, sets: list[Integers]) -> list[list[Integers]]:
    """Sets of rows, gathered by place into runs whose lattices take a bounded amount of memory."""
    order = np.argsort(tile_of(survey.position[[rows[0] for rows in sets]]), kind="stable")
    run = np.cumsum([len(sets[k]) for k in order]) // LATTICES_AT_ONCE
    return [[sets[k] for k in order[members]] for members in rows_by(run)]


def blurred(likelihood: Floats, axis: Floats, sd: float, blunder_rate: float) -> Floats:
    """The likelihood of a place that each station misses by `sd` metres, unless it is a blunder.

    A blunder has wrong readings, or stands anywhere on the lattice. Ground beyond the lattice fits like its average.
    """
    step = axis[1] - axis[0]
    width = np.sqrt(max(sd**2 - (BLOB * step) ** 2, (0.1 * step) ** 2)) / step
    apart = np.arange(len(axis))
    total = np.exp(-0.5 * (np.arange(-1000, 1001) / width) ** 2).sum()
    kernel = np.exp(-0.5 * ((apart[:, None] - apart) / width) ** 2) / total
    kernel = np.where(kernel > 1e-9, kernel, 0).astype(np.float32)  # denormal numbers are slow
    outside = np.maximum(1 - np.outer(kernel.sum(1), kernel.sum(1)), 0)
    average = likelihood.mean((1, 2), keepdims=True)
    blunder = np.float32(blunder_rate) * (np.float32(0.5) + average)
    return (kernel @ likelihood @ kernel + outside * average) * np.float32(1 - blunder_rate) + blunder


def moments(weight: Floats, east: Floats, north: Floats) -> tuple[Floats, Floats]:
    """The means (n, 2) and covariances (n, 2, 2) of unnormalised weights (n, g, g) over axes (g,) or (n, g)."""
    east, north = np.broadcast_to(east, weight.shape[:2]), np.broadcast_to(north, weight.shape[:2])
    powers = [np.stack([np.ones_like(each), each, each**2], 1) for each in (east, north)]
    sums = powers[0] @ weight.astype(float) @ powers[1].transpose(0, 2, 1)
    sums /= sums[:, :1, :1]
    mean = sums[:, [1, 0], [0, 1]]
    return mean, sums[:, [[2, 1], [1, 0]], [[0, 1], [1, 2]]] - mean[:, None] * mean[..., None]
