"""Grades each file according to its extension, and prints its row as soon as it is done."""

import re
import shutil
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from hanoi.cli.grading.c_program import Clang
from hanoi.cli.grading.installed import grade_by_compiler, grade_java, grade_javascript
from hanoi.cli.grading.other_program import grade_by_command
from hanoi.cli.grading.printed import grade_saved_output
from hanoi.cli.grading.process import OUTPUT_MEGABYTES
from hanoi.cli.grading.python_program import grade_python
from hanoi.cli.grading.result import Assignment, Grade
from hanoi.cli.grading.table import Table, printable, width
from hanoi.cli.streams import write, write_stderr
from hanoi.languages.python.files import source_in, source_in_notebook
from hanoi.languages.recognising import LANGUAGE_OF_SUFFIX, language_of
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.reading.decoding import decode
from hanoi.site.file_errors import os_errors_about
from hanoi.text.language import Language

_PYTHON = {".py": source_in, ".ipynb": source_in_notebook}
_CODE = re.compile(r"[;{]\s*$|=[^>=]|\w\(", re.MULTILINE)  # enough, in a file that is named as a source
_OUTPUTS = (".txt", ".log", ".csv", ".tsv", ".json", ".jsonl")
_OTHER_SOURCES = (".cs", ".go", ".hs", ".kt", ".pas", ".rb", ".rs", ".ts")


def grade_all(names: Sequence[str], assignment: Assignment, form: str, lang: Language) -> bool:
    """Print the table. Returns whether every file in it is optimal."""
    table, right = Table(form, names, lang), 0
    write([table.heading(is_terminal=sys.stdout.isatty()).encode()])
    with _clearing_up_on_sigterm(), ExitStack() as stack:
        clang = Clang(lambda message: write_stderr(lang.say(message)), stack)
        for number, name in enumerate(names, 1):
            with _progress(lang.say("grade.progress", number=number, count=len(names), file=printable(name))):
                grade = grade_file(Path(name), assignment, clang)
            right += grade.outcome == "optimal"
            if not write([table.row(name, grade).encode()]):
                return right == number
    if sys.stderr.isatty():
        write_stderr(lang.say("grade.summary", right=right, count=len(names)))
    return right == len(names)


def grade_file(path: Path, assignment: Assignment, clang: Clang) -> Grade:
    suffix = path.suffix.lower()
    try:
        with os_errors_about(path):
            if suffix in _PYTHON:
                return grade_python(_PYTHON[suffix](_read(path)), assignment)
            if assignment.command and suffix not in _OUTPUTS:
                return grade_by_command(path, assignment.command, assignment)
            text = source_in(_read(path)) if suffix in LANGUAGE_OF_SUFFIX else decode(_read(path))
            language = language_of(text)
            if suffix in LANGUAGE_OF_SUFFIX and (language or _CODE.search(text)):
                return _grade_source(text, path.name, LANGUAGE_OF_SUFFIX[suffix], assignment, clang)
    except HanoiError as error:
        return Grade("unreadable", [error.message])
    if language == "Python" and suffix not in _OTHER_SOURCES:
        return Grade("unreadable", [Message("grade.needs-suffix")])
    if language in LANGUAGE_OF_SUFFIX.values() and suffix not in _OTHER_SOURCES:
        ending = next(ending for ending, name in LANGUAGE_OF_SUFFIX.items() if name == language)
        return Grade("unreadable", [Message("grade.needs-ending", language=language, ending=ending)])
    if language or (suffix in _OTHER_SOURCES and _CODE.search(text)):
        return Grade("unreadable", [Message("grade.needs-command", example="go run {}")])
    return grade_saved_output(text, assignment)


def _grade_source(source: str, name: str, language: str, assignment: Assignment, clang: Clang) -> Grade:
    if language == "Java":
        return grade_java(source, name, assignment)
    if language == "JavaScript":
        return grade_javascript(source, name, assignment)
    return clang.grade(source, language, assignment) or grade_by_compiler(source, name, language, assignment)


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        content = file.read((OUTPUT_MEGABYTES << 20) + 1)
    if len(content) > OUTPUT_MEGABYTES << 20:
        raise HanoiError("file-too-large", limit=OUTPUT_MEGABYTES)
    return content


@contextmanager
def _progress(text: str) -> Iterator[None]:
    """Show a progress line, then erase it with spaces, which works even on an old Windows console."""
    if not sys.stderr.isatty():
        yield
        return
    while width(text) >= max(shutil.get_terminal_size().columns, 2):
        text = text[:-1]
    write_stderr(text, end="\r")
    try:
        yield
    finally:
        write_stderr(" " * width(text), end="\r")


@contextmanager
def _clearing_up_on_sigterm() -> Iterator[None]:
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
