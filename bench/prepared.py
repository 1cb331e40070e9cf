"""A prepared mover beside an ordinary one."""

import time
from functools import partial
from typing import Any

import numpy as np
from colony import joined_cells, patches
from common import heading, map_cells, ratio, require, row, timed
from gridbreach import Grid, Mover

SIDE, QUERIES = 512, 200


def measures(mover: Mover, pairs: Any, aim: dict[str, Any]) -> list[tuple[float, int] | None]:
    return [it and (it.length, it.breaks) for it in mover.routes(pairs, threads=1, **aim)]


def between_edits(grid: Grid, movers: list[Mover], pairs: Any, aim: dict[str, Any]) -> float:
    """The ratio of the two movers' times, with two cells flipped before every ten routes."""
    rng, seconds = np.random.default_rng(0), [0.0, 0.0]
    for some in np.split(pairs, QUERIES // 10):
        cells = rng.integers(SIDE, size=(2, 2))
        grid[cells] = grid[cells] == 0
        answers = []
        for nth, mover in enumerate(movers):
            began = time.perf_counter()
            answers.append(measures(mover, some, aim))
            seconds[nth] += time.perf_counter() - began
        require(answers[0] == answers[1], "a prepared mover after an edit")
    return seconds[0] / seconds[1]


def beside_ordinary(seed: int) -> None:
    columns = "Build, ms", "µs a route", "vs ordinary", "Between edits", "Routes to pay off"
    heading(f"A prepared mover on {SIDE} × {SIDE} with terrain", "Map", "Rules", *columns)
    rng = np.random.default_rng(seed)
    rules: list[tuple[Any, dict[str, Any]]] = [(4, {"budget": 0}), (8, {"price": 20})]
    for kind in "sparse", "caves", "rooms", "maze":
        for moves, aim in rules:
            grid = Grid(map_cells(kind, SIDE, seed), patches((SIDE, SIDE), rng))
            pairs = rng.choice(joined_cells(grid), (QUERIES, 2))
            prepared, build = timed(
                partial(grid.mover(moves=moves).prepare, price=aim.get("price"))
            )
            movers = [grid.mover(moves=moves), prepared]
            (theirs, slow), (ours, fast) = (timed(measures, it, pairs, aim) for it in movers)
            require(ours == theirs, "a prepared mover")
            name = f"{moves} moves, " + ("price 20" if "price" in aim else "no breaks")
            ratios = ratio(slow / fast), ratio(between_edits(grid, movers, pairs, aim))
            pays_off = f"{build * QUERIES / (slow - fast):.0f}" if slow > fast else "never"
            row(kind, name, build, 1e3 * fast / QUERIES, *ratios, pays_off)
