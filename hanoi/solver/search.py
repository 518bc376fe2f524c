"""Four to six pegs, any position: no formula is known, so search.

Small boards, and all with rules other than classic, get the plain search of `breadth_first`. Large classic
ones get `fast_search`, which finds the same distances, and so the same moves.
"""

from functools import lru_cache

from hanoi.boards.variant import VariantPosition
from hanoi.puzzle.limits import RULES_DISCS, SEARCH_DISCS
from hanoi.puzzle.position import Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import CLASSIC, Rules, missing_route
from hanoi.solver import variants
from hanoi.solver.breadth_first import BreadthFirst, shortest_moves
from hanoi.solver.fast_search import DistanceTable
from hanoi.solver.plan import Plan

SMALL_BOARD = 1024  # positions
TABLES_KEPT = 3

Table = BreadthFirst | DistanceTable | variants.GoalTable


def takes(puzzle: Puzzle) -> bool:
    if puzzle.rules == CLASSIC:
        return puzzle.discs <= SEARCH_DISCS.get(puzzle.pegs, 0)
    return puzzle.discs <= RULES_DISCS.get(puzzle.pegs, 0) and not missing_route(puzzle.rules, puzzle.pegs)


def plan(puzzle: Puzzle) -> Plan:
    return plan_from(table_for(puzzle.goal, puzzle.pegs, puzzle.rules), puzzle)


def plan_from(table: Table, puzzle: Puzzle) -> Plan:
    table.reach(puzzle.start)
    if isinstance(table, variants.GoalTable):
        return table.plan(puzzle)
    return Plan(puzzle, shortest_moves(puzzle, table.distance))


@lru_cache(maxsize=TABLES_KEPT)
def table_for(goal: Position, pegs: int, rules: Rules = CLASSIC) -> Table:
    """The search from a goal. It is kept, because one search serves every position of a game."""
    if isinstance(goal, VariantPosition):
        return variants.table_for(goal)
    if rules != CLASSIC or pegs**goal.discs <= SMALL_BOARD:
        return BreadthFirst(goal, pegs, rules)
    return DistanceTable(goal, pegs)
