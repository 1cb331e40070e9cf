"""Flows, against the routes that they stand for."""

import pickle

import numpy as np
import pytest
from gridbreach import Grid, NoRoute

SHAPE = (6, 8)
CELLS = list(np.ndindex(SHAPE))
MOVERS = [{}, {"moves": 8, "diagonal": 1.5, "corners": "cut"}, {"avoid": (2, 2), "price": 0.5}]


def level(seed):
    rng = np.random.default_rng(seed)
    return Grid(rng.choice([0, 0, 0, 1, 2], SHAPE), rng.integers(1, 9, SHAPE) / 4)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("mover", MOVERS)
def test_each_budget_costs_what_its_route_does(seed, mover):
    grid, goal, price = level(seed), (5, 7), mover.get("price", 0)
    flow = grid.flow(goal, budget=3, **mover)
    for budget in range(4):
        routes = grid.routes([(at, goal) for at in CELLS], budget=budget, **mover)
        costs = [np.inf if it is None else it.length + price * it.breaks for it in routes]
        assert flow.costs_at(budget).ravel().tolist() == pytest.approx(costs)
    assert np.array_equal(flow.costs, flow.costs_at(3))
    assert flow.breaks.ravel().tolist() == [-1 if it is None else it.breaks for it in routes]


@pytest.mark.parametrize("seed", range(4))
def test_following_next_achieves_the_cost_within_each_movers_charges(seed):
    grid, goal = level(seed), (0, 0)
    flow = grid.flow(goal, budget=4)
    movers, charges = np.array(CELLS), np.arange(len(CELLS)) % 5
    expected = np.array([flow.costs_at(k)[at] for at, k in zip(CELLS, charges, strict=True)])
    walked = np.zeros(len(CELLS))
    for _ in CELLS:
        before, movers = movers, flow.next(movers, budget=charges)
        has_moved = (before != movers).any(axis=1)
        charges = charges - has_moved * grid.cells[tuple(movers.T)]
        walked += has_moved * grid.terrain[tuple(movers.T)]
    has_route = np.isfinite(expected)
    assert (movers[has_route] == goal).all() and not walked[~has_route].any()
    assert walked[has_route] == pytest.approx(expected[has_route])


def test_a_mover_pays_for_the_goal_and_not_for_its_own_cell():
    flow = Grid([[0, 0, 1, 0, 1]]).flow((0, 4), budget=2)
    assert flow.costs_at(1).tolist() == [[np.inf, np.inf, 2, 1, 0]]
    assert flow.route((0, 2), budget=1).broken.tolist() == [[0, 4]]
    with pytest.raises(NoRoute, match="budget of 1") as refusal:
        flow.route((0, 0), budget=1)
    assert refusal.value.breaks_needed == 2


@pytest.mark.parametrize(
    "goals",
    [
        {(0, 0): 0, (0, 3): -2},
        np.array([[0, np.inf, np.inf, -2]]),
        [[0, np.inf, np.inf, -2]],
        np.ma.array([[0.0, -9, -9, -2]], mask=[[0, 1, 1, 0]]),
    ],
)
def test_goals_may_have_starting_values(goals):
    flow = Grid([[0, 0, 0, 0]]).flow(goals)
    assert flow.costs.tolist() == [[0, 0, -1, -2]]
    assert flow.next([(0, 0), (0, 1)]).tolist() == [[0, 0], [0, 2]]


def test_one_cell_of_a_flow_is_read_without_an_array():
    flow = Grid([[0, 1, 0], [0, 0, 255]]).flow((0, 2), budget=1)
    assert (flow[0, 0], flow[1, 2]) == (2, np.inf)
    assert "costs" not in vars(flow)
    assert flow[1].tolist() == np.asarray(flow)[1].tolist() == [3, 2, np.inf]
    assert flow[-1, 0] == 3
    with pytest.raises(IndexError):
        flow[2, 0]


def test_one_position_gives_one_and_many_an_array():
    flow = Grid([[0, 0], [0, 0]]).flow(np.array([[0, 1], [0, 1]]))
    assert flow.next((0, 0)) == flow.next(np.array([0, 0])) == flow.next([0, 1]) == (0, 1)
    assert flow.next([(0, 0)]).shape == (1, 2) and flow.next([], budget=[]).shape == (0, 2)


@pytest.mark.parametrize("options", [{"budget": 2}, {"price": 1.5}])
def test_fleeing_is_a_flow_to_the_negated_costs(options):
    grid = level(1)
    flow = grid.flow((3, 3), **options)
    values = np.where(np.isfinite(flow.costs), -1.25 * flow.costs, np.inf)
    assert flow.flee(1.25).costs == pytest.approx(grid.flow(values, **options).costs, abs=1e-4)
    within_one = grid.flow(values, **options | {"budget": 1}).costs
    assert flow.flee(1.25).costs_at(1) == pytest.approx(within_one, abs=1e-4)


@pytest.mark.parametrize("seed", range(4))
def test_a_large_mover_flees_a_priced_flow_within_a_budget(seed):
    grid = level(seed)
    flow = grid.flow((3, 3), price=1.5, size=2)
    fleeing = flow.flee(1.25)
    # No route breaks this many, so a flow with this budget has the same costs and needs no search.
    expected = grid.flow((3, 3), price=1.5, size=2, budget=200).flee(1.25)
    for same in (fleeing, pickle.loads(pickle.dumps(fleeing))):
        assert same.costs_at(200) == pytest.approx(fleeing.costs, abs=1e-4)
        for budget in (1, 0, 3):
            assert same.costs_at(budget) == pytest.approx(expected.costs_at(budget), abs=1e-4)


def test_a_flow_with_a_price_alone_serves_any_budget_on_the_map_that_it_saw():
    grid = Grid([[0, 3, 0], [0, 0, 0]])
    flow = grid.flow((0, 2), price=0.25)
    grid[1, 1] = -1
    costs = [flow.costs_at(budget)[0, 0] for budget in (2, 0, 3, 1000)]
    assert (flow.costs[0, 0], costs) == (2.75, [4, 4, 2.75, 2.75])
    assert flow.next([(0, 0), (0, 0)], budget=[2, 3]).tolist() == [[1, 0], [0, 1]]


@pytest.mark.parametrize(
    ("ask", "error", "cause"),
    [
        (lambda _, flow: flow.costs_at(2), ValueError, "budget of 2 is above the flow's own, 1"),
        (lambda _, flow: flow.next([(0, 0)], budget=[2]), ValueError, "above"),
        (lambda _, flow: flow.next([(0, 0)], budget=[0, 0]), ValueError, "one for each mover"),
        (lambda _, flow: flow.next([(0, 0)], budget=[0.5]), TypeError, "integers"),
        (lambda _, flow: flow.next(np.array([[0, 3]])), IndexError, r"mover \(0, 3\)"),
        (lambda _, flow: flow.route((0, 2)), NoRoute, "solid"),
        (lambda _, flow: flow.flee(np.nan), ValueError, "factor"),
        (lambda grid, _: grid.flow({(0, 0): np.nan}), ValueError, r"value at \(0, 0\)"),
        (lambda grid, _: grid.flow(np.zeros((3, 3))), ValueError, "shape"),
        (lambda grid, _: grid.flow(np.zeros((1, 3), int)), TypeError, "floats"),
    ],
)
def test_misuse_names_the_cause(ask, error, cause):
    grid = Grid([[0, 0, -1]])
    with pytest.raises(error, match=cause):
        ask(grid, grid.flow((0, 0), budget=1))
