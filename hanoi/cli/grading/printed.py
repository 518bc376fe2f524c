"""Grading a file of the moves that a program printed."""

from hanoi.cli.grading.result import Assignment, Grade
from hanoi.judge.pasted import check_tower
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message


def grade_saved_output(output: str, assignment: Assignment) -> Grade:
    """They are for one number of discs, which is inferred from them."""
    task = assignment.task
    if task.name != "moves":
        return Grade("unreadable", [Message("grade.needs-program")])
    try:
        verdict = check_tower(output, task.sizes, task.goal, are_sizes_chosen=assignment.are_sizes_chosen)
    except HanoiError as error:
        return Grade("unreadable", [error.message])
    discs = verdict.plan.puzzle.discs
    if verdict.outcome == "optimal":
        return Grade("optimal", [Message("grade.right-once", count=discs)])
    if not verdict.moves and not verdict.error:
        return Grade("unreadable", [Message("grade.no-output")])
    return Grade(verdict.outcome, [verdict.headline(), *verdict.notes()], discs)
