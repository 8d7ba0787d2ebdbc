"""Two DTM layers as a pair for the core, and their comparison as layers."""

from __future__ import annotations

import numpy as np
from qgis.core import QgsGeometry, QgsPointXY, QgsWkbTypes

from ..core.arrays import Floats
from ..core.surfaces.match import Comparison
from ..core.surfaces.pair import Pair
from ..core.terrain import to_map
from .datums import settled_transforms
from .dtm import Dtm
from .geometry import lines
from .ground import azimuth
from .job import Job
from .outputs import Column, Output
from .units import CHOICES


def open_surface(job: Job, name: str) -> Dtm:
    """The DTM of the parameter `name`, with the band and the unit of height that go with it."""
    return Dtm(job.raster(name), job.integer(f"{name}_BAND") or 1, CHOICES[job.choice(f"{name}_UNIT")])


def pair_of(job: Job, moving: Dtm, reference: Dtm) -> Pair:
    """The datum transformation is the one for the middle of the smaller DTM."""
    small, large = sorted((moving, reference), key=_area)
    context = settled_transforms(job, to_map(small, np.array([small.shape[::-1]]) / 2), small.crs, large.crs)
    return Pair(
        moving,
        reference,
        to_reference=lambda xy: reference.from_crs(xy, moving.crs, context),
        to_moving=lambda xy: moving.from_crs(xy, reference.crs, context),
        frames=moving.ground.frames,
    )


def tile_output(name: str, found: Comparison) -> Output:
    count = len(found.status)
    east, north, up = found.shift.T
    columns: dict[str, Column] = {
        "tm_tile": np.arange(1, count + 1),
        "tm_status": [status.value for status in found.status],
        "tm_east": east,
        "tm_north": north,
        "tm_up": up,
        "tm_shift": np.hypot(east, north),
        "tm_azimuth": azimuth(found.shift),
        "tm_error": found.error,
        "tm_before": found.before,
        "tm_after": found.after,
        "tm_cover": found.cover,
        "tm_used": np.zeros(count, bool) if found.overall is None else found.overall.used,
    }
    return Output(name, QgsWkbTypes.Type.Polygon, lambda rows: list(map(_polygon, found.outlines[rows])), columns)


def plan_output(name: str, found: Comparison) -> Output:
    plans = list(found.plans.values())
    ends = np.concatenate([np.zeros((0, 2, 2)), *(plan.ends for plan in plans)])
    columns: dict[str, Column] = {
        "tm_tile": np.repeat(np.array(list(found.plans), int) + 1, [len(plan.mass) for plan in plans]),
        "tm_mass": np.concatenate([np.zeros(0), *(plan.mass for plan in plans)]),
        "tm_length": np.concatenate([np.zeros(0), *(plan.length for plan in plans)]),
    }
    return Output(name, QgsWkbTypes.Type.LineString, lambda rows: lines(ends[rows]), columns)


def _area(dtm: Dtm) -> float:
    return float(abs(np.linalg.det(dtm.transform[:, :2] * dtm.metres_per_unit)) * dtm.shape[0] * dtm.shape[1])


def _polygon(ring: Floats) -> QgsGeometry:
    if not np.isfinite(ring).all():
        return QgsGeometry()
    return QgsGeometry.fromPolygonXY([[QgsPointXY(x, y) for x, y in ring.tolist()]])
