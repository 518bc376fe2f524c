"""The `draw` command."""

from argparse import Namespace
from pathlib import Path

from hanoi.cli.commands import plan_of
from hanoi.cli.status import DONE
from hanoi.cli.streams import write
from hanoi.puzzle.numbers import read_number
from hanoi.site.file_errors import os_errors_about
from hanoi.text.language import Language


def draw(options: Namespace, lang: Language) -> int:
    from hanoi.pictures import svg

    plan = plan_of(options, options.start)
    step = None if options.m is None else read_number(options.m)
    picture = svg(plan, step=step, lang=options.lang or lang.code).encode()
    if options.output == "-":
        write([picture])
    else:
        with os_errors_about(options.output):
            Path(options.output).write_bytes(picture)
    return DONE
