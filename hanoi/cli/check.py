"""`hanoi check`: judging the list of moves in a file or on stdin."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from hanoi.checker.decoding import CHUNK_SIZE, check_size, decode_chunks
from hanoi.cli.status import DONE, FAILED, NOT_SOLVED, print_error
from hanoi.cli.streams import write_lines
from hanoi.puzzle.notation import read_puzzle
from hanoi.puzzle.numbers import read_number
from hanoi.site.file_errors import os_errors_about
from hanoi.solver.solve import plan_for
from hanoi.text.language import Language


def check(options: Namespace, lang: Language) -> int:
    # Imported here, so that the other commands start quickly.
    from hanoi.checker.check import WrongDiscError, check_against
    from hanoi.checker.text import Text

    plan = plan_for(read_puzzle(options.start, options.goal, read_number(options.pegs), options.rules))
    text = Text(_read(options.file))
    try:
        verdict = check_against(plan, text, options.form, options.first_peg, options.leading)
    except WrongDiscError as error:
        print_error(error, lang, *error.verdict.blame())
        return FAILED
    write_lines(*map(lang.say, [verdict.headline(), *verdict.notes()]))
    is_exact = verdict.outcome == "optimal" and verdict.wrong_count is None
    return DONE if (is_exact if options.strict else verdict) else NOT_SOLVED


def _read(name: str) -> Iterator[str]:
    """The text of a file, or of stdin for `-`, a piece at a time."""
    if name == "-":
        with os_errors_about("stdin"):
            encoding = sys.stdin.encoding if sys.stdin.isatty() else None
            yield from decode_chunks(_chunks(sys.stdin.buffer), encoding)
    else:
        with os_errors_about(name), Path(name).open("rb") as file:
            check_size(os.fstat(file.fileno()).st_size)
            yield from decode_chunks(_chunks(file))


def _chunks(stream: BinaryIO) -> Iterator[bytes]:
    """Read a stream in chunks. Stop at the first short read, since a terminal reports Ctrl-D only once."""
    while len(chunk := stream.read(CHUNK_SIZE)) == CHUNK_SIZE:
        yield chunk
    yield chunk
