"""Choosing the method that fits a puzzle."""

from typing import Protocol

from hanoi.boards import is_usual, read_any_puzzle
from hanoi.boards.variant import VariantPosition
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import RULES_DISCS, SEARCH_DISCS
from hanoi.puzzle.notation import Goal, Start, check_rules
from hanoi.puzzle.position import Move
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import CLASSIC, Rules
from hanoi.solver import frame_stewart, search, three_pegs, variants
from hanoi.solver.plan import Plan


class Method(Protocol):
    """A module that solves one kind of puzzle. `takes` says whether a puzzle is of that kind."""

    def takes(self, puzzle: Puzzle) -> bool: ...

    def plan(self, puzzle: Puzzle) -> Plan:
        """The solution of a puzzle that the method takes, and that is not solved already."""


METHODS: tuple[Method, ...] = (variants, three_pegs, frame_stewart, search)


def solve(
    start: Start,
    goal: Goal = None,
    *,
    pegs: int = 3,
    rules: str | Rules = "classic",
    variant: str | None = None,
) -> Plan:
    """A shortest solution from `start` to `goal`.

    A position is a peg letter for each disc, largest first, or stacks from bottom to top. The start may also
    be a number of discs on A. The goal may also be a peg, and is the last peg if it is not given.
    `rules` is "classic", "cyclic", "adjacent", "star", or the allowed moves, such as "AB,BC,CA".
    `variant` is "magnetic" or "two-colour". For the second, the number counts pairs.

    >>> hanoi.solve(64).length
    18446744073709551615
    >>> [str(move) for move in hanoi.solve([[], [2, 1], [3]])]
    ['B--A', 'B--C', 'A--C']
    >>> hanoi.solve(8, pegs=4).length, hanoi.solve(3, "B", rules="cyclic").length
    (33, 15)
    >>> hanoi.solve(3, pegs=4, rules="adjacent").length
    19
    >>> hanoi.solve(4, variant="magnetic").length, hanoi.solve(4, variant="two-colour").length
    (30, 67)
    """
    return plan_for(read_any_puzzle(start, goal, pegs, rules, variant))


def hint(
    start: Start,
    goal: Goal = None,
    *,
    pegs: int = 3,
    rules: str | Rules = "classic",
    variant: str | None = None,
) -> Move | None:
    """The first move of a shortest solution, or None if the puzzle is solved.

    >>> hanoi.hint("CBB")
    Move(disc=1, source='B', target='A')
    """
    return solve(start, goal, pegs=pegs, rules=rules, variant=variant).move(1)


def plan_for(puzzle: Puzzle) -> Plan:
    if puzzle.start == puzzle.goal:
        return (variants.VariantPlan if puzzle.variant else Plan)(puzzle, ())
    return method_for(puzzle).plan(puzzle)


def method_for(puzzle: Puzzle) -> Method:
    """The first method that takes the puzzle. If none does, the error says why."""
    for method in METHODS:
        if method.takes(puzzle):
            return method
    if puzzle.rules != CLASSIC:
        check_rules(puzzle.rules, puzzle.pegs)
        raise HanoiError("rules-limit", pegs=puzzle.pegs, limit=RULES_DISCS[puzzle.pegs])
    if puzzle.pegs in SEARCH_DISCS:
        raise HanoiError("search-limit", pegs=puzzle.pegs, limit=SEARCH_DISCS[puzzle.pegs])
    raise HanoiError("search-pegs", limit=max(SEARCH_DISCS))


def check_solvable(puzzle: Puzzle) -> None:
    """Refuse what `plan_for` would refuse, without the work of solving where that can be."""
    if puzzle.start != puzzle.goal:
        method_for(puzzle)
    if isinstance(goal := puzzle.goal, VariantPosition) and not (goal.is_always_solvable or is_usual(puzzle)):
        variants.table_for(goal).reach(puzzle.start)


def solves_every_position(puzzle: Puzzle) -> bool:
    """Whether there is a plan from every position on this board, and not only from towers."""
    return three_pegs.takes(puzzle) or search.takes(puzzle)


def needs_search(puzzle: Puzzle) -> bool:
    """Whether no formula gives the plan, so that only a search or a table could."""
    has_formula = not puzzle.variant and (three_pegs.takes(puzzle) or frame_stewart.takes(puzzle))
    return puzzle.start != puzzle.goal and not has_formula
