"""Every option reaches the engine, and every answer comes back whole."""

import pickle
from collections import deque
from functools import partial

import numpy as np
import pytest
from gridbreach import Grid, LimitReached, NoRoute, _native


def plain_lengths(cells, budget):
    """Breadth-first search over (cell, breaks) from the top-left corner."""
    lengths = np.full(cells.shape, np.inf)
    queue, seen = deque([(0, 0, 0, 0)]), {(0, 0, 0)}
    while queue:
        row, col, breaks, length = queue.popleft()
        lengths[row, col] = min(lengths[row, col], length)
        for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
            if 0 <= r < cells.shape[0] and 0 <= c < cells.shape[1]:
                state = (r, c, breaks + int(cells[r, c]))
                if state[2] <= budget and state not in seen:
                    seen.add(state)
                    queue.append((*state, length + 1))
    return lengths


@pytest.mark.parametrize("seed", range(12))
def test_routes_and_fields_agree_with_a_plain_search(seed):
    cells = np.random.default_rng(seed).choice([0, 0, 0, 1, 2], (7, 11))
    grid, budget = Grid(cells), seed % 4
    expected = plain_lengths(cells, budget)
    field = grid.field((0, 0), budget=budget)
    assert np.array_equal(field, expected)
    goals = list(np.ndindex(cells.shape))
    routes = grid.routes([((0, 0), goal) for goal in goals], budget=budget, threads=3)
    for goal, route in zip(goals, routes, strict=True):
        assert (np.inf if route is None else route.length) == expected[goal]
        if route is not None:
            assert route == grid.route((0, 0), goal, budget=budget)
            assert cells[tuple(route.path[1:].T)].sum() == route.breaks == field.route(goal).breaks
            assert cells[tuple(route.broken.T)].sum() == route.breaks


@pytest.mark.parametrize(
    ("options", "length", "breaks"),
    [
        ({}, 4, 0),
        ({"price": 1}, 2, 1),
        ({"price": 2}, 4, 0),
        ({"moves": 8}, 4, 0),
        ({"moves": 8, "corners": "cut"}, 2 * 2**0.5, 0),
        ({"avoid": (1, 1)}, 2, 1),
        ({"avoid": np.array([[1, 0], [1, 2]])}, 2, 1),
        ({"avoid": np.array([[0, 0, 0], [0, 1, 0]], bool)}, 2, 1),
        ({"start": [(0, 0), (1, 2)]}, 1, 0),
        ({"goal": {(0, 2), (1, 1)}}, 2, 0),
    ],
)
def test_options(options, length, breaks):
    route = Grid.from_text("S#G\n...").route(**options)
    assert (route.length, route.breaks) == (pytest.approx(length), breaks)


def test_refusals_say_why():
    grid = Grid([[0, 0, 5, 0, -1, 0]])
    for ask in (grid.route, grid.tradeoff):
        for goal, needed in (((0, 3), 5), ((0, 5), None)):
            with pytest.raises(NoRoute) as refusal:
                ask((0, 0), goal, budget=1)
            assert refusal.value.breaks_needed == needed
    with pytest.raises(NoRoute) as refusal:
        grid.field().route((0, 3))
    assert refusal.value.breaks_needed == 5
    with pytest.raises(NoRoute) as refusal:
        grid.connect([(0, 0), (0, 3), (0, 5)])
    assert refusal.value.cut_off == [(0, 5)]
    assert (
        repr(grid.route(budget=1, partial=True))
        == "Route(steps=1, length=1, breaks=0, partial=True)"
    )


@pytest.mark.parametrize("cap", ["max_work", "max_memory"])
def test_caps(cap):
    with pytest.raises(LimitReached):
        Grid(np.zeros((100, 100))).field(**{cap: 500})


@pytest.mark.parametrize(
    ("ask", "error", "cause"),
    [
        (lambda grid: grid.route((0, 0), (5, 0)), IndexError, r"goal \(5, 0\) is off the map"),
        (lambda grid: grid.route((0, 0), (0, 1)), ValueError, "solid.*partial"),
        (lambda grid: grid.route((0, 1), (0, 0)), ValueError, "start.*solid"),
        (lambda grid: grid.route((0, 0, 0)), TypeError, "pair"),
        (lambda grid: grid.route("00"), TypeError, "pair"),
        (lambda grid: grid.route(budget=-1), ValueError, "budget"),
        (lambda grid: grid.route(budget=2**32), ValueError, "budget .* from 0 to 4294967295"),
        (lambda grid: grid.route(max_hardness=256), ValueError, "max_hardness .* from 0 to 255"),
        (lambda grid: grid.route(budget=1.5), TypeError, "budget"),
        (lambda grid: grid.route(price=float("nan")), ValueError, "price"),
        (lambda grid: grid.route(price=float("inf")), ValueError, "price"),
        (lambda grid: grid.route(diagonal=3), ValueError, "from 1 to 2"),
        (lambda grid: grid.route(size=3), ValueError, "size"),
        (lambda grid: grid.route(size=2), ValueError, r"does not fit at \(0, 0\)"),
        (lambda grid: grid.route(walls={0: 1}), ValueError, "hardness"),
        (lambda grid: grid.route(walls={1: "lava"}), ValueError, "lava"),
        (lambda grid: grid.route(walls=[1]), TypeError, "dict"),
        (lambda grid: grid.route(extra=[[1, 2, 3]]), ValueError, "shape"),
        (lambda grid: grid.route(extra={(1, 0): -1}), ValueError, r"at \(1, 0\)"),
        (lambda grid: grid.route(extra=[[0, 0], [np.nan, 0]]), ValueError, r"at \(1, 0\)"),
        (lambda grid: grid.route(extra={(1, 0): 1e300}), OverflowError, "too large"),
        (lambda grid: grid.route(avoid=np.array([[0, 0], [1, -1]])), IndexError, r"\(1, -1\)"),
        (lambda grid: grid.route(movs=8), TypeError, "movs"),
        (lambda grid: grid.tradeoff(price=1), TypeError, "price"),
        (lambda grid: grid.routes([[0, 0, 0, 0]], budget=[1, 2]), ValueError, "one for each query"),
        (lambda grid: grid.routes([[0, 0, 0, 0]], budget=[-1]), ValueError, "budget"),
        (lambda grid: grid.route(moves=6), ValueError, "moves"),
        (lambda grid: grid.route(corners="no"), ValueError, "corners"),
        (lambda grid: grid.field(max_length=float("nan")), ValueError, "max_length"),
        (lambda grid: grid.routes([[0, 0, 0]]), ValueError, "shape"),
        (lambda grid: grid.routes([[0, 0, 0, 0], [0, 0, 0, -1]]), IndexError, "query 1"),
        (lambda grid: grid.routes([], threads=0), ValueError, "threads"),
        (lambda grid: grid.escape(), ValueError, "at least one member"),
        (lambda grid: grid.connect([(0, 0)], time_limit=-1), ValueError, "time_limit"),
        (lambda grid: grid.connect([(0, 0)], regions=True), ValueError, "not both"),
    ],
)
def test_misuse_names_the_cause(ask, error, cause):
    with pytest.raises(error, match=cause):
        ask(Grid([[0, -1], [0, 0]]))


def test_a_plan_joins_the_regions_that_can_be_joined():
    grid = Grid.from_text("..#.2.*.")
    plan = grid.connect(regions=True, time_limit=float("inf"))
    assert (plan.breaks, plan.broken.tolist(), plan.cut_off) == (3, [[0, 2], [0, 4]], [(0, 7)])
    assert [way[0].tolist() for way in plan.ways] == plan.members.tolist()
    grid.open(plan)
    assert grid.route((0, 0), (0, 5), budget=0).steps == 5


TAKE_PLACES = [
    lambda grid, places: grid.route((0, 0), places),
    lambda grid, places: grid.field(places),
    lambda grid, places: grid.mover(avoid=places),
    lambda grid, places: grid.flow((0, 0)).next(places),
    Grid.connect,
]


@pytest.mark.parametrize("ask", [*TAKE_PLACES, Grid.flow])
@pytest.mark.parametrize("hits", range(4))
def test_the_result_of_np_where_is_refused(ask, hits):
    with pytest.raises(TypeError, match=r"pass the mask itself or np\.argwhere"):
        ask(Grid(np.zeros((6, 6))), np.where(np.arange(36).reshape(6, 6) < hits))


@pytest.mark.parametrize("ask", TAKE_PLACES)
def test_a_dict_whose_values_would_be_dropped_is_refused(ask):
    with pytest.raises(TypeError, match="no value from a dict"):
        ask(Grid([[0, 0, 0]]), {(0, 1): 9, (0, 2): 0})


@pytest.mark.parametrize("none", [[], set(), np.empty((0, 2), int), np.zeros((1, 3), bool)])
def test_no_starts_or_no_goals_give_no_route(none):
    grid = Grid([[0, 0, 0]])
    for ask in (grid.route, grid.tradeoff, partial(grid.route, partial=True)):
        for ends, cause in (((none, (0, 0)), "no start"), (((0, 0), none), "no goal")):
            with pytest.raises(NoRoute, match=cause) as refusal:
                ask(*ends)
            assert refusal.value.breaks_needed is None
    field, flow = grid.field(none), grid.flow(none)
    assert np.isinf(field.lengths).all() and np.isinf(flow.costs).all()
    assert flow.next((0, 1)) == (0, 1) and np.isinf(flow.flee().costs).all()
    for result, cause in ((field, "no start"), (flow, "no goal")):
        assert "<svg" in result._repr_svg_()
        with pytest.raises(NoRoute, match=cause):
            result.route((0, 1))


def test_a_solid_end_among_several_is_skipped():
    grid, ends = Grid([[0, 0, 0, -1, -1]]), [(0, 3), (0, 2)]
    assert grid.route((0, 0), ends).steps == grid.route(ends, (0, 0)).steps == 2
    assert grid.field(ends)[0, 0] == grid.flow(ends).costs[0, 0] == 2
    with pytest.raises(NoRoute) as refusal:
        grid.route((0, 0), [(0, 3), (0, 4)])
    assert refusal.value.breaks_needed is None


def test_a_solid_end_in_a_batch_refuses_only_its_query():
    grid, queries = Grid([[0, 0, -1]]), [(0, 0, 0, 2), (0, 0, 0, 1), (0, 2, 0, 0)]
    assert grid.routes(queries) == [None, grid.route((0, 0), (0, 1)), None]
    for refusal in grid.routes(queries, why=True)[::2]:
        assert type(refusal) is NoRoute and "solid" in str(refusal)


def test_fractions_that_add_up_to_the_limit_are_within_it():
    grid = Grid(np.zeros((1, 5)), np.full((1, 5), 2 / 3))
    assert len(grid.field(max_length=2).reached) == 4
    assert np.isfinite(grid.flow((0, 0), max_length=2).costs).sum() == 4


def test_costs_may_be_far_apart():
    assert Grid([[0, 0]], [[1e-6, 1e9]]).route().length == pytest.approx(1e9)


def test_a_batch_can_tell_a_refusal_from_a_cap():
    cells = np.zeros((400, 400))
    cells[200, 1:] = cells[0, 1] = cells[1, 0] = 3
    grid, queries = Grid(cells), [(0, 0, 0, 2), (2, 399, 399, 399)]
    assert grid.routes(queries[:1], budget=0) == grid.routes(queries[1:], max_work=1) == [None]
    assert grid.routes(queries[:1], budget=0, why=True)[0].breaks_needed == 3
    assert type(grid.routes(queries[1:], max_work=1, why=True)[0]) is LimitReached


@pytest.mark.parametrize(
    ("options", "goal", "cause", "needed"),
    [
        ({"avoid": [(0, 1)]}, (0, 1), "is a cell to avoid", None),
        ({"avoid": [(0, 1)]}, (0, 2), "sealed", None),
        ({}, (0, 4), "is a solid cell", None),
        ({"max_length": 1}, (0, 2), "max_length", 0),
        ({}, (0, 3), "budget of 0", 2),
        ({"max_hardness": 1}, (0, 3), "is a solid cell", None),
        ({"extra": {(0, 1): np.inf}}, (0, 1), "is a cell to avoid", None),
        ({"price": 9, "max_length": 5}, (0, 3), "max_length", 2),
    ],
)
def test_a_miss_on_a_field_names_the_true_cause(options, goal, cause, needed):
    with pytest.raises(NoRoute, match=cause) as refusal:
        Grid([[0, 0, 0, 2, -1]]).field(**options).route(goal)
    assert refusal.value.breaks_needed == needed


def test_a_miss_counts_its_breaks_only_when_asked(monkeypatch):
    explain, calls = _native.explain_field, []
    monkeypatch.setattr(_native, "explain_field", lambda *it: calls.append(it) or explain(*it))
    with pytest.raises(NoRoute) as refusal:
        Grid([[0, 2, 0]]).field().route((0, 2))
    assert not calls
    copied = pickle.loads(pickle.dumps(refusal.value))
    assert copied.breaks_needed == refusal.value.breaks_needed == 2
    assert str(copied) == str(refusal.value) and len(calls) == 1


def test_a_refused_route_counts_its_breaks_when_asked_on_the_map_that_it_saw(monkeypatch):
    explain, calls = _native.explain, []
    monkeypatch.setattr(_native, "explain", lambda it: calls.append(it) or explain(it))
    grid = Grid([[0, 2, 0]])
    with pytest.raises(NoRoute) as refusal:
        grid.route(budget=1)
    grid[0, 1] = 0
    assert not calls
    assert refusal.value.breaks_needed == 2 and "are 2" in str(refusal.value) and len(calls) == 1


def test_a_field_makes_its_arrays_only_when_asked():
    field = Grid([[0, 1, 0, 1], [0, 0, 0, 0]]).field(budget=1, max_length=2)
    assert field.reached.tolist() == [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1]]
    assert (field[0, 2], field[0, 3], field.route((0, 2)).breaks) == (2, np.inf, 1)
    assert "lengths" not in vars(field)
    assert field.breaks.tolist() == [[0, 1, 1, -1], [0, 0, -1, -1]]
    assert field[-1, 0] == 1


def test_a_field_with_a_price_alone_has_no_budget():
    grid = Grid([[0, 9, 0]])
    assert grid.field(price=1).breaks.tolist() == [[0, 9, 9]]
    assert grid.field(price=1, budget=8).breaks.tolist() == [[0, -1, -1]]


def test_chokepoints_are_the_cells_that_no_route_can_do_without():
    cells = (np.random.default_rng(5).random((9, 12)) < 0.2).astype(int)
    cells[:, 6] = 1
    cells[0, :8] = 0
    starts = [(0, 0)]
    goal = tuple(Grid(cells).field().reached[-1].tolist())

    def cuts(at):
        return not np.isfinite(Grid(cells).field(avoid=[at])[goal])

    expected = [list(at) for at in np.ndindex(9, 12) if at not in (*starts, goal) and cuts(at)]
    assert expected and Grid(cells).chokepoints(starts, goal).cells.tolist() == expected
    with pytest.raises(NoRoute) as refusal:
        Grid([[0, 0, 3, 0]]).chokepoints([(0, 1), (0, 3)], (0, 0))
    assert refusal.value.breaks_needed == 3
