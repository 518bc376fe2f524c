"""A recursion as a tree of calls. It comes from a plan, opened as needed, or from the trace of a program."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class CallNode(Protocol):
    """One call of a function. Lines count from 1."""

    @property
    def name(self) -> str: ...

    @property
    def arguments(self) -> Sequence[tuple[str, str]]:
        """Each parameter's name, and its value as short text."""

    @property
    def line(self) -> int:
        """Where the function begins."""

    @property
    def discs(self) -> tuple[int, int] | None:
        """The smallest and largest disc that the call must move. None if it has none, or that is unknown."""

    @property
    def moves(self) -> int:
        """How many moves the call makes, including those of the calls inside it."""

    @property
    def actions(self) -> "Sequence[Action]":
        """The call's actions in order. The last is `Returning`, unless the program stopped in this call."""


class Calling(NamedTuple):
    line: int
    call: CallNode


class Moving(NamedTuple):
    line: int
    disc: int | None
    source: str
    target: str


class Returning(NamedTuple):
    line: int
    value: str | None = None  # as short text; None if nothing is returned


Action = Calling | Moving | Returning

Path = tuple[int, ...]
"""An action's place: its index in each call on the way down from the root. The root itself is `()`."""


def call_text(call: CallNode) -> str:
    """The one way in which a call is spelt, in the tree and in sentences."""
    return f"{call.name}({', '.join(value for _, value in call.arguments)})"
