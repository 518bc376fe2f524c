"""What a won level or daily puzzle earns."""

from functools import lru_cache

from hanoi.game.recorded import RecordedGame
from hanoi.puzzle.puzzle import Puzzle
from hanoi.solver.solve import plan_for

MOST_STARS = 3


@lru_cache(maxsize=8)
def par_of(puzzle: Puzzle) -> int:
    """The fewest moves. Use it only for a challenge, whose board is small enough to search at once."""
    return plan_for(puzzle).length


def near_par(par: int) -> int:
    """The most moves that earn two stars: a quarter over par, and always room for one slip."""
    return par + max(2, par // 4)


def is_own_win(game: RecordedGame) -> bool:
    return game.solved and game.main_aid not in ("auto", "program", "import")


def stars_for(game: RecordedGame) -> int:
    if not is_own_win(game):
        return 0
    par = par_of(game.puzzle)
    if game.moves == par and not game.aids:
        return MOST_STARS
    return 2 if game.moves <= near_par(par) else 1


def star_symbols(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)
