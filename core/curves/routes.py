"""Which stretch of which targets a line follows, and in which direction."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.spatial import cKDTree

from ..arrays import Floats, Integers
from ..measures import mean_squared_error, nearest
from ..progress import Progress, part
from .polyline import chainage, evenly, every, interpolate, length

CANDIDATES = 1000
NEARNESS = 0.02
"""The cost of lying at the search radius, beside that of the squared strain. It settles ties."""
OVERHANG = 0.6
"""The cost of leaving a point at either end unmatched: less than that of crushing it on to its neighbour."""


@dataclass(frozen=True)
class Route:
    """The points at the distances `along` a line belong roughly at the vertices of `path`."""

    along: Floats
    path: Floats

    def moves(self, line: Floats, along: Floats) -> Floats:
        """(n, 2) displacements of the points at any distances along the line."""
        return interpolate(along, self.along, self.path) - interpolate(along, chainage(line), line)

    def strain(self, line: Floats, span: float) -> float:
        """The root-mean-square change of the displacement a metre, measured over about `span`."""
        along = np.linspace(self.along[0], self.along[-1], int(np.ptp(self.along) / span) + 2)
        moves = self.moves(line, along)
        return float(np.sqrt(mean_squared_error(moves[1:], moves[:-1])) / (along[1] - along[0]))


class Targets:
    """Any number of curves, such as a road network. They need not be joined, or drawn in one direction."""

    def __init__(self, curves: list[Floats]) -> None:
        self.curves = curves
        self._middles, self._reaches = map(np.array, zip(*map(_bounds, curves)))

    def near(self, points: Floats, radius: float) -> list[Floats]:
        """The curves that may come within `radius` of the points."""
        rows = np.flatnonzero(np.sqrt(nearest(self._middles, points)[0]) <= self._reaches + radius)
        return [self.curves[row] for row in rows]

    def nearest_to(self, line: Floats) -> list[Floats]:
        """A shortlist of the curves most like the line in place and size."""
        middle, reach = _bounds(line)
        unlikeness = np.linalg.norm(self._middles - middle, axis=1) + np.abs(self._reaches - reach)
        return [self.curves[row] for row in np.argsort(unlikeness)[:20]]


def follow(line: Floats, curves: list[Floats], radius: float, step: float, progress: Progress) -> Route | None:
    """The route of like shape within `radius`: that along which the displacement changes least."""
    points = every(line, step)
    around = cKDTree(points)
    step = length(line) / (len(points) - 1)
    radius = min(radius, 10 * length(line))  # farther away, a short line looks like anything
    curves = [piece for curve in curves for piece in _clipped(curve, around, radius + step)]
    if not curves:
        return None
    fine = [every(curve, step / 20) for curve in curves]
    tree, ends = cKDTree(np.vstack(fine)), np.array([curve[end] for curve in curves for end in (0, -1)])
    ends = ends[tree.query_ball_point(ends, step / 2, return_length=True) < 15]  # a through road has 20 points here
    rows, path = _places(points, ends, np.vstack([each[::4] for each in fine]), radius, step, progress)
    if len(rows) < 2:
        return None
    for end, row in ((0, 0), (-1, len(points) - 1)) if len(ends) else ():
        squared, index = nearest(path[[end]], ends)
        if abs(rows[end] - row) <= 1 and squared[0] < (1.5 * step) ** 2:  # both stop here, as near as one can tell
            rows[end], path[end] = row, ends[index[0]]
    along = rows * step
    for _ in range(4):  # fill in the bends and junctions in between
        between = np.arange(1, len(path))
        path = np.insert(path, between, tree.data[tree.query((path[1:] + path[:-1]) / 2)[1]], 0)
        along = np.insert(along, between, (along[1:] + along[:-1]) / 2)
    return Route(along, path)


def end_to_end(line: Floats, curves: list[Floats], like: Floats) -> tuple[Route, float]:
    """The route over the whole of the curve that is nearest to `like`, and its root-mean-square distance from that.

    Vertices correspond if they are equally many. Otherwise equal fractions of the lengths do.
    """
    probe = evenly(like, 100)
    options = [way for curve in curves for drawn in (curve, curve[::-1]) for way in _from_each_start(drawn, like[0])]
    errors = mean_squared_error(np.array([evenly(way, len(probe)) for way in options]), probe)
    path = options[int(errors.argmin())]
    along = chainage(line) if len(path) == len(line) else chainage(path) * length(line) / length(path)
    return Route(along, path), float(np.sqrt(errors.min()))


def _bounds(curve: Floats) -> tuple[Floats, float]:
    """The centre and radius of a circle that holds the curve."""
    low, high = curve.min(0), curve.max(0)
    return (low + high) / 2, float(np.hypot(*(high - low))) / 2


def _clipped(curve: Floats, around: cKDTree, radius: float) -> list[Floats]:
    """Pieces of a curve that hold all of it within `radius` of some points, and end beyond that."""
    along = chainage(curve)
    curve = interpolate(np.union1d(along, np.arange(0, along[-1], radius / 2)), along, curve)
    kept = np.flatnonzero(around.query(curve)[0] <= 1.6 * radius)
    return [curve[run] for run in np.split(kept, np.flatnonzero(np.diff(kept) > 1) + 1) if len(run) > 1]


def _from_each_start(curve: Floats, start: Floats) -> list[Floats]:
    """The curve and, if it is a ring, the same ring begun at each of its vertices nearest to `start`."""
    if not np.array_equal(curve[0], curve[-1]):
        return [curve]
    firsts = np.argsort(np.linalg.norm(curve[:-1] - start, axis=1))[:5]
    return [curve, *(np.vstack([curve[first:-1], curve[: first + 1]]) for first in firsts)]


def _places(
    points: Floats, dead_ends: Floats, others: Floats, radius: float, step: float, progress: Progress
) -> tuple[Integers, Floats]:
    """The run of rows of `points` that follows the targets, and where on them.

    If it reaches a dead end, the target may stop short. So it is sought again, with the points beyond a dead end
    costing about as much as matched ones, lest the line be squeezed to fit.
    """
    targets = cKDTree(np.vstack([dead_ends, others]))
    overhang = np.full(targets.n, OVERHANG)
    rows, chosen = _least_strain(points, targets, radius, step, overhang, part(progress, 0, 0.5))
    if len(rows) > 1 and len(dead_ends) and nearest(targets.data[chosen[[0, -1]]], dead_ends)[0].min() < step**2:
        strains = np.sum(np.diff(targets.data[chosen] - points[rows], axis=0) ** 2, 1) / step**2
        overhang[: len(dead_ends)] = min(2 * np.median(strains) + NEARNESS, OVERHANG)
        rows, chosen = _least_strain(points, targets, radius, step, overhang, part(progress, 0.5, 1))
    return rows, targets.data[chosen]


def _least_strain(
    points: Floats, targets: cKDTree, radius: float, step: float, overhang: Floats, progress: Progress
) -> tuple[Integers, Integers]:
    """Viterbi's algorithm over the nearby target points. Returns a run of rows of `points`, and their targets.

    `overhang` is the cost of each point left over, if the run starts or ends at that target.
    """
    trail: list[tuple[Integers, Integers]] = []
    moves: Floats = np.empty((0, 2))
    costs: Floats = np.empty(0)
    least, row, state = OVERHANG * len(points), -1, -1
    for current, point in enumerate(points):
        progress(current / len(points))
        distance, index = targets.query(point, CANDIDATES, distance_upper_bound=radius)
        distance, index = distance[index < targets.n], index[index < targets.n]
        earlier, moves = moves, targets.data[index] - point
        costs, parents = _extend(earlier / step, costs, moves / step, overhang[index] * current)
        costs += NEARNESS * (distance / radius) ** 2
        trail.append((index.astype(np.int32), parents.astype(np.int16)))
        totals = costs + overhang[index] * (len(points) - 1 - current)
        if totals.min(initial=np.inf) < least:
            least, row, state = totals.min(), current, int(totals.argmin())
    chosen = []
    while state >= 0:
        index, parents = trail[row]
        chosen.append(index[state])
        row, state = row - 1, parents[state]
    return row + 1 + np.arange(len(chosen)), np.array(chosen[::-1], int)


def _extend(earlier: Floats, costs: Floats, moves: Floats, afresh: Floats) -> tuple[Floats, Integers]:
    """The least cost of reaching each move from a similar earlier one, and which that is: -1 to start afresh."""
    if not (len(earlier) and len(moves)):
        return afresh, np.full(len(moves), -1)
    strain, similar = cKDTree(earlier).query(moves, range(1, min(12, len(earlier)) + 1))
    totals = costs[similar] + strain**2
    best = np.arange(len(moves)), totals.argmin(1)
    return np.minimum(totals[best], afresh), np.where(totals[best] <= afresh, similar[best], -1)
