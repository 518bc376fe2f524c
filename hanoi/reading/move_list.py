"""A list of moves as it was written, whatever it was read from."""

from array import array
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import MAX_DISCS, MAX_PEGS
from hanoi.reading.text import Text

# A move in the list's own words: its disc, or "" if none is stated, its source and its target.
Written = tuple[str, ...]


class Reading(NamedTuple):
    """How a list was taken. A field is None where the list has no such numbers."""

    form: str
    first_peg: int | str | None = None  # what stands for peg A: 0, 1 or "X"
    leading: str | None = None


class Entry(NamedTuple):
    disc: int | None
    source: str
    target: str


class ListedMove(NamedTuple):
    """One move of a list. The pegs' names are in lower case, and `MoveList.names` has their spelling."""

    disc: int | None
    source: str
    target: str
    line: int


class MoveList:
    """There may be millions of moves but few different ones, so each is kept as an index into `entries`."""

    def __init__(self, reading: Reading, max_moves: int, text: Text | None = None) -> None:
        self.reading = reading
        self.text = text
        self.entries: list[Entry] = []
        self.names: dict[str, str] = {}  # each peg's name, and how it was first spelt; in order of appearance
        self.indexes = array("I")
        self.lines = array("I")
        self.skipped = array("I")  # the lines that were passed over
        self.counts: set[int] = set()  # the numbers that stand on a line of their own
        self.odd_lines: list[int] = []  # moves that may be headings
        self.discs_shown: int | None = None  # in a list of positions
        self._index_of: dict[Written, int] = {}
        self._max_moves = max_moves
        self._is_hopeless = False

    def __len__(self) -> int:
        return len(self.indexes)

    def __iter__(self) -> Iterator[ListedMove]:
        for index, line in zip(self.indexes, self.lines, strict=True):
            yield ListedMove(*self.entries[index], line)

    def index_of(self, move: Written) -> int:
        """The move's index in `entries`, where it is added if it is new."""
        # Judging stops at an impossible disc or peg, so what is new after one need not fill the memory.
        if move not in self._index_of and not self._is_hopeless:
            written, source, target = move
            disc = whole_number(written) if written else None
            self._index_of[move] = len(self.entries)
            self.entries.append(Entry(disc, self._name(source), self._name(target)))
            self._is_hopeless = abs(disc or 0) > MAX_DISCS or len(self.names) > MAX_PEGS
        return self._index_of.get(move, len(self.entries) - 1)

    def extend(self, lines: Iterable[int], indexes: list[int]) -> None:
        self.indexes.fromlist(indexes)
        self.lines.fromlist(list(lines))
        if len(self.lines) > self._max_moves:
            raise HanoiError("too-many-moves", limit=self._max_moves)

    def stated_discs(self) -> set[int]:
        return {entry.disc for entry in self.entries if entry.disc is not None}

    def first_disc(self) -> int:
        """The number that the list gives to the smallest disc."""
        return 0 if self.entries and self.entries[0].disc is not None and 0 in self.stated_discs() else 1

    def _name(self, spelt: str) -> str:
        name = str(whole_number(spelt)) if spelt.isdecimal() else spelt.lower()
        self.names.setdefault(name, spelt)
        return name


def whole_number(digits: str) -> int:
    """A number that is too long for any disc, peg or count is cut short."""
    return int(digits.replace(",", "")[:18])
