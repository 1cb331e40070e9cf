"""Making, reading and editing a grid."""

from functools import partial
from pathlib import Path

import numpy as np
import pytest
from gridbreach import Grid

CELLS = [[0, 1, 2], [100, 0, 0]]


@pytest.mark.parametrize("dtype", ["i1", "u1", ">i2", "u2", "i4", "i8", "u8", "f2", "f4", ">f8"])
@pytest.mark.parametrize(
    "layout",
    [
        np.ascontiguousarray,
        np.asfortranarray,
        lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
        lambda array: array.repeat(2, axis=0).repeat(3, axis=1)[::2, ::3],
    ],
)
def test_any_type_and_layout_gives_the_same_grid(dtype, layout):
    array = layout(np.array(CELLS, dtype))
    grid = Grid(array, terrain=layout(np.array(CELLS, dtype) + 1))
    assert grid.cells.tolist() == CELLS
    assert (grid.terrain - 1).tolist() == CELLS


@pytest.mark.parametrize("dtype", ["i1", "i8", "f4"])
def test_minus_one_is_solid(dtype):
    assert Grid(np.array([[0, -1]], dtype)) == Grid([[0, 255]])


def test_true_is_a_wall_unless_walkable():
    assert Grid([[True, False]]).cells.tolist() == [[1, 0]]
    assert Grid.from_walkable([[True, False]]).cells.tolist() == [[0, 1]]


@pytest.mark.parametrize(
    ("cells", "error", "cause"),
    [
        ([0, 1], ValueError, "shape"),
        ([[]], ValueError, "shape"),
        (np.zeros((2, 2, 2)), ValueError, "shape"),
        ([[0, 1], [0]], ValueError, "differ in length"),
        ([[0, float("nan")]], ValueError, r"NaN at \(0, 1\)"),
        ([[0], [np.inf]], ValueError, r"inf at \(1, 0\)"),
        ([[0, 0.5]], ValueError, r"0.5 at \(0, 1\)"),
        ([[0, 256]], ValueError, r"256 at \(0, 1\)"),
        ([[-2]], ValueError, "-2 at"),
        (np.array([[2**64 - 1]], "u8"), ValueError, r"at \(0, 0\)"),
        (np.ma.array([[0, 1]], mask=[[0, 1]]), ValueError, "masked"),
        (np.broadcast_to(0, (2**16, 2**16)), ValueError, "past the limit"),
        ([["a"]], ValueError, "unknown symbol"),
        ([[1j]], TypeError, "integers"),
        (None, TypeError, "integers"),
        ("..#", TypeError, "from_text"),
    ],
)
def test_bad_cells_name_the_cause(cells, error, cause):
    with pytest.raises(error, match=cause):
        Grid(cells)


@pytest.mark.parametrize(
    ("terrain", "cause"),
    [([[1, 0]], r"at \(0, 1\) costs 0"), ([[1, np.nan]], r"at \(0, 1\)"), ([[1], [1]], "shape")],
)
def test_bad_terrain_names_the_cause(terrain, cause):
    with pytest.raises(ValueError, match=cause):
        Grid([[0, 0]], terrain)


def test_cells_are_read_and_set():
    grid = Grid(CELLS)
    grid[0, 0], grid[np.int8(1), 1] = -1, np.True_
    grid.set_terrain((1, 2), 7)
    assert (grid[0, 0], grid[1, 1], grid.terrain[1, 2]) == (255, 1, 7)
    assert np.array_equal(grid, grid.cells)
    assert Grid(grid) == grid


@pytest.mark.parametrize(
    ("at", "value", "error"),
    [
        ((2, 0), 0, IndexError),
        ((-1, 0), 0, IndexError),
        ((0, 2**70), 0, IndexError),
        (0, 0, TypeError),
        ((0.5, 0), 0, TypeError),
        ((0, 0), 256, ValueError),
        ((0, 0), 1.5, ValueError),
        ((0, 0), float("nan"), ValueError),
        ((0, 0), "#", TypeError),
        (np.s_[0, :], [0, 1, 256], ValueError),
        (np.s_[0, :], [0, 1], ValueError),
        (np.s_[:, :], "#", TypeError),
        (np.s_[2, :], 0, IndexError),
        (np.ones((3, 3), bool), 0, IndexError),
        (np.array([[0, 0], [2, 1]]), 5, IndexError),
        ([(0, 0), (-1, 1)], 5, IndexError),
        ([(0, 0), (1, 1)], [5, 256], ValueError),
        ([(0, 0), (1, 1)], [5, 6, 7], ValueError),
    ],
)
def test_a_bad_edit_changes_nothing(at, value, error):
    grid = Grid(CELLS)
    with pytest.raises(error):
        grid[at] = value
    assert grid == Grid(CELLS)


@pytest.mark.parametrize(
    ("index", "value"),
    [
        (np.s_[:, 1], 7),
        (np.s_[-1, :], [4, 5, -1]),
        (np.s_[1:], True),
        (np.s_[..., ::2], [[8], [9]]),
        (np.s_[0:0], 1),
        (np.array(CELLS) > 1, -1),
        (np.array(CELLS) > 1, [3.0, 4.0]),
        (np.where(np.array(CELLS) == 0), 6),
    ],
)
def test_slices_and_masks_work_as_in_numpy(index, value):
    grid, expected = Grid(CELLS), np.array(CELLS)
    kept = grid.regions()
    drawn = kept._repr_svg_()
    grid[index] = expected[index] = value
    assert grid == Grid(expected) and np.array_equal(grid[index], expected[index] % 256)
    assert kept._repr_svg_() == drawn


@pytest.mark.parametrize("form", [list, np.array])
def test_a_list_of_positions_is_read_and_set(form):
    grid, places = Grid(CELLS), form([(1, 2), (0, 0)])
    grid[places] = [7, -1]
    grid.set_terrain(places, [0.5, 3])
    assert grid == Grid([[-1, 1, 2], [100, 0, 7]], [[3, 1, 1], [1, 1, 0.5]])
    grid[places], grid[places[:0]] = 4, 9
    assert grid[places].tolist() == [4, 4]


def test_terrain_is_set_by_slices_and_masks():
    grid = Grid(np.zeros((2, 3)))
    grid.set_terrain(np.s_[0, :], [2, 3, 4])
    grid.set_terrain(grid.terrain == 1, 0.5)
    with pytest.raises(ValueError, match=r"at \(0, 1\)"):
        grid.set_terrain([(0, 0), (0, 1)], [9, 0])
    assert grid.terrain.tolist() == [[2, 3, 4], [0.5, 0.5, 0.5]]


def test_a_cell_size_is_optional_and_positive():
    image = Path(__file__).with_name("release_0_1") / "white-black-red.png"
    read = partial(Grid.from_file, image, legend="rgb:ff0000=goal")
    assert (read(cell_size=1).shape, read(cell_size=2).shape) == ((2, 6), (1, 3))
    with pytest.raises(ValueError, match=r"cell_size=2 .* cell_size=1"):
        read()
    for size in (0, -1):
        with pytest.raises(ValueError, match=f"cell_size must be from 1 .* not {size}"):
            read(cell_size=size)


def test_a_copy_is_edited_on_its_own():
    grid = Grid.from_text("S#G", terrain=[[1, 1, 0.5]])
    copied = grid.copy()
    assert copied == grid
    copied.open(copied.route())
    assert (copied[0, 1], grid[0, 1]) == (0, 1)


@pytest.mark.parametrize(("blocked", "cell"), [(-1, 255), ("solid", 255), (3, 3)])
def test_cells_that_are_not_walkable_can_be_anything(blocked, cell):
    assert Grid.from_walkable([[True, False]], blocked=blocked).cells.tolist() == [[0, cell]]


def test_costs_mark_solid_cells_in_any_usual_way():
    costs = np.ma.array([[0.5, np.inf, np.nan, -1, 2, 1e30]], "f4", mask=[[0, 0, 0, 0, 1, 0]])
    assert Grid.from_costs(costs, blocked=1e30).cells.tolist() == [[0, 255, 255, 255, 255, 255]]
    with pytest.raises(ValueError, match=r"at \(0, 1\) is 0.*blocked=0"):
        Grid.from_costs([[1, 0]])
    assert Grid.from_costs([[1, 0]], blocked=0) == Grid([[0, -1]])


def test_a_file_of_costs_is_the_grid_from_those_costs(tmp_path):
    costs = np.array([[0.5, np.nan, 0], [300, 2, -9999]])
    np.save(tmp_path / "costs.npy", costs)
    with pytest.raises(ValueError, match="format='costs'"):
        Grid.from_file(tmp_path / "costs.npy")
    read = Grid.from_file(tmp_path / "costs.npy", format="costs", legend={0: "solid"})
    assert read == Grid.from_costs(costs, blocked=0)


def test_terrain_may_be_real_and_needs_no_value_under_a_wall():
    grid = Grid([[0, 1, -1, 0]], [[1, 0, np.nan, 1000]])
    assert grid.terrain.tolist() == [[1, 1, 1, 1000]]
    kept = grid.route((0, 0), (0, 1))
    drawn = kept._repr_svg_()
    grid.set_terrain((0, 1), 0.125)
    assert (grid.route((0, 0), (0, 1)).length, kept._repr_svg_()) == (0.125, drawn)
    for at in ((0, 1), (0, 3)):
        grid.set_terrain(at, 2)
    assert grid.terrain.dtype == np.uint8


def test_files_are_read_as_the_command_reads_them(tmp_path):
    (tmp_path / "map.txt").write_text("The cellar\r\nS+G\r\n...\r\n", encoding="utf-16", newline="")
    (tmp_path / "mud.csv").write_text("1,1,5\n1,1,1\n")
    with pytest.warns(UserWarning, match="line 1 was skipped"):
        grid = Grid.from_file(tmp_path / "map.txt", legend={"+": 2}, terrain=tmp_path / "mud.csv")
    route = grid.route(budget=2)
    assert (route.length, route.breaks) == (6, 2)


def test_a_bad_file_names_the_place(tmp_path):
    with pytest.raises(FileNotFoundError):
        Grid.from_file(tmp_path / "missing.txt")
    with pytest.raises(ValueError, match="line 2, column 2"):
        Grid.from_text("S..\n.x.\n..G")


@pytest.mark.parametrize("blocked", [np.inf, -np.inf, np.nan, -1])
def test_an_obstacle_of_a_cost_array_is_not_taken_for_walkable(blocked):
    with pytest.raises(ValueError, match=r"at \(0, 1\), which may mean blocked"):
        Grid.from_walkable([[1, blocked, 1]])


def test_a_hint_names_the_keyword_and_leaves_the_users_text_alone(tmp_path):
    (path := tmp_path / "a --legend.txt").write_text("S..\n.x.\n..G")
    with pytest.raises(ValueError, match=r"(?s)a --legend\.txt.*legend=\{'x': "):
        Grid.from_file(path)


@pytest.mark.parametrize(
    "cells",
    [
        ["S.#", "..G"],
        [["S", " ", "#"], [" ", " ", "G"]],
        [["S", 0, 1], [0, 0, "G"]],
        np.array([list("S.#"), list("..G")], dtype=object),
        np.array([b"S.#", b"..G"]),
    ],
)
def test_rows_and_cells_may_be_strings(cells):
    grid = Grid(cells, terrain=np.ones((2, 3)))
    assert grid == Grid.from_text("S.#\n..G")
    assert grid.route().steps == 3


def test_bad_strings_are_named():
    with pytest.raises(ValueError, match=r'(?s)line 2.*unknown symbol "x".*from_text'):
        Grid(["S.", "x."])
    with pytest.raises(ValueError, match="1 cell, but the first row has 2"):
        Grid(["S.", "."])


def test_numpy_files_hold_maps_and_terrain(tmp_path):
    np.save(tmp_path / "map.npy", np.asfortranarray(CELLS, ">f2"))
    np.save(tmp_path / "mud.npy", np.array([[1, 0, np.inf], [4, 5, 6]]))
    grid = Grid.from_file(tmp_path / "map.npy", terrain=tmp_path / "mud.npy")
    assert grid == Grid(CELLS, [[1, 1, 1], [4, 5, 6]])


def test_a_terrain_file_may_hold_real_costs(tmp_path):
    np.save(tmp_path / "slope.npy", np.array([[1, 0.25, 1000]]))
    assert Grid.from_text("...", terrain=tmp_path / "slope.npy").route().length == 1000.25


def test_a_tiled_map_takes_layers_and_finds_its_tileset(tmp_path):
    layer = '<layer name="{}" width="2" height="1"><data encoding="csv">{}</data></layer>'
    layers = layer.format("a", "1,0") + layer.format("b", "0,2")
    text = f'<map width="2" height="1"><tileset firstgid="1" source="t.tsx"/>{layers}</map>'
    (tmp_path / "m.tmx").write_text(text)
    (tmp_path / "t.tsx").write_text('<tileset><tile id="1" type="Door"/></tileset>')
    assert Grid.from_file(tmp_path / "m.tmx", layer="a") == Grid([[1, 0]])
    both = Grid.from_file(tmp_path / "m.tmx", layer=["a", "b"], legend={"class:Door": 3})
    assert both == Grid([[1, 3]])
    with pytest.raises(ValueError, match="choose with layer='a'"):
        Grid.from_file(tmp_path / "m.tmx")
    with pytest.raises(ValueError, match=r't\.tsx"'):
        Grid.from_text(text, layer="a")


@pytest.mark.filterwarnings("error")
def test_a_default_end_in_a_wall_is_reported():
    with pytest.warns(UserWarning, match=r"no goal .* \(0, 1\) is a wall"):
        Grid([[0, 1]]).route()
    assert Grid([[0, 1]]).field().lengths[0, 0] == 0
    assert Grid([[0, 1]]).route(goal=(0, 1)).breaks == 1
