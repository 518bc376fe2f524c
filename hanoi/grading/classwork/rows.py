"""A row for each student, as fields and as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hanoi.grading.classwork.grades import Grade
from hanoi.grading.classwork.submission import ANOTHER, Submission
from hanoi.judge.finding import Finding
from hanoi.languages.joining import Part, part_at, parts_of
from hanoi.puzzle.message import Message, printable
from hanoi.text.language import Language

COLUMNS = ("file", "outcome", "discs", "line", "message", "student", "language")
# Without this mark, Excel reads a file in the system's code page, and garbles Chinese.
BYTE_ORDER_MARK = "\ufeff"

_LINE_FIELDS = ("next", "returns")
# What a spreadsheet would work out as a formula, or turn into a number or a date.
_NOT_KEPT_AS_TEXT = re.compile(r"(?i)\s*(?:[=+@＝＋－＠-]|(?:[\d.(][\d\s.,:/e%)+-]*|true|false)$)")


class Row(NamedTuple):
    """Its lines are counted in the student's own file, though several files were run as one text."""

    submission: Submission
    grade: Grade

    @property
    def file(self) -> str:
        return self.submission.file

    @property
    def language(self) -> str:
        return "" if self.submission.language == ANOTHER else self.submission.language

    @property
    def blamed_part(self) -> Part | None:
        return part_at(parts_of(self.submission.source), self.grade.line) if self.grade.line else None

    @property
    def finding(self) -> Finding | None:
        finding, part = self.grade.finding, self.blamed_part
        if not (finding and finding.line and part and part.lines_before):
            return finding
        lines = {name: str(finding.fields[name]) for name in _LINE_FIELDS if name in finding.fields}
        fields = {
            name: str(int(line) - part.lines_before) for name, line in lines.items() if line.isdecimal()
        }
        return finding._replace(line=finding.line - part.lines_before, fields={**finding.fields, **fields})

    @property
    def line(self) -> int | None:
        return self.finding.line if self.finding else None

    @property
    def remarks(self) -> list[Message]:
        part = self.blamed_part
        place = (
            [Message("grade.line-is-in", line=str(self.line), file=part.name)] if part and part.name else []
        )
        return [*place, *self.grade.remarks, *self.submission.notes]

    def message(self, lang: Language) -> str:
        told = []
        if finding := self.finding:
            both = Message("grade.finding", headline=finding.headline, reason=finding.reason)
            told = [finding.reason if self.grade.outcome == "optimal" else both]
        return sentences([*told, *self.remarks], lang)

    def fields(self, lang: Language) -> dict[str, str | int | None]:
        grade, student = self.grade, self.submission.student
        values = self.file, grade.outcome, grade.discs, self.line, self.message(lang), student
        return dict(zip(COLUMNS, (*values, self.language or None), strict=True))


def sentences(messages: Iterable[Message], lang: Language) -> str:
    return re.sub(r"(?<=[。！？]) ", "", " ".join(printable(lang.say(each)) for each in messages))


def csv_text(rows: Iterable[Row], lang: Language) -> str:
    return (
        BYTE_ORDER_MARK + csv_line(COLUMNS) + "".join(csv_line([*row.fields(lang).values()]) for row in rows)
    )


def csv_line(values: Sequence[str | int | None]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(_as_text(printable(each)) if isinstance(each, str) else each for each in values)
    return line.getvalue()


def _as_text(cell: str) -> str:
    cell = re.sub(
        r"""; *(?="*[=+@-])""", r"\g<0>'", cell
    )  # In much of Europe, Excel begins a new cell there.
    return f"'{cell}" if _NOT_KEPT_AS_TEXT.match(cell) else cell
