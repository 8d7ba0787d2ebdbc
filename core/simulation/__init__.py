"""A survey whose true positions are known, made by reading heights and slopes off a terrain."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Flags, Floats
from ..messages import InputError
from ..progress import Progress, part, silent
from ..survey import Survey
from ..terrain import Terrain, to_grid
from .fieldwork import EIGHT_ARMS, EXACT, Errors, Fieldwork, Frames
from .measuring import FieldParty, read_crosses
from .placing import random_stations
from .shared_errors import map_error, smooth_field

__all__ = ["EIGHT_ARMS", "EXACT", "SLOPE_NAMES", "Errors", "Fieldwork", "Simulation", "read_crosses", "simulate"]

SLOPE_NAMES = dict(zip(EIGHT_ARMS, (f"slope_{point}" for point in ("n", "ne", "e", "se", "s", "sw", "w", "nw"))))


@dataclass(frozen=True)
class Simulation:
    """n simulated stations, and the truth about them."""

    survey: Survey
    """The stations as the archive would have them, with any control points."""
    xy: Floats
    """(n, 2) their recorded map coordinates."""
    true_xy: Floats
    true_offset: Floats
    """(n, 2) metres east and north from the recorded position to the true one: a perfect `Matches.offset`."""
    fieldwork: Fieldwork

    @property
    def slopes(self) -> Floats:
        """(n, k) degrees along the arms, uphill from the station positive."""
        return np.degrees(np.arctan2(self.survey.rise, self.survey.length[:, None]))

    @property
    def columns(self) -> dict[str, Floats]:
        """The readings, to three decimals, and the truth, under the names that the plugin recognises."""
        survey = self.survey
        readings = {"h": survey.height, **{SLOPE_NAMES[arm]: each for arm, each in zip(survey.azimuths, self.slopes.T)}}
        if self.fieldwork.steepest:
            readings.update(slope=survey.slope, aspect=survey.aspect)
        rounded = {name: values.round(3) for name, values in readings.items()}
        return {**rounded, "true_x": self.true_xy[:, 0], "true_y": self.true_xy[:, 1]}

    def error(self, offset: Floats | float = 0.0) -> Floats:
        """(n,) metres from the truth after moving by `offset` (n, 2)."""
        return np.linalg.norm(offset - self.true_offset, axis=1)


def simulate(
    terrain: Terrain,
    stations: int | ArrayLike,
    fieldwork: Fieldwork | None = None,
    *,
    seed: int = 0,
    roads: ArrayLike | None = None,
    frames: Frames | None = None,
    progress: Progress = silent,
) -> Simulation:
    """Make a survey whose true positions are known.

    Heights and slopes are read off the terrain with measuring errors. Each station is then recorded at::

        true position + common shift + distortion(place) + the station's own error

    Parameters
    ----------
    terrain
        The ground, with heights in metres.
    stations
        A number of stations to place at random, each with all its readings on the terrain. Or their (n, 2) true
        eastings and northings, in which case a reading that falls off the terrain is NaN.
    fieldwork
        What is measured, and the sizes of the errors. By default a height and four arms of 100 m, at positions that
        are out by 90 m along each axis.
    seed
        The same seed gives the same survey. A shift, distortion, bias, precise share or control share changes none of
        its other random numbers, so surveys with and without one can be compared station by station.
    roads
        (m, 2, 2) the two ends of straight segments of road, in map coordinates, as for `relocate`. The share
        `Fieldwork.road_share` of the random stations is placed along them.
    frames
        A function from (n, 2) map coordinates to the (n, 2, 2) matrices that turn metres east and north into map
        units. Without it the map is taken as a plane with north up, which is wrong for degrees.
    progress
        Is called with the fraction done, and may raise to stop the work.

    Returns
    -------
    Simulation
        The `survey` to relocate, its recorded `xy` and `true_xy`, and the `true_offset` between them in metres.

    Raises
    ------
    InputError
        If the terrain or its roads have no room for the stations, or both positions and roads are given.

    Examples
    --------
    On ground that rises by one in ten towards the east, with a map that shows everything 30 m too far north:

    >>> import numpy as np
    >>> from terrain_match import ArrayTerrain, Errors, Fieldwork, simulate
    >>> ramp = ArrayTerrain.north_up(np.tile(np.arange(50.0), (50, 1)), cell=10)
    >>> errors = Errors(position=0, height=0, slope=0, compass=0, length=0, shift=(0, 30))
    >>> made = simulate(ramp, [(205, -250)], Fieldwork(errors))
    >>> made.xy.tolist(), made.survey.height.tolist()
    ([[205.0, -220.0]], [20.0])
    >>> (made.slopes.round(1) + 0).tolist()  # degrees to the north, east, south and west
    [[0.0, 5.7, 0.0, -5.7]]
    """
    work = fieldwork or Fieldwork()
    frames = frames or (lambda xy: np.tile(np.eye(2) / terrain.metres_per_unit, (len(xy), 1, 1)))
    party = FieldParty(terrain, work, frames, np.random.default_rng(seed))
    measuring = 0.5 if work.errors.distortion or work.errors.bias else 1
    if isinstance(stations, (int, np.integer)):
        segments = None if roads is None else np.asarray(roads, float).reshape(-1, 2, 2)
        true_xy, readings = random_stations(party, int(stations), segments, part(progress, 0, measuring))
    elif roads is not None:
        raise InputError("Stations at given points cannot be placed along roads. Give the points or the roads.")
    else:
        true_xy = np.asarray(stations, float).reshape(-1, 2)
        readings = party.measure(true_xy, part(progress, 0, measuring))
    return _recorded(party, true_xy, readings, seed, part(progress, measuring, 1))


def _recorded(party: FieldParty, true_xy: Floats, readings: Floats, seed: int, progress: Progress) -> Simulation:
    """Write the stations down at wrong positions, and with biased heights."""
    errors, true_position = party.work.errors, to_grid(party.terrain, true_xy)
    of_map, of_bias, of_precise, of_control = map(np.random.default_rng, np.random.SeedSequence(seed).spawn(4))
    progress(0)
    place = true_position @ np.linalg.inv(party.middle.frame[0]).T
    readings[:, 0] += smooth_field(place, errors.bias, errors.correlation_distance, of_bias, part(progress, 0, 0.3))
    own = party.generator.standard_normal(true_xy.shape)
    mistake = errors.position * own + map_error(place, errors, of_map, part(progress, 0.3, 1))
    measured = np.isfinite(readings[:, 0])
    precise = _some(measured, errors.precise_share, of_precise)
    mistake[precise] = errors.precise * own[precise]

    xy = true_xy + np.einsum("nij,nj->ni", party.frames(true_xy), mistake)
    progress(1)
    survey = party.record(xy, readings)
    progress(1)
    true_offset = survey.offset_of(true_position)
    if (is_control := _some(measured, party.work.control_share, of_control)).any():
        survey = replace(survey, control=np.where(is_control[:, None], true_offset, np.nan))
    return Simulation(survey, xy, true_xy, true_offset, party.work)


def _some(among: Flags, share: float, generator: np.random.Generator) -> Flags:
    """A random `share` of the flagged rows, rounded up."""
    rows, chosen = np.flatnonzero(among), np.zeros(len(among), bool)
    chosen[generator.choice(rows, math.ceil(round(share * len(rows), 6)), replace=False)] = True
    return chosen
