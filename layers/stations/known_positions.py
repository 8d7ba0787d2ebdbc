"""A result layer beside the known positions of its stations."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransform, QgsFeatureSource

from ...core.arrays import Flags, Floats
from ...core.messages import InputError
from ...core.progress import Progress, part
from ..crs.datums import settled_transforms
from ..crs.ground import Ground, require_crs, transform
from ..features.table import PointTable, read_points
from ..job import Job
from ..schema.relocation import TM_OLD_X, TM_OLD_Y, TM_R95, TM_SHIFT, TM_STATUS
from .field_choice import no_such_field
from .reference import USUAL_ID, joined_positions, open_reference, require_near

RESULT_FIELDS = (TM_STATUS, TM_OLD_X, TM_OLD_Y, TM_SHIFT, TM_R95)


@dataclass(frozen=True)
class KnownPositions:
    """One row for each of n stations. NaN marks what is not known."""

    crs: QgsCoordinateReferenceSystem
    xy: Floats
    true_xy: Floats
    before: Floats
    """(n,) ground metres from the old position to the true one."""
    after: Floats
    r95: Floats
    status: list[str]


def read_comparison(job: Job, progress: Progress) -> KnownPositions:
    """The layer `INPUT` against its fields `TRUE_X` and `TRUE_Y`, or against the layer `REFERENCE`."""
    source = job.source("INPUT")
    crs = require_crs(source.sourceCrs(), source.sourceName())
    present = [name for name in RESULT_FIELDS if source.fields().lookupField(name) >= 0]
    if job.given("REFERENCE"):
        key = _field(job, source, "ID_FIELD", USUAL_ID)
        reference = open_reference(job, "REFERENCE", key, crs)
        table = read_points(source, [*present, key], part(progress, 0, 0.5))
        their_crs = reference.source.sourceCrs()
        ids = table.labels(key, part(progress, 0.5, 0.6))
        known = joined_positions(reference, ids, job, part(progress, 0.6, 0.8))
        transforms = settled_transforms(job, table.xy, crs, their_crs)
        true_xy = transform(QgsCoordinateTransform(their_crs, crs, transforms), known)
    else:
        names = [_field(job, source, "TRUE_X", "true_x"), _field(job, source, "TRUE_Y", "true_y")]
        table = read_points(source, [*present, *names], part(progress, 0, 0.8))
        true_xy = np.column_stack([table.numbers(name) for name in names])

    old_x, old_y, shift, r95 = (
        table.numbers(name) if name in present else np.full(len(table.ids), np.nan) for name in RESULT_FIELDS[1:]
    )
    ground, old_xy = Ground(crs), np.column_stack([old_x, old_y])
    distances: list[Floats] = []
    for ends in [(old_xy, true_xy), (table.xy, true_xy), (old_xy, table.xy)]:
        progress(0.8 + len(distances) / 15)
        distances.append(np.hypot(*ground.offsets(*ends).T))
    before, after, moved = distances
    if _mostly(~(np.abs(moved - shift) <= 1 + shift / 100), np.isfinite(shift + old_x + table.xy[:, 0])):
        raise InputError(
            "The points of '{layer}' no longer agree with its fields tm_old_x, tm_old_y and tm_shift. Was it "
            "reprojected? Evaluate the result as it was written.",
            layer=source.sourceName(),
        )
    paired = np.isfinite(table.xy + true_xy).all(1)
    if not paired.any():
        raise InputError("No station of '{layer}' has a known position to compare.", layer=source.sourceName())
    progress(1)
    require_near(np.fmin(before, after), paired)
    return KnownPositions(crs, table.xy, true_xy, before, after, r95, _statuses(table))


def _mostly(flags: Flags, among: Flags) -> bool:
    return bool(2 * flags[among].sum() > among.sum())


def _statuses(table: PointTable) -> list[str]:
    if TM_STATUS not in table.columns:
        return [""] * len(table.ids)
    index, names = table.labels(TM_STATUS)
    return np.array([*names, ""])[index].tolist()


def _field(job: Job, source: QgsFeatureSource, parameter: str, usual: str) -> str:
    """The field that a parameter names, or else the one with the usual name in any letter case."""
    name = job.text(parameter) or usual
    if source.fields().lookupField(name) < 0:
        raise no_such_field(source, name, job.label(parameter))
    return name
