"""Unpacking a class and grading it, one job of the worker at a time."""

from typing import NamedTuple

from hanoi.app.code.classroom.gradebook import Gradebook
from hanoi.app.code.runs import diagnosis_of_failure
from hanoi.grading.classwork.grades import grade_of, request_for
from hanoi.grading.classwork.submission import submissions_from_json
from hanoi.judge.diagnosis import from_json
from hanoi.judge.task import Task
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message

_WITHOUT_COMPILER = {"no-compiler": "class.no-compiler", "compiler-download": "class.needs-compiler"}


class Job(NamedTuple):
    serial: int
    request: str
    student: int | None  # None while the files are being unpacked
    stage: str = "loading"  # This and the next are as in a run's `Job`.
    amount: int | None = None


class Marker:
    """`done` and `failed` raise a `HanoiError` if the work cannot go on."""

    def __init__(self) -> None:
        self.task = Task()
        self.book: Gradebook | None = None
        self.job: Job | None = None
        self.may_download = False  # the compiler
        self._jobs = 0

    def unpack(self, request: str) -> None:
        """The class that is there stays until the new one has been read."""
        self._begin(request, None)

    def set_task(self, task: Task) -> None:
        self.task = task
        if self.book:
            self.book = Gradebook(self.book.submissions, task)
        if not self.job or self.job.student is not None:
            self._go_on()

    def resume(self) -> None:
        if self.book and not self.job:
            self.book.take_up_postponed()
            self._go_on()

    def get_compiler(self) -> None:
        self.may_download = True
        self._go_on()

    def stop(self) -> None:
        if self.book and self.job and self.job.stage in ("asking", "downloading"):
            self.book.postpone_compiled(Message("class.needs-compiler"))
        self.job, self.may_download = None, False

    def progress(self, stage: str, amount: str = "") -> None:
        if self.job:
            self.job = self.job._replace(stage=stage, amount=int(amount) if amount else None)

    def done(self, answer: str) -> None:
        if self.job and self.job.student is None:
            self.job = None
            self.book = Gradebook(submissions_from_json(answer), self.task)
            self._go_on()
        elif self.job and self.book and self.job.student is not None:
            try:
                self.book.grades[self.job.student] = grade_of(from_json(answer))
            except HanoiError:  # The program has tampered with what runs it.
                self.failed("crashed")
            else:
                self._go_on()

    def failed(self, cause: str) -> None:
        job, self.job = self.job, None
        if job is None:
            return
        if cause in ("download", "not-started"):
            raise HanoiError("class-not-started")
        if job.student is None or self.book is None:
            raise HanoiError("class-unread")
        grade = grade_of(diagnosis_of_failure(job.stage, cause))
        if cause in _WITHOUT_COMPILER:
            self.book.postpone_compiled(Message(_WITHOUT_COMPILER[cause]))
        elif grade.outcome == "unreadable":  # It is not the student's fault, and may go better next time.
            self.book.postpone(
                job.student, grade._replace(finding=None, remarks=[Message("class.not-compiled")])
            )
        else:
            self.book.grades[job.student] = grade
        self._go_on()

    def _go_on(self) -> None:
        self.job = None
        if self.book and (waiting := self.book.waiting):
            self._begin(request_for(self.book.submissions[waiting[0]], self.task), waiting[0])

    def _begin(self, request: str, student: int | None) -> None:
        self._jobs += 1
        self.job = Job(self._jobs, request, student)
