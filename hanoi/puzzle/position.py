"""Where the discs are, and a move of one of them."""

from dataclasses import dataclass
from typing import NamedTuple

PEG_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Move(NamedTuple):
    """One disc going from one peg to another. Disc 1 is the smallest."""

    disc: int
    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.source}--{self.target}"


@dataclass(frozen=True, slots=True)
class Position:
    """A peg letter for each disc, largest disc first.

    Discs on a peg can lie in one order only, so every such string is a legal position.
    """

    letters: str

    def __str__(self) -> str:
        return self.letters

    @property
    def discs(self) -> int:
        return len(self.letters)

    @property
    def tower_peg(self) -> str | None:
        """The peg that holds every disc, if one does."""
        return self.letters[0] if len(set(self.letters)) == 1 else None

    @property
    def top_tower(self) -> int:
        """How many of the smallest discs stand together on one peg."""
        return len(self.letters) - len(self.letters.rstrip(self.letters[-1:]))

    def peg_of(self, disc: int) -> str:
        return self.letters[-disc]

    def top(self, peg: str) -> int | None:
        """The disc on top of a peg, or None if the peg is empty."""
        index = self.letters.rfind(peg)
        return None if index < 0 else len(self.letters) - index

    def stack(self, peg: str) -> list[int]:
        """The discs on a peg, from bottom to top."""
        discs = len(self.letters)
        return [discs - index for index, letter in enumerate(self.letters) if letter == peg]

    def with_disc(self, disc: int, peg: str) -> "Position":
        """The same position but for one disc. No rule is checked: that is `Rules.move`."""
        index = len(self.letters) - disc
        return Position(self.letters[:index] + peg + self.letters[index + 1 :])

    def after(self, move: Move) -> "Position":
        return self.with_disc(move.disc, move.target)
