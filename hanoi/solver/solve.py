"""Choosing the method that fits a puzzle."""

from typing import Protocol

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import RULES_DISCS, SEARCH_DISCS
from hanoi.puzzle.notation import Goal, Start, check_rules, read_puzzle
from hanoi.puzzle.position import Move
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import CLASSIC, Rules
from hanoi.solver import frame_stewart, search, three_pegs
from hanoi.solver.plan import Plan


class Method(Protocol):
    """A module that solves one kind of puzzle. `takes` says whether a puzzle is of that kind."""

    def takes(self, puzzle: Puzzle) -> bool: ...

    def plan(self, puzzle: Puzzle) -> Plan:
        """The solution of a puzzle that the method takes, and that is not solved already."""


METHODS: tuple[Method, ...] = (three_pegs, frame_stewart, search)


def solve(start: Start, goal: Goal = None, *, pegs: int = 3, rules: str | Rules = "classic") -> Plan:
    """A shortest solution from `start` to `goal`.

    A position is a peg letter for each disc, largest first, or stacks from bottom to top. The start may also
    be a number of discs on A. The goal may also be a peg, and is the last peg if it is not given.
    `rules` is "classic", "cyclic", "adjacent", "star", or the allowed moves, such as "AB,BC,CA".

    >>> hanoi.solve(64).length
    18446744073709551615
    >>> [str(move) for move in hanoi.solve([[], [2, 1], [3]])]
    ['B--A', 'B--C', 'A--C']
    >>> hanoi.solve(8, pegs=4).length, hanoi.solve(3, "B", rules="cyclic").length
    (33, 15)
    >>> hanoi.solve(3, pegs=4, rules="adjacent").length
    19
    """
    return plan_for(read_puzzle(start, goal, pegs, rules))


def hint(start: Start, goal: Goal = None, *, pegs: int = 3, rules: str | Rules = "classic") -> Move | None:
    """The first move of a shortest solution, or None if the puzzle is solved.

    >>> hanoi.hint("CBB")
    Move(disc=1, source='B', target='A')
    """
    return solve(start, goal, pegs=pegs, rules=rules).move(1)


def plan_for(puzzle: Puzzle) -> Plan:
    if puzzle.start == puzzle.goal:
        return Plan(puzzle, ())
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
    """Refuse what `plan_for` would refuse, without the work of solving."""
    if puzzle.start != puzzle.goal:
        method_for(puzzle)


def solves_every_position(puzzle: Puzzle) -> bool:
    """Whether there is a plan from every position on this board, and not only from towers."""
    return three_pegs.takes(puzzle) or search.takes(puzzle)


def needs_search(puzzle: Puzzle) -> bool:
    """Whether no formula gives the plan, so that only a search could."""
    return puzzle.start != puzzle.goal and not (three_pegs.takes(puzzle) or frame_stewart.takes(puzzle))
