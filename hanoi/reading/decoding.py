"""The one place where bytes become text: UTF-8, UTF-16 or GB18030."""

import codecs
from collections.abc import Iterable, Iterator
from itertools import chain

from hanoi.puzzle.errors import HanoiError

_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it begins with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def decode(data: bytes) -> str:
    """Decode a whole file. Raises `HanoiError` if it is not text."""
    return "".join(decode_chunks([data]))


def decode_chunks(
    chunks: Iterable[bytes], encoding: str | None = None, errors: str = "strict"
) -> Iterator[str]:
    """Decode a stream as it arrives. Unmarked text is UTF-8, unless its first bytes past ASCII are not."""
    chunks = iter(chunks)
    first = next(chunks, b"")
    encoding = encoding or _evident_encoding(first)
    decoder = codecs.getincrementaldecoder(encoding or "utf-8")(errors if encoding else "strict")
    try:
        for chunk in chain([first], chunks, [b""]):
            try:
                text = decoder.decode(chunk, final=not chunk)
            except UnicodeDecodeError as error:
                if encoding:
                    raise
                encoding, decoder = "gb18030", codecs.getincrementaldecoder("gb18030")(errors)
                text = decoder.decode(error.object, final=not chunk)
            if not encoding and not text.isascii():
                encoding, decoder.errors = "utf-8", errors
            yield text
    except UnicodeError:
        raise HanoiError("unknown-encoding") from None


def _evident_encoding(beginning: bytes) -> str | None:
    """The encoding that a mark names, or UTF-16 if many of the first bytes are zero."""
    head = beginning[:400]
    if marked := [encoding for mark, encoding in _MARKS.items() if head.startswith(mark)]:
        return marked[0]
    if 8 * head.count(0) > len(head):
        return "utf-16-le" if head[1::2].count(0) >= head[::2].count(0) else "utf-16-be"
    return None
