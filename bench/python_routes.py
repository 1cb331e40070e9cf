"""Routes and fields in Python, beside tcod and pyastar2d."""

import itertools
from collections.abc import Callable
from typing import Any, Literal

import numpy as np
import pyastar2d
import tcod.path
from common import heading, map_cells, ratio, require, row, timed
from gridbreach import Grid, NoRoute
from numpy.typing import NDArray

Cells = NDArray[np.uint8]
Pair = tuple[tuple[int, int], tuple[int, int]]
# A straight and a diagonal move for tcod, small enough for its 32-bit sums.
STRAIGHT, DIAGONAL = 408, 577


def layered_steps(walls: Cells, budget: int) -> int | None:
    """tcod with a layer for each break. Cheap moves between layers give A* a single goal."""
    shape = (budget + 1, *walls.shape)
    graph = tcod.path.CustomGraph(shape)
    on_open, on_wall = (np.broadcast_to(cells, shape) for cells in (1 - walls, walls))
    for way in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        graph.add_edge((0, *way), STRAIGHT, cost=on_open)
        graph.add_edge((1, *way), STRAIGHT, cost=on_wall)
    graph.add_edge((1, 0, 0), 1, cost=on_open)
    graph.set_heuristic(cardinal=STRAIGHT, z=1)
    finder = tcod.path.Pathfinder(graph)
    finder.add_root((0, 0, 0))
    goal = tuple(side - 1 for side in shape)
    path = finder.path_to(goal)
    return int(finder.distance[goal]) // STRAIGHT if len(path) > 1 else None


def our_steps(walls: Cells, budget: int) -> int | None:
    try:
        return Grid(walls).route(budget=budget).steps
    except NoRoute:
        return None


def small_maps(seed: int) -> None:
    maps = (np.random.default_rng(seed).random((200, 50, 80)) < 0.35).astype(np.uint8)
    maps[:, 0, 0] = maps[:, -1, -1] = 0
    ours, our_ms = timed(lambda: [our_steps(walls, 3) for walls in maps])
    theirs, their_ms = timed(lambda: [layered_steps(walls, 3) for walls in maps])
    require(ours == theirs, "layered maps")
    title = "200 maps of 80 × 50, 35% walls, budget 3, building each graph included"
    heading(title, "Routes found", "ms a map", "vs tcod `CustomGraph`")
    row(len(maps) - ours.count(None), our_ms / len(maps), ratio(their_ms / our_ms))


def compare(
    name: str, walls: Cells, terrain: Cells | None, moves: Literal[4, 8], seed: int
) -> None:
    grid, rng = Grid(walls, terrain), np.random.default_rng(seed)
    costs = (1 - walls) * (1 if terrain is None else terrain)
    weights = np.where(costs == 0, np.inf, costs).astype(np.float32)
    diagonal = DIAGONAL if moves == 8 else 0
    # The largest open area is the likeliest to hold a random cell.
    areas = (np.argwhere(np.isfinite(grid.field(at))) for at in rng.choice(np.argwhere(costs), 5))
    ends = rng.choice(max(areas, key=len), (10, 2)).tolist()
    pairs: list[Pair] = [(tuple(start), tuple(goal)) for start, goal in ends]

    def length_of(path: Any) -> float:
        cells = np.asarray(path)
        return float(np.hypot(*np.diff(cells, axis=0).T) @ costs[tuple(cells[1:].T)])

    def time_routes(find: Callable[..., Any]) -> tuple[NDArray[np.float64], float]:
        paths, ms = timed(lambda: list(itertools.starmap(find, pairs)))
        return np.array([length_of(path) for path in paths]), ms

    def pathfinder(start: Any, goal: Any) -> Any:
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(start)
        return finder.path_to(goal)

    def tcod_field() -> Any:
        lengths = tcod.path.maxarray(walls.shape, np.int32)
        lengths[pairs[0][0]] = 0
        return tcod.path.dijkstra2d(lengths, costs, STRAIGHT, diagonal, out=lengths)

    graph = tcod.path.SimpleGraph(cost=costs, cardinal=STRAIGHT, diagonal=diagonal)
    astar = tcod.path.AStar(costs, 2**0.5 if moves == 8 else 0)
    rules: dict[str, Any] = {"budget": 0, "moves": moves, "corners": "squeeze"}
    ours, ms = time_routes(lambda start, goal: grid.route(start, goal, **rules).path)
    exact, exact_ms = time_routes(pathfinder)
    older, older_ms = time_routes(lambda start, goal: [start, *astar.get_path(*start, *goal)])
    rough, rough_ms = time_routes(lambda *ends: pyastar2d.astar_path(weights, *ends, moves == 8))
    require(np.allclose(ours, exact, rtol=1e-4), f"{name}, tcod")
    require((ours <= np.minimum(older, rough) + 1e-6).all(), f"{name}, a shorter route")
    # With 8 moves pyastar2d counts a diagonal as 1, so its routes are often longer than ours.
    require(moves == 8 or np.allclose(ours, rough), f"{name}, pyastar2d")

    field, field_ms = timed(lambda: grid.field(pairs[0][0], **rules).lengths)
    theirs, their_field_ms = timed(tcod_field)
    theirs = np.where(theirs == np.iinfo(np.int32).max, np.inf, theirs / STRAIGHT)
    require(np.allclose(field, theirs, rtol=1e-4), f"{name}, field")
    label = f"{moves} moves{'' if terrain is None else ', terrain'}"
    routes = ms / len(pairs), ratio(min(exact_ms, older_ms) / ms), ratio(rough_ms / ms)
    row(name, label, *routes, field_ms, ratio(their_field_ms / field_ms))


def without_breaks(seed: int, files: list[str]) -> None:
    columns = ("Rules", "Route, ms", "vs tcod", "vs pyastar2d", "Field, ms", "vs tcod")
    heading("Budget 0 in Python, 10 random pairs of joined cells", "Map", *columns)
    maps = {kind: map_cells(kind, 512, seed) for kind in ("sparse", "caves", "rooms", "maze")}
    maps |= {f"file {nth}": Grid.from_file(file).cells for nth, file in enumerate(files, 1)}
    for name, cells in maps.items():
        walls = (cells != 0).astype(np.uint8)
        patches = np.random.default_rng(seed).integers(1, 10, walls.shape, np.uint8)
        mud = patches.repeat(4, 0).repeat(4, 1)[: walls.shape[0], : walls.shape[1]]
        for terrain in (None, mud):
            compare(name, walls, terrain, 4, seed)
            compare(name, walls, terrain, 8, seed)
