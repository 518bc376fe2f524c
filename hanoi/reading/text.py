"""A text of any size as numbered lines."""

import re
import zlib
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import chain

from hanoi.puzzle.message import quote
from hanoi.puzzle.numbers import half_width
from hanoi.reading.decoding import CHUNK_SIZE

Line = tuple[int, str]

_ODD_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,30}[mHJK]")
_INVISIBLE = "\ufeff\u200b\ufe0f\x1a"
_SPREAD_GROUP = re.compile(
    r"\[(?=[^\n\]]{0,200}+\n)[^\[\]{}>]{1,200}+\]|\{(?=[^\n}]{0,400}+\n)[^\[{}>]{1,400}+\}"
)
_GROUP_SIZE = 400
# Where to cut a text, best first. Each is looked for near the end of what has arrived.
_CUTS = [
    re.compile(f"(?s).*{end}")
    for end in (r"[\]}],?\r?\n", r"\n", r"\r(?=[^\r\n])", r"\}", r"\]\]", " ", r"\w\b(?=.)")
]


class Text:
    """Lines that are read as they arrive. What has been read is kept compressed, to be read again or quoted.

    A line comes with its line end. A very long one comes in pieces, of which only the last has a line end.
    """

    def __init__(self, pieces: Iterable[str]) -> None:
        self._unread = _blocks(pieces)
        self._kept: list[tuple[int, bytes]] = []  # each block, after the number of its first line
        self._next_line = 1

    def lines(self) -> Iterator[Line]:
        """From the beginning, with full-width letters and signs made ASCII."""
        return chain.from_iterable(
            enumerate(StringIO(half_width(block)), first) for first, block in self._numbered_blocks()
        )

    def quote(self, number: int) -> str:
        """A line that has been read, as it was written."""
        earlier = sum(first < number for first, _ in self._kept)
        for first, packed in self._kept[max(earlier - 1, 0) :]:
            for line in _unpack(packed).split("\n")[number - first :][:1]:
                if line.strip():
                    return quote(line.strip())
        return ""

    def _numbered_blocks(self) -> Iterator[tuple[int, str]]:
        for first, packed in self._kept:
            yield first, _unpack(packed)
        for block in self._unread:
            first = self._next_line
            self._kept.append((first, zlib.compress(block.encode(errors="surrogatepass"), 1)))
            self._next_line += block.count("\n")
            yield first, block


def _unpack(packed: bytes) -> str:
    return zlib.decompress(packed).decode(errors="surrogatepass")


def _blocks(pieces: Iterable[str]) -> Iterator[str]:
    text = ""
    for piece in pieces:
        text += piece
        if len(text) > CHUNK_SIZE:
            cuts = (cut.match(text, len(text) - _GROUP_SIZE) for cut in _CUTS)
            end = next((cut.end() for cut in cuts if cut), len(text))
            if text[end - 1] not in "\r\n":
                end = text.rfind("\n") + 1 or end  # only a line that fills the block is cut
            yield _tidy(text[:end])
            text = text[end:]
    yield _tidy(text + "\n")


def _tidy(text: str) -> str:
    """One kind of line end, no colour codes, and each move of pretty-printed JSON on one line."""
    for line_end in _ODD_LINE_ENDS:
        if line_end[0] in text:
            text = text.replace(line_end, "\n")
    for character in _INVISIBLE:
        text = text.replace(character, "")
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    return _SPREAD_GROUP.sub(_onto_one_line, text) if "[" in text or "{" in text else text


def _onto_one_line(group: re.Match[str]) -> str:
    # The line ends move to after the group, so that later lines keep their numbers.
    text = group[0]
    if not re.match(r"[\[{]\s*\n|[^\n]*,\s*\n", text):
        return text
    return text.replace("\n", " ") + "\n" * text.count("\n")
