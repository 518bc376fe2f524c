"""Someone else's program, which Code shows beside the player's own and never saves."""

from typing import NamedTuple

from hanoi.storage.code_links import Source, write_code


class Guest(NamedTuple):
    source: Source  # as it arrived
    exercise: int = 0
    student: str | None = None  # None if it came in a link
    task: str = ""  # the one that the student's class is graded on

    @property
    def link(self) -> str:
        return write_code(self.source) + (f"&exercise={self.exercise}" if self.exercise else "")
