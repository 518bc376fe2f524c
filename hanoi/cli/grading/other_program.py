"""Grading a program in another language, by a shell command that runs it. Only its output is seen."""

import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from hanoi.cli.grading.process import ProcessResult, run, scratch_folder
from hanoi.cli.grading.result import Assignment, Grade, grade_of
from hanoi.grading.examine import examine
from hanoi.judge.finding import Finding, clipped, found
from hanoi.judge.task import TaskName
from hanoi.judge.trace import Print, Trace
from hanoi.languages.program import Number, Way
from hanoi.puzzle.errors import HanoiError
from hanoi.reading.decoding import decode

_FILE = re.compile(r"""'\{\}'|"\{\}"|\{\}""")
_ERROR_WORDS = re.compile(r"(?i)error\b(?!\.)|错误|exception|undefined reference|panic")


def grade_by_command(path: Path, command: str, assignment: Assignment) -> Grade:
    with scratch_folder() as folder:
        # A copy has no classmates' files beside it, and a name that no shell takes for anything else.
        copy = folder / re.sub(r"[^A-Za-z0-9_.+-]", "_", path.name)
        shutil.copy(path, copy)
        program = CommandProgram(command, copy, path.name, assignment.seconds)
        return grade_of(examine(lambda _: program, "", assignment.task, wants_fix=False))


class CommandProgram:
    def __init__(self, command: str, file: Path, name: str, seconds: float) -> None:
        quoted = subprocess.list2cmdline([file]) if sys.platform == "win32" else shlex.quote(str(file))
        self._command = _FILE.sub(lambda _: quoted, command)
        self._file, self._name, self._seconds = file, name, seconds
        self._traces: dict[str, Trace] = {}  # by input, since the command may compile it each time
        self.source = _text(file.read_bytes()[:100_000])

    def run(self, way: Way, discs: int, step: int = 0, *, moves: int = 0) -> Trace:
        typed = way.typed.format(n=discs, m=step)
        if typed not in self._traces:
            self._traces[typed] = self._trace(run(self._command, typed.encode(), self._seconds))
        return self._traces[typed]

    def numbers(self) -> Sequence[Number]:
        return ()

    def argument_lists(self) -> Iterable[tuple[str, ...]]:
        return ()

    def entries(self, task: TaskName) -> Iterable[str]:
        return ()

    def warnings(self) -> Sequence[Finding]:
        return ()

    def _trace(self, result: ProcessResult) -> Trace:
        events = [Print(0, _text(result.output))] if result.output else []
        if failure := result.failure(self._seconds):
            return Trace(events, *failure, result.has_read)
        error_line = _error_line(_text(result.errors))
        # C's `void main` exits with whatever a register holds, so a status alone means little after output.
        if not result.status or (events and not _ERROR_WORDS.search(error_line)):
            return Trace(events, has_read=result.has_read)
        place = re.search(rf"{re.escape(self._file.name)}[:(](\d{{1,9}})", error_line)
        quote = clipped(error_line.replace(str(self._file), self._name), 200)
        finding = found("status", int(place[1]) if place else None, status=str(result.status))._replace(
            quote=quote
        )
        return Trace(events, "input" if "NoSuchElement" in error_line else "error", finding, result.has_read)


def _text(content: bytes) -> str:
    with suppress(HanoiError):
        return decode(content)
    return content.decode(errors="replace")


def _error_line(errors: str) -> str:
    """The most informative line of stderr: the first that names an error, or else the last."""
    lines = [line.strip() for line in errors.splitlines() if line.strip()] or [""]
    return next(filter(_ERROR_WORDS.search, lines), lines[-1])
