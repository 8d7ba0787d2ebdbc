"""The narrow parts of a station's prior: the roads, and a recorded position that may be precise.

The search's cells are too coarse for them. So they are written as small round Gaussians, or spots, over each of which
the likelihood integrates in closed form, as it does over a cell.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ....arrays import Flags, Floats, Integers, slices
from ....survey import Survey
from ..model import WINDOW_SIGMAS, Model, Prior

SPARSEST = 2.5e-4
"""Metres of road per square metre. Where a layer has less, it is taken to be incomplete, and counts for less."""
STATED = 0.98
"""The probability that a station said to stand beside a road stands beside one that the layer has."""
SPACING = 2.5
"""Between the spots along a road, in their standard deviations: near enough to leave no gaps."""
PLACES = 1000
"""Weighed at once. Those of a lattice then form a narrow band, which most spots do not reach."""
FAINTEST = -20.0
"""The logarithm of the least share of its peak at which a spot counts."""
_NODES = np.sqrt(3) * 0.8 * np.mgrid[-1:2, -1:2].reshape(2, 1, 9)
_NODE_WEIGHTS, _NODE_SD = np.outer([1, 4, 1], [1, 4, 1]).ravel() / 36, 0.6
"""Nine spots that make up a unit Gaussian, by Gauss-Hermite quadrature."""


class Roadside:
    """Where n stations may stand beside a road, within `radius` (n,) of the offsets `centre` (n, 2).

    Against standing anywhere, a place is `off_road` times as likely, plus the sum of Gaussians of `sd` metres at the
    points of the roads, each times its area. The survey lies on the DTM, so it has been moved by the DTM's offset.
    """

    def __init__(self, survey: Survey, model: Model, centre: Floats, radius: Floats, least_sd: float = 0.0) -> None:
        self.sd, self._centre = max(model.road_sd, least_sd), centre.astype(np.float32)
        self.off_road: Floats = np.ones(len(survey))
        self.count: Integers = np.zeros(len(survey), int)
        self._nearby = None
        if survey.roads is not None and model.road_share:
            xy = survey.xy_at(centre - model.dtm_offset + model.road_offset)
            density = survey.roads.density(survey.xy_at(np.zeros_like(centre)))
            share = np.where(np.isfinite(survey.on_road), STATED * survey.on_road, model.road_share)
            self._area_per_metre = (share / np.maximum(density, SPARSEST)).astype(np.float32)
            self.off_road = 1 - self._area_per_metre * density
            self._nearby = survey.roads.near(xy, np.linalg.inv(survey.map_frame), radius, SPACING * self.sd)
            self.count = self._nearby.count

    def points(self, rows: Integers) -> tuple[Floats, Floats]:
        """The offsets (2, r, k) and areas (r, k) of the points of some stations."""
        if self._nearby is None:
            return np.zeros((2, len(rows), 0), np.float32), np.zeros((len(rows), 0), np.float32)
        offset, length = self._nearby.of(rows)
        return offset + self._centre[rows].T[..., None], length * self._area_per_metre[rows, None]


@dataclass(frozen=True)
class Spots:
    """k spots for each of n stations."""

    broad: Floats
    """(n, 1) the weight that is left for the prior's Gaussian itself, which the search's cells cover."""
    off_road: Floats
    """(n,) the weight of standing anywhere, against that of the roads."""
    weight: Floats
    """(n, k)"""
    centre: Floats
    """(2, n, k)"""
    sd: Floats
    """(n, k)"""
    road: Floats
    """(2, n, k) the point of the road that a spot comes from, if any."""
    on_road: Flags
    """(k,)"""
    precise: Flags
    """(k,) which come from the precise part of the position error."""

    def density(self, east: Floats, north: Floats, side: Floats) -> Floats:
        """(n, m) per square metre, over cells of `side` (n, 1) metres at offsets (n, m).

        A spot's exponent is a quadratic in the place, so one product of matrices gives it for every spot and place.
        """
        density = np.zeros(east.shape, np.float32)
        if not self.weight.size:
            return density
        variance = self.sd**2 + side**2 / 12
        peak = (self.weight / (2 * np.pi * variance)).astype(np.float32)
        middle = np.array([east.mean(1), north.mean(1)])[..., None]  # small numbers keep their digits
        (x, y), (east, north) = self.centre - middle, (east - middle[0], north - middle[1])
        terms = np.array([x * x + y * y, -2 * x, -2 * y, np.ones_like(x)] / (-2 * variance), np.float32)
        powers = np.array([np.ones_like(east), east, north, east * east + north * north], np.float32)
        reach = np.sqrt(-2 * FAINTEST * variance)
        for row in np.flatnonzero(peak.any(1)):
            for run in slices(east.shape[1], PLACES):
                near = (y[row] + reach[row] > north[row, run].min()) & (y[row] - reach[row] < north[row, run].max())
                near = np.flatnonzero(near & (peak[row] > 0))
                exponent = terms[:, row, near].T @ powers[:, row, run]
                density[row, run] = peak[row, near] @ np.exp(
                    np.maximum(exponent, 2 * FAINTEST, out=exponent), out=exponent
                )
        return density


def precise_part(survey: Survey, model: Model, prior: Prior) -> tuple[Floats, Prior]:
    """The probability (n, 1) that each position is one of the precise ones, and its Gaussian if so."""
    share = model.precise_share * np.isnan(survey.accuracy)[:, None]
    shared = np.maximum(prior.variance - model.position_sd**2, 0) * model.precise_shifted
    return share, Prior(prior.mean * model.precise_shifted, (shared + model.precise_sd**2)[:, None, None] * np.eye(2))


class SpotFinder:
    """Finds the roads near many stations at once, and makes their spots chunk by chunk."""

    def __init__(self, survey: Survey, model: Model, prior: Prior) -> None:
        precise_share, precise = precise_part(survey, model, prior)
        self._parts = []
        for share, gaussian in [(1 - precise_share, prior), (precise_share, precise)][: 1 + bool(model.precise_share)]:
            radius = WINDOW_SIGMAS * np.hypot(gaussian.sd, model.road_sd)
            self._parts.append(
                ((1 - model.blunder_rate) * share, gaussian, Roadside(survey, model, gaussian.mean, radius))
            )
        self.count: Integers = sum((roadside.count for *_, roadside in self._parts), np.zeros(len(survey), int))

    def of(self, rows: Integers) -> Spots:
        off_road = self._parts[0][2].off_road[rows, None]
        sets = []
        for is_precise, (share, gaussian, roadside) in enumerate(self._parts):
            weight, *rest = _along_roads(gaussian[rows], *roadside.points(rows), roadside.sd)
            sets.append((share[rows] * weight, *rest, [1, is_precise]))
            if is_precise:
                sd = gaussian.sd[rows, None]
                centre = gaussian.mean[rows].T[..., None] + sd * _NODES
                sets.append((share[rows] * off_road * _NODE_WEIGHTS, centre, np.tile(_NODE_SD * sd, 9), centre, [0, 1]))
        *arrays, flags = zip(*sets)
        weight, centre, sd, road = (np.concatenate(each, axis=-1).astype(np.float32, copy=False) for each in arrays)
        on_road, precise = np.repeat(np.array(flags, bool), [each.shape[1] for each in arrays[0]], axis=0).T
        return Spots(self._parts[0][0][rows] * off_road, off_road[:, 0], weight, centre, sd, road, on_road, precise)


def _along_roads(gaussian: Prior, road: Floats, area: Floats, sd: float) -> tuple[Floats, Floats, Floats, Floats]:
    """The product of each station's Gaussian with those of its road points: weights, centres, sizes and the points."""
    if not area.size:
        return area, road, area, road
    both = Prior(gaussian.mean, gaussian.covariance + sd**2 * np.eye(2))
    (a, b), (_, c) = both.covariance.transpose(1, 2, 0)[..., None]
    ee, en, nn = (sd**2 / (a * c - b * b) * np.array([c, -b, a])).astype(np.float32)  # the gain towards the mean
    east, north = gaussian.mean.T.astype(np.float32)[..., None] - road
    centre = road + np.array([ee * east + en * north, en * east + nn * north])
    size = sd * np.sqrt(np.maximum(1 - (ee + nn) / 2, 1e-7))
    return area * both.density(road[0], road[1]), centre, np.broadcast_to(size, area.shape), road
