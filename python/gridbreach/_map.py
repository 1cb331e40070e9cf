"""The half of `Grid` that holds a map: making, reading, editing and pickling it."""

import os
import warnings
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _arguments, _native
from ._arguments import Position, PositionLike, Shape
from ._drawing import Drawable, Layers
from ._history import Board
from ._results import Plan

Legend: TypeAlias = Mapping[Any, str | int] | Iterable[str]
_Self = TypeVar("_Self", bound="Map")
_MARKS = ("starts", "goals", "members")


class Map(Drawable):
    starts: tuple[Position, ...] = ()
    """The cells that the map's text or file marked as starts."""
    goals: tuple[Position, ...] = ()
    """The cells marked as goals."""
    members: tuple[Position, ...] = ()
    """The cells marked as members of a group."""

    def __init__(self, cells: ArrayLike, terrain: ArrayLike | None = None) -> None:
        if isinstance(cells, Map) and terrain is None:
            terrain = cells.terrain
        array = _arguments.table(cells, "the map")
        shape = (array.shape[0], array.shape[1])
        values, costs = _arguments.cell_bytes(array), _arguments.terrain_bytes(terrain, shape)
        self._board = Board(_native.Grid(*shape, values, costs), shape)

    @classmethod
    def from_walkable(
        cls: type[_Self], walkable: ArrayLike, terrain: ArrayLike | None = None
    ) -> _Self:
        """A grid from an array in which true is open, as in tcod, and false a wall of hardness 1.

        >>> import gridbreach
        >>> gridbreach.Grid.from_walkable([[True, False]]).cells.tolist()
        [[0, 1]]
        """
        array = _arguments.table(walkable, "the map")
        if array.dtype.kind == "f" and np.isnan(array).any():
            row, col = np.argwhere(np.isnan(array))[0].tolist()
            raise ValueError(f"the map has nan at {row, col}; a cell is walkable or it is not")
        return cls(array == 0, terrain)

    @classmethod
    def from_text(
        cls: type[_Self],
        text: str,
        *,
        terrain: ArrayLike | PathLike[str] | None = None,
        format: str | None = None,
        legend: Legend = (),
        skip_lines: int | None = None,
    ) -> _Self:
        r"""A grid from a map in any text format. The options are those of :meth:`from_file`.

        >>> import gridbreach
        >>> grid = gridbreach.Grid.from_text("S.+\n*3G", legend={"+": "wall"})
        >>> grid.cells.tolist(), grid.goals
        ([[0, 0, 1], [255, 3, 0]], ((1, 2),))
        """
        if not isinstance(text, str):
            raise TypeError(f"expected a string, not {type(text).__name__}")
        return cls._read(text.encode(), "the text", terrain, format, legend, skip_lines, 1)

    @classmethod
    def from_file(
        cls: type[_Self],
        path: str | PathLike[str],
        *,
        terrain: ArrayLike | PathLike[str] | None = None,
        format: str | None = None,
        legend: Legend = (),
        skip_lines: int | None = None,
        cell_size: int = 1,
    ) -> _Self:
        """A grid from a text map, a number table, JSON, a Moving AI map or a PNG.

        The options are the command's flags of the same names. ``terrain`` is an array or a file,
        and ``legend`` a dict or a list of ``"KEY=MEANING"``. A skipped line raises a warning.
        """
        data = Path(path).read_bytes()
        return cls._read(data, _printable(path), terrain, format, legend, skip_lines, cell_size)

    @classmethod
    def _read(
        cls: type[_Self],
        data: bytes,
        name: str,
        terrain: Any,
        format: str | None,
        legend: Legend,
        skip_lines: int | None,
        cell_size: int,
    ) -> _Self:
        if isinstance(legend, Mapping):
            legend = [f"{key}={meaning}" for key, meaning in legend.items()]
        cells, shape, marks, notes = _native.read_map(
            data,
            name,
            format,
            [legend] if isinstance(legend, str) else list(legend),
            _arguments.whole(skip_lines, "skip_lines"),
            _arguments.whole(cell_size, "cell_size", least=1) or 1,
        )
        notes = [f"{name}: {note}" for note in notes]
        costs: bytes | None
        if isinstance(terrain, str | PathLike):
            costs, more = cells.read_terrain(Path(terrain).read_bytes(), _printable(terrain))
            notes += [f"{_printable(terrain)}: {note}" for note in more]
        else:
            costs = _arguments.terrain_bytes(terrain, shape)
        for note in notes:
            warnings.warn(note, stacklevel=3)
        grid = cls.__new__(cls)
        grid._board = Board(_native.Grid(*shape, cells.cells(), costs) if costs else cells, shape)
        grid.starts, grid.goals, grid.members = map(tuple, marks)
        return grid

    @property
    def shape(self) -> Shape:
        """The rows and the columns."""
        return self._board.shape

    @property
    def cells(self) -> NDArray[np.uint8]:
        """A read-only copy of the cells, with 255 for solid."""
        return np.frombuffer(self._board.cells.cells(), np.uint8).reshape(self.shape)

    @property
    def terrain(self) -> NDArray[np.uint8] | None:
        """A read-only copy of the terrain, or None if every cost is 1."""
        costs = self._board.cells.terrain()
        return None if costs is None else np.frombuffer(costs, np.uint8).reshape(self.shape)

    def __getitem__(self, at: PositionLike) -> int:
        return self._board.cells.get(_arguments.position(at, self.shape, "cell"), False)

    def __setitem__(self, at: PositionLike, cell: int) -> None:
        self._set(at, False, cell)

    def set_terrain(self, at: PositionLike, cost: int) -> None:
        """Changes the cost of entering one cell, to a number from 1 to 255."""
        self._set(at, True, cost)

    def _set(self, at: PositionLike, is_terrain: bool, value: int) -> None:
        place = _arguments.position(at, self.shape, "cell")
        self._board.set(place, is_terrain, _arguments.one_byte(value, is_terrain))

    def open(self, plan: Plan) -> None:
        """Opens a plan's walls. If one lies off this map, nothing changes."""
        if not isinstance(plan, Plan):
            raise TypeError(f"expected a Plan, not {type(plan).__name__}")
        for at in _arguments.positions(plan.broken, self.shape, "wall"):
            self._board.set(at, False, 0)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a grid's cells can only be copied")
        return self.cells.astype(dtype or np.uint8)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Map):
            return NotImplemented
        return self.__getstate__() == other.__getstate__()

    def __repr__(self) -> str:
        return f"{type(self).__name__}(shape={self.shape})"

    def __getstate__(self) -> dict[str, Any]:
        return self._board.state() | {name: getattr(self, name) for name in _MARKS}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._board = Board.from_state(state)
        self.starts, self.goals, self.members = (state[name] for name in _MARKS)

    def _scene(self) -> tuple[_native.Grid, Layers]:
        return self._board.cells, Layers("", self.starts, self.goals, members=self.members)


def _printable(path: str | PathLike[str]) -> str:
    return os.fspath(path).encode(errors="replace").decode()
