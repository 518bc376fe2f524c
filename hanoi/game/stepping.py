"""A step of a solution, and a pause among the calls that make it."""

from typing import NamedTuple

from hanoi.game.game import Turn
from hanoi.puzzle.message import Message
from hanoi.puzzle.position import Move
from hanoi.solver.plan import Plan


def move_message(move: Move, key: str) -> Message:
    return Message(key, **move._asdict())


def turn_message(turn: Turn, key: str, key_of_carry: str, **fields: object) -> Message:
    return Message(
        key_of_carry if turn.is_carry else key, **fields, **(turn.move._asdict() if turn.move else {})
    )


class StepView:
    def __init__(self, plan: Plan, step: int) -> None:
        self.plan, self.step, self.last = plan, step, plan.length
        self.position = plan.position(step)
        self.move = plan.move(step)

    @property
    def disc(self) -> int:
        """The disc that this step moves, or 0 at the start."""
        return self.move.disc if self.move else 0

    def describe(self) -> Message:
        return move_message(self.move, "status.step") if self.move else Message("status.at-start")


class Place(NamedTuple):
    """A moment in a recursion: just before or just after the action at a `calls.Path`. Sorts by time."""

    path: tuple[int, ...]
    done: bool = False
