"""The Saved games dialog: unfinished games, and what has been set aside."""

import json
from typing import NamedTuple

from hanoi.app.challenges import name_of
from hanoi.app.events import DownloadAsked
from hanoi.app.model import Intents, Model, Panel
from hanoi.storage.links import read_link
from hanoi.storage.records import Record, puzzle_of
from hanoi.storage.saved_games import UNFINISHED_KEPT


class GameRow(NamedTuple):
    id: str
    name: str
    progress: str
    is_deleted: bool
    button: str  # which deletes it, or takes that back


class GamesView(NamedTuple):
    kept: str
    games: list[GameRow]
    aside: str


class GamesPanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._deleted: dict[str, str] = {}  # their rows stay while the dialog is open, to be brought back

    def intents(self) -> Intents:
        return {"open": self._open, "delete": self._toggle_deleted, "download": self._download}

    def opened(self) -> None:
        self._deleted = {}
        self.model.saves.notice_other_tabs()

    def view(self) -> GamesView:
        saves, lang = self.model.saves, self.model.lang
        records = saves.games.records() | {
            game_id: Record.read(text) for game_id, text in self._deleted.items()
        }
        records.pop(self.session.game.id, None)
        latest_first = sorted(records.items(), key=lambda entry: entry[1].time, reverse=True)
        aside = len(saves.persistent.set_aside())
        return GamesView(
            kept=lang.say("games.kept", count=UNFINISHED_KEPT),
            games=[self._row(game_id, record) for game_id, record in latest_first if record.unfinished],
            aside=lang.say("games.aside", count=aside) if aside else "",
        )

    def _row(self, game_id: str, record: Record) -> GameRow:
        model, lang = self.model, self.model.lang
        challenge = read_link(record.link).challenge
        name = lang.say(name_of(challenge)) if challenge else lang.puzzle_in_full(puzzle_of(record.link))
        if game_id in self._deleted:
            return GameRow(game_id, name, lang.say("games.deleted"), True, lang.say("games.undelete"))
        if game_id in model.saves.games.unsaved:
            progress = lang.say("games.unsaved", count=record.moves)
        else:
            when = model.browser.format_time(record.time, lang.code)
            progress = lang.say(
                "games.progress" if record.moves else "games.at-start", count=record.moves, when=when
            )
        return GameRow(game_id, name, progress, False, lang.say("games.delete"))

    def _open(self, game_id: str) -> None:
        if self.model.open_saved(game_id):
            self.model.dialogs.clear()

    def _toggle_deleted(self, game_id: str) -> None:
        games = self.model.saves.games
        if game_id in self._deleted:
            games.undelete(game_id, self._deleted.pop(game_id))
        elif game_id in games.records() and (text := games.delete(game_id)):
            self._deleted[game_id] = text
            self.model.notices.clear_transient()  # one may say that this game is saved

    def _download(self) -> None:
        text = json.dumps(self.model.saves.persistent.set_aside(), indent=2)
        self.session.events.append(DownloadAsked("hanoi-set-aside.json", text))
