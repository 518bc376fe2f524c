"""One run of a program for the task `moves`, and the towers that it moved."""

from typing import NamedTuple

from hanoi.judge.solution import Solution
from hanoi.judge.solutions import solutions_in
from hanoi.judge.task import Task
from hanoi.judge.trace import Trace
from hanoi.languages.program import Program, Way

_LEAST_ROOM = 40  # moves. With the allowance that every run has, a program for ten discs can finish.


class Trial(NamedTuple):
    way: Way
    discs: int | None  # the size that it was given, if it takes one
    trace: Trace
    solutions: list[Solution]

    @property
    def main(self) -> Solution:
        """The smallest solution that is wrong; or else the one for the given size; or else the largest."""
        if wrong := [each for each in self.solutions if not each.is_right]:
            return min(wrong, key=lambda each: each.discs)
        return max(self.solutions, key=lambda each: (each.discs == self.discs, each.discs))

    @property
    def has_its_tower(self) -> bool:
        """False if the number of discs was changed, but the lists that hold them did not follow."""
        return not self.way.numbers or self.trace.tower in (None, self.discs)

    @property
    def is_right(self) -> bool:
        """Asking for more input after the last move is no fault, and nor is a failure that may be ours."""
        is_resized = self.discs in (None, self.main.discs) and self.has_its_tower
        return self.trace.ending in ("finished", "input", "unknown") and self.main.is_right and is_resized

    @property
    def has_moves(self) -> bool:
        """One move is too few: any two letters or numbers can look like one."""
        return len(self.main.moves) > 1

    @property
    def attempts_moves(self) -> bool:
        """A recursion on a count and three pegs may run away before its first move."""
        return self.has_moves or (self.trace.ending == "depth" and len(self.main.scene.pegs) == 3)

    @property
    def is_stopped(self) -> bool:
        return self.trace.ending in ("steps", "output")


def run_trial(program: Program, task: Task, way: Way, discs: int, sample: Solution | None = None) -> Trial:
    trace = program.run(way, discs, moves=max(task.most_moves(discs), _LEAST_ROOM))
    return Trial(way, discs, trace, solutions_in(trace, task, discs, sample))
