"""Under the hood of a step: the code that makes it, and its number in binary."""

from typing import NamedTuple

from hanoi.app.modes.plan_calls import PlanCall
from hanoi.app.parts.debugging import DebugState
from hanoi.game.stepping import StepView
from hanoi.puzzle.puzzle import Puzzle
from hanoi.text.language import Language
from hanoi.text.listing import MOST_LINES, listing


class ListingView(NamedTuple):
    lines: list[str]  # with blank ones up to the longest of the plan, so that nothing under them jumps
    running: int | None  # counted from 1
    is_textbook: bool  # other code has longer lines


class BinaryView(NamedTuple):
    digits: str
    turning: int
    text: str


def listing_view(now: DebugState, line: int | None, puzzle: Puzzle, lang: Language) -> ListingView:
    *callers, call = now.debugger.stack(now.line_path)
    if not call.discs and callers[-1].name == call.name:  # the base case is the same line of the same code
        call = callers[-1]
    assert isinstance(call, PlanCall)
    lines = listing(call.carry, lang)
    if puzzle.pegs == 3 and not puzzle.is_textbook:
        lines += [""] * (MOST_LINES - len(lines))
    return ListingView(lines, line, puzzle.is_textbook)


def binary_view(view: StepView, lang: Language) -> BinaryView:
    step, disc = view.step, view.disc
    key = "steps.binary" if disc > 1 else "steps.binary-odd" if step else "steps.binary-start"
    digits = format(step, f"0{view.plan.puzzle.discs}b")
    return BinaryView(digits, disc, lang.say(key, step=step, count=disc - 1, disc=disc))
