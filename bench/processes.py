"""Whole runs of the command, beside a C++ program that solves problem 14442."""

import json
import os
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from common import BUILT, heading, map_text, over_seeds, ratio, require, row, timed

KINDS = [
    *("empty", "sparse", "critical", "dense", "sealed", "vault", "caves", "rooms"),
    *("maze", "wide-maze", "serpentine", "columns", "notched"),
]
COMMAND = str(BUILT / "gridbreach")
ROUTE = [COMMAND, "route", "-", "--budget", "10", "--json"]


def output(command: list[str], given: Path) -> bytes:
    with given.open("rb") as stdin:
        return subprocess.run(command, stdin=stdin, capture_output=True).stdout


def peak_megabytes(command: list[str], given: Path) -> float | str:
    """Needs GNU time: a child of this process would start with its memory on the count."""
    with given.open("rb") as stdin:
        line = ["env", "time", "-f", "%M", *command]
        done = subprocess.run(line, stdin=stdin, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    kilobytes = done.stderr.split()[-1]
    return int(kilobytes) / 1024 if kilobytes.isdigit() else "–"


def compile_scalar() -> list[str]:
    source, program = Path(__file__).with_name("scalar.cpp"), str(BUILT / "scalar")
    command = [os.environ.get("CXX", "c++"), "-std=c++17", "-O3", "-march=native", str(source)]
    for linking in (["-static"], []):
        if subprocess.run([*command, *linking, "-o", program]).returncode == 0:
            return [program]
    raise SystemExit("cannot compile scalar.cpp")


def cells_on(route: bytes) -> int:
    return int(json.loads(route).get("steps", -2)) + 1


class Run(NamedTuple):
    cpp_ms: float
    ms: float
    megabytes: float | str


def judge_and_route(scalar: list[str], kind: str, seed: int) -> tuple[Run, Run]:
    judge = [COMMAND, "judge", "14442"]
    rows = map_text(kind, 1000, seed).splitlines(keepends=True)
    with tempfile.TemporaryDirectory() as folder:
        contest, plain = Path(folder, "contest"), Path(folder, "plain")
        contest.write_bytes(b"".join([b"1000 1000 10\n", *rows]))
        right, cpp_ms = timed(output, scalar, contest)
        answer, judge_ms = timed(output, judge, contest)
        require(answer == right, f"{kind}, seed {seed}")
        # Each corner to its opposite; a flipped map keeps the question the same.
        slowest = 0.0
        for flipped, top, bottom in ((rows, 0, 999), (rows[::-1], 999, 0)):
            plain.write_bytes(b"".join(flipped))
            ends = [f"{top},0", f"{bottom},999"]
            for start, goal in (ends, ends[::-1]):
                command = [*ROUTE, "--from", start, "--to", goal]
                route, route_ms = timed(output, command, plain)
                require(cells_on(route) == int(right), f"{kind} from {start}, seed {seed}")
                slowest = max(slowest, route_ms)
        judged = Run(cpp_ms, judge_ms, peak_megabytes(judge, contest))
        return judged, Run(cpp_ms, slowest, peak_megabytes(command, plain))


def summary(runs: Sequence[Run]) -> tuple[float, str, float | str]:
    """One command's cells in the table, from a run for each seed."""
    memory = max((run.megabytes for run in runs if isinstance(run.megabytes, float)), default="–")
    ratios = [run.cpp_ms / run.ms for run in runs]
    return geometric_mean(run.ms for run in runs), over_seeds(ratios), memory


def overall(by_map: Sequence[Sequence[Run]]) -> str:
    by_seed = zip(*by_map, strict=True)
    return over_seeds([geometric_mean(run.cpp_ms / run.ms for run in runs) for runs in by_seed])


def beside_cpp(seeds: Sequence[int]) -> None:
    scalar = compile_scalar()
    columns = ("C++, ms", "`judge`, ms", "vs C++", "MB", "`route --json`, ms", "vs C++", "MB")
    heading("Whole process, budget 10, 1000 × 1000", "Map", *columns)
    all_judged, all_routed = [], []
    for kind in KINDS:
        judged, routed = zip(*(judge_and_route(scalar, kind, seed) for seed in seeds), strict=True)
        row(kind, geometric_mean(run.cpp_ms for run in judged), *summary(judged), *summary(routed))
        all_judged.append(judged)
        all_routed.append(routed)
    row("**geometric mean**", "", "", overall(all_judged), "", "", overall(all_routed), "")


def at_scale(seed: int) -> None:
    scalar, sides = compile_scalar(), (1000, 3200, 10000)
    columns = [name for side in sides for name in (f"{side}: ms", "vs C++", "MB")]
    heading("`route --json` on larger maps, whole process, budget 10", "Map", *columns)
    with tempfile.TemporaryDirectory() as folder:
        contest, plain = Path(folder, "contest"), Path(folder, "plain")
        for kind in ("sparse", "caves", "rooms", "critical", "maze"):
            cells: list[str | float] = []
            for side in sides:
                plain.write_bytes(map_text(kind, side, seed))
                contest.write_bytes(b"%d %d 10\n" % (side, side) + plain.read_bytes())
                right, cpp_ms = timed(output, scalar, contest)
                route, route_ms = timed(output, ROUTE, plain)
                require(cells_on(route) == int(right), f"{kind} of {side}")
                cells += route_ms, ratio(cpp_ms / route_ms), peak_megabytes(ROUTE, plain)
            row(kind, *cells)
