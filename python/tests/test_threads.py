"""Searches beside other threads, and Ctrl-C."""

import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from gridbreach import Grid


def test_a_search_sees_one_map_while_another_thread_edits():
    cells = np.zeros((150, 150), np.uint8)
    cells[:, 75] = 255
    grid = Grid(cells)
    with ThreadPoolExecutor(2) as pool:
        fields = [pool.submit(grid.field) for _ in range(40)]
        while not all(field.done() for field in fields):
            grid[70, 75] = 255 - grid[70, 75]
            time.sleep(0)
    reached = {int(np.isfinite(field.result().lengths).sum()) for field in fields}
    assert reached <= {150 * 75, 150 * 149 + 1}


# Each takes minutes. The signal comes from a Python thread, which runs only if the GIL is free.
ENDLESS = [
    "grid.tradeoff(moves=8, corners='squeeze')",
    "grid.routes([(0, 0, 899, 899)] * 9, budget=70_000)",
    "grid.connect(rng.integers(0, 900, (300, 2)), time_limit=900)",
]
SCRIPT = """
import signal, threading, numpy, gridbreach
signal.signal(signal.SIGINT, signal.default_int_handler)
rng = numpy.random.default_rng(1)
grid = gridbreach.Grid(rng.integers(0, 255, (900, 900)), rng.integers(1, 255, (900, 900)))
threading.Timer(0.3, signal.raise_signal, [{signal}]).start()
try:
    {search}
except KeyboardInterrupt:
    print("stopped", grid.route((0, 0), (0, 1), price=0).steps > 0)
"""


@pytest.mark.parametrize("search", ENDLESS)
def test_ctrl_c_stops_a_long_search(search):
    script = SCRIPT.format(signal=int(signal.SIGINT), search=search)
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert done.stdout.strip() == b"stopped True", done.stderr
