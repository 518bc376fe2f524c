"""Playing a list of moves beside the best one. What is legal is left to `hanoi.puzzle`."""

from collections.abc import Iterable

from hanoi.puzzle.replay import Attempt, play, why_illegal
from hanoi.solver.plan import Plan

__all__ = ["Attempt", "play", "right_moves", "why_illegal"]


def right_moves(plan: Plan, moves: Iterable[tuple[str, str]]) -> int:
    """How many of the moves, from the first, are the plan's."""
    count = 0
    for (source, target), best in zip(moves, plan, strict=False):
        if source != best.source or target != best.target:
            break
        count += 1
    return count
