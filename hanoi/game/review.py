"""Looking back over an attempt: the moves still needed after each turn, and the mistakes."""

from typing import NamedTuple

from hanoi.game.game import Turn
from hanoi.game.incremental_solver import IncrementalSolver, cost_of_move


class Mistake(NamedTuple):
    number: int  # of the turn, so a carry counts as one
    cost: int


class Review:
    """Finds an attempt's mistakes a little at a time, and keeps its results for turns that do not change."""

    def __init__(self, solver: IncrementalSolver) -> None:
        self._solver = solver
        self._stride = 1
        self.turns: list[Turn] = []
        self.remaining: list[int] = []
        self.mistakes: list[Mistake] = []

    @property
    def complete(self) -> bool:
        return len(self.remaining) == len(self.turns)

    def follow(self, turns: list[Turn]) -> None:
        shared = min(len(turns), len(self.remaining))
        while shared and turns[shared - 1] is not self.turns[shared - 1]:
            shared -= 1
        del self.remaining[shared:]
        while self.mistakes and self.mistakes[-1].number >= shared:
            self.mistakes.pop()
        self.turns = turns

    def work(self, solves: int) -> None:
        """Judge more moves, asking the solver at most so many times."""
        for _ in range(solves):
            if self.complete or not self._probe():
                return

    def _probe(self) -> bool:
        # If k moves brought the goal k closer, all of them were optimal. So the stride doubles while play is
        # optimal, and halves to find a mistake.
        known = len(self.remaining)
        stride = min(self._stride, len(self.turns) - known) if known else 1
        stretch = self.turns[known : known + stride]
        after, end = self._solver.remaining(stretch[-1].position), stretch[-1].number
        if after is None:
            return False
        cost = cost_of_move(self.remaining[-1], after, end - self.turns[known - 1].number) if known else 0
        if not cost:
            self.remaining += [after + end - turn.number for turn in stretch]
            self._stride = 2 * stride
        elif stride > 1:
            self._stride = stride // 2
        else:
            self.mistakes.append(Mistake(known, cost))
            self.remaining.append(after)
        return True
