"""Where the discs are, and a move of one of them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from hanoi.puzzle.errors import HanoiError, IllegalMoveError
from hanoi.puzzle.message import as_text, quote

PEG_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_PEGS = frozenset(PEG_NAMES)


class Drawable:
    """Something that a notebook shows as a picture."""

    __slots__ = ()
    # `hanoi/__init__.py` sets this, so that the puzzle does not depend on the code that draws it.
    renderer: ClassVar[Callable[[Any], str]]

    def _repr_svg_(self) -> str:
        return Drawable.renderer(self)


class Move(NamedTuple):
    """One disc going from one peg to another. Disc 1 is the smallest.

    >>> move = hanoi.Move(1, "A", "C")
    >>> move.disc, move.source, move.target, str(move)
    (1, 'A', 'C', 'A--C')
    """

    disc: int
    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.source}--{self.target}"


@dataclass(frozen=True, slots=True, init=False)
class Position(Drawable):
    """A peg letter for each disc, largest disc first.

    Discs on a peg can lie in one order only, so every such string is a legal position.

    >>> position = hanoi.Position("CBB")
    >>> [position.stack(peg) for peg in "ABC"]
    [[], [2, 1], [3]]
    """

    letters: str
    variant: ClassVar[str] = ""  # A position of a variant is of a subclass, in `hanoi.boards`.

    def __init__(self, letters: str) -> None:
        if not (isinstance(letters, str) and _PEGS.issuperset(letters)):
            raise HanoiError("bad-letters", text=quote(as_text(letters, repr)))
        _set_letters(self, letters)

    def __str__(self) -> str:
        return self.letters

    @property
    def discs(self) -> int:
        """How many discs there are.

        >>> hanoi.Position("CBB").discs
        3
        """
        return len(self.letters)

    @property
    def tower_peg(self) -> str | None:
        """The peg that holds every disc, if one does.

        >>> hanoi.Position("BBB").tower_peg
        'B'
        """
        return self.letters[0] if len(set(self.letters)) == 1 else None

    @property
    def top_tower(self) -> int:
        """How many of the smallest discs stand together on one peg.

        >>> hanoi.Position("CBB").top_tower
        2
        """
        return len(self.letters) - len(self.letters.rstrip(self.letters[-1:]))

    def peg_of(self, disc: int) -> str:
        """The peg that a disc is on.

        >>> hanoi.Position("CBB").peg_of(3)
        'C'
        """
        return self.letters[-disc]

    def top(self, peg: str) -> int | None:
        """The disc on top of a peg, or None if the peg is empty.

        >>> hanoi.Position("CBB").top("B")
        1
        """
        index = self.letters.rfind(peg)
        return None if index < 0 else len(self.letters) - index

    def stack(self, peg: str) -> list[int]:
        """The discs on a peg, from bottom to top.

        >>> hanoi.Position("CBB").stack("B")
        [2, 1]
        """
        discs = len(self.letters)
        return [discs - index for index, letter in enumerate(self.letters) if letter == peg]

    def with_disc(self, disc: int, peg: str) -> "Position":
        """The same position but for one disc. No rule is checked: that is `Rules.move`.

        >>> print(hanoi.Position("CBB").with_disc(2, "A"))
        CAB
        """
        letters = self.letters
        index = len(letters) - disc
        if index < 0 or disc < 1:
            raise HanoiError("no-such-disc", disc=quote(as_text(disc)), discs=len(letters))
        if peg not in _PEGS:
            raise HanoiError("no-such-peg", peg=quote(as_text(peg)), first="A", last="Z")
        return unchecked_position(f"{letters[:index]}{peg}{letters[index + 1 :]}")

    def after(self, move: Move) -> "Position":
        """The position once a move is made. No rule is checked: that is `Game.play`.

        >>> print(hanoi.Position("CBB").after(hanoi.Move(1, "B", "A")))
        CBA
        """
        return self.with_disc(move.disc, move.target)

    def refusal(self, move: Move) -> IllegalMoveError | None:
        """Why a variant forbids a move that the sizes and the `Rules` allow. A classic position never does.

        >>> print(hanoi.Position("AA").refusal(hanoi.Move(1, "A", "B")))
        None
        """
        return None


_set_letters = vars(Position)["letters"].__set__  # writes to the slot directly, bypassing `frozen`


def unchecked_position(letters: str) -> Position:
    """Make a position without validation, for speed. The letters must come from a valid position."""
    position = object.__new__(Position)
    _set_letters(position, letters)
    return position
