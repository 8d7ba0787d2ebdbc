"""The wavelet earth mover's distance between the measured relief and the candidate's.

Each cross is spread over a small grid, two arms wide, by inverse squared distance. EMD compares equal masses, so the
difference in mean level is taken out first. The work of moving the rest, divided by half an arm, is a height. The cost
is the root of the sum of the squares of that height, the difference in level, and the shift.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ....arrays import Floats, slices
from ....wavelets import embed
from .base import Cost, Trials, gap, sum_of_squares

CELLS = 8
RUN = 40
"""Trials whose coefficients fit in the processor's cache together, and are too few for BLAS to start threads."""


class WaveletEmd(Cost):
    def exact(self, trials: Trials) -> Floats:
        relief, misfit = relief_of(trials.crosses.azimuths), trials.misfit.T
        work = np.empty(len(misfit))
        for run in slices(len(misfit), RUN):
            work[run] = np.abs(misfit[run] @ relief.embedding).sum(1)
        return np.sqrt(sum_of_squares(trials.shift) + _apply(relief.level[None], trials.misfit)[0] ** 2 + work**2)

    def bound(self, low: Trials, high: Trials) -> Floats:
        relief = relief_of(low.crosses.azimuths)
        forms = np.vstack([relief.level, relief.witnesses])
        least = np.abs(_apply(forms, (high.misfit + low.misfit) / 2))
        if low is not high:
            least -= _apply(np.abs(forms), (high.misfit - low.misfit) / 2)
        level, work = np.maximum(least[0], 0), least[1:].max(0, initial=0)
        return np.sqrt(sum_of_squares(gap(low.shift, high.shift)) + level**2 + work**2)


def _apply(forms: Floats, values: Floats) -> Floats:
    """The matrix product. BLAS would spread one this thin over threads, at several times the cost."""
    return np.einsum("wp,pm->wm", forms, values)


@dataclass(frozen=True)
class Relief:
    """Linear maps from the p heights of a cross."""

    level: Floats
    """(p,) to the mean of its grid."""
    embedding: Floats
    """(p, c) to the weighted wavelet coefficients of its grid, less that mean."""
    witnesses: Floats
    """(w, p) to sums of those coefficients with fixed signs, none of which can exceed their L1 norm."""


@lru_cache(maxsize=512)
def relief_of(azimuths: tuple[float, ...]) -> Relief:
    points = np.r_[0, np.exp(1j * np.radians(azimuths))]  # north + i east, in arms
    along = (np.arange(CELLS) + 0.5) * 2 / CELLS - 1
    weights = 1 / np.maximum(np.abs(-along[:, None] + 1j * along - points[:, None, None]) ** 2, 1e-12)
    weights /= weights.sum(0)
    level = weights.mean((1, 2))
    embedding = embed((weights - level[:, None, None]) / CELLS**2, cell=4 / CELLS)  # a cell, in half arms
    tilts = (points * np.exp(1j * np.pi * np.arange(4) / 4)[:, None]).real
    shapes = np.vstack([np.eye(len(points)), tilts, (points**2).real])
    return Relief(level, embedding, np.sign(shapes @ embedding) @ embedding.T)


COST = WaveletEmd()
