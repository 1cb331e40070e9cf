"""Exact, fast pathfinding on grids whose walls can be broken.

>>> import gridbreach
>>> grid = gridbreach.Grid([[0, 1, 0], [0, 1, 0]])
>>> grid.route((0, 0), (1, 2), budget=1)
Route(steps=3, length=3, breaks=1)

A position is ``(row, col)``. In a bool array **True is a wall**, the reverse of tcod; for arrays
in which True is walkable, use :meth:`Grid.from_walkable`.
"""

# This file declares the public classes, and leaves their logic to the private modules. They cannot
# be imported from those: pickles and tracebacks need `__module__` to be "gridbreach", and
# `inspect.getsource` looks for a class in the file of its `__module__`.

import struct
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING, Any, Literal, overload

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _arguments, _native, _options, _tables
from ._arguments import Places, Position, PositionLike, Request, Rules
from ._drawing import Target
from ._history import Snapshot
from ._map import Map
from ._options import Goals, Options
from ._results import Origin, Result, lazy, length_of, position_array

if sys.version_info >= (3, 11):
    from typing import Unpack
elif TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Chokepoints",
    "Field",
    "Flow",
    "Grid",
    "LimitReached",
    "NoRoute",
    "Plan",
    "Regions",
    "Route",
    "Shortcut",
    "Shortcuts",
    "Tradeoff",
]
__version__ = _native.VERSION

_MAX_THREADS = 1024


class NoRoute(Exception):
    """No route or plan fits the question.

    >>> import gridbreach
    >>> try:
    ...     gridbreach.Grid([[0, 5, 0]]).route(budget=3)
    ... except gridbreach.NoRoute as refusal:
    ...     print(refusal.breaks_needed, "-", refusal)
    5 - no route within the budget of 3; the fewest breaks are 5
    """

    cut_off: list[Position]
    """For a group, the members that solid cells cut off."""

    def __init__(
        self, message: str, breaks_needed: int | None = None, cut_off: Sequence[Position] = ()
    ) -> None:
        super().__init__(message)
        self.breaks_needed = breaks_needed
        self.cut_off = list(cut_off)

    @lazy
    def breaks_needed(self) -> int | None:
        """The smallest budget that allows a route, or None if solid or avoided cells allow none."""
        return self._explained().breaks_needed

    def __str__(self) -> str:
        return Exception.__str__(self._explained())

    def __repr__(self) -> str:
        return Exception.__repr__(self._explained())

    def __reduce__(self) -> str | tuple[Any, ...]:
        return Exception.__reduce__(self._explained())

    @classmethod
    def _deferred(cls, explain: Callable[[], "NoRoute"]) -> "NoRoute":
        """A miss on a field or a flow. Its cause takes a search, which waits until it is read."""
        refusal = cls("no route")
        del refusal.breaks_needed
        vars(refusal)["_explain"] = explain
        return refusal

    def _explained(self) -> "NoRoute":
        if explain := vars(self).get("_explain"):
            cause = explain()
            self.args, self.breaks_needed = cause.args, cause.breaks_needed
            vars(self).pop("_explain", None)
        return self


class LimitReached(RuntimeError):
    """The cap on work or memory ended a search. An answer may still exist."""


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
    _origin: Origin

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
        """The start, each position at which it turns, and the end."""
        is_kept = np.ones(len(self.path), bool)
        is_kept[1:-1] = np.diff(self.path, 2, axis=0).any(axis=1)
        return self.path[is_kept]

    def __repr__(self) -> str:
        figures = f"steps={self.steps}, length={round(self.length, 6)}, breaks={self.breaks}"
        return f"Route({figures}{', partial=True' * self.partial})"

    def _outline(self) -> "_native._RouteOutline":
        return self.path.tolist(), self.broken.tolist(), self.length, self.breaks

    def _draw(self, target: Target) -> Any:
        return _native.draw_route(*self._origin.native(), self._outline(), target)


def _route(parts: "_native._RouteParts", origin: Origin) -> Route:
    length, breaks, path, broken, partial = parts
    return Route(length, breaks, position_array(path), position_array(broken), partial, origin)


@dataclass(eq=False, repr=False)
class Tradeoff(Result):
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

    def _draw(self, target: Target) -> Any:
        routes = (route._outline() for route in self)
        return _native.draw_tradeoff(*self._origin.native(), routes, target)


@dataclass(eq=False, repr=False)
class Field(Result):
    """The length from the starts to every cell: a movement range.

    It can be indexed, and passed to NumPy, as :attr:`lengths`. Its arrays are made on first use, so
    a small range costs little on a large map.
    """

    _origin: Origin
    _routes: _native.Field | None
    _lazy_values = ("lengths",)

    @lazy
    def lengths(self) -> NDArray[np.float64]:
        """An array of the grid's shape, infinite out of reach. It leaves out any price."""
        return np.frombuffer(self._field().lengths()).reshape(self._origin.shape)

    @lazy
    def breaks(self) -> NDArray[np.int64]:
        """The breaks of the route to each cell, and -1 out of reach."""
        return np.frombuffer(self._field().breaks(), np.int64).reshape(self._origin.shape)

    @lazy
    def reached(self) -> NDArray[np.int64]:
        """The ``(row, col)`` of every cell in reach, in reading order."""
        return position_array(self._field().reached())

    def route(self, goal: PositionLike) -> Route:
        """The route to one cell, or :class:`NoRoute`. Walking downhill can overspend the budget."""
        origin = self._origin
        at = _arguments.position(goal, origin.shape, "goal")
        if parts := self._field().route(at):
            return _route(parts, origin.between(goals=[at]))
        raise NoRoute._deferred(lambda: _native.explain_field(*origin.native(), at))

    def _field(self) -> _native.Field:
        if self._routes is None:
            self._routes = _native.field(*self._origin.uncapped())
        return self._routes

    def __getitem__(self, index: Any) -> Any:
        if "lengths" not in vars(self) and _arguments.is_cell(index, self._origin.shape):
            return np.float64(self._field().length(index))
        return self.lengths[index]

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return self.lengths.astype(dtype or np.float64, copy=bool(copy))

    def __repr__(self) -> str:
        return f"Field(shape={self._origin.shape}, reached={len(self.reached)})"

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"lengths": self.lengths, "_routes": None}

    def _draw(self, target: Target) -> Any:
        return _native.draw_field(*self._origin.native(), self._field(), target)


@dataclass(eq=False, repr=False)
class Flow(Result):
    """The cost and the next move from every cell to the goals, for every budget up to its own.

    Where a method takes a ``budget``, the default is the flow's own. A flow with a price alone has
    none, and searches again for the largest that it is asked about.

    >>> flow = Grid([[0, 1, 0], [0, 0, 0]]).flow((0, 2), budget=1)
    >>> flow.costs_at(1)[0].tolist(), flow.costs_at(0)[0].tolist()
    ([2.0, 1.0, 0.0], [4.0, 1.0, 0.0])
    >>> flow.next([(0, 0), (0, 0)], budget=[1, 0]).tolist()
    [[0, 1], [1, 0]]
    """

    _origin: Origin
    _routes: _native.Flow | None
    _flee_factors: tuple[float, ...] = ()
    _lazy_values = ("costs", "breaks")

    @lazy
    def costs(self) -> NDArray[np.float64]:
        """From each cell, the least length + price × breaks + starting value; inf out of reach."""
        return np.frombuffer(self._flow().costs(None)).reshape(self._origin.shape)

    @lazy
    def breaks(self) -> NDArray[np.int64]:
        """The breaks of the route from each cell, and -1 out of reach."""
        return np.frombuffer(self._flow().breaks(), np.int64).reshape(self._origin.shape)

    def costs_at(self, budget: int) -> NDArray[np.float64]:
        """As :attr:`costs`, over the routes with at most so many breaks."""
        most = _arguments.whole(budget, "budget", most=_arguments.MAX_BUDGET)
        return np.frombuffer(self._flow(most).costs(most)).reshape(self._origin.shape)

    @overload
    def next(  # type: ignore[overload-overlap]
        self, positions: Sequence[int], budget: int | None = None
    ) -> Position: ...

    @overload
    def next(self, positions: Places, budget: ArrayLike | None = None) -> NDArray[np.int64]: ...

    def next(self, positions: Places, budget: Any = None) -> Position | NDArray[np.int64]:
        """Where one mover goes next, or each of many as an (N, 2) array.

        ``budget`` is one for all or one for each. A mover with no route, or at its route's end,
        stays where it is. Following this, and paying for each wall from the budget, achieves the
        cost.
        """
        movers = _arguments.positions(positions, self._origin.shape, "mover")
        budgets, most = _arguments.budgets(budget, _arguments.count(movers), "mover")
        cells = self._flow(most).next(movers, budgets)
        if _arguments.is_one_position(positions):
            row, col = struct.unpack("qq", cells)
            return row, col
        return position_array(cells)

    def route(self, start: PositionLike, budget: int | None = None) -> Route:
        """The route from one cell, or :class:`NoRoute`."""
        origin = self._origin
        at = _arguments.position(start, origin.shape, "start")
        most = _arguments.whole(budget, "budget", most=_arguments.MAX_BUDGET)
        flow = self._flow(most)
        if parts := flow.route(at, most):
            return _route(parts, origin.between(starts=[at]))
        raise NoRoute._deferred(lambda: flow.explain(*origin.native(), at, most))

    def flee(self, factor: float = 1.2) -> "Flow":
        """The flow whose starting values are ``-factor`` times these costs.

        Above 1, a mover will pass the danger to reach a far safer place, and not hide in a corner.
        """
        factor = _tables.number(factor)
        fleeing = self._flow().flee(self._origin.snapshot.native, factor)
        return Flow(self._origin, fleeing, (*self._flee_factors, factor))

    def _flow(self, budget: int | None = None) -> _native.Flow:
        """The engine's flow, able to serve this budget. After unpickling it is found again."""
        flow = self._routes
        if flow is None:
            flow = _native.flow(*self._origin.uncapped())
            for factor in self._flee_factors:
                flow = flow.flee(self._origin.snapshot.native, factor)
        if budget is not None and flow.needs_search(budget):
            flow = flow.add_budget(*self._origin.native(), budget)
        self._routes = flow
        return flow

    def __repr__(self) -> str:
        return f"Flow(shape={self.costs.shape}, reached={np.isfinite(self.costs).sum()})"

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"costs": self.costs, "_routes": None}

    def _draw(self, target: Target) -> Any:
        return _native.draw_flow(*self._origin.native(), self._flow(), target)


@dataclass(eq=False, repr=False)
class Chokepoints(Result):
    """The open cells on which one new wall would leave a start without a break-free route."""

    cells: NDArray[np.int64]
    """Each ``(row, col)``, in reading order. The starts and goals are never among them."""
    _origin: Origin

    def __repr__(self) -> str:
        return f"Chokepoints(cells={len(self.cells)})"

    def _draw(self, target: Target) -> Any:
        return _native.draw_chokepoints(*self._origin.native(), self.cells.tolist(), target)


@dataclass(eq=False, repr=False)
class Regions(Result):
    """The open areas of a map, as 4 moves join them. Their number is its ``len``."""

    labels: NDArray[np.int64]
    """Each cell's area, counted from 1 in reading order, and 0 for a wall or a solid cell."""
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
        return _native.draw_regions(self._snapshot.native, target)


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
    _origin: Origin

    def __repr__(self) -> str:
        best = f", best={self.walls[0]}" if self.walls else ""
        return f"Shortcuts(length={self.length}, walls={len(self.walls)}{best})"

    def _draw(self, target: Target) -> Any:
        walls = ((wall.at, wall.saves) for wall in self.walls)
        return _native.draw_shortcuts(*self._origin.native(), walls, target)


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


class Grid(Map):
    """A map whose walls can be broken.

    ``cells`` is a 2-D array or nested lists: 0 is open, 1 to 254 a wall that takes so many breaks,
    and 255 or -1 solid. **True is a wall**; see :meth:`from_walkable` for the reverse. ``terrain``
    has the same shape, and holds the positive cost of entering each cell. Both are copied.

    >>> grid = Grid([[0, 1, 0], [0, -1, 0]])
    >>> grid[0, 1] = 3
    >>> grid.route((0, 0), (1, 2))
    Route(steps=3, length=3, breaks=3)

    A start or a goal is one ``(row, col)`` or several, of which the best pair wins. Left out, it is
    the map's marks, or else the top-left and the bottom-right cell. Every question about
    routes takes these ``options``:

    - ``moves``: 4, or 8 with diagonals.
    - ``corners``: the side cells that a diagonal needs open: both (``"never"``), one (``"cut"``)
      or none (``"squeeze"``).
    - ``diagonal``: a diagonal's length on plain ground, from 1 to 2; √2 by default.
    - ``walls``: this mover's reading of some hardnesses, such as ``{1: 0, 3: -1}`` for one that
      opens doors and is stopped by steel.
    - ``max_hardness``: makes every harder wall solid.
    - ``size``: the mover covers so many cells a side, and its position is their top-left one.
    - ``avoid``: cells never to enter.
    - ``extra``: length added for entering a cell, as a dict by position or an array.
    - ``max_work``, ``max_memory``: caps in units of work and in bytes (4 GiB by default), past
      which a search raises :class:`LimitReached`.

    Threads may search and edit one grid at once. A search sees the map as it was when it began.
    """

    def route(
        self,
        start: Places | None = None,
        goal: Places | None = None,
        *,
        budget: int | None = None,
        price: float | None = None,
        partial: bool = False,
        best_effort: bool = False,
        fewest_turns: bool = False,
        **options: "Unpack[Options]",
    ) -> Route:
        """The best route, or :class:`NoRoute`.

        By default it has the fewest breaks. With a ``budget`` it is the shortest with at most so
        many, and with a ``price`` each break counts as that much length; the two combine.
        ``fewest_turns`` takes the straightest of the best routes.

        With ``partial``, a goal out of reach gives the route to the reachable cell nearest it. With
        ``best_effort``, ``max_work`` gives the route to the nearest cell so far.

        >>> grid = Grid([[0, 1, 0], [0, 0, 0]])
        >>> grid.route((0, 0), (0, 2))
        Route(steps=4, length=4, breaks=0)
        >>> grid.route((0, 0), (0, 2), budget=1)
        Route(steps=2, length=2, breaks=1)
        """
        rules = _options.rules(
            self.shape,
            options,
            budget=budget,
            price=price,
            partial=partial,
            best_effort=best_effort,
            fewest_turns=fewest_turns,
        )
        origin = self._ask(start, goal, rules)
        return _route(_native.route(*origin.native()), origin)

    @overload
    def routes(
        self,
        queries: ArrayLike,
        *,
        why: Literal[False] = False,
        budget: ArrayLike | None = None,
        price: float | None = None,
        partial: bool = False,
        best_effort: bool = False,
        fewest_turns: bool = False,
        threads: int | None = None,
        **options: "Unpack[Options]",
    ) -> list[Route | None]: ...

    @overload
    def routes(
        self,
        queries: ArrayLike,
        *,
        why: Literal[True],
        budget: ArrayLike | None = None,
        price: float | None = None,
        partial: bool = False,
        best_effort: bool = False,
        fewest_turns: bool = False,
        threads: int | None = None,
        **options: "Unpack[Options]",
    ) -> list[Route | NoRoute | LimitReached]: ...

    def routes(
        self,
        queries: ArrayLike,
        *,
        why: bool = False,
        budget: ArrayLike | None = None,
        price: float | None = None,
        partial: bool = False,
        best_effort: bool = False,
        fewest_turns: bool = False,
        threads: int | None = None,
        **options: "Unpack[Options]",
    ) -> Sequence[Route | NoRoute | LimitReached | None]:
        """A route for each ``(start, goal)``, or each row of four numbers, found on all cores.

        The options are those of :meth:`route`, and ``budget`` may hold one for each query.
        A query that has no route, or that reaches a cap, gives None. With ``why`` it gives the
        exception that :meth:`route` would raise, which may take a second search.

        >>> Grid([[0, 0, 1, 0]]).routes([((0, 0), (0, 1)), ((0, 0), (0, 3))], budget=0)
        [Route(steps=1, length=1, breaks=0), None]
        >>> Grid([[0, 0, 1, 0]]).routes([(0, 0, 0, 3)], budget=0, why=True)[0].breaks_needed
        1
        """
        rules = _options.rules(
            self.shape,
            options,
            price=price,
            partial=partial,
            best_effort=best_effort,
            fewest_turns=fewest_turns,
        )
        table = _arguments.query_table(queries, self.shape)
        budgets, _ = _arguments.budgets(budget, len(table), "query")
        threads = _arguments.whole(threads, "threads", 1, _MAX_THREADS)
        snapshot = self._board.snapshot()
        ends = table.tobytes()
        answers = _native.routes(snapshot.native, ends, budgets, rules, threads, bool(why))
        return [
            _route(answer, Origin(snapshot, Request([(a, b)], [(c, d)], rules)))
            if isinstance(answer, tuple)
            else answer
            for (a, b, c, d), answer in zip(table.tolist(), answers, strict=True)
        ]

    def tradeoff(
        self,
        start: Places | None = None,
        goal: Places | None = None,
        *,
        budget: int | None = None,
        **options: "Unpack[Options]",
    ) -> Tradeoff:
        """Every route that no other beats on both length and breaks, or :class:`NoRoute`.

        >>> Grid([[0, 1, 0], [0, 0, 0]]).tradeoff((0, 0), (0, 2))
        Tradeoff(length by breaks: {0: 4, 1: 2})
        """
        rules = _options.rules(self.shape, options, budget=budget)
        origin = self._ask(start, goal, rules)
        routes = [_route(parts, origin) for parts in _native.tradeoff(*origin.native())]
        return Tradeoff(routes, origin)

    def field(
        self,
        start: Places | None = None,
        *,
        budget: int | None = None,
        price: float | None = None,
        max_length: float | None = None,
        **options: "Unpack[Options]",
    ) -> Field:
        """The length from the nearest start to every cell, within a budget and a length.

        The budget is 0 unless given; with a ``price`` alone there is none.

        >>> Grid([[0, 1, 0, 1]]).field((0, 0), budget=1).lengths
        array([[ 0.,  1.,  2., inf]])
        """
        rules = _options.rules(
            self.shape, options, budget=budget, price=price, max_length=max_length
        )
        origin = self._ask(start, (), rules)
        return Field(origin, _native.field(*origin.native()))

    def flow(
        self,
        goals: Goals | None = None,
        *,
        budget: int | None = None,
        price: float | None = None,
        max_length: float | None = None,
        **options: "Unpack[Options]",
    ) -> Flow:
        """The way to the goals from every cell, for every budget up to this one.

        ``goals`` are positions, a dict from positions to starting values, or a float array of
        starting values with inf for no goal. A starting value is added to the cost of ending there,
        and may be negative. The budget is 0 unless given; with a ``price`` alone there is none.

        >>> Grid([[0, 0, 0, 0]]).flow({(0, 0): 0, (0, 3): -2}).costs
        array([[ 0.,  0., -1., -2.]])
        """
        rules = _options.rules(
            self.shape, options, budget=budget, price=price, max_length=max_length
        )
        origin = self._ask((), *_options.flow_goals(goals, self.shape, rules))
        return Flow(origin, _native.flow(*origin.native()))

    def shortcuts(
        self,
        start: Places | None = None,
        goal: Places | None = None,
        *,
        top: int | None = None,
        **options: "Unpack[Options]",
    ) -> Shortcuts:
        """The single walls whose removal shortens the 4-move route without a break, best first.

        >>> Grid([[0, 9, 0], [0, 0, 0]]).shortcuts((0, 0), (0, 2)).walls
        [Shortcut(at=(0, 1), length=2, saves=2)]
        """
        rules = _options.rules(self.shape, options)
        origin = self._ask(start, goal, rules)
        length, packed = _native.shortcuts(*origin.native(), _arguments.whole(top, "top"))
        walls = [
            Shortcut((row, col), length_of(after), None if saves == inf else length_of(saves))
            for row, col, after, saves in struct.iter_unpack("qqdd", packed)
        ]
        return Shortcuts(length, walls, origin)

    def chokepoints(
        self,
        starts: Places | None = None,
        goals: Places | None = None,
        **options: "Unpack[Options]",
    ) -> Chokepoints:
        """The cells on which one new wall would cut some start off from every goal, with 4 moves.

        A start that has no route without a break already raises :class:`NoRoute`.

        >>> Grid([[0, 0, 1, 0], [0, 0, 0, 0]]).chokepoints((0, 0), (0, 3)).cells.tolist()
        [[1, 1], [1, 2], [1, 3]]
        """
        origin = self._ask(starts, goals, _options.rules(self.shape, options))
        return Chokepoints(position_array(_native.chokepoints(*origin.native())), origin)

    def regions(self) -> Regions:
        """Each open area's label, size and first cell.

        >>> regions = Grid([[0, 0, 1, 0]]).regions()
        >>> regions.labels.tolist(), regions.sizes.tolist(), regions.cells.tolist()
        ([[1, 1, 0, 2]], [2, 1], [[0, 0], [0, 3]])
        """
        snapshot = self._board.snapshot()
        labels, sizes, cells = (
            np.frombuffer(it, np.int64) for it in _native.regions(snapshot.native)
        )
        return Regions(labels.reshape(self.shape), sizes, cells.reshape(-1, 2), snapshot)

    def escape(
        self,
        members: Places | None = None,
        *,
        quick: bool = False,
        time_limit: float | None = None,
        max_memory: int | None = None,
    ) -> Plan:
        """The walls of least total hardness that let every member leave the map.

        Members default to the map's marks; they move in 4 directions and ignore terrain. The
        search for a proof takes a fixed amount of work, a few seconds' worth, unless ``quick``
        skips it or ``time_limit`` gives it seconds. Solid cells may raise :class:`NoRoute`.

        >>> Grid([[2, 2, 2], [1, 0, 2], [2, 2, 2]]).escape([(1, 1)])
        Plan(breaks=1, lower_bound=1, optimal=True)
        """
        return self._plan(True, members, False, quick, time_limit, max_memory)

    def connect(
        self,
        members: Places | None = None,
        *,
        regions: bool = False,
        quick: bool = False,
        time_limit: float | None = None,
        max_memory: int | None = None,
    ) -> Plan:
        """The walls of least total hardness that join the members, as in :meth:`escape`.

        With ``regions``, the members are the open areas that can be joined to the largest.

        >>> grid = Grid([[0, 1, 0, 2, 0]])
        >>> grid.open(grid.connect(regions=True))
        >>> grid.cells.tolist()
        [[0, 0, 0, 0, 0]]
        """
        return self._plan(False, members, regions, quick, time_limit, max_memory)

    def open(self, plan: Plan | Route) -> None:
        """Opens a plan's or a route's walls. If one lies off this map, nothing changes."""
        if not isinstance(plan, Plan | Route):
            raise TypeError(f"expected a Plan or a Route, not {type(plan).__name__}")
        walls = _arguments.packed_positions(plan.broken, self.shape, "wall")
        self._board.native.set_cells(walls, bytes(len(plan.broken)))

    def _ask(self, start: Places | None, goal: Places | None, rules: Rules) -> Origin:
        starts: list[Position] | bytes
        goals: list[Position] | bytes
        if start is None:
            starts = list(_native.default_starts(self.starts))
            self._warn_of_corner("start", self.starts, starts[0])
        else:
            starts = _arguments.positions(start, self.shape, "start")
        if goal is None:
            goals = list(_native.default_goals(self.goals, self.shape))
            self._warn_of_corner("goal", self.goals, goals[0])
        else:
            goals = _arguments.positions(goal, self.shape, "goal")
        return Origin(self._board.snapshot(), Request(starts, goals, rules))

    def _warn_of_corner(self, role: str, marked: tuple[Position, ...], at: Position) -> None:
        if not marked and (note := _native.corner_warning(self._board.native.snapshot(), role, at)):
            _arguments.warn(note)

    def _plan(
        self,
        escape: bool,
        members: Places | None,
        regions: bool,
        quick: bool,
        time_limit: float | None,
        max_memory: int | None,
    ) -> Plan:
        group = _arguments.Group(
            None if members is None else _arguments.positions(members, self.shape, "member"),
            bool(regions),
            bool(quick),
            _arguments.amount(time_limit, "time_limit"),
            _arguments.whole(max_memory, "max_memory"),
        )
        snapshot = self._board.snapshot()
        parts = _native.plan(snapshot.native, escape, self.members, group)
        breaks, bound, optimal, broken, chosen, left_out, found = parts
        walls, cells = position_array(broken), position_array(chosen)
        cut_off, regions = list(left_out), group.regions
        return Plan(breaks, bound, optimal, walls, cells, cut_off, snapshot, escape, found, regions)
