"""The exceptions for a question that gets no answer."""

from collections.abc import Callable, Sequence
from typing import Any

from ._arguments import Position
from ._lazy import lazy


class NoRoute(Exception):
    """No route or plan fits the question.

    >>> import gridbreach
    >>> try:
    ...     gridbreach.Grid([[0, 5, 0]]).route(budget=3)
    ... except gridbreach.NoRoute as refusal:
    ...     print(refusal.breaks_needed, "-", refusal)
    5 - no route within the budget of 3; the fewest breaks are 5
    """

    cut_off: list[Position]
    """For a group, the members that solid cells cut off."""
    way: Sequence[Position] = ()
    """For a seal, a route from the outside to the inside that cannot be cut."""

    def __init__(
        self, message: str, breaks_needed: int | None = None, cut_off: Sequence[Position] = ()
    ) -> None:
        super().__init__(message)
        self.breaks_needed = breaks_needed
        self.cut_off = list(cut_off)

    @lazy
    def breaks_needed(self) -> int | None:
        """The smallest budget that allows a route, or None if solid or avoided cells allow none."""
        return self._explained().breaks_needed

    @property
    def args(self) -> tuple[Any, ...]:
        return super(NoRoute, self._explained()).args

    @args.setter
    def args(self, args: tuple[Any, ...]) -> None:
        Exception.__init__(self._explained(), *args)

    def __str__(self) -> str:
        return Exception.__str__(self._explained())

    def __repr__(self) -> str:
        return Exception.__repr__(self._explained())

    def __reduce__(self) -> str | tuple[Any, ...]:
        return Exception.__reduce__(self._explained())

    @classmethod
    def _deferred(cls, explain: Callable[[], Any]) -> "NoRoute":
        """A refusal whose cause takes a search, which waits until it is read."""
        refusal = cls.__new__(cls)
        vars(refusal).update(cut_off=[], _explain=explain)
        return refusal

    def _explained(self) -> "NoRoute":
        if explain := vars(self).get("_explain"):
            cause = explain()
            Exception.__init__(self, *cause.args)
            self.breaks_needed = cause.breaks_needed
            vars(self).pop("_explain", None)
        return self


class LimitReached(RuntimeError):
    """The cap on work or memory ended a search. An answer may still exist."""
