"""One problem to solve."""

from typing import NamedTuple

from hanoi.puzzle.position import PEG_NAMES, Position
from hanoi.puzzle.rules import CLASSIC, Rules


class Puzzle(NamedTuple):
    """A start, a goal and a board. `notation.read_puzzle` makes one from what people write."""

    start: Position
    goal: Position
    pegs: int = 3
    rules: Rules = CLASSIC

    @property
    def discs(self) -> int:
        return self.start.discs

    @property
    def variant(self) -> str | None:
        return self.start.variant or None

    @property
    def peg_names(self) -> str:
        return PEG_NAMES[: self.pegs]

    @property
    def tower_to_tower(self) -> bool:
        return bool(self.start.tower_peg and self.goal.tower_peg)

    @property
    def is_textbook(self) -> bool:
        """Whether this is the puzzle of the textbooks: a tower, three pegs and no extra rule."""
        return self.pegs == 3 and self.rules == CLASSIC and self.tower_to_tower

    def starting_at(self, position: Position) -> "Puzzle":
        return Puzzle(position, self.goal, self.pegs, self.rules)
