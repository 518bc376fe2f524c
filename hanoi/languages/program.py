"""What every language offers: a program that can be run in several ways."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from hanoi.judge.finding import Finding
from hanoi.judge.task import TaskName
from hanoi.judge.trace import Trace

MOST_DEPTH = 100  # At 300, a recursion through functools.cache overflows the stack in Pyodide.


def most_characters(moves: int) -> int:
    """How much a run may print."""
    return 50_000 + 4_000 * moves


class Way(NamedTuple):
    """A way to give a program its size. `{n}` stands for the number of discs, and `{m}` for a step."""

    typed: str = "{n}\n"
    arguments: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()  # indexes into `Program.numbers`: each of these becomes the size
    entry: str = ""  # a call to make, for a file that makes none


class Number(NamedTuple):
    """A number in the source that may be the size, or a tower such as [3, 2, 1] and its height."""

    value: int
    line: int
    name: str  # of the variable or parameter that gets it, if that is known
    function: str  # the one that it stands in


class Program(Protocol):
    @property
    def source(self) -> str: ...

    def run(self, way: Way, discs: int, step: int = 0, *, moves: int = 0) -> Trace:
        """Run it once, within limits that leave room for this many moves. With none, none are looked for."""

    def numbers(self) -> Sequence[Number]: ...

    def argument_lists(self) -> Iterable[tuple[str, ...]]:
        """Guesses at its command-line arguments. There are none if it does not look at them."""

    def entries(self, task: TaskName) -> Iterable[str]:
        """Guesses at the call to make, the likeliest first. There are none if the file makes its own."""

    def warnings(self) -> Sequence[Finding]:
        """Slips that show in the text. They are mentioned only if a run goes wrong."""
