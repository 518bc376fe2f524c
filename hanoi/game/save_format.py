"""Saved games, settings and bests as text. docs/saves.md describes the format."""

import json
from typing import Any, NamedTuple, get_args

from hanoi.game.history import PAIR_OF_CODE, RESTART, Aid, Game
from hanoi.game.links import read_link, write_link
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import PAGE_MOVES
from hanoi.puzzle.puzzle import Puzzle
from hanoi.solver.solve import solves_every_position

VERSION = 1
THEMES = ("auto", "light", "dark")
SPEEDS = (1, 2, 3, 5, 10, 30, 100, 1000)  # moves a second


class Settings(NamedTuple):
    lang: str = ""  # empty: the browser's
    theme: str = "auto"
    speed: int = 2
    shortcuts: bool = True
    warn: bool = False


class SavedGame(NamedTuple):
    """A save as it can be listed, before it has been replayed."""

    link: str
    script: str
    cursor: int
    aids: list[list[Aid]]
    moves: int
    solved: bool
    time: int

    @classmethod
    def of(cls, game: Game, time: int) -> "SavedGame":
        aids = [sorted(aids) for aids in game.aids_by_attempt]
        return cls(write_link(game.puzzle), game.script, game.cursor, aids, game.moves, game.solved, time)

    @property
    def unfinished(self) -> bool:
        """Whether it is the player's own, begun and not won. A checked list is not."""
        return bool(self.script) and not self.solved and "import" not in self.aids[-1]

    def replay(self) -> Game:
        """The game, rebuilt move by move under the rules, so that a save can never hold an impossible one."""
        game = Game(puzzle_of(self.link))
        _require(len(self.script) <= PAGE_MOVES and solves_every_position(game.puzzle))
        pegs = game.puzzle.peg_names
        pairs = {code: pair for code, pair in PAIR_OF_CODE.items() if max(pair) in pegs}
        try:
            for code in self.script:
                if code == RESTART:
                    game.restart()
                else:
                    game.play(*pairs[code])
        except (HanoiError, KeyError):
            raise HanoiError("save-damaged") from None
        _require(0 <= self.cursor <= len(self.script) and len(self.aids) == len(game.aids_by_attempt))
        game.aids_by_attempt = [set(aids) for aids in self.aids]
        game.go_to(self.cursor)
        _require((game.moves, game.solved) == (self.moves, self.solved))
        return game


class Bookmark(NamedTuple):
    """Which puzzle was on the board, and the id of its game if it had been saved."""

    link: str
    id: str


def encode(fields: dict[str, Any]) -> str:
    return json.dumps({"version": VERSION, **fields}, separators=(",", ":"))


def read_game(text: str) -> SavedGame:
    types = {
        "link": str,
        "script": str,
        "cursor": int,
        "aids": list,
        "moves": int,
        "solved": bool,
        "time": int,
    }
    saved = SavedGame(**_decode(text, types))
    _require(0 <= saved.time < 10**15 and 0 <= saved.moves <= PAGE_MOVES)
    _require(bool(saved.aids) and all(type(aids) is list for aids in saved.aids))
    _require(all(aid in get_args(Aid) for aids in saved.aids for aid in aids))
    puzzle_of(saved.link)
    return saved


def read_settings(text: str) -> Settings:
    settings = Settings(**_decode(text, {name: type(value) for name, value in Settings()._asdict().items()}))
    _require(settings.theme in THEMES and settings.speed in SPEEDS)
    return settings


def read_best(text: str) -> int:
    moves: int = _decode(text, {"moves": int})["moves"]
    _require(0 < moves <= PAGE_MOVES)
    return moves


def read_bookmark(text: str) -> Bookmark:
    bookmark = Bookmark(**_decode(text, {"link": str, "id": str}))
    puzzle_of(bookmark.link)
    return bookmark


def puzzle_of(link: str) -> Puzzle:
    try:
        puzzle = read_link(link).puzzle
    except HanoiError:
        puzzle = None
    if puzzle is None:
        raise HanoiError("save-damaged")
    return puzzle


def _decode(text: str, types: dict[str, type]) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise HanoiError("save-damaged") from None
    _require(type(fields) is dict and type(fields.get("version")) is int)
    if fields["version"] > VERSION:
        raise HanoiError("save-newer")
    _require(fields["version"] == VERSION and all(type(fields.get(n)) is kind for n, kind in types.items()))
    return {name: fields[name] for name in types}


def _require(sound: bool) -> None:
    if not sound:
        raise HanoiError("save-damaged")
