"""The questions that a grid answers."""

import numpy as np
from numpy.typing import ArrayLike

from . import _arguments, _native
from ._arguments import Corners, Moves, Places, Position, Request, Rules
from ._errors import NoRoute
from ._map import Map
from ._results import (
    Field,
    Origin,
    Plan,
    Route,
    Shortcut,
    Shortcuts,
    Tradeoff,
    make_route,
    position_array,
)

_MAX_THREADS = 1024


class Grid(Map):
    """A map whose walls can be broken.

    ``cells`` is a 2-D array or nested lists: 0 is open, 1 to 254 a wall that takes so many breaks,
    and 255 or -1 solid. **True is a wall**; see :meth:`from_walkable` for the reverse. ``terrain``
    has the same shape, and holds the cost of entering each cell, from 1 to 255. Both are copied.

    >>> grid = Grid([[0, 1, 0], [0, -1, 0]])
    >>> grid[0, 1] = 3
    >>> grid.route((0, 0), (1, 2))
    Route(steps=3, length=3, breaks=3)

    A start or a goal is one ``(row, col)`` or several, of which the best pair wins. Left out, it is
    the map's marks, or else the top-left and the bottom-right cell. The shared options are:

    - ``moves``: 4, or 8 with diagonals.
    - ``corners``: the side cells that a diagonal needs open: both (``"never"``), one (``"cut"``)
      or none (``"squeeze"``).
    - ``avoid``: cells never to enter.
    - ``max_work``, ``max_memory``: caps in cells expanded and in bytes (4 GiB by default), past
      which a search raises :class:`LimitReached`.

    Threads may search and edit one grid at once. A search sees the map as it was when it began.
    """

    def route(
        self,
        start: Places | None = None,
        goal: Places | None = None,
        *,
        budget: int | None = None,
        price: int | None = None,
        partial: bool = False,
        moves: Moves = 4,
        corners: Corners = "never",
        avoid: Places | None = None,
        max_work: int | None = None,
        max_memory: int | None = None,
    ) -> Route:
        """The best route, or :class:`NoRoute`.

        By default it has the fewest breaks. With a ``budget`` it is the shortest with at most so
        many, and with a ``price`` each break counts as that much length. With ``partial``, a goal
        out of reach gives the route to the reachable cell nearest it.

        >>> grid = Grid([[0, 1, 0], [0, 0, 0]])
        >>> grid.route((0, 0), (0, 2))
        Route(steps=4, length=4, breaks=0)
        >>> grid.route((0, 0), (0, 2), budget=1)
        Route(steps=2, length=2, breaks=1)
        """
        rules = _arguments.rules(
            self.shape, moves, corners, avoid, max_work, max_memory, budget, price, partial
        )
        cells, origin = self._ask(start, goal, rules)
        parts = _native.route(cells, origin.request)
        if parts is None:
            raise _refusal(cells, origin.request)
        return make_route(parts, origin)

    def routes(
        self,
        queries: ArrayLike,
        *,
        budget: int | None = None,
        price: int | None = None,
        threads: int | None = None,
        moves: Moves = 4,
        corners: Corners = "never",
        avoid: Places | None = None,
        max_work: int | None = None,
        max_memory: int | None = None,
    ) -> list[Route | None]:
        """A route for each ``(start, goal)``, or each row of four numbers, found on all cores.

        A query that has no route, or that reaches a cap, gives None.

        >>> Grid([[0, 0, 1, 0]]).routes([((0, 0), (0, 1)), ((0, 0), (0, 3))], budget=0)
        [Route(steps=1, length=1, breaks=0), None]
        """
        rules = _arguments.rules(
            self.shape, moves, corners, avoid, max_work, max_memory, budget, price
        )
        table = _arguments.query_table(queries, self.shape)
        cells, snapshot = self._board.now()
        threads = _arguments.whole(threads, "threads", 1, _MAX_THREADS)
        return [
            parts and make_route(parts, Origin(snapshot, Request([(a, b)], [(c, d)], rules)))
            for (a, b, c, d), parts in zip(
                table, _native.routes(cells, table, rules, threads), strict=True
            )
        ]

    def tradeoff(
        self,
        start: Places | None = None,
        goal: Places | None = None,
        *,
        budget: int | None = None,
        moves: Moves = 4,
        corners: Corners = "never",
        avoid: Places | None = None,
        max_work: int | None = None,
        max_memory: int | None = None,
    ) -> Tradeoff:
        """Every route that no other beats on both length and breaks, or :class:`NoRoute`.

        >>> Grid([[0, 1, 0], [0, 0, 0]]).tradeoff((0, 0), (0, 2))
        Tradeoff(length by breaks: {0: 4, 1: 2})
        """
        rules = _arguments.rules(self.shape, moves, corners, avoid, max_work, max_memory, budget)
        cells, origin = self._ask(start, goal, rules)
        routes = [make_route(parts, origin) for parts in _native.tradeoff(cells, origin.request)]
        if not routes:
            raise _refusal(cells, origin.request)
        return Tradeoff(routes, origin)

    def field(
        self,
        start: Places | None = None,
        *,
        budget: int = 0,
        max_length: float | None = None,
        moves: Moves = 4,
        corners: Corners = "never",
        avoid: Places | None = None,
        max_work: int | None = None,
        max_memory: int | None = None,
    ) -> Field:
        """The length from the nearest start to every cell, within a budget and a length.

        >>> Grid([[0, 1, 0, 1]]).field((0, 0), budget=1).lengths
        array([[ 0.,  1.,  2., inf]])
        """
        rules = _arguments.rules(
            self.shape, moves, corners, avoid, max_work, max_memory, budget, max_length=max_length
        )
        cells, origin = self._ask(start, (), rules)
        routes = _native.field(cells, origin.request)
        return Field(np.frombuffer(routes.lengths()).reshape(self.shape), origin, routes)

    def shortcuts(
        self,
        start: Places | None = None,
        goal: Places | None = None,
        *,
        top: int | None = None,
        avoid: Places | None = None,
        max_work: int | None = None,
        max_memory: int | None = None,
    ) -> Shortcuts:
        """The single walls whose removal shortens the 4-move route without a break, best first.

        >>> Grid([[0, 9, 0], [0, 0, 0]]).shortcuts((0, 0), (0, 2)).walls
        [Shortcut(at=(0, 1), length=2, saves=2)]
        """
        rules = _arguments.rules(self.shape, 4, "never", avoid, max_work, max_memory)
        cells, origin = self._ask(start, goal, rules)
        length, walls = _native.shortcuts(cells, origin.request, _arguments.whole(top, "top"))
        return Shortcuts(length, [Shortcut(*wall) for wall in walls], origin)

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

    def _places(
        self, given: Places | None, role: str, *defaults: tuple[Position, ...]
    ) -> list[Position]:
        if given is None:
            return list(next(filter(None, defaults), ()))
        return _arguments.positions(given, self.shape, role)

    def _ask(
        self, start: Places | None, goal: Places | None, rules: Rules
    ) -> tuple[_native.Grid, Origin]:
        rows, cols = self.shape
        starts = self._places(start, "start", self.starts, ((0, 0),))
        goals = self._places(goal, "goal", self.goals, ((rows - 1, cols - 1),))
        cells, snapshot = self._board.now()
        return cells, Origin(snapshot, Request(starts, goals, rules))

    def _plan(
        self,
        escape: bool,
        members: Places | None,
        regions: bool,
        quick: bool,
        time_limit: float | None,
        max_memory: int | None,
    ) -> Plan:
        if regions and members is not None:
            raise ValueError("give members or regions=True, not both")
        if quick and time_limit is not None:
            raise ValueError("give quick=True or a time_limit, not both")
        limits = (
            _arguments.amount(time_limit, "time_limit"),
            _arguments.whole(max_memory, "max_memory"),
        )
        cells, snapshot = self._board.now()
        places, left_out = (
            _native.regions(cells)
            if regions
            else (self._places(members, "member", self.members), [])
        )
        if regions and not places:
            raise ValueError("the map has no open area to join")
        plan = _native.plan(cells, escape, places, bool(quick), *limits)
        if isinstance(plan, list):
            more = f" and {len(plan) - 1} more" if plan[1:] else ""
            raise NoRoute(f"solid cells cut off the member at {plan[0]}{more}", cut_off=plan)
        breaks, bound, optimal, broken, group = plan
        arrays = position_array(broken), position_array(group)
        return Plan(breaks, bound, optimal, *arrays, left_out, snapshot, escape)


def _refusal(cells: _native.Grid, request: Request) -> NoRoute:
    budget = request.rules.budget
    needed = None if budget is None else _native.breaks_needed(cells, request)
    if needed is None:
        return NoRoute("no route: the goal is sealed by solid cells or cells to avoid")
    return NoRoute(
        f"no route within the budget of {budget}; the fewest breaks are {needed}", needed
    )
