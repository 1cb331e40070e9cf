"""The questions about routes, which a grid and a mover both answer."""

import struct
import sys
from collections.abc import Iterable, Iterator, Mapping, MappingView, Sequence, Set
from math import inf
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _native, _options
from ._answers import Chokepoints, Route, Seal, Shortcut, Shortcuts, Tradeoff, route_from
from ._arguments import Places, PlainPlaces, PositionLike, position_array
from ._errors import LimitReached, NoRoute
from ._fields import Field, Flow
from ._map import Map
from ._options import Goals, Options
from ._question import Question

if sys.version_info >= (3, 11):
    from typing import Unpack
elif TYPE_CHECKING:
    from typing_extensions import Unpack

Queries: TypeAlias = ArrayLike | Iterable[tuple[PositionLike, Places]]


class Routing:
    def _parts(self) -> tuple[Map, _native.Mover | None]:
        raise NotImplementedError

    def route(
        self,
        start: Places | None = None,
        goal: Places | None = None,
        *,
        budget: int | None = None,
        price: float | None = None,
        within: float | None = None,
        sight: bool = False,
        partial: bool = False,
        best_effort: bool = False,
        fewest_turns: bool = False,
        **options: "Unpack[Options]",
    ) -> Route:
        """The best route, or :class:`NoRoute`.

        By default it has the fewest breaks. With a ``budget`` it is the shortest with at most so
        many, and with a ``price`` each break counts as that much length; the two combine.
        ``fewest_turns`` takes the straightest of the best routes.

        With ``within``, any cell so near a goal will do, and the goal may be solid: 1 is beside it,
        and 1.5 adds the corners. ``sight`` keeps those with a clear line to it.

        With ``partial``, a goal out of reach gives the route to the reachable cell nearest it. With
        ``best_effort``, ``max_work`` gives the route to the nearest cell so far.

        >>> grid = Grid([[0, 1, 0], [0, 0, 0]])
        >>> grid.route((0, 0), (0, 2))
        Route(steps=4, length=4, breaks=0)
        >>> grid.route((0, 0), (0, 2), budget=1)
        Route(steps=2, length=2, breaks=1)
        """
        question = self._ask(
            "route",
            start,
            goal,
            options,
            budget=budget,
            price=price,
            within=within,
            sight=sight,
            partial=partial,
            best_effort=best_effort,
            fewest_turns=fewest_turns,
        )
        if parts := _native.route(question):
            return route_from(parts, question)
        raise NoRoute._deferred(lambda: _native.explain(question))

    @overload
    def routes(
        self,
        queries: Queries,
        *,
        why: Literal[False] = False,
        budget: ArrayLike | None = None,
        price: float | None = None,
        within: float | None = None,
        sight: bool = False,
        partial: bool = False,
        best_effort: bool = False,
        fewest_turns: bool = False,
        threads: int | None = None,
        **options: "Unpack[Options]",
    ) -> list[Route | None]: ...

    @overload
    def routes(
        self,
        queries: Queries,
        *,
        why: Literal[True],
        budget: ArrayLike | None = None,
        price: float | None = None,
        within: float | None = None,
        sight: bool = False,
        partial: bool = False,
        best_effort: bool = False,
        fewest_turns: bool = False,
        threads: int | None = None,
        **options: "Unpack[Options]",
    ) -> list[Route | NoRoute | LimitReached]: ...

    def routes(
        self,
        queries: Queries,
        *,
        why: bool = False,
        budget: ArrayLike | None = None,
        price: float | None = None,
        within: float | None = None,
        sight: bool = False,
        partial: bool = False,
        best_effort: bool = False,
        fewest_turns: bool = False,
        threads: int | None = None,
        **options: "Unpack[Options]",
    ) -> Sequence[Route | NoRoute | LimitReached | None]:
        """A route for each ``(start, goal)``, or each row of four numbers, found on all cores.

        A query's goal may be several, of which the best wins.
        The options are those of :meth:`route`, and ``budget`` may hold one for each query.
        A query that has no route, has a solid end or reaches a cap gives None. With ``why`` it
        gives a :class:`NoRoute` or a :class:`LimitReached`, which may take a second search.

        >>> Grid([[0, 0, 1, 0]]).routes([((0, 0), (0, 1)), ((0, 0), (0, 3))], budget=0)
        [Route(steps=1, length=1, breaks=0), None]
        >>> Grid([[0, 0, 1, 0]]).routes([(0, 0, 0, 3)], budget=0, why=True)[0].breaks_needed
        1
        """
        question = self._ask(
            "routes",
            (),
            (),
            options,
            price=price,
            within=within,
            sight=sight,
            partial=partial,
            best_effort=best_effort,
            fewest_turns=fewest_turns,
            threads=threads,
        )
        given: Any = list(queries) if isinstance(queries, Iterator | Set | MappingView) else queries
        ends: PlainPlaces
        if (table := _arguments.query_table(given)) is not None:
            lists = [((a, b), [(c, d)]) for a, b, c, d in table.tolist()]
            ends, counts = table.tobytes(), []
        else:
            lists = _arguments.goal_lists(given, question.shape)
            ends = [at for start, goals in lists for at in (start, *goals)]
            counts = [len(goals) for _, goals in lists]
        answers = _native.routes(question, ends, counts, _arguments.budgets(budget), bool(why))
        snapshot, name, _, _, *rest = question
        return [
            route_from(answer, Question._make([snapshot, name, [start], goals, *rest]))
            if isinstance(answer, tuple)
            else answer
            for (start, goals), answer in zip(lists, answers, strict=True)
        ]

    def matrix(
        self,
        sources: Places,
        targets: Places | None = None,
        *,
        budget: int | None = None,
        price: float | None = None,
        threads: int | None = None,
        **options: "Unpack[Options]",
    ) -> NDArray[np.float64]:
        """The length of :meth:`route` from each source to each target, and inf where there is none.

        The targets default to the sources. It takes one search for each source, on all cores.

        >>> Grid([[0, 0, 1, 0]]).matrix([(0, 0), (0, 1)], [(0, 1), (0, 3)], budget=0)
        array([[ 1., inf],
               [ 0., inf]])
        """
        starts = _arguments.unpacked(
            _arguments.positions(sources, self._parts()[0].shape, "source")
        )
        goals = starts if targets is None else targets
        question = self._ask(
            "matrix", starts, goals, options, budget=budget, price=price, threads=threads
        )
        shape = len(starts), len(_arguments.unpacked(question.goals))
        return np.frombuffer(_native.matrix(question)).reshape(shape)

    def tradeoff(
        self,
        start: Places | None = None,
        goal: Places | None = None,
        *,
        budget: int | None = None,
        within: float | None = None,
        sight: bool = False,
        **options: "Unpack[Options]",
    ) -> Tradeoff:
        """Every route that no other beats on both length and breaks, or :class:`NoRoute`.

        >>> Grid([[0, 1, 0], [0, 0, 0]]).tradeoff((0, 0), (0, 2))
        Tradeoff(length by breaks: {0: 4, 1: 2})
        """
        question = self._ask(
            "tradeoff", start, goal, options, budget=budget, within=within, sight=sight
        )
        return Tradeoff([route_from(it, question) for it in _native.tradeoff(question)], question)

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
        question = self._ask(
            "field", start, (), options, budget=budget, price=price, max_length=max_length
        )
        return Field(question, _native.field(question))

    def flow(
        self,
        goals: Goals | None = None,
        *,
        budget: int | None = None,
        price: float | None = None,
        max_length: float | None = None,
        within: float | None = None,
        sight: bool = False,
        **options: "Unpack[Options]",
    ) -> Flow:
        """The way to the goals from every cell, for every budget up to this one.

        ``goals`` are positions, a dict from positions to starting values, or a float array of
        starting values with inf for no goal. A starting value is added to the cost of ending there,
        and may be negative. The budget is 0 unless given; with a ``price`` alone there is none.
        ``within`` and ``sight`` are as for :meth:`route`.

        >>> Grid([[0, 0, 0, 0]]).flow({(0, 0): 0, (0, 3): -2}).costs
        array([[ 0.,  0., -1., -2.]])
        """
        places, values = _options.flow_goals(goals, self._parts()[0].shape)
        question = self._ask(
            "flow",
            (),
            places,
            options,
            budget=budget,
            price=price,
            max_length=max_length,
            within=within,
            sight=sight,
        )._replace(starting_values=values)
        return Flow(question, _native.flow(question))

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
        question = self._ask("shortcuts", start, goal, options, top=top)
        length, packed = _native.shortcuts(question)
        walls = [
            Shortcut((row, col), _length(after), None if saves == inf else _length(saves))
            for row, col, after, saves in struct.iter_unpack("qqdd", packed)
        ]
        return Shortcuts(length, walls, question)

    def chokepoints(
        self,
        starts: Places | None = None,
        goals: Places | None = None,
        *,
        footprint: tuple[int, int] | None = None,
        **options: "Unpack[Options]",
    ) -> Chokepoints:
        """The cells on which one new wall would cut some start off from every goal.

        With a ``footprint`` of ``(rows, cols)``, they are the top-left cells of such blocks.
        A start that has no route without a break already raises :class:`NoRoute`.

        >>> Grid([[0, 0, 1, 0], [0, 0, 0, 0]]).chokepoints((0, 0), (0, 3)).cells.tolist()
        [[1, 1], [1, 2], [1, 3]]
        """
        question = self._ask("chokepoints", starts, goals, options, footprint=footprint)
        return Chokepoints(position_array(_native.chokepoints(question)), question)

    def seal(
        self,
        inside: Places,
        outside: Places | None = None,
        keep: Places | None = None,
        **options: "Unpack[Options]",
    ) -> Seal:
        """The fewest open cells whose walling leaves no break-free route from outside to inside.

        The outside defaults to the open cells of the border. No cell of the seal is inside, outside
        or in ``keep``. If none would do, :class:`NoRoute` has a ``way`` that cannot be cut.

        >>> Grid([[1, 1, 1, 1], [1, 0, 0, 0], [1, 1, 1, 1]]).seal((1, 1)).cells.tolist()
        [[1, 2]]
        """
        if inside is None:
            raise TypeError("seal needs the cells inside")
        question = self._ask("seal", () if outside is None else outside, inside, options, keep=keep)
        message, cells, ways = _native.seal(question, outside is None)
        if message:
            refusal = NoRoute(message)
            refusal.way = list(struct.iter_unpack("qq", cells))
            raise refusal
        return Seal(position_array(cells), list(map(position_array, ways)), question)

    def _ask(
        self, name: str, start: Any, goal: Any, shared: Mapping[str, Any], **own: Any
    ) -> Question:
        map, mover = self._parts()
        snapshot = map._board.snapshot()
        starts, goals = _ends(map, start, "start"), _ends(map, goal, "goal")
        options = _options.plain(map.shape, shared, own)
        return Question(snapshot, name, starts, goals, options, mover, None)


def _ends(map: Map, given: Any, role: str) -> PlainPlaces:
    if given is not None:
        return _arguments.positions(given, map.shape, role)
    marked = map.starts if role == "start" else map.goals
    ends, warning = _native.default_ends(map._board.native.snapshot(), role == "start", marked)
    if warning:
        _arguments.warn(warning)
    return list(ends)


def _length(number: float) -> float:
    """A length as users see it: an int where it is whole."""
    return int(number) if number.is_integer() else number
