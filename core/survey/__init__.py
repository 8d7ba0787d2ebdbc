"""Stations and their readings, placed on a terrain's grid."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Flags, Floats, Integers, pick
from ..messages import InputError
from ..progress import Progress, silent
from ..terrain import Coarsened, Terrain, to_grid
from .roads import Roads

if TYPE_CHECKING:
    from numpy.typing import NDArray

CARDINAL = (0.0, 90.0, 180.0, 270.0)
FINEST_SD = 0.001
"""Metres. No position is known better."""
WIDEST_FOOTPRINT = 200.0
"""Metres of ground over which a steepest slope may have been judged."""


@dataclass(frozen=True)
class Survey:
    """n stations, each with a height and a cross of k arms. NaN marks anything that was not recorded.

    An *offset* is a vector in ground metres east and north from a station's recorded position.
    """

    position: Floats
    """(n, 2) recorded positions, in grid coordinates."""
    frame: Floats
    """(n, 2, 2) ground frames: the matrices from offsets to (columns, rows)."""
    height: Floats
    """(n,) metres."""
    rise: Floats
    """(n, k) metres from the station up to the end of each arm."""
    bearing: Floats
    """(n,) degrees from true north to the north of the cross."""
    length: Floats
    """(n,) or (n, k) horizontal metres along the arms."""
    accuracy: Floats
    """(n,) stated standard error of the position, in metres an axis."""
    group: Integers
    """(n,) which stations share a shift, such as those of a map sheet; -1 for none."""
    traverse: Integers
    """(n,) which stations lie on one traverse; -1 for none."""
    order: Floats
    """(n,) the sequence along each traverse."""
    slope: Floats
    """(n,) degrees of the steepest slope at the station."""
    aspect: Floats
    """(n,) degrees from the north of the cross to the direction in which that slope faces downhill."""
    on_road: Floats
    """(n,) 1 for a station known to stand beside a road, 0 for one known not to."""
    control: Floats
    """(n, 2) the offset of the true position, for a station that was surveyed again."""
    control_sd: Floats
    """(n,) the standard error of that, in metres an axis."""
    transform: tuple[tuple[float, ...], ...]
    """That of the terrain: from grid coordinates to map coordinates."""
    azimuths: tuple[float, ...] = CARDINAL
    """Degrees clockwise from the north of the cross, for each of the k arms."""
    unsigned: bool = False
    """Whether the rises lost their signs."""
    roads: Roads | None = None

    @classmethod
    def on(
        cls,
        terrain: Terrain,
        xy: ArrayLike,
        height: ArrayLike = np.nan,
        rise: ArrayLike = np.nan,
        *,
        azimuths: tuple[float, ...] = CARDINAL,
        length: ArrayLike = 100.0,
        bearing: ArrayLike = 0.0,
        unsigned: bool = False,
        accuracy: ArrayLike = np.nan,
        group: ArrayLike = -1,
        traverse: ArrayLike = -1,
        order: ArrayLike = np.nan,
        slope: ArrayLike = np.nan,
        aspect: ArrayLike = np.nan,
        on_road: ArrayLike = np.nan,
        control: ArrayLike = np.nan,
        control_sd: ArrayLike = np.nan,
        map_frame: Floats | None = None,
    ) -> Survey:
        """A survey from map coordinates in the terrain's CRS. A single value stands for every station.

        Parameters
        ----------
        terrain
            The DTM. The survey belongs to its grid, and to no other.
        xy
            (n, 2) recorded eastings and northings.
        height
            (n,) metres.
        rise
            (n, k) metres from the station up to the end of each arm.
        azimuths
            Degrees clockwise from the north of the cross, for each of the k arms.
        length
            Horizontal metres along the arms: (n,) for each station, (1, k) for each arm, or (n, k).
        map_frame
            (n, 2, 2) turns metres east and north into map units. Without it the map is taken as a plane with north
            up, which is wrong for degrees.

        The other parameters are the attributes of the same names.
        """
        points = np.asarray(xy, float).reshape(-1, 2)

        def each(values: ArrayLike, *shape: int, dtype: type = float) -> NDArray[Any]:
            array: NDArray[Any] = np.asarray(values, dtype)
            wanted = (len(points), *shape)
            if array.ndim > len(wanted) or any(
                size not in (1, full) for size, full in zip(array.shape[::-1], wanted[::-1])
            ):
                raise InputError(
                    "An array of shape {found} was given where the survey needs {wanted}.",
                    found=array.shape,
                    wanted=wanted,
                )
            return np.broadcast_to(array, wanted)

        to_units = np.eye(2) / terrain.metres_per_unit if map_frame is None else map_frame
        return cls(
            position=to_grid(terrain, points),
            frame=each(np.linalg.inv(terrain.transform[:, :2]) @ to_units, 2, 2),
            height=each(height),
            rise=each(rise, len(azimuths)),
            bearing=each(bearing),
            length=each(length, len(azimuths)) if np.ndim(length) == 2 else each(length),
            accuracy=each(np.maximum(accuracy, FINEST_SD)),
            group=each(group, dtype=np.int64),
            traverse=each(traverse, dtype=np.int64),
            order=each(order),
            slope=each(slope),
            aspect=each(aspect),
            on_road=each(on_road),
            control=each(control, 2),
            control_sd=each(np.maximum(control_sd, FINEST_SD)),
            transform=_frozen(terrain.transform),
            azimuths=tuple(azimuths),
            unsigned=unsigned,
        )

    @classmethod
    def from_slopes(
        cls,
        terrain: Terrain,
        xy: ArrayLike,
        height: ArrayLike,
        slopes: ArrayLike,
        *,
        length: ArrayLike = 100.0,
        **others: Any,
    ) -> Survey:
        """A survey whose arms are given as `slopes` (n, k) in degrees, uphill positive. The rest is as for `on`.

        >>> from ..terrain import ArrayTerrain
        >>> terrain = ArrayTerrain.north_up(np.zeros((9, 9)), cell=30)
        >>> Survey.from_slopes(terrain, [(90, -90)], 312.4, [45, 0, -45, 0], length=50).rise.round(6).tolist()
        [[50.0, 0.0, -50.0, 0.0]]
        """
        tangents = cls.on(terrain, xy, height, np.tan(np.radians(slopes)), length=length, **others)
        return replace(tangents, rise=tangents.rise * tangents.length.reshape(len(tangents), -1))

    @staticmethod
    def joined(surveys: list[Survey]) -> Survey:
        """The stations of surveys that differ in nothing but their arrays, end to end."""
        names = [name for name, each in vars(surveys[0]).items() if isinstance(each, np.ndarray)]
        arrays: dict[str, Any] = {name: np.concatenate([getattr(each, name) for each in surveys]) for name in names}
        return replace(surveys[0], **arrays)

    def with_roads(self, segments: ArrayLike, progress: Progress = silent) -> Survey:
        """The same survey beside roads, given as straight segments (m, 2, 2) in map coordinates."""
        to_plane = np.linalg.inv(self._usual(self.map_frame))
        roads = Roads(np.asarray(segments, float).reshape(-1, 2, 2), to_plane, progress)
        return replace(self, roads=roads if len(roads) else None)

    def __len__(self) -> int:
        return len(self.position)

    def __getitem__(self, rows: Integers | Flags | slice) -> Survey:
        position = pick(self.position, rows)
        subset: dict[str, Any] = {"position": position}
        for name, each in vars(self).items():
            if isinstance(each, np.ndarray) and name not in subset:
                is_one_value = len(each) and each.strides[0] == 0  # most are, and then take no memory
                subset[name] = (
                    np.broadcast_to(each[0], (len(position), *each.shape[1:])) if is_one_value else pick(each, rows)
                )
        return replace(self, **subset)

    @property
    def readings(self) -> Floats:
        """(n, 1 + k): the height, then the rises."""
        return np.column_stack([self.height, self.rise])

    @property
    def cross(self) -> Floats:
        """(n, 1 + k, 2): the offsets of the centre and then of the ends of the arms."""
        angle = np.radians(self.bearing[:, None] + self.azimuths)
        length = self.length if self.length.ndim == 2 else self.length[:, None]
        points = np.zeros((len(self), 1 + len(self.azimuths), 2))
        points[:, 1:, 0], points[:, 1:, 1] = length * np.sin(angle), length * np.cos(angle)
        return points

    @property
    def span(self) -> Floats:
        """(n,) metres from the station to the farthest ground that a reading may depend on."""
        longest = self.length.max(1) if self.length.ndim == 2 else self.length
        return np.maximum(longest, WIDEST_FOOTPRINT / 2 * self.has_gradient)

    @property
    def has_gradient(self) -> Flags:
        """(n,) which stations have a steepest slope that can be used. Level ground needs no aspect."""
        return np.isfinite(self.slope + self.aspect) | (self.slope == 0)

    @property
    def has_slopes(self) -> Flags:
        """(n,) which stations have an arm or a steepest slope."""
        return np.isfinite(self.rise).any(1) | self.has_gradient

    @property
    def is_control(self) -> Flags:
        return np.isfinite(self.control[:, 0] + self.control[:, 1])

    @property
    def steepness(self) -> Floats:
        """(n,) the tangent of the ground's slope, as the readings show it; NaN if they do not."""
        tangents = self.rise / (self.length if self.length.ndim == 2 else self.length[:, None])
        arms = np.isfinite(tangents).sum(1)
        of_arms = np.sqrt(2 * np.nansum(tangents**2, axis=1) / np.maximum(arms, 1))
        return np.where(arms, of_arms, np.tan(np.radians(self.slope)))

    @property
    def cells_per_metre(self) -> Floats:
        """(n, 2): the most columns and rows that a metre of ground can cross."""
        return np.sqrt(np.einsum("nij,nij->ni", self.frame, self.frame))

    @property
    def cell(self) -> Floats:
        """(n,) metres along the side of a square with the area of the terrain's cell."""
        (a, b), (c, d) = self.frame.transpose(1, 2, 0)
        return 1 / np.sqrt(np.abs(a * d - b * c))

    @property
    def map_frame(self) -> Floats:
        """(n, 2, 2) the matrices from offsets to map units."""
        return np.array(self.transform)[:, :2] @ self.frame

    @property
    def plane(self) -> Floats:
        """(n, 2) the recorded positions in metres east and north on one plane, true near the middle of the survey."""
        return self.position @ np.linalg.inv(self._usual(self.frame)).T

    def xy_at(self, offset: Floats) -> Floats:
        """The map coordinates (n, 2) of one offset for each station."""
        transform = np.array(self.transform)
        return self.position_at(offset) @ transform[:, :2].T + transform[:, 2]

    def moved(self, offset: Floats) -> Survey:
        """The same stations, as if they had been recorded at an offset (2,), or at one (n, 2) each."""
        return (
            replace(self, position=self.position_at(np.broadcast_to(offset, (len(self), 2)))) if offset.any() else self
        )

    def coarsened(self, terrain: Terrain, cell: float) -> tuple[Terrain, Survey]:
        """The terrain averaged to cells of at most `cell` metres, unless it is that coarse, and the survey on it."""
        factor = min(int(cell / np.median(self.cell) + 0.01), *terrain.shape)
        if factor < 2:
            return terrain, self
        coarse = Coarsened(terrain, factor, factor)
        return coarse, self.on_coarser(coarse)

    def on_coarser(self, coarse: Coarsened) -> Survey:
        """The same survey on an average of its terrain."""
        position, frame = coarse.from_source(self.position, self.frame)
        return replace(self, position=position, frame=frame, transform=_frozen(coarse.transform))

    def position_at(self, offset: Floats) -> Floats:
        """The grid positions (n, 2) of one offset for each station."""
        return self.position + np.einsum("nij,nj->ni", self.frame, offset)

    def offset_of(self, position: Floats) -> Floats:
        """The offsets (n, 2) of one grid position for each station."""
        return np.linalg.solve(self.frame, (position - self.position)[..., None])[..., 0]

    def _usual(self, frames: Floats) -> Floats:
        return np.nanmedian(frames[:: 1 + len(self) // 1000], axis=0)


def _frozen(matrix: Floats) -> tuple[tuple[float, ...], ...]:
    return tuple(map(tuple, matrix.tolist()))
