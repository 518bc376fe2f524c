"""The daily puzzle, made from the date alone.

A link to a day must always open the same puzzle, so no number or ordering here may ever change. The choice
depends only on integer arithmetic and on distances, never on `random` or on how a solver breaks ties.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from hanoi.game.days import week_number, weekday
from hanoi.puzzle.notation import read_rules
from hanoi.puzzle.position import PEG_NAMES, Move, Position, unchecked_position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import Rules
from hanoi.solver.breadth_first import BreadthFirst

# A prime above the length of any list here, so steps of this size visit every entry before any comes again.
_STRIDE = 1_000_003


class Board(NamedTuple):
    """What the puzzles of one weekday have in common."""

    pegs: int
    rules: str
    discs: int
    pars: range
    starts_compared: int = 10
    ends_in_tower: bool = False

    def positions(self) -> list[str]:
        return ["".join(pegs) for pegs in product(PEG_NAMES[: self.pegs], repeat=self.discs)]

    def goals(self) -> list[str]:
        return [goal for goal in self.positions() if (goal == goal[0] * self.discs) == self.ends_in_tower]


# From Monday. No board has more than 1,024 positions, since a phone searches the whole of it.
WEEK = (
    Board(3, "classic", 5, range(16, 29), starts_compared=5, ends_in_tower=True),
    Board(3, "classic", 5, range(14, 25)),
    Board(3, "cyclic", 4, range(14, 25)),
    Board(4, "adjacent", 4, range(14, 23)),
    Board(3, "AB,BA,BC,CA,CB", 4, range(15, 27)),
    Board(4, "star", 5, range(16, 25)),
    Board(4, "cyclic", 4, range(22, 31)),
)


@lru_cache(maxsize=32)
def daily_puzzle(day: str) -> Puzzle:
    """The weekday gives the board. The week gives the goal and a few starts, and the trickiest is taken."""
    board = WEEK[weekday(day)]
    rules = read_rules(board.rules, board.pegs)
    goals = board.goals()
    # Each weekday has its own offset. Otherwise two boards of one size would share a goal every week.
    lap, turn = divmod(week_number(day) + 11 * weekday(day), len(goals))
    goal = Position(goals[turn * _STRIDE % len(goals)])

    search = BreadthFirst(goal, board.pegs, rules)
    while not search.complete:
        search.advance()
    largest_misplaced = (start for start in board.positions() if start[0] != goal.letters[0])
    starts = [
        start for start in map(unchecked_position, largest_misplaced) if search.distance(start) in board.pars
    ]
    first = (lap + turn) * board.starts_compared  # a goal that repeats gets the next few starts
    compared = [starts[(first + step) * _STRIDE % len(starts)] for step in range(board.starts_compared)]
    start = max(compared, key=_trickiness(goal, board.pegs, rules, search.reach))
    return Puzzle(start, goal, board.pegs, rules)


def _trickiness(
    goal: Position, pegs: int, rules: Rules, distance: Callable[[Position], int]
) -> Callable[[Position], tuple[bool, int, int]]:
    """A sort key that ranks starts by difficulty.

    A start ranks higher if it has a tempting first move that is wrong, then if it has fewer shortest
    solutions, then if its largest disc must move more often.

    A move is tempting if it puts a disc on the peg where it belongs.
    """

    @cache
    def best_moves(position: Position) -> dict[Move, Position]:
        left = distance(position)
        legal = {move: position.after(move) for move in rules.legal_moves(position, PEG_NAMES[:pegs])}
        return {move: after for move, after in legal.items() if distance(after) < left}

    @cache
    def ways(position: Position) -> int:
        return sum(map(ways, best_moves(position).values())) or 1

    @cache
    def moves_of_largest(position: Position) -> int:
        onward = best_moves(position).items()
        return min(((move.disc == goal.discs) + moves_of_largest(after) for move, after in onward), default=0)

    def rank(start: Position) -> tuple[bool, int, int]:
        legal = rules.legal_moves(start, PEG_NAMES[:pegs])
        trap = any(move.target == goal.peg_of(move.disc) and move not in best_moves(start) for move in legal)
        return trap, -ways(start), moves_of_largest(start)

    return rank
