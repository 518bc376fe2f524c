"""The optional clock. It is read at each intent; between them the page counts on by itself."""

from typing import NamedTuple

from hanoi.app.model import Model
from hanoi.game.recorded import RecordedGame
from hanoi.storage.clocks import read_times, remove_unused_times, write_times

_SAVE_SECONDS = 1  # auto-play sends many intents a second, and each write wakes the other tabs


class ClockView(NamedTuple):
    milliseconds: int | None  # None for a game that was won before the clock was on
    is_running: bool


class Clock:
    def __init__(self, model: Model) -> None:
        self._model, self._storage = model, model.saves.persistent
        self._game: RecordedGame | None = None
        self._times: list[int] = []  # of each attempt, since a restart can be undone
        self._attempt = 0
        self._running_since: float | None = None
        self._saved_at = 0.0

    def update(self) -> None:
        """Count the time since the last call, and then follow the game as it is now."""
        model, game = self._model, self._model.session.game
        was_running = self._running_since is not None
        if not (model.settings.clock or was_running):
            return
        now = model.browser.now()
        if self._running_since is not None:
            self._times[self._attempt] += max(0, round(1000 * (now - self._running_since)))
        if game is not self._game:
            if was_running:
                self._save(now)
            remove_unused_times(self._storage)
            self._game, self._times = game, read_times(self._storage, game.id)
        self._attempt = game.attempt_index
        self._times = (self._times + [0] * len(game.attempts))[: len(game.attempts)]
        has_begun = game.moves > 0 or (game.can_redo and self._times[self._attempt] > 0)
        if not has_begun:
            self._times[self._attempt] = 0
        is_running = model.settings.clock and has_begun and not game.solved and model.browser.is_visible()
        self._running_since = now if is_running else None
        if was_running and (not is_running or now - self._saved_at >= _SAVE_SECONDS):
            self._save(now)

    def view(self) -> ClockView | None:
        if not (self._model.settings.clock and self._game):
            return None
        time = self._times[self._attempt]
        return ClockView(None if self._game.solved and not time else time, self._running_since is not None)

    def _save(self, now: float) -> None:
        if self._game:
            write_times(self._storage, self._game.id, self._times)
            self._saved_at = now
