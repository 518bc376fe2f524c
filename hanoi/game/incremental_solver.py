"""A solver that never blocks the page: it answers at once, or returns None while it is still searching."""

from functools import lru_cache

from hanoi.puzzle.limits import SEARCH_DISCS
from hanoi.puzzle.message import Message
from hanoi.puzzle.position import Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.solver.plan import Plan
from hanoi.solver.search import plan_from, table_for
from hanoi.solver.solve import needs_search, plan_for, solves_every_position

_PLANS_KEPT = 16
_plan_for = lru_cache(maxsize=_PLANS_KEPT)(plan_for)


class IncrementalSolver:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.playable = solves_every_position(puzzle)
        searched = puzzle.variant or (puzzle.pegs > 3 and self.playable)
        self._table = table_for(puzzle.goal, puzzle.pegs, puzzle.rules) if searched else None
        self._plan_from = lru_cache(maxsize=_PLANS_KEPT)(plan_from)

    @property
    def searching(self) -> bool:
        return self._table is not None and not self._table.complete

    @property
    def percent_searched(self) -> int:
        return int(100 * self._table.share_done()) if self._table else 100

    def advance_search(self) -> None:
        """Do one slice of the search."""
        if self._table:
            self._table.advance()

    def plan(self, position: Position) -> Plan | None:
        """A shortest way from the position to the goal, or None until the search has reached it."""
        puzzle = self.puzzle.starting_at(position)
        if not needs_search(puzzle):
            return _plan_for(puzzle)
        if not self._table or self._table.distance(position) is None:
            return None
        # Use our own table. `table_for` may have dropped it from its cache, and a new search would block.
        return self._plan_from(self._table, puzzle)

    def remaining(self, position: Position) -> int | None:
        puzzle = self.puzzle.starting_at(position)
        if needs_search(puzzle):
            return self._table.distance(position) if self._table else None
        return _plan_for(puzzle).length


def why_steps_only(puzzle: Puzzle) -> Message | None:
    """Why the puzzle can only be watched step by step, or None if it can be played.

    Play by hand is offered only where every hint is proven shortest.
    """
    if solves_every_position(puzzle):
        return None
    return Message("status.steps-only", pegs=puzzle.pegs, limit=SEARCH_DISCS[puzzle.pegs])


def cost_of_move(remaining_before: int, remaining_after: int, length: int = 1) -> int:
    """How many moves longer the solution became through a move, or a carry of `length` moves.

    Every move that costs 0 is equally good.
    """
    return remaining_after + length - remaining_before
