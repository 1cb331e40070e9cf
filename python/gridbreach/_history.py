"""Lets a result draw the map that it was found on, while an edit stays constant in time."""

import threading
import weakref
from typing import Any

from . import _native
from ._arguments import Position, Shape

# Raise it, and keep reading the older ones, whenever `Board.state` changes.
_FORMAT_VERSION = 1
# One lock for all: it is held only for an edit or a reference count. A signal handler may re-enter.
_EDITING = threading.RLock()


class Board:
    """Cells that can be edited, and a chain of the edits that only snapshots keep alive.

    A link is an empty list until an edit fills it with what to undo and the next link.
    """

    def __init__(self, cells: _native.Grid, shape: Shape) -> None:
        self.cells = cells
        self.shape = shape
        self._link: list[Any] = []
        self._latest: weakref.ref[Snapshot] | None = None

    def set(self, at: Position, is_terrain: bool, value: int) -> None:
        with _EDITING:
            undo = (at, is_terrain, self.cells.get(at, is_terrain))
            self.cells.set(at, is_terrain, value)
            last, self._link = self._link, []
            last += (undo, self._link)
            self._latest = None

    def now(self) -> tuple[_native.Grid, "Snapshot"]:
        """Cells to search, which no edit reaches, and a light way to get them again."""
        with _EDITING:
            # Results that share a snapshot also share one map in a pickle.
            snapshot = self._latest() if self._latest else None
            if snapshot is None:
                snapshot = Snapshot(self, self._link)
                self._latest = weakref.ref(snapshot)
            return self.cells.copy(), snapshot

    def state(self) -> dict[str, Any]:
        cells = self.cells.copy()
        return {
            "version": _FORMAT_VERSION,
            "shape": self.shape,
            "cells": cells.cells(),
            "terrain": cells.terrain(),
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Board":
        if state["version"] != _FORMAT_VERSION:
            raise ValueError(f"this grid's format {state['version']} needs a newer gridbreach")
        rows, cols = state["shape"]
        return cls(_native.Grid(rows, cols, state["cells"], state["terrain"]), (rows, cols))


class Snapshot:
    """A board as it once was."""

    def __init__(self, board: Board, link: list[Any]) -> None:
        self._board = board
        self._link = link

    @property
    def shape(self) -> Shape:
        return self._board.shape

    def cells(self) -> _native.Grid:
        undos = []
        with _EDITING:
            cells, link = self._board.cells.copy(), self._link
            while link:
                undo, link = link
                undos.append(undo)
        for undo in reversed(undos):
            cells.set(*undo)
        return cells

    def __getstate__(self) -> dict[str, Any]:
        return Board(self.cells(), self.shape).state()

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._board, self._link = Board.from_state(state), []
