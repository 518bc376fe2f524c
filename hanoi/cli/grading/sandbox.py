"""`--sandbox`: running Python as the page does, in Pyodide. sandbox.mjs says what keeps a program in."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from hanoi.cli.grading.assignment import Assignment
from hanoi.cli.grading.process import run, scratch_folder
from hanoi.cli.grading.python_program import grade_from
from hanoi.grading.classwork.grades import Grade, request_for
from hanoi.grading.classwork.submission import Submission
from hanoi.judge.task import Task
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import quote
from hanoi.site.places import Report, worker_modules

_SCRIPT = Path(__file__).with_name("sandbox.mjs")
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
_MOST_SECONDS = 60
_SECONDS_TO_START = 3  # on top of a program's own time


@contextmanager
def sandbox_folder(report: Report) -> Iterator[Path]:
    """Holds all that the sandbox may read, with a snapshot of a Python that has only just started."""
    from hanoi.site import npm
    from hanoi.site.archives import zipped

    if not (shutil.which("node") and npm.find_npm() and (modules := npm.find_packages(report))):
        raise HanoiError("no-sandbox", reason="node, npm")
    with scratch_folder() as folder:
        for file in (_SCRIPT, *(modules / "pyodide" / name for name in _PYODIDE)):
            shutil.copy(file, folder)
        (folder / "program.zip").write_bytes(zipped(worker_modules()))
        if reason := npm.run([*_node(folder, "read", "write"), "prepare"], str(folder)):
            raise HanoiError("no-sandbox", reason=reason)
        # If it cannot run anything, no student must be blamed for that.
        trial = run(
            _node(folder, "read"), request_for(Submission("", "", "Python"), Task()).encode(), _MOST_SECONDS
        )
        if trial.status != 0:
            raise HanoiError("no-sandbox", reason=quote(trial.errors.decode(errors="replace")))
        yield folder


def grade_in_sandbox(submission: Submission, assignment: Assignment) -> Grade:
    assert assignment.sandbox
    request = request_for(submission, assignment.task).encode()
    result = run(_node(assignment.sandbox, "read"), request, assignment.seconds + _SECONDS_TO_START)
    return grade_from(result, assignment)


def _node(folder: Path, *allowed: str) -> list[str]:
    node, folder = shutil.which("node") or "node", folder.resolve()
    return [
        node,
        _permission_flag(node),
        *(f"--allow-fs-{access}={folder / '*'}" for access in allowed),
        "--disallow-code-generation-from-strings",
        "--no-warnings",
        "--liftoff-only",  # Optimising would cost more than it saves in one short run.
        str(folder / _SCRIPT.name),
    ]


@cache
def _permission_flag(node: str) -> str:
    """It lost its first word in Node 22.13."""
    is_stable = run([node, "--permission", "--version"], b"", _MOST_SECONDS).status == 0
    return "--permission" if is_stable else "--experimental-permission"
