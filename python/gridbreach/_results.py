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
        pairs = ((getattr(self, name), getattr(other, name)) for name in names)
        return all(np.array_equal(a, b) if isinstance(a, np.ndarray) else a == b for a, b in pairs)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if isinstance(origin := vars(self).pop("_origin", None), Origin):
            vars(self)["_question"] = Question(*origin.as_question())
