"""Breadth-first search outward from the goal, which solves any position on any pegs under any rules.

The goal is 0 moves from the goal. A position that is new to the search, and one move before a position at
distance d, is at distance d + 1. Positions wait their turn in a queue, nearest first, so the first way found
to each is a shortest one. To solve a puzzle, keep making a move that lowers the distance.

The cost is memory: the search stores every position, and there are pegs^discs of them.
"""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import permutations
from threading import Lock

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.position import PEG_NAMES, Move, Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import CLASSIC, Rules

_POSITIONS_A_SLICE = 500


class BreadthFirst:
    """The distance of each position from one goal, found in small slices so that a page stays responsive."""

    def __init__(self, goal: Position, pegs: int, rules: Rules = CLASSIC) -> None:
        self._directions = [pair for pair in permutations(PEG_NAMES[:pegs], 2) if rules.allows(*pair)]
        self._positions: int = pegs**goal.discs
        self._distances = {goal.letters: 0}
        self._queue = deque([goal.letters])
        self._advancing = Lock()

    def advance(self) -> None:
        """Take the next few positions from the queue, and record the distance of their new neighbours."""
        distances, queue = self._distances, self._queue
        with self._advancing:
            for _ in range(_POSITIONS_A_SLICE):
                if not queue:
                    return
                position = queue[0]
                for earlier in self._one_move_before(position):
                    if earlier not in distances:
                        queue.append(earlier)
                        distances[earlier] = distances[position] + 1
                queue.popleft()  # done last, so that a position interrupted by Ctrl-C is tried again

    def _one_move_before(self, position: str) -> Iterator[str]:
        """Yield each position one move earlier, by taking a top disc back along an allowed direction."""
        for source, target in self._directions:
            top = position.rfind(target)  # smaller discs come later in the letters; -1 is an empty peg
            if top > position.rfind(source):
                yield position[:top] + source + position[top + 1 :]

    def distance(self, position: Position) -> int | None:
        """How far the position is from the goal, or None if the search has not come to it."""
        return self._distances.get(position.letters)

    def reach(self, position: Position) -> int:
        """The position's distance, after searching as far as that takes."""
        while self.distance(position) is None and not self.complete:
            self.advance()
        if (distance := self.distance(position)) is None:
            raise HanoiError("goal-unreachable")
        return distance

    @property
    def complete(self) -> bool:
        return not self._queue

    def share_done(self) -> float:
        return 1 if self.complete else len(self._distances) / self._positions


def shortest_moves(puzzle: Puzzle, distance: Callable[[Position], int | None]) -> tuple[Move, ...]:
    """Walk from the start to the goal, always making a move that lowers the distance by one.

    Ties go to the smallest disc, and then to the earliest target peg.

    `distance` must come from a search that has already reached the start.
    """
    position = puzzle.start
    moves: list[Move] = []
    while left := distance(position):
        legal = puzzle.rules.legal_moves(position, puzzle.peg_names)
        closer = next(move for move in legal if distance(position.after(move)) == left - 1)
        moves.append(closer)
        position = position.after(closer)
    return tuple(moves)
