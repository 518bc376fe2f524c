"""Moves with named fields: JSON objects, and the rows of a table under a header."""

import csv
import json
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from hanoi.reading import remarks
from hanoi.reading.move_list import Reading, UnreadableError, Written
from hanoi.reading.near_moves import looks_like_a_move
from hanoi.reading.pegs import peg_name
from hanoi.reading.text import Line
from hanoi.reading.tokens import Tokenizer
from hanoi.reading.vocabulary import FIELD_FILLER, FIELDS

_OBJECT = re.compile(r"(\{[^{}]*+\})")
_KEY = re.compile(r"""(\w{1,30})["']?\s*:""")
_WHOLE_NUMBER = re.compile(r"(-?\d+)(?:\.0*)?")
_decode = json.JSONDecoder().raw_decode


class JsonReader:
    """Objects with a source and a target, one a line or anywhere in a larger document."""

    reading = Reading("json")

    def __init__(self, pegs: str) -> None:
        self._tokenizer = Tokenizer(pegs)

    def fits(self, sample: list[Line]) -> bool:
        objects = (_fields(text) or {} for _, line in sample for text in _OBJECT.findall(line))
        return any(None not in _roles(tuple(fields))[1:] for fields in objects)

    def moves_in(self, line: str) -> Sequence[Written]:
        parts = _OBJECT.split(line)
        for outside in parts[::2]:
            if len(outside) > 3 and "[" not in outside:  # a bracket opens the list, after what describes it
                is_cut = "{" in outside and _names_a_peg(outside)
                if is_cut or (":" not in outside and looks_like_a_move(outside, self._tokenizer)):
                    raise UnreadableError
        return list(filter(None, map(self._move_in, parts[1::2])))

    @staticmethod
    def _move_in(text: str) -> Written | None:
        if (fields := _fields(text)) is None:
            if _names_a_peg(text):
                raise UnreadableError
            return None
        disc, source, target = _roles(tuple(fields))
        if source is None and target is None:
            return None
        if source is None or target is None:
            raise UnreadableError
        return _written(None if disc is None else str(fields[disc]), str(fields[source]), str(fields[target]))


class CsvReader:
    """Rows under a header that names a source and a target."""

    reading = Reading("csv")

    def __init__(self, pegs: str) -> None:
        self._tokenizer = Tokenizer(pegs)
        self._separator = ","
        self._header: list[str] = []
        self._is_in_table = False

    def fits(self, sample: list[Line]) -> bool:
        for index, (_, line) in enumerate(sample):
            if len(line) > 500 or re.search(r"[0-9]|\b[a-cA-C]\b", line):
                continue
            for self._separator in ",;\t| ":
                self._header = self._cells(line)
                if None not in _roles(tuple(self._header))[1:] and self._has_rows(sample[index + 1 :]):
                    return True
        return False

    def moves_in(self, line: str) -> Sequence[Written]:
        cells = self._cells(line)
        if cells == self._header:
            self._is_in_table = True
            return []
        if self._is_in_table and re.search(r"\w", line):
            row = dict(zip(self._header, cells, strict=False))
            disc, source, target = (
                None if key is None else row.get(key, "") for key in _roles(tuple(self._header))
            )
            is_whole = len(cells) == len(self._header) or self._separator != " "
            if is_whole and source and target and (len(source) == 1 or not remarks.is_heading(line)):
                return [_written(disc, source, target)]
            if (
                len(cells) > 1
                and not remarks.is_heading(line)
                and (self._separator != " " or len(cells[0]) < 3)
            ):
                raise UnreadableError
        if looks_like_a_move(line, self._tokenizer):
            raise UnreadableError
        return []

    def _has_rows(self, below: list[Line]) -> bool:
        """A sentence with "from" and "to" is no header: the lines below it have those words too."""
        rows = (self._cells(line) for _, line in below if re.search(r"\w", line))
        if self._separator != " ":
            return all(
                None in _roles(tuple(row))[1:] or len(set(row) & set(self._header)) < 3
                for row in islice(rows, 1)
            )
        return any(
            len(row) == len(self._header) and not any(cell.isalpha() for cell in set(row) & set(self._header))
            for row in islice(rows, 1)
        )

    def _cells(self, line: str) -> list[str]:
        if self._separator == " ":
            return line.split()
        try:
            cells = next(csv.reader([line], delimiter=self._separator, skipinitialspace=True))
        except csv.Error:
            raise UnreadableError from None
        return [cell.strip(" \t'") for cell in cells]


def _fields(text: str) -> dict[str, object] | None:
    try:
        fields: dict[str, object] = _decode(text if '"' in text else text.replace("'", '"'))[
            0
        ]  # or a Python dict
    except (ValueError, RecursionError):
        return None
    return fields


@lru_cache(maxsize=64)
def _roles(keys: tuple[str, ...]) -> tuple[str | None, ...]:
    """Which of these keys hold the disc, the source and the target."""
    plain = {FIELD_FILLER.sub("", key.lower()): key for key in keys}
    return tuple(
        next((plain[name] for name in FIELDS[role] if name in plain), None)
        for role in ("disc", "source", "target")
    )


def _names_a_peg(text: str) -> bool:
    return any(_roles(tuple(_KEY.findall(text[:400])))[1:])


@lru_cache(maxsize=1024)
def _written(disc: str | None, source: str, target: str) -> Written:
    number = _WHOLE_NUMBER.fullmatch(disc or "")
    if disc is not None and not number:
        raise UnreadableError
    return number[1] if number else "", _peg(source), _peg(target)


def _peg(cell: str) -> str:
    if number := _WHOLE_NUMBER.fullmatch(cell):
        return number[1]
    if not re.fullmatch(r"[\w ]{1,40}", cell) or remarks.is_garbled(cell) or not (name := peg_name(cell)):
        raise UnreadableError
    return name
