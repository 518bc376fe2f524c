"""Scores that only ever improve, so that neither another tab nor an imported file can undo one."""

from contextlib import suppress

from hanoi.game.stars import MOST_STARS
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import PAGE_DISCS, PAGE_MOVES
from hanoi.puzzle.puzzle import Puzzle
from hanoi.storage.links import write_link
from hanoi.storage.records import puzzle_of
from hanoi.storage.safe_storage import SafeStorage
from hanoi.storage.versions import Fields, Format, require, typed

_FORMAT = Format()


class Scores:
    """One kind of score, stored under one prefix."""

    prefix: str

    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage
        self.unsaved: dict[str, Fields] = {}

    def rank(self, fields: Fields) -> tuple[int, ...]:
        """A better score ranks higher. Raises HanoiError if the fields are not a score of this kind."""
        raise NotImplementedError

    def parse(self, text: str) -> Fields:
        fields = _FORMAT.decode(text)
        self.rank(fields)
        return fields

    def get(self, name: str) -> Fields | None:
        stored = self._storage.read(self.prefix + name, self.parse)
        return max(filter(None, (stored, self.unsaved.get(name))), key=self.rank, default=None)

    def names(self, beginning: str = "") -> set[str]:
        stored = {name.removeprefix(self.prefix) for name in self._storage.names(self.prefix + beginning)}
        return stored | {name for name in self.unsaved if name.startswith(beginning)}

    def text(self, name: str) -> str | None:
        return _FORMAT.encode(fields) if (fields := self.get(name)) else None

    def offer(self, name: str, fields: Fields) -> bool:
        """Keep a score if it is the best so far, and say whether it is."""
        if (best := self.get(name)) and self.rank(best) >= self.rank(fields):
            return False
        self.unsaved[name] = fields
        return True

    def save(self) -> None:
        for name in list(self.unsaved):
            if self._storage.write(self.prefix + name, self.text(name) or ""):
                del self.unsaved[name]


class Progress(Scores):
    """Stars, passed exercises and the like. docs/saves.md lists the names."""

    prefix = "progress:"

    def rank(self, fields: Fields) -> tuple[int, ...]:
        score = typed(fields, score=int)["score"]
        require(0 < score <= PAGE_DISCS)
        return (score,)

    def of(self, name: str) -> int:
        """The score of this name, or 0 if there is none yet."""
        return int(fields["score"]) if (fields := self.get(name)) else 0

    def reach(self, name: str, score: int) -> None:
        self.offer(name, {"score": score})

    def days(self, kind: str) -> list[str]:
        """The dates that have a score of this kind, such as `daily:`."""
        from hanoi.game.days import is_day  # Imported late, to keep start-up short.

        return list(filter(is_day, (name.removeprefix(kind) for name in self.names(kind))))


class Bests(Scores):
    """The fewest moves in which each puzzle has been won without help."""

    prefix = "best:"

    def rank(self, fields: Fields) -> tuple[int, ...]:
        moves = typed(fields, moves=int)["moves"]
        require(0 < moves <= PAGE_MOVES)
        return (-moves,)

    def of(self, puzzle: Puzzle) -> int | None:
        return int(fields["moves"]) if (fields := self.get(write_link(puzzle))) else None

    def all(self) -> dict[Puzzle, int]:
        puzzles = []
        for name in sorted(self.names()):
            with suppress(HanoiError):
                puzzles.append(puzzle_of(name))
        return {puzzle: best for puzzle in puzzles if (best := self.of(puzzle))}

    def record(self, puzzle: Puzzle, moves: int) -> bool:
        """Record a win, and say whether it is the best so far."""
        return self.offer(write_link(puzzle), {"moves": moves})


class Results(Scores):
    """The best win of each daily puzzle, by date."""

    prefix = "result:"

    def rank(self, fields: Fields) -> tuple[int, ...]:
        stars, moves, helped = typed(fields, stars=int, moves=int, helped=bool).values()
        require(0 < stars <= MOST_STARS and 0 < moves <= PAGE_MOVES)
        return stars, not helped, -moves
