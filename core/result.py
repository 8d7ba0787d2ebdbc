"""What relocation says about each station."""

from __future__ import annotations

from dataclasses import dataclass, fields
from enum import IntEnum

import numpy as np

from .arrays import Flags, Floats, Integers
from .messages import phrase

STATUSES = ("located", "ambiguous", "unconstrained", "no_fit", "skipped")


class Verdict(IntEnum):
    """A status together with its reason."""

    LOCATED = 0
    SEVERAL_PLACES = 1
    LONG_REGION = 2
    MAYBE_IN_VOID = 3
    MAYBE_BLUNDER = 4
    MAYBE_BEYOND = 5
    MAYBE_ELSEWHERE = 6
    LITTLE_RELIEF = 7
    FITS_NOWHERE = 8
    NO_FREE_PLACE = 9
    FITS_BEYOND = 10
    NO_POSITION = 11
    NO_READINGS = 12
    NO_TERRAIN = 13

    @property
    def status(self) -> str:
        return _WORDS[self][0]

    @property
    def reason(self) -> str:
        return _WORDS[self][1]


_WORDS = {
    Verdict.LOCATED: ("located", ""),
    Verdict.SEVERAL_PLACES: ("ambiguous", phrase("Several separate places fit the readings.")),
    Verdict.LONG_REGION: ("ambiguous", phrase("A long stretch of ground fits the readings.")),
    Verdict.MAYBE_IN_VOID: ("ambiguous", phrase("The station may lie where the DTM has no data.")),
    Verdict.MAYBE_BLUNDER: ("ambiguous", phrase("The fit is poor or far away: a reading may be wrong.")),
    Verdict.MAYBE_BEYOND: ("ambiguous", phrase("The station may lie beyond the search radius.")),
    Verdict.MAYBE_ELSEWHERE: ("ambiguous", phrase("The survey as a whole may fit this ground only by chance.")),
    Verdict.LITTLE_RELIEF: ("unconstrained", phrase("The readings fit most of the ground nearby.")),
    Verdict.FITS_NOWHERE: ("no_fit", phrase("The readings fit no place within the search radius.")),
    Verdict.NO_FREE_PLACE: ("no_fit", phrase("Other stations fit every place within reach better.")),
    Verdict.FITS_BEYOND: ("no_fit", phrase("The likeliest place lies beyond the search radius.")),
    Verdict.NO_POSITION: ("skipped", phrase("The station has no usable position.")),
    Verdict.NO_READINGS: ("skipped", phrase("The station has no height and no slopes.")),
    Verdict.NO_TERRAIN: ("skipped", phrase("The DTM has no data under the station.")),
}


@dataclass(frozen=True)
class Matches:
    """One row for each of n stations. NaN marks what is not known."""

    verdict: Integers
    offset: Floats
    """(n, 2) the move in metres east and north; `Survey.position_at` gives the new position."""
    r95: Floats
    """(n,) metres around the new position that hold the true one 95% of the time."""
    cost: Floats
    dh_old: Floats
    """(n,) the station's height minus the terrain's, at the recorded position."""
    dh_new: Floats

    @classmethod
    def unmoved(cls, count: int, verdict: Verdict) -> Matches:
        return cls(np.full(count, verdict, np.int8), np.zeros((count, 2)), *np.full((4, count), np.nan))

    def __getitem__(self, rows: Integers | Flags) -> Matches:
        return Matches(*(getattr(self, each.name)[rows] for each in fields(self)))

    def __setitem__(self, rows: Integers | Flags, other: Matches) -> None:
        for each in fields(self):
            getattr(self, each.name)[rows] = getattr(other, each.name)

    @property
    def status(self) -> list[str]:
        words = [verdict.status for verdict in Verdict]
        return [words[verdict] for verdict in self.verdict.tolist()]

    @property
    def placed(self) -> Flags:
        """Which stations got a position from the match. The others stay where they were."""
        return self.verdict < Verdict.FITS_NOWHERE

    @property
    def counts(self) -> dict[str, int]:
        """How many stations have each status."""
        counts = dict.fromkeys(STATUSES, 0)
        for verdict, count in zip(Verdict, np.bincount(self.verdict).tolist()):
            counts[verdict.status] += count
        return counts
