"""The submissions in the files, folders and zips that were named on the command line."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from hanoi.grading.classwork.choosing import read_all, submission_from, submission_of
from hanoi.grading.classwork.files import File, Folder, Item, file_or_zip, in_order, refused
from hanoi.grading.classwork.names import is_personal, owner_of, student_named_by
from hanoi.grading.classwork.programs import ProgramFiles, SourceFile
from hanoi.grading.classwork.students import Student, students_in, students_under, within_limit
from hanoi.grading.classwork.submission import ANOTHER, HEADERS, SOURCES, Submission, is_clutter, suffix_of
from hanoi.languages.recognising import LANGUAGE_OF_SUFFIX
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message, quote
from hanoi.site.file_errors import os_errors_about

_MOST_NEIGHBOURS = 20


class Work(NamedTuple):
    """The files behind one row. They are read only when their turn comes, to keep memory flat."""

    label: str  # begins its row of text
    read: Callable[[], Submission]
    path: Path | None = None  # of a file that was named by itself


def work_in(names: Sequence[str]) -> list[Work]:
    """Among several, a folder or a zip is one student's, as the shell's `class/*` makes it."""
    work: list[Work] = []
    for name in names:
        path = Path(name)
        item = _item(path, path.name if suffix_of(name) == ".zip" else name, None)
        if isinstance(item, File):
            work.append(Work(name, partial(_named_file, item, path), path))
        elif len(names) > 1:
            work += map(_work_of, students_under(item))
        elif not (work := list(map(_work_of, students_in(item)))):
            raise HanoiError("in-file", path=quote(name), cause=Message("error.no-students"))
    return within_limit(work)


def _work_of(student: Student) -> Work:
    return Work(student.name, partial(submission_of, *student))


def _item(path: Path, shown: str, root: Path | None) -> Item:
    """`root` is the folder that was named, if `path` lies in one."""
    real = Path(os.path.realpath(path))
    if root and not real.is_relative_to(root):
        return refused(shown, HanoiError("leads-outside", path=quote(path.name), folder=quote(root.name)))
    if os.path.isdir(path):  # noqa: PTH112 (`Path.is_dir` raises for some names)
        shown = real.name if path.name in ("", "..") else Path(shown).as_posix()
        return Folder(shown, 0, partial(_items_in, path, shown, root or real))
    size = 0
    with suppress(OSError):  # It is reported when the file is read.
        size = path.stat().st_size
    return file_or_zip(shown, size, partial(_open, path))


def _items_in(folder: Path, shown: str, root: Path) -> list[Item]:
    with os_errors_about(folder):
        # Reading a pipe or a device might never end, and nor would following a link to a folder above.
        paths = [path for path in folder.iterdir() if path.is_file() or path.is_dir()]
        paths = [
            path
            for path in paths
            if not (path.is_symlink() and folder.resolve().is_relative_to(path.resolve()))
        ]
    return in_order(_item(path, f"{shown}/{path.name}", root) for path in paths if not is_clutter(path.name))


def _open(path: Path) -> IO[bytes]:
    with os_errors_about(path):
        return path.open("rb")


def _named_file(file: File, path: Path) -> Submission:
    """A file that was named by itself is run only if its suffix is that of a program."""
    student = student_named_by(path.name, is_file=True)
    if not is_personal(student) and is_personal(folder := student_named_by(path.parent.name, is_file=False)):
        student = folder
    try:
        source = SourceFile(file)
    except HanoiError as error:
        return Submission(student, file.path, refusal=error.message)
    if source.suffix in SOURCES or source.language in ("", ANOTHER):
        return submission_from(student, ProgramFiles(source, list(_neighbours(source, path))))
    ending = next(ending for ending, name in LANGUAGE_OF_SUFFIX.items() if name == source.language)
    refusal = Message("grade.needs-ending", language=source.language, ending=ending)
    return Submission(student, file.path, source.language, source.text, refusal=refusal)


def _neighbours(main: SourceFile, path: Path) -> Iterator[SourceFile]:
    """The files beside it that it asks for by name. Any other may be a classmate's."""
    suffixes = (*HEADERS, ".c", ".cpp", ".cc") if main.language in ("C", "C++") else (main.suffix,)
    found, names = [main], {path.name}
    for source in found if not owner_of(path.name) else ():
        stems = sorted(stem for stem in source.wanted_stems if re.fullmatch(r"[\w -]+", stem))
        for name in [stem + suffix for stem in stems for suffix in suffixes if stem + suffix not in names]:
            names.add(name)
            if len(found) < _MOST_NEIGHBOURS and os.path.isfile(beside := path.with_name(name)):  # noqa: PTH113
                item = _item(beside, str(beside), None)
                found += read_all([item] if isinstance(item, File) else [], suffixes, [])
    yield from found[1:]
