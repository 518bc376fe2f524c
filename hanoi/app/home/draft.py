"""A puzzle that is being made up. What the player types is never changed: `puzzle` says what does not fit."""

from contextlib import suppress
from random import Random

from hanoi.boards import VARIANTS
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import PAGE_DISCS, PAGE_PEGS
from hanoi.puzzle.notation import read_goal, read_position, read_puzzle
from hanoi.puzzle.position import PEG_NAMES, Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import RULE_NAMES, Rules, named_rules
from hanoi.storage.links import check_page_discs, page_puzzle, read_page_discs

TOWER, SHUFFLE, OWN = "tower", "shuffle", "own"
CUSTOM = "custom"


class Arrangement:
    """The player's own start or goal: either typed, or arranged on a board."""

    def __init__(self, position: Position) -> None:
        self.typed: str | None = None
        # A peg for every disc there could be, so that a size passed through on the way loses nothing.
        self._letters = position.letters.rjust(PAGE_DISCS, position.letters[0])

    def arrange(self, position: Position) -> None:
        self._letters = self._letters[: -position.discs] + position.letters

    def position(self, discs: int) -> Position:
        """Discs come and go at the large end."""
        return Position(self._letters[-discs:])


class Draft:
    def __init__(self, puzzle: Puzzle, random: Random) -> None:
        self.variant = puzzle.variant  # While one is chosen, the start, goal and rules below are ignored.
        puzzle = read_puzzle(puzzle.discs) if puzzle.variant else puzzle
        self.discs, self.pegs = puzzle.discs, puzzle.pegs
        self.chosen_rules = puzzle.rules.name_on(puzzle.pegs) or CUSTOM
        # A list of moves, which came from a link, is for its own number of pegs only.
        self._custom = {puzzle.pegs: puzzle.rules} if self.chosen_rules == CUSTOM else {}
        self.discs_text = str(puzzle.discs)
        self.start_kind = TOWER if puzzle.start.tower_peg == "A" else OWN
        # A peg's name stands for a tower there, and None for a tower on whichever peg is last.
        peg = puzzle.goal.tower_peg
        self.chosen_goal = None if peg == puzzle.peg_names[-1] else peg or OWN
        self.own = {"start": Arrangement(puzzle.start), "goal": Arrangement(puzzle.goal)}
        self._shuffled = puzzle.start
        self._random = random

    @property
    def rules_on_offer(self) -> dict[str, Rules]:
        named = {name: named_rules(name, self.pegs) for name in RULE_NAMES}
        return named | ({CUSTOM: self._custom[self.pegs]} if self.pegs in self._custom else {})

    @property
    def rules_kind(self) -> str:
        return self.chosen_rules if self.chosen_rules in self.rules_on_offer else "classic"

    @property
    def rules(self) -> Rules:
        return self.rules_on_offer[self.rules_kind]

    @property
    def goal_kind(self) -> str:
        pegs = PEG_NAMES[1 if self.start_kind == TOWER else 0 : self.pegs]
        return self.chosen_goal if self.chosen_goal and self.chosen_goal in (*pegs, OWN) else pegs[-1]

    def position(self, which: str) -> Position:
        """What the editor draws: while the text cannot be read, the last that could."""
        kind = self.start_kind if which == "start" else self.goal_kind
        if kind == OWN:
            return self.own[which].position(self.discs)
        return self._shuffled if kind == SHUFFLE else Position(("A" if kind == TOWER else kind) * self.discs)

    def text(self, which: str) -> str:
        typed = (
            self.own[which].typed
            if (self.start_kind if which == "start" else self.goal_kind) == OWN
            else None
        )
        return str(self.position(which)) if typed is None else typed

    def read_discs(self) -> int:
        return read_page_discs(self.discs_text)

    def read_start(self) -> Position:
        start = read_position(self.text("start"), self.pegs)
        check_page_discs(start.discs)
        if start.discs != self.discs:
            raise HanoiError("start-size", start=start.discs, discs=self.discs)
        return start

    def read_goal(self) -> Position:
        return read_goal(self.text("goal"), self.discs, self.pegs)

    def puzzle(self) -> Puzzle:
        if self.variant:
            return page_puzzle(self.read_discs(), pegs=self.pegs, variant=self.variant)
        self.read_discs()
        return page_puzzle(self.read_start(), self.read_goal(), self.pegs, self.rules)

    def type_discs(self, text: str) -> None:
        self.discs_text = text
        with suppress(HanoiError):
            self.discs = self.read_discs()
            self._redraw_typed()
            self.shuffle()

    def type_position(self, which: str, text: str) -> None:
        """The number of discs follows a typed start."""
        self.arrange(which, self.position(which))
        self.own[which].typed = text
        if which == "start":
            with suppress(HanoiError):
                self.discs = read_page_discs(str(read_position(text, PAGE_PEGS).discs))
                self.discs_text = str(self.discs)
        self._redraw_typed()

    def arrange(self, which: str, position: Position) -> None:
        self.own[which].arrange(position)
        self.own[which].typed = None
        if which == "start":
            self.start_kind = OWN
        else:
            self.chosen_goal = OWN

    def set_rules(self, name: str) -> None:
        self.variant = name if name in VARIANTS else None
        if self.variant:
            self.set_pegs(3)
        else:
            self.chosen_rules = name

    def set_pegs(self, pegs: int) -> None:
        self.pegs = pegs
        self.shuffle()

    def set_start_kind(self, kind: str) -> None:
        """Going from a shuffle to one's own keeps the shuffle, unless something has been typed."""
        if kind == OWN and self.start_kind == SHUFFLE and self.own["start"].typed is None:
            self.own["start"].arrange(self._shuffled)
        self.start_kind = kind
        self.shuffle()

    def shuffle(self) -> None:
        """With the largest disc out of place, so that every disc counts, and if possible not a tower."""
        largest_goal = self.position("goal").letters[0]
        while self.start_kind == SHUFFLE:
            self._shuffled = Position("".join(self._random.choices(PEG_NAMES[: self.pegs], k=self.discs)))
            if self._shuffled.letters[0] != largest_goal and (
                self.discs == 1 or not self._shuffled.tower_peg
            ):
                return

    def _redraw_typed(self) -> None:
        for own in self.own.values():
            if own.typed is not None:
                with suppress(HanoiError):
                    own.arrange(read_goal(own.typed, self.discs, PAGE_PEGS))
