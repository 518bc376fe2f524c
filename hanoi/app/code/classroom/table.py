"""The table of a class: its rows in words, and their order."""

import re
from typing import NamedTuple

from hanoi.app.code.classroom.gradebook import Gradebook
from hanoi.grading.classwork.grades import Grade
from hanoi.grading.classwork.rows import Row
from hanoi.grading.classwork.submission import ANOTHER
from hanoi.puzzle.message import printable
from hanoi.storage.programs import LANGUAGES
from hanoi.text.language import Language

COLUMNS = ("student", "result", "language", "line", "message")

_WORST_FIRST = ("wrong", "unknown", "right", "waiting")


class RowView(NamedTuple):
    student: str
    language: str
    can_open: bool
    verdict: str = "waiting"  # or the grade's
    result: str = ""
    line: str = ""
    message: str = ""
    feedback: str = ""  # the name of its button


class TableView(NamedTuple):
    rows: list[RowView]  # by the student's index
    order: list[int]
    column: str
    is_descending: bool


class Table:
    """Rows change places only when `arrange` is called, so none moves under the pointer as grades come in."""

    def __init__(self) -> None:
        self._column, self._is_descending = "student", False
        self._order: list[int] = []
        self._rows: list[RowView] = []
        self._worded: list[tuple[Grade | None, str] | None] = []  # what each row was made from

    def follow(self, book: Gradebook, lang: Language) -> None:
        """Word the rows that have changed. Wording a thousand at each step would be slow."""
        if not self._rows:
            self._rows = [RowView("", "", False)] * len(book.submissions)
            self._worded = [None] * len(book.submissions)
        for index, worded in enumerate(self._worded):
            if worded != (present := (book.grades.get(index), lang.code)):
                self._rows[index], self._worded[index] = _row_view(book, index, lang), present
        if not self._order:
            self.arrange()

    def sort_by(self, column: str) -> None:
        self._column, self._is_descending = column, column == self._column and not self._is_descending
        self.arrange()

    def arrange(self) -> None:
        def key(index: int) -> tuple[int, list[str]]:
            row = self._rows[index]
            text = getattr(row, self._column)
            return _WORST_FIRST.index(row.verdict) if self._column == "result" else not text, _natural(text)

        self._order = sorted(range(len(self._rows)), key=key, reverse=self._is_descending)

    def view(self) -> TableView:
        return TableView(list(self._rows), self._order, self._column, self._is_descending)


def _natural(text: str) -> list[str]:
    """So that 9 comes before 10."""
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", text.casefold())]


def _row_view(book: Gradebook, index: int, lang: Language) -> RowView:
    submission, grade = book.submissions[index], book.grades.get(index)
    student, language = printable(submission.student), submission.language
    can_open = bool(submission.source) and not submission.refusal and language in ("", *LANGUAGES)
    view = RowView(student, "" if language == ANOTHER else language, can_open)
    if grade is None:
        return view._replace(result=lang.say("class.waiting"))
    row = Row(submission, grade)
    return view._replace(
        verdict=grade.verdict,
        result=lang.say(f"report.outcome.{grade.outcome}"),
        line=str(row.line or ""),
        message=row.message(lang),
        feedback=lang.say("class.feedback", name=student),
    )
