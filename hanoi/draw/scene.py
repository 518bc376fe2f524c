"""What a picture shows and says. All of its text is already in words."""

from typing import NamedTuple

from hanoi.puzzle.position import Move, Position

Caption = tuple[str, ...]  # one string for each line


class Pile(NamedTuple):
    """The lower discs of a tall stack, which are drawn as one block."""

    discs: list[int]
    label: str


class Scene(NamedTuple):
    position: Position
    pegs: str
    goal_peg: str | None = None
    allowed: tuple[str, ...] = ()  # the directions to draw, such as "AB"
    played: Move | None = None  # the move that led here
    moves: tuple[Move, ...] = ()  # the moves to animate
    captions: tuple[Caption, ...] = ((),)  # one for the position, then one for each move
    notes: tuple[str, ...] = ()
    piles: tuple[tuple[str, Pile], ...] = ()  # each with its peg
    title: str = ""
    description: str = ""  # for a screen reader
    lang: str = "en"
