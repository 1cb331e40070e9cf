"""Routes in C#, beside a plain A*."""

import itertools
import json
import subprocess
from statistics import geometric_mean
from typing import Any

import numpy as np
from colony import joined_cells, patches
from common import BUILT, heading, map_cells, ratio, row
from gridbreach import Grid

ROOT = BUILT.parent.parent
SIDE, QUERIES = 256, 50
KINDS = ("empty", "sparse", "caves", "rooms", "maze")
RULES = {
    "4 moves": (4, False),
    "8 moves": (8, False),
    "4, terrain": (4, True),
    "8, terrain": (8, True),
}


def job(kind: str, moves: int, has_terrain: bool, seed: int) -> dict[str, Any]:
    walls, rng = map_cells(kind, SIDE, seed), np.random.default_rng(seed)
    costs = np.where(walls, 0, patches(walls.shape, rng) if has_terrain else 1)
    pairs = rng.choice(joined_cells(Grid(walls)), (QUERIES, 2))
    return {"costs": costs.tolist(), "moves": moves, "pairs": pairs.tolist()}


def beside_a_star(seed: int) -> None:
    build = ["cargo", "build", "--locked", "--release", "-p", "gridbreach-c"]
    subprocess.run(build, cwd=ROOT, check=True)
    jobs = json.dumps(
        [job(kind, *it, seed) for kind, it in itertools.product(KINDS, RULES.values())]
    )
    run = ["dotnet", "run", "--configuration", "Release", "--project", "dotnet/Bench"]
    times = json.loads(subprocess.check_output(run, cwd=ROOT, input=jobs.encode()))
    ours, theirs = np.reshape(times, (len(KINDS), len(RULES), 2)).transpose(2, 0, 1)
    heading(f"C#: routes without breaks on {SIDE} × {SIDE}, vs A*", "Map", "µs, 4 moves", *RULES)
    for kind, our_ms, ratios in zip(KINDS, ours, theirs / ours, strict=True):
        row(kind, 1e3 * our_ms[0], *map(ratio, ratios))
    row("**geometric mean**", "", *(ratio(geometric_mean(it)) for it in (theirs / ours).T))
