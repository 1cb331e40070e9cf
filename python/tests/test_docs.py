"""The docstrings' examples, the stubs, and the command that the package carries."""

import ast
import doctest
import graphlib
import json
import subprocess
import sys
import sysconfig
from pathlib import Path

import gridbreach
import pytest

CLASSES = {base for name in gridbreach.__all__ for base in getattr(gridbreach, name).__mro__}
OURS = [gridbreach, *(cls for cls in CLASSES if cls.__module__.startswith("gridbreach"))]
EXAMPLES = {
    test.name: test
    for owner in OURS
    for test in doctest.DocTestFinder(recurse=owner is not gridbreach).find(
        owner, module=False, globs=vars(gridbreach)
    )
    if test.examples
}


@pytest.mark.parametrize("name", sorted(EXAMPLES))
def test_docstring_example(name):
    assert doctest.DocTestRunner().run(EXAMPLES[name]).failed == 0


def test_every_question_has_an_example():
    questions = ["route", "routes", "tradeoff", "field", "flow", "shortcuts", "chokepoints"]
    questions += ["regions", "escape", "connect", "mover"]
    assert {getattr(gridbreach.Grid, name).__qualname__ for name in questions} <= set(EXAMPLES)


def test_the_modules_import_each_other_in_no_circle():
    imports = {
        path.stem: {
            node.module or alias.name
            for node in ast.walk(ast.parse(path.read_bytes()))
            if isinstance(node, ast.ImportFrom) and node.level
            for alias in node.names
        }
        for path in Path(gridbreach.__file__).parent.glob("*.py")
    }
    graphlib.TopologicalSorter(imports).prepare()


def test_stubs_match_the_compiled_module(tmp_path):
    command = [sys.executable, "-m", "mypy.stubtest", "gridbreach"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(("budget", "status"), [("1", 0), ("0", 1), ("x", 2)])
def test_command_is_installed(budget, status):
    command = [Path(sysconfig.get_path("scripts"), "gridbreach"), "route", "-", "--json"]
    done = subprocess.run([*command, "--budget", budget], input=b"S#G\n", capture_output=True)
    assert done.returncode == status
    if status == 0:
        assert json.loads(done.stdout)["broken"] == [[0, 1]]


def test_the_game_loop_runs_to_its_end():
    script = Path(__file__).parents[2] / "examples" / "chase.py"
    shown = subprocess.check_output([sys.executable, script], text=True)
    assert "digs" in shown and "catches the player" in shown
