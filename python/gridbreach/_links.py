"""The part of `Grid` that holds links and forbidden moves."""

import numpy as np
from numpy.typing import ArrayLike

from . import _arguments
from ._arguments import Places
from ._history import Board, Move


class Links:
    _board: Board

    def link(self, a: Places, b: Places, length: ArrayLike = 1, *, both: bool = False) -> None:
        """Adds a move from ``a`` to ``b``: stairs, a teleporter, or the edge of a map that wraps.

        Its positive ``length`` stands in place of terrain. Hardness, extras and ``avoid`` count as
        on any move into ``b``. Each argument is one for all the links or one for each, and ``both``
        adds the way back. If one link is bad, none is made.

        >>> grid = Grid([[0, 0, -1, 0, 0]])
        >>> grid.link((0, 1), (0, 3), length=5, both=True)
        >>> grid.route()
        Route(steps=3, length=7, breaks=0)
        """
        self._edit_moves("link", a, b, both, length)

    def unlink(self, a: Places, b: Places, *, both: bool = False) -> None:
        """Takes away the links from ``a`` to ``b``, where there are any."""
        self._edit_moves("unlink", a, b, both)

    def forbid(self, a: Places, b: Places, *, both: bool = False) -> None:
        """Forbids the straight move from ``a`` to its neighbour ``b``: a ledge or a one-way door,
        or with ``both`` a thin wall. A diagonal needs both two-step ways round it to be allowed.

        >>> grid = Grid([[0, 0], [0, 0]])
        >>> grid.forbid((1, 0), (0, 0))
        >>> grid.route((0, 0), (1, 0)).steps, grid.route((1, 0), (0, 0)).steps
        (1, 3)
        """
        self._edit_moves("forbid", a, b, both)

    def allow(self, a: Places, b: Places, *, both: bool = False) -> None:
        """Undoes :meth:`forbid`."""
        self._edit_moves("allow", a, b, both)

    @property
    def links(self) -> dict[Move, float]:
        """A copy of the links, as a dict from ``(a, b)`` to the length."""
        return self._board.snapshot().moves()[0]

    @property
    def forbidden(self) -> list[Move]:
        """A copy of the forbidden moves, each as ``(a, b)``."""
        return self._board.snapshot().moves()[1]

    def _edit_moves(
        self, method: str, a: Places, b: Places, both: bool, length: ArrayLike = 1
    ) -> None:
        lengths = _arguments.as_array(length, "length")
        if lengths.dtype.kind not in "iuf" or lengths.ndim > 1:
            raise TypeError(f"length must be a number or a list of them, not {length!r}")
        ends = [_arguments.positions(it, self._board.shape, "cell") for it in (a, b)]
        packed = np.asarray(lengths, "<f8").tobytes()
        self._board.native.edit_moves(method, ends, packed, bool(both))
