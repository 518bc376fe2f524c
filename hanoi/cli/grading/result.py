"""The assignment that each file is graded against, and the grade that it gets."""

from typing import NamedTuple

from hanoi.program.report import Outcome
from hanoi.puzzle.message import Message


class Assignment(NamedTuple):
    sizes: range
    are_sizes_chosen: bool  # if not, saved output may be for any size
    goal: str | None  # None if a tower on B or on C will do
    command: str | None  # runs a program that is not Python; `{}` is its file
    seconds: float  # for each process


class Grade(NamedTuple):
    outcome: Outcome
    findings: list[Message]
    discs: int | None = None  # the smallest size that fails
    line: int | None = None  # of the program


def passed(sizes: range) -> Grade:
    if len(sizes) == 1:
        return Grade("optimal", [Message("grade.right-once", count=sizes[0])])
    return Grade("optimal", [Message("grade.right", least=sizes[0], most=sizes[-1])])
