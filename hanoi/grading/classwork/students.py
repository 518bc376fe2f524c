"""Sharing out a folder or a zip among its students. Only names decide, except where they cannot."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from hanoi.grading.classwork.choosing import read_all
from hanoi.grading.classwork.files import FOLDER_DEPTH, File, Folder, Item, files_in, natural_order
from hanoi.grading.classwork.names import is_personal, owner_of, student_named_by
from hanoi.grading.classwork.programs import SourceFile, programs_among
from hanoi.grading.classwork.submission import HEADERS, SOURCES, suffix_of
from hanoi.puzzle.errors import HanoiError

T = TypeVar("T")

MOST_STUDENTS = 20_000
_FEW = 5  # One student hands in no more files than this that could each be the program.
_LEAST_IN_GROUP = 3
_SPREADSHEETS = (".csv", ".ods", ".xls", ".xlsx")


class Student(NamedTuple):
    name: str
    items: Sequence[Item]


def students_in(folder: Folder) -> list[Student]:
    """The folder holds a class, unless nothing in it has a name of its own. Raises HanoiError."""
    whose, items = folder, folder.open()
    for _ in range(FOLDER_DEPTH):  # A class is often wrapped in one more folder, or zipped twice.
        inner = [item for item in items if isinstance(item, Folder) or _may_be_students(item)]
        if len(inner) != 1 or isinstance(inner[0], File) or owner_of(inner[0].name):
            break
        whose, items = inner[0] if _is_personal(inner[0]) or not whose.name else whose, inner[0].open()
    if items and _is_one_students(items):
        return [Student(_name_of(whose if whose.name else items[0]), items)]
    return within_limit(_shared_out(items, 0))


def students_under(folder: Folder, depth: int = 0) -> list[Student]:
    """The folder is one student's, unless it plainly holds several, as that of a class's section does."""
    with suppress(HanoiError):  # The student's row will give the reason.
        if not owner_of(folder.name) and depth < FOLDER_DEPTH:
            items = folder.open()
            if _is_group(items):
                return list(_shared_out(items, depth + 1))
            if len(items) == 1 and isinstance(items[0], Folder):
                inner = students_under(items[0], depth + 1)
                return inner if len(inner) > 1 else [Student(_name_of(folder), [folder])]
    return [Student(_name_of(folder), [folder])]


def within_limit(students: Iterable[T]) -> list[T]:
    if len(listed := list(students)) > MOST_STUDENTS:
        raise HanoiError("too-many-students", limit=MOST_STUDENTS)
    return listed


def _shared_out(items: Sequence[Item], depth: int) -> Iterator[Student]:
    shares: dict[tuple[str, str], list[Item]] = {}
    for item in items:
        owner = owner_of(item.name)
        shares.setdefault((_name_of(item), owner.number if owner else ""), []).append(item)
    is_from_site = any(number for _, number in shares)
    for (name, number), own in sorted(shares.items(), key=lambda share: natural_order(" ".join(share[0]))):
        if not number and len(own) == 1 and isinstance(own[0], Folder):
            yield from students_under(own[0], depth)
        elif (
            number
            or any(isinstance(item, Folder) or _is_source(item) for item in own)
            or (not is_from_site and _may_be_students(own[0]))
        ):
            yield Student(name, own)


def _is_one_students(items: Sequence[Item]) -> bool:
    """Whether it has no folder with a name of its own, and holds one program, or a few with common names."""
    sources = [item for item in items if isinstance(item, File) and _is_source(item, HEADERS)]
    folders = [item for item in items if isinstance(item, Folder)]
    if any(owner_of(item.name) for item in items) or any(map(_is_personal, folders)) or len(folders) > _FEW:
        return False
    if len(sources) > 4 * _FEW or not (sources or folders):
        return False
    programs = programs_among(read_all(sources, (*SOURCES, *HEADERS), []))
    is_one = len(programs) == 1 and len(programs[0].files) == len(sources) > 1
    return is_one or (len(programs) <= _FEW and not any(is_personal(each.main.stem) for each in programs))


def _is_group(items: Sequence[Item]) -> bool:
    if any(owner_of(item.name) for item in items):
        return True
    named, found = list(filter(_is_personal, items)), 0
    for item in named if len(named) >= _LEAST_IN_GROUP else ():
        found += any(source.likeness_to_hanoi >= 2 for source in _sources_in(item))
        if found == _LEAST_IN_GROUP:
            return True
    return False


def _sources_in(item: Item) -> list[SourceFile]:
    return read_all(files_in([item], lambda error: None), SOURCES, [])


def _may_be_students(file: Item) -> bool:
    """An essay may be, but not a README or the class's list."""
    return _is_source(file) or (_is_personal(file) and suffix_of(file.name) not in _SPREADSHEETS)


def _is_source(file: Item, more: Sequence[str] = ()) -> bool:
    return suffix_of(file.name.removesuffix(".txt")) in (*SOURCES, *more)


def _is_personal(item: Item) -> bool:
    return is_personal(_name_of(item))


def _name_of(item: Item) -> str:
    return student_named_by(item.name, is_file=isinstance(item, File))
