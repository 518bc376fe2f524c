"""Keeping games, so that no reload, second tab or full storage loses one.

A tab that has not moved follows the stored game, whichever tab plays it. A tab writes over a stored game only
if that is still as the tab last saw it. If two tabs have both played on, the later one's game takes a new id.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from hanoi.game.challenge import Challenge
from hanoi.game.recorded import RecordedGame, new_id
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.puzzle.puzzle import Puzzle
from hanoi.storage.links import game_link
from hanoi.storage.records import Record, is_migrated
from hanoi.storage.safe_storage import SafeStorage

_FINISHED_KEPT = 10
GAME = "game:"
_BASE, _MOVED = "base:", "moved:"


class Copy(NamedTuple):
    """This tab's copy of a saved game.

    `text` is the game as this tab has it. `base` is what this tab last saw in the persistent storage, or ""
    if the game was not there. While they differ, the game is unsaved.
    """

    text: str
    base: str


class SavedGames:
    """The saved games, as one tab sees them. A game that cannot be saved waits in the tab's own storage."""

    def __init__(self, persistent: SafeStorage, this_tab: SafeStorage, clock: Callable[[], float]) -> None:
        self._persistent, self._tab, self._clock = persistent, this_tab, clock
        self._copies: dict[str, Copy] = {}  # of the game in play, and of those that are unsaved
        self._game: RecordedGame | None = None  # the one in play
        self._revision = self._time = 0
        self._warnings: list[Message] = []
        for name in this_tab.names(GAME):
            self._take_back_from_tab(name.removeprefix(GAME))
        self._recover_from_aside()

    @property
    def unsaved(self) -> list[str]:
        return [game_id for game_id, copy in self._copies.items() if copy.text != copy.base]

    def pop_warnings(self) -> list[Message]:
        warnings, self._warnings = self._warnings, []
        return warnings

    def records(self) -> dict[str, Record]:
        """Every game by its id, latest first."""
        ids = dict.fromkeys(
            [*(name.removeprefix(GAME) for name in self._persistent.names(GAME)), *self.unsaved]
        )
        found = [(game_id, record) for game_id in ids if (record := self.record(game_id))]
        return dict(sorted(found, key=lambda entry: entry[1].time, reverse=True))

    def remember(self, game_id: str, text: str) -> None:
        """Make `open` give the game as it was read a while ago, whatever another tab has done since."""
        self._copies.setdefault(game_id, Copy(text, text))

    def open(self, game_id: str) -> RecordedGame | None:
        if self._game and self._game.id == game_id:
            return self._game
        copy, game = self._copies.get(game_id), None
        with suppress(HanoiError):
            game = _replayed(copy.text) if copy else None
        if game is None:
            self._copies.pop(game_id, None)
            if not (read := self._persistent.read(GAME + game_id, lambda text: (text, _replayed(text)))):
                return None
            self._copies[game_id], game = Copy(read[0], read[0]), read[1]
        game.id, game.revision = game_id, 0
        return game

    def latest(self, puzzle: Puzzle, challenge: Challenge | None = None) -> RecordedGame | None:
        """The puzzle's latest unfinished game."""
        link = game_link(puzzle, challenge)
        ids = [key for key, record in self.records().items() if record.link == link and record.resumable]
        return next(filter(None, map(self.open, ids)), None)

    def follow(self, game: RecordedGame) -> RecordedGame | None:
        """The game in play as another tab has since left it, or None if that is no different.

        If that tab has deleted it, it stays deleted unless the player moves again here.
        """
        copy, found = self._copies.get(game.id), self._persistent.text(GAME + game.id) or ""
        if copy is None or copy.text != copy.base or found == copy.base:
            return None
        del self._copies[game.id]
        self._game = None
        newer = self.open(game.id) if found else None
        if not found and game.unfinished:
            self._warnings.append(Message("notice.deleted-elsewhere"))
        self._game = newer or game
        self._revision = self._game.revision
        return newer

    def save(self, game: RecordedGame) -> bool:
        """Save the game in play, and any that could not be saved before. Says whether it had changed."""
        if game is not self._game:
            if self._game:
                self._update_copy(self._game)
            self._game, self._revision = game, 0
            self._tab.remove(_MOVED + game.id)
        changed = self._update_copy(game)
        is_growing = any(not self._copies[game_id].base for game_id in self.unsaved)
        for game_id in self.unsaved:
            self._store(game_id)
        for game_id in self._copies.keys() - {game.id, *self.unsaved}:
            del self._copies[game_id]
        if is_growing and not self.unsaved:
            self._prune()
        return changed

    def present_id(self, game_id: str) -> str:
        """The current id of this tab's copy of a game. A copy gets a new id when two tabs diverge."""
        seen = set()
        while game_id not in seen and (moved := self._tab.text(_MOVED + game_id)):
            seen.add(game_id)
            game_id = moved
        return game_id

    def delete(self, game_id: str) -> str | None:
        """Delete a game, and return the text that `add` needs to restore it."""
        text = (
            self._copies[game_id].text if game_id in self.unsaved else self._persistent.text(GAME + game_id)
        )
        self._set_copy(game_id, None)
        self._persistent.remove(GAME + game_id)
        return text

    def add(self, game_id: str, text: str) -> None:
        """Add a game that is not stored. Call `save` afterwards."""
        self._set_copy(game_id, Copy(text, ""))

    def record(self, game_id: str) -> Record | None:
        if game_id in self.unsaved:
            return Record.read(self._copies[game_id].text)
        if not (read := self._persistent.read(GAME + game_id, lambda text: (text, Record.read(text)))):
            return None
        text, record = read
        if is_migrated(text) and game_id not in self._copies:  # Migrating may need a replay, so do it once.
            self._persistent.write(GAME + game_id, record.text())
        return record

    def _update_copy(self, game: RecordedGame) -> bool:
        if game.revision == self._revision:
            return False
        self._revision = game.revision
        self._time = max(self._time + 1, int(self._clock() * 1000))
        base = copy.base if (copy := self._copies.get(game.id)) else ""
        self._copies[game.id] = Copy(Record.of(game, self._time).text(), base)
        return True

    def _store(self, game_id: str) -> None:
        game_id = self._reconcile(game_id)
        text, base = self._copies[game_id]
        self._set_copy(game_id, Copy(text, text if self._persistent.write(GAME + game_id, text) else base))

    def _reconcile(self, game_id: str) -> str:
        """Make an unsaved copy safe to store over whatever is there now. Gives its id, which may be new."""
        text, base = self._copies[game_id]
        found = self._persistent.text(GAME + game_id) or ""
        if found == base:
            return game_id
        theirs = _readable(found)
        in_play = self._game if self._game and self._game.id == game_id else None
        if in_play and theirs:
            in_play.note_seen(theirs.aids)
        plays = [record.play for record in map(_readable, (text, base)) if record]
        if found and not (theirs and theirs.play in plays):
            self._set_copy(game_id, None)
            self._tab.write(_MOVED + game_id, moved := new_id())
            game_id, found = moved, ""
            self._warnings.append(Message("notice.two-games"))
        self._copies[game_id] = Copy(text, found)
        if in_play:
            in_play.id = game_id
            self._update_copy(in_play)
        return game_id

    def _set_copy(self, game_id: str, copy: Copy | None) -> None:
        if copy:
            self._copies[game_id] = copy
        else:
            self._copies.pop(game_id, None)
        held = copy if copy and copy.text != copy.base else None
        self._tab.write_or_remove(_BASE + game_id, held.base if held else None)
        self._tab.write_or_remove(GAME + game_id, held.text if held else None)

    def _take_back_from_tab(self, game_id: str) -> None:
        """After a reload, take up a game that was unsaved. A damaged one must never replace a good save."""
        text, base = self._tab.text(GAME + game_id) or "", self._tab.text(_BASE + game_id)
        if base is not None and _is_legal(text):
            self._copies[game_id] = Copy(text, base)
            return
        if base is not None:
            self._warnings.append(Message("notice.held-damaged"))
        self._set_copy(game_id, None)

    def _prune(self) -> None:
        """Remove all but the latest finished games. An unfinished one is never removed."""
        finished = [game_id for game_id, record in self.records().items() if not record.unfinished]
        for game_id in set(finished[_FINISHED_KEPT:]) - self._copies.keys():
            self._persistent.remove(GAME + game_id)

    def _recover_from_aside(self) -> None:
        """Restore games that a tab running an older release set aside because it could not read them."""
        for name, text in self._persistent.set_aside().items():
            if (game_id := name.partition(":" + GAME)[2]) and _is_legal(text):
                is_free = self._persistent.text(GAME + game_id) in (None, text)
                if self._persistent.write(GAME + (game_id if is_free else new_id()), text):
                    self._persistent.remove(name)


def _replayed(text: str) -> RecordedGame:
    return Record.read(text).replay()


def _is_legal(text: str) -> bool:
    with suppress(HanoiError):
        return bool(_replayed(text))
    return False


def _readable(text: str) -> Record | None:
    with suppress(HanoiError):
        return Record.read(text)
    return None
