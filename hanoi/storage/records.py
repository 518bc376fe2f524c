"""A saved game, and a bookmark to one, as text."""

from functools import lru_cache
from typing import NamedTuple, get_args

from hanoi.boards import read_any_puzzle
from hanoi.game.recorded import Aid, RecordedGame
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import PAGE_DISCS, PAGE_MOVES
from hanoi.puzzle.position import Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.solver.solve import solves_every_position
from hanoi.storage.links import game_link, read_link
from hanoi.storage.versions import Fields, Format, require, typed

_LONGEST_TURN = len("[64]2")
_LONGEST_CARRY = 3**PAGE_DISCS  # no shortest way visits a position twice


class Record(NamedTuple):
    """A saved game. The fields from `position` on are derived, so that listing games needs no replay."""

    link: str
    script: str
    cursor: int
    aids: list[list[Aid]]
    aids_at_win: list[list[Aid]]
    auto_from: list[int]
    redo_before: list[str]
    time: int
    position: str
    moves: int
    solved: bool
    unfinished: bool

    @classmethod
    def of(cls, game: RecordedGame, time: int) -> "Record":
        aids = [sorted(attempt.aids) for attempt in game.attempts]
        at_win = [sorted(attempt.aids_at_win) for attempt in game.attempts]
        auto_from = [attempt.auto_from for attempt in game.attempts]
        redo_before = [attempt.redo_before for attempt in game.attempts]
        state = str(game.position), game.moves, game.solved, game.unfinished
        link = game_link(game.puzzle, game.challenge)
        return cls(link, game.script, game.cursor, aids, at_win, auto_from, redo_before, time, *state)

    @classmethod
    def read(cls, text: str) -> "Record":
        return _read_record(text)

    def text(self) -> str:
        return _GAME.encode(self._asdict())

    @property
    def play(self) -> tuple[str, str, int]:
        """What makes two saves the same game, whatever help each has had."""
        return self.link, self.script, self.cursor

    @property
    def resumable(self) -> bool:
        """Whether a link to its puzzle should bring it back."""
        return self.unfinished and not any("import" in aids for aids in self.aids)

    def replay(self) -> RecordedGame:
        """The game, rebuilt move by move under the rules, so that a save can never hold an impossible one."""
        game = _replay(self.link, self.script, self.cursor)
        require(len(self.aids) == len(self.aids_at_win) == len(self.auto_from) == len(game.attempts))
        require(len(self.redo_before) == len(game.attempts))
        require((str(game.position), game.moves, game.solved) == (self.position, self.moves, self.solved))
        for index, attempt in enumerate(game.attempts):
            attempt.aids, attempt.aids_at_win = set(self.aids[index]), set(self.aids_at_win[index])
            attempt.auto_from = self.auto_from[index]
            if redo := self.redo_before[index]:
                require(index > 0 and "-" not in redo)
                _replay(self.link, self.script.split("-")[index - 1] + redo, 0)  # It must be legal too.
                attempt.redo_before = redo
        game.is_kept = self.unfinished and not self.script
        return game


class Bookmark(NamedTuple):
    """A reference to a game. It includes the puzzle's link, since a game is not stored until it is begun."""

    link: str
    id: str

    @classmethod
    def of(cls, game: RecordedGame) -> "Bookmark":
        return cls(game_link(game.puzzle, game.challenge), game.id)

    @classmethod
    def read(cls, text: str) -> "Bookmark":
        bookmark = cls(**typed(_BOOKMARK.decode(text), link=str, id=str))
        puzzle_of(bookmark.link)
        return bookmark

    def text(self) -> str:
        return _BOOKMARK.encode(self._asdict())


def is_migrated(text: str) -> bool:
    """Whether a readable save has an older version, so that reading it migrates it."""
    return _GAME.version_of(text) < _GAME.version


def puzzle_of(link: str) -> Puzzle:
    try:
        puzzle = read_link(link).puzzle
    except HanoiError:
        puzzle = None
    if puzzle is None:
        raise HanoiError("save-damaged")
    return puzzle


def position_in(record: Record) -> Position:
    puzzle = puzzle_of(record.link)
    try:
        position = read_any_puzzle(record.position, pegs=puzzle.pegs, variant=puzzle.variant).start
    except HanoiError:
        raise HanoiError("save-damaged") from None
    require(position.discs == puzzle.discs)
    return position


def new_game(link: str) -> RecordedGame:
    return RecordedGame(puzzle_of(link), read_link(link).challenge)


def _replay(link: str, script: str, cursor: int) -> RecordedGame:
    game = new_game(link)
    require(len(script) <= _LONGEST_TURN * PAGE_MOVES and solves_every_position(game.puzzle))
    try:
        game.play_script(script)
    except (HanoiError, KeyError):
        raise HanoiError("save-damaged") from None
    require(0 <= cursor <= game.cursor <= PAGE_MOVES)
    game.take_back(game.cursor - cursor)
    return game


def _game_1_to_2(fields: Fields) -> Fields:
    """Version 1 lacked the position, and recorded less about help."""
    game = _replay(**typed(fields, link=str, script=str, cursor=int))
    require((game.moves, game.solved) == (fields.get("moves"), fields.get("solved")))
    return fields | {
        "aids_at_win": fields.get("aids"),
        "auto_from": [0] * len(game.attempts),
        "position": str(game.position),
        "unfinished": game.unfinished,
    }


def _game_2_to_3(fields: Fields) -> Fields:
    """Version 3 may have carries in its script, which an earlier release would take for damage."""
    return fields


def _game_3_to_4(fields: Fields) -> Fields:
    """Version 4 remembers, for each restart, the moves that could be redone before it."""
    return fields | {"redo_before": [""] * (typed(fields, script=str)["script"].count("-") + 1)}


_GAME = Format(_game_1_to_2, _game_2_to_3, _game_3_to_4)
_BOOKMARK = Format()


@lru_cache(maxsize=512)  # games are listed again and again
def _read_record(text: str) -> Record:
    fields = _GAME.decode(text)
    record = Record(
        **typed(fields, link=str, script=str, cursor=int, aids=list, aids_at_win=list, auto_from=list),
        **typed(fields, redo_before=list, time=int, position=str, moves=int, solved=bool, unfinished=bool),
    )
    most_moves = PAGE_MOVES + record.script.count("[") * _LONGEST_CARRY
    require(0 <= record.time < 10**15 and 0 <= record.moves <= most_moves)
    for aids in (*record.aids, *record.aids_at_win):
        require(type(aids) is list and all(aid in get_args(Aid) for aid in aids))
    require(all(type(moves) is int for moves in record.auto_from))
    require(all(type(script) is str for script in record.redo_before))
    require(str(position_in(record)) == record.position)
    return record
