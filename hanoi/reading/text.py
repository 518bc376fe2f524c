"""A text of any size, as blocks of numbered lines."""

import re
import zlib
from collections.abc import Iterable, Iterator

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import MAX_LIST_MEGABYTES
from hanoi.puzzle.message import quote
from hanoi.puzzle.numbers import half_width
from hanoi.reading.decoding import decode_chunks

BLOCK_SIZE = 1 << 16
# The number of the first line, and the lines. Only a piece of a very long line has no line end.
Block = tuple[int, str]

_BLOCKS_KEPT_PLAIN = 256  # later ones are compressed, which takes longer than reading them
_REPLACEMENTS = {
    **dict.fromkeys(("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"), "\n"),
    **dict.fromkeys("\ufeff\u200b\ufe0f\x1a", ""),
}
_COLOUR_CODE = r"\x1b\[[0-9;]{0,30}[mHJK]"
# Innermost brackets that open on one line and close on another, as in pretty-printed JSON.
_SPREAD_GROUP = (
    r"\[(?:[^\n\[\]{}>]{0,200},)? *\n[^\[\]{}>]{0,200}+\]|\{(?:[^\n\[{}>]{0,400},)? *\n[^\[{}>]{0,400}+\}"
)
# Where to end a block, best first: after such a group, after a line, or between two words.
_BLOCK_ENDS = (r"[\]}],?\r?\n", r"\n|\r(?=[^\r\n])", " ")


class Text:
    """Text that is read as it arrives. What has been read is kept, to be read again or quoted."""

    def __init__(self, pieces: Iterable[str]) -> None:
        self._unread = _cut_into_blocks(pieces)
        self._kept: list[tuple[int, str | bytes]] = []
        self._next_line = 1

    @classmethod
    def of(cls, data: str | bytes) -> "Text":
        check_size(len(data))
        starts = range(0, len(data), BLOCK_SIZE)
        if isinstance(data, str):
            return cls(data[start : start + BLOCK_SIZE] for start in starts)
        return cls(decode_chunks(data[start : start + BLOCK_SIZE] for start in starts))

    def blocks(self) -> Iterator[Block]:
        """Yield the text from its beginning, with full-width letters and signs made ASCII."""
        for first, kept in self._kept:
            yield first, half_width(_unpacked(kept))
        for block in self._unread:
            first, is_plain = self._next_line, len(self._kept) < _BLOCKS_KEPT_PLAIN
            self._kept.append((first, block if is_plain else _packed(block)))
            self._next_line += block.count("\n")
            yield first, half_width(block)

    def beginning(self) -> str:
        """Quote the first line that is not blank, if there is one."""
        for first, block in self.blocks():
            if content := block.lstrip():
                return self.quote(first + block.count("\n", 0, -len(content)))
        return ""

    def quote(self, number: int) -> str:
        """Quote a line that has been read, as it was written."""
        earlier = sum(first < number for first, _ in self._kept)
        for first, kept in self._kept[max(earlier - 1, 0) :]:
            for line in _unpacked(kept).split("\n")[number - first :][:1]:
                if line.strip():
                    return quote(line.strip())
        return ""


def check_size(size: int) -> None:
    if size > MAX_LIST_MEGABYTES << 20:
        raise HanoiError("list-too-large", limit=MAX_LIST_MEGABYTES)


def _packed(block: str) -> bytes:
    return zlib.compress(block.encode(errors="surrogatepass"), 1)


def _unpacked(kept: str | bytes) -> str:
    return kept if isinstance(kept, str) else zlib.decompress(kept).decode(errors="surrogatepass")


def _cut_into_blocks(pieces: Iterable[str]) -> Iterator[str]:
    text = ""
    for piece in pieces:
        text += piece
        if len(text) >= BLOCK_SIZE:
            ends = (re.compile(f"(?s).*(?:{end})").match(text, len(text) - 400) for end in _BLOCK_ENDS)
            end = next((match.end() for match in ends if match), len(text))
            if text[end - 1] not in "\r\n":
                end = text.rfind("\n") + 1 or end  # only a line that fills the block is cut
            yield _tidied(text[:end])
            text = text[end:]
    yield _tidied(text + "\n")


def _tidied(text: str) -> str:
    """The text with one kind of line end, nothing invisible, and each spread group on one line."""
    for odd, plain in _REPLACEMENTS.items():
        if odd[0] in text:
            text = text.replace(odd, plain)
    if "\x1b" in text:
        text = re.sub(_COLOUR_CODE, "", text)
    if ("[" in text or "{" in text) and re.search(r"\n(?<=[\[{, ]\n)", text):
        # The line ends move to after the group, so that later lines keep their numbers.
        text = re.sub(
            _SPREAD_GROUP, lambda group: group[0].replace("\n", " ") + "\n" * group[0].count("\n"), text
        )
    return text
