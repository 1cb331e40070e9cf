"""The results that are plain values."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import Position, pack, position_array
from ._drawing import Target
from ._history import Snapshot
from ._lazy import lazy
from ._question import Question
from ._results import Result


@dataclass(eq=False, repr=False)
class Route(Result):
    """A way across a grid.

    >>> import gridbreach
    >>> route = gridbreach.Grid([[0, 1, 0]]).route()
    >>> route.path.tolist(), route.broken.tolist()
    ([[0, 0], [0, 1], [0, 2]], [[0, 1]])
    """

    length: float
    """The terrain of the cells entered, times √2 on a diagonal, plus extras; an int if whole."""
    breaks: int
    """The total hardness of the walls entered."""
    path: NDArray[np.int64]
    """Every ``(row, col)`` from the start to the goal; ``cells[tuple(path.T)]`` indexes by it."""
    broken: NDArray[np.int64]
    """The walls entered, in order."""
    partial: bool
    """Whether it stops short of every goal, or is a best effort that is not proven best."""
    _question: Question

    @property
    def steps(self) -> int:
        """The number of moves."""
        return len(self.path) - 1

    @property
    def turns(self) -> int:
        """How often it changes direction."""
        return max(len(self.waypoints) - 2, 0)

    @property
    def waypoints(self) -> NDArray[np.int64]:
        """The start, each position at which it turns or jumps along a link, and the end."""
        is_kept, moves = np.ones(len(self.path), bool), np.diff(self.path, axis=0)
        is_kept[1:-1] = ((moves[:-1] != moves[1:]) | (abs(moves[1:]) > 1)).any(axis=1)
        return self.path[is_kept]

    @lazy
    def smoothed(self) -> NDArray[np.int64]:
        """Some cells of the path, joined by clear lines, of which none could be dropped.

        It keeps every break and link. No line crosses a forbidden move, an avoided cell, or a cell
        dearer than all on the stretch that it replaces.

        >>> Grid([[0, 0, 0], [0, 0, 0]]).route().smoothed.tolist()
        [[0, 0], [1, 2]]
        """
        return position_array(_native.smooth(self._question, pack(*self.path.T)))

    def __repr__(self) -> str:
        figures = f"steps={self.steps}, length={round(self.length, 6)}, breaks={self.breaks}"
        return f"Route({figures}{', partial=True' * self.partial})"

    def _outline(self) -> "_native._RouteOutline":
        return self.path.tolist(), self.broken.tolist(), self.length, self.breaks

    def _draw(self, target: Target) -> Any:
        return _native.draw_route(self._question, self._outline(), target)


def route_from(parts: "_native._RouteParts", question: Question) -> Route:
    length, breaks, path, broken, partial = parts
    return Route(length, breaks, position_array(path), position_array(broken), partial, question)


@dataclass(eq=False, repr=False)
class Tradeoff(Result):
    """The routes that no other beats on both length and breaks. It can be used as their list."""

    routes: list[Route]
    """By rising breaks and falling length."""
    _question: Question

    def __len__(self) -> int:
        return len(self.routes)

    def __iter__(self) -> Iterator[Route]:
        return iter(self.routes)

    def __getitem__(self, index: int) -> Route:
        return self.routes[index]

    def __repr__(self) -> str:
        lengths = {route.breaks: round(route.length, 6) for route in self}
        return f"Tradeoff(length by breaks: {lengths})"

    def _draw(self, target: Target) -> Any:
        routes = (route._outline() for route in self)
        return _native.draw_tradeoff(self._question, routes, target)


@dataclass(eq=False, repr=False)
class Chokepoints(Result):
    """Where one new wall, or a block of them, would leave a start without a break-free route."""

    cells: NDArray[np.int64]
    """Each ``(row, col)``, or each block's top-left one, in reading order. None covers an end."""
    _question: Question

    def __repr__(self) -> str:
        return f"Chokepoints(cells={len(self.cells)})"

    def _draw(self, target: Target) -> Any:
        return _native.draw_chokepoints(self._question, self.cells.tolist(), target)


@dataclass(eq=False, repr=False)
class Seal(Result):
    """The fewest open cells whose walling shuts the inside off."""

    cells: NDArray[np.int64]
    """Each ``(row, col)``, in reading order. Of the smallest seals, it lies nearest the inside."""
    ways: list[NDArray[np.int64]]
    """A route through each cell, from the outside in. No two share a cell that may be walled."""
    _question: Question

    def __repr__(self) -> str:
        return f"Seal(cells={len(self.cells)})"

    def _draw(self, target: Target) -> Any:
        ways = [way.tolist() for way in self.ways]
        return _native.draw_seal(self._question, self.cells.tolist(), ways, target)


@dataclass(eq=False, repr=False)
class Regions(Result):
    """The open areas of a map, as 4 moves or a mover's join them. Their number is its ``len``."""

    labels: NDArray[np.int64]
    """Each cell's area, counted from 1 in reading order, and 0 for a cell that is in none."""
    sizes: NDArray[np.int64]
    """The cells in each area. That of label ``n`` is at index ``n - 1``."""
    cells: NDArray[np.int64]
    """The first ``(row, col)`` of each area, in the same order."""
    _snapshot: Snapshot

    def __len__(self) -> int:
        return len(self.sizes)

    def __repr__(self) -> str:
        return f"Regions(count={len(self)}, largest={self.sizes.max(initial=0)})"

    def _draw(self, target: Target) -> Any:
        labels = self.labels.astype("<u4").tobytes()
        return _native.draw_regions(self._snapshot.native, labels, target)


@dataclass(frozen=True)
class Shortcut:
    """One wall whose removal shortens the route without a break, or makes one possible."""

    at: Position
    length: float
    """The route's length once the wall is gone."""
    saves: float | None
    """How much shorter that is, or None if there was no route before."""


@dataclass(eq=False, repr=False)
class Shortcuts(Result):
    """The walls that are worth removing on their own."""

    length: float | None
    """The length of the route without a break, if there is one."""
    walls: list[Shortcut]
    """Best first."""
    _question: Question

    def __repr__(self) -> str:
        best = f", best={self.walls[0]}" if self.walls else ""
        return f"Shortcuts(length={self.length}, walls={len(self.walls)}{best})"

    def _draw(self, target: Target) -> Any:
        walls = ((wall.at, wall.saves) for wall in self.walls)
        return _native.draw_shortcuts(self._question, walls, target)


@dataclass(eq=False, repr=False)
class Plan(Result):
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
    _found: _native.Plan | None = None
    _joins_regions: bool = False

    @lazy
    def ways(self) -> list[NDArray[np.int64]]:
        """Each member's path, to the border or to the first member. Worked out on first use."""
        return [position_array(way) for way in self._native_plan().ways(self._snapshot.native)]

    def _native_plan(self) -> _native.Plan:
        """The engine's plan, which must be restored after pickling."""
        if self._found is not None:
            return self._found
        cells = self.members.tolist(), self.broken.tolist()
        figures = self.breaks, self.lower_bound
        return _native.Plan(self._snapshot.native, self._escapes, *cells, *figures)

    def __repr__(self) -> str:
        return f"Plan(breaks={self.breaks}, lower_bound={self.lower_bound}, optimal={self.optimal})"

    def __getstate__(self) -> dict[str, Any]:
        return {name: it for name, it in vars(self).items() if name not in ("ways", "_found")}

    def _draw(self, target: Target) -> Any:
        left_out = self.cut_off if self._joins_regions or self.cut_off else None
        return _native.draw_plan(self._snapshot.native, self._native_plan(), left_out, target)
