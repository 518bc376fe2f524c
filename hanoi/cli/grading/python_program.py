"""Grading a Python program, which is examined in a process of its own."""

import json
import os
import sys
from contextlib import suppress
from functools import cache
from importlib.util import decode_source
from pathlib import Path

import hanoi
from hanoi.checker.decoding import decode, encoding_of
from hanoi.cli.grading.process import run
from hanoi.cli.grading.result import Assignment, Grade, passed
from hanoi.program.examine import Task, examine
from hanoi.program.wire import from_json, to_json
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message

# Isolated, so that nothing is imported from the folder of a student's hanoi.py.
_EXAMINER = [
    sys.executable,
    "-I",
    "-c",
    f"import sys; sys.path.insert(0, sys.argv.pop()); from {__name__} import answer; answer()",
    str(Path(hanoi.__file__).resolve().parents[1]),
]


def grade_python(content: bytes, assignment: Assignment) -> Grade:
    _warm_up()
    request = json.dumps([_source_in(content), list(assignment.sizes), assignment.goal])
    result = run(_EXAMINER, request.encode(), assignment.seconds, shortcut=answer)
    lines = result.output.splitlines()
    discs = next((int(line) for line in reversed(lines) if line.isdigit() and len(line) < 3), None)
    if failure := result.failure(assignment.seconds):
        return failure._replace(discs=discs)
    try:
        report = from_json(lines[-1].decode())
    except (ValueError, LookupError, TypeError):  # it left by a way that cannot be caught, such as os._exit
        return Grade("error", [Message("grade.status", status=str(result.status))], discs)
    if report.outcome == "optimal":
        return passed(assignment.sizes)
    return Grade(report.outcome, report.findings, report.discs, report.line)


def answer() -> None:
    """Examine the program, in the child process.

    Prints each size as it begins and then the report, a line each.
    """
    source, sizes, goal = json.loads(sys.stdin.buffer.read())
    with os.fdopen(os.dup(1), "w", 1, "utf-8", "replace") as answers:
        os.dup2(2, 1)  # what the program writes past `sys.stdout` must not pass for an answer
        task = Task(sizes=sizes, shown=sizes[0], goal=goal)
        report = examine(source, task, lambda discs: print(discs, file=answers))
        print(to_json(report._replace(run=None, fault=None, bad_step=None)), file=answers)


@cache
def _warm_up() -> None:
    """Loads the readers and compiles their patterns here, so that each fork need not."""
    examine('print("A -> B\\nA -> C\\nB -> C")', Task(sizes=[2], fixed=True))


def _source_in(content: bytes) -> str:
    """Decode source as Python does, or else as a Windows editor saves it.

    An encoding should not fail a student.
    """
    if encoding_of(content) is None:
        with suppress(SyntaxError, UnicodeError, LookupError):
            return decode_source(content)
    try:
        return decode(content)
    except HanoiError:
        if b"\0" in content:
            raise
        return content.decode("cp1252", "replace")
