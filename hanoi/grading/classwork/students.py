"""Sharing out a folder or a zip among its students. In doubt, a folder gets a row of its own."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from hanoi.grading.classwork.choosing import read_all
from hanoi.grading.classwork.files import FOLDER_DEPTH, File, Folder, Item, files_in, natural_order
from hanoi.grading.classwork.names import (
    Owner,
    is_personal,
    owner_of,
    personal_part,
    student_named_by,
    without_suffix,
)
from hanoi.grading.classwork.programs import LIKELY, programs_among
from hanoi.grading.classwork.submission import HEADERS, SOURCES, suffix_of
from hanoi.puzzle.errors import HanoiError

T = TypeVar("T")

MOST_STUDENTS = 20_000
_FEW = 5  # One student hands in no more files than this that could each be the program.
_MOST_LOOKED_INTO = 20
_SPREADSHEETS = (".csv", ".ods", ".xls", ".xlsx")


class Student(NamedTuple):
    name: str
    items: Sequence[Item]


def students_in(folder: Folder) -> list[Student]:
    """The folder holds a class, unless it is plainly one student's work. Raises HanoiError."""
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
        if not owner_of(folder.name) and _is_group(items := folder.open(), depth):
            return list(_shared_out(items, depth + 1))
    return [Student(_name_of(folder), [folder])]


def within_limit(students: Iterable[T]) -> list[T]:
    if len(listed := list(students)) > MOST_STUDENTS:
        raise HanoiError("too-many-students", limit=MOST_STUDENTS)
    return listed


def _shared_out(items: Sequence[Item], depth: int) -> Iterator[Student]:
    shares: dict[tuple[str, str], list[Item]] = {}
    owners = _owners_among(items)
    for item in items:
        owner = owners.get(item.name)
        shares.setdefault(owner[:2] if owner else (_plain_name_of(item), ""), []).append(item)
    for (name, number), own in sorted(shares.items(), key=lambda share: natural_order(" ".join(share[0]))):
        if not number and len(own) == 1 and isinstance(own[0], Folder):
            yield from students_under(own[0], depth)
        elif number or any(isinstance(item, Folder) or _may_be_students(item) for item in own):
            yield Student(name, own)


def _owners_among(items: Sequence[Item]) -> dict[str, Owner]:
    """By name. Files that all begin with a course and a date only look as if Canvas had named them."""
    owners = {item.name: owner for item in items if (owner := owner_of(item.name))}
    if len({owner[:2] for owner in owners.values()}) > 1:
        return owners
    return {name: owner for name, owner in owners.items() if owner.is_likely}


def _is_one_students(items: Sequence[Item]) -> bool:
    """Whether it has no folder with a name of its own, and holds one program, or a few with common names."""
    sources = [item for item in items if isinstance(item, File) and _is_source(item, HEADERS)]
    folders = [item for item in items if isinstance(item, Folder)]
    if not (sources or folders) or len(sources) > 4 * _FEW or len(folders) > _FEW:
        return False
    if _owners_among(items) or any(map(_is_personal, folders)) or _is_group(items, 0):
        return False
    programs = programs_among(read_all(sources, (*SOURCES, *HEADERS), []))
    is_one = any(len(program.files) == len(sources) > 1 for program in programs)
    return is_one or (len(programs) <= _FEW and not any(is_personal(each.main.stem) for each in programs))


def _is_group(items: Sequence[Item], depth: int) -> bool:
    """Whether it holds what a site has named, or solutions under two folders' names or three files'."""
    owners = _owners_among(items).values()
    if len({owner[:2] for owner in owners}) > 1 or any(owner.is_certain for owner in owners):
        return True
    folders = [item for item in items if isinstance(item, Folder)]
    files = [item for item in items if isinstance(item, File) and _is_source(item)]
    if _has_solutions_by(2, folders) or _has_solutions_by(3, files):
        return True
    # Opening a zip is work, so one is looked into only where it is alone.
    for folder in folders if depth < FOLDER_DEPTH else ():
        with suppress(HanoiError):
            if (not folder.size or len(folders) == 1) and _is_group(folder.open(), depth + 1):
                return True
    return False


def _has_solutions_by(least: int, items: Sequence[Item]) -> bool:
    """Whether so many different people seem to have a solution among the items."""
    named = {personal_part(_name_of(item)): item for item in items if _is_personal(item)}
    found = 0
    for item in list(named.values())[:_MOST_LOOKED_INTO] if len(named) >= least else ():
        with suppress(HanoiError):
            sources = read_all(files_in([item], lambda error: None), SOURCES, [])
            found += any(source.likeness_to_hanoi >= LIKELY for source in sources)
        if found == least:
            return True
    return False


def _may_be_students(file: Item) -> bool:
    """An essay may be, but not a README or the class's list."""
    return _is_source(file) or (_is_personal(file) and suffix_of(file.name) not in _SPREADSHEETS)


def _is_source(file: Item, more: Sequence[str] = ()) -> bool:
    return suffix_of(file.name.removesuffix(".txt")) in (*SOURCES, *more)


def _is_personal(item: Item) -> bool:
    return is_personal(_plain_name_of(item))


def _name_of(item: Item) -> str:
    return student_named_by(item.name, is_file=isinstance(item, File))


def _plain_name_of(item: Item) -> str:
    return without_suffix(item.name, is_file=isinstance(item, File))
