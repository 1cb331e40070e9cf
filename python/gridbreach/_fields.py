"""The results that hold a route for every cell."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _arguments, _native, _tables
from ._answers import Route, route_from
from ._arguments import Places, Position, PositionLike, position_array
from ._drawing import Target
from ._errors import NoRoute
from ._lazy import lazy
from ._question import Question
from ._results import Result


@dataclass(eq=False, repr=False)
class Field(Result):
    """The length from the starts to every cell: a movement range.

    It can be indexed, and passed to NumPy, as :attr:`lengths`. Its arrays are made on first use, so
    a small range costs little on a large map.
    """

    _question: Question
    _routes: _native.Field | None
    _lazy_values = ("lengths",)

    @lazy
    def lengths(self) -> NDArray[np.float64]:
        """An array of the grid's shape, infinite out of reach. It leaves out any price."""
        return np.frombuffer(self._field().lengths()).reshape(self._question.shape)

    @lazy
    def breaks(self) -> NDArray[np.int64]:
        """The breaks of the route to each cell, and -1 out of reach."""
        return np.frombuffer(self._field().breaks(), np.int64).reshape(self._question.shape)

    @lazy
    def nearest(self) -> NDArray[np.int32]:
        """The index of the start that each cell's route begins at, and -1 out of reach."""
        return np.frombuffer(self._field().nearest(), np.int32).reshape(self._question.shape)

    @lazy
    def reached(self) -> NDArray[np.int64]:
        """The ``(row, col)`` of every cell in reach, in reading order."""
        return position_array(self._field().reached())

    def route(self, goal: PositionLike) -> Route:
        """The route to one cell, or :class:`NoRoute`. Walking downhill can overspend the budget."""
        question, at = self._question, _arguments.position(goal, "goal")
        if parts := self._field().route(at):
            return route_from(parts, question._replace(goals=[at]))
        raise NoRoute._deferred(lambda: _native.explain_field(question, at))

    def _field(self) -> _native.Field:
        if self._routes is None:
            self._routes = _native.field(self._question.uncapped())
        return self._routes

    def __getitem__(self, index: Any) -> Any:
        index = _tables.as_index(index)
        if "lengths" not in vars(self) and _arguments.is_cell(index, self._question.shape):
            return np.float64(self._field().length(index))
        return self.lengths[index]

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return self.lengths.astype(dtype or np.float64, copy=bool(copy))

    def __repr__(self) -> str:
        return f"Field(shape={self._question.shape}, reached={len(self.reached)})"

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"lengths": self.lengths, "_routes": None}

    def _draw(self, target: Target) -> Any:
        return _native.draw_field(self._question, self._field(), target)


@dataclass(eq=False, repr=False)
class Flow(Result):
    """The cost and the next move from every cell to the goals, for every budget up to its own.

    Where a method takes a ``budget``, the default is the flow's own. A flow with a price alone has
    none, and searches again for the largest that it is asked about.

    It can be indexed, and passed to NumPy, as :attr:`costs`. One cell's cost makes no array.

    >>> import gridbreach
    >>> flow = gridbreach.Grid([[0, 1, 0], [0, 0, 0]]).flow((0, 2), budget=1)
    >>> flow.costs_at(1)[0].tolist(), flow.costs_at(0)[0].tolist()
    ([2.0, 1.0, 0.0], [4.0, 1.0, 0.0])
    >>> flow.next([(0, 0), (0, 0)], budget=[1, 0]).tolist()
    [[0, 1], [1, 0]]
    """

    _question: Question
    _routes: _native.Flow | None
    _flee_factors: tuple[float, ...] = ()
    _lazy_values = ("costs", "breaks")

    @lazy
    def costs(self) -> NDArray[np.float64]:
        """From each cell, the least length + price × breaks + starting value; inf out of reach."""
        return self._costs(None)

    @lazy
    def breaks(self) -> NDArray[np.int64]:
        """The breaks of the route from each cell, and -1 out of reach."""
        return np.frombuffer(self._flow().breaks(), np.int64).reshape(self._question.shape)

    @lazy
    def nearest(self) -> NDArray[np.int32]:
        """The index of the goal that each cell's route uses, and -1 out of reach.

        For an array of starting values, that is the goal's index in the flattened array.

        >>> Grid([[0, 0, 0, 0]]).flow([(0, 3), (0, 0)]).nearest.tolist()
        [[1, 1, 0, 0]]
        """
        return np.frombuffer(self._flow().nearest(), np.int32).reshape(self._question.shape)

    def costs_at(self, budget: int) -> NDArray[np.float64]:
        """As :attr:`costs`, over the routes with at most so many breaks."""
        return self._costs(_arguments.whole(budget, "budget"))

    @overload
    def next(  # type: ignore[overload-overlap]
        self, positions: Sequence[int], budget: int | None = None, *, exclusive: bool = False
    ) -> Position: ...

    @overload
    def next(
        self, positions: Places, budget: ArrayLike | None = None, *, exclusive: bool = False
    ) -> NDArray[np.int64]: ...

    def next(
        self, positions: Places, budget: Any = None, *, exclusive: bool = False
    ) -> Position | NDArray[np.int64]:
        """Where one mover goes next, or each of many as an (N, 2) array.

        ``budget`` is one for all or one for each. A mover with no route, or at its route's end,
        stays where it is. Following this, and paying for each wall from the budget, achieves the
        cost.

        With ``exclusive``, no two end on one cell. Each takes the best free move that it can pay
        for and that lowers its cost, and waits if there is none. Earlier movers choose first.
        """
        movers = _arguments.positions(positions, self._question.shape, "mover")
        map = self._question.snapshot.native if exclusive else None
        cells = self._flow().next(self._question, movers, _arguments.budgets(budget), map)
        if _arguments.is_one_position(positions):
            row, col = struct.unpack("qq", cells)
            return row, col
        return position_array(cells)

    def route(self, start: PositionLike, budget: int | None = None) -> Route:
        """The route from one cell, or :class:`NoRoute`."""
        question, flow = self._question, self._flow()
        at, most = _arguments.position(start, "start"), _arguments.whole(budget, "budget")
        if parts := flow.route(question, at, most):
            return route_from(parts, question._replace(starts=[at]))
        raise NoRoute._deferred(lambda: flow.explain(question, at, most))

    def flee(self, factor: float = 1.2) -> "Flow":
        """The flow whose starting values are ``-factor`` times these costs.

        Above 1, a mover will pass the danger to reach a far safer place, and not hide in a corner.
        """
        factor = _arguments.number(factor, "the factor")
        fleeing = self._flow().flee(self._question.snapshot.native, factor)
        return Flow(self._question, fleeing, (*self._flee_factors, factor))

    def _costs(self, budget: int | None) -> NDArray[np.float64]:
        costs = self._flow().costs(self._question, budget)
        return np.frombuffer(costs).reshape(self._question.shape)

    def _flow(self) -> _native.Flow:
        """The engine's flow. After unpickling it is found again."""
        if self._routes is None:
            flow = _native.flow(self._question.uncapped())
            for factor in self._flee_factors:
                flow = flow.flee(self._question.snapshot.native, factor)
            self._routes = flow
        return self._routes

    def __getitem__(self, index: Any) -> Any:
        index = _tables.as_index(index)
        if "costs" not in vars(self) and _arguments.is_cell(index, self._question.shape):
            return np.float64(self._flow().cost(index))
        return self.costs[index]

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return self.costs.astype(dtype or np.float64, copy=bool(copy))

    def __repr__(self) -> str:
        return f"Flow(shape={self.costs.shape}, reached={np.isfinite(self.costs).sum()})"

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"costs": self.costs, "_routes": None}

    def _draw(self, target: Target) -> Any:
        return _native.draw_flow(self._question, self._flow(), target)
