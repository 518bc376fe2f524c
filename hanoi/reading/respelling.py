"""Two ways of printing that are rewritten as plainer lines before they are read."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from hanoi.puzzle.limits import MAX_DISCS
from hanoi.reading.positions import find_layout
from hanoi.reading.text import Line

_TWO_DIGITS = re.compile(r"\s*([0-9])([0-9])\s*\n")
_DISC_OR_POLE = re.compile(r"[0-9]+|[|│.]")


def respelt(sample: list[Line], rest: Iterator[Line], pegs: str) -> Iterator[Line]:
    """All the lines, rewritten if the first of them call for it."""
    lines = chain(sample, rest)
    if _has_joined_pegs(sample, len(pegs)):
        return map(_pegs_apart, lines)
    pictures = sorted(set(_laid_flat(sample, len(pegs))) - set(sample))
    has_poles = any(not cell.isdecimal() for _, line in sample for cell in _row(line, len(pegs)))
    return _laid_flat(lines, len(pegs)) if has_poles and find_layout(pictures, pegs) else lines


def _has_joined_pegs(sample: list[Line], peg_count: int) -> bool:
    """Whether most lines are two pegs' numbers with nothing between them, as 13 is."""
    found = filter(None, (_TWO_DIGITS.fullmatch(line) for _, line in sample))
    count = sum(int(max(digits.groups())) <= peg_count for digits in found)
    return count > 1 and 3 * count >= 2 * len(sample)


def _pegs_apart(line: Line) -> Line:
    number, text = line
    digits = _TWO_DIGITS.fullmatch(text)
    return (number, f"{digits[1]} {digits[2]}\n") if digits else line


def _laid_flat(lines: Iterable[Line], peg_count: int) -> Iterator[Line]:
    """Each picture of upright pegs becomes a line such as [3, 2] [] [1], numbered as its last row is."""
    rows: list[list[str]] = []
    last = 0
    for number, line in lines:
        cells = _row(line, peg_count)
        if rows and (not cells or number > last + 1 or len(rows) > 2 * MAX_DISCS):
            yield from _stacks(rows, last)
            rows = []
        if cells:
            rows.append(cells)
            last = number
        else:
            yield number, line
    yield from _stacks(rows, last)


def _row(line: str, peg_count: int) -> list[str]:
    """A disc or a bare pole for each peg, if the line is a row of a picture."""
    cells = line.split()
    return cells if len(cells) == peg_count and all(map(_DISC_OR_POLE.fullmatch, cells)) else []


def _stacks(rows: list[list[str]], number: int) -> Iterator[Line]:
    stacks = [", ".join(filter(str.isdecimal, column)) for column in zip(*reversed(rows), strict=True)]
    if any(stacks):
        yield number, " ".join(f"[{stack}]" for stack in stacks) + "\n"
