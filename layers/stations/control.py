"""Control points: stations whose positions were surveyed again."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from ...core.messages import InputError
from ...core.progress import Progress, part
from ...core.terrain import to_grid
from ...i18n import tr
from ..log import Log
from .reference import ReferenceLayer, joined_positions, require_near

if TYPE_CHECKING:
    from .reading import Stations


def with_control(stations: Stations, control: ReferenceLayer, log: Log, progress: Progress) -> Stations:
    """The stations with `Survey.control` and `control_ids`. They must have been read with an `ID_FIELD`."""
    dtm, survey, crs = stations.dtm, stations.survey, control.source.sourceCrs()
    index, ids = stations.table.labels(stations.fields["ID_FIELD"], part(progress, 0, 0.7))
    xy = joined_positions(control, (index, ids), log, part(progress, 0.7, 1))
    rows = np.flatnonzero(np.isfinite(xy + survey.position).all(1) & np.isfinite(survey.frame).all((1, 2)))
    if not len(rows):
        raise InputError("No station of '{layer}' has a known position to compare.", layer=stations.source.sourceName())
    on_dtm = dtm.from_crs(xy[rows], crs, stations.transforms_for(crs, log))
    progress(1)
    offset = np.full((len(survey), 2), np.nan)
    offset[rows] = survey[rows].offset_of(to_grid(dtm, on_dtm))
    distance = np.hypot(*offset[rows].T)
    require_near(distance, np.ones(len(rows), bool))
    text = tr("Control points: {count}, at a median of {distance:.1f} m from the recorded positions.")
    log.log(text.format(count=np.isfinite(distance).sum(), distance=np.nanmedian(distance)))
    named = {row: ids[index[row]] for row in rows[np.isfinite(distance)].tolist()}
    return replace(stations, survey=replace(survey, control=offset), control_ids=named)
