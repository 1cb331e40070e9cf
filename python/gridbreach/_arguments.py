"""Checks the types of what users pass, and turns it into the plain values that the compiled half
takes. That half checks every range."""

import numbers
import operator
import struct
import sys
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._formats import Request as Request
from ._formats import Rules as Rules

Position: TypeAlias = tuple[int, int]
Shape: TypeAlias = tuple[int, int]
PositionLike: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]]
Places: TypeAlias = PositionLike | Iterable[PositionLike] | NDArray[np.bool_]

# Rows and columns, or other numbers, as the compiled half takes many: little-endian.
Packed: TypeAlias = bytes
PlainPlaces: TypeAlias = Sequence[Position] | Packed


def warn(message: str) -> None:
    """Warns about the line of the user's code that called this package."""
    level = 1
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, stacklevel=level)


def whole(value: Any, name: str) -> int | None:
    """An optional integer."""
    try:
        return None if value is None else operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {value!r}") from None


def number(value: object, name: str) -> float:
    if not isinstance(value, int | float | numbers.Real | np.bool_):
        raise TypeError(f"{name} must be a number, not {value!r}")
    return float(value)


def position(value: Any, role: str) -> Position:
    try:
        row, col = map(operator.index, value)
    except (TypeError, ValueError):
        if _is_from_where(value):
            hint = "in place of np.where(mask), pass a row of np.argwhere(mask)"
            raise TypeError(f"a {role} is one (row, col) pair; {hint}") from None
        raise TypeError(f"a {role} is a (row, col) pair of integers, not {value!r}") from None
    return row, col


def is_cell(index: object, shape: Shape) -> bool:
    """Whether it is a tuple of two plain integers on the map."""
    return (
        type(index) is tuple
        and len(index) == 2
        and all(type(it) is int and 0 <= it < side for it, side in zip(index, shape, strict=True))
    )


def is_one_position(value: Any) -> bool:
    """Whether it is a pair of numbers, and no list of pairs."""
    if isinstance(value, np.ndarray):
        return value.ndim == 1 and len(value) == 2
    is_pair = isinstance(value, Sequence) and len(value) == 2
    return is_pair and isinstance(value[0], numbers.Integral)


def positions(value: Any, shape: Shape, role: str) -> PlainPlaces:
    """One position, any number of them, or a bool array that marks them."""
    if type(value) is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return [value]
    if isinstance(value, np.ndarray):
        if value.dtype == bool:
            if value.shape != shape:
                raise ValueError(f"a mask must have the map's shape {shape}, not {value.shape}")
            return pack(*np.divmod(np.flatnonzero(value), shape[1]))
        if value.dtype.kind in "iu" and value.shape[1:] == (2,) and not np.ma.is_masked(value):
            return value.astype("<i8", copy=False).tobytes()
        value = value.tolist()
    elif _is_from_where(value):
        # With two cells in the mask, these could as well be two positions.
        raise TypeError(
            f"each {role} is a (row, col) pair; in place of np.where(mask), pass the mask itself "
            "or np.argwhere(mask), and in place of two arrays that are positions, a list of them"
        )
    elif isinstance(value, Mapping) and value:
        raise TypeError(f"a {role} takes no value from a dict; for its keys, pass list(dict)")
    items = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else None
    if items is None or (items and not isinstance(items[0], Iterable)):
        return [position(value if items is None else tuple(items), role)]
    return [position(item, role) for item in items]


def pack(rows: NDArray[Any], cols: NDArray[Any]) -> Packed:
    return np.stack([rows, cols], axis=-1).astype("<i8", copy=False).tobytes()


def position_array(buffer: bytearray) -> NDArray[np.int64]:
    """The positions that the compiled half returns."""
    return np.frombuffer(buffer, np.int64).reshape(-1, 2)


def budgets(value: Any) -> int | Packed | None:
    """No budget, one for all, or one for each."""
    if value is None or type(value) is int or np.ndim(value) == 0:
        return whole(value, "budget")
    array = as_array(value, "budget")
    if array.ndim != 1:
        raise ValueError(f"budget needs one number or a list of them, not the shape {array.shape}")
    if array.size and array.dtype.kind not in "iu":
        raise TypeError(f"budget must be integers, not {array.dtype}")
    return array.astype("<f8").tobytes()


def _is_from_where(value: object) -> bool:
    """Whether it looks like the rows and the columns that `np.where` and `np.nonzero` return."""
    return (
        isinstance(value, tuple)
        and len(value) == 2
        and all(isinstance(array, np.ndarray) and array.ndim == 1 for array in value)
        and len(value[0]) == len(value[1])
    )


def query_table(queries: Any) -> NDArray[np.int64] | None:
    """A row of four numbers for each query, or None if they make no table."""
    try:
        table = as_array(queries, "queries")
    except ValueError:
        if isinstance(queries, np.ndarray):
            raise
        return None
    if table.shape[:1] == (0,):
        return np.empty((0, 4), np.int64)
    if table.shape[1:] not in ((4,), (2, 2)):
        raise ValueError(f"queries must have the shape (n, 2, 2) or (n, 4), not {table.shape}")
    if table.dtype.kind not in "iu":
        raise TypeError(f"queries must be integers, not {table.dtype}")
    return table.reshape(-1, 4).astype("<i8", copy=False)


def goal_lists(queries: Iterable[Any], shape: Shape) -> list[tuple[Position, list[Position]]]:
    """Queries that are each a start and any number of goals."""
    checked = []
    for query in queries:
        if not isinstance(query, Sequence | np.ndarray) or len(query) != 2:
            raise ValueError(f"each of the queries is a start and its goals, not {query!r}")
        goals = unpacked(positions(query[1], shape, "goal"))
        checked.append((position(query[0], "start"), goals))
    return checked


def unpacked(places: PlainPlaces) -> list[Position]:
    return list(struct.iter_unpack("<qq", places) if isinstance(places, bytes) else places)


def as_array(values: ArrayLike, name: str) -> NDArray[Any]:
    if np.ma.is_masked(values):
        raise ValueError(f"{name} has masked values; say what they are with .filled()")
    try:
        return np.asarray(values)
    except ValueError:
        raise ValueError(f"the rows of {name} differ in length") from None
