"""What a grid and every result share: a picture."""

from collections.abc import Sequence
from os import PathLike
from typing import NamedTuple, TypeAlias

from . import _native
from ._arguments import Position

Cells: TypeAlias = Sequence[Sequence[int]]
# Whether a plan is an escape, its members and its walls.
Outline: TypeAlias = tuple[bool, Cells, Cells]


class Layers(NamedTuple):
    title: str = ""
    starts: Cells = ()
    goals: Cells = ()
    avoid: Cells = ()
    cut_off: Cells = ()
    route: tuple[Cells, Cells] | None = None
    tradeoff: Sequence[tuple[Cells, Cells, float, int]] = ()
    field: bytes | None = None
    shortcuts: Sequence[tuple[Position, float | None]] = ()
    members: Cells = ()
    plan: Outline | None = None


class Drawable:
    """Draws itself in a notebook, and saves a picture."""

    def _scene(self) -> tuple[_native.Grid, Layers]:
        raise NotImplementedError

    def save(self, path: str | PathLike[str]) -> None:
        """Writes a picture as SVG or PNG, by the extension. A failure leaves an old file whole."""
        if not isinstance(path, str | PathLike):
            raise TypeError(f"expected the name of a file, not {path!r}")
        _native.draw(*self._scene(), path)

    def _repr_svg_(self) -> str | None:
        return _native.draw(*self._scene(), None)
