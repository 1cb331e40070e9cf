"""A map's present and past states, and their pickles.

Pickles name `Snapshot` by this module, so it must stay here.
"""

import struct
import weakref
from array import array
from typing import Any, TypeAlias

from . import _native
from ._arguments import Position

Move: TypeAlias = tuple[Position, Position]

# A map's formats. In 1 a terrain cost is a byte, and in 2 a little-endian float of 8 bytes. 4 has
# either, and adds links and forbidden moves. A map is written in the oldest that holds it. Whenever
# its state changes, add a format.
#
# Format 3 left maps as they were and changed results, which store no number: their classes tell.
# In 3 a result holds a `_question.Question`, and before that a `_formats.Origin`.
_FORMATS = (1, 2, 4)


class Snapshot:
    """A map as it once was, which lets a result draw the map that it was found on."""

    def __init__(self, native: _native.Snapshot) -> None:
        self.native = native

    def __getstate__(self) -> dict[str, Any]:
        cells, terrain = self.native.cells(), self.native.terrain()
        state = {
            "version": 2 if terrain and len(terrain) > len(cells) else 1,
            "shape": self.native.shape,
            "cells": cells,
            "terrain": terrain,
        }
        links, forbidden = self.moves()
        moves = {"version": 4, "links": links, "forbidden": forbidden}
        return state | moves if links or forbidden else state

    def moves(self) -> tuple[dict[Move, float], list[Move]]:
        """The links with their lengths, and the forbidden moves."""
        links, lengths, forbidden = self.native.moves()
        return dict(zip(_moves(links), array("d", lengths), strict=True)), _moves(forbidden)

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
        board = cls(_native.Grid(state["shape"], state["cells"], state["terrain"]))
        board.add_moves(state.get("links", {}), state.get("forbidden", []))
        return board

    def add_moves(self, links: dict[Move, float], forbidden: list[Move]) -> None:
        for method, moves in ("link", links), ("forbid", forbidden):
            ends = [[move[0] for move in moves], [move[1] for move in moves]]
            lengths = list(links.values()) if method == "link" else [0]
            self.native.edit_moves(method, ends, struct.pack(f"<{len(lengths)}d", *lengths), False)

    def snapshot(self) -> Snapshot:
        """The map as it is now. Results that share a snapshot share one map in a pickle."""
        snapshot = self._latest() if self._latest else None
        if snapshot is None or not self.native.is_at(snapshot.native):
            snapshot = Snapshot(self.native.snapshot())
            self._latest = weakref.ref(snapshot)
        return snapshot


def _moves(ends: bytearray) -> list[Move]:
    return [((a, b), (c, d)) for a, b, c, d in struct.iter_unpack("qqqq", ends)]
