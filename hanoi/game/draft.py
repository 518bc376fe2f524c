"""A puzzle that is being made up in the New puzzle dialog."""

from random import Random

from hanoi.game.links import page_puzzle
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import PAGE_DISCS
from hanoi.puzzle.notation import read_position
from hanoi.puzzle.numbers import read_number
from hanoi.puzzle.position import PEG_NAMES, Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import CLASSIC

TOWER, SHUFFLE, OWN = "tower", "shuffle", "own"


class Draft:
    """Each change keeps the rest consistent: the start and the goal always fit the discs and the pegs."""

    def __init__(self, puzzle: Puzzle, random: Random) -> None:
        self.start, self.goal, self.pegs, self.rules = puzzle
        self.start_kind = TOWER if puzzle.start.tower_peg == "A" else OWN
        self.goal_kind = puzzle.goal.tower_peg or OWN  # a peg's name stands for a tower there
        self._random = random

    @property
    def discs(self) -> int:
        return self.start.discs

    def puzzle(self) -> Puzzle:
        return page_puzzle(self.start, self.goal, self.pegs, self.rules)

    def set_discs(self, discs: int) -> None:
        """Discs come and go at the large end."""
        if not 1 <= discs <= PAGE_DISCS:
            raise HanoiError("page-discs", limit=PAGE_DISCS)
        if discs != self.discs:
            self.start, self.goal = (
                Position(p.letters.rjust(discs, p.letters[0])[-discs:]) for p in (self.start, self.goal)
            )
            self._refresh()

    def set_pegs(self, pegs: int) -> None:
        old_last, last = PEG_NAMES[self.pegs - 1], PEG_NAMES[pegs - 1]
        self.pegs = pegs
        if pegs != 3:
            self.rules = CLASSIC
        if self.goal_kind != OWN and self.goal_kind >= min(old_last, last):
            self.goal_kind = last
        self.start, self.goal = (
            Position("".join(min(peg, last) for peg in p.letters)) for p in (self.start, self.goal)
        )
        self._refresh()

    def set_start_kind(self, kind: str) -> None:
        self.start_kind = kind
        if kind == TOWER and self.goal_kind == "A":
            self.goal_kind = PEG_NAMES[self.pegs - 1]
        self._refresh()

    def set_goal_kind(self, kind: str) -> None:
        self.goal_kind = kind
        self._refresh(reshuffle=False)

    def place(self, which: str, position: Position) -> None:
        """Set the start or the goal outright. The other follows it in size."""
        self.set_discs(position.discs)
        if which == "start":
            self.start, self.start_kind = position, OWN
        else:
            self.goal, self.goal_kind = position, OWN

    def type(self, field: str, text: str) -> None:
        if field == "discs":
            self.set_discs(read_number(text))
        else:
            self.place(field, read_position(text, self.pegs))

    def _refresh(self, *, reshuffle: bool = True) -> None:
        if self.goal_kind != OWN:
            self.goal = Position(self.goal_kind * self.discs)
        if self.start_kind == TOWER:
            self.start = Position("A" * self.discs)
        elif self.start_kind == SHUFFLE and reshuffle:
            self.start = self._shuffled()

    def _shuffled(self) -> Position:
        """With the largest disc out of place, so that every disc counts, and if possible not a tower."""
        while True:
            position = Position("".join(self._random.choices(PEG_NAMES[: self.pegs], k=self.discs)))
            if position.letters[0] != self.goal.letters[0] and (self.discs == 1 or not position.tower_peg):
                return position
