"""The stacks that a program prints, and the moves that lie between one position and the next."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.position import Position
from hanoi.reading.move_list import Reading, UnreadableError, Written, whole_number
from hanoi.reading.pegs import peg_name
from hanoi.reading.text import Line

# The ways to print a stack: [3, 2, 1]; (3 2 1); "A: 3 2 1"; and "3 2 | 1 |".
_IN_BRACKETS = re.compile(r"""\[(?P<discs>[\d\s,;'"]*+)\]""")
_IN_PARENTHESES = re.compile(r"[({](?P<discs>[\d\s,]*+)[)}]")
_AFTER_LABEL = re.compile(r"(?:[:=|]|--?>)(?P<discs>(?:[ \t,|-]|\d++|\(?empty\)?)*+)(?![.:])", re.IGNORECASE)
_BETWEEN_BARS = re.compile(r"(?:^|[|/;])(?P<discs>[\d \t,._-]*+)(?=[|/;]|$)")
_OPEN_BRACKET = re.compile(r"\[[\d\s,]*+$")
_LABEL = re.compile(r"(?:\w{1,20} ){0,2}\w{1,20}(?=\W{0,9}$)")


class Stack(NamedTuple):
    label: str
    discs: list[int]


class Layout:
    """One way of printing stacks, with a whole position on a line or a stack on each."""

    def __init__(self, pattern: re.Pattern[str], pegs: str) -> None:
        self._pattern = pattern
        self._is_bracketed = pattern is _IN_BRACKETS  # the one way that is seldom anything but a stack
        self._pegs = pegs
        self._labels: set[str] | None = None  # those of stacks that have a line each

    def fits(self, sample: list[Line]) -> bool:
        """Whether it mostly finds positions: the same discs, once each, and at times an empty peg."""
        lines = [stacks for _, line in sample if (stacks := self.split(line)[0])]
        labels = Counter(stacks[0].label for stacks in lines if len(stacks) == 1)
        self._labels = {label for label, count in labels.most_common(len(self._pegs)) if count > 1}
        if len(self._labels) < len(self._pegs) and not self._is_bracketed:
            self._labels = set()
        found = [stack for _, line in sample for stack in self.split(line)[0]]
        size = len(self._pegs)
        positions = [
            [stack.discs for stack in found[at : at + size]] for at in range(0, len(found) - size + 1, size)
        ]
        discs = [tuple(sorted(filter(None, chain(*position)))) for position in positions]
        usual = max(Counter(discs).items(), key=lambda item: item[1], default=((), 0))[0]
        whole = [position for position, its in zip(positions, discs, strict=True) if its == usual]
        has_empty = any(not any(pile) and (self._is_bracketed or pile != [0]) for pile in chain(*whole))
        changes = self._is_bracketed or any(position != whole[0] for position in whole)
        return (
            0 < len(usual) == len(set(usual)) and 2 * len(whole) >= len(positions) and has_empty and changes
        )

    def split(self, line: str) -> tuple[list[Stack], str]:
        """The stacks on a line, and the rest of the line."""
        found = list(self._pattern.finditer(line))
        if len(found) % len(self._pegs) == 1 and len(found) > 1 and not self._is_bracketed:
            found = found[1:]  # "Step 1:"
        if not found or (len(found) > 1 and len(found) % len(self._pegs)):
            return [], line
        starts = [0, *(match.end() for match in found)]
        gaps = [line[start : match.start()] for start, match in zip(starts, found, strict=False)]
        labels = [_LABEL.search(gap[-60:]) for gap in gaps]
        stacks = [
            Stack(
                peg_name(label[0]) if label else "",
                list(map(whole_number, re.findall(r"\d+", match["discs"]))),
            )
            for label, match in zip(labels, found, strict=True)
        ]
        before, after = gaps[0], line[starts[-1] :]
        if len(found) == 1:
            is_alone = (
                len(re.findall(r"\w+", before)) < 4
                and not re.search(r"\w\W*>\W*\w| to ", before)
                and not re.search(r"\w", after)
            )
            is_known = self._labels is None or stacks[0].label in self._labels or self._is_bracketed
            return (stacks, "\n") if is_alone and is_known else ([], line)
        if any(re.search(r"\b(?:to|from)\b|->", gap) for gap in gaps[1:]) and not all(labels):
            return [], line
        if labels[0] and labels[1]:
            words = len(labels[1][0].split())
            before = (
                re.sub(rf"(?:\w+\W*){{{words}}}$", "", before[-200:])
                if words == 1
                else " ".join(before.split()[:-words])
            )
        else:
            stacks = [stack._replace(label="") for stack in stacks]
        return stacks, f"{before} {after}"

    def is_broken_position(self, line: str) -> bool:
        """For a line that `split` finds no stacks in: it is cut short, or one of its stacks is garbled."""
        return self._is_bracketed and bool(_OPEN_BRACKET.search(line) or self._pattern.findall(line)[1:])


def find_layout(sample: list[Line], pegs: str) -> Layout | None:
    patterns = (_IN_BRACKETS, _IN_PARENTHESES, _AFTER_LABEL, _BETWEEN_BARS)
    return next((layout for pattern in patterns if (layout := Layout(pattern, pegs)).fits(sample)), None)


class PositionReader:
    """A list of positions. It may leave out the start."""

    reading = Reading("positions")

    def __init__(self, layout: Layout, pegs: str, start: Position) -> None:
        self._layout = layout
        self._pegs = pegs
        self._start = start
        self._pending: list[Stack] = []  # the stacks of a position that is not yet whole
        self._before: dict[str, list[int]] = {}
        self._is_top_first: bool | None = None
        self.disc_of: dict[int, int] = {}  # from the sizes as printed

    def moves_in(self, line: str) -> Sequence[Written] | None:
        """None for a line without stacks."""
        stacks, _ = self._layout.split(line)
        if not stacks and self._before and self._layout.is_broken_position(line):
            raise UnreadableError
        moves = []
        for stack in stacks:
            self._pending.append(stack)
            if len(self._pending) == len(self._pegs):
                moves += self._move_to(self._position(self._pending))
                self._pending = []
        return moves if stacks else None

    def ends_amid_a_move(self) -> bool:
        """Whether the last stacks are not a whole position, and differ from those before."""
        for label, sizes in self._pending:
            discs = {self.disc_of.get(size) for size in sizes if size or 0 in self.disc_of}
            if label in self._before and discs != set(self._before[label]):
                return True
        return False

    def _position(self, stacks: list[Stack]) -> dict[str, list[int]]:
        """Each peg's discs, from bottom to top."""
        labels = [stack.label for stack in stacks]
        if len(set(labels)) < len(labels):
            labels = list(self._pegs)
        sizes = [size for stack in stacks for size in stack.discs]
        has_padding = sizes.count(0) > 1 or (bool(self.disc_of) and 0 not in self.disc_of)
        piles = [[size for size in stack.discs if size or not has_padding] for stack in stacks]
        if not self.disc_of:
            self.disc_of = {size: disc for disc, size in enumerate(sorted({s for p in piles for s in p}), 1)}
        if self._is_top_first is None:
            self._is_top_first = next((pile[0] < pile[-1] for pile in piles if len(pile) > 1), None)
        if sorted(size for pile in piles for size in pile) != list(self.disc_of):
            raise HanoiError("position-jump")
        order = -1 if self._is_top_first else 1
        return {
            label: [self.disc_of[size] for size in pile[::order]]
            for label, pile in zip(labels, piles, strict=True)
        }

    def _move_to(self, after: dict[str, list[int]]) -> list[Written]:
        before, self._before = self._before or self._start_with(list(after)), after
        if before.keys() != after.keys():
            raise UnreadableError
        changed = sorted(
            (peg for peg in after if before[peg] != after[peg]),
            key=lambda peg: len(after[peg]) - len(before[peg]),
        )
        if not changed:
            return []
        source, target = changed[0], changed[-1]
        if len(changed) == 2 and after[target]:
            disc = after[target][-1]
            if after[target][:-1] == before[target] and after[source] == [
                d for d in before[source] if d != disc
            ]:
                return [(str(disc), source, target)]
        raise HanoiError("position-jump")

    def _start_with(self, labels: list[str]) -> dict[str, list[int]]:
        start = self._start
        if start.discs != len(self.disc_of):
            start = Position((start.tower_peg or "A") * len(self.disc_of))
        if all(len(label) == 1 and label.upper() in self._pegs + "XYZ0123456789" for label in labels):
            labels = sorted(labels)
        return {label: start.stack(peg) for label, peg in zip(labels, self._pegs, strict=True)}
