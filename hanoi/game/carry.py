"""A carry moves the smallest discs as one tower. No other disc can block it, so it takes the fewest moves."""

from functools import lru_cache

from hanoi.puzzle.errors import IllegalMoveError
from hanoi.puzzle.position import Move, Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import Rules
from hanoi.solver.plan import Plan
from hanoi.solver.solve import plan_for

FEWEST_CARRIED = 2


def after_carry(position: Position, discs: int, source: str, target: str) -> Position:
    """The position after carrying discs 1 to `discs`. Raises `IllegalMoveError` if they cannot go."""
    if not FEWEST_CARRIED <= discs <= position.top_tower or position.peg_of(1) != source:
        raise IllegalMoveError("no-tower", peg=source)
    if source == target:
        raise IllegalMoveError("same-peg", peg=source)
    return Position(position.letters[:-discs] + target * discs)


def first_carry(plan: Plan, limit: int) -> Move | None:
    """The largest carry that a three-peg plan begins with, given as the move of its largest disc."""
    start, _, _, rules = plan.puzzle
    source = start.peg_of(1)
    for discs in range(min(limit, start.top_tower), FEWEST_CARRIED - 1, -1):
        for target in "ABC".replace(source, ""):
            if plan.index(after_carry(start, discs, source, target)) == carry_length(
                discs, source, target, rules
            ):
                return Move(discs, source, target)
    return None


def carry_plan(before: Position, after: Position, rules: Rules) -> Plan:
    """The moves that a carry stands for."""
    return plan_for(Puzzle(before, after, 3, rules))


@lru_cache(maxsize=512)  # a saved game may hold thousands of carries
def carry_length(discs: int, source: str, target: str, rules: Rules) -> int:
    return carry_plan(Position(source * discs), Position(target * discs), rules).length
