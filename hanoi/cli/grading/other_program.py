"""Grading a program in another language, by a shell command that runs it."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from hanoi.checker.decoding import decode
from hanoi.cli.grading.printed import grade_output
from hanoi.cli.grading.process import ProcessResult, run, scratch_folder
from hanoi.cli.grading.result import Assignment, Grade, passed
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message

_FILE = re.compile(r"""'\{\}'|"\{\}"|\{\}""")
_ERROR_WORDS = re.compile(r"(?i)error\b(?!\.)|错误|exception|undefined reference|panic")
_LONGEST_ERROR_LINE = 200


def grade_by_command(path: Path, command: str, assignment: Assignment) -> Grade:
    with scratch_folder() as folder:
        # A copy has no classmates' files beside it, and a name that no shell takes for anything else.
        copy = folder / re.sub(r"[^A-Za-z0-9_.+-]", "_", path.name)
        shutil.copy(path, copy)
        quoted = subprocess.list2cmdline([copy]) if sys.platform == "win32" else shlex.quote(str(copy))
        command = _FILE.sub(lambda _: quoted, command)
        for discs in assignment.sizes:
            result = run(command, f"{discs}\n".encode(), assignment.seconds)
            grade = result.failure(assignment.seconds) or _judge(result, discs, assignment.goal, copy, path)
            if grade.outcome != "optimal":
                return grade._replace(discs=discs)
    return passed(assignment.sizes)


def _judge(result: ProcessResult, discs: int, goal: str | None, copy: Path, original: Path) -> Grade:
    grade = grade_output(result.output, discs, goal)
    if not result.status or grade.outcome not in ("unreadable", "unfinished"):
        return grade
    error_line = _error_line(result.errors)
    if grade.outcome == "unfinished" and not _ERROR_WORDS.search(error_line):
        return grade  # `void main`, perhaps with a compiler's warning
    if not error_line:
        return Grade("error", [Message("grade.status", status=str(result.status)), *grade.findings])
    place = re.search(rf"{re.escape(copy.name)}[:(](\d{{1,9}})", error_line)
    error_line = error_line.replace(str(copy), original.name)[:_LONGEST_ERROR_LINE]
    failed = Message("grade.status-said", status=str(result.status), text=error_line)
    return Grade("error", [failed], line=int(place[1]) if place else None)


def _error_line(errors: bytes) -> str:
    """The most informative line of stderr: the first that names an error, or else the last."""
    try:
        text = decode(errors)
    except HanoiError:
        text = errors.decode(errors="replace")
    lines = [line.strip() for line in text.splitlines() if line.strip()] or [""]
    return next(filter(_ERROR_WORDS.search, lines), lines[-1])
