"""Checking saved or pasted output, which does not say what size or goal it is for."""

from collections.abc import Sequence

from hanoi.judge.check import WrongDiscError, check_against, discs_in
from hanoi.judge.verdict import Verdict
from hanoi.puzzle.limits import MAX_LIST_MOVES
from hanoi.solver.plan import Plan
from hanoi.solver.solve import solve


def check_tower(
    output: str,
    sizes: Sequence[int],
    goal: str | None = None,
    *,
    are_sizes_chosen: bool = False,
    most_moves: int = MAX_LIST_MOVES,
) -> Verdict:
    """The size is the one that the list makes plain, or else the one of `sizes` that fits it best."""
    discs = discs_in(output, 3)
    if discs is not None and (discs in sizes or not are_sizes_chosen):
        sizes = [discs]
    return max((_to_its_goal(output, size, goal, most_moves) for size in sizes), key=_fit)


def verdict_on(plan: Plan, output: str, most_moves: int) -> Verdict:
    """A disc that is not on top counts as an illegal move."""
    try:
        return check_against(plan, output, max_moves=most_moves)
    except WrongDiscError as error:
        return error.verdict


def _to_its_goal(output: str, discs: int, goal: str | None, most_moves: int) -> Verdict:
    """If no goal is given it is C, unless the moves build the tower on B."""
    verdict = verdict_on(solve(discs, goal or "C"), output, most_moves)
    is_on_b = goal is None and verdict.outcome == "unfinished" and verdict.position.tower_peg == "B"
    return verdict_on(solve(discs, "B"), output, most_moves) if is_on_b else verdict


def _fit(verdict: Verdict) -> tuple[bool, int, int]:
    """Solved comes first, then the most legal moves, then the closest length."""
    return bool(verdict), verdict.moves, -abs(verdict.plan.length - verdict.moves)
