"""Keeping games, settings and bests, so that neither a reload nor a second tab loses any."""

from contextlib import suppress
from time import time
from typing import Any

from hanoi.game import save_format
from hanoi.game.history import Game
from hanoi.game.links import DEFAULT_DISCS, page_puzzle, write_link
from hanoi.game.save_format import Bookmark, SavedGame, Settings, encode
from hanoi.game.shelf import ASIDE, Shelf, Storage, new_id
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.puzzle.puzzle import Puzzle

UNFINISHED_KEPT = 50
_OTHERS_KEPT = 10
_GAME = "game:"


class Saves:
    """A tab writes a game only under an id that it made itself, so tabs never write over each other.

    A resumed game gets a new id at its first change. Its old copy then goes, unless another tab has
    changed that meanwhile; and a tab that still has it open puts it back.
    """

    def __init__(self, lasting: Storage, this_tab: Storage) -> None:
        self._shelf, self._tab = Shelf(lasting), Shelf(this_tab)
        self.settings = self._shelf.read("settings", save_format.read_settings) or Settings()
        self.new_best = False  # whether the game on the board has just set one
        self.current_id = ""
        self._game: Game | None = None
        self._revision = 0
        self._text = ""  # the game as it was last stored or read
        self._id_is_ours = self._unsaved = self._refused = False
        self._clock = 0

    @property
    def failing(self) -> bool:
        return self._unsaved or self._refused

    def take_news(self) -> list[Message]:
        """What the player has yet to be told."""
        news, self._shelf.news = self._shelf.news, []
        return news

    def first_game(self, puzzle: Puzzle | None) -> Game:
        """The game for a page that has just loaded, with or without a puzzle in its link."""
        mark = self._tab.read("last", save_format.read_bookmark)
        if puzzle is None:
            mark = mark or self._shelf.read("last", save_format.read_bookmark)
            puzzle = save_format.puzzle_of(mark.link) if mark else page_puzzle(DEFAULT_DISCS)
        if mark and mark.link == write_link(puzzle):
            return (self.open(mark.id) or self.resume(puzzle)) if mark.id else Game(puzzle)
        return self.resume(puzzle)

    def resume(self, puzzle: Puzzle) -> Game:
        """The latest unfinished game of a puzzle, or a new one."""
        link = write_link(puzzle)
        for game_id, saved in self.games().items():
            if saved.link == link and saved.unfinished and (game := self.open(game_id)):
                return game
        return Game(puzzle)

    def open(self, game_id: str) -> Game | None:
        opened = self._shelf.read(_GAME + game_id, lambda text: (text, save_format.read_game(text).replay()))
        if opened is None:
            return None
        text, game = opened
        self._track(game, game_id, text)
        return game

    def games(self) -> dict[str, SavedGame]:
        """Every saved game by its id, latest first."""
        found = [
            (name.removeprefix(_GAME), saved)
            for name in self._shelf.names(_GAME)
            if (saved := self._shelf.read(name, save_format.read_game))
        ]
        return dict(sorted(found, key=lambda entry: entry[1].time, reverse=True))

    def keep(self, game: Game) -> None:
        """Save the game on the board, if it has changed or could not be saved before."""
        if game is not self._game:
            self._track(game, "", "")
            self._revision = 0
        if game.revision != self._revision:
            self._revision = game.revision
            self.new_best = game.solved and self._offer_best(game)
            self._unsaved = True
        if self._unsaved:
            self._write(game)

    def hold_on(self) -> None:
        """Another tab has changed the storage. If it took over the game that is open here, keep ours too."""
        if self._text and self._shelf.text(_GAME + self.current_id) is None:
            self._shelf.write(_GAME + self.current_id, self._text)

    def best(self, puzzle: Puzzle) -> int | None:
        return self._shelf.read(f"best:{write_link(puzzle)}", save_format.read_best)

    def bests(self) -> dict[Puzzle, int]:
        found = {}
        for name in self._shelf.names("best:"):
            with suppress(HanoiError):
                if best := self.best(puzzle := save_format.puzzle_of(name.removeprefix("best:"))):
                    found[puzzle] = best
        return found

    def change_setting(self, name: str, value: Any) -> None:
        self.settings = self.settings._replace(**{name: value})
        # Read again, in case another tab has changed a different setting.
        stored = self._shelf.read("settings", save_format.read_settings) or self.settings
        self._refused = not self._shelf.write("settings", encode(stored._asdict() | {name: value}))

    def set_aside(self) -> dict[str, str]:
        """The data that could not be read, exactly as it was found."""
        return {name: self._shelf.text(name) or "" for name in self._shelf.names(ASIDE)}

    def _offer_best(self, game: Game) -> bool:
        if game.aids or ((best := self.best(game.puzzle)) is not None and best <= game.moves):
            return False
        return self._shelf.write(f"best:{write_link(game.puzzle)}", encode({"moves": game.moves}))

    def _write(self, game: Game) -> None:
        game_id = self.current_id if self._id_is_ours else new_id()
        self._clock = max(self._clock + 1, int(time() * 1000))
        text = encode(SavedGame.of(game, self._clock)._asdict())
        if not self._shelf.write(_GAME + game_id, text):
            return
        if not self._id_is_ours:
            if self._text and self._text == self._shelf.text(_GAME + self.current_id):
                self._shelf.remove(_GAME + self.current_id)
            self._track(game, game_id, text)
            self._id_is_ours = True
            self._prune()
        self._text, self._unsaved = text, False

    def _track(self, game: Game, game_id: str, text: str) -> None:
        self.new_best = self.new_best and game is self._game
        self._game, self._revision, self.current_id, self._text = game, game.revision, game_id, text
        self._id_is_ours = self._unsaved = False
        mark = encode(Bookmark(write_link(game.puzzle), game_id)._asdict())
        self._tab.write("last", mark)
        self._shelf.read("last", save_format.read_bookmark)  # sets aside one that must not be written over
        self._refused = not self._shelf.write("last", mark)

    def _prune(self) -> None:
        games = self.games()
        for unfinished, kept in ((True, UNFINISHED_KEPT), (False, _OTHERS_KEPT)):
            for game_id in [i for i, saved in games.items() if saved.unfinished == unfinished][kept:]:
                self._shelf.remove(_GAME + game_id)
