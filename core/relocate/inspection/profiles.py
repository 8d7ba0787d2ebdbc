"""Sections through a station's cross: the terrain along it, and what the field party measured."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...arrays import Floats
from ...survey import Survey
from ...terrain import Terrain
from ...terrain.windows import batches

STEPS = 24
"""Samples along each half of a section."""


@dataclass(frozen=True)
class Section:
    """A line through the station, along one arm and the arm opposite."""

    azimuth: float
    """Degrees from the north of the cross, below 180. Distances are positive that way."""
    distance: Floats
    """(m,) metres from the station."""
    before: Floats
    """(m,) the terrain's heights around the recorded position."""
    after: Floats
    """(m,) and around the place that is being tried."""
    measured: Floats
    """(p, 2) distances and heights of the station and of the ends of the arms, in order along the line."""


def sections(terrain: Terrain, station: Survey, offset: Floats, height_bias: float = 0.0) -> list[Section]:
    """One for each direction in which the station has an arm, or else for north and east.

    A station without a height is set on the terrain at `offset` (2,), and arms without a sign take the terrain's.
    """
    arms = np.flatnonzero(np.isfinite(station.rise[0]))
    turned, azimuths = np.divmod(np.array(station.azimuths, float)[arms] % 360, 180)
    axes = np.unique(azimuths) if len(arms) else np.array([0.0, 90.0])
    distance = np.linspace(-1, 1, 2 * STEPS + 1) * station.span[0]
    angle = np.radians(station.bearing[0] + axes)
    points = (np.column_stack([np.sin(angle), np.cos(angle)])[:, None] * distance[:, None]).reshape(-1, 2)
    before, after = (heights_at(terrain, station, at, points).reshape(len(axes), -1) for at in (0 * offset, offset))

    ground = heights_at(terrain, station, offset, station.cross[0])
    rise = np.copysign(station.rise[0], np.nan_to_num(ground[1:] - ground[0])) if station.unsigned else station.rise[0]
    height = station.height[0] - height_bias if np.isfinite(station.height[0]) else ground[0]
    ends = np.column_stack([np.hypot(*station.cross[0, 1:][arms].T) * (1 - 2 * turned), height + rise[arms]])
    measured = (np.vstack([[0, height], ends[azimuths == axis]]) for axis in axes)
    return [
        Section(float(axis), distance, old, new, line[np.argsort(line[:, 0])])
        for axis, old, new, line in zip(axes, before, after, measured)
    ]


def heights_at(terrain: Terrain, station: Survey, offset: Floats, points: Floats) -> Floats:
    """(p,) the terrain at `points` (p, 2), in metres from `offset` (2,)."""
    moved = replace(station, position=station.position_at(offset[None]))
    ((_, patches),) = batches(terrain, moved, float(np.hypot(*points.T).max()))
    return patches.sample(points[None], np.zeros((1, 1)), np.zeros((1, 1)))[0, 0, :, 0].astype(float)
