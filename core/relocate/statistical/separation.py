"""Keeping different stations off one place."""

from __future__ import annotations

import numpy as np
from scipy.spatial import cKDTree

from ...arrays import Floats, Integers, chunks, rows_by
from ...numerics.assignment import assign
from ...numerics.workers import run_all
from ...progress import Progress, part
from ...result import Matches, Verdict
from ...survey import Survey
from ...terrain import Terrain
from .matching import visit
from .model import Model, Prior
from .posterior.search import Searched
from .posterior.summaries import matches_at

PLACE = 5.0
"""Metres. Two stations closer than this stand on one place, unless the DTM and the survey can tell them apart."""
MOST_RINGS = 12


def separate(
    terrain: Terrain, survey: Survey, model: Model, prior: Prior, matches: Matches, progress: Progress
) -> None:
    """Give stations whose answers coincide a nearby place each, by linear assignment on their posteriors."""
    placed = np.flatnonzero(matches.placed)
    if len(placed) < 2:
        return
    place = min(PLACE, float(np.median(survey.cell)), float(np.median(matches.r95[placed])) / 2)
    pitch = place * np.median(survey.cells_per_metre, axis=0)
    spots = survey.position_at(matches.offset)[placed] / pitch
    progress(0)
    tree = cKDTree(spots, balanced_tree=False)
    crowded = np.empty(len(spots), bool)

    def look_around(some: Integers, _: Progress) -> None:
        crowded[some] = np.isfinite(tree.query(spots[some], [2], distance_upper_bound=1)[0][:, 0])

    run_all(look_around, chunks(tree.indices, 100_000), part(progress, 0.1, 0.3))
    if not crowded.any():
        return

    rows = placed[crowded]
    station, node = _nodes_around(spots[crowded])
    nearest = tree.query(node, distance_upper_bound=1)[1]
    offered = np.append(crowded, True)[nearest]  # not the place of a station that has no quarrel
    offered[np.searchsorted(station, np.arange(len(rows)))] |= np.bincount(station, offered) == 0
    station, node = station[offered], node[offered]
    offset = survey[rows[station]].offset_of(node * pitch)

    cost = _costs(terrain, survey[rows], model, prior[rows], station, offset, place, part(progress, 0.3, 0.6))
    chosen = assign(station, (node[:, 0] << 32) + node[:, 1], cost, part(progress, 0.6, 0.7))
    moved = np.where(chosen[:, None] >= 0, offset[chosen], matches.offset[rows])
    r95 = np.hypot(matches.r95[rows], 1.5 * np.hypot(*(moved - matches.offset[rows]).T))
    verdict = np.where(chosen >= 0, matches.verdict[rows], Verdict.NO_FREE_PLACE)

    def keep(searched: Searched) -> None:
        some = searched.rows
        matches[rows[some]] = matches_at(searched, moved[some], verdict[some], r95[some])

    visit(terrain, survey[rows], model, prior[rows], keep, part(progress, 0.7, 1))


def _nodes_around(spots: Floats) -> tuple[Integers, Integers]:
    """Enough whole-numbered nodes around each spot for the crowd there: the station (e,) and node (e, 2) of each."""
    _, block, crowd = np.unique(np.floor(spots / 4), axis=0, return_inverse=True, return_counts=True)
    rings = np.minimum(np.ceil(np.sqrt(crowd[block.ravel()] / 2)), MOST_RINGS).astype(int)
    stations, nodes = [], []
    for rows in rows_by(rings):
        ring = rings[rows[0]]
        square = np.mgrid[-ring : ring + 1, -ring : ring + 1].reshape(2, -1).T
        stations.append(np.repeat(rows, len(square)))
        nodes.append((np.round(spots[rows, None]).astype(np.int64) + square).reshape(-1, 2))
    order = np.argsort(np.concatenate(stations), kind="stable")
    return np.concatenate(stations)[order], np.concatenate(nodes)[order]


def _costs(
    terrain: Terrain,
    survey: Survey,
    model: Model,
    prior: Prior,
    station: Integers,
    offset: Floats,
    side: float,
    progress: Progress,
) -> Floats:
    """Minus the log posterior of each entry of the sparse cost matrix."""
    cost = np.empty(len(station))
    starts = np.searchsorted(station, np.arange(len(survey) + 1))

    def keep(searched: Searched) -> None:
        first, count = starts[searched.rows, None], np.diff(starts)[searched.rows, None]
        entries = first + np.minimum(np.arange(count.max()), count - 1)
        density = searched.density(offset[entries, 0], offset[entries, 1], np.full(first.shape, side))
        cost[entries] = -np.log(density + 1e-30)

    visit(terrain, survey, model, prior, keep, progress)
    return cost
