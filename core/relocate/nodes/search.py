"""The cheapest nodes for each station, exactly, by branch and bound.

A block of nodes is dropped when the cost's lower bound over it exceeds the station's `ceiling`, the incumbent: the cost
that enough nodes are already known to reach. The other blocks are quartered, down to single nodes.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Callable

import numpy as np

from ...arrays import Flags, Floats, Integers, slices
from .costs.base import Cost
from .crosses import PlacedCrosses

POINTS_AT_ONCE = 50_000


@dataclass(frozen=True)
class Entries:
    """Entries of the sparse cost matrix."""

    station: Integers
    node: Integers
    """(2, m) columns and rows."""
    cost: Floats

    @classmethod
    def join(cls, parts: list[Entries]) -> Entries:
        parts = [cls(np.empty(0, np.int64), np.empty((2, 0), np.int64), np.empty(0)), *parts]
        return cls(*(np.concatenate(each, axis=-1) for each in zip(*((p.station, p.node, p.cost) for p in parts))))

    def __getitem__(self, rows: Integers | Flags) -> Entries:
        return Entries(self.station[rows], self.node[:, rows], self.cost[rows])

    def renumbered(self, rows: Integers) -> Entries:
        return Entries(rows[self.station], self.node, self.cost)

    @property
    def place(self) -> Integers:
        return (self.node[1] << 32) + self.node[0]

    def cheapest(self, wanted: Integers) -> Entries:
        """Each station's `wanted` cheapest distinct nodes, in the order of the stations. Ties go to the first node."""
        ordered = self[np.lexsort((self.place, self.station))]
        distinct = ordered[(np.diff(ordered.place, prepend=-1) != 0) | (np.diff(ordered.station, prepend=-1) != 0)]
        return distinct[_least(distinct.station, distinct.cost, wanted)]

    def lower(self, ceiling: Floats, wanted: Integers) -> None:
        """Lower the ceiling of each station that has `wanted` entries here. They are distinct and in its order."""
        starts, counts = _runs(self.station)
        station = self.station[starts]
        dearest = np.where(counts >= wanted[station], np.maximum.reduceat(self.cost, starts), np.inf)
        ceiling[station] = np.minimum(ceiling[station], dearest)


@dataclass
class BranchAndBound:
    """A search of one rectangle of nodes for each of n stations. It lowers `ceiling` as it goes."""

    placed: PlacedCrosses
    cost: Cost
    radius: float
    wanted: Integers
    ceiling: Floats
    tick: Callable[[int], None]
    """Called often with the number of stations that are done."""
    found: list[Entries] = field(default_factory=list, init=False)

    def run(self, first: Integers, last: Integers) -> Entries:
        """The cheapest nodes from `first` to `last`, each (2, n), that are within the radius and the ceiling."""
        self._last = last
        station = np.flatnonzero((first <= last).all(0))
        size = max(1 << int((last - first).max(initial=0)).bit_length(), 4)
        self._descend(station, first[:, station], size, 4)
        return Entries.join(self.found).cheapest(self.wanted)

    def visit(self, station: Integers, node: Integers) -> None:
        """Search single nodes (2, m), which are distinct and in the order of the stations."""
        for run in slices(len(station), POINTS_AT_ONCE // self.placed.ends.shape[1]):
            self.tick(int(station[run.start]))
            self._try(*self._sift(station[run], node[:, run], 1))

    def allows(self, station: Integers, node: Integers) -> Flags:
        return self.placed.distance(station, self.placed.moves(station, node)) <= self.radius

    def note(self, found: Entries) -> None:
        self.found.append(found)
        found.lower(self.ceiling, self.wanted)

    def _descend(self, station: Integers, first: Integers, size: int, parts: int) -> None:
        """Cut blocks into `parts` a side, and search those. Depth first, which bounds the memory."""
        size //= parts
        steps = size * np.indices((parts, parts)).reshape(2, 1, -1)
        for run in slices(len(station), POINTS_AT_ONCE // (self.placed.ends.shape[1] * parts**2)):
            self.tick(int(station[run.start]))
            owner, corner = station[run], first[:, run, None] + steps
            inside = (corner <= self._last[:, owner, None]).all(0) & (self.ceiling[owner, None] >= 0)
            kept = np.flatnonzero(inside)
            owner, corner = owner[kept // parts**2], corner.reshape(2, -1).take(kept, axis=1)
            if size > 1:
                self._descend(*self._sift(owner, corner, size), size, 2)
            else:
                self.visit(owner, corner)

    def _sift(self, station: Integers, first: Integers, size: int) -> tuple[Integers, Integers]:
        """The blocks that may hold a node within the ceiling, once the most promising have been tried."""
        if size > 1:
            last = np.minimum(first + size - 1, self._last.take(station, axis=1))
            complete, (low, high) = self.placed.over(station, first, last, size)
        else:
            last, (complete, low) = first, self.placed.at(station, first)
            high = low
        bound = self.cost.bound(low, high)
        possible = np.flatnonzero(bound <= self.ceiling[low.station])
        bound, blocks = bound[possible], complete[possible]
        promising = _least(station[blocks], bound, self.wanted)
        tried = blocks[promising]
        self._try(station[tried], (first[:, tried] + last[:, tried]) // 2)
        blocks = blocks[(bound <= self.ceiling[station[blocks]]) & ~(promising & (size == 1))]
        return station[blocks], first[:, blocks]

    def _try(self, station: Integers, node: Integers) -> None:
        if not len(station):
            return
        allowed = self.allows(station, node)
        station, node = station[allowed], node[:, allowed]
        complete, trials = self.placed.at(station, node)
        found = Entries(trials.station, node[:, complete], self.cost.exact(trials))
        found = found[found.cost <= self.ceiling[found.station]]
        self.note(found[_least(found.station, found.cost, self.wanted)])


def _runs(station: Integers) -> tuple[Integers, Integers]:
    """Where each station's run of entries starts, and how long it is."""
    edge = np.ones(len(station) + 1, bool)
    edge[1:-1] = station[1:] != station[:-1]
    edges = np.flatnonzero(edge)
    return edges[:-1], edges[1:] - edges[:-1]


def _least(station: Integers, values: Floats, wanted: Integers) -> Flags:
    """Which values are among the `wanted` least of their station. The stations are in order."""
    starts, counts = _runs(station)
    chosen = np.zeros(len(station), bool)
    if (wanted[station[starts]] == 1).all():  # the usual case needs no sorting
        least = np.flatnonzero(values == np.repeat(np.minimum.reduceat(values, starts), counts))
        chosen[least[np.searchsorted(least, starts)]] = True
    else:
        chosen[np.lexsort((values, station))] = np.arange(len(station)) - np.repeat(starts, counts) < wanted[station]
    return chosen
