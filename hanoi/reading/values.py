"""A list of moves that is given as Python values, not as text."""

from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import as_text, quote
from hanoi.puzzle.numbers import as_integer
from hanoi.reading.move_list import MoveList, Reading, Written

Moves = Iterable[Sequence[int | str]]


def read_values(given: Moves, max_moves: int) -> MoveList:
    """Each move is (source, target) or (disc, source, target), as a `Move` is."""
    if not isinstance(given, Iterable) or isinstance(given, Mapping | Set):
        raise HanoiError("not-text", text=type(given).__name__)
    moves = MoveList(Reading("pairs"), max_moves)
    for number, move in enumerate(given, 1):
        moves.extend([number], [moves.index_of(_written(move))])
    if moves.stated_discs():
        moves.reading = Reading("triples")
    return moves


def _written(move: Sequence[int | str]) -> Written:
    is_row = not isinstance(move, Mapping | Set | bytes) and not (
        isinstance(move, str) and not move.isalpha()
    )
    with suppress(TypeError, ValueError):
        if is_row and len(move) in (2, 3):
            *disc, source, target = move
            return str(as_integer(disc[0])) if disc else "", _peg(source), _peg(target)
    raise HanoiError("not-text", text=quote(as_text(move, repr)))


def _peg(peg: int | str) -> str:
    if isinstance(peg, str) and peg.strip():
        return peg.strip()
    return str(as_integer(peg))
