"""The stacks that a program prints, and the moves that lie between one position and the next."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, filterfalse, pairwise, repeat, takewhile

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.position import Position
from hanoi.reading.line_reader import LineReader, UnreadableError
from hanoi.reading.move_list import MoveList, Written, whole_number
from hanoi.reading.pegs import peg_name
from hanoi.reading.text import BLOCK_SIZE, Block

# A pile is the discs' sizes as they were printed. A stack is a label, or "" for none, and a pile.
Pile = tuple[str, ...]
Stack = tuple[str, Pile]

_IN_BRACKETS = r"""\[([\d\s,;'"]*+)\]"""  # the one way that is seldom anything but a stack
_WAYS_TO_PRINT_A_STACK = (
    _IN_BRACKETS,
    r"[({]([\d\s,]*+)[)}]",  # (3 2 1)
    r"(?i)(?:[:=|]|--?>)((?:[ \t,|-]|\d++|\(?empty\)?)*+)(?![.:])",  # A: 3 2 1
    r"(?:^|[|/;])([\d \t,._-]*+)(?=[|/;]|$)",  # 3 2 | 1 |
)


class Layout:
    """One way of printing stacks, with a whole position on a line or a stack on each."""

    def __init__(self, pattern: str, peg_count: int, sample: list[str]) -> None:
        self.pattern = re.compile(pattern)
        self._is_bracketed = pattern == _IN_BRACKETS
        self._peg_count = peg_count
        self._labels: set[str] | None = None  # the labels that a stack alone on its line may have
        if not self._is_bracketed:
            lone = Counter(stacks[0][0] for line in sample if len(stacks := self.split(line)[0]) == 1)
            labels = {label for label, count in lone.most_common(peg_count) if count > 1}
            self._labels = labels if len(labels) == peg_count else set()

    def fits(self, sample: list[str]) -> bool:
        """Whether it mostly finds positions: the same discs, once each, and at times an empty peg."""
        piles = [list(map(whole_number, sizes)) for line in sample for _, sizes in self.split(line)[0]]
        positions = list(zip(*[iter(piles)] * self._peg_count, strict=False))
        discs = [tuple(sorted(filter(None, chain(*position)))) for position in positions]
        usual = max(discs, key=Counter(discs).__getitem__, default=())
        whole = [position for position, its in zip(positions, discs, strict=True) if its == usual]
        has_empty = any(not any(pile) and (self._is_bracketed or pile != [0]) for pile in chain(*whole))
        changes = self._is_bracketed or any(position != whole[0] for position in whole)
        return (
            0 < len(usual) == len(set(usual)) and 2 * len(whole) >= len(positions) and has_empty and changes
        )

    def split(self, line: str) -> tuple[list[Stack], str]:
        """The stacks on a line, and the rest of the line."""
        parts = self.pattern.split(line)
        if not self._is_bracketed and len(parts) > 3 and len(parts) // 2 % self._peg_count == 1:
            parts[:3] = [" ".join(parts[:3])]  # the colon of "Step 1:" opens no stack
        labels, rest = _labels_and_rest(tuple(parts[::2]), self._peg_count)
        if not labels or (len(labels) == 1 and self._labels is not None and labels[0] not in self._labels):
            return [], line
        return list(zip(labels, map(_pile, parts[1::2]), strict=True)), rest

    def is_broken_position(self, line: str) -> bool:
        """Whether a line without a position is one that was cut short, or has a garbled stack."""
        return self._is_bracketed and bool(re.search(r"\[[\d\s,]*+$", line) or self.pattern.findall(line)[1:])


@lru_cache(maxsize=1024)
def _pile(printed: str) -> Pile:
    return tuple(re.findall(r"\d+", printed))


@lru_cache(maxsize=4096)
def _change(before: str, after: str, order: int) -> tuple[Pile, Pile]:
    """What is left of two printed piles without the discs that they share at the bottom."""
    old, new = _pile(before)[::order], _pile(after)[::order]
    shared = min(len(old), len(new))
    return (old[shared:], new[shared:]) if old[:shared] == new[:shared] else (old, new)


@lru_cache(maxsize=1024)
def _labels_and_rest(gaps: tuple[str, ...], peg_count: int) -> tuple[list[str], str]:
    """Split what stands around a line's stacks into their labels and the rest. No labels means no stacks."""
    *befores, after = gaps
    found = [re.search(r"(?:\w{1,20} ){0,2}\w{1,20}(?=\W{0,9}$)", gap[-60:]) for gap in befores]
    labels = [peg_name(label[0]) if label else "" for label in found]
    if len(labels) == 1:
        is_alone = len(re.findall(r"\w+", gaps[0])) < 4 and not re.search(r"\w\W*>\W*\w| to ", gaps[0])
        return (labels if is_alone and not re.search(r"\w", after) else []), ""
    is_a_move = not all(labels) and any(re.search(r"\b(?:to|from)\b|->", gap) for gap in befores[1:])
    if not labels or len(labels) % peg_count or is_a_move:
        return [], ""
    if not (found[0] and found[1]):
        return [""] * len(labels), f"{gaps[0]} {after}"
    first_label = rf"(?:\b\w+\W*){{{len(found[1][0].split())}}}$"  # as many words as the second label has
    return labels, f"{re.sub(first_label, '', gaps[0][-200:])} {after}"


def find_layout(sample: list[str], pegs: str) -> Layout | None:
    layouts = (Layout(pattern, len(pegs), sample) for pattern in _WAYS_TO_PRINT_A_STACK)
    return next((layout for layout in layouts if layout.fits(sample)), None)


def with_pictures_laid_flat(blocks: Iterable[Block], pegs: str) -> Iterator[Block]:
    """Turn each picture of upright pegs into a line such as [3, 2] [] [1], in place of its last row."""
    cell = r"(?:[0-9]++|[|│.])"
    row = rf"[ \t]*+{cell}(?:[ \t]++{cell}){{{len(pegs) - 1}}}[ \t]*+\n"
    held = ""  # a picture that may go on in the next block
    for first, block in blocks:
        if not held and not any(pole in block for pole in ("|", "│", " .")):
            yield first, block
            continue
        first -= held.count("\n")
        *parts, last = re.split(rf"(?m)^((?:{row})++)", held + block)
        held = parts.pop() if parts and not last and len(parts[-1]) < BLOCK_SIZE // 2 else ""
        parts[1::2] = map(_laid_flat, parts[1::2])
        yield first, "".join(parts) + last
        after = first + sum(part.count("\n") for part in parts)
    if held:
        yield after, _laid_flat(held)


def _laid_flat(picture: str) -> str:
    rows = [row.split() for row in picture.splitlines()]
    columns = list(zip(*reversed(rows), strict=True))
    stacks = [list(takewhile(str.isdecimal, column)) for column in columns]
    discs = re.findall(r"\d+", picture)
    # In a picture there is a bare pole, no disc floats, and none comes twice.
    if not 0 < len(set(chain(*stacks))) == len(discs) < len(rows) * len(columns):
        return picture
    return "\n" * (len(rows) - 1) + " ".join(f"[{', '.join(stack)}]" for stack in stacks) + "\n"


class PositionReader(LineReader):
    """Reads a list of positions, which may leave out the start."""

    def __init__(self, layout: Layout, pegs: str, start: Position) -> None:
        super().__init__(pegs, "positions")
        self.end_of_move = rf"(?:.{{0,40}}?\[[^\[\]]*+\]){{{len(pegs)}}}"
        self._layout = layout
        self._start = start
        self._pending: list[Stack] = []  # the stacks of a position that is not yet whole
        self._before: dict[str, Pile] = {}
        self._disc_of: dict[str, str] = {}  # from the sizes as printed, smallest first
        self._padding: set[str] = set()
        self._is_top_first: bool | None = None

    def moves_in(self, line: str, has_begun: bool) -> Sequence[Written] | None:
        stacks, _ = self._layout.split(line)
        if not stacks and self._before and self._layout.is_broken_position(line):
            raise UnreadableError
        moves, count = [], len(self.pegs)
        self._pending += stacks
        while len(self._pending) >= count:
            moves += self._move_to(self._position(self._pending[:count]))
            del self._pending[:count]
        return moves if stacks else None

    def keys_of(self, lines: list[str]) -> Sequence[Hashable]:
        """Where a line is a whole position, and so is the one before, its key is how the two differ."""
        keys: list[Hashable] = [None] * len(lines)
        if self._is_top_first is None:
            return keys
        order = repeat(-1 if self._is_top_first else 1)
        for at, (before, after) in enumerate(pairwise(map(self._layout.pattern.split, lines)), 1):
            if 0 <= len(after) // 2 - len(self.pegs) < 2 and (gaps := after[::2]) == before[::2]:
                keys[at] = (*gaps, *map(_change, before[1::2], after[1::2], order))
        return keys

    def resume_after(self, line: str) -> None:
        self._before = self._position(self._layout.split(line)[0])

    def finish(self, moves: MoveList, last_line: int) -> None:
        """Refuse last stacks that are not a whole position, unless they only repeat the one before."""
        for label, sizes in self._pending:
            if label in self._before and set(sizes) - self._padding != set(self._before[label]):
                raise HanoiError("position-jump").on_line(last_line)
        moves.discs_shown = len(self._disc_of)

    def _position(self, stacks: list[Stack]) -> dict[str, Pile]:
        """Each peg's discs, from bottom to top."""
        position = dict(stacks)
        if len(position) < len(stacks):
            position = dict(zip(self.pegs, [sizes for _, sizes in stacks], strict=True))
        if not self._before:
            self._begin(position)
        if self._padding:
            position = {
                peg: tuple(filterfalse(self._padding.__contains__, pile)) for peg, pile in position.items()
            }
        if self._is_top_first is None and (pile := max(position.values(), key=len))[1:]:
            self._is_top_first = whole_number(pile[0]) < whole_number(pile[-1])
        return {peg: pile[::-1] for peg, pile in position.items()} if self._is_top_first else position

    def _begin(self, first: dict[str, Pile]) -> None:
        """Learn the discs and the pegs from the first position, and stand them as the puzzle starts."""
        sizes = sorted(chain(*first.values()), key=whole_number)
        zeros = [size for size in sizes if not whole_number(size)]
        if len(zeros) > 1:
            self._padding, sizes = set(zeros), sizes[len(zeros) :]
        if len(set(sizes)) < len(sizes):
            raise HanoiError("position-jump")
        self._disc_of = {size: str(disc) for disc, size in enumerate(sizes, 1)}
        start, labels = self._start, list(first)
        if start.discs != len(sizes):
            start = Position((start.tower_peg or "A") * len(sizes))
        if all(len(label) == 1 and label.upper() in self.pegs + "XYZ0123456789" for label in labels):
            labels.sort()
        for label, peg in zip(labels, self.pegs, strict=True):
            self._before[label] = tuple(sizes[disc - 1] for disc in start.stack(peg))

    def _move_to(self, after: dict[str, Pile]) -> list[Written]:
        before, self._before = self._before, after
        if before.keys() != after.keys():
            raise UnreadableError
        changed = [peg for peg in after if before[peg] != after[peg]]
        if not changed:
            return []
        source, target = changed[0], changed[-1]
        if len(after[source]) > len(before[source]):
            source, target = target, source
        if len(changed) == 2 and after[target] and (size := after[target][-1]) in before[source]:
            at = before[source].index(size)  # that it is not on top is for the judge to say
            if (
                after[target][:-1] == before[target]
                and after[source] == before[source][:at] + before[source][at + 1 :]
            ):
                return [(self._disc_of[size], source, target)]
        raise HanoiError("position-jump")
