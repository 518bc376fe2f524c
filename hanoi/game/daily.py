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


Graph = dict[str, dict[Move, str]]  # For each position, its legal moves and where they lead.


def daily_puzzle(day: str) -> Puzzle:
    return daily_with_par(day)[0]


@lru_cache(maxsize=32)
def daily_with_par(day: str) -> tuple[Puzzle, int]:
    """The weekday gives the board. The week gives the goal and a few starts, and the trickiest is taken."""
    board = WEEK[weekday(day)]
    goals, (graph, _) = board.goals(), _graphs(board)
    # Each weekday has its own offset. Otherwise two boards of one size would share a goal every week.
    lap, turn = divmod(week_number(day) + 11 * weekday(day), len(goals))
    goal = goals[turn * _STRIDE % len(goals)]

    distances = _distances_to(goal, board)
    starts = [start for start in graph if start[0] != goal[0] and distances[start] in board.pars]
    first = (lap + turn) * board.starts_compared  # a goal that repeats gets the next few starts
    compared = [starts[(first + step) * _STRIDE % len(starts)] for step in range(board.starts_compared)]
    start = max(compared, key=_trickiness(goal, graph, distances))
    rules = read_rules(board.rules, board.pegs)
    return Puzzle(Position(start), Position(goal), board.pegs, rules), distances[start]


@cache
def _graphs(board: Board) -> tuple[Graph, dict[str, list[str]]]:
    """A board's graph, and for each position those that lead to it. The build asks for years of days."""
    rules, pegs = read_rules(board.rules, board.pegs), PEG_NAMES[: board.pegs]
    graph: Graph = {}
    sources: dict[str, list[str]] = {}
    for position in map(unchecked_position, board.positions()):
        graph[position.letters] = {
            move: position.after(move).letters for move in rules.legal_moves(position, pegs)
        }
        for after in graph[position.letters].values():
            sources.setdefault(after, []).append(position.letters)
    return graph, sources


def _distances_to(goal: str, board: Board) -> dict[str, int]:
    distances, queue, (_, sources) = {goal: 0}, [goal], _graphs(board)
    for position in queue:
        for before in sources[position]:
            if before not in distances:
                distances[before] = distances[position] + 1
                queue.append(before)
    return distances


def _trickiness(goal: str, graph: Graph, distances: dict[str, int]) -> Callable[[str], tuple[bool, int, int]]:
    """A sort key that ranks starts by difficulty.

    A start ranks higher if it has a tempting first move that is wrong, then if it has fewer shortest
    solutions, then if its largest disc must move more often.

    A move is tempting if it puts a disc on the peg where it belongs.
    """

    @cache
    def best_moves(position: str) -> dict[Move, str]:
        return {
            move: after for move, after in graph[position].items() if distances[after] < distances[position]
        }

    @cache
    def ways(position: str) -> int:
        return sum(map(ways, best_moves(position).values())) or 1

    @cache
    def moves_of_largest(position: str) -> int:
        onward = best_moves(position).items()
        return min(((move.disc == len(goal)) + moves_of_largest(after) for move, after in onward), default=0)

    def rank(start: str) -> tuple[bool, int, int]:
        trap = any(move.target == goal[-move.disc] and move not in best_moves(start) for move in graph[start])
        return trap, -ways(start), moves_of_largest(start)

    return rank
