"""What a variant must say about itself, and all that follows from that.

A position is written as the classic one is: a peg letter for each disc, largest first. A capital is the first
of the variant's two `colours`, and a small letter the second. The letters of one size are a *layer*. What the
larger discs leave for a layer to lie on is its *floors*: one character for each peg.
"""

from collections.abc import Iterator
from typing import ClassVar, NamedTuple, Self

from hanoi.puzzle.errors import HanoiError, IllegalMoveError
from hanoi.puzzle.message import as_text, quote
from hanoi.puzzle.notation import Goal, Start, read_start
from hanoi.puzzle.numbers import half_width
from hanoi.puzzle.position import Move, Position

BARE_FLOORS = "---"


class Disc(NamedTuple):
    id: int  # from 1; it stays with the disc as it moves
    size: int
    colour: str  # empty for a classic disc


class RepelledError(IllegalMoveError):
    """The disc is small enough for the peg, and yet cannot land there."""


class VariantPosition(Position):
    """`discs`, and the disc of a `Move`, count sizes, however many discs have each size."""

    __slots__ = ()

    # What each variant gives

    colours: ClassVar[tuple[str, str]]
    marks: ClassVar[str]  # the character that draws each colour in a terminal
    layers: ClassVar[tuple[str, ...]]  # every way for the discs of one size to lie
    most_discs: ClassVar[int]
    is_always_solvable: ClassVar[bool]

    @classmethod
    def usual_start(cls, discs: int) -> str:
        raise NotImplementedError

    @classmethod
    def usual_goal(cls, discs: int, peg: str | None = None) -> str:
        """`peg` is one that was asked for as the goal."""
        raise NotImplementedError

    @classmethod
    def moved(cls, layer: str, source: str, target: str) -> str:
        """The layer once its top disc on `source` has gone to `target`. Every move must be reversible."""
        raise NotImplementedError

    @classmethod
    def floors_above(cls, floors: str, layer: str) -> str | None:
        """What the layer leaves for the next one, or None if it cannot lie on these floors."""
        return floors

    def repulsion(self, move: Move) -> RepelledError:
        """Why a move fails, if it is the floors that refuse it."""
        raise NotImplementedError

    # What follows

    def __init__(self, letters: str) -> None:
        object.__setattr__(self, "letters", letters)

    @classmethod
    def per_size(cls) -> int:
        return len(cls.layers[0])

    @property
    def discs(self) -> int:
        return len(self.letters) // self.per_size()

    @property
    def tower_peg(self) -> None:
        """A peg alone would not say what the position is."""

    @property
    def top_tower(self) -> int:
        return 0

    def peg_of(self, disc: int) -> str:
        return self._layer(disc)[-1].upper()

    def top(self, peg: str) -> int | None:
        return next(reversed(self.stack(peg)), None)

    def stack(self, peg: str) -> list[int]:
        sizes, width = self.discs, self.per_size()
        return [sizes - at // width for at, letter in enumerate(self.letters.upper()) if letter == peg]

    def with_disc(self, disc: int, peg: str) -> Self:
        return self.after(Move(disc, self.peg_of(disc), peg))

    def after(self, move: Move) -> Self:
        at, layer = len(self.letters) - move.disc * self.per_size(), self._layer(move.disc)
        moved = self.moved(layer, move.source, move.target)
        return type(self)(self.letters[:at] + moved + self.letters[at + len(layer) :])

    def refusal(self, move: Move) -> IllegalMoveError | None:
        return None if self.after(move).is_legal else self.repulsion(move)

    @property
    def is_legal(self) -> bool:
        floors: str | None = BARE_FLOORS
        for disc in range(self.discs, 0, -1):
            floors = floors and self.floors_above(floors, self._layer(disc))
        return floors is not None

    def each_disc(self) -> Iterator[Disc]:
        """In the order of the letters. Discs of one size are told apart by their colours."""
        sizes, width = self.discs, self.per_size()
        for at, letter in enumerate(self.letters):
            size, colour = sizes - at // width, letter.islower()
            yield Disc((size - 1) * width + 1 + colour % width, size, self.colours[colour])

    @classmethod
    def read_start(cls, start: Start) -> Self:
        """A position, or a number of sizes for the usual start."""
        if isinstance(start, Position) or (
            isinstance(start, str) and half_width(start).strip()[:1].isalpha()
        ):
            return cls.read(str(start))
        if isinstance(start, list | tuple) or "|" in half_width(as_text(start)):
            raise cls._not_a_position(as_text(start))
        try:
            discs = read_start(start, 3).discs
        except HanoiError as error:
            raise cls._too_large() if error.code == "too-many-discs" else error from None
        if discs > cls.most_discs:
            raise cls._too_large()
        return cls(cls.usual_start(discs))

    @classmethod
    def read_goal(cls, goal: Goal, discs: int) -> Self:
        peg = half_width(goal).strip().upper() if isinstance(goal, str) else None
        if goal is None or peg in ("A", "B", "C"):
            return cls(cls.usual_goal(discs, peg))
        if (position := cls.read(as_text(goal))).discs != discs:
            raise HanoiError("goal-size", start=discs, goal=position.discs)
        return position

    @classmethod
    def read(cls, text: str) -> Self:
        letters, width = "".join(half_width(text).replace(",", " ").split()), cls.per_size()
        if len(letters) > width * cls.most_discs:
            raise cls._too_large()
        layers = [letters[at : at + width] for at in range(0, len(letters), width)]
        # The order of a layer's letters matters only among discs that share a peg.
        layers = [layer if layer in cls.layers else "".join(sorted(layer)) for layer in layers]
        if not (set(layers) <= set(cls.layers) and (position := cls("".join(layers))).is_legal):
            raise cls._not_a_position(text)
        return position

    def _layer(self, disc: int) -> str:
        at = len(self.letters) - disc * self.per_size()
        return self.letters[at : at + self.per_size()]

    @classmethod
    def _too_large(cls) -> HanoiError:
        return HanoiError(f"{cls.variant}-limit", limit=cls.most_discs)

    @classmethod
    def _not_a_position(cls, text: str) -> HanoiError:
        return HanoiError(f"{cls.variant}-position", text=quote(text))


def discs_on(position: Position, peg: str) -> list[Disc]:
    """From the bottom up, for a position of any kind."""
    if not isinstance(position, VariantPosition):
        return [Disc(size, size, "") for size in position.stack(peg)]
    return [
        disc for disc, at in zip(position.each_disc(), position.letters.upper(), strict=True) if at == peg
    ]
