"""How a submission did, and the grades that need no program to be run."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.grading.classwork.submission import Submission
from hanoi.judge.diagnosis import Diagnosis, Outcome
from hanoi.judge.finding import Finding
from hanoi.judge.task import Task
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message

VERDICTS = ("right", "wrong", "unknown")


class Grade(NamedTuple):
    outcome: Outcome
    remarks: Sequence[Message]
    discs: int | None = None  # the smallest size that fails
    finding: Finding | None = None  # None unless a program was examined

    @property
    def verdict(self) -> str:
        return {"optimal": "right", "unreadable": "unknown"}.get(self.outcome, "wrong")

    @property
    def line(self) -> int | None:
        return self.finding.line if self.finding else None


def grade_of(diagnosis: Diagnosis) -> Grade:
    finding = diagnosis.finding
    quote = Message("remark.quote", text=finding.quote) if finding.quote else None
    remarks = [each for each in (diagnosis.effect, quote, *diagnosis.remarks) if each]
    return Grade(diagnosis.outcome, remarks, diagnosis.discs, finding)


def not_graded(reason: Message) -> Grade:
    return Grade("unreadable", [reason])


def grade_without_running(submission: Submission, task: Task) -> Grade | None:
    """The page's grade, or None if its worker must run the program."""
    if submission.refusal:
        return not_graded(submission.refusal)
    if submission.language in ("Java", "JavaScript"):
        return not_graded(Message("grade.needs-the-command", language=submission.language))
    return None if submission.language else grade_printed_moves(submission.source, task)


def request_for(submission: Submission, task: Task) -> str:
    """What `hanoi.grading.worker` is asked."""
    fields = {"source": submission.source, "language": submission.language, "task": task.name}
    fields_of_task = {"sizes": list(task.sizes), "goal": task.goal, "discs": None, "exercise": 0}
    return json.dumps(fields | fields_of_task)


def grade_printed_moves(output: str, task: Task, *, are_sizes_chosen: bool = False) -> Grade:
    """They are for one number of discs, which is inferred from them."""
    from hanoi.judge.pasted import check_tower  # The reader is large, and most classes never need it.

    if task.name != "moves":
        return not_graded(Message("grade.needs-program"))
    try:
        verdict = check_tower(output, task.sizes, task.goal, are_sizes_chosen=are_sizes_chosen)
    except HanoiError as error:
        return not_graded(error.message)
    discs = verdict.plan.puzzle.discs
    if verdict.outcome == "optimal":
        return Grade("optimal", [Message("grade.right-once", count=discs)])
    if not verdict.moves and not verdict.error:
        return not_graded(Message("grade.no-output"))
    return Grade(verdict.outcome, [verdict.headline(), *verdict.notes()], discs)
