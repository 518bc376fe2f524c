"""A puzzle with a name and a par: a level, a daily or a practice puzzle, or a stage of the legend."""

from typing import Literal, NamedTuple

from hanoi.puzzle.message import Message
from hanoi.puzzle.puzzle import Puzzle

Kind = Literal["level", "daily", "legend", "practice"]


class Challenge(NamedTuple):
    kind: Kind
    name: str  # a number from 1, a date such as 2026-12-25, or a `Practice` as it is written

    def __str__(self) -> str:
        """The challenge as it is written in a link, such as `level=3`."""
        return f"{self.kind}={self.name}"

    @property
    def caption(self) -> Message:
        """What it is called, such as "Level 3"."""
        return Message(f"challenge.{self.kind}", name=self.name.partition(".")[0])

    @property
    def title(self) -> Message:
        return Message(f"{self._subject}-title")

    @property
    def idea(self) -> Message:
        """The sentence that introduces the challenge."""
        return Message(f"{self._subject}-idea")

    @property
    def _subject(self) -> str:
        if self.kind == "practice":
            return f"{self.kind}.any"
        if self.kind != "daily":
            return f"{self.kind}.{self.name}"
        from hanoi.game.days import weekday

        return f"daily.{weekday(self.name)}"

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle. Its module is imported only now, since most visits begin without a challenge."""
        if self.kind == "daily":
            from hanoi.game.daily import daily_puzzle

            return daily_puzzle(self.name)
        if self.kind == "practice":
            from hanoi.game.practice import read_practice

            return read_practice(self.name).puzzle
        if self.kind == "legend":
            from hanoi.game.legend import STAGES

            return STAGES[int(self.name) - 1].puzzle
        from hanoi.game.levels import LEVELS

        return LEVELS[int(self.name) - 1].puzzle
