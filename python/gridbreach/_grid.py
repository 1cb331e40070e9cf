"""A grid and its movers."""

import sys
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _arguments, _native, _options
from ._answers import Plan, Regions, Route
from ._arguments import Places, position_array
from ._lazy import lazy
from ._map import Map
from ._options import Options
from ._question import Question
from ._routing import Routing

if sys.version_info >= (3, 11):
    from typing import Unpack
elif TYPE_CHECKING:
    from typing_extensions import Unpack


class Grid(Map, Routing):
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

    def mover(self, **options: "Unpack[Options]") -> "Mover":
        """One kind of unit, whose options are checked and read once. It follows this grid's edits.

        >>> grid = Grid([[0, 1, 0], [0, 2, 0]])
        >>> walker = grid.mover(moves=8, walls={1: "open"})
        >>> walker.route((0, 0), (1, 2), budget=0)
        Route(steps=3, length=3, breaks=0)
        >>> grid[0, 1] = 3
        >>> len(walker.regions())
        2
        """
        return Mover(self, **options)

    def regions(self) -> Regions:
        """Each open area's label, size and first cell.

        >>> regions = Grid([[0, 0, 1, 0]]).regions()
        >>> regions.labels.tolist(), regions.sizes.tolist(), regions.cells.tolist()
        ([[1, 1, 0, 2]], [2, 1], [[0, 0], [0, 3]])
        """
        return _regions(self, None)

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
        return self._plan(True, members, quick=quick, time_limit=time_limit, max_memory=max_memory)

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
        return self._plan(
            False,
            members,
            regions=regions,
            quick=quick,
            time_limit=time_limit,
            max_memory=max_memory,
        )

    def open(self, plan: Plan | Route) -> None:
        """Opens a plan's or a route's walls. If one lies off this map, nothing changes."""
        if not isinstance(plan, Plan | Route):
            raise TypeError(f"expected a Plan or a Route, not {type(plan).__name__}")
        self[plan.broken] = 0

    def _parts(self) -> tuple[Map, None]:
        return self, None

    def _plan(self, escape: bool, members: Places | None, **given: Any) -> Plan:
        chosen = None if members is None else _arguments.positions(members, self.shape, "member")
        snapshot, options = self._board.snapshot(), _options.plain(self.shape, given)
        parts = _native.plan(snapshot.native, escape, chosen, self.members, options)
        breaks, bound, optimal, broken, joined, left_out, found = parts
        walls, cells = position_array(broken), position_array(joined)
        cut_off, regions = list(left_out), bool(options.get("regions"))
        return Plan(breaks, bound, optimal, walls, cells, cut_off, snapshot, escape, found, regions)


class Mover(Routing):
    """One kind of unit on one grid, from :meth:`Grid.mover`. It answers the grid's questions about
    routes, which then take only their own options and the caps.

    It keeps its regions through the grid's edits, and so refuses a query with a budget of 0 whose
    ends lie in different ones without a search.
    """

    _prepared: dict[str, Any] | None = None

    def __init__(self, grid: Grid, **options: "Unpack[Options]") -> None:
        self._grid, self._options = grid, _options.plain(grid.shape, options)
        # Bad options are refused now, and not at the first question.
        _ = self._kept

    @lazy
    def _kept(self) -> _native.Mover:
        """Lazy, since a mover that is its grid's attribute is unpickled before the grid's map."""
        kept = _native.Mover(self._grid._board.native.snapshot(), self._options)
        if self._prepared is not None:
            self._prepare(kept, self._prepared)
        return kept

    def prepare(self, *, price: float | None = None, max_memory: int | None = None) -> "Mover":
        """Builds an index for routes at this ``price``, or else with a budget of 0. Returns itself.

        It makes long routes and matrices several times faster, with just the same lengths and
        breaks, and follows the grid's edits. It takes about 240 bytes for each cell, and pays after
        a few hundred routes. A query that it does not suit gets the ordinary search.

        >>> sapper = Grid([[0, 1, 0], [0, 0, 0]]).mover().prepare(price=1)
        >>> sapper.route((0, 0), (0, 2), price=1)
        Route(steps=2, length=2, breaks=1)
        """
        options = _options.plain(self._grid.shape, {"price": price, "max_memory": max_memory})
        kept, self._prepared = self._kept, None
        self._prepare(kept, options)
        self._prepared = options
        return self

    def _prepare(self, kept: _native.Mover, options: dict[str, Any]) -> None:
        snapshot = self._grid._board.snapshot()
        _native.prepare(Question(snapshot, "prepare", (), (), options, kept, None))

    def regions(self) -> Regions:
        """The areas that it crosses without a break. Different labels prove that no such route
        joins two positions.

        >>> Grid([[0, 1], [1, 0]]).mover(moves=8, corners="squeeze").regions().labels.tolist()
        [[1, 0], [0, 1]]
        """
        return _regions(self._grid, self._kept)

    def _parts(self) -> tuple[Map, _native.Mover]:
        return self._grid, self._kept

    def __getstate__(self) -> dict[str, Any]:
        return {name: it for name, it in vars(self).items() if name != "_kept"}

    def __repr__(self) -> str:
        return f"Mover(shape={self._grid.shape}, options={list(self._options)})"


def _regions(grid: Grid, mover: _native.Mover | None) -> Regions:
    snapshot = grid._board.snapshot()
    labels, sizes, cells = (
        np.frombuffer(it, np.int64) for it in _native.regions(snapshot.native, mover)
    )
    return Regions(labels.reshape(grid.shape), sizes, cells.reshape(-1, 2), snapshot)
