"""Searches beside other threads and forks, and Ctrl-C."""

import os
import signal
import subprocess
import sys
import threading

import numpy as np
import pytest
from gridbreach import Grid


@pytest.fixture
def switch_interval():
    before = sys.getswitchinterval()
    yield sys.setswitchinterval
    sys.setswitchinterval(before)


def edit_during_a_search(grid, gate):
    """The field, or None if the search ended before the other thread had opened the gate."""
    go = threading.Event()
    editor = threading.Thread(target=lambda: go.wait() and grid.__setitem__(gate, 0))
    editor.start()
    go.set()
    before, field, after = grid[gate], grid.field(), grid[gate]
    editor.join()
    return field if (before, after) == (255, 0) else None


def test_a_search_sees_one_map_while_another_thread_edits(switch_interval):
    # The editor can now run only while this thread has given up the GIL, which a search does.
    switch_interval(1000)
    cells = np.zeros((1000, 1000), np.uint8)
    cells[:, 500] = 255
    # The search comes to the gate last.
    attempts = (edit_during_a_search(Grid(cells), (999, 500)) for _ in range(50))
    field = next(filter(None, attempts))
    assert np.isfinite(field.lengths).sum() == 1000 * 500


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_fork_works_while_another_thread_edits_and_searches(switch_interval):
    switch_interval(1e-5)
    grid, done = Grid(np.zeros((20, 20))), threading.Event()

    def keep_busy():
        while not done.is_set():
            for col in range(20):
                grid[5, col] = col % 2
            assert grid.route().steps and grid.escape((9, 9), quick=True).ways

    editor = threading.Thread(target=keep_busy)
    editor.start()
    try:
        for _ in range(40):
            if (child := os.fork()) == 0:
                try:
                    signal.alarm(20)
                    grid[1, 1] = 2
                    os._exit(grid.route().steps + len(grid.escape((9, 9)).ways))
                finally:
                    os._exit(0)
            assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 39
    finally:
        done.set()
        editor.join()


# Each takes minutes. The signal comes from a Python thread, which runs only if the GIL is free.
ENDLESS = [
    "grid.tradeoff(moves=8, corners='squeeze')",
    "grid.routes([(0, 0, 899, 899)] * 90_000, budget=70_000)",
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
