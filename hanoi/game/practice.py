"""Practice: a new puzzle on the board of another, with a trap in it.

Its name spells the puzzle out, as in `2.BAC.ACC.3.classic`, so a link does not depend on how it was chosen.
The first number is the round, which rises with each par.
"""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple

from hanoi.boards import VARIANTS, read_any_puzzle
from hanoi.boards.variant import BARE_FLOORS, VariantPosition
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import quote
from hanoi.puzzle.position import Move, Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import CLASSIC
from hanoi.solver.search import SMALL_BOARD, table_for
from hanoi.solver.solve import check_solvable

MOST_POSITIONS = 4096  # of a board, so that the par is known at once
_LEAST_DISCS, _LEAST_PAR = 3, 4
_SAMPLED, _COMPARED, _MOST_GOALS = 120, 8, 6
_LAST_ROUND = 999

Distance = Callable[[Position], int | None]


class Practice(NamedTuple):
    round: int
    puzzle: Puzzle

    def __str__(self) -> str:
        start, goal, pegs, rules = self.puzzle
        return f"{self.round}.{start}.{goal}.{pegs}.{self.puzzle.variant or rules.text_on(pegs)}"


def read_practice(name: str) -> Practice:
    try:
        number, start, goal, pegs, board = name.split(".")
        variant, rules = (board, "classic") if board in VARIANTS else (None, board)
        practice = Practice(int(number), read_any_puzzle(start, goal, int(pegs), rules, variant))
        puzzle = practice.puzzle
        is_small = puzzle.pegs <= 6 and puzzle.pegs ** len(start) <= MOST_POSITIONS
        if is_small and 1 <= practice.round <= _LAST_ROUND and puzzle.start != puzzle.goal:
            check_solvable(puzzle)
            return practice
    except ValueError:  # HanoiError is one
        pass
    raise HanoiError("no-such-practice", text=quote(name))


def another_like(puzzle: Puzzle, par: int, round_number: int, random: Random) -> Practice:
    """A later round has more traps. The first goal that offers a trap near `par` is taken."""
    par, best = max(par, _LEAST_PAR), None
    for attempt in range(_MOST_GOALS):
        # A board that only teaches a rule has no room for a trap, and any board may be outgrown.
        needs_room = len(puzzle.start.letters) < _LEAST_DISCS or (
            round_number > 1 and 2 * attempt >= _MOST_GOALS
        )
        board = _with_one_more_size(puzzle) if needs_room else puzzle
        board = board._replace(goal=_random_position(board, random))
        if found := _candidates(board, par, random):
            found.sort(key=lambda each: each.traps)
            chosen = found[min(len(found) * round_number // 4, len(found) - 1)]
            if board.starting_at(chosen.start) != puzzle and (not best or chosen.miss < best[0]):
                best = chosen.miss, board.starting_at(chosen.start)
        if best and not best[0]:
            break
    if not best:  # The goals were unlucky.
        return another_like(puzzle, par, round_number, random)
    return Practice(min(round_number, _LAST_ROUND), best[1])


def _is_tempting(move: Move, goal: Position) -> bool:
    """Whether it takes a disc to a peg where the goal has one of its size, and does not take it off one."""
    return move.disc in goal.stack(move.target) and move.disc not in goal.stack(move.source)


class _Candidate(NamedTuple):
    start: Position
    miss: int  # by how much its par is not about the one wanted
    traps: int


def _candidates(board: Puzzle, par: int, random: Random) -> list[_Candidate]:
    """Starts at which a tempting move is wrong, and whose par is nearest."""
    table = table_for(board.goal, board.pegs, board.rules)
    while not table.complete:
        table.advance()
    distance: Distance = cache(table.distance)
    samples = dict.fromkeys(_random_position(board, random) for _ in range(_SAMPLED))
    starts = [start for start in samples if distance(start) and not _has_largest_in_place(start, board.goal)]

    def miss(start: Position) -> int:
        over = (distance(start) or 0) - par
        return max(-over, over - par // 10, 0)

    found: list[_Candidate] = []
    for start in sorted(starts, key=miss):
        if len(found) == _COMPARED or (found and miss(start) > found[0].miss):
            break
        if _trap_at(start, board, distance):
            found.append(_Candidate(start, miss(start), _traps_from(start, board, distance)))
    return found


def _trap_at(position: Position, board: Puzzle, distance: Distance) -> int:
    """The size of the largest disc whose tempting move is a mistake, or 0."""
    here = distance(position) or 0
    moves = board.rules.legal_moves(position, board.peg_names)
    tempting = (move for move in moves if _is_tempting(move, board.goal))
    return max((move.disc for move in tempting if distance(position.after(move)) != here - 1), default=0)


def _traps_from(position: Position, board: Puzzle, distance: Distance) -> int:
    """Those along one shortest way. A larger disc is the stronger temptation, and counts for more."""
    traps = 0
    while left := distance(position):
        traps += _trap_at(position, board, distance) ** 2
        onward = map(position.after, board.rules.legal_moves(position, board.peg_names))
        position = next(after for after in onward if distance(after) == left - 1)
    return traps


def _with_one_more_size(puzzle: Puzzle) -> Puzzle:
    """The same board, if a larger one could not be searched at once."""
    larger = read_any_puzzle(puzzle.discs + 1, None, puzzle.pegs, puzzle.rules, puzzle.variant)
    has_fast_search = puzzle.pegs > 3 and puzzle.rules == CLASSIC
    most = MOST_POSITIONS if has_fast_search else SMALL_BOARD
    return larger if puzzle.pegs ** len(larger.start.letters) <= most else puzzle


def _random_position(board: Puzzle, random: Random) -> Position:
    if not isinstance(start := board.start, VariantPosition):
        return Position("".join(random.choices(board.peg_names, k=board.discs)))
    letters, floors = "", BARE_FLOORS
    for _ in range(board.discs):
        fitting = [(layer, above) for layer in start.layers if (above := start.floors_above(floors, layer))]
        layer, floors = random.choice(fitting)
        letters += layer
    return type(start)(letters)


def _has_largest_in_place(start: Position, goal: Position) -> bool:
    width = len(start.letters) // start.discs
    return start.letters[:width] == goal.letters[:width]
