"""`hanoi grade`: reading its options. The work is in `hanoi.cli.grading`."""

import re
import sys
from argparse import Namespace

from hanoi.cli.status import DONE, NOT_SOLVED
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import quote
from hanoi.puzzle.numbers import half_width
from hanoi.text.language import Language

USUAL_SIZES = range(1, 9)
MOST_DISCS = 12
MOST_SECONDS = 3600


def grade(options: Namespace, lang: Language) -> int:
    # Imported here, so that the other commands start quickly.
    from hanoi.cli.grading.batch import grade_all
    from hanoi.cli.grading.result import Assignment
    from hanoi.judge.task import Task

    if options.command is not None and "{}" not in options.command:
        raise HanoiError("command-needs-file", example="gcc {} -o prog && ./prog")
    assignment = Assignment(
        task=Task(
            options.task,
            USUAL_SIZES if options.discs is None else _read_sizes(options.discs),
            goal=options.goal,
        ),
        are_sizes_chosen=options.discs is not None,
        command=options.command,
        seconds=_read_seconds(options.time_limit),
    )
    names = _expanded(options.files) if sys.platform == "win32" else options.files
    return DONE if grade_all(names, assignment, options.format, lang) else NOT_SOLVED


def _read_sizes(text: str) -> range:
    if found := re.fullmatch(r"\s*([0-9]{1,9})(?:\s*(?:[-–~]|\.\.)\s*([0-9]{1,9}))?\s*", half_width(text)):
        least, most = int(found[1]), int(found[2] or found[1])
        if 1 <= least <= most <= MOST_DISCS:
            return range(least, most + 1)
    raise HanoiError("bad-sizes", text=quote(text), limit=MOST_DISCS)


def _read_seconds(text: str) -> float:
    found = re.fullmatch(r"\s*([0-9]*\.?[0-9]+)\s*s?\s*", half_width(text))
    if found and 0 < float(found[1]) <= MOST_SECONDS:
        return float(found[1])
    raise HanoiError("bad-seconds", text=quote(text), limit=MOST_SECONDS)


def _expanded(words: list[str]) -> list[str]:
    """Expand patterns such as `*.py`, which Windows shells leave to the program."""
    from glob import glob

    return [name for word in words for name in ("*" in word and sorted(glob(word))) or [word]]  # noqa: PTH207
