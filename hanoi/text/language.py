"""Putting messages into a language."""

from collections.abc import Collection
from functools import cache

from hanoi.boards import is_usual
from hanoi.locales.catalog import ENGLISH, Catalog, language_codes
from hanoi.locales.numbers import grouped
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message, quote
from hanoi.puzzle.position import Move
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import CLASSIC


class Language:
    def __init__(self, catalog: Catalog) -> None:
        self.code, self.catalog = catalog.code, catalog

    def say(self, message: Message | str, /, **fields: object) -> str:
        """Put a message into words. A key and its fields may be given in place of a message."""
        return (Message(message, **fields) if isinstance(message, str) else message).worded(self.catalog)

    def number(self, number: int) -> str:
        return grouped(number, self.code)

    def or_english(self) -> "Language":
        """For Code and the command line, which are wholly in English unless wholly translated."""
        return self if self.code == "en" or self.catalog.is_complete else language()

    def move(self, move: Move) -> str:
        # The disc goes as text so that it has no thousands comma: programs read this sentence.
        return self.say("move", disc=str(move.disc), source=move.source, target=move.target)

    def puzzle(self, puzzle: Puzzle) -> str:
        """A short name, which mentions only what is unusual."""
        if puzzle.variant:
            return self.say(f"{puzzle.variant}.puzzle", count=puzzle.discs)
        parts = [self.say("puzzle.discs", count=puzzle.discs)]
        if puzzle.pegs != 3:
            parts.append(self.say("puzzle.pegs", pegs=puzzle.pegs))
        if puzzle.rules != CLASSIC:
            parts.append(self.say(f"page.rules-{puzzle.rules.name_on(puzzle.pegs) or 'custom'}"))
        if not puzzle.tower_to_tower:
            parts.append(self.say("puzzle.scattered"))
        return " · ".join(parts)

    def puzzle_in_full(self, puzzle: Puzzle) -> str:
        if is_usual(puzzle):
            return self.puzzle(puzzle)
        start, goal = (position.tower_peg or quote(str(position)) for position in (puzzle.start, puzzle.goal))
        return f"{self.puzzle(puzzle)} · {start} → {goal}"


def code_for(tag: str, codes: Collection[str]) -> str:
    """Which of the language codes a tag such as `zh` or `zh-CN` asks for."""
    wanted = tag.strip().lower().replace("-", "_")
    for code in (wanted, wanted.partition("_")[0]):
        if code in codes:
            return code
    raise HanoiError("unknown-language", text=quote(tag), choices=", ".join(codes))


@cache
def language(tag: str = "en") -> Language:
    """The language that a tag asks for, read from the package's own files."""
    return Language(ENGLISH if tag == "en" else Catalog(code_for(tag, language_codes())))
