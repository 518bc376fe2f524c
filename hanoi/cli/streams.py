"""The standard streams, on a terminal, a pipe or a file."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO, TextIO, cast

from hanoi.checker.decoding import encoding_of
from hanoi.puzzle.errors import HanoiError
from hanoi.site.file_errors import os_errors_about

MAX_LINE = 1_000_000  # characters; the largest position and step together need about 13,000
_CHUNK_BYTES = 1 << 16


def set_up_streams() -> None:
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by the shell
            setattr(sys, name, Path(os.devnull).open("r+"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace", newline="\n")


def write(blocks: Iterable[bytes]) -> bool:
    """Send UTF-8 to stdout. Returns False if the reader has gone, which is no error and changes no status."""
    try:
        if codecs.lookup(sys.stdout.encoding).name == "utf-8":
            sys.stdout.buffer.writelines(blocks)
        else:
            sys.stdout.writelines(block.decode() for block in blocks)
        sys.stdout.flush()
    except OSError as error:
        _discard(sys.stdout)
        # Windows may report a closed pipe as EINVAL (python/cpython#79935).
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            return False
        raise HanoiError("file", path="stdout", reason=error.strerror or error) from error
    return True


def write_lines(*lines: object) -> bool:
    return write([f"{line}\n".encode(errors="replace") for line in lines])


def write_stderr(text: str, end: str = "\n") -> None:
    """Write to stderr. A failure is ignored, since there is nowhere left to report it."""
    try:
        print(text, end=end, file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def input_blocks() -> Iterator[str]:
    """Whole lines as they arrive, each ending in a plain line feed. One that is too long is cut short."""
    begun, is_skipping = "", False
    for text in _input_text():
        if is_skipping:
            _, line_end, text = text.partition("\n")
            is_skipping = not line_end
        whole, line_end, begun = (begun + text).rpartition("\n")
        if line_end:
            yield whole + line_end
        if len(begun) > MAX_LINE:
            yield begun + "\n"  # at once: its end may never come
            begun, is_skipping = "", True
    if begun:
        yield begun + "\n"


def input_lines() -> Iterator[str]:
    return (line for block in input_blocks() for line in block[:-1].split("\n"))


def clean(line: str) -> str:
    """A line of input, without blanks and marks at its ends. Bytes that are not UTF-8 may be GB18030."""
    if len(line) > MAX_LINE:
        raise HanoiError("line-too-long", limit=MAX_LINE)
    if not line.isascii() and any("\udc80" <= character <= "\udcff" for character in line):
        line = line.encode(errors="surrogateescape").decode("gb18030", "replace")
    return line.strip().strip("\ufeff\x1a")


def _chunks(stream: BinaryIO) -> Iterator[bytes]:
    """What has arrived, piece by piece. It never reads past an end: a terminal reports Ctrl-D only once."""
    while chunk := cast(io.BufferedIOBase, stream).read1(_CHUNK_BYTES):
        yield chunk


def _input_text() -> Iterator[str]:
    with os_errors_about("stdin"):
        chunks = _chunks(sys.stdin.buffer)
        first = next(chunks, b"")
        known = sys.stdin.encoding if sys.stdin.isatty() else encoding_of(first[:4])
        characters = codecs.getincrementaldecoder(known or "utf-8")("replace" if known else "surrogateescape")
        decoder = io.IncrementalNewlineDecoder(characters, translate=True)
        yield from map(decoder.decode, chain([first], chunks))
        yield decoder.decode(b"", final=True)


def _discard(stream: TextIO) -> None:
    """Redirect a broken stream to the null device.

    Otherwise Python would fail again when it flushes the stream at exit, and change the exit status.
    """
    if stream in (sys.__stdout__, sys.__stderr__):
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
