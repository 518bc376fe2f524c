"""The answers in the output of a program for `count` or `step`."""

import re
from decimal import Decimal

from hanoi.judge.trace import Trace

NO_MOVE = "none"

_NUMBER = re.compile(
    r"(?<![\w.])-?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d{1,400})(?:\.\d{1,400})?(?:e[-+]?\d{1,3})?",
    re.ASCII | re.IGNORECASE,
)
_BY_LETTER = re.compile(r"(?<![A-Za-z])([ABC])(?![a-z])[^A-C\n]{0,20}?(?<![a-z])([ABC])(?![A-Za-z])")
_BY_NUMBER = re.compile(r"\W*([123])(?:\W{1,6}| to )([123])\W*")


def numbers_in(trace: Trace) -> dict[tuple[int, int], str]:
    """Those in the last lines, by their line from the end and their place in it.

    A whole number is given as its digits, however it was written.
    """
    numbers = {}
    for line, text in enumerate(reversed(trace.output[-5000:].strip().splitlines()[-8:])):
        for place, written in enumerate(reversed(_NUMBER.findall(text)[-8:])):
            number = Decimal(written.replace(",", ""))
            numbers[line, place] = str(int(number) if number == int(number) else number)
    return numbers


def steps_in(trace: Trace) -> list[str]:
    """Each answer as `A--C` or `none`. Lines that are neither, such as prompts, are passed over."""
    return list(filter(None, map(_step, trace.output[:100_000].splitlines())))


def _step(line: str) -> str | None:
    if pegs := _BY_LETTER.search(line) or _BY_LETTER.fullmatch(line.strip().upper()):
        return f"{pegs[1]}--{pegs[2]}"
    if pegs := _BY_NUMBER.fullmatch(line):
        return "--".join("ABC"[int(peg) - 1] for peg in pegs.groups())
    return NO_MOVE if re.search(r"\bnone\b", line, re.IGNORECASE) else None
