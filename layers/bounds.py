"""The layer that `bounds` writes."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from qgis.core import QgsGeometry, QgsWkbTypes

from ..core.bounds.result import Bounds, Outcome
from ..core.bounds.tolerances import LEVELS
from ..i18n import tr
from .outputs import Column, Output
from .polygons import around_stations
from .stations import Stations

REGIONS_AT_ONCE = 256
"""A region has hundreds of vertices, and each takes some hundred bytes while it is drawn."""


def bounds_output(stations: Stations, bounds: Bounds) -> Output:
    """A feature for each level that leaves a station some ground, outermost first, or one without a geometry."""
    written = bounds.area > 0
    written[:, 0] = True
    station, level = np.nonzero(written)
    outcomes = bounds.outcome[written].tolist()
    statuses, wording = [outcome.status for outcome in Outcome], [tr(outcome.reason) for outcome in Outcome]
    notes = (stations.notes.get(row, "") for row in station.tolist())
    area = bounds.area[written]
    columns: dict[str, Column] = {
        "tm_level": np.array(LEVELS)[level],
        "tm_status": [statuses[outcome] for outcome in outcomes],
        "tm_reason": [f"{wording[outcome]} {note}".strip() or None for outcome, note in zip(outcomes, notes)],
        "tm_area": np.where(area > 0, area.round(1), np.nan),
        "tm_cost": bounds.cost[station].round(2),
        "tm_cost_lo": bounds.cost_low[written].round(2),
        "tm_cost_hi": bounds.cost_high[written].round(2),
        "tm_old_x": stations.table.xy[station, 0],
        "tm_old_y": stations.table.xy[station, 1],
    }
    in_place = np.zeros((len(written), 2))
    draw = around_stations(stations, in_place, bounds.outlines, bounds.outline[written], station)

    def geometries(rows: slice) -> Iterator[QgsGeometry]:
        for start in range(rows.start, rows.stop, REGIONS_AT_ONCE):
            yield from draw(slice(start, min(start + REGIONS_AT_ONCE, rows.stop)))

    return Output("OUTPUT", QgsWkbTypes.Type.MultiPolygon, geometries, columns, station)
