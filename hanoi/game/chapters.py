"""The order in which the levels and the legend are played."""

from typing import NamedTuple

from hanoi.game.challenge import Challenge
from hanoi.puzzle.limits import LEGEND_STAGES


class Chapter(NamedTuple):
    name: str
    challenges: tuple[Challenge, ...]


def _levels(*numbers: int) -> tuple[Challenge, ...]:
    return tuple(Challenge("level", str(number)) for number in numbers)


LEGEND = tuple(Challenge("legend", str(number + 1)) for number in range(LEGEND_STAGES))
WARM_UPS = _levels(*range(2, 13), 21, 25)  # These are routine, so they are optional.
MAIN_CHAPTERS = (
    Chapter("surprises", _levels(1, 31, 14, 32, 33, 13)),
    Chapter("legend", LEGEND),
    Chapter("patterns", _levels(15, 34, 16, 17, 35, 18)),
    Chapter("one-way", _levels(19, 20, 22, 36, 23, 24)),
    Chapter("four-pegs", _levels(37, 26, 27, 28, 29, 30)),
    Chapter("magnetic", _levels(*range(41, 47))),
    Chapter("two-colour", _levels(*range(47, 53))),
    Chapter("finale", _levels(38, 39, 40)),
)
# Home draws a whole chapter at once, so none is long.
CHAPTERS = (*MAIN_CHAPTERS, Chapter("warm-ups", WARM_UPS[:7]), Chapter("more-warm-ups", WARM_UPS[7:]))
WAY_THROUGH = tuple(challenge for chapter in MAIN_CHAPTERS for challenge in chapter.challenges)
