"""What a board is told to draw. static/board/ draws it, and knows no rules."""

from typing import TypedDict

from hanoi.puzzle.position import PEG_NAMES, Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.text.language import Language

FLIGHT_MS = 320
_MOST_READ_OUT = 10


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
    pegs: int
    allowed: list[str] | None  # the directions to draw, such as "AB"; None if there is no such rule
    lifted: int | None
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
    view["peg_labels"] = [_peg_label(position, peg, peg == goal_peg, lang) for peg in PEG_NAMES[:pegs]]
    return view


def _unmarked(position: Position, pegs: int, goal_peg: str | None) -> BoardView:
    return BoardView(
        position=str(position),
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


def picture_view(puzzle: Puzzle, position: Position) -> BoardView:
    """A small board that is only looked at. What it shows is said by the text beside it."""
    view = _unmarked(position, puzzle.pegs, puzzle.goal.tower_peg)
    view["flight_ms"] = 0
    return view


def goal_view(puzzle: Puzzle, lang: Language) -> BoardView:
    stacks = (f"{peg}: {' '.join(map(str, puzzle.goal.stack(peg))) or '–'}" for peg in puzzle.peg_names)
    view = picture_view(puzzle, puzzle.goal)
    view["label"] = f"{lang.say('page.goal')}. {'; '.join(stacks)}"
    return view


def _peg_label(position: Position, peg: str, is_goal: bool, lang: Language) -> str:
    stack = position.stack(peg)
    if not stack:
        label = lang.say("peg.empty", peg=peg)
    elif len(stack) > _MOST_READ_OUT:
        label = lang.say("peg.many", peg=peg, count=len(stack), top=stack[-1])
    else:
        label = lang.say("peg.discs", peg=peg, count=len(stack), discs=", ".join(map(str, stack)))
    return lang.say("peg.goal", peg=label) if is_goal else label
