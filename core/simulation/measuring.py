"""Heights and slopes read off a terrain, with the errors of measuring them."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats
from ..messages import InputError
from ..progress import Progress, silent
from ..survey import CARDINAL, Survey
from ..terrain import Coarsened, Terrain, covers, to_map
from ..terrain.windows import batches
from .fieldwork import Fieldwork, Frames

LONGEST_ARM_IN_CELLS = 5_000
STEEPEST = 89.0
"""Degrees."""


def read_crosses(terrain: Terrain, survey: Survey, progress: Progress = silent) -> Floats:
    """(n, 1 + k) heights of the terrain under each station and the ends of its arms; NaN where it has none."""
    heights = np.full((len(survey), 1 + len(survey.azimuths)), np.nan)
    inside = np.flatnonzero(covers(terrain, survey.position) & np.isfinite(survey.frame).all((1, 2)))
    done = 0
    progress(0)
    for rows, patches in batches(terrain, survey[inside], 0.0):
        in_place = np.zeros((len(rows), 1))
        heights[inside[rows]] = patches.sample(survey[inside[rows]].cross, in_place, in_place)[0, ..., 0]
        done += len(rows)
        progress(done / len(inside))
    return heights


class FieldParty:
    """Measures one terrain. Its readings are a height in metres, and then angles in degrees: the slope along each arm,
    or the steepest slope and its aspect.
    """

    def __init__(self, terrain: Terrain, work: Fieldwork, frames: Frames, generator: np.random.Generator) -> None:
        self.terrain, self.work, self.frames, self.generator = terrain, work, frames, generator
        middle = to_map(terrain, np.array([terrain.shape[::-1]]) / 2)
        self.middle = Survey.on(terrain, middle, map_frame=frames(middle))
        cells_per_metre = self.middle.cells_per_metre[0]
        if (work.length + 4 * work.errors.length) * cells_per_metre.max() > LONGEST_ARM_IN_CELLS:
            raise InputError(
                "An arm would cross more than {limit} cells of the DTM. Shorten the arms, or use a coarser DTM.",
                limit=LONGEST_ARM_IN_CELLS,
            )
        across, down = np.maximum(np.round(work.coarse_cell * cells_per_metre), 1).astype(int).tolist()
        self.ground = terrain if across == down == 1 else Coarsened(terrain, across, down)
        if min(self.ground.shape) < 2:
            raise InputError("The DTM is less than two cells wide at the cell size that the crosses are read from.")

    def measure(self, xy: Floats, progress: Progress) -> Floats:
        """The readings at true map coordinates (n, 2), a row for each."""
        work, errors, normal = self.work, self.work.errors, self.generator.normal
        azimuths, nominal = (CARDINAL, work.length / 2) if work.steepest else (work.azimuths, work.length)
        length = np.maximum(normal(nominal, errors.length, (len(xy), len(azimuths))), nominal / 10)
        progress(0)
        crosses = Survey.on(
            self.ground,
            xy,
            azimuths=azimuths,
            length=length if length.size else 0,
            bearing=normal(0, errors.compass, len(xy)),
            map_frame=self.frames(xy),
        )
        heights = normal(read_crosses(self.ground, crosses, progress), errors.dtm)
        angles = (self._slope_and_aspect if work.steepest else self._slopes)(heights[:, 1:] - heights[:, :1], length)
        return np.column_stack([normal(heights[:, 0], errors.height), angles])

    def record(self, xy: Floats, readings: Floats) -> Survey:
        """The survey that has these readings at recorded map coordinates (n, 2)."""
        work, height, angles = self.work, readings[:, 0], readings[:, 1:]
        slopes = angles[:, :1] if work.steepest else angles
        angles = np.where((np.abs(slopes) >= work.least_slope).any(1, keepdims=True), angles, np.nan)
        frames = self.frames(xy)
        if work.steepest:
            slope, aspect = angles.T
            return Survey.on(self.terrain, xy, height, azimuths=(), slope=slope, aspect=aspect, map_frame=frames)
        rise = work.length * np.tan(np.radians(angles))
        return Survey.on(self.terrain, xy, height, rise, azimuths=work.azimuths, length=work.length, map_frame=frames)

    def _slopes(self, rise: Floats, length: Floats) -> Floats:
        slopes = self.generator.normal(np.degrees(np.arctan2(rise, length)), self.work.errors.slope)
        return np.clip(slopes, -STEEPEST, STEEPEST)

    def _slope_and_aspect(self, rise: Floats, length: Floats) -> Floats:
        """By central differences over a cross of four arms. A slope that its error makes negative faces about."""
        north, east = ((rise[:, 2:] - rise[:, :2]) / (length[:, 2:] + length[:, :2])).T
        slope = self._slopes(np.hypot(east, north), np.ones(1))
        return np.column_stack([np.abs(slope), (np.degrees(np.arctan2(east, north)) + 180 * (slope < 0)) % 360])
