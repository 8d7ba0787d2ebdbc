"""Places on the targets for evenly spaced points of a line, such that their displacement changes least.

A cost is a squared strain: the change of displacement from one point to the next, in steps.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.spatial import cKDTree

from ..arrays import Floats, Integers
from ..measures import nearest
from ..progress import Progress, part

CANDIDATES = 1000
DETOURS = 50
"""The cheapest ways of being off the targets that are kept at each point."""
NEARNESS = 0.02
"""The cost of lying at the search radius. It settles ties."""
OVERHANG = 0.6
"""The most that a point off the targets costs: less than crushing it on to its neighbour."""
LEAVING = 1.0
"""The cost of leaving or joining a target that goes on. It keeps a line on a short bend that the old map lacks."""


@dataclass(frozen=True)
class Penalties:
    """The costs of being off the targets. The arrays are by the target point at which the line leaves or joins."""

    leaving: Floats
    overhang: Floats
    """The cost of each point before the first match or after the last."""
    detour: Floats
    """The cost of each point between two matches. Infinite forbids that."""

    def of_ends(self, index: Integers, count: int) -> Floats:
        return self.leaving[index] * (count > 0) + self.overhang[index] * count


def places(
    points: Floats, dead_ends: Floats, others: Floats, radius: float, step: float, progress: Progress
) -> tuple[Integers, Floats]:
    """The rows of `points` that follow the targets, and where on them.

    A first pass keeps to the targets at almost any cost, and so learns the line's usual strain. In the second, the
    line leaves them where they would take three times that. Beyond a dead end that it reaches, points cost little
    more than matched ones, lest the line be squeezed to fit.
    """
    targets = cKDTree(np.vstack([dead_ends, others]))
    penalties = Penalties(np.zeros(targets.n), np.full(targets.n, OVERHANG), np.full(targets.n, np.inf))
    rows, chosen = _least_strain(points, targets, radius, step, penalties, part(progress, 0, 0.5))
    if len(rows) > 1:
        strains = np.sum(np.diff(targets.data[chosen] - points[rows], axis=0) ** 2, 1) / step**2
        elsewhere = min(9 * np.median(strains) + NEARNESS, OVERHANG)
        at_end = min(2 * np.minimum(strains, elsewhere).mean() + NEARNESS, elsewhere)
        is_end = np.arange(targets.n) < len(dead_ends)
        is_reached = is_end & (nearest(targets.data, targets.data[chosen])[0] < step**2)
        overhang, detour = (np.where(is_cheap, at_end, elsewhere) for is_cheap in (is_reached, is_end))
        penalties = Penalties(np.where(is_end, 0, LEAVING), overhang, detour)
        rows, chosen = _least_strain(points, targets, radius, step, penalties, part(progress, 0.5, 1))
    return rows, targets.data[chosen]


def _least_strain(
    points: Floats, targets: cKDTree, radius: float, step: float, penalties: Penalties, progress: Progress
) -> tuple[Integers, Integers]:
    """Viterbi's algorithm. Returns the rows of `points` that are on the targets, and their target points.

    A point's states are the nearby target points, and then the detours, which keep the move with which they left.
    """
    trail: list[tuple[Integers, Integers]] = []
    index: Integers = np.empty(0, int)
    moves: Floats = np.empty((0, 2))
    costs: Floats = np.empty(0)
    rates: Floats = np.empty(0)  # of each state's next point, if that is on a detour
    least, row, state = OVERHANG * len(points), -1, -1
    for current, point in enumerate(points):
        progress(current / len(points))
        on, off = slice(len(index)), slice(len(index), None)
        left = np.r_[costs[on] + penalties.leaving[index], costs[off]] + rates
        detours = np.argsort(left)[: min(DETOURS, int(np.isfinite(left).sum()))]

        distance, index = targets.query(point, CANDIDATES, distance_upper_bound=radius)
        distance, index = distance[index < targets.n], index[index < targets.n]
        here = (targets.data[index] - point) / step
        reached, parents = penalties.of_ends(index, current), np.full(len(index), -1)
        for kind, penalty in ((on, 0), (off, penalties.leaving[index])):
            cost, parent = _extend(moves[kind], costs[kind], here)
            cost += penalty
            reached, parents = np.minimum(cost, reached), np.where(cost <= reached, parent + (kind.start or 0), parents)
        reached += NEARNESS * (distance / radius) ** 2

        totals = reached + penalties.of_ends(index, len(points) - 1 - current)
        if totals.min(initial=np.inf) < least:
            least, row, state = totals.min(), current, int(totals.argmin())
        moves, costs = np.vstack([here, moves[detours]]), np.r_[reached, left[detours]]
        rates = np.r_[penalties.detour[index], rates[detours]]
        trail.append((index.astype(np.int32), np.r_[parents, detours].astype(np.int16)))
    return _traced_back(trail, row, state)


def _extend(earlier: Floats, costs: Floats, moves: Floats) -> tuple[Floats, Integers]:
    """The least cost of reaching each move from a similar earlier one, and which that is."""
    if not (len(earlier) and len(moves)):
        return np.full(len(moves), np.inf), np.zeros(len(moves), int)
    strain, similar = cKDTree(earlier, balanced_tree=False).query(moves, range(1, min(12, len(earlier)) + 1))
    totals = costs[similar] + strain**2
    best = np.arange(len(moves)), totals.argmin(1)
    return totals[best], similar[best]


def _traced_back(trail: list[tuple[Integers, Integers]], row: int, state: int) -> tuple[Integers, Integers]:
    matches = []
    while state >= 0:
        index, parents = trail[row]
        if state < len(index):
            matches.append((row, index[state]))
        row, state = row - 1, parents[state]
    rows, chosen = np.array(matches[::-1], int).reshape(-1, 2).T
    return rows, chosen
