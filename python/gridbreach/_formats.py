"""What pickles of formats 1 and 2 held in place of a question, and how that becomes one.

They name these classes as `_arguments.Rules`, `_arguments.Request` and `_results.Origin`, so those
modules import them.
"""

import struct
from typing import Any, NamedTuple


class Rules(NamedTuple):
    moves: int = 4
    corners: str = "never"
    avoid: Any = ()
    max_work: int | None = None
    max_memory: int | None = None
    budget: int | None = None
    price: float | None = None
    partial: bool = False
    max_length: float | None = None
    diagonal: float | None = None
    walls: Any = ()
    max_hardness: int | None = None
    extra: bytes = b""
    size: int | None = None
    fewest_turns: bool = False
    best_effort: bool = False
    goal_values: bytes = b""
    goal_map: bytes | None = None


class Request(NamedTuple):
    starts: Any
    goals: Any
    rules: Rules


class Origin(NamedTuple):
    snapshot: Any
    request: Request

    def as_question(self) -> tuple[Any, ...]:
        """The fields of `_question.Question`."""
        starts, goals, rules = self.request
        defaults = Rules._field_defaults
        options = {name: it for name, it in rules._asdict().items() if it != defaults[name]}
        if extra := options.get("extra"):
            options["extra"] = [((r, c), it) for r, c, it in struct.iter_unpack("<qqd", extra)]
        listed = [value for (value,) in struct.iter_unpack("<d", options.pop("goal_values", b""))]
        values = options.pop("goal_map", listed or None)
        # Between them, these two questions take every option that was stored.
        name = "field" if "max_length" in options else "route"
        return self.snapshot, name, starts, goals, options, None, values
