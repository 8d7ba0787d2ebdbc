"""The one callback through which long jobs report progress and learn of cancellation."""

from itertools import accumulate
from typing import Callable

Progress = Callable[[float], None]
"""Called often with the fraction done, 0 to 1. It stops the job by raising, as a rule `Cancelled`."""


class Cancelled(Exception):
    """The user stopped the job."""


def silent(fraction: float) -> None:
    """Report to nobody."""


def part(progress: Progress, start: float, stop: float) -> Progress:
    """The callback for a step that takes a job from `start` to `stop`."""
    return lambda fraction: progress(start + (stop - start) * fraction)


def parts(progress: Progress, *work: float) -> list[Progress]:
    """The callbacks for steps that follow each other, and take so much `work` each, in any unit.

    >>> first, second = parts(print, 1, 3)
    >>> second(0.5)
    0.625
    """
    ends = [0.0, *(done / sum(work) for done in accumulate(work))]
    return [part(progress, start, stop) for start, stop in zip(ends, ends[1:])]
