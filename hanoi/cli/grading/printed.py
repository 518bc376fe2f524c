"""Grading the moves that a program printed."""

from hanoi.checker.check import WrongDiscError, check_against, discs_in
from hanoi.checker.verdict import Verdict
from hanoi.cli.grading.result import Assignment, Grade, passed
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.solver.solve import solve


def grade_output(output: bytes, discs: int, goal: str | None) -> Grade:
    try:
        verdict = _verdict(output, discs, goal)
    except HanoiError as error:
        return Grade("unreadable", [error.message], discs)
    if verdict.outcome == "optimal":
        return passed(range(discs, discs + 1))
    if not verdict.source and not verdict.source.discs_shown:
        return Grade("unreadable", [Message("grade.no-output")], discs)
    return Grade(verdict.outcome, [verdict.headline(), *verdict.notes()], discs)


def grade_saved_output(output: bytes, assignment: Assignment) -> Grade:
    """Grade a file of printed moves. They are for one number of discs, which is inferred from them."""
    sizes, goal = assignment.sizes, assignment.goal
    try:
        discs = discs_in(output, 3)
        if discs is None or (assignment.are_sizes_chosen and discs not in sizes):
            discs = max(sizes, key=lambda size: _fit(_verdict(output, size, goal)))
    except HanoiError as error:
        return Grade("unreadable", [error.message])
    grade = grade_output(output, discs, goal)
    if grade.outcome == "unreadable":
        return grade._replace(discs=None)
    return grade


def _verdict(output: bytes, discs: int, goal: str | None) -> Verdict:
    """Check the moves. If no goal is given it is C, unless the moves build the tower on B."""
    try:
        verdict = check_against(solve(discs, goal or "C"), output)
        if goal is None and verdict.outcome == "unfinished" and verdict.position.tower_peg == "B":
            return check_against(solve(discs, "B"), output)
    except WrongDiscError as error:
        return error.verdict
    return verdict


def _fit(verdict: Verdict) -> tuple[bool, int, int]:
    """A sort key for guessing a list's size: solved first, then most legal moves, then closest length."""
    return bool(verdict), verdict.moves, -abs(verdict.plan.length - len(verdict.source))
