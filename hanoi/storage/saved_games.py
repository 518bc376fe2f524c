"""Keeping games, so that no reload, second tab or full storage loses one.

A game keeps its id for life, and a tab writes over a stored game only if that is still as the tab last saw
it. If another tab has played on meanwhile, this tab's line of play becomes a game of its own.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from hanoi.game.challenge import Challenge
from hanoi.game.recorded import RecordedGame, new_id
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.puzzle import Puzzle
from hanoi.storage.links import game_link
from hanoi.storage.records import Record, is_migrated
from hanoi.storage.safe_storage import SafeStorage

UNFINISHED_KEPT = 50
_OTHERS_KEPT = 10
_GAME, _BASE, _MOVED = "game:", "base:", "moved:"


class Copy(NamedTuple):
    """This tab's copy of a saved game.

    `text` is the game as this tab has it. `base` is what this tab last saw in the persistent storage, or ""
    if the game was not there.
    """

    text: str
    base: str


class SavedGames:
    """The saved games, as one tab sees them.

    It keeps a copy of the game in play and of each game that could not be saved, both in memory and in the
    tab's own storage.
    """

    def __init__(self, persistent: SafeStorage, this_tab: SafeStorage, clock: Callable[[], float]) -> None:
        self._persistent, self._tab, self._clock = persistent, this_tab, clock
        self._copies: dict[str, Copy] = {}
        self._game: RecordedGame | None = None  # the one in play
        self._borrowed = False  # true until this tab shows or plays that game
        self._revision = self._time = 0
        for name in this_tab.names(_GAME):
            game_id = name.removeprefix(_GAME)
            if text := this_tab.text(name):
                base = this_tab.text(_BASE + game_id)
                self._copies[game_id] = Copy(text, text if base is None else base)
        self._recover_from_aside()

    @property
    def unsaved(self) -> list[str]:
        return [game_id for game_id, copy in self._copies.items() if copy.text != copy.base]

    def records(self) -> dict[str, Record]:
        """Every game by its id, latest first."""
        ids = dict.fromkeys(
            [*(name.removeprefix(_GAME) for name in self._persistent.names(_GAME)), *self._copies]
        )
        found = [(game_id, record) for game_id in ids if (record := self._record(game_id))]
        return dict(sorted(found, key=lambda entry: entry[1].time, reverse=True))

    def remember(self, game_id: str, text: str) -> None:
        """Make `open` give the game as it was read a while ago, whatever another tab has done since."""
        self._copies.setdefault(game_id, Copy(text, text))

    def open(self, game_id: str) -> RecordedGame | None:
        if self._game and self._game.id == game_id:
            return self._game
        game = None
        if copy := self._copies.get(game_id):
            try:
                game = Record.read(copy.text).replay()
            except HanoiError:
                self._set_copy(game_id, None)
        if not game and (read := self._persistent.read(_GAME + game_id, _text_and_game)):
            text, game = read
            self.remember(game_id, text)
        if game:
            game.id, game.revision = game_id, 0
        return game

    def latest(self, puzzle: Puzzle, challenge: Challenge | None = None) -> RecordedGame | None:
        """The puzzle's latest unfinished game."""
        link = game_link(puzzle, challenge)
        ids = [
            game_id for game_id, record in self.records().items() if record.link == link and record.resumable
        ]
        return next(filter(None, map(self.open, ids)), None)

    def save(self, game: RecordedGame, *, shown: bool) -> bool:
        """Save the game in play, and any that could not be saved before. Says whether it had changed."""
        if game is not self._game:
            self._leave_game()
            self._game, self._revision = game, 0
            self._borrowed = not shown and self._tab.text(_GAME + game.id) is None
            self._tab.remove(_MOVED + game.id)
            self._set_copy(game.id, self._copies.get(game.id))
            self.notice_other_tabs()
        if shown and self._borrowed:
            self._borrowed = False
            self._set_copy(game.id, self._copies.get(game.id))
        changed = self._update_copy(game)
        for game_id in self.unsaved:
            self._store(game_id)
        for game_id in self._copies.keys() - {game.id, *self.unsaved}:
            self._set_copy(game_id, None)
        return changed

    def give_back_if_changed(self) -> bool:
        """Drop a borrowed game if another tab has changed it, to avoid forking it. Returns whether it did."""
        if not (self._borrowed and self._game):
            return False
        text, base = self._copies.get(self._game.id, ("", ""))
        if text != base or base == (self._persistent.text(_GAME + self._game.id) or ""):
            return False
        self._set_copy(self._game.id, None)
        self._game = None
        return True

    def present_id(self, game_id: str) -> str:
        """The current id of this tab's copy of a game. A copy gets a new id when two tabs diverge."""
        seen = set()
        while game_id not in seen and (moved := self._tab.text(_MOVED + game_id)):
            seen.add(game_id)
            game_id = moved
        return game_id

    def notice_other_tabs(self) -> None:
        """Preserve this tab's games if another tab has changed or removed them. Call `save` afterwards."""
        for game_id in list(self._copies):
            self._reconcile(game_id)

    def delete(self, game_id: str) -> str | None:
        """Delete a game, and return the text that `undelete` needs to restore it."""
        copy = self._copies.get(game_id)
        text = copy.text if copy else self._persistent.text(_GAME + game_id)
        self._set_copy(game_id, None)
        self._persistent.remove(_GAME + game_id)
        return text

    def undelete(self, game_id: str, text: str) -> None:
        """Restore a deleted game. Call `save` afterwards."""
        self._set_copy(game_id, Copy(text, ""))

    def _record(self, game_id: str) -> Record | None:
        if copy := self._copies.get(game_id):
            return _readable(copy.text)
        if not (read := self._persistent.read(_GAME + game_id, lambda text: (text, Record.read(text)))):
            return None
        text, record = read
        if is_migrated(text):  # migrating may need a replay, so store the result for next time
            self._persistent.write(_GAME + game_id, record.text())
        return record

    def _leave_game(self) -> None:
        if self._game:
            self._update_copy(self._game)
            if self._game.id in self._copies:
                self._reconcile(self._game.id)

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
        stored = self._persistent.write(_GAME + game_id, text)
        self._set_copy(game_id, Copy(text, text if stored else base))
        if stored and not base:
            self._prune()

    def _reconcile(self, game_id: str) -> str:
        """Bring a copy up to date with the persistent storage. Gives its id, which may be a new one."""
        text, base = self._copies[game_id]
        found = self._persistent.text(_GAME + game_id) or ""
        if found == base:
            return game_id
        theirs, before = _readable(found), _readable(base)
        in_play = self._game if self._game and self._game.id == game_id else None
        if in_play and theirs:
            in_play.note_seen(theirs.aids)
        only_help_differs = in_play and theirs and before and _same_play(theirs, before)
        if found and found != text and not only_help_differs:
            self._set_copy(game_id, None)
            self._tab.write(_MOVED + game_id, moved := new_id())
            game_id, found = moved, ""
        self._set_copy(game_id, Copy(found if found and text == base else text, found))
        if in_play:
            in_play.id = game_id
            self._update_copy(in_play)
        return game_id

    def _set_copy(self, game_id: str, copy: Copy | None) -> None:
        if copy:
            self._copies[game_id] = copy
        else:
            self._copies.pop(game_id, None)
        if self._borrowed and self._game and self._game.id == game_id and game_id not in self.unsaved:
            copy = None
        self._tab.write_or_remove(_BASE + game_id, copy.base if copy and copy.base != copy.text else None)
        self._tab.write_or_remove(_GAME + game_id, copy.text if copy else None)

    def _prune(self) -> None:
        records = self.records()
        for resumable, kept in ((True, UNFINISHED_KEPT), (False, _OTHERS_KEPT)):
            ids = [game_id for game_id, record in records.items() if record.resumable == resumable]
            for game_id in set(ids[kept:]) - self._copies.keys():
                self._persistent.remove(_GAME + game_id)

    def _recover_from_aside(self) -> None:
        """Restore games that a tab running an older release set aside because it could not read them."""
        for name, text in self._persistent.set_aside().items():
            if game_id := name.partition(":" + _GAME)[2]:
                with suppress(HanoiError):
                    Record.read(text).replay()
                    is_free = self._persistent.text(_GAME + game_id) in (None, text)
                    if self._persistent.write(_GAME + (game_id if is_free else new_id()), text):
                        self._persistent.remove(name)


def _text_and_game(text: str) -> tuple[str, RecordedGame]:
    return text, Record.read(text).replay()


def _readable(text: str) -> Record | None:
    try:
        return Record.read(text)
    except HanoiError:
        return None


def _same_play(one: Record, other: Record) -> bool:
    return (one.link, one.script, one.cursor) == (other.link, other.script, other.cursor)
