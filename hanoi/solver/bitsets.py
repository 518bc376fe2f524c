"""Sets of millions of positions as a list of big integers, so that Python moves a whole set at once.

Read a position as a number in base `pegs`, with disc 1 as its last digit. The digits of the small discs
choose an entry of the list, and those of the large discs a bit of that entry. A small disc's move then takes
an entry to another entry, and a large disc's move is a mask and a shift within one.
"""

from itertools import combinations

from hanoi.puzzle.position import PEG_NAMES, Position

PositionSet = list[int]

# More entries mean fewer masks and shifts, but more trips round the interpreter's loop.
_BITS_AN_ENTRY = 20_000
_DIGITS = str.maketrans(PEG_NAMES[:10], "0123456789")


class Space:
    """Every position of some discs on some pegs, under the classic rules."""

    def __init__(self, discs: int, pegs: int) -> None:
        self._pegs = pegs
        large = 0
        while large < discs - 1 and pegs ** (large + 1) <= _BITS_AN_ENTRY:
            large += 1
        self._entries: int = pegs ** (discs - large)
        self._bits: int = pegs**large
        shifts = {pair: self._large_moves(large, *pair) for pair in combinations(range(pegs), 2)}
        self._moves = [self._moves_from(entry, discs - large, shifts) for entry in range(self._entries)]

    def locate(self, position: Position) -> tuple[int, int]:
        """The entry and the bit that stand for a position."""
        bit, entry = divmod(int(position.letters.translate(_DIGITS), self._pegs), self._entries)
        return entry, bit

    def only(self, position: Position) -> PositionSet:
        entry, bit = self.locate(position)
        positions = [0] * self._entries
        positions[entry] = 1 << bit
        return positions

    def everything(self) -> PositionSet:
        return [(1 << self._bits) - 1] * self._entries

    def share(self, positions: PositionSet) -> float:
        """The fraction of all positions that are in the set, estimated from a sample."""
        sample = positions[:: 1 + self._entries // 50]
        return sum(map(int.bit_count, sample)) / (len(sample) * self._bits)

    def neighbours(self, positions: PositionSet) -> PositionSet:
        """The positions themselves, and those that are one move from any of them."""
        reached: PositionSet = []
        for first in range(0, self._entries, self._pegs):  # disc 1 can always go anywhere
            anywhere = 0
            for bits in positions[first : first + self._pegs]:
                anywhere |= bits
            reached += [anywhere] * self._pegs
        for entry, (bits, (entries, shifts)) in enumerate(zip(positions, self._moves, strict=True)):
            if bits:
                for other in entries:
                    reached[other] |= bits
                moved = reached[entry]
                for mask, shift in shifts:
                    moved |= (bits & mask) << shift | (bits >> shift) & mask
                reached[entry] = moved
        return reached

    def _moves_from(
        self, entry: int, small: int, shifts: dict[tuple[int, int], list[tuple[int, int]]]
    ) -> tuple[list[int], list[tuple[int, int]]]:
        """The moves from one entry.

        Returns the entries reached by moving a small disc other than disc 1, and a (mask, shift) pair for
        each move of a large disc.
        """
        free, entries = list(range(self._pegs)), []
        for disc in range(small):
            weight = self._pegs**disc
            if (peg := entry // weight % self._pegs) in free:
                free.remove(peg)
                if disc:
                    entries += [entry + (target - peg) * weight for target in free]
        return entries, [move for pair in combinations(free, 2) for move in shifts[pair]]

    def _large_moves(self, large: int, low: int, high: int) -> list[tuple[int, int]]:
        """For each large disc: the bits where it is on `low` and free to go to `high`, and the shift."""
        moves = []
        clear = 1  # the positions in which no smaller disc is on either peg
        for disc in range(large):
            weight = self._pegs**disc
            period = weight * self._pegs
            every_period = ((1 << self._bits) - 1) // ((1 << period) - 1)
            moves.append(((clear << low * weight) * every_period, (high - low) * weight))
            clear = sum(clear << peg * weight for peg in range(self._pegs) if peg not in (low, high))
        return moves
