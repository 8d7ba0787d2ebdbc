"""The smallest ground that holds each station 95 times in 100: the highest-density region of its posterior.

The search's cells show roughly where that is. Only there is the density evaluated, on a lattice whose step suits
the size of the region, so two small patches far apart are drawn as finely as one.
"""

from __future__ import annotations

import threading
from dataclasses import dataclass

import numpy as np

from ..arrays import Flags, Floats, Integers
from ..nodeset import MIDDLE, SIDE, NodeSet, node_key, union_of_boxes
from ..outlines import Outlines, trace
from ..progress import Progress, silent
from ..repeats import distinct_stations
from ..survey import Survey
from ..terrain import Terrain
from . import search
from .cells import BLOB, CURVE_EE, CURVE_NN, EAST, NORTH
from .estimate import Estimate
from .matching import visit
from .search import Posterior, Searched

SHARE = 0.95
NODES = 280
"""About this many nodes are evaluated for a station."""
FRINGE = 6.0
"""Cells this many times less dense than the region's edge are looked at too."""
BLUR = 0.75
"""The side of the cell that a node averages over, in steps. Less would let a thin ridge slip between nodes."""


def likely_regions(
    terrain: Terrain, survey: Survey, estimate: Estimate, placed: Flags, progress: Progress = silent
) -> tuple[Outlines, Integers]:
    """Outlines in offsets, and which of them belongs to each of the stations that are `placed`, in order."""
    rows = np.flatnonzero(placed)
    if not len(rows):
        return Outlines.empty(0), rows
    stations, station = distinct_stations(survey if placed.all() else survey[rows])
    source, outline = np.empty((2, len(stations)), int)
    source[station] = rows
    parts: list[Outlines] = []
    turn, count = threading.Lock(), 0

    def keep(searched: Searched) -> None:
        nonlocal count
        found = regions_of(searched)
        with turn:
            outline[searched.rows] = count + np.arange(len(found))
            count += len(found)
            parts.append(found)

    visit(terrain, stations, estimate.model, estimate.prior[source], keep, progress)
    return Outlines.joined(parts), outline[station]


def regions_of(searched: Searched) -> Outlines:
    """The regions of one chunk. Like the 95% radius, they allow for a DTM that may itself be displaced."""
    posterior, displaced = searched.posterior, searched.evidence.model.dtm_offset_sd
    boxes = _likely_boxes(searched, 3 * displaced)
    nodes = boxes.nodes(posterior, boxes.rough_area, NODES / 4)
    nodes = boxes.nodes(posterior, np.maximum(np.diff(nodes.starts), 1) * nodes.step**2, NODES)

    counts = np.diff(nodes.starts)
    used = np.arange(max(counts.max(), 1)) < counts[:, None]
    middle = posterior.prior.mean.T.astype(np.float32)[..., None]
    places = np.repeat(middle, used.shape[1], axis=2)
    places[0][used], places[1][used] = nodes.offsets
    searched_there = used & (((places - middle) ** 2).sum(0) <= posterior.radius[:, None] ** 2)
    east, north = np.where(searched_there, places, middle)
    side = np.hypot(BLUR * nodes.step, displaced / BLOB).astype(np.float32)[:, None]
    density = np.maximum(searched.density(east, north, side) * searched_there, np.float32(1e-30))
    level = _level(density, np.minimum(SHARE / boxes.mass, 0.995))
    return trace(nodes, np.log(density / level[:, None])[used])


@dataclass(frozen=True)
class _Boxes:
    """b boxes of ground, which between them hold the regions of n stations."""

    station: Integers
    low: Floats
    high: Floats
    """(2, b) metres east and north of the middle of the search."""
    rough_area: Floats
    """(n,)"""
    mass: Floats
    """(n,) the probability that they hold."""

    def nodes(self, posterior: Posterior, area: Floats, count: float) -> NodeSet:
        """Those in the boxes, on lattices that put `count` nodes in `area` (n,)."""
        step = np.maximum(np.sqrt(area / count), 1.2 * posterior.radius / MIDDLE)
        low, high = (each / step[self.station] + MIDDLE for each in (self.low, self.high))
        first = np.clip(np.ceil(low), 1, SIDE - 2).astype(int)
        columns, rows = np.maximum(np.minimum(high, SIDE - 2).astype(int) + 1 - first, 1)
        return NodeSet(union_of_boxes(node_key(self.station, *first), columns, rows), posterior.prior.mean, step)


def _likely_boxes(searched: Searched, margin: float) -> _Boxes:
    """A box for each of the densest cells: around its peak, or all of it if its mass comes from wrong readings."""
    posterior = searched.posterior
    cells, count = posterior.cells, len(searched.rows)
    centre, fitting, area = cells[search.CENTRE_EAST : search.SIDE], cells[search.MASS], cells[search.SIDE] ** 2
    wrong = posterior.prior.density(centre[0], centre[1], searched.evidence.model)
    wrong *= area * posterior.blunder[:, None] * (fitting > 0)  # a cell that was split has no mass of its own
    mass = fitting + wrong
    density = mass / area
    chosen = density >= _rough_level(density, mass)[:, None] / FRINGE
    station, picked = np.nonzero(chosen)[0], np.flatnonzero(chosen)

    some = cells.reshape(len(cells), -1).take(picked, axis=1)
    side, (ee, en, nn) = some[search.SIDE], some[CURVE_EE : CURVE_NN + 1]
    spread = np.sqrt(np.array([nn, ee]) / np.maximum(ee * nn - en * en, 1e-4 * ee * nn))
    peaked = some[search.MASS] > wrong.take(picked)
    half = np.where(peaked, np.minimum(4.5 * spread, 0.8 * side), 0.8 * side) + margin
    place = np.where(peaked, some[EAST : NORTH + 1], some[search.CENTRE_EAST : search.SIDE])
    place = place - posterior.prior.mean[station].T
    rough_area = np.bincount(station, np.minimum(4 * half[0] * half[1], side**2 + 4 * margin**2), count)
    held = np.bincount(station, mass.take(picked), count) / mass.sum(1)
    return _Boxes(station, place - half, place + half, rough_area, held)


def _rough_level(density: Floats, mass: Floats) -> Floats:
    """(n,) within a factor of two below the density above which `SHARE` of the `mass` (n, m) lies."""
    octaves, count = 48, len(density)
    rank = np.clip(-np.log2(density + np.float32(1e-30)), 0, octaves - 1).astype(np.intp)
    rank += octaves * np.arange(count)[:, None]
    held = np.bincount(rank.ravel(), mass.ravel(), count * octaves).reshape(count, -1).cumsum(1)
    return 0.5 ** ((held < SHARE * held[:, -1:]).sum(1) + 1)


def _level(density: Floats, share: Floats) -> Floats:
    """(n,) the density above which `share` (n,) of the sum of each row lies."""
    ordered = np.sort(density, axis=1)
    below = ordered.cumsum(1)
    edge = (below < (1 - share[:, None]) * below[:, -1:]).sum(1)
    return ordered[np.arange(len(edge)), edge] * np.float32(0.999)
