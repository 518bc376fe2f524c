"""Grading a program in another language, by a command that runs it. Only its output is seen."""

import re
import shlex
import shutil
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from hanoi.cli.grading.assignment import Assignment
from hanoi.cli.grading.process import ProcessResult, run, scratch_folder
from hanoi.grading.classwork.grades import Grade, grade_of
from hanoi.grading.classwork.names import own_name
from hanoi.grading.classwork.submission import Submission
from hanoi.grading.examine import examine
from hanoi.judge.finding import Finding, clipped
from hanoi.judge.task import TaskName
from hanoi.judge.trace import Print, Trace
from hanoi.languages.program import Number, Way
from hanoi.puzzle.errors import HanoiError
from hanoi.reading.decoding import decode

_FILE = re.compile(r"""'\{\}'|"\{\}"|\{\}""")
_ERROR_WORDS = re.compile(r"(?i)error\b(?!\.)|错误|exception|undefined reference|panic")
_NOT_HERE = (
    r"Cannot find (module|package)|ENOENT|FileNotFound|Headless|package \S+ does not exist|No such file"
)


def grade_by_command(
    submission: Submission, path: Path | None, command: str, assignment: Assignment
) -> Grade:
    """A file that was named by itself has a `path`, and is copied as it is, since it may be an executable."""
    name = path.name if path else own_name(submission.file.rpartition("/")[2])
    with scratch_folder() as folder:
        # A copy has no classmates' files beside it, and a name that no shell takes for anything else.
        copy = folder / re.sub(r"[^\w.+-]", "_", name)
        if path:
            shutil.copy(path, copy)
        else:
            copy.write_text(submission.source, "utf-8")
        line = shell_line(command, str(copy), is_windows=sys.platform == "win32")
        return CommandProgram(line, copy, name, assignment.seconds).grade(assignment)


def shell_line(command: str, file: str, *, is_windows: bool) -> str:
    """Windows' shell takes neither `./prog` nor single quotation marks, which the usual commands have."""
    if is_windows:
        command = re.sub(r"""("[^"]*")|'([^']*)'""", lambda text: text[1] or f'"{text[2]}"', command)
        command = re.sub(r"(?<![^\s&|])\./", r".\\", command)
    return _FILE.sub(lambda _: f'"{file}"' if is_windows else shlex.quote(file), command)


class CommandProgram:
    def __init__(self, command: str | list[str], file: Path, name: str, seconds: float) -> None:
        """`file` is the source that the command runs, and `name` what to call it in a message."""
        self._command, self._file, self._name, self._seconds = command, file, name, seconds
        self._traces: dict[tuple[str, ...], Trace] = {}  # by input, since the command may compile each time
        self.source = _text(file.read_bytes()[:100_000])

    def grade(self, assignment: Assignment) -> Grade:
        return grade_of(examine(lambda _: self, "", assignment.task, wants_fix=False))

    def run(self, way: Way, discs: int, step: int = 0, *, moves: int = 0) -> Trace:
        given = typed, *words = tuple(text.format(n=discs, m=step) for text in (way.typed, *self._words(way)))
        if given not in self._traces:
            command = self._command if isinstance(self._command, str) else [*self._command, *words]
            self._traces[given] = self.trace_of(run(command, typed.encode(), self._seconds))
        return self._traces[given]

    def numbers(self) -> Sequence[Number]:
        return ()

    def argument_lists(self) -> Iterable[tuple[str, ...]]:
        is_used = isinstance(self._command, list) and re.search(r"arg[sv]\s*\[", self.source)
        return [("{n}",), ("{n}", "A", "B", "C")] if is_used else []

    def entries(self, task: TaskName) -> Iterable[str]:
        return ()

    def warnings(self) -> Sequence[Finding]:
        return ()

    def trace_of(self, result: ProcessResult) -> Trace:
        events = [Print(0, _text(result.output))] if result.output else []
        has_read = result.has_read or "/dev/stdin" in self.source  # That opens it afresh, unseen.
        if failure := result.failure(self._seconds):
            return Trace(events, *failure, has_read)
        error_line = _error_line(errors := _text(result.errors))
        # C's `void main` exits with whatever a register holds, so a status alone means little after output.
        if not result.status or (events and not _ERROR_WORDS.search(error_line)):
            return Trace(events, has_read=has_read)
        place = re.search(rf"{re.escape(self._file.name)}[:(](\d{{1,9}})", error_line)
        quote = clipped(error_line.replace(str(self._file), self._name), 200)
        if isinstance(self._command, list) and re.search(_NOT_HERE, errors):
            return Trace(events, "unknown", Finding("needs-more", quote=quote), has_read)
        finding = Finding("status", int(place[1]) if place else None, {"status": str(result.status)}, quote)
        return Trace(events, "input" if "NoSuchElement" in error_line else "error", finding, has_read)

    def _words(self, way: Way) -> Sequence[str]:
        return way.arguments


def _text(content: bytes) -> str:
    with suppress(HanoiError):
        return decode(content)
    return content.decode(errors="replace")


def _error_line(errors: str) -> str:
    """The most informative line of stderr: the first that names an error, or else the last."""
    lines = [line.strip() for line in errors.splitlines() if line.strip()] or [""]
    return next(filter(_ERROR_WORDS.search, lines), lines[-1])
