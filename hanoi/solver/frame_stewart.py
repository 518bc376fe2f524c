"""Four pegs or more, from tower to tower: the Frame-Stewart method.

Park some of the smallest discs on a spare peg, carry the rest without that peg, and bring the parked discs
back on top. This is proven shortest on four pegs (Bousch, 2014). On more it is the best that is known.
"""

from functools import lru_cache
from math import comb
from typing import NamedTuple

from hanoi.puzzle.limits import SEARCH_DISCS
from hanoi.puzzle.position import Move
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import CLASSIC
from hanoi.solver.legs import Carry, Leg
from hanoi.solver.plan import Plan


def takes(puzzle: Puzzle) -> bool:
    return puzzle.pegs > 3 and puzzle.rules == CLASSIC and puzzle.tower_to_tower


def plan(puzzle: Puzzle) -> Plan:
    source, target = puzzle.start.peg_of(1), puzzle.goal.peg_of(1)
    whole = FrameStewart(puzzle.peg_names).carry(1, puzzle.discs, source, target)
    return Plan(puzzle, (whole,), proven=is_proven(puzzle.discs, puzzle.pegs))


class FrameStewart(NamedTuple):
    """The Frame-Stewart method on the given pegs, which are those that hold no parked discs."""

    pegs: str

    def carry(self, smallest: int, largest: int, source: str, target: str) -> Carry:
        return Carry(smallest, largest, source, target, _length(largest - smallest + 1, len(self.pegs)), self)

    def split(self, carry: Carry) -> tuple[Leg, ...]:
        smallest, largest, source, target, _, _ = carry
        assert source and target, "this method carries whole towers only"
        if smallest == largest:
            return (Move(largest, source, target),)
        spare = next(peg for peg in self.pegs if peg not in (source, target))
        last_parked = smallest + _discs_to_park(carry.discs, len(self.pegs)) - 1
        without_spare = FrameStewart(self.pegs.replace(spare, ""))
        return (
            self.carry(smallest, last_parked, source, spare),
            without_spare.carry(last_parked + 1, largest, source, target),
            self.carry(smallest, last_parked, spare, target),
        )


def is_proven(discs: int, pegs: int) -> bool:
    """Whether the method is known to be shortest at this size."""
    # With more pegs than discs the method takes 2n - 1 moves. No solution is shorter, because every disc but
    # the largest must move at least twice.
    return pegs == 4 or discs < pegs or discs <= SEARCH_DISCS.get(pegs, 0)


@lru_cache(maxsize=4096)
def _length(discs: int, pegs: int) -> int:
    """How many moves the method takes.

    Each further disc adds a power of two to the total: 2^t is added C(t + pegs - 3, pegs - 3) times,
    for t = 0, 1, 2 and so on.
    """
    if pegs <= 3:
        return (1 << discs) - 1
    moves = t = 0
    while discs:
        added = min(discs, comb(t + pegs - 3, pegs - 3))
        moves += added << t
        discs -= added
        t += 1
    return moves


@lru_cache(maxsize=4096)
def _discs_to_park(discs: int, pegs: int) -> int:
    """The fewest discs to park that still give the shortest total."""
    t = 1
    while comb(t + pegs - 2, pegs - 2) <= discs:
        t += 1
    return max(comb(t + pegs - 4, pegs - 2), discs - comb(t + pegs - 3, pegs - 3), 1)
