"""Folders and zips as one kind of tree. A file is read only when it is wanted, and none is ever written."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import IO, NamedTuple, NoReturn

from hanoi.grading.classwork.submission import is_clutter, suffix_of
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import quote
from hanoi.reading.decoding import decode

FILE_MEGABYTES = 16
STUDENT_MEGABYTES = 256  # of one student's zips and programs
STUDENT_FILES = 5_000
ZIP_FILES = 500_000
ZIP_GIGABYTES = 16  # unpacked
ZIP_DEPTH = 4
FOLDER_DEPTH = 40

_IS_UTF_8 = 0x800  # a flag of a zip's entry
_IS_LOCKED = 0x1


class File(NamedTuple):
    path: str
    size: int
    read: Callable[[], bytes]  # raises HanoiError

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


class Folder(NamedTuple):
    """Or a zip."""

    path: str
    size: int  # the bytes that must be read to open it
    open: Callable[[], "list[File | Folder]"]  # raises HanoiError

    @property
    def name(self) -> str:
        return self.path.rstrip("/").rpartition("/")[2]


Item = File | Folder


def refused(path: str, error: HanoiError) -> Folder:
    def refuse() -> NoReturn:
        raise error

    return Folder(path, 0, refuse)


def file_or_zip(path: str, size: int, open_file: Callable[[], IO[bytes]], depth: int = 0) -> Item:
    """`depth` is how many zips it lies in."""
    if suffix_of(path) != ".zip":
        return File(path, size, partial(_read, path, open_file, FILE_MEGABYTES))
    if depth >= ZIP_DEPTH:
        return refused(path, HanoiError("zip-too-deep", path=_name(path), limit=ZIP_DEPTH))
    if depth:  # Seeking inside a zip is slow, so an inner one is read whole.
        content = partial(_read, path, open_file, STUDENT_MEGABYTES)
        return Folder(path, size, lambda: _open_zip(path, lambda: io.BytesIO(content()), depth))
    return Folder(path, 0, partial(_open_zip, path, open_file, depth))


def tree_of(path: str, files: Mapping[str, Callable[[str], Item] | None]) -> list[Item]:
    """`files` make an item of their full path, and are keyed by the path below `path`. None is a folder."""
    items: list[Item] = []
    folders: dict[str, dict[str, Callable[[str], Item] | None]] = {}
    for below, make in files.items():
        name, slash, rest = below.partition("/")
        if slash or not make:
            folders.setdefault(name, {})[rest] = make
        elif not is_clutter(name):
            items.append(make(_inside(path, name)))
    for name, inner in folders.items():
        if name and not is_clutter(name):
            items.append(Folder(_inside(path, name), 0, partial(tree_of, _inside(path, name), inner)))
    return in_order(items)


def in_order(items: Iterable[Item]) -> list[Item]:
    return sorted(items, key=lambda item: natural_order(item.name))


def natural_order(name: str) -> list[tuple[str, int]]:
    """So that 2 comes before 10, whatever the case, and the same on every system."""
    pieces = re.findall(r"(\D*)(\d{0,18})", unicodedata.normalize("NFC", name).casefold())
    return [(text, int(digits or -1)) for text, digits in pieces]


def files_in(items: Iterable[Item], on_error: Callable[[HanoiError], object]) -> list[File]:
    """All of one student's files. `on_error` is told of each zip or folder that cannot be opened."""
    files: list[File] = []
    waiting, size = [(item, 0) for item in items], 0
    for count, (item, depth) in enumerate(waiting):
        size += item.size if isinstance(item, Folder) else 0
        if count >= STUDENT_FILES or size > STUDENT_MEGABYTES << 20 or depth > FOLDER_DEPTH:
            raise too_much()
        if isinstance(item, File):
            files.append(item)
            continue
        try:
            waiting += [(each, depth + 1) for each in item.open()]
        except HanoiError as error:
            on_error(error)
    return files


def too_much() -> HanoiError:
    return HanoiError("too-much-handed-in", most=STUDENT_FILES, limit=STUDENT_MEGABYTES, depth=FOLDER_DEPTH)


def _open_zip(path: str, open_file: Callable[[], IO[bytes]], depth: int) -> list[Item]:
    with _damage_to(path):
        archive = zipfile.ZipFile(open_file())
    entries = archive.infolist()
    if len(entries) > ZIP_FILES or sum(entry.file_size for entry in entries) > ZIP_GIGABYTES << 30:
        raise HanoiError("zip-too-large", path=_name(path), most=ZIP_FILES, limit=ZIP_GIGABYTES)
    files: dict[str, Callable[[str], Item] | None] = {}
    strays = []
    for entry in entries:
        name = _entry_name(entry)
        if re.search(r"^/|^[A-Za-z]:/|(^|/)\.\.(/|$)", name):
            error = HanoiError("leads-outside", path=quote(name), folder=_name(path))
            strays.append(refused(_inside(path, name), error))
        elif name.endswith("/"):
            files[name] = None
        else:
            files[name] = partial(_entry, archive, entry, depth + 1)
    return tree_of(path, files) + strays


def _entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, depth: int, path: str) -> Item:
    if entry.flag_bits & _IS_LOCKED:
        return refused(path, HanoiError("zip-locked", path=_name(path)))
    return file_or_zip(path, entry.file_size, partial(archive.open, entry), depth)


def _entry_name(entry: zipfile.ZipInfo) -> str:
    """Windows and macOS write names in their own encodings, which zipfile takes for code page 437."""
    name = entry.filename
    if not entry.flag_bits & _IS_UTF_8:
        with suppress(HanoiError, UnicodeError):
            name = decode(entry.orig_filename.encode("cp437"))
    return re.sub(r"(?<![^/])(\./)+|(?<=/)/+", "", name.replace("\\", "/"))


def _read(path: str, open_file: Callable[[], IO[bytes]], megabytes: int) -> bytes:
    with _damage_to(path), open_file() as file:
        content = file.read((megabytes << 20) + 1)
    if len(content) > megabytes << 20:
        raise HanoiError("file-too-large", limit=megabytes)
    return content


@contextmanager
def _damage_to(path: str) -> Iterator[None]:
    try:
        yield
    except HanoiError:
        raise
    except Exception as error:  # zipfile and each of its decompressors have errors of their own.
        raise HanoiError("zip-damaged", path=_name(path)) from error


def _inside(path: str, name: str) -> str:
    return f"{path.rstrip('/')}/{name}" if path else name


def _name(path: str) -> str:
    return quote(path.rpartition("/")[2])
