"""The levels and the daily puzzles as data, so that their links can be played before Python is ready."""

import json
from datetime import date
from typing import NamedTuple

from hanoi.game.challenge import Challenge
from hanoi.game.daily import daily_with_par
from hanoi.game.levels import LEVELS
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import CLASSIC
from hanoi.site.places import hashed_folder
from hanoi.storage.links import game_link
from hanoi.text.rules import rules_message

_YEARS_AHEAD = 2


class Challenges(NamedTuple):
    listing: dict[str, object]  # for index.html, as static/premoves/challenges.js describes it
    files: dict[str, bytes]  # one for each month of daily puzzles


def challenges(year: int) -> Challenges:
    """The days run from the December before this year until two more years have ended."""
    first, last = date(year - 1, 12, 1), date(year + _YEARS_AHEAD, 12, 31)
    months: dict[str, dict[str, object]] = {}
    for ordinal in range(first.toordinal(), last.toordinal() + 1):
        day = date.fromordinal(ordinal).isoformat()
        months.setdefault(day[:7], {}).update(_described(Challenge("daily", day), *daily_with_par(day)))
    contents = {
        f"{month}.json": json.dumps(days, separators=(",", ":")).encode() for month, days in months.items()
    }
    folder, files = hashed_folder("days", contents)
    levels: dict[str, object] = {}
    for level in LEVELS:
        if level.variant:  # Only Python knows its rules.
            continue
        levels |= _described(Challenge("level", str(level.number)), level.puzzle, level.par)
    return Challenges({"levels": levels, "folder": folder, "months": [min(months), max(months)]}, files)


def _described(challenge: Challenge, puzzle: Puzzle, par: int) -> dict[str, object]:
    facts: dict[str, object] = {"link": game_link(puzzle, challenge), "par": par}
    facts["subject"] = challenge.title.key.removesuffix("-title")
    if puzzle.rules != CLASSIC:
        rule = rules_message(puzzle.rules, puzzle.pegs)
        facts |= {"allowed": puzzle.rules.allowed_on(puzzle.pegs), "rule": [rule.key, rule.fields]}
    return {str(challenge): facts}
