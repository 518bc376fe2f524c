"""The Saved games dialog."""

from hanoi.app.home.games import GameRow, GamesView
from hanoi.web.board import Board
from hanoi.web.dom import Node, Rows
from hanoi.web.panel import Panel


class GameButton(Node):
    """A list item that opens a saved game, and shows its board."""

    def __init__(self, parent: Node) -> None:
        super().__init__(parent.add("li").element)
        self.button = self.add("button", "game", type="button", data_action="games:open")
        self._board = Board(
            self.button.add("span", "board picture", aria_hidden="true").element, kind="picture"
        )
        self.name, self._progress = self.button.add("b"), self.button.add("span", "muted")

    def draw(self, game: GameRow) -> None:
        self.attribute("data-value", game.id)
        self.name.text(game.name)
        self._progress.text(game.progress)
        self._board.show(game.picture)


class _Row(GameButton):
    def __init__(self, parent: Node) -> None:
        super().__init__(parent)
        self.delete = self.add("button", "quiet", type="button", data_action="games:delete")
        self.icon = self.delete.add("svg", "icon", aria_hidden="true").add("use")


class GamesPanel(Panel[GamesView]):
    def bind(self) -> None:
        self._games = Rows(lambda: _Row(self.find("games")))
        self._bests = Rows(lambda: self.find("bests").add("li"))

    def draw(self, view: GamesView) -> None:
        find = self.find
        find("no-games").show(not view.games)
        for row, game in self._games.fit(view.games):
            row.draw(game)
            row.name.attribute("id", f"game-{game.id}")
            row.button.enable(not game.is_deleted)
            row.delete.attribute("aria-label", game.button)
            row.delete.attribute("title", game.button)
            row.delete.attribute("aria-describedby", f"game-{game.id}")
            row.icon.attribute("href", "#i-undo" if game.is_deleted else "#i-delete")
        find("more-games").show(view.more)
        find("more-games").text(view.more)
        find("bests-part").show(view.bests)
        for line, text in self._bests.fit(view.bests):
            line.text(text)
        find("aside").show(view.aside)
        find("aside-text").text(view.aside)
