"""What a board is told to draw. static/board/ draws it, and knows no rules."""

from typing import TypedDict

from hanoi.boards.variant import Disc, VariantPosition, discs_on
from hanoi.puzzle.position import PEG_NAMES, Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.text.discs import peg_message, stack_in_words
from hanoi.text.language import Language

FLIGHT_MS = 320


class HandleView(TypedDict):
    peg: str
    discs: int  # how many of the peg's top discs it takes
    lifted: bool
    label: str
    fewer: str  # the labels of the buttons that change `discs`
    more: str


class CarryView(TypedDict):
    start: str
    via: list[str]  # the positions on the way; none if the discs are to fly together


class BoardView(TypedDict):
    position: str
    discs: list[Disc] | None  # one for each letter; None for classic discs, whose id is their size
    pegs: int
    allowed: list[str] | None  # the directions to draw, such as "AB"; None if there is no such rule
    lifted: int | None  # This and the next are ids.
    grabbable: list[int]  # the discs that a drag may take
    goal_peg: str | None
    label: str
    peg_labels: list[str]
    arrow: tuple[str, str, str] | None  # source, target, and "hint", "played", "mistake" or "illegal"
    bright: tuple[int, int] | None  # the smallest and largest disc that do not fade
    bits: str | None  # a digit for each disc, largest first
    turning: int | None  # the disc whose digit is stressed
    aim: str | None  # a peg to light up
    flight_ms: float
    keys: bool  # whether the pegs' keys are on
    handle: HandleView | None
    carry: CarryView | None  # the one that led to this position


def board_view(
    position: Position, pegs: int, lang: Language, label: str, goal_peg: str | None = None
) -> BoardView:
    """A position with no marks on it."""
    view = _unmarked(position, pegs, goal_peg)
    view["label"] = label
    view["peg_labels"] = [
        lang.say(peg_message(position, peg, lang, is_goal=peg == goal_peg)) for peg in PEG_NAMES[:pegs]
    ]
    return view


def _unmarked(position: Position, pegs: int, goal_peg: str | None) -> BoardView:
    return BoardView(
        position=str(position),
        discs=list(position.each_disc()) if isinstance(position, VariantPosition) else None,
        pegs=pegs,
        allowed=None,
        lifted=None,
        grabbable=[],
        goal_peg=goal_peg,
        label="",
        peg_labels=[],
        arrow=None,
        bright=None,
        bits=None,
        turning=None,
        aim=None,
        flight_ms=FLIGHT_MS,
        keys=False,
        handle=None,
        carry=None,
    )


def top_ids(position: Position, pegs: str) -> list[int]:
    return [disc.id for peg in pegs for disc in discs_on(position, peg)[-1:]]


def picture_view(puzzle: Puzzle, position: Position) -> BoardView:
    """A small board that is only looked at. What it shows is said by the text beside it."""
    view = _unmarked(position, puzzle.pegs, puzzle.goal.tower_peg)
    view["flight_ms"] = 0
    return view


def goal_view(puzzle: Puzzle, lang: Language) -> BoardView:
    stacks = (f"{peg}: {stack_in_words(puzzle.goal, peg, lang) or '–'}" for peg in puzzle.peg_names)
    view = picture_view(puzzle, puzzle.goal)
    view["label"] = f"{lang.say('page.goal')}. {'; '.join(stacks)}"
    return view
