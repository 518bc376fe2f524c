"""The errors that the package raises. Their codes and sentences are under `error` in locales/en.json."""

from functools import partial

from hanoi.locales.catalog import ENGLISH
from hanoi.puzzle.message import Message

# A plural sentence needs a field named `count`. In these errors, that field was released under another name.
_COUNT_FIELD = {
    "no-such-disc": "discs",
    "position-size": "discs",
    "goal-size": "start",
    "start-size": "start",
}


class HanoiError(ValueError):
    """An error in the input, with a stable `code` and the `fields` that its message mentions.

    >>> try:
    ...     hanoi.solve("ABD")
    ... except hanoi.HanoiError as error:
    ...     print(error.code, error.fields["peg"])
    no-such-peg D
    """

    def __init__(self, code: str, /, **fields: object) -> None:
        self.code = code
        self.fields = fields
        super().__init__(self.message.worded(ENGLISH))

    @property
    def message(self) -> Message:
        count = {"count": self.fields[_COUNT_FIELD[self.code]]} if self.code in _COUNT_FIELD else {}
        return Message(f"error.{self.code}", **self.fields, **count)

    def on_line(self, line: int) -> "LineError":
        return LineError("on-line", line=line, cause=self.message)

    def __reduce__(self) -> tuple[object, ...]:
        return partial(type(self), self.code, **self.fields), ()


class IllegalMoveError(HanoiError):
    """A well-formed move that the rules do not allow here.

    >>> try:
    ...     hanoi.Game(3).play("B", "C")
    ... except hanoi.IllegalMoveError as error:
    ...     print(error)
    Peg B has no disc to move.
    """


class LineError(HanoiError):
    """A fault in one line of a longer text."""

    @property
    def line(self) -> int:
        return int(str(self.fields["line"]))
