"""One row a file, as text, JSON or CSV."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Sequence

from hanoi.cli.grading.result import Grade
from hanoi.text.language import Language

COLUMNS = ("file", "outcome", "discs", "line", "message")

_WIDEST_NAME = 40
_OUTCOME_WIDTH = len("unfinished")
# What a spreadsheet would work out as a formula, or turn into a number or a date.
_NOT_KEPT_AS_TEXT = re.compile(r"(?i)\s*(?:[=+@＝＋－＠-]|(?:[\d.(][\d\s.,:/e%)+-]*|true|false)$)")


class Table:
    def __init__(self, form: str, names: Sequence[str], lang: Language) -> None:
        self._form, self._lang = form, lang
        self._name_width = min(max(width(printable(name)) for name in names), _WIDEST_NAME)

    def heading(self, *, is_terminal: bool) -> str:
        if self._form != "csv":
            return ""
        # Without the byte order mark, Excel reads the file in the system's code page, and garbles Chinese.
        return ("" if is_terminal else "\ufeff") + _csv_row(COLUMNS)

    def row(self, name: str, grade: Grade) -> str:
        sentences = [printable(self._lang.say(finding)) for finding in grade.findings]
        message = re.sub(r"(?<=[。！？]) ", "", " ".join(sentences))
        if self._form == "json":
            values = name, grade.outcome, grade.discs, grade.line, message
            row = dict(zip(COLUMNS, values, strict=True))
            return json.dumps(row, ensure_ascii=not name.isprintable()) + "\n"
        if self._form == "csv":
            return _csv_row([_cell(printable(name)), grade.outcome, grade.discs, grade.line, _cell(message)])
        outcome = self._lang.say(f"grade.{grade.outcome}")
        columns = _padded(printable(name), self._name_width), _padded(outcome, _OUTCOME_WIDTH)
        return "  ".join([*columns, self._place(grade) + message]) + "\n"

    def _place(self, grade: Grade) -> str:
        parts = [self._lang.say("puzzle.discs", count=grade.discs)] if grade.discs else []
        parts += [self._lang.say("grade.line", line=str(grade.line))] if grade.line else []
        return f"[{', '.join(parts)}] " if parts else ""


def printable(text: str) -> str:
    """Replace control characters, so that a student's text cannot control the terminal or break a row."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)


def width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else not unicodedata.combining(c) for c in text)


def _padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def _cell(text: str) -> str:
    return f"'{text}" if _NOT_KEPT_AS_TEXT.match(text) else text


def _csv_row(cells: Sequence[object]) -> str:
    row = io.StringIO()
    csv.writer(row).writerow(cells)
    return row.getvalue()
