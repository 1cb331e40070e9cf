"""The answers. Each describes, and draws, the grid as it was when the question was asked."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _arguments, _native
from ._arguments import Position, PositionLike, Request
from ._drawing import Drawable, Layers, Outline
from ._errors import NoRoute
from ._history import Snapshot


class Origin(NamedTuple):
    """What was asked, and of which map."""

    snapshot: Snapshot
    request: Request

    def scene(self, title: str, **layers: Any) -> tuple[_native.Grid, Layers]:
        starts, goals, rules = self.request
        return self.snapshot.cells(), Layers(title, starts, goals, rules.avoid, **layers)


def position_array(buffer: bytearray) -> NDArray[np.int64]:
    return np.frombuffer(buffer, np.int64).reshape(-1, 2)


def _counted(count: float, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


@dataclass(eq=False, repr=False)
class _Result(Drawable):
    """Only a grid makes results. They are equal if their public values are."""

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        names = [field.name for field in fields(self) if not field.name.startswith("_")]
        pairs = ((getattr(self, name), getattr(other, name)) for name in names)
        return all(np.array_equal(a, b) if isinstance(a, np.ndarray) else a == b for a, b in pairs)


@dataclass(eq=False, repr=False)
class Route(_Result):
    """A way across a grid.

    >>> import gridbreach
    >>> route = gridbreach.Grid([[0, 1, 0]]).route()
    >>> route.path.tolist(), route.broken.tolist()
    ([[0, 0], [0, 1], [0, 2]], [[0, 1]])
    """

    length: float
    """The terrain of the cells entered, times √2 on a diagonal; an int where it is whole."""
    breaks: int
    """The total hardness of the walls entered."""
    path: NDArray[np.int64]
    """Every ``(row, col)`` from the start to the goal; ``cells[tuple(path.T)]`` indexes by it."""
    broken: NDArray[np.int64]
    """The walls entered, in order."""
    partial: bool
    """Whether it stops short of every goal."""
    _origin: Origin

    @property
    def steps(self) -> int:
        """The number of moves."""
        return len(self.path) - 1

    def __repr__(self) -> str:
        figures = f"steps={self.steps}, length={round(self.length, 6)}, breaks={self.breaks}"
        return f"Route({figures}{', partial=True' * self.partial})"

    def _scene(self) -> tuple[_native.Grid, Layers]:
        title = f"Length {round(self.length, 3)}, {_counted(self.breaks, 'break')}"
        return self._origin.scene(title, route=(self.path.tolist(), self.broken.tolist()))


def make_route(parts: tuple[float, int, bytearray, bytearray, bool], origin: Origin) -> Route:
    length, breaks, path, broken, partial = parts
    return Route(length, breaks, position_array(path), position_array(broken), partial, origin)


@dataclass(eq=False, repr=False)
class Tradeoff(_Result):
    """The routes that no other beats on both length and breaks. It can be used as their list."""

    routes: list[Route]
    """By rising breaks and falling length."""
    _origin: Origin

    def __len__(self) -> int:
        return len(self.routes)

    def __iter__(self) -> Iterator[Route]:
        return iter(self.routes)

    def __getitem__(self, index: int) -> Route:
        return self.routes[index]

    def __repr__(self) -> str:
        lengths = {route.breaks: round(route.length, 6) for route in self}
        return f"Tradeoff(length by breaks: {lengths})"

    def _scene(self) -> tuple[_native.Grid, Layers]:
        choices = [(r.path.tolist(), r.broken.tolist(), r.length, r.breaks) for r in self]
        return self._origin.scene("Length against breaks", tradeoff=choices)


@dataclass(eq=False, repr=False)
class Field(_Result):
    """The length to every cell. It can be indexed, and passed to NumPy, as :attr:`lengths`."""

    lengths: NDArray[np.float64]
    """An array of the grid's shape, infinite where the budget does not reach."""
    _origin: Origin
    _routes: _native.Field | None

    def route(self, goal: PositionLike) -> Route:
        """The route to one cell, or :class:`NoRoute`. Walking downhill can overspend the budget."""
        snapshot, request = self._origin
        at = _arguments.position(goal, snapshot.shape, "goal")
        if self._routes is None:
            self._routes = _native.field(snapshot.cells(), request)
        parts = self._routes.route(at)
        if parts is None:
            cells, rules = snapshot.cells(), request.rules._replace(max_length=None)
            is_solid = cells.get(at, False) == _arguments.SOLID
            ask = Request(request.starts, [at], rules)
            needed = None if is_solid else _native.breaks_needed(cells, ask)
            raise NoRoute(f"the field's budget and max_length do not reach {at}", needed)
        return make_route(parts, Origin(snapshot, request._replace(goals=[at])))

    def __getitem__(self, index: Any) -> Any:
        return self.lengths[index]

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return self.lengths.astype(dtype or np.float64, copy=bool(copy))

    def __repr__(self) -> str:
        return f"Field(shape={self.lengths.shape}, reached={np.isfinite(self.lengths).sum()})"

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_routes": None}

    def _scene(self) -> tuple[_native.Grid, Layers]:
        title = f"Length with at most {_counted(self._origin.request.rules.budget or 0, 'break')}"
        return self._origin.scene(title, field=self.lengths.tobytes())


@dataclass(frozen=True)
class Shortcut:
    """One wall whose removal shortens the route without a break, or makes one possible."""

    at: Position
    length: float
    """The route's length once the wall is gone."""
    saves: float | None
    """How much shorter that is, or None if there was no route before."""


@dataclass(eq=False, repr=False)
class Shortcuts(_Result):
    """The walls that are worth removing on their own."""

    length: float | None
    """The length of the route without a break, if there is one."""
    walls: list[Shortcut]
    """Best first."""
    _origin: Origin

    def __repr__(self) -> str:
        best = f", best={self.walls[0]}" if self.walls else ""
        return f"Shortcuts(length={self.length}, walls={len(self.walls)}{best})"

    def _scene(self) -> tuple[_native.Grid, Layers]:
        walls = [(wall.at, wall.saves) for wall in self.walls]
        cells, layers = self._origin.scene("Walls worth removing", shortcuts=walls)
        request = self._origin.request
        rules = request.rules._replace(budget=0, max_work=None, max_memory=None)
        parts = _native.route(cells, request._replace(rules=rules))
        return cells, layers._replace(route=parts and (position_array(parts[2]).tolist(), ()))


@dataclass(eq=False, repr=False)
class Plan(_Result):
    """The walls to open for a group. :meth:`Grid.open` opens them."""

    breaks: int
    """The total hardness of the walls."""
    lower_bound: int
    """No plan has fewer breaks."""
    optimal: bool
    """Whether it is proven that none has fewer than this one."""
    broken: NDArray[np.int64]
    """The walls, in reading order."""
    members: NDArray[np.int64]
    cut_off: list[Position]
    """With ``regions=True``, a cell of each open area that solid cells keep out of the plan."""
    _snapshot: Snapshot
    _escapes: bool

    @cached_property
    def ways(self) -> list[NDArray[np.int64]]:
        """Each member's path, to the border or to the first member. Worked out on first use."""
        return [
            position_array(way) for way in _native.ways(self._snapshot.cells(), self._outline())
        ]

    def _outline(self) -> Outline:
        return self._escapes, self.members.tolist(), self.broken.tolist()

    def __repr__(self) -> str:
        return f"Plan(breaks={self.breaks}, lower_bound={self.lower_bound}, optimal={self.optimal})"

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "ways"}

    def _scene(self) -> tuple[_native.Grid, Layers]:
        quality = "optimal" if self.optimal else f"no plan has fewer than {self.lower_bound}"
        title = f"{_counted(self.breaks, 'break')}: {quality}"
        return self._snapshot.cells(), Layers(title, cut_off=self.cut_off, plan=self._outline())
