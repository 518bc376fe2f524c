"""The rows as text, JSON, CSV or a report, on stdout or in a file."""

import json
import sys
import unicodedata
from collections.abc import Sequence
from itertools import chain
from typing import IO

from hanoi.cli.streams import write, write_output
from hanoi.grading.classwork.report import Report
from hanoi.grading.classwork.rows import BYTE_ORDER_MARK, COLUMNS, Row, csv_line
from hanoi.puzzle.message import printable
from hanoi.text.language import Language

_WIDEST_LABEL = 40
_OUTCOME_WIDTH = len("unfinished")


class Output:
    def __init__(
        self, name: str, form: str, labels: Sequence[str], task_name: str, lang: Language, spool: IO[bytes]
    ) -> None:
        """Rows for a file or a report wait in `spool`. Any others go to stdout as they come."""
        self._name, self._form, self._lang, self._count = name, form, lang, len(labels)
        self._label_width = min(max(width(printable(label)) for label in labels), _WIDEST_LABEL)
        self._report = Report(task_name, lang) if form == "html" else None
        self._spool = spool if name != "-" or self._report else None
        self._has_rows = False
        if form == "csv":
            is_on_screen = name == "-" and sys.stdout.isatty()
            self._write(("" if is_on_screen else BYTE_ORDER_MARK) + csv_line(COLUMNS))

    def add(self, label: str, row: Row) -> bool:
        """Returns False if the reader of stdout has gone."""
        self._has_rows = True
        if self._report:
            return self._write(self._report.section(row))
        fields = row.fields(self._lang)
        if self._form == "json":
            is_printable = f"{row.file}{row.submission.student}".isprintable()
            return self._write(json.dumps(fields, ensure_ascii=not is_printable) + "\n")
        if self._form == "csv":
            return self._write(csv_line([*fields.values()]))
        outcome = self._lang.say(f"grade.{row.grade.outcome}")
        columns = _padded(printable(label), self._label_width), _padded(outcome, _OUTCOME_WIDTH)
        return self._write("  ".join([*columns, f"{self._place(row)}{fields['message']}"]) + "\n")

    def finish(self) -> None:
        """With no row to write, a file from an earlier run is left as it was."""
        if self._spool and self._has_rows:
            self._spool.seek(0)
            before, after = (self._report.summary(self._count), Report.ENDING) if self._report else ("", "")
            write_output(self._name, chain([before.encode()], self._spool, [after.encode()]))

    def _write(self, text: str) -> bool:
        return bool(self._spool.write(text.encode())) if self._spool else write([text.encode()])

    def _place(self, row: Row) -> str:
        parts = [self._lang.say("puzzle.discs", count=row.grade.discs)] if row.grade.discs else []
        parts += [self._lang.say("grade.line", line=str(row.line))] if row.line else []
        return f"[{', '.join(parts)}] " if parts else ""


def width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else not unicodedata.combining(c) for c in text)


def _padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))
