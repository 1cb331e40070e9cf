"""Routes in JavaScript, beside PathFinding.js, EasyStar and l1-path-finder."""

import json
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
from common import heading, map_cells, ratio, require, row
from gridbreach import Grid

HERE = Path(__file__).resolve().parent
SIDE, QUERIES = 256, 20
KINDS = ("empty", "sparse", "caves", "rooms", "maze")
PEERS = ("PathFinding.js A*", "PathFinding.js jump points", "EasyStar", "l1-path-finder")


def job(kind: str, moves: int, seed: int) -> dict[str, Any]:
    """A map, and random pairs of cells in the largest open area."""
    walls = map_cells(kind, SIDE, seed)
    regions = Grid(walls).regions()
    area = np.argwhere(regions.labels == regions.sizes.argmax() + 1)
    pairs = np.random.default_rng(seed).choice(area, (QUERIES, 2), replace=False)
    return {"rows": walls.tolist(), "moves": moves, "pairs": pairs.tolist()}


def beside(ours: Any, theirs: Any) -> str:
    """How many times as fast we are, and by how much their routes are longer, if they are."""
    if theirs is None:
        return "–"
    excess = np.array(theirs["lengths"]) / ours["lengths"] - 1
    require(excess.min() > -1e-6, "a JavaScript peer found a shorter route")
    note = f" (up to {excess.max():.1%} longer)" if excess.max() > 1e-6 else ""
    return ratio(theirs["route"] / ours["route"]) + note


def without_breaks(seed: int) -> None:
    subprocess.run(["sh", "-e", "scripts/node-env"], cwd=HERE.parent, check=True)
    cases = [(kind, moves) for moves in (4, 8) for kind in KINDS]
    jobs = json.dumps([job(*case, seed) for case in cases])
    output = subprocess.check_output(["node", HERE / "javascript.js"], input=jobs.encode())
    results = dict(zip(cases, json.loads(output), strict=True))
    columns = [f"vs {peer}" for peer in PEERS]

    title = f"JavaScript: routes without breaks on {SIDE} × {SIDE}"
    heading(title, "Map", "Moves", "ms a route", "vs PathFinding.js A* and its clone", *columns)
    for (kind, moves), result in results.items():
        ours = result["gridbreach"]
        as_used = ratio(result[PEERS[0]]["withClone"] / ours["route"])
        others = (beside(ours, result.get(peer)) for peer in PEERS)
        row(kind, str(moves), ours["route"], as_used, *others)

    heading("JavaScript: a new map and its first route, 4 moves", "Map", "ms", *columns)
    for kind in KINDS:
        our_ms, *theirs = (results[kind, 4][name]["prepare"] for name in ("gridbreach", *PEERS))
        row(kind, our_ms, *(ratio(ms / our_ms) for ms in theirs))

    columns = ["ms a route", "vs ordinary", "vs l1-path-finder", "Build, ms", "vs l1-path-finder"]
    heading("JavaScript: a prepared mover, 4 moves", "Map", *columns)
    for kind in KINDS:
        ours, plain, l1 = (results[kind, 4][it] for it in ("prepared", "gridbreach", PEERS[-1]))
        routes = ours["route"], beside(ours, plain), beside(ours, l1)
        row(kind, *routes, ours["prepare"], ratio(l1["prepare"] / ours["prepare"]))
