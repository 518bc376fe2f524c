"""A program in several files as one text, so that it can be run, shown and shared like any other.

A comment names each file. The file that starts the program comes last.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

_HEADING = re.compile(r"^(?:#|//) ======== (.+) ========\n", re.MULTILINE)


class Part(NamedTuple):
    name: str
    lines_before: int  # in the joined text
    text: str


def joined(texts: Mapping[str, str], language: str) -> str:
    """`texts` are by file name."""
    if len(texts) == 1:
        return next(iter(texts.values()))
    comment = "#" if language == "Python" else "//"
    return "\n".join(f"{comment} ======== {name} ========\n{text.rstrip()}\n" for name, text in texts.items())


def parts_of(source: str) -> list[Part]:
    """A text that was not joined is one part, with no name."""
    headings = list(_HEADING.finditer(source))
    if len(headings) < 2 or headings[0].start() or not all("." in each[1] for each in headings):
        return [Part("", 0, source)]
    ends = [each.start() for each in headings[1:]] + [len(source)]
    return [
        Part(each[1], source.count("\n", 0, each.end()), source[each.end() : end])
        for each, end in zip(headings, ends, strict=True)
    ]


def part_at(parts: list[Part], line: int) -> Part:
    return next((part for part in reversed(parts) if part.lines_before < line), parts[0])


def stem_of(name: str) -> str:
    """The name by which another file knows it. Canvas adds `-1` to a file that is handed in again."""
    return re.sub(r"(-\d+| ?\(\d+\))?(\.\w+)?(\.txt)?$", "", name.rpartition("/")[2], count=1)
