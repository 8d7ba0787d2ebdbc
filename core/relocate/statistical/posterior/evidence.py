"""What the readings of a chunk of stations say about any piece of ground."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ....arrays import Flags, Floats, Integers, chunks, rows_by, slices
from ....survey import Survey
from ..model import Model
from .cells import BLOB, EAST, LIKELIHOOD, NORTH, cell_products, fit_cells
from .noise import Student
from .readings import Readings

BACKGROUND_TAILS = 2.0
CHUNK_CELLS = 400_000
"""First cells in a chunk of stations: enough to hide Python's overhead, for which threads must take turns."""
RUN_SAMPLES = 120_000
"""Heights sampled in one go: few enough to stay in the processor's cache."""


@dataclass(frozen=True)
class Background:
    """The misfits that the surrounding ground gives at large.

    It stands in where the DTM cannot speak: for a station in a void, and for readings that are simply wrong.
    """

    mean: Floats
    """(n, p)"""
    scale: Floats
    """(p, p, n)"""
    known: Flags

    @classmethod
    def of(cls, moments: list[tuple[Floats, Floats]], covariance: Floats, known: Flags) -> Background:
        """From the `_moments` of runs of stations."""
        mean, scatter = map(np.concatenate, zip(*moments))
        scale = scatter.transpose(1, 2, 0) * (1 + 1e-3 * np.eye(len(covariance))[..., None]) + covariance
        return cls(mean, scale, known)

    @cached_property
    def log_density(self) -> Floats:
        """(n, 1) of the stations' own readings."""
        return self.log_density_of(np.arange(len(self.mean)), self.known)

    def log_density_of(self, stations: Integers, known: Flags) -> Floats:
        student = Student.of(self.scale[..., stations], known, BACKGROUND_TAILS)
        return student.log_density_at(self.mean[stations])[:, None]


def _moments(misfit: Floats) -> tuple[Floats, Floats]:
    """The mean (n, p) and the covariance (n, p, p) of misfits (n, p, m) across a window."""
    mean, count = misfit.mean(2), np.full(misfit.shape[:2], misfit.shape[2])
    if np.isnan(mean).any():
        count = np.maximum(np.isfinite(misfit).sum(2), 1)
        mean = (np.nansum(misfit, axis=2) / count).astype(np.float32)
        about = np.nan_to_num(misfit - mean[..., None])
    else:
        about = misfit - mean[..., None]
    return mean, (about @ about.copy().transpose(0, 2, 1)) / np.sqrt(count[:, None] * count[..., None])


class Evidence:
    """Likelihoods of cells, relative to the background. The first cells asked for must span the search window."""

    def __init__(self, readings: Readings, model: Model) -> None:
        self.readings = readings
        self.model = model
        self.covariance = readings.covariance(model)
        self.noise = Student.of(self.covariance, readings.known, model.tails)
        self.background: Background | None = None
        self._usual, self._sameness = np.zeros((2, len(readings.known), 1), np.float32)

    def fit(self, east: Floats, north: Floats, side: Floats) -> tuple[Floats, Flags]:
        """The planes of `fit_cells` for cells centred on offsets (n, m), and which cells touch a void."""
        readings, first = self.readings, self.background is None
        products, moments = np.empty((6, *east.shape), np.float32), []
        for rows in slices(len(east), RUN_SAMPLES // (east.shape[1] * readings.points.shape[1])):
            misfit = readings.misfit(east, north, rows=rows)
            products[:, rows] = cell_products(misfit, self.noise.whitener[rows])
            if first:
                moments.append(_moments(misfit[0]))
        self.background = self.background or Background.of(moments, self.covariance, readings.known)
        fit = fit_cells(products, self.noise, readings.patches.frame, side, self.background.log_density)
        void = np.isnan(fit[LIKELIHOOD])
        if void.any():
            if first:
                self._weigh_sameness(fit[LIKELIHOOD], void)
            blob = np.broadcast_to(1 / (BLOB * side) ** 2, void.shape)
            blanks: list[Floats | float] = [1, 0, 0, blob, 0, blob]  # the background, where no reading can be judged
            for plane, blank in zip(fit, blanks):
                np.copyto(plane, blank, where=void)
            self._fit_in_part(fit, east, north, void, side, self.background)
            np.copyto(fit[LIKELIHOOD], self._usual + (1 - self._sameness) * fit[LIKELIHOOD], where=void)
        fit[EAST] += east
        fit[NORTH] += north
        return fit, void

    @property
    def log_unit(self) -> Floats | float:
        """(n, 1) the log density of the readings under the background, in units of which likelihoods are given."""
        return self.background.log_density if self.background else 0.0

    @property
    def error_share(self) -> Floats:
        """(n, 1) the variance of the errors, over that of the misfits across the window."""
        spread = self.background.scale if self.background else self.covariance
        return (np.trace(self.covariance) / np.trace(spread)).astype(np.float32)[:, None]

    def _weigh_sameness(self, likelihood: Floats, void: Flags) -> None:
        """Where all the visible ground fits alike, a void must fit just so, or it would draw or repel stations."""
        rows = np.flatnonzero(void.any(1) & ~void.all(1))
        visible = (~void[rows]).sum(1)
        self._usual[rows, 0] = np.sort(likelihood[rows])[np.arange(len(rows)), visible // 2]
        self._sameness[rows, 0] = np.minimum(self._usual[rows, 0] * visible / np.nansum(likelihood[rows], axis=1), 1)

    def _fit_in_part(
        self, fit: Floats, east: Floats, north: Floats, void: Flags, side: Floats, background: Background
    ) -> None:
        """Judge a cell by the readings that have terrain under them; the background answers for the others."""
        rows = np.flatnonzero(void.any(1))
        misfit = self.readings.misfit(east, north, rows=rows)
        some, cells = np.nonzero(void[rows] & np.isfinite(misfit[0, :, 0]))
        if not len(some):
            return
        stations, part = rows[some], misfit[:, some, :, cells].transpose(1, 0, 2)
        known = self.readings.known[stations] & np.isfinite(part[0])
        pattern = (stations << known.shape[1]) + known @ (1 << np.arange(known.shape[1]))
        _, first, kind = np.unique(pattern, return_index=True, return_inverse=True)
        noise = Student.of(self.covariance[..., stations[first]], known[first], self.model.tails)
        noise = Student(noise.whitener[kind], noise.log_peak[kind], noise.power[kind], noise.tails)
        fit[:, stations, cells] = fit_cells(
            cell_products(np.where(known, part, np.float32(0))[..., None], noise.whitener),
            noise,
            self.readings.patches.frame[stations],
            np.broadcast_to(side, void.shape)[stations, cells, None],
            background.log_density_of(stations[first], known[first])[kind],
        )[..., 0]


def alike(survey: Survey, cells: Integers, spots: Integers) -> list[Integers]:
    """Chunks of stations that try equally many `cells` (n,) and about as many `spots` (n,).

    Where enough of them do, they also have the same readings.
    """
    slopes = np.column_stack([np.isfinite(survey.rise), survey.has_gradient])
    _, kind, count = np.unique(slopes @ (1 << np.arange(slopes.shape[1])), return_inverse=True, return_counts=True)
    kind = np.where(count[kind] >= 16, kind + 1, 0)
    found = []
    for rows in rows_by(cells * (len(count) + 1) + kind):
        rest = rows[np.argsort(-spots[rows], kind="stable")]
        while len(rest):  # a chunk is padded to the spots of its first station
            chunk = chunks(rest, CHUNK_CELLS // int(cells[rest[0]] + spots[rest[0]]))[0]
            found.append(np.sort(chunk))
            rest = rest[len(chunk) :]
    return found
