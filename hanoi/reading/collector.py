"""Passing every line of a text through a reader, quickly and in little memory."""

import re
from collections.abc import Hashable, Iterable
from functools import cache, partial
from itertools import pairwise, repeat

from hanoi.puzzle.errors import HanoiError
from hanoi.reading.line_reader import LineReader, UnreadableError
from hanoi.reading.move_list import MoveList, whole_number
from hanoi.reading.text import Block, Text

_KEPT_AS_WRITTEN = 2_000  # characters
_LONGEST_STRETCH = 1_000_000  # characters of one line without a move
_MOST_REMEMBERED = 20_000  # lines
_NEW = -1  # in place of the index of a line that is not remembered
_DECORATION = "[]{}(),;|-=*_ \t"


class Collector:
    """Gathers the moves that a reader finds.

    But for its step numbers, a long list is a few lines over and over. So each line is read once and
    remembered by its key, and a run of remembered lines is taken whole.
    """

    def __init__(self, reader: LineReader, text: Text, max_moves: int, sample: str = "") -> None:
        self._reader = reader
        self._text = text
        self._counters = _counters(sample)
        self._moves = MoveList(reader.reading, max_moves, text)
        self._remembered: dict[Hashable, int] = {}  # from the key of a line to the index of its one move
        self._last_read = 0  # the last line that the reader made something of
        self._lone_number = 0  # its line: a count if it follows the last move, but a fault between two

    def collect(self, blocks: Iterable[Block]) -> MoveList:
        unfinished = ""
        for first, block in blocks:
            if unfinished or not block.endswith("\n"):
                piece, line_end, block = (unfinished + block).partition("\n")
                unfinished = self._take_piece(first, piece, is_last=bool(line_end))
                first += 1
            lines = self._without_counters(block).split("\n")[:-1]
            self._take(range(first, first + len(lines)), lines, block)
        self._reader.finish(self._moves, self._last_read)
        return self._moves

    def _without_counters(self, block: str) -> str:
        # The first lines stay as they are: a disc that counts up is a fault, to be shown as it was written.
        kept = 0 if self._moves else _KEPT_AS_WRITTEN
        block = f"\n{block}"
        first, rest = block[:kept], block[kept:]
        for pattern, constant in self._counters.items():
            rest = pattern.sub(constant, rest)
        return (first + rest)[1:]

    def _take_piece(self, number: int, piece: str, *, is_last: bool) -> str:
        """Read part of a very long line as if each move had a line. Returns what must wait for the rest."""
        parts = re.findall(f".*?{self._reader.end_of_move}|.+", self._without_counters(piece), re.IGNORECASE)
        rest = "" if is_last or not parts else parts.pop()
        if len(rest) > _LONGEST_STRETCH:
            raise HanoiError("line-too-long", limit=_LONGEST_STRETCH).on_line(number)
        self._take([number] * len(parts), parts, "\n".join(parts))
        return rest

    def _take(self, numbers: range | list[int], lines: list[str], as_written: str) -> None:
        """Take each run of remembered lines whole, and read the lines between the runs."""
        moves, keys = self._moves, self._reader.keys_of(lines)
        indexes = [*map(self._remembered.get, keys, repeat(_NEW)), _NEW]
        written, at = cache(partial(as_written.split, "\n")), 0
        while at < len(lines):
            indexes[at] = self._remembered.get(keys[at], _NEW)
            end = at if self._lone_number else indexes.index(_NEW, at)
            if end > at:
                moves.extend(numbers[at:end], indexes[at:end])
                self._reader.resume_after(lines[end - 1])
            else:
                self._read(numbers[at], lines[at], written()[at], keys[at])
            at = max(end, at + 1)

    def _read(self, number: int, line: str, written: str, key: Hashable) -> None:
        moves, has_begun = self._moves, bool(self._moves.indexes)
        try:
            found = self._reader.moves_in(line, has_begun)
        except UnreadableError:
            raise self._unreadable(number) from None
        except HanoiError as error:
            raise error.on_line(number) from None
        if found is None:
            self._pass_over(number, written.strip())
            return
        if self._lone_number:
            raise self._unreadable(self._lone_number)
        self._last_read = number
        moves.extend([number] * len(found), list(map(moves.index_of, found)))
        has_room = len(self._remembered) < _MOST_REMEMBERED and len(line) < 400
        if key and len(found) == 1 and has_begun and has_room:
            self._remembered[key] = moves.indexes[-1]

    def _pass_over(self, number: int, line: str) -> None:
        moves = self._moves
        if line.strip(_DECORATION) and number not in (*moves.skipped[-1:], *moves.lines[-1:]):
            moves.skipped.append(number)
            if line.isdecimal() and len(moves.counts) < 100:
                moves.counts.add(whole_number(line))
            if line.isdecimal() and self._reader.is_bare_numbers and moves:
                self._lone_number = self._lone_number or number

    def _unreadable(self, number: int) -> HanoiError:
        return HanoiError("unreadable-move", text=self._text.quote(number)).on_line(number)


def _counters(sample: str) -> dict[re.Pattern[str], str]:
    """Find the numbers that only count the lines. Gives a pattern for each, and a constant to replace it."""
    lines = f"\n{sample}"
    counters = {}
    for before in set(re.findall(r"(?:\n|[^\W\d]{1,20}+)[^\w\n]{0,20}+(?=\d)", lines[-300:])):
        pattern = re.compile(re.escape(before.rstrip(" ")) + r" *+(\d++(?:(?:,\d{3}){1,3}+(?=[ :.)]))?)")
        numbers = list(map(whole_number, pattern.findall(lines)))
        if len(numbers) > 30 and all(a < b for a, b in pairwise(numbers)):
            counters[pattern] = before.replace("\\", r"\\") + "1"
    return counters
