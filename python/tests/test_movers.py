"""Movers, and their options in every question that takes them."""

import copy
import multiprocessing
import os
import pickle
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
from gridbreach import Grid, LimitReached, NoRoute


@pytest.mark.parametrize(
    ("options", "length"),
    [
        ({"budget": 2}, 2),
        ({"budget": 0, "walls": {2: 0}}, 2),
        ({"budget": 1, "walls": {2: "wall"}}, 2),
        ({"budget": 2, "walls": {2: -1}}, 4),
        ({"budget": 2, "max_hardness": 1}, 4),
        ({"budget": 0, "extra": {(1, 1): 0.25}}, 4.25),
        ({"budget": 0, "extra": np.asfortranarray([[9, 0, 1], [0, 2, 0]])}, 7),
        ({"budget": 0, "moves": 8, "corners": "cut", "diagonal": 1.25}, 2.5),
    ],
)
def test_a_mover_is_the_same_in_every_question(options, length):
    grid = Grid.from_text("S2G\n...")
    lengths = [
        grid.route(**options).length,
        grid.routes([(0, 0, 0, 2)], **options)[0].length,
        grid.tradeoff(**options)[-1].length,
        grid.field(**options)[0, 2],
        grid.flow(**options).costs[0, 0],
    ]
    assert lengths == [length] * 5


def test_a_larger_mover_breaks_all_that_it_covers():
    grid = Grid.from_text("S.#.G\n..2..")
    route = grid.route(size=2)
    assert (route.path[-1].tolist(), route.breaks, len(route.broken)) == ([0, 3], 3, 2)
    field = grid.field(size=2)
    for goal, needed in (((0, 1), 3), ((0, 4), None)):
        with pytest.raises(NoRoute) as refusal:
            field.route(goal)
        assert refusal.value.breaks_needed == needed


@pytest.mark.parametrize(("budget", "price", "breaks"), [(1, 1.5, 1), (1, 2.5, 0), (0, 0, 0)])
def test_a_budget_and_a_price_combine(budget, price, breaks):
    assert Grid.from_text("S#G\n...").route(budget=budget, price=price).breaks == breaks


def test_turns_and_waypoints():
    grid = Grid(np.zeros((20, 30)))
    route = grid.route(budget=0, fewest_turns=True)
    assert route.turns == 1 and route.waypoints.tolist()[1] in ([0, 29], [19, 0])
    assert grid.routes([(0, 0, 19, 29)], budget=0, fewest_turns=True) == [route]
    for goal, waypoints in (((0, 0), [[0, 0]]), ((0, 1), [[0, 0], [0, 1]])):
        route = grid.route((0, 0), goal)
        assert (route.turns, route.waypoints.tolist()) == (0, waypoints)


def test_a_partial_route_may_aim_at_a_rock():
    grid = Grid([[0, 0, 0, 0, -1]])
    route = grid.route((0, 0), (0, 4), partial=True)
    assert route.partial and route.path[-1].tolist() == [0, 3]
    assert grid.routes([(0, 0, 0, 4)], partial=True) == [route]


def test_a_best_effort_ends_nearer_the_goal():
    grid = Grid.from_costs(np.random.default_rng(0).integers(1, 9, (60, 60)))
    with pytest.raises(LimitReached):
        grid.route(max_work=20)
    route = grid.route(max_work=20, best_effort=True)
    assert route.partial and route.steps > 0


def test_each_query_of_a_batch_may_have_its_own_budget():
    grid, queries = Grid.from_text("S#G\n.2."), [(0, 0, 0, 2)] * 3
    routes = grid.routes(queries, budget=np.array([1, 0, 5], "u1"), why=True)
    assert (routes[0].steps, routes[1].breaks_needed, routes[2].steps) == (2, 1, 2)
    assert grid.routes([], budget=[]) == []


def test_a_wall_that_the_mover_names_is_exempt_from_max_hardness():
    route = Grid([[0, 3, 0]]).route(walls={3: 3}, max_hardness=1)
    assert (route.steps, route.breaks) == (2, 3)


SHAPE = (9, 70)
MOVERS = [
    {},
    {"moves": 8},
    {"moves": 8, "corners": "cut", "diagonal": 1.5, "max_hardness": 1},
    {"moves": 8, "corners": "squeeze", "walls": {1: "open", 2: "solid"}},
    {"avoid": [(4, 4), (5, 5)], "extra": np.random.default_rng(0).integers(0, 9, SHAPE) / 4},
    {"size": 2, "walls": {1: 0}},
]


def outcome(ask: Callable[..., Any], *ends: Any, **options: Any) -> Any:
    try:
        return ask(*ends, **options)
    except (NoRoute, ValueError) as error:
        return type(error), str(error), getattr(error, "breaks_needed", None)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("options", MOVERS)
def test_a_mover_answers_as_its_grid_does_through_edits(seed, options):
    rng, kinds = np.random.default_rng(seed), [0] * 8 + [1, 1, 2, -1]
    grid = Grid(rng.choice(kinds, SHAPE))
    mover = grid.mover(**options)
    for turn in range(25):
        a, b, *edited = map(tuple, rng.integers(0, SHAPE, (2 + turn % 5, 2)).tolist())
        grid[edited] = rng.choice(kinds[6:], len(edited))
        if turn % 8 == 7:
            grid.set_terrain(a, 2.5)
            grid[:, b[1]] = turn % 3
        for name, ends, own in [
            *(("route", (a, b), {"budget": budget}) for budget in (0, 2, None)),
            ("route", (a, b), {"budget": 0, "partial": True}),
            ("route", (a, b), {"price": 3, "fewest_turns": True}),
            ("routes", ([(a, b), (b, a)],), {"budget": 0}),
            *((name, (a, b), {}) for name in ("tradeoff", "shortcuts", "chokepoints")),
            *((name, (a,), {"budget": 1}) for name in ("field", "flow")),
        ]:
            expected = outcome(getattr(grid, name), *ends, **own, **options)
            assert outcome(getattr(mover, name), *ends, **own) == expected, (turn, name, own)


def flood(is_open: np.ndarray, sides_needed: int | None) -> np.ndarray:
    """Labels in reading order. A diagonal needs so many open side cells, and None forbids it."""
    padded, labels = np.pad(is_open, (0, 1)), np.zeros(is_open.shape, int)
    for first in map(tuple, np.argwhere(is_open)):
        if labels[first]:
            continue
        labels[first], stack = labels.max() + 1, [first]
        while stack:
            row, col = stack.pop()
            for r, c in np.argwhere(np.ones((3, 3))) + np.array([row - 1, col - 1]):
                sides = int(padded[row, c]) + int(padded[r, col])
                is_move = (
                    r == row or c == col or (sides_needed is not None and sides >= sides_needed)
                )
                if is_move and padded[r, c] and not labels[r, c]:
                    labels[r, c] = labels[first]
                    stack.append((r, c))
    return labels


@pytest.mark.parametrize("corners", [None, "squeeze", "cut", "never"])
def test_a_movers_regions_are_those_of_a_plain_flood_through_edits(corners):
    rng, kinds = np.random.default_rng(1), [0, 0, 1, 2, -1]
    grid = Grid(rng.choice(kinds, SHAPE))
    mover = grid.mover(moves=8 if corners else 4, corners=corners, walls={1: 0})
    for _ in range(12):
        expected = flood(grid.cells <= 1, {"squeeze": 0, "cut": 1, "never": 2}.get(corners))
        regions = mover.regions()
        assert np.array_equal(regions.labels, expected)
        assert regions.sizes.tolist() == np.bincount(expected.ravel())[1:].tolist()
        grid[rng.integers(0, SHAPE, (6, 2))] = rng.choice(kinds, 6)


def test_a_mover_reads_its_arrays_once():
    extra, avoid = np.array([[0, 2.0, 0]]), np.zeros((1, 3), bool)
    mover = Grid([[0, 0, 0]]).mover(extra=extra, avoid=avoid)
    extra[:], avoid[:] = 9, True
    assert mover.route().length == pickle.loads(pickle.dumps(mover)).route().length == 4


def test_a_movers_result_keeps_the_map_that_it_saw():
    grid = Grid([[0, 2, 0]])
    mover = grid.mover()
    flow = mover.flow((0, 2), price=1)
    with pytest.raises(NoRoute) as refusal:
        mover.route(budget=0)
    grid[0, 1] = 0
    assert mover.route(budget=0).steps == 2
    assert (refusal.value.breaks_needed, flow.costs_at(0)[0, 0]) == (2, np.inf)
    assert mover.route(budget=0).steps == 2


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_mover_is_pickled_with_its_grid_even_as_its_attribute(clone):
    grid = Grid([[0, 1, 0]])
    grid.walker = grid.mover(walls={1: 0})
    for same, walker in (clone((grid, grid.walker)), clone((grid.walker, grid))[::-1]):
        assert same.walker is walker and walker.route(budget=0).steps == 2
        same[0, 1] = 2
        assert (len(walker.regions()), len(grid.walker.regions())) == (2, 1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_mover_follows_the_edits_of_a_forked_process():
    grid = Grid([[0, 1, 2, 0]])
    mover = grid.mover(walls={1: 0}, extra={(0, 3): 4})
    assert len(mover.regions()) == 2

    def dig() -> None:
        assert mover.routes([(0, 0, 0, 3)], budget=0) == [None]
        grid[0, 2] = 1
        assert (mover.route(budget=0).length, len(mover.regions())) == (7, 1)

    child = multiprocessing.get_context("fork").Process(target=dig, daemon=True)
    child.start()
    child.join(60)
    assert (child.exitcode, len(mover.regions())) == (0, 2)


@pytest.mark.parametrize(
    "name", ["route", "routes", "tradeoff", "field", "flow", "shortcuts", "chokepoints"]
)
def test_a_movers_questions_refuse_its_options(name):
    ask = getattr(Grid(np.zeros(SHAPE)).mover(), name)
    for option, value in {key: it for options in MOVERS for key, it in options.items()}.items():
        with pytest.raises(TypeError, match=option):
            ask([], **{option: value})


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"budget": 1}, TypeError, "budget"),
        ({"moves": 6}, ValueError, "moves"),
        ({"diagonal": 3}, ValueError, "from 1 to 2"),
        ({"size": 2}, ValueError, "size"),
        ({"extra": {(0, 1): -1}}, ValueError, r"at \(0, 1\)"),
        ({"avoid": (1, 0)}, IndexError, "off the map"),
    ],
)
def test_a_mover_is_checked_when_it_is_made(options, error, cause):
    with pytest.raises(error, match=cause):
        Grid([[0, 0]]).mover(**options)


def test_a_question_may_replace_its_movers_cap():
    mover = Grid(np.zeros((100, 100))).mover(max_work=500)
    with pytest.raises(LimitReached):
        mover.field()
    assert mover.field(max_work=10**9)[99, 99] == 198
