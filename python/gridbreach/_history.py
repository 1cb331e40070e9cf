"""A map's present and past states, and their pickles.

Pickles name `Snapshot` by this module, so it must stay here.
"""

import weakref
from typing import Any

from . import _native

# A map's formats. In 1 a terrain cost is a byte, and in 2 a little-endian float of 8 bytes. A map
# is written in the oldest that holds it. Whenever its state changes, add a format.
#
# Format 3 left maps as they were and changed results, which store no number: their classes tell.
# In 3 a result holds a `_question.Question`, and before that a `_formats.Origin`.
_FORMATS = (1, 2)


class Snapshot:
    """A map as it once was, which lets a result draw the map that it was found on."""

    def __init__(self, native: _native.Snapshot) -> None:
        self.native = native

    def __getstate__(self) -> dict[str, Any]:
        cells, terrain = self.native.cells(), self.native.terrain()
        return {
            "version": 2 if terrain and len(terrain) > len(cells) else 1,
            "shape": self.native.shape,
            "cells": cells,
            "terrain": terrain,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.native = Board.from_state(state).native.snapshot()


class Board:
    """A map that can be edited."""

    def __init__(self, native: _native.Grid) -> None:
        self.native = native
        self.shape = native.snapshot().shape
        self._latest: weakref.ref[Snapshot] | None = None

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Board":
        if state["version"] not in _FORMATS:
            raise ValueError(f"this grid's format {state['version']} needs a newer gridbreach")
        return cls(_native.Grid(state["shape"], state["cells"], state["terrain"]))

    def snapshot(self) -> Snapshot:
        """The map as it is now. Results that share a snapshot share one map in a pickle."""
        snapshot = self._latest() if self._latest else None
        if snapshot is None or not self.native.is_at(snapshot.native):
            snapshot = Snapshot(self.native.snapshot())
            self._latest = weakref.ref(snapshot)
        return snapshot
