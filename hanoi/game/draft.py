"""A puzzle that is being made up in the New puzzle dialog."""

from random import Random

from hanoi.game.links import check_page_discs, page_puzzle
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
        self.discs, self.pegs, self.rules = puzzle.discs, puzzle.pegs, puzzle.rules
        self.start_kind = TOWER if puzzle.start.tower_peg == "A" else OWN
        self.goal_kind = puzzle.goal.tower_peg or OWN  # a peg's name stands for a tower there
        # A peg for every disc there could be, so that a size passed through while typing loses nothing.
        self._letters = {
            which: position.letters.rjust(PAGE_DISCS, position.letters[0])
            for which, position in (("start", puzzle.start), ("goal", puzzle.goal))
        }
        self._random = random

    @property
    def start(self) -> Position:
        return Position(self._letters["start"][-self.discs :])

    @property
    def goal(self) -> Position:
        return Position(self._letters["goal"][-self.discs :])

    def puzzle(self) -> Puzzle:
        return page_puzzle(self.start, self.goal, self.pegs, self.rules)

    def set_discs(self, discs: int) -> None:
        """Discs come and go at the large end."""
        self._resize(discs)
        self._refresh()

    def set_pegs(self, pegs: int) -> None:
        old_last, last = PEG_NAMES[self.pegs - 1], PEG_NAMES[pegs - 1]
        self.pegs = pegs
        if pegs != 3:
            self.rules = CLASSIC
        if self.goal_kind != OWN and self.goal_kind >= min(old_last, last):
            self.goal_kind = last
        self._letters = {which: "".join(min(p, last) for p in text) for which, text in self._letters.items()}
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
        self._resize(position.discs)
        self._put(which, position.letters)
        if which == "start":
            self.start_kind = OWN
        else:
            self.goal_kind = OWN

    def type(self, field: str, text: str) -> None:
        if field == "discs":
            self.set_discs(read_number(text))
        else:
            self.place(field, read_position(text, self.pegs))

    def _resize(self, discs: int) -> None:
        check_page_discs(discs)
        self.discs = discs

    def _put(self, which: str, letters: str) -> None:
        self._letters[which] = self._letters[which][: -len(letters)] + letters

    def _refresh(self, *, reshuffle: bool = True) -> None:
        if self.goal_kind != OWN:
            self._put("goal", self.goal_kind * PAGE_DISCS)
        if self.start_kind == TOWER:
            self._put("start", "A" * PAGE_DISCS)
        elif self.start_kind == SHUFFLE and reshuffle:
            self._put("start", self._shuffled().letters)

    def _shuffled(self) -> Position:
        """With the largest disc out of place, so that every disc counts, and if possible not a tower."""
        while True:
            position = Position("".join(self._random.choices(PEG_NAMES[: self.pegs], k=self.discs)))
            if position.letters[0] != self.goal.letters[0] and (self.discs == 1 or not position.tower_peg):
                return position
