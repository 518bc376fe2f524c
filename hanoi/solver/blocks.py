"""Listing every move of a plan quickly.

A long solution repeats the same few short carries. Each is expanded once into a block, which is a tuple of
moves or their text, and the cached block is reused whenever that carry comes up again.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache, reduce
from operator import add
from typing import TypeVar

from hanoi.puzzle.position import Move
from hanoi.solver.legs import Carry, Leg, length_of

Block = TypeVar("Block", tuple[Move, ...], bytes)

_BLOCK_MOVES = 4096
_BLOCKS_KEPT = 96


def blocks(legs: tuple[Leg, ...], spell: Callable[[Move], Block]) -> Iterator[Block]:
    """Yield `spell(move)` for every move in order, joined into blocks of thousands, in bounded memory."""

    def spell_leg(leg: Leg) -> Block:
        if isinstance(leg, Move):
            return spell(leg)
        joined: Block = reduce(add, [spelled(part) for part in leg.split() if length_of(part)])
        return joined

    spelled: Callable[[Leg], Block] = lru_cache(maxsize=_BLOCKS_KEPT)(spell_leg)
    pending = list(reversed(legs))  # a list, not recursion: carries nest as deep as there are discs
    while pending:
        leg = pending.pop()
        if isinstance(leg, Carry) and leg.length > _BLOCK_MOVES:
            pending.extend(reversed(leg.split()))
        elif length_of(leg):
            yield spelled(leg)
