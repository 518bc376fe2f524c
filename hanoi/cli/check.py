"""`hanoi check`: judging the list of moves in a file or on stdin."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from hanoi.cli.commands import plan_of
from hanoi.cli.status import DONE, FAILED, NOT_SOLVED, print_error
from hanoi.cli.streams import check_output_file, terminal_encoding, write_output
from hanoi.reading.decoding import decode_chunks
from hanoi.reading.text import BLOCK_SIZE, Text, check_size
from hanoi.site.file_errors import os_errors_about
from hanoi.text.language import Language


def check(options: Namespace, lang: Language) -> int:
    # Imported here, so that the other commands start quickly.
    from hanoi.judge.check import WrongDiscError, check_against

    plan = plan_of(options, options.start)
    check_output_file(options.output, [options.file])
    try:
        verdict = check_against(
            plan, Text(_read(options.file)), options.form, options.first_peg, options.leading
        )
    except WrongDiscError as error:
        if options.format == "text":
            print_error(error, lang, *error.verdict.blame())
            return FAILED
        verdict, failure = error.verdict, FAILED
    else:
        failure = NOT_SOLVED
    report = "\n".join(map(lang.say, [verdict.headline(), *verdict.notes()]))
    if options.format == "json":
        fields = {name: getattr(verdict, name) for name in ("outcome", "moves", "extra", "line")}
        report = json.dumps(fields | {"message": report}, ensure_ascii=False)
    write_output(options.output, report + "\n")
    is_exact = verdict.outcome == "optimal" and verdict.wrong_count is None
    return DONE if (is_exact if options.strict else verdict) else failure


def _read(name: str) -> Iterator[str]:
    """The text of a file, or of stdin for `-`, a piece at a time."""
    if name == "-":
        with os_errors_about("stdin"):
            yield from decode_chunks(_chunks(sys.stdin.buffer), terminal_encoding())
    else:
        with os_errors_about(name), Path(name).open("rb") as file:
            check_size(os.fstat(file.fileno()).st_size)
            yield from decode_chunks(_chunks(file))


def _chunks(stream: BinaryIO) -> Iterator[bytes]:
    """Read a stream in chunks. Stop at the first short read, since a terminal reports Ctrl-D only once."""
    size = 0
    while len(chunk := stream.read(BLOCK_SIZE)) == BLOCK_SIZE:
        check_size(size := size + BLOCK_SIZE)
        yield chunk
    check_size(size + len(chunk))
    yield chunk
