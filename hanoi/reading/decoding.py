"""From a file's bytes to text, a piece at a time."""

import codecs
from collections.abc import Iterable, Iterator
from itertools import chain

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import MAX_LIST_MEGABYTES

MAX_LIST_BYTES = MAX_LIST_MEGABYTES << 20
CHUNK_SIZE = 1 << 16

_BOMS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def encoding_of(beginning: bytes) -> str | None:
    """The encoding that the first bytes give away: by a mark, or by the zero bytes of UTF-16."""
    for mark, encoding in _BOMS:
        if beginning.startswith(mark):
            return encoding
    if 8 * beginning[:400].count(0) > len(beginning[:400]):
        return "utf-16-le" if beginning[1:400:2].count(0) >= beginning[0:400:2].count(0) else "utf-16-be"
    return None


def decode(data: str | bytes) -> str:
    return "".join(in_pieces(data))


def in_pieces(data: str | bytes) -> Iterator[str]:
    check_size(len(data))
    starts = range(0, len(data), CHUNK_SIZE)
    if isinstance(data, str):
        return (data[start : start + CHUNK_SIZE] for start in starts)
    return decode_chunks(data[start : start + CHUNK_SIZE] for start in starts)


def decode_chunks(chunks: Iterable[bytes], encoding: str | None = None) -> Iterator[str]:
    """Unmarked text is UTF-8, or GB18030 if its first letters past ASCII are not."""
    chunks = iter(chunks)
    first = next(chunks, b"")
    encoding = encoding or encoding_of(first)
    decoder = codecs.getincrementaldecoder(encoding or "utf-8")()
    size, is_settled = 0, encoding is not None
    for chunk in chain([first], chunks, [b""]):
        check_size(size := size + len(chunk))
        pending = decoder.getstate()[0]
        try:
            try:
                text = decoder.decode(chunk, final=not chunk)
            except UnicodeDecodeError:
                if is_settled:
                    raise
                decoder = codecs.getincrementaldecoder("gb18030")()
                text = decoder.decode(pending + chunk, final=not chunk)
        except UnicodeError:
            raise HanoiError("unknown-encoding") from None
        is_settled = is_settled or not text.isascii()
        yield text


def check_size(size: int) -> None:
    if size > MAX_LIST_BYTES:
        raise HanoiError("list-too-large", limit=MAX_LIST_MEGABYTES)
