"""Names for array types, and ways to pick and split their rows."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Floats = NDArray[np.floating[Any]]
    Integers = NDArray[np.integer[Any]]
    Flags = NDArray[np.bool_]
else:  # NumPy before 1.22 cannot evaluate those
    Floats = Integers = Flags = np.ndarray


def pick(values: NDArray[Any], rows: Integers | Flags | slice) -> NDArray[Any]:
    """`values[rows]`, up to ten times sooner for an array of several dimensions."""
    by_number = isinstance(rows, np.ndarray) and rows.dtype.kind == "i"
    return values.take(np.asarray(rows), axis=0) if by_number and values.flags.c_contiguous else values[rows]


def rows_by(key: NDArray[Any]) -> list[Integers]:
    """The indices of the rows that share each value of `key`, in the order of the values.

    >>> rows_by(np.array([7, 3, 7]))
    [array([1]), array([0, 2])]
    """
    order = np.argsort(key, kind="stable")
    ordered = key[order]
    return np.split(order, np.flatnonzero(ordered[1:] != ordered[:-1]) + 1) if len(key) else []


def chunks(rows: Integers, size: int) -> list[Integers]:
    """`rows` in nearly equal runs of at most `size`."""
    return np.array_split(rows, -(-len(rows) // max(size, 1))) if len(rows) else []


def slices(count: int, size: int) -> list[slice]:
    """The same for the first `count` rows, as slices, which take no copy.

    >>> slices(5, 4)
    [slice(0, 2, None), slice(2, 5, None)]
    """
    runs = -(-count // max(size, 1))
    return [slice(count * run // runs, count * (run + 1) // runs) for run in range(runs)]
