"""Whole runs of the command, beside a C++ program that solves problem 14442."""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from statistics import geometric_mean

from common import BUILT, heading, map_text, ratio, require, row, timed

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


def beside_cpp(seed: int) -> None:
    scalar, judge = compile_scalar(), [COMMAND, "judge", "14442"]
    columns = ("C++, ms", "`judge`, ms", "vs C++", "MB", "`route --json`, ms", "vs C++", "MB")
    heading("Whole process, budget 10, 1000 × 1000", "Map", *columns)
    judge_ratios, route_ratios = [], []
    with tempfile.TemporaryDirectory() as folder:
        contest, plain = Path(folder, "contest"), Path(folder, "plain")
        for kind in KINDS:
            rows = map_text(kind, 1000, seed).splitlines(keepends=True)
            contest.write_bytes(b"".join([b"1000 1000 10\n", *rows]))
            right, cpp_ms = timed(output, scalar, contest)
            answer, judge_ms = timed(output, judge, contest)
            require(answer == right, kind)
            # Each corner to its opposite; a flipped map keeps the question the same.
            slowest = 0.0
            for flipped, top, bottom in ((rows, 0, 999), (rows[::-1], 999, 0)):
                plain.write_bytes(b"".join(flipped))
                ends = [f"{top},0", f"{bottom},999"]
                for start, goal in (ends, ends[::-1]):
                    command = [*ROUTE, "--from", start, "--to", goal]
                    route, route_ms = timed(output, command, plain)
                    require(cells_on(route) == int(right), f"{kind} from {start}")
                    slowest = max(slowest, route_ms)
            judge_ratios.append(cpp_ms / judge_ms)
            route_ratios.append(cpp_ms / slowest)
            judged = judge_ms, ratio(cpp_ms / judge_ms), peak_megabytes(judge, contest)
            routed = slowest, ratio(cpp_ms / slowest), peak_megabytes(command, plain)
            row(kind, cpp_ms, *judged, *routed)
    judge_mean, route_mean = (ratio(geometric_mean(each)) for each in (judge_ratios, route_ratios))
    row("**geometric mean**", "", "", judge_mean, "", "", route_mean, "")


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
