"""What a program is asked to do."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

TaskName = Literal["moves", "count", "step"]
TASK_NAMES: tuple[TaskName, ...] = ("moves", "count", "step")


class Task(NamedTuple):
    name: TaskName | None = "moves"  # None asks which of them the program attempts
    sizes: Sequence[int] = range(1, 9)
    shown: int | None = None  # the size whose run is kept for the board, if the program is right
    goal: str | None = None  # None leaves it to the program
    rules: str = "classic"
    is_fixed: bool = False  # the program is for its one size, and is run as it is written
    entry: str = ""  # the call to make, where an exercise names the function
    must_scale: bool = False  # a `count` or `step` must hold up to 64 discs

    def most_moves(self, discs: int) -> int:
        """No shortest solution is longer."""
        return int((2 if self.rules == "classic" else 3) ** discs - 1)
