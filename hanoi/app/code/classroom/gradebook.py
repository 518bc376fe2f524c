"""A class's submissions, and their grades so far for one task."""

from collections.abc import Sequence

from hanoi.grading.classwork.grades import Grade, grade_without_running, not_graded
from hanoi.grading.classwork.rows import Row
from hanoi.grading.classwork.submission import Submission
from hanoi.judge.task import Task
from hanoi.puzzle.message import Message

COMPILED = ("C", "C++")


class Gradebook:
    """A student is known by their index in `submissions`."""

    def __init__(self, submissions: Sequence[Submission], task: Task) -> None:
        self.submissions, self.task = submissions, task
        grades = (grade_without_running(each, task) for each in submissions)
        self.grades = {index: grade for index, grade in enumerate(grades) if grade}
        self._postponed: set[int] = set()  # Their grades only say why they could not be run.

    @property
    def rows(self) -> list[Row]:
        return [Row(self.submissions[index], grade) for index, grade in sorted(self.grades.items())]

    @property
    def waiting(self) -> list[int]:
        """Python comes first, so that its rows do not wait for the compiler."""
        indices = (index for index in range(len(self.submissions)) if index not in self.grades)
        return sorted(indices, key=self.needs_compiler)

    @property
    def is_complete(self) -> bool:
        return len(self.grades) == len(self.submissions) and not self._postponed

    def needs_compiler(self, index: int) -> bool:
        return self.submissions[index].language in COMPILED

    def postpone(self, index: int, grade: Grade) -> None:
        self.grades[index] = grade
        self._postponed.add(index)

    def postpone_compiled(self, reason: Message) -> None:
        for index in filter(self.needs_compiler, self.waiting):
            self.postpone(index, not_graded(reason))

    def take_up_postponed(self) -> None:
        while self._postponed:
            del self.grades[self._postponed.pop()]
