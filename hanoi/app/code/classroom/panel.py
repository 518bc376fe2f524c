"""A class's work: grade it, sort the table, open a student's run, and download the results."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hanoi.app.code.classroom.dropped import read_listing, unpacking_request
from hanoi.app.code.classroom.gradebook import Gradebook
from hanoi.app.code.classroom.marker import Marker
from hanoi.app.code.classroom.table import Table, TableView
from hanoi.app.code.views import JobView
from hanoi.app.events import DownloadAsked
from hanoi.app.guest import Guest
from hanoi.app.model import Intents, Model, Panel
from hanoi.app.parts.choices import Choice
from hanoi.grading.classwork.grades import VERDICTS
from hanoi.grading.classwork.report import feedback_html, feedback_name, report_html
from hanoi.grading.classwork.rows import Row, csv_text
from hanoi.judge.task import TASK_NAMES, Task, TaskName
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message, printable
from hanoi.storage.code_links import Source

BUTTONS = ("get-compiler", "cancel", "stop", "resume")


class Count(NamedTuple):
    number: int
    words: str


class SheetView(NamedTuple):
    tasks: Choice
    status: str
    error: str
    buttons: frozenset[str]  # of BUTTONS
    tally: dict[str, Count]  # by verdict
    table: TableView | None
    last_opened: int | None  # the student to return to


class ClassView(NamedTuple):
    job: JobView | None
    is_unpacking: bool
    sheet: SheetView | None  # None while something else is on show


class ClassPanel(Panel):
    works_unseen = True

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._marker, self._table = Marker(), Table()
        self._tabled: object = None  # the submissions that the table is of
        self._error: Message | None = None
        self._last_opened: int | None = None

    def intents(self) -> Intents:
        marker = self._marker
        work: Intents = {
            "files": self._take_files,
            "task": self._set_task,
            "get-compiler": marker.get_compiler,
            "stop": marker.stop,
            "resume": self._resume,
            "progress": marker.progress,
            "done": marker.done,
            "failed": marker.failed,
        }
        return {name: partial(self._work, action) for name, action in work.items()} | {
            "sort": lambda column: self._table.sort_by(column),  # A new class has a new table.
            "open": self._with_book(self._open),
            "csv": self._with_book(self._download_csv),
            "report": self._with_book(self._download_report),
            "feedback": self._with_book(self._download_feedback),
        }

    def refresh(self) -> None:
        if (book := self._marker.book) and self.session.sheet == "class":
            self._table.follow(book, self.model.lang)

    def view(self) -> ClassView:
        job, book = self._marker.job, self._marker.book
        is_compiled = job and book and job.student is not None and book.needs_compiler(job.student)
        compiler = "none" if not is_compiled else "download" if self._marker.may_download else "stored"
        return ClassView(
            job=JobView(job.serial, job.request, compiler) if job and job.stage != "asking" else None,
            is_unpacking=bool(job and job.student is None),
            sheet=self._sheet() if self.session.sheet == "class" else None,
        )

    def _sheet(self) -> SheetView:
        say, table = self.model.lang.say, self._table.view() if self._marker.book else None
        verdicts = [row.verdict for row in table.rows] if table else []
        status, buttons = self._status()
        return SheetView(
            tasks=Choice({name: say(f"run.task-{name}") for name in TASK_NAMES}, str(self._marker.task.name)),
            status=say(status) if status else "",
            error=say(self._error) if self._error else "",
            buttons=frozenset(buttons),
            tally={name: Count(verdicts.count(name), say(f"report.{name}")) for name in VERDICTS},
            table=table,
            last_opened=self._last_opened,
        )

    def _status(self) -> tuple[Message | None, list[str]]:
        job, book = self._marker.job, self._marker.book
        if job and job.student is None:
            return Message("class.reading"), ["stop"]
        if book is None:
            return None, []
        done, count = len(book.grades), len(book.submissions)
        if job is None:
            if book.is_complete:
                return Message("class.finished", count=count), []
            key = "class.stopped" if done < count else "class.some-not-run"
            return Message(key, done=done, count=count), ["resume"]
        if job.stage == "asking":
            return Message("class.asking", megabytes=job.amount), ["get-compiler", "cancel"]
        if job.stage == "downloading":
            return Message("class.downloading", percent=job.amount or 0), ["cancel"]
        return Message("class.grading", done=done, count=count), ["stop"]

    def _work(self, action: Callable[..., object], *values: str) -> None:
        try:
            action(*values)
        except HanoiError as error:
            self._error = error.message
        book = self._marker.book
        if book and book.submissions is not self._tabled:
            self._table, self._tabled, self._last_opened = Table(), book.submissions, None
        if book and not self._marker.job:
            self._table.follow(book, self.model.lang)
            self._table.arrange()

    def _take_files(self, listing: str) -> None:
        self._error = None
        self._marker.unpack(unpacking_request(read_listing(listing)))

    def _set_task(self, name: TaskName) -> None:
        self._error = None
        self._marker.set_task(Task(name))

    def _resume(self) -> None:
        self._error = None
        self._marker.resume()

    def _with_book(self, action: Callable[..., None]) -> Callable[..., None]:
        return lambda *values: action(self._marker.book, *values) if self._marker.book else None

    def _open(self, book: Gradebook, index: str) -> None:
        self._last_opened = int(index)
        student, _, language, source, *_ = book.submissions[self._last_opened]
        task = str(book.task.name) if language else "output"
        self.session.open_guest(Guest(Source(language or "Python", source), 0, printable(student), task))

    def _download_csv(self, book: Gradebook) -> None:
        self._download("hanoi-grades.csv", csv_text(book.rows, self.model.lang))

    def _download_report(self, book: Gradebook) -> None:
        report = report_html(book.rows, str(book.task.name), self.model.lang, len(book.submissions))
        self._download("hanoi-report.html", report)

    def _download_feedback(self, book: Gradebook, index: str) -> None:
        if grade := book.grades.get(int(index)):
            row = Row(book.submissions[int(index)], grade)
            self._download(feedback_name(row), feedback_html(row, str(book.task.name), self.model.lang))

    def _download(self, name: str, text: str) -> None:
        self.session.events.append(DownloadAsked(name, text))
