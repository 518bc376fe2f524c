"""Turning the operating system's errors into ours."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hanoi.puzzle.errors import HanoiError


@contextmanager
def os_errors_about(path: Path | str) -> Iterator[None]:
    """Raise a HanoiError in place of an OSError. If the OSError names no file, the message names `path`."""
    try:
        yield
    except OSError as error:
        raise HanoiError("file", path=error.filename or path, reason=error.strerror or error) from error
