"""Maps, timing and Markdown tables for the Python benchmarks."""

import math
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import geometric_mean
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
BUILT = Path(__file__).resolve().parent.parent / "target" / "release"


def map_text(kind: str, side: int, seed: int) -> bytes:
    command = [BUILT / "gridbreach-bench", "map", kind, str(side), "--seed", str(seed)]
    return subprocess.run(list(map(str, command)), capture_output=True, check=True).stdout


def map_cells(kind: str, side: int, seed: int) -> NDArray[np.uint8]:
    symbols = np.frombuffer(map_text(kind, side, seed), np.uint8).reshape(side, side + 1)
    return symbols[:, :side] & np.uint8(1)


def timed(run: Callable[..., T], *arguments: object) -> tuple[T, float]:
    """The answer, and the least milliseconds among as many runs as fit in a third of a second."""
    began, least = time.perf_counter(), math.inf
    while True:
        lap = time.perf_counter()
        answer = run(*arguments)
        least = min(least, time.perf_counter() - lap)
        if time.perf_counter() - began > 0.3:
            return answer, least * 1e3


def require(holds: object, what: str) -> None:
    if not holds:
        raise SystemExit(f"the answers differ: {what}")


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|---{'|--:' * (len(columns) - 1)}|")


def row(*cells: str | float) -> None:
    shown = (figure(cell) if isinstance(cell, float) else str(cell) for cell in cells)
    print(f"| {' | '.join(shown)} |", flush=True)


def figure(value: float) -> str:
    return f"{value:.{min(3, max(0, 1 - math.floor(math.log10(value))))}f}"


def ratio(value: float) -> str:
    return f"{figure(value)}×"


def over_seeds(ratios: Sequence[float]) -> str:
    """The geometric mean of one ratio for each seed, and their range."""
    return f"{ratio(geometric_mean(ratios))} ({figure(min(ratios))}–{figure(max(ratios))})"
