"""Choosing the stations that stand for a survey."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Integers
from ..patches import plan_windows
from ..survey import Survey

GOLDEN = (np.sqrt(5) - 1) / 2


def scattered(count: int) -> Integers:
    """An order of `count` things in which any beginning is spread evenly over them all."""
    return np.argsort(np.arange(count) * GOLDEN % 1)


def sample_rows(survey: Survey, reach: Floats | float, most: int, cells: float) -> Integers:
    """At most `most` stations from all over the survey, whose terrain within `reach` takes about `cells` at most."""
    windows = plan_windows(survey, reach)
    windows = [windows[k] for k in scattered(len(windows))]
    affordable = np.searchsorted(np.cumsum([window.cells for window in windows]), cells)
    rows = np.sort(np.concatenate([window.stations for window in windows[: max(affordable, 1)]]))
    return np.sort(rows[scattered(len(rows))[:most]])
