"""Reading a list and judging it, and saying so where another reading would give another verdict."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from hanoi.judge.verdict import Verdict, WrongDiscError, judge
from hanoi.puzzle.errors import HanoiError, LineError
from hanoi.puzzle.limits import MAX_DISCS, MAX_LIST_MOVES
from hanoi.puzzle.message import as_text, quote
from hanoi.puzzle.notation import Goal, Start
from hanoi.puzzle.position import PEG_NAMES, Position
from hanoi.puzzle.rules import Rules
from hanoi.reading.move_list import MoveList
from hanoi.reading.pegs import namings
from hanoi.reading.reader import FORMS, ListReader
from hanoi.reading.text import Text
from hanoi.reading.values import Moves, read_values
from hanoi.solver.plan import Plan
from hanoi.solver.solve import solve

__all__ = ["FORMS", "LEADING", "WrongDiscError", "check", "check_against", "discs_in"]

LEADING = ("disc", "step")


def check(
    start: Start,
    text: str | bytes | Moves,
    goal: Goal = None,
    *,
    pegs: int = 3,
    rules: str | Rules = "classic",
    variant: str | None = None,
    form: str | None = None,
    first_peg: int | None = None,
    leading: str | None = None,
) -> Verdict:
    """Judge a list of moves: what a program printed, or any iterable of Moves, pairs or triples.

    `form`, `first_peg` and `leading` settle how it is read.

    >>> import hanoi
    >>> print(hanoi.check(2, "left to middle, left to right, middle to right"))
    optimal: solved in 3 moves, the fewest possible.
    >>> hanoi.check(1, [(1, 2), (2, 3)]).extra
    1
    >>> assert hanoi.check(5, hanoi.solve(5))
    """
    return check_against(
        solve(start, goal, pegs=pegs, rules=rules, variant=variant), text, form, first_peg, leading
    )


def check_against(
    plan: Plan,
    text: str | bytes | Text | Moves,
    form: str | None = None,
    first_peg: int | None = None,
    leading: str | None = None,
    max_moves: int = MAX_LIST_MOVES,
) -> Verdict:
    _check_option("form", form, FORMS)
    _check_option("first_peg", first_peg, (0, 1))
    _check_option("leading", leading, LEADING)
    if isinstance(text, Plan) and text.length > max_moves:
        raise HanoiError("too-many-moves", limit=max_moves)
    if isinstance(text, str | bytes):
        text = Text.of(text)
    if isinstance(text, Text):
        chosen, *others = _verdicts_of_text(plan, text, form, first_peg, leading, max_moves)
    else:
        chosen, *others = _verdicts(plan, read_values(text, max_moves), first_peg)
    return replace(chosen, alternatives=tuple(other for other in others if _is_worth_telling(other, chosen)))


def discs_in(text: str | bytes, pegs: int) -> int | None:
    """The number of discs, where the list makes it plain: by its positions, its discs or its length."""
    try:
        moves = ListReader(Text.of(text), PEG_NAMES[:pegs], Position("A")).read()
    except HanoiError:
        return None
    discs = moves.discs_shown or 0
    if not discs and (stated := moves.stated_discs()):
        discs = max(stated) + 1 - moves.first_disc()
    elif not discs and pegs == 3 and len(moves) == 2 ** len(moves).bit_length() - 1:
        discs = len(moves).bit_length()
    return discs if 0 < discs <= MAX_DISCS else None


def _verdicts_of_text(
    plan: Plan, text: Text, form: str | None, first_peg: int | None, leading: str | None, max_moves: int
) -> list[Verdict]:
    """A row of bare numbers is pairs. It is triples too, as an alternative or if it cannot be pairs."""
    reader = ListReader(text, plan.puzzle.peg_names, plan.puzzle.start, form, leading)
    as_triples = []
    if form is None and reader.may_be_triples:
        with suppress(HanoiError):
            as_triples = _verdicts_of_text(plan, text, "triples", first_peg, leading, max_moves)
    try:
        moves = reader.read(max_moves)
        verdicts = _verdicts(plan, moves, first_peg)
    except LineError:
        if as_triples:
            return as_triples
        raise
    if not moves and not moves.discs_shown and plan.length and (beginning := text.beginning()):
        raise HanoiError("no-moves", text=beginning)
    return verdicts + as_triples


def _verdicts(plan: Plan, moves: MoveList, first_peg: int | None) -> list[Verdict]:
    """The verdict of the documented reading, and then those of the others that end in no error."""
    chosen, *others = namings(moves, plan.puzzle, first_peg)
    verdicts = [judge(plan, moves, chosen)]
    for naming in others:
        with suppress(LineError):
            verdicts.append(judge(plan, moves, naming))
    return verdicts


def _is_worth_telling(other: Verdict, chosen: Verdict) -> bool:
    """A different verdict, unless it is only that a wrong reading breaks the rules sooner."""
    if other.outcome == "illegal":
        return other.moves > chosen.moves
    return (other.outcome, other.position, other.moves) != (chosen.outcome, chosen.position, chosen.moves)


def _check_option(option: str, value: object, choices: Collection[object]) -> None:
    if value is not None and value not in tuple(choices):  # a tuple, as the value may have no hash
        raise HanoiError(
            "bad-option", option=option, text=quote(as_text(value)), choices=", ".join(map(str, choices))
        )
