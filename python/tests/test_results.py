"""Pictures and pickles."""

import copy
import io
import multiprocessing
import pickle
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import gridbreach
import numpy as np
import pytest
from gridbreach import Grid, NoRoute
from matplotlib.figure import Figure

TEXT = "S.#.G\n.$#2.\n...$*\n"
TERRAIN = [[1, 1, 1, 1, 1], [1, 9, 1, 1, 1], [1, 1, 1, 1, 255]]
QUESTIONS = [
    *(Grid.route, Grid.tradeoff, Grid.field, Grid.flow, Grid.shortcuts),
    *(Grid.regions, Grid.escape, Grid.connect),
    lambda grid: grid.chokepoints(goals=(1, 1)),
    lambda grid: grid.connect(regions=True),
    lambda grid: grid.flow(price=2.5, extra={(1, 0): 1}).flee(),
    lambda grid: grid.route(size=2, walls={1: 0}, avoid=np.eye(3, 5, -2, bool)),
]


@pytest.fixture
def grid():
    return Grid.from_text(TEXT, terrain=TERRAIN)


@pytest.mark.parametrize("ask", [*QUESTIONS, copy.copy])
def test_a_result_outlives_edits_and_pickling(ask, grid, tmp_path):
    result = ask(grid)
    drawn = ask(grid)._repr_svg_()
    assert ElementTree.fromstring(drawn).tag.endswith("svg")
    for cell in (7, 0):
        grid[0, 2] = cell
    grid.set_terrain((0, 1), 5)
    assert ask(grid)._repr_svg_() != drawn
    for same in (result, pickle.loads(pickle.dumps(result))):
        assert (same, repr(same), same._repr_svg_()) == (result, repr(result), drawn)
    result.save(tmp_path / "picture.png")
    assert (tmp_path / "picture.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("ask", [*QUESTIONS, copy.copy])
def test_matplotlib_draws_every_entry_of_the_legend(ask, grid):
    result, axes = ask(grid), Figure().subplots()
    assert result.plot(ax=axes) is axes
    axes.figure.savefig(io.BytesIO())
    assert axes.images[0].get_array().shape == (3, 5, 3) and axes.get_ylim() == (2.5, -0.5)
    words = set(ElementTree.fromstring(result._repr_svg_()).itertext())
    assert {text.get_text() for text in axes.get_legend().get_texts()} <= words


def test_matplotlib_gets_a_route_with_the_column_as_x(grid):
    route = grid.route()
    lines = [
        it for it in route.plot(Figure().subplots()).collections if hasattr(it, "get_segments")
    ]
    assert np.array_equal(lines[0].get_segments()[0], route.path[:, ::-1])


def test_a_bad_picture_name_is_refused(grid, tmp_path):
    with pytest.raises(ValueError, match="svg"):
        grid.save(tmp_path / "picture.gif")
    with pytest.raises(FileNotFoundError):
        grid.save(tmp_path / "missing" / "picture.svg")


def test_an_unpickled_field_still_has_its_routes(grid):
    field = grid.field(budget=1)
    assert pickle.loads(pickle.dumps(field)).route((0, 4)) == field.route((0, 4))


def test_a_refusal_pickles():
    refusal = pickle.loads(pickle.dumps(NoRoute("why", 5)))
    assert (str(refusal), refusal.breaks_needed) == ("why", 5)


def test_a_grid_pickled_in_format_1_still_opens(grid):
    assert pickle.loads(Path(__file__).with_name("grid-format-1.pickle").read_bytes()) == grid


def test_what_was_pickled_in_format_2_still_opens():
    stored = pickle.loads(Path(__file__).with_name("results-format-2.pickle").read_bytes())
    grid = Grid.from_text(TEXT, terrain=np.array(TERRAIN) / 4)
    flow = grid.flow({(0, 4): -1}, budget=2, price=0.5, extra={(0, 1): 2}, walls={2: 1})
    assert stored == [grid, flow, flow.flee(2), grid.chokepoints(goals=(1, 1)), grid.regions()]
    assert np.array_equal(stored[1].costs_at(1), flow.costs_at(1))
    assert np.array_equal(stored[2].costs_at(0), flow.flee(2).costs_at(0))


def in_format_3() -> list[object]:
    """What results-format-3.pickle holds. It stands for users' files, so it is never rewritten."""
    grid = Grid.from_text(TEXT, terrain=np.array(TERRAIN) / 4)
    mover = grid.mover(moves=8, corners="cut", walls={2: "wall"}, extra=np.eye(3, 5), avoid=(2, 0))
    return [
        mover,
        mover.route(budget=1, fewest_turns=True),
        mover.routes([(0, 0, 0, 4)], price=2, threads=1)[0],
        mover.regions(),
        mover.field(budget=1, max_length=3),
        mover.flow({(0, 4): -1}, price=0.5).flee(2),
        grid.flow(np.where(np.eye(3, 5), 1.5, np.inf), budget=2, extra={(0, 1): 2}),
        *(ask(grid) for ask in QUESTIONS),
    ]


def test_what_was_pickled_in_format_3_still_opens():
    mover, *stored = pickle.loads(Path(__file__).with_name("results-format-3.pickle").read_bytes())
    fresh_mover, *fresh = in_format_3()
    assert stored == fresh and mover.tradeoff() == fresh_mover.tradeoff()
    for old, new in zip(stored, fresh, strict=True):
        assert old._repr_svg_() == new._repr_svg_()
        if isinstance(old, gridbreach.Flow):
            assert np.array_equal(old.costs_at(0), new.costs_at(0))


def test_only_real_costs_need_format_2(grid):
    assert grid.__getstate__()["version"] == 1
    grid.set_terrain((0, 0), 0.1)
    assert grid.__getstate__()["version"] == 2 and pickle.loads(pickle.dumps(grid)) == grid


def test_a_newer_format_is_refused(grid):
    with pytest.raises(ValueError, match="newer gridbreach"):
        grid.__setstate__(grid.__getstate__() | {"version": 99})


def test_a_long_run_of_edits_is_freed(grid):
    route = grid.route()
    for turn in range(100_000):
        grid[0, 1] = turn % 2
    assert route._repr_svg_() == Grid.from_text(TEXT, terrain=TERRAIN).route()._repr_svg_()


@pytest.mark.parametrize(
    "method", sorted({"fork", "spawn"} & {*multiprocessing.get_all_start_methods()})
)
def test_processes_share_a_batch(method, grid):
    chunks = [[(0, 0, 0, 4), (2, 0, 0, 3)], [(0, 0, 1, 3)]]
    ask = partial(grid.routes, budget=1)
    expected = [ask(chunk) for chunk in chunks]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(ask, chunks) == expected


class Level(Grid):
    __slots__ = ("depth",)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_subclass_keeps_its_attributes(clone):
    level = Level.from_text(TEXT)
    level.depth, level.name = 3, "cellar"
    same = clone(level)
    assert (type(same), same, same.depth, same.name) == (Level, level, 3, "cellar")
    same[0, 1] = 5
    assert level[0, 1] == 0


@pytest.mark.parametrize("name", gridbreach.__all__)
def test_a_public_class_is_pickled_by_its_public_name(name):
    assert getattr(gridbreach, name).__module__ == "gridbreach"
