"""Links, ranges, crowds, defence and prepared movers, as Python spells them."""

import copy
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from gridbreach import Grid, LimitReached, NoRoute
from matplotlib.figure import Figure


def two_floors():
    grid = Grid(["S.#*...", "...*.#G"])
    grid.link((1, 2), (0, 4), length=2.5, both=True)
    grid.forbid([(0, 0), (0, 4)], [(1, 0), (1, 4)])
    return grid


def in_format_4():
    """What linked-format-4.pickle holds. It stands for users' files, so it is never rewritten."""
    grid = two_floors()
    flow = grid.flow([(1, 6), (0, 2)], within=1, sight=True)
    return [grid, grid.route(), flow, grid.seal((1, 6), (0, 0), keep=[(0, 6)])]


def test_links_are_listed_copied_and_taken_away():
    grid = two_floors()
    assert grid.links == {((0, 4), (1, 2)): 2.5, ((1, 2), (0, 4)): 2.5}
    assert grid.forbidden == [((0, 0), (1, 0)), ((0, 4), (1, 4))]
    copies, route = [grid.copy(), copy.deepcopy(grid)], grid.route()
    assert copies == [grid, grid] and route.length == 8.5
    grid.unlink((1, 2), (0, 4))
    grid.allow((0, 0), (1, 0), both=True)
    assert (len(grid.links), len(grid.forbidden)) == (1, 1) and grid not in copies
    with pytest.raises(NoRoute):
        grid.route()
    assert route._repr_svg_() == copies[0].route()._repr_svg_()


@pytest.mark.parametrize(
    ("edit", "error", "words"),
    [
        (lambda it: it.link((0, 0), [(0, 1), (0, 7)]), IndexError, r"\(0, 7\) is off the map"),
        (lambda it: it.link((0, 0), [(0, 1), (0, 5)], [1, 0]), ValueError, "length"),
        (lambda it: it.link((0, 0), (0, 5), np.nan), ValueError, "length"),
        (lambda it: it.link((0, 0), (0, 5), "far"), TypeError, "length"),
        (lambda it: it.link([(0, 0)] * 2, [(0, 5)] * 3), ValueError, "of 2 and 3 items"),
        (lambda it: it.forbid((0, 0), [(0, 1), (1, 1)]), ValueError, "neighbours"),
        (lambda it: it.route(size=2), ValueError, "link"),
        (lambda it: it.connect([(0, 0), (1, 6)]), ValueError, "link"),
        (lambda it: it.chokepoints(), ValueError, "only one way"),
        (lambda it: it.route(sight=True), ValueError, "within"),
    ],
)
def test_misuse_is_an_error_that_changes_nothing(edit, error, words):
    grid = two_floors()
    with pytest.raises(error, match=words):
        edit(grid)
    assert grid == two_floors()


def test_what_was_pickled_in_format_4_still_opens():
    stored = pickle.loads(Path(__file__).with_name("linked-format-4.pickle").read_bytes())
    fresh = in_format_4()
    assert stored == fresh == pickle.loads(pickle.dumps(fresh))
    assert [it._repr_svg_() for it in stored] == [it._repr_svg_() for it in fresh]
    assert stored[1].smoothed.tolist() == fresh[1].smoothed.tolist()
    assert stored[2].nearest.tolist() == fresh[2].nearest.tolist()


def test_links_and_seals_are_plotted():
    drawn = [
        it.plot(ax=Figure().add_subplot()) for it in (Grid(two_floors().cells), *in_format_4())
    ]
    plain, *linked = (len(ax.get_children()) for ax in drawn)
    assert min(linked) > plain


def test_a_range_and_a_line_of_sight():
    grid = Grid(["...#.*"])
    assert grid.route((0, 0), (0, 5), within=3).path[-1].tolist() == [0, 2]
    assert grid.route((0, 0), (0, 5), within=3, sight=True).broken.tolist() == [[0, 3]]


def test_a_query_of_a_batch_may_have_several_goals():
    routes = Grid([[0] * 6]).routes([((0, 2), [(0, 5), (0, 1)]), ((0, 2), (0, 5)), ((0, 2), [])])
    assert [route and route.steps for route in routes] == [1, 3, None]


def test_nearest_and_matrix_agree_with_routes():
    grid, sites = two_floors(), [(0, 0), (1, 6), (1, 4)]
    lengths = grid.matrix(sites, budget=1)
    assert lengths.tolist() == [[grid.route(a, b, budget=1).length for b in sites] for a in sites]
    for nearest in grid.field(sites).nearest, grid.flow(sites).nearest:
        assert [nearest[at] for at in (*sites, (0, 3))] == [0, 1, 2, -1]


def test_an_exclusive_move_leaves_no_two_on_one_cell():
    flow, movers = Grid(["...", "*.*"]).flow((1, 1)), [(0, 0), (0, 2)]
    assert flow.next(movers).tolist() == [[0, 1], [0, 1]]
    assert flow.next(movers, exclusive=True).tolist() == [[0, 1], [0, 2]]


def test_a_seal_has_its_proof_and_a_refusal_its_way():
    grid = Grid(np.zeros((5, 5), int))
    seal = grid.seal((2, 2))
    assert seal.cells.tolist() == [[1, 2], [2, 1], [2, 3], [3, 2]]
    assert [way[-2].tolist() for way in seal.ways] == seal.cells.tolist()
    with pytest.raises(NoRoute, match="no seal") as refusal:
        grid.seal((2, 2), keep=(1, 2))
    assert pickle.loads(pickle.dumps(refusal.value)).way == [(0, 2), (1, 2), (2, 2)]


def test_a_prepared_mover_serves_threads_through_edits():
    rng = np.random.default_rng(1)
    grid = Grid(rng.random((100, 100)) < 0.25, rng.integers(1, 10, (100, 100)))
    plain, prepared = grid.mover(moves=8), grid.mover(moves=8).prepare(price=7)

    def answers(mover, pairs):
        return [(it.length, it.breaks) for it in mover.routes(pairs, price=7)]

    for _ in range(5):
        grid[rng.integers(100, size=(4, 2))] = 3
        batches = rng.integers(100, size=(3, 10, 2, 2))
        with ThreadPoolExecutor() as pool:
            found = list(pool.map(answers, [prepared] * 3, batches))
        assert found == [answers(plain, pairs) for pairs in batches]
    sites = batches[0, :, 0]
    assert np.array_equal(prepared.matrix(sites, price=7), plain.matrix(sites, price=7))

    def least_work(mover):
        caps = (2**power for power in range(30))
        return next(it for it in caps if mover.routes([(0, 0, 99, 99)], price=7, max_work=it)[0])

    assert least_work(prepared) < least_work(plain)
    with pytest.raises(LimitReached, match="max_memory"):
        plain.prepare(max_memory=1000)


def test_a_map_keeps_all_it_holds_when_its_terrain_is_replaced():
    text = '{"rows":1,"cols":3,"cells":[[0,0,0]],"goals":[[0,1]],"budget":2,"moves":8,'
    text += '"links":[[[0,0],[0,2],1]],"forbidden":[[[0,1],[0,2]]]}'
    read = Grid.from_text(text, terrain=[[1, 5, 1]])
    for grid in read, Grid(Grid.from_text(text), terrain=[[1, 5, 1]]):
        assert (grid.links, grid.forbidden) == ({((0, 0), (0, 2)): 1}, [((0, 1), (0, 2))])
        assert grid.route().length == 5
    assert pickle.loads(pickle.dumps(read)).file_options == {"budget": 2, "moves": 8}
    assert Grid.from_text("S.G").file_options == {}


def test_the_rows_of_a_path_index_a_field_and_a_flow():
    grid = Grid(np.zeros((3, 4)))
    path = grid.route().path
    field, flow = grid.field((0, 0)), grid.flow((2, 3))
    assert (field[path[2]], flow[path[2]], flow[[0, 1]]) == (2, 3, 4)
    assert (field[path].tolist(), flow[[(0, 0), (2, 2)]].tolist()) == ([0, 1, 2, 3, 4, 5], [5, 1])
    assert flow[0].tolist() == [5, 4, 3, 2]


def test_queries_may_be_any_collection_and_a_seal_needs_its_inside():
    grid = Grid(np.zeros((2, 2)))
    for queries in {(0, 0): (1, 1)}.items(), {((0, 0), (1, 1))}:
        assert [route.steps for route in grid.routes(queries)] == [2]
    with pytest.raises(TypeError, match="inside"):
        grid.seal(None)
