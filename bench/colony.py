"""Links, ranges, crowds and defence, each beside the plainer call that it should cost about."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from common import heading, map_cells, ratio, require, row, timed
from gridbreach import Grid
from numpy.typing import NDArray

KINDS = "sparse", "caves", "rooms", "maze"
FLOOR, STAIRS, SOLID = 250, 50, 255
Cells = NDArray[np.int64]


def patches(shape: tuple[int, ...], rng: np.random.Generator) -> NDArray[np.int64]:
    costs = rng.integers(1, 10, [-(-side // 4) for side in shape])
    return costs.repeat(4, 0).repeat(4, 1)[: shape[0], : shape[1]]


def joined_cells(grid: Grid) -> Cells:
    regions = grid.regions()
    return np.argwhere(regions.labels == 1 + regions.sizes.argmax())


def four_floors(kind: str, seed: int, terrain: NDArray[np.int64] | None) -> Grid:
    """Two by two, parted by solid cells. Stairs join one spot of two floors, both ways."""
    rng, cells = np.random.default_rng(seed), np.full((2 * FLOOR + 1,) * 2, SOLID, np.uint8)
    floors = [map_cells(kind, FLOOR, 4 * seed + nth) for nth in range(4)]
    corners = (FLOOR + 1) * np.argwhere(np.ones((2, 2)))
    for (top, left), floor in zip(corners, floors, strict=True):
        cells[top : top + FLOOR, left : left + FLOOR] = floor
    grid = Grid(cells, terrain)
    for lower in np.arange(STAIRS) % 3:
        spot = rng.choice(np.argwhere(floors[lower] + floors[lower + 1] == 0))
        grid.link(corners[lower] + spot, corners[lower + 1] + spot, both=True)
    return grid


def link_times(grid: Grid, moves: Any, seed: int) -> NDArray[np.float64]:
    pairs = np.random.default_rng(seed).choice(joined_cells(grid), (100, 2))
    routes, route_ms = timed(lambda: grid.routes(pairs, budget=0, moves=moves, threads=1))
    flow, flow_ms = timed(lambda: grid.flow(pairs[0, 1], moves=moves))
    require(routes[0] and np.isclose(flow[tuple(pairs[0, 0])], routes[0].length), "a link")
    return np.array([route_ms / len(pairs), flow_ms])


def links(seed: int) -> None:
    columns = "Route, ms", "Over unlinked", "Flow, ms", "Over unlinked"
    heading("Four floors of 250 × 250 with 50 stairs", "Map", "Rules", *columns)
    hills = patches((2 * FLOOR + 1,) * 2, np.random.default_rng(seed))
    for kind in KINDS:
        for moves, terrain in (4, None), (8, None), (8, hills):
            whole = Grid(map_cells(kind, 2 * FLOOR + 1, seed), terrain)
            ours = link_times(four_floors(kind, seed, terrain), moves, seed)
            shares = ours / link_times(whole, moves, seed)
            rules = f"{moves} moves" + ", terrain" * (terrain is not None)
            row(kind, rules, ours[0], ratio(shares[0]), ours[1], ratio(shares[1]))


def jobs(grid: Grid, rng: np.random.Generator) -> dict[str, list[Callable[[], object]]]:
    """Each job, and then the one to compare it with, if any."""
    cells = joined_cells(grid)
    start, goal = rng.choice(cells, 2)
    sites, crowd = (rng.choice(cells, count, replace=False) for count in (20, 5000))
    everywhere = np.argwhere(np.ones(grid.shape))
    in_range = everywhere[np.hypot(*(everywhere - goal).T) <= 8]
    base = cells[abs(cells - 128).max(axis=1) <= 30]
    route = partial(grid.route, start, budget=0, moves=8)
    flow, chase = partial(grid.flow, sites, moves=8), grid.flow(goal, moves=8)
    require(route(goal, within=8).length == route(in_range).length, "a range")
    return {
        "`within=8`, over its goals listed": [
            lambda: route(goal, within=8),
            lambda: route(in_range),
        ],
        "A flow and `nearest`, over it and `costs`": [lambda: flow().nearest, lambda: flow().costs],
        "The same, over the flow alone": [lambda: flow().nearest, flow],
        "`matrix` of 20 on one core, over 20 fields": [
            lambda: grid.matrix(sites, moves=8, threads=1),
            lambda: [grid.field(site, moves=8)[0, 0] for site in sites],
        ],
        "Exclusive `next` for 5,000, ms": [lambda: chase.next(crowd, exclusive=True)],
        "`seal` round 61 × 61 cells, ms": [lambda: grid.seal(base)],
        "The same with 8 moves that squeeze, ms": [
            lambda: grid.seal(base, moves=8, corners="squeeze")
        ],
        "`chokepoints` of one cell, ms": [lambda: grid.chokepoints(start, goal)],
        "The same for 2 × 2, ms": [lambda: grid.chokepoints(start, goal, footprint=(2, 2))],
    }


def questions(seed: int) -> None:
    kinds = "empty", *KINDS, "corridors"
    heading("Other questions of whole games, on 256 × 256", "Job", *kinds)
    tables = [jobs(Grid(map_cells(it, 256, seed)), np.random.default_rng(seed)) for it in kinds]
    for name in tables[0]:
        times = [[timed(run)[1] for run in table[name]] for table in tables]
        row(name, *(ratio(ms / other[0]) if other else ms for ms, *other in times))


def whole_games(seed: int) -> None:
    links(seed)
    questions(seed)
