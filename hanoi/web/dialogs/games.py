"""The Saved games dialog: unfinished games, personal bests, and what has been set aside."""

import json
from typing import TYPE_CHECKING

from pyscript import document, window

from hanoi.game.save_format import puzzle_of
from hanoi.game.saves import UNFINISHED_KEPT
from hanoi.web.dom import ButtonRow, Rows, node

if TYPE_CHECKING:
    from hanoi.web.app import App

_SHORT_DATE = '{"dateStyle": "medium", "timeStyle": "short"}'


class Part:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._games = Rows(lambda: ButtonRow(node("games"), "open-game", second="muted"))
        self._bests = Rows(lambda: node("bests").add("li"))
        app.actions |= {"open-game": self._open, "download-aside": self._download}

    def opened(self) -> None:
        saves, lang = self._app.saves, self._app.lang
        games = {i: game for i, game in saves.games().items() if game.unfinished and i != saves.current_id}
        node("games-kept").text(lang.say("games.kept", count=UNFINISHED_KEPT))
        node("no-games").show(not games)
        dates = window.Intl.DateTimeFormat.new(document.documentElement.lang, window.JSON.parse(_SHORT_DATE))
        for row, (game_id, game) in zip(self._games.resize(len(games)), games.items(), strict=True):
            row.attribute("data-value", game_id)
            row.first.text(lang.puzzle_in_full(puzzle_of(game.link)))
            row.second.text(lang.say("games.progress", moves=game.moves, when=dates.format(game.time)))
        bests = sorted(saves.bests().items(), key=lambda best: (not best[0].is_textbook, best[0].discs))
        node("bests-part").show(bests)
        for line, (puzzle, moves) in zip(self._bests.resize(len(bests)), bests, strict=True):
            line.text(lang.say("games.best", puzzle=lang.puzzle_in_full(puzzle), moves=moves))
        aside = saves.set_aside()
        node("aside").show(aside)
        node("aside-text").text(lang.say("games.aside", count=len(aside)))

    def render(self) -> None:
        """Storage is read once, on opening."""

    def _open(self, game_id: str) -> None:
        self._app.close_dialog()
        self._app.open_saved(game_id)

    def _download(self, _: str) -> None:
        link = document.createElement("a")
        link.download = "hanoi-set-aside.json"
        link.href = "data:application/json," + window.encodeURIComponent(
            json.dumps(self._app.saves.set_aside(), indent=2)
        )
        link.click()
