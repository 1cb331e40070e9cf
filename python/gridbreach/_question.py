"""What was asked, and of which map. Pickles name `Question` by this module."""

from typing import Any, NamedTuple

from . import _native
from ._arguments import Packed, PlainPlaces, Shape
from ._history import Snapshot


class Question(NamedTuple):
    """The compiled half reads these fields in order, and pickles hold them so."""

    snapshot: Snapshot
    name: str
    starts: PlainPlaces
    goals: PlainPlaces
    options: dict[str, Any]
    mover: _native.Mover | None
    starting_values: list[float] | Packed | None

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle holds the mover's options, and not what it keeps."""
        options = self.options if self.mover is None else self.mover.given | self.options
        return Question, tuple(self._replace(options=options, mover=None))

    def uncapped(self) -> "Question":
        """To repeat a search after unpickling, since releases count work differently."""
        return self._replace(options=self.options | {"max_work": 2**64, "max_memory": 2**64})

    @property
    def shape(self) -> Shape:
        return self.snapshot.native.shape
