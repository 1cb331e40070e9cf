"""What all results share."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar

import numpy as np

from ._drawing import Drawable
from ._formats import Origin
from ._question import Question


@dataclass(eq=False, repr=False)
class Result(Drawable):
    """Only a grid makes results. They are equal if their public values are."""

    _lazy_values: ClassVar[tuple[str, ...]] = ()

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        names = [field.name for field in fields(self) if not field.name.startswith("_")]
        names += self._lazy_values
        return all(_are_equal(getattr(self, name), getattr(other, name)) for name in names)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if isinstance(origin := vars(self).pop("_origin", None), Origin):
            vars(self)["_question"] = Question(*origin.as_question())


def _are_equal(a: Any, b: Any) -> bool:
    if isinstance(a, list):
        return len(a) == len(b) and all(map(_are_equal, a, b))
    return np.array_equal(a, b) if isinstance(a, np.ndarray) else bool(a == b)
