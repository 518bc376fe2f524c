"""The standard streams, on a terminal, a pipe or a file, and the file that `-o` names."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TextIO, cast

from hanoi.puzzle.errors import HanoiError
from hanoi.reading.decoding import decode_chunks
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


def check_output_file(name: str, inputs: Iterable[str | Path]) -> None:
    """Refuse, before any work is done, an output file that is an input or has no place. `-` is a stream."""
    if name == "-":
        return
    if os.path.isdir(name) or not os.path.isdir(Path(name).parent):  # noqa: PTH112 (`Path` raises for some names)
        cause = errno.EISDIR if os.path.isdir(name) else errno.ENOENT  # noqa: PTH112
        raise HanoiError("file", path=name, reason=os.strerror(cause))
    if not os.path.isfile(name):  # noqa: PTH113
        return
    for source in inputs:
        with suppress(OSError):  # an input that is missing is reported when it is read
            status = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat()
            if os.path.samestat(status, Path(name).stat()):
                raise HanoiError("output-is-input", path=name)


def write_output(name: str, content: str | Iterable[bytes]) -> None:
    """Write UTF-8 to a file, or to stdout for `-`. A failure leaves an existing file as it was."""
    data = [content.encode(errors="replace")] if isinstance(content, str) else content
    if name == "-":
        write(data)
        return
    try:
        path = Path(name)
        if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
            _write_file(path, data)
        else:
            _replace_file(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise HanoiError("file", path=name, reason=error.strerror or error) from error


def _write_file(path: Path, data: Iterable[bytes]) -> None:
    with path.open("wb") as file:
        file.writelines(data)


def _replace_file(path: Path, data: Iterable[bytes]) -> None:
    draft = path.with_name(f".hanoi-{os.getpid()}.tmp")
    try:
        _write_file(draft, data)
        if path.exists():
            path.open("ab").close()  # a read-only file is refused, though its folder would let it be replaced
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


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
    """A line of input, without blanks and marks at its ends."""
    if len(line) > MAX_LINE:
        raise HanoiError("line-too-long", limit=MAX_LINE)
    return line.strip().strip("\ufeff\x1a")


def terminal_encoding() -> str | None:
    """The encoding of stdin if it is a terminal. That of a pipe or a file is told from its bytes."""
    return sys.stdin.encoding if sys.stdin.isatty() else None


def _chunks(stream: BinaryIO) -> Iterator[bytes]:
    """What has arrived, piece by piece. It never reads past an end: a terminal reports Ctrl-D only once."""
    while chunk := cast(io.BufferedIOBase, stream).read1(_CHUNK_BYTES):
        yield chunk


def _input_text() -> Iterator[str]:
    with os_errors_about("stdin"):
        line_ends = io.IncrementalNewlineDecoder(None, translate=True)
        for text in decode_chunks(_chunks(sys.stdin.buffer), terminal_encoding(), errors="replace"):
            yield line_ends.decode(text)
        yield line_ends.decode("", final=True)


def _discard(stream: TextIO) -> None:
    """Redirect a broken stream to the null device.

    Otherwise Python would fail again when it flushes the stream at exit, and change the exit status.
    """
    if stream in (sys.__stdout__, sys.__stderr__):
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
