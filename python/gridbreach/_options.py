"""The keyword options of the questions, as the plain values that the compiled half takes."""

import operator
from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from . import _native, _tables
from ._arguments import Packed, Places, Position, Shape, number, position, positions, whole

Goals: TypeAlias = Places | Mapping[Position, float] | ArrayLike


class Options(TypedDict, total=False):
    """What every question about routes takes. The docstring of `Grid` explains each."""

    moves: Literal[4, 8]
    corners: Literal["never", "cut", "squeeze"]
    diagonal: float | None
    walls: Mapping[int, int] | Mapping[int, str] | Mapping[int, int | str] | None
    max_hardness: int | None
    size: int
    avoid: Places | None
    extra: Mapping[Position, float] | ArrayLike | None
    max_work: int | None
    max_memory: int | None


def plain(shape: Shape, *given: Mapping[str, Any]) -> dict[str, Any]:
    """Checks each option's type. None is always the default. An unknown name is refused later."""
    checked = {}
    for options in given:
        for name, value in options.items():
            if name not in _CHECKS:
                checked[name] = value
            elif value is not None and (value is not False or _CHECKS[name] is not _flag):
                checked[name] = _CHECKS[name](value, name, shape)
    return checked


def _flag(value: object, *_: object) -> bool:
    return bool(value)


def _word(value: object, name: str, _: Shape) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {value!r}")
    return value


def _readings(readings: object, name: str, _: Shape) -> list[tuple[int | None, str | float]]:
    if not isinstance(readings, Mapping):
        raise TypeError(f"{name} must be a dict from a hardness to a cell, not {readings!r}")
    return [
        (whole(hardness, f"a hardness in {name}"), _tables.cell(cell))
        for hardness, cell in readings.items()
    ]


def _cell_values(values: Any, name: str, shape: Shape) -> list[tuple[Position, float]] | Packed:
    if isinstance(values, Mapping):
        return [(position(at, f"cell of {name}"), number(it, name)) for at, it in values.items()]
    return _tables.packed(_tables.table_of_shape(values, name, shape))


def _size(value: Any, name: str, _: Shape) -> Shape:
    try:
        rows, cols = map(operator.index, value)
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be a (rows, cols) pair of integers, not {value!r}") from None
    return rows, cols


_CHECKS_BY_KIND: dict[str, Callable[[Any, str, Shape], Any]] = {
    "flag": _flag,
    "whole": lambda value, name, _: whole(value, name),
    "number": lambda value, name, _: number(value, name),
    "word": _word,
    "readings": _readings,
    "places": lambda value, name, shape: positions(value, shape, f"cell to {name}"),
    "cell_values": _cell_values,
    "size": _size,
}
_CHECKS = {name: _CHECKS_BY_KIND[kind] for name, kind in _native.OPTION_KINDS.items()}


def flow_goals(goals: Any, shape: Shape) -> tuple[Any, list[float] | Packed | None]:
    """A flow's goals apart from any starting values."""
    if isinstance(goals, Mapping):
        return list(goals), [number(value, "a starting value") for value in goals.values()]
    if _has_a_value_for_each_cell(goals, shape):
        values = _tables.table_of_shape(_tables.unmasked(goals), "the array of goals", shape)
        return (), _tables.packed(values)
    return goals, None


def _has_a_value_for_each_cell(goals: Any, shape: Shape) -> bool:
    is_nested = isinstance(goals, list) and all(isinstance(row, list) for row in goals)
    if not (hasattr(goals, "__array__") or (is_nested and len(goals) == shape[0])):
        return False
    array = np.asarray(goals)
    if array.ndim != 2 or (array.shape != shape and array.shape[1] == 2):
        return False
    if array.dtype.kind in "iu" and array.shape[1] != 2:
        raise TypeError("an array of starting values must be floats, with inf for no goal")
    return array.dtype.kind == "f"
