"""The half of `Grid` that holds a map: making, reading, editing and pickling it."""

import copy
import json
import os
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from types import EllipsisType, MappingProxyType, MemberDescriptorType
from typing import Any, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _arguments, _native, _tables
from ._arguments import Places, Position, PositionLike, Shape
from ._drawing import Drawable, Target
from ._history import Board
from ._links import Links

Legend: TypeAlias = Mapping[Any, str | int] | Iterable[str]
_Options: TypeAlias = tuple[str | None, list[str], int | None, int | None, list[str], str | None]
_Axis: TypeAlias = int | slice | EllipsisType | list[int] | NDArray[Any]
_Selection: TypeAlias = slice | EllipsisType | NDArray[np.bool_] | tuple[_Axis, _Axis]
_Self = TypeVar("_Self", bound="Map")
_MARKS = ("starts", "goals", "members")


class Map(Links, Drawable):
    starts: tuple[Position, ...] = ()
    """The cells that the map's text or file marked as starts."""
    goals: tuple[Position, ...] = ()
    """The cells marked as goals."""
    members: tuple[Position, ...] = ()
    """The cells marked as members of a group."""
    file_options: Mapping[str, Any] = MappingProxyType({})
    """Any ``budget`` and ``moves`` in that file, for ``grid.route(**grid.file_options)``."""

    def __init__(self, cells: ArrayLike, terrain: ArrayLike | None = None) -> None:
        if isinstance(cells, Map) and terrain is None:
            terrain = cells.terrain
        array = _tables.table(cells, "the map", may_be_strings=True)
        if array.dtype.kind == "U":
            read = _from_strings(array)
            array = read.cells
            self.starts, self.goals, self.members = read.starts, read.goals, read.members
        shape = (array.shape[0], array.shape[1])
        values, costs = _tables.packed(array), _tables.packed_terrain(terrain, shape)
        self._board = Board(_native.Grid(shape, values, costs))
        if isinstance(cells, Map):
            self.starts, self.goals, self.members = cells.starts, cells.goals, cells.members
            self._board.add_moves(*cells._board.snapshot().moves())

    @classmethod
    def from_walkable(
        cls: type[_Self],
        walkable: ArrayLike,
        terrain: ArrayLike | None = None,
        *,
        blocked: int | str = 1,
    ) -> _Self:
        """A grid from an array in which true is open, as in tcod.

        The other cells become ``blocked``: by default walls of hardness 1, which a route breaks if
        it must. ``blocked="solid"`` or -1 makes them stop it.

        Infinite, NaN and negative values are refused, since cost arrays use them for obstacles.

        >>> import gridbreach
        >>> gridbreach.Grid.from_walkable([[True, False]]).cells.tolist()
        [[0, 1]]
        >>> gridbreach.Grid.from_walkable([[True, False]], blocked="solid").cells.tolist()
        [[0, 255]]
        """
        array = _tables.table(walkable, "the map")
        shape = (array.shape[0], array.shape[1])
        grid = _native.Grid(shape, _tables.packed(array), None, _tables.cell(blocked))
        return cls(np.frombuffer(grid.snapshot().cells(), np.uint8).reshape(shape), terrain)

    @classmethod
    def from_costs(cls: type[_Self], costs: ArrayLike, *, blocked: float | None = None) -> _Self:
        """A grid from the cost of entering each cell. Infinite, NaN, negative and masked are solid.

        So is the cost ``blocked``. A cost of 0 is free to some libraries and blocked to others, so
        it is refused unless ``blocked=0``.

        >>> import gridbreach
        >>> gridbreach.Grid.from_costs([[1, 0], [0.25, 1.5]], blocked=0).route()
        Route(steps=2, length=1.75, breaks=0)
        """
        array = _tables.table(_tables.unmasked(costs), "the costs")
        if blocked is not None:
            blocked = _arguments.number(blocked, "blocked")
            # A no-data value such as 1e30 is another number once an array has rounded it.
            blocked = float(array.dtype.type(blocked)) if array.dtype.kind == "f" else blocked
        shape = (array.shape[0], array.shape[1])
        grid = cls.__new__(cls)
        grid._board = Board(_native.Grid.from_costs(shape, _tables.packed(array), blocked))
        return grid

    @classmethod
    def from_text(
        cls: type[_Self],
        text: str,
        *,
        terrain: ArrayLike | PathLike[str] | None = None,
        format: str | None = None,
        legend: Legend = (),
        skip_lines: int | None = None,
        layer: str | Iterable[str] = (),
        level: str | None = None,
    ) -> _Self:
        r"""A grid from a map in any text format. The options are those of :meth:`from_file`.

        >>> import gridbreach
        >>> grid = gridbreach.Grid.from_text("S.+\n*3G", legend={"+": "wall"})
        >>> grid.cells.tolist(), grid.goals
        ([[0, 0, 1], [255, 3, 0]], ((1, 2),))
        """
        if not isinstance(text, str):
            raise TypeError(f"expected a string, not {type(text).__name__}")
        options = _options(format, legend, skip_lines, None, layer, level)
        return cls._read(text.encode(), "the text", None, terrain, options)

    @classmethod
    def from_file(
        cls: type[_Self],
        path: str | PathLike[str],
        *,
        terrain: ArrayLike | PathLike[str] | None = None,
        format: str | None = None,
        legend: Legend = (),
        skip_lines: int | None = None,
        layer: str | Iterable[str] = (),
        level: str | None = None,
        cell_size: int | None = None,
    ) -> _Self:
        """A grid from a map file: text, CSV, JSON, Moving AI, PNG, Tiled, LDtk or NumPy.

        The options are the command's flags of the same names. ``terrain`` is an array or a file,
        ``legend`` a dict or a list of ``"KEY=MEANING"``, and ``layer`` one name or several.
        Where the reading is in doubt, the error names the option that settles it.
        """
        options = _options(format, legend, skip_lines, cell_size, layer, level)
        return cls._read(Path(path).read_bytes(), _printable(path), Path(path), terrain, options)

    @classmethod
    def _read(
        cls: type[_Self],
        data: bytes,
        name: str,
        path: Path | None,
        terrain: Any,
        options: _Options,
    ) -> _Self:
        cells, marks, defaults, notes = _native.read_map(data, name, path, options)
        board = Board(cells)
        notes = [f"{name}: {note}" for note in notes]
        if isinstance(terrain, str | PathLike):
            data = Path(terrain).read_bytes()
            cells, more = _native.read_terrain(cells.snapshot(), data, _printable(terrain))
            board = Board(cells)
            notes += [f"{_printable(terrain)}: {note}" for note in more]
        elif terrain is not None:
            old, costs = board.snapshot(), _tables.packed_terrain(terrain, board.shape)
            board = Board(_native.Grid(board.shape, old.native.cells(), costs))
            board.add_moves(*old.moves())
        for note in notes:
            _arguments.warn(note)
        grid = cls.__new__(cls)
        grid._board = board
        grid.starts, grid.goals, grid.members = map(tuple, marks)
        if given := {key: value for key, value in defaults if value is not None}:
            grid.file_options = given
        return grid

    @property
    def shape(self) -> Shape:
        """The rows and the columns."""
        return self._board.shape

    @property
    def cells(self) -> NDArray[np.uint8]:
        """A read-only copy of the cells, with 255 for solid."""
        return np.frombuffer(self._board.native.snapshot().cells(), np.uint8).reshape(self.shape)

    @property
    def terrain(self) -> NDArray[Any] | None:
        """A read-only copy of the terrain, as bytes or else floats, or None if every cost is 1."""
        costs = self._board.native.snapshot().terrain()
        if costs is None:
            return None
        is_whole = len(costs) == self.shape[0] * self.shape[1]
        return np.frombuffer(costs, "u1" if is_whole else "<f8").reshape(self.shape)

    def copy(self: _Self) -> _Self:
        """A grid with the same cells, terrain, links and marks, which can be edited on its own."""
        return copy.copy(self)

    @overload
    def __getitem__(self, at: PositionLike) -> int: ...  # type: ignore[overload-overlap]

    @overload
    def __getitem__(self, at: Places | _Selection) -> NDArray[np.uint8]: ...

    def __getitem__(self, at: Any) -> int | NDArray[np.uint8]:
        if _tables.is_selection(at):
            return np.asarray(self.cells[at])
        if _tables.is_list_of_positions(at):
            places = _arguments.positions(at, self.shape, "cell")
            return np.frombuffer(self._board.native.get_many(places), np.uint8)
        return self._board.native.get(_arguments.position(at, "cell"))

    def __setitem__(self, at: Places | _Selection, cell: ArrayLike) -> None:
        self._edit(at, False, cell)

    def set_terrain(self, at: Places | _Selection, cost: ArrayLike) -> None:
        """Changes the cost of entering one cell or many, to any positive number or one for each.

        >>> import gridbreach
        >>> grid = gridbreach.Grid([[0, 0, 0]])
        >>> grid.set_terrain([(0, 0), (0, 2)], [3, 5])
        >>> grid.terrain.tolist()
        [[3, 1, 5]]
        """
        self._edit(at, True, cost)

    def _edit(self, at: Any, is_terrain: bool, values: Any) -> None:
        if _tables.is_selection(at) or _tables.is_list_of_positions(at):
            places, numbers = _tables.assignment(at, values, self.shape)
            self._board.native.set_many(places, is_terrain, numbers)
        else:
            value = _arguments.number(values, "a cost" if is_terrain else "a cell")
            self._board.native.set(_arguments.position(at, "cell"), is_terrain, value)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a grid's cells can only be copied")
        return self.cells.astype(dtype or np.uint8)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Map):
            return NotImplemented
        return self._map_state() == other._map_state()

    def __repr__(self) -> str:
        return f"{type(self).__name__}(shape={self.shape})"

    def _map_state(self) -> dict[str, Any]:
        marks = {name: getattr(self, name) for name in _MARKS}
        return self._board.snapshot().__getstate__() | marks

    def __getstate__(self) -> dict[str, Any]:
        """The map, and the attributes that a subclass or a user added."""
        added = {name: it for name, it in vars(self).items() if name not in ("_board", *_MARKS)}
        slots = {
            name: getattr(self, name)
            for base in type(self).__mro__
            for name, member in vars(base).items()
            if isinstance(member, MemberDescriptorType) and hasattr(self, name)
        }
        return self._map_state() | ({"attributes": added | slots} if added or slots else {})

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._board = Board.from_state(state)
        self.starts, self.goals, self.members = (state[name] for name in _MARKS)
        for name, value in state.get("attributes", {}).items():
            object.__setattr__(self, name, value)

    def _draw(self, target: Target) -> Any:
        marks = self.starts, self.goals, self.members
        return _native.draw_map(self._board.native.snapshot(), marks, target)


def _options(
    format: str | None,
    legend: Legend,
    skip_lines: int | None,
    cell_size: int | None,
    layer: str | Iterable[str],
    level: str | None,
) -> _Options:
    if isinstance(legend, Mapping):
        legend = [f"{key}={meaning}" for key, meaning in legend.items()]
    return (
        format,
        [legend] if isinstance(legend, str) else list(legend),
        _count(skip_lines, "skip_lines", 0),
        _count(cell_size, "cell_size", 1),
        [layer] if isinstance(layer, str) else list(layer),
        level,
    )


def _count(value: object, name: str, least: int) -> int | None:
    """The compiled half takes these as unsigned."""
    count = _arguments.whole(value, name)
    if count is not None and not least <= count < 2**32:
        raise ValueError(f"{name} must be from {least} to {2**32 - 1}, not {count}")
    return count


def _from_strings(array: NDArray[np.str_]) -> Map:
    """Reads rows or cells that are strings, as the same array would be read from a file."""
    rows = ",\n".join(json.dumps(row, ensure_ascii=False) for row in array.tolist())
    try:
        return Map.from_text(f"[{rows}]", format="json")
    except ValueError as error:
        note = "\nGrid.from_text takes a legend" if "legend=" in str(error) else ""
        raise ValueError(str(error).replace("the text", "the map", 1) + note) from None


def _printable(path: str | PathLike[str]) -> str:
    return os.fspath(path).encode(errors="replace").decode()
