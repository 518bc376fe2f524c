"""The legend, a playable proof by induction. A tower solved in one stage moves as one in the next."""

from typing import NamedTuple

from hanoi.puzzle.notation import read_puzzle
from hanoi.puzzle.puzzle import Puzzle


class Stage(NamedTuple):
    puzzle: Puzzle
    carries: int  # the most discs that go as one, whether or not the stages before have been played
    earns: int  # the tower size that winning this stage proves the player can move


def _tower(discs: int, goal: str = "C") -> Puzzle:
    return read_puzzle(discs, goal, 3, "classic")


STAGES = (
    Stage(_tower(3), carries=0, earns=3),
    Stage(_tower(4), carries=3, earns=4),
    Stage(_tower(5), carries=4, earns=5),
    # A new size and goal show that the same three steps work for any tower, so this stage earns 63.
    Stage(_tower(6, "B"), carries=5, earns=63),
    Stage(_tower(64), carries=63, earns=64),
)
