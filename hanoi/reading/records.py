"""Moves with named fields: JSON objects, and the rows of a table under a header."""

import csv
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from hanoi.reading import remarks
from hanoi.reading.line_reader import LineReader, UnreadableError
from hanoi.reading.move_list import Written
from hanoi.reading.pegs import peg_name
from hanoi.reading.vocabulary import FIELD_FILLER, FIELDS, KNOWN_NAMES

_OBJECT = re.compile(r"(\{[^{}]*+\})")
_WHOLE_NUMBER = re.compile(r"(-?\d+)(?:\.0*)?")


class JsonReader(LineReader):
    """Reads objects with a source and a target, one a line or anywhere in a larger document."""

    end_of_move = r"\}"

    @classmethod
    def fitting(cls, sample: list[str], pegs: str) -> "JsonReader | None":
        objects = (_fields(text) for line in sample for text in _OBJECT.findall(line))
        return cls(pegs, "json") if any(map(_has_both_pegs, objects)) else None

    def moves_in(self, line: str, has_begun: bool) -> Sequence[Written] | None:
        moves = []
        for part in _OBJECT.split(line):
            if part.startswith("{") and _has_both_pegs(fields := _fields(part)):
                moves.append(_move(fields))
            elif "{" in part and "[" not in part:  # a bracket opens the list, after what describes it
                if any(_roles(tuple(re.findall(r"""(\w{1,30})["']?\s*:""", part[:400])))[1:]):
                    raise UnreadableError
            elif len(part) > 3 and ":" not in part and "[" not in part:
                super().moves_in(part, has_begun)
        return moves or None


class CsvReader(LineReader):
    """Reads the rows under a header that names a source and a target."""

    def __init__(self, pegs: str, separator: str, header: str) -> None:
        super().__init__(pegs, "csv")
        self._separator = separator
        self._header = _cells(header, separator)
        self._is_in_table = False

    @classmethod
    def fitting(cls, sample: list[str], pegs: str) -> "CsvReader | None":
        for index, line in enumerate(sample):
            if len(line) < 500 and not re.search(r"[0-9>]|\b[a-cA-C]\b", line):
                for separator in ",;\t| ":
                    if _is_header(index, sample, separator):
                        return cls(pegs, separator, line)
        return None

    def moves_in(self, line: str, has_begun: bool) -> Sequence[Written] | None:
        cells = _cells(line, self._separator)
        if cells == self._header:
            self._is_in_table = True
            return None
        if self._is_in_table and len(cells) > 1 and re.search(r"\w", line):
            row = dict.fromkeys(self._header, "") | dict(zip(self._header, cells, strict=False))
            is_whole = len(cells) == len(self._header)
            if self._separator == " " and not is_whole:
                if len(cells[0]) < 3 and not remarks.is_heading(line):
                    raise UnreadableError
            elif not remarks.is_heading(line) or (is_whole and _is_plainly_a_peg(_ends(row)[0])):
                return [_move(row)]
        return super().moves_in(line, has_begun)


def _is_header(index: int, sample: list[str], separator: str) -> bool:
    """Whether a line names the columns below it. A move such as `src dst` has only the same words."""
    header = _cells(sample[index], separator)
    if not _has_both_pegs(header):
        return False
    lines = [_cells(line, separator) for line in sample]
    words = {cell.lower() for cell in header if cell.isalpha()}
    is_plainly_a_header = separator != " " and bool(words - KNOWN_NAMES)
    if is_plainly_a_header:
        words -= KNOWN_NAMES  # `disc,source,target` may stand over `1,source,target`
    if any(
        len(row) == len(header) and row != header and not words.isdisjoint(map(str.lower, row))
        for row in lines
    ):
        return False
    rows = (row for row in lines[index:] if len(row) == len(header) and row != header)
    ends = [_ends(dict(zip(header, row, strict=True))) for row in rows]
    sources, targets = {source for source, _ in ends}, {target for _, target in ends}
    return is_plainly_a_header or bool(sources & targets) or any(map(_is_plainly_a_peg, sources))


def _is_plainly_a_peg(cell: str) -> bool:
    return (len(cell) == 1 and cell.isalnum()) or cell.lower() in KNOWN_NAMES


def _cells(line: str, separator: str) -> list[str]:
    if separator == " ":
        return line.split()
    try:
        return [
            cell.strip(" \t'")
            for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        ]
    except csv.Error:
        return []


def _fields(text: str) -> dict[str, object]:
    """The fields of a JSON object or of a printed Python dict; none if it is neither."""
    try:
        return dict(json.loads(text if '"' in text else text.replace("'", '"')))
    except (ValueError, RecursionError):
        return {}


@lru_cache(maxsize=64)
def _roles(keys: tuple[str, ...]) -> list[str | None]:
    """The keys that hold the disc, the source and the target."""
    plain = {FIELD_FILLER.sub("", key.lower()): key for key in keys}
    return [next((plain[name] for name in names if name in plain), None) for names in FIELDS.values()]


def _has_both_pegs(keys: Iterable[str]) -> bool:
    return None not in _roles(tuple(keys))[1:]


def _ends(fields: Mapping[str, object]) -> list[str]:
    return [str(fields[key or ""]) for key in _roles(tuple(fields))[1:]]


def _move(fields: Mapping[str, object]) -> Written:
    disc_key = _roles(tuple(fields))[0]
    disc = _WHOLE_NUMBER.fullmatch(str(fields[disc_key])) if disc_key else None
    if disc_key and not disc:
        raise UnreadableError
    return (disc[1] if disc else "", *map(_peg, _ends(fields)))


@lru_cache(maxsize=64)
def _peg(cell: str) -> str:
    if number := _WHOLE_NUMBER.fullmatch(cell):
        return number[1]
    if not re.fullmatch(r"[\w ]{1,40}", cell) or remarks.is_garbled(cell) or not (name := peg_name(cell)):
        raise UnreadableError
    return name
