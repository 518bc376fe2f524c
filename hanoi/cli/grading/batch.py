"""Grading a whole class on all cores, and writing each row as soon as those before it are done."""

import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from hanoi.cli.grading.assignment import Assignment
from hanoi.cli.grading.grader import grader
from hanoi.cli.grading.output import Output
from hanoi.cli.grading.paths import Work
from hanoi.cli.grading.pool import answers
from hanoi.cli.grading.progress import Progress
from hanoi.cli.streams import write_stderr
from hanoi.grading.classwork.grades import not_graded
from hanoi.grading.classwork.rows import Row
from hanoi.grading.worker import warm_up
from hanoi.puzzle.message import Message
from hanoi.text.language import Language


def grade_all(work: Sequence[Work], assignment: Assignment, output: Output, lang: Language) -> bool:
    """Returns whether every row is optimal. An interruption keeps the rows that are done."""
    jobs = ((each.read(), each.path) for each in work)
    early: dict[int, Row] = {}  # These wait for a slower one before them.
    progress, written, right, is_read = Progress(len(work), lang), 0, 0, True
    warm_up()
    try:
        with answers(partial(grader, assignment, lang.code), jobs) as finishing:
            progress.show(0)
            for index, (submission, _), grade in finishing:
                early[index] = Row(submission, grade or not_graded(Message("grade.lost")))
                progress.erase()
                while is_read and (row := early.pop(written, None)):
                    written, right = written + 1, right + (row.grade.outcome == "optimal")
                    is_read = output.add(work[written - 1].label, row)
                if not is_read:
                    return right == written
                progress.show(written + len(early))
    finally:
        progress.erase()
        for index in sorted(early) if is_read else ():
            output.add(work[index].label, early[index])
        output.finish()
        if sys.stderr.isatty() and is_read:
            done = written + len(early)
            key = "grade.summary" if done == len(work) else "grade.interrupted"
            write_stderr(lang.say(key, right=right, done=done, count=len(work)))
    return right == len(work)


@contextmanager
def clearing_up_on_sigterm() -> Iterator[None]:
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
