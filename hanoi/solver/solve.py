"""Choosing the method that fits a puzzle."""

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import SEARCH_DISCS
from hanoi.puzzle.notation import Goal, Start, read_puzzle
from hanoi.puzzle.position import Move
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import Rules
from hanoi.solver.frame_stewart import FrameStewart, is_proven
from hanoi.solver.plan import Plan
from hanoi.solver.search import shortest_moves
from hanoi.solver.three_pegs import ThreePegs


def solve(start: Start, goal: Goal = None, *, pegs: int = 3, rules: str | Rules = "classic") -> Plan:
    """A shortest solution from `start` (a position, or a number of discs on A) to `goal`."""
    return plan_for(read_puzzle(start, goal, pegs, rules))


def hint(start: Start, goal: Goal = None, *, pegs: int = 3, rules: str | Rules = "classic") -> Move | None:
    """The first move of a shortest solution, or None if the puzzle is solved."""
    return solve(start, goal, pegs=pegs, rules=rules).move(1)


def plan_for(puzzle: Puzzle) -> Plan:
    if puzzle.start == puzzle.goal:
        return Plan(puzzle, ())
    if puzzle.pegs == 3:
        return Plan(puzzle, (ThreePegs(puzzle).whole(),))
    if (source := puzzle.start.tower_peg) and (target := puzzle.goal.tower_peg):
        whole = FrameStewart(puzzle.peg_names).carry(1, puzzle.discs, source, target)
        return Plan(puzzle, (whole,), proven=is_proven(puzzle.discs, puzzle.pegs))
    check_solvable(puzzle)
    return Plan(puzzle, shortest_moves(puzzle))


def solves_every_position(puzzle: Puzzle) -> bool:
    """Whether there is a plan from every position on this board, and not only from towers."""
    return puzzle.pegs == 3 or puzzle.discs <= SEARCH_DISCS.get(puzzle.pegs, 0)


def needs_search(puzzle: Puzzle) -> bool:
    return puzzle.pegs > 3 and not puzzle.tower_to_tower and puzzle.start != puzzle.goal


def check_solvable(puzzle: Puzzle) -> None:
    """Refuse a puzzle that is too large to search, without searching."""
    if needs_search(puzzle) and not solves_every_position(puzzle):
        if puzzle.pegs in SEARCH_DISCS:
            raise HanoiError("search-limit", pegs=puzzle.pegs, limit=SEARCH_DISCS[puzzle.pegs])
        raise HanoiError("search-pegs", limit=max(SEARCH_DISCS))
