"""`scipy.stats.wasserstein_distance` between the flattened coordinates of two crosses.

With equal weights that is the mean absolute difference of the sorted values. It forgets which arm is which, and even
which value is an x, a y or a height.
"""

from __future__ import annotations

import numpy as np

from ..arrays import Floats
from .base import Cost, Trials, gap


class Wasserstein1D(Cost):
    def exact(self, trials: Trials) -> Floats:
        return self.bound(trials, trials)

    def bound(self, low: Trials, high: Trials) -> Floats:
        """Raising any value lowers none of the sorted ones, so each lies between those of `low` and of `high`."""
        measured = _sorted(_values(low, low.measured))
        lower = _sorted(_values(low, low.candidate)) - measured
        upper = lower if low is high else _sorted(_values(high, high.candidate)) - measured
        return gap(lower, upper).mean(1)

    def floor(self, low: Trials, high: Trials) -> Floats:
        """Whatever the heights are, each x and y must travel to some measured value."""
        measured = _values(low, low.measured)
        lower, upper = (_values(each, each.candidate)[: 2 * len(low.height), None] for each in (low, high))
        return gap(lower - measured, upper - measured).min(1).sum(0) / len(measured)


def _values(trials: Trials, points: Floats) -> Floats:
    """(3 p, m) map coordinates and heights."""
    plan = points[:2] + trials.crosses.origin.take(trials.station, axis=-1)[:, None]
    return np.concatenate([*plan, points[2]])


def _sorted(values: Floats) -> Floats:
    rows = values.T.copy()
    rows.sort()
    return rows


COST = Wasserstein1D()
