"""Grading a Python program, which is examined in a process of its own."""

import json
import os
import sys
from functools import partial
from pathlib import Path

import hanoi
from hanoi.cli.grading.assignment import Assignment
from hanoi.cli.grading.process import ProcessResult, run
from hanoi.grading.classwork.grades import Grade, grade_of
from hanoi.grading.examine import examine_safely
from hanoi.judge.diagnosis import Diagnosis, from_json, to_json
from hanoi.judge.explaining import OUTCOME_OF_ENDING
from hanoi.judge.finding import found
from hanoi.judge.task import Task
from hanoi.languages.python.program import PythonProgram
from hanoi.puzzle.errors import HanoiError

# Isolated, so that nothing is imported from the folder of a student's hanoi.py.
_EXAMINER = [
    sys.executable,
    "-I",
    "-c",
    f"import sys; sys.path.insert(0, sys.argv.pop()); from {__name__} import answer; answer()",
    str(Path(hanoi.__file__).resolve().parents[1]),
]


def grade_python(source: str, assignment: Assignment) -> Grade:
    task = assignment.task
    request = json.dumps([source, task.name, list(task.sizes), task.goal])
    return grade_from(run(_EXAMINER, request.encode(), assignment.seconds, shortcut=answer), assignment)


def grade_from(result: ProcessResult, assignment: Assignment) -> Grade:
    """The process has printed the size of each run, perhaps, and then the diagnosis."""
    lines, task = result.output.splitlines(), assignment.task
    # The first run only finds out how the program works, so a failure there says nothing of its size.
    sizes = [int(line) for line in lines[1:] if line.isdigit() and len(line) < 3]
    discs = sizes[-1] if sizes and sizes[-1] in task.sizes else None
    if failure := result.failure(assignment.seconds):
        return grade_of(Diagnosis(OUTCOME_OF_ENDING[failure[0]], failure[1], discs))
    try:
        return grade_of(from_json(lines[-1].decode(errors="replace") if lines else ""))
    except HanoiError:  # It left by a way that cannot be caught.
        return grade_of(Diagnosis("error", found("status", status=str(result.status)), discs))


def answer() -> None:
    """Examine the program, in the child process. Prints each run's size, and then the diagnosis."""
    source, name, sizes, goal = json.loads(sys.stdin.buffer.read())
    with os.fdopen(os.dup(1), "w", 1, "utf-8", "replace") as answers:
        load = partial(PythonProgram, on_run=partial(print, file=answers))
        diagnosis = examine_safely(load, source, Task(name, sizes, goal=goal), wants_fix=False)
        print(to_json(diagnosis._replace(run=None)), file=answers)
