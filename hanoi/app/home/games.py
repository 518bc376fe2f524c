"""The Saved games dialog: unfinished games, personal bests, and what has been set aside."""

import json
from typing import NamedTuple

from hanoi.app.board import BoardView, picture_view
from hanoi.app.events import DownloadAsked
from hanoi.app.model import Intents, Model, Panel
from hanoi.storage.links import read_link
from hanoi.storage.records import Record, position_in, puzzle_of

_ROWS_A_PAGE = 8


class GameRow(NamedTuple):
    id: str
    name: str
    progress: str
    picture: BoardView
    is_deleted: bool = False
    button: str = ""  # which deletes it, or takes that back


class GamesView(NamedTuple):
    games: list[GameRow]
    more: str
    bests: list[str]
    aside: str


def game_row(model: Model, game_id: str, record: Record) -> GameRow:
    lang, puzzle, challenge = model.lang, puzzle_of(record.link), read_link(record.link).challenge
    key = "games.progress" if record.moves else "games.at-start"
    if game_id in model.saves.games.unsaved:
        key = "games.unsaved"
    return GameRow(
        id=game_id,
        name=lang.say(challenge.caption) if challenge else lang.puzzle_in_full(puzzle),
        progress=lang.say(key, count=record.moves, when=model.browser.format_time(record.time, lang.code)),
        picture=picture_view(puzzle, position_in(record)),
        button=lang.say("games.delete"),
    )


class GamesPanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._deleted: dict[str, str] = {}  # Their rows stay while the dialog is open, to be brought back.
        self._listed = _ROWS_A_PAGE

    def intents(self) -> Intents:
        return {
            "open": self._open,
            "delete": self._toggle_deleted,
            "more": self._more,
            "download": self._download,
        }

    def opened(self) -> None:
        self._deleted, self._listed = {}, _ROWS_A_PAGE

    def view(self) -> GamesView:
        saves, lang = self.model.saves, self.model.lang
        records = saves.games.records() | {key: Record.read(text) for key, text in self._deleted.items()}
        records.pop(self.session.game.id, None)
        unfinished = [entry for entry in records.items() if entry[1].unfinished]
        unfinished.sort(key=lambda entry: entry[1].time, reverse=True)
        aside, unlisted, bests = (
            len(saves.persistent.set_aside()),
            len(unfinished) - self._listed,
            saves.bests.all(),
        )
        return GamesView(
            games=[self._row(*entry) for entry in unfinished[: self._listed]],
            more=lang.say("review.more", count=unlisted) if unlisted > 0 else "",
            bests=[
                lang.say("games.best", puzzle=lang.puzzle_in_full(puzzle), count=bests[puzzle])
                for puzzle in sorted(bests, key=lambda puzzle: (not puzzle.is_textbook, puzzle.discs))
            ],
            aside=lang.say("games.aside", count=aside) if aside else "",
        )

    def _row(self, game_id: str, record: Record) -> GameRow:
        row, say = game_row(self.model, game_id, record), self.model.lang.say
        if game_id in self._deleted:
            return row._replace(progress=say("games.deleted"), is_deleted=True, button=say("games.undelete"))
        return row

    def _open(self, game_id: str) -> None:
        if self.model.open_saved(game_id):
            self.model.dialogs.clear()

    def _more(self) -> None:
        self._listed += 3 * _ROWS_A_PAGE

    def _toggle_deleted(self, game_id: str) -> None:
        games = self.model.saves.games
        if game_id in self._deleted:
            games.add(game_id, self._deleted.pop(game_id))
        elif game_id in games.records() and (text := games.delete(game_id)):
            self._deleted[game_id] = text
            self.model.notices.clear_transient()  # One of them may say that this game is saved.

    def _download(self) -> None:
        text = json.dumps(self.model.saves.persistent.set_aside(), indent=2)
        self.session.events.append(DownloadAsked("hanoi-set-aside.json", text))
