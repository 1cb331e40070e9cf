"""Exact, fast pathfinding on grids whose walls can be broken.

>>> import gridbreach
>>> grid = gridbreach.Grid([[0, 1, 0], [0, 1, 0]])
>>> grid.route((0, 0), (1, 2), budget=1)
Route(steps=3, length=3, breaks=1)

A position is ``(row, col)``. In a bool array **True is a wall**, the reverse of tcod; for arrays
in which True is walkable, use :meth:`Grid.from_walkable`.
"""

from . import _native
from ._answers import Chokepoints, Plan, Regions, Route, Seal, Shortcut, Shortcuts, Tradeoff
from ._errors import LimitReached, NoRoute
from ._fields import Field, Flow
from ._grid import Grid, Mover

__all__ = [
    "Chokepoints",
    "Field",
    "Flow",
    "Grid",
    "LimitReached",
    "Mover",
    "NoRoute",
    "Plan",
    "Regions",
    "Route",
    "Seal",
    "Shortcut",
    "Shortcuts",
    "Tradeoff",
]
__version__ = _native.VERSION

# Pickles and tracebacks name a class by its module, and the private ones may change.
for _name in __all__:
    globals()[_name].__module__ = __name__
