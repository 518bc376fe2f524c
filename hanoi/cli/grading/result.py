"""The assignment that each file is graded against, and the grade that it gets."""

from typing import NamedTuple

from hanoi.judge.diagnosis import Diagnosis, Outcome
from hanoi.judge.task import Task
from hanoi.puzzle.message import Message


class Assignment(NamedTuple):
    task: Task
    are_sizes_chosen: bool  # if not, saved output may be for any size
    command: str | None  # runs a program that is not Python; `{}` is its file
    seconds: float  # for each process


class Grade(NamedTuple):
    outcome: Outcome
    findings: list[Message]
    discs: int | None = None  # the smallest size that fails
    line: int | None = None  # of the program


def grade_of(diagnosis: Diagnosis) -> Grade:
    finding = diagnosis.finding
    told = Message("grade.finding", headline=finding.headline, reason=finding.reason)
    quote = finding.quote and Message("remark.quote", text=finding.quote)
    findings = [
        finding.reason if diagnosis.outcome == "optimal" else told,
        diagnosis.effect,
        quote,
        *diagnosis.remarks,
    ]
    return Grade(
        diagnosis.outcome,
        [each for each in findings if isinstance(each, Message)],
        diagnosis.discs,
        finding.line,
    )
