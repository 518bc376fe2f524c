"""`hanoi grade`: reading its options. The work is in `hanoi.cli.grading`."""

import re
import sys
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from hanoi.cli.status import DONE, NOT_SOLVED
from hanoi.cli.streams import check_output_file, write_stderr
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import quote
from hanoi.puzzle.numbers import half_width
from hanoi.text.language import Language

USUAL_SIZES = range(1, 9)
MOST_DISCS = 12
MOST_SECONDS = 3600
_FORMAT_OF_SUFFIX = {".csv": "csv", ".json": "json", ".jsonl": "json", ".html": "html", ".htm": "html"}


def grade(options: Namespace, lang: Language) -> int:
    # Imported here, so that the other commands start quickly.
    import tempfile

    from hanoi.cli.grading.assignment import Assignment
    from hanoi.cli.grading.batch import clearing_up_on_sigterm, grade_all
    from hanoi.cli.grading.output import Output
    from hanoi.cli.grading.paths import work_in
    from hanoi.cli.grading.sandbox import sandbox_folder
    from hanoi.judge.task import Task

    if options.sandbox and options.command is not None:
        raise HanoiError("sandbox-and-command")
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
    _check_output(options.output, names)
    form = options.format or _FORMAT_OF_SUFFIX.get(Path(options.output).suffix.lower(), "text")
    work = work_in(names)
    with clearing_up_on_sigterm(), tempfile.TemporaryFile() as spool, ExitStack() as stack:
        if options.sandbox:
            folder = stack.enter_context(sandbox_folder(lambda message: write_stderr(lang.say(message))))
            assignment = assignment._replace(sandbox=folder)
        output = Output(options.output, form, [each.label for each in work], options.task, lang, spool)
        return DONE if grade_all(work, assignment, output, lang) else NOT_SOLVED


def _check_output(output: str, names: list[str]) -> None:
    """Refuse a format that we cannot write, and any name that would overwrite a student's work."""
    from hanoi.grading.classwork.submission import SOURCES, suffix_of

    if suffix_of(output) in (".xlsx", ".xls", ".ods", ".pdf", ".docx"):
        raise HanoiError("bad-option", option="-o", text=quote(output), choices=".csv, .json, .html, .txt")
    is_work = suffix_of(output) in (*SOURCES, ".zip")
    is_inside = is_work and any(Path(output).resolve().is_relative_to(Path(name).resolve()) for name in names)
    check_output_file(output, [*names, *[output] * is_inside])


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
