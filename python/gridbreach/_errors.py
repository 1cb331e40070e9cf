"""The exception for a question that has no answer."""

from collections.abc import Sequence

from ._arguments import Position


class NoRoute(Exception):
    """No route or plan fits the question.

    >>> import gridbreach
    >>> try:
    ...     gridbreach.Grid([[0, 5, 0]]).route(budget=3)
    ... except gridbreach.NoRoute as refusal:
    ...     print(refusal.breaks_needed, "-", refusal)
    5 - no route within the budget of 3; the fewest breaks are 5
    """

    breaks_needed: int | None
    """The smallest budget that allows a route, or None if solid or avoided cells cut every way."""
    cut_off: list[Position]
    """For a group, the members that solid cells cut off."""

    def __init__(
        self, message: str, breaks_needed: int | None = None, cut_off: Sequence[Position] = ()
    ) -> None:
        super().__init__(message)
        self.breaks_needed = breaks_needed
        self.cut_off = list(cut_off)
