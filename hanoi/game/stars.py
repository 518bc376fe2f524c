"""What a won level or daily puzzle earns."""

from functools import lru_cache

from hanoi.game.recorded import Aid, RecordedGame
from hanoi.puzzle.puzzle import Puzzle
from hanoi.solver.solve import plan_for

MOST_STARS = 3
_NOT_THE_PLAYERS = ("auto", "program", "import")


@lru_cache(maxsize=8)
def par_of(puzzle: Puzzle) -> int:
    """The fewest moves. Use it only for a challenge, whose board is small enough to search at once."""
    return plan_for(puzzle).length


def near_par(par: int) -> int:
    """The most moves that earn two stars: a quarter over par, and always room for one slip."""
    return par + max(2, par // 4)


def is_own_win(game: RecordedGame) -> bool:
    return game.solved and game.main_aid not in _NOT_THE_PLAYERS


def stars_at(moves: int, par: int, aid: Aid | None) -> int:
    """The stars for a win in so many moves, where `aid` is the most help that it had."""
    if aid in _NOT_THE_PLAYERS:
        return 0
    if moves == par and aid is None:
        return MOST_STARS
    return 2 if moves <= near_par(par) else 1


def stars_for(game: RecordedGame) -> int:
    """Free play can count as the first level. Help has no price there, so only the count matters."""
    if not is_own_win(game):
        return 0
    return stars_at(game.moves, par_of(game.puzzle), game.main_aid if game.challenge else None)


def star_symbols(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)
