"""The rules of `rules.py` applied to millions of moves: a fast loop finds the first illegal one."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from hanoi.puzzle.errors import IllegalMoveError
from hanoi.puzzle.position import Position
from hanoi.puzzle.puzzle import Puzzle


class Attempt(NamedTuple):
    """A move that may not be legal. A peg that the puzzle does not have is the empty string."""

    disc: int | None  # if the list says which
    source: str
    target: str


def play(puzzle: Puzzle, attempts: Sequence[Attempt], order: Sequence[int]) -> tuple[int, Position]:
    """Make the attempts in this order until one fails. Gives the number made, and where they led."""
    if puzzle.variant:
        return _play_by_the_rules(puzzle, attempts, order)
    # Each stack stands on a floor that is wider than any disc, so that an empty peg is no special case.
    floor = puzzle.discs + 1
    stacks = {peg: [floor, *puzzle.start.stack(peg)] for peg in puzzle.peg_names}
    moves = [
        (disc, stacks[source], stacks[target])
        if source and target and puzzle.rules.allows(source, target)
        else (disc, [floor], [floor])
        for disc, source, target in attempts
    ]
    made = 0
    for stated, here, there in map(moves.__getitem__, order):
        if here[-1] >= there[-1] or (stated != here[-1] and stated is not None):
            break
        there.append(here.pop())
        made += 1
    largest_first = sorted(((disc, peg) for peg, stack in stacks.items() for disc in stack[1:]), reverse=True)
    return made, Position("".join(peg for _, peg in largest_first))


def _play_by_the_rules(
    puzzle: Puzzle, attempts: Sequence[Attempt], order: Sequence[int]
) -> tuple[int, Position]:
    @lru_cache(maxsize=1 << 16)  # A long list comes back to the same positions.
    def after(position: Position, attempt: Attempt) -> Position | None:
        with suppress(IllegalMoveError):
            move = puzzle.rules.move(position, attempt.source, attempt.target)
            if attempt.disc in (None, move.disc):
                return position.after(move)
        return None

    position = puzzle.start
    for made, index in enumerate(order):
        if not (attempts[index].target and (following := after(position, attempts[index]))):
            return made, position
        position = following
    return len(order), position


def why_illegal(puzzle: Puzzle, position: Position, attempt: Attempt) -> IllegalMoveError:
    """The reason why `play` stopped at this attempt."""
    top = position.top(attempt.source)
    if top is None or attempt.disc in (None, top):
        try:
            puzzle.rules.move(position, attempt.source, attempt.target)
        except IllegalMoveError as error:
            return error
    return IllegalMoveError("wrong-disc", stated=attempt.disc, top=top, peg=attempt.source)
