"""Everything that the page stores, behind one `save`."""

from collections.abc import Callable

from hanoi.game.challenge import Challenge
from hanoi.game.recorded import RecordedGame
from hanoi.game.stars import MOST_STARS
from hanoi.puzzle.message import Message
from hanoi.puzzle.puzzle import Puzzle
from hanoi.storage.preferences import Preferences
from hanoi.storage.programs import Programs
from hanoi.storage.records import Bookmark, new_game
from hanoi.storage.safe_storage import SafeStorage, Storage
from hanoi.storage.saved_games import SavedGames
from hanoi.storage.scores import Bests, Progress, Results


class Saves:
    def __init__(self, persistent: Storage, this_tab: Storage, clock: Callable[[], float]) -> None:
        self.persistent, self.this_tab = SafeStorage(persistent), SafeStorage(this_tab)
        self.games = SavedGames(self.persistent, self.this_tab, clock)
        self.preferences = Preferences(self.persistent)
        self.bests = Bests(self.persistent)
        self.programs = Programs(self.persistent, self.this_tab)
        self.progress = Progress(self.persistent)
        self.results = Results(self.persistent)
        self._in_this_tab: Bookmark | None = None
        self._play: tuple[RecordedGame, int, bool] | None = None
        self._played: Bookmark | None = None  # until it has been stored

    @property
    def failing(self) -> bool:
        parts = self.games, self.preferences, self.bests, self.programs, self.progress, self.results
        return any(part.unsaved for part in parts)

    @property
    def has_played(self) -> bool:
        return self.persistent.text("last") is not None

    def score_of(self, challenge: Challenge) -> int:
        """The most stars earned. A part of the legend has none, and scores 1 once it is won."""
        return min(self.progress.of(f"{challenge.kind}:{challenge.name}"), MOST_STARS)

    def pop_warnings(self) -> list[Message]:
        return self.persistent.pop_warnings() + self.games.pop_warnings()

    def bookmarks(self, *, own: bool = False) -> list[Bookmark]:
        """Bookmarks to this tab's last game and, unless `own` is set, to the game last played in any tab."""
        storages = [self.this_tab] if own else [self.this_tab, self.persistent]
        found = (storage.read("last", Bookmark.read) for storage in storages)
        return [bookmark for bookmark in found if bookmark]

    def game_at(self, bookmark: Bookmark) -> RecordedGame:
        """The game, or a new one of its puzzle if it was never begun or is gone."""
        new, game = new_game(bookmark.link), self.games.open(bookmark.id)
        return game if game and (game.puzzle, game.challenge) == (new.puzzle, new.challenge) else new

    def resume(self, puzzle: Puzzle, challenge: Challenge | None = None) -> RecordedGame:
        """The latest unfinished game of the puzzle, or else a new one."""
        return self.games.latest(puzzle, challenge) or RecordedGame(puzzle, challenge)

    def save(self, game: RecordedGame) -> None:
        """Store whatever has changed, or could not be stored before.

        The bookmark that all tabs share changes only when the game is played, not when it is just opened.
        """
        changed = self.games.save(game)
        for part in (self.preferences, self.bests, self.programs, self.progress, self.results):
            part.save()
        bookmark = Bookmark.of(game)
        if bookmark != self._in_this_tab:
            self._in_this_tab = bookmark
            self.this_tab.write_or_remove("last", bookmark.text())
        play, self._play = self._play, (game, game.cursor, "hint" in game.aids)
        is_played = play != self._play if play and play[0] is game else game.cursor > 0 or game.is_kept
        if changed and is_played:
            self._played = bookmark
        if self._played and self._store_bookmark(self._played):
            self._played = None

    def _store_bookmark(self, bookmark: Bookmark) -> bool:
        stored = self.persistent.read("last", Bookmark.read)
        return stored == bookmark or self.persistent.write("last", bookmark.text())
