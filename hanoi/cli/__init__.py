"""The `hanoi` command. See docs/command-line.md."""

import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from hanoi.cli.arguments import language_in, parse
from hanoi.cli.streams import BAD_INPUT, complain
from hanoi.puzzle.errors import HanoiError
from hanoi.text.language import language

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by the shell
            setattr(sys, name, Path(os.devnull).open("r+"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace", newline="\n")
    lang = language()
    try:
        lang = language(language_in(words))
        command, options = parse(words)
        status = command(options, lang)
        sys.stdout.flush()
    except HanoiError as error:
        complain(error, lang)
        return BAD_INPUT
    except BrokenPipeError:
        _discard_output()
        return 0
    except OSError as error:
        complain(HanoiError("file", path=error.filename or "stdout", reason=error.strerror or error), lang)
        _discard_output()
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _discard_output() -> None:
    """Or Python would fail once more as it exits, flushing what is left."""
    if sys.stdout is sys.__stdout__ and sys.stdout is not None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
