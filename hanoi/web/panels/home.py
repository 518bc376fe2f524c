"""Home."""

from hanoi.app.home.home import HomeView, Tile
from hanoi.web.board import Board
from hanoi.web.dom import Node, Rows
from hanoi.web.panel import Panel
from hanoi.web.panels.games import GameButton
from hanoi.web.week import WeekRow


class _Tile(Node):
    """Its number, title and stars are drawn by the style sheet, so that its label alone is read out."""

    def __init__(self, parent: Node) -> None:
        super().__init__(parent.add("button", "tile", data_action="open").element)
        self._stars = self.add("span", "stars")
        self._board = Board(self.add("span", "board picture", aria_hidden="true").element, kind="picture")

    def draw(self, tile: Tile) -> None:
        self.attribute("data-value", tile.link)
        self.attribute("data-number", tile.number)
        self.attribute("data-title", tile.title)
        self.attribute("aria-label", tile.label)
        self.flag("aria-current", tile.is_next)
        self._stars.attribute("data-stars", "done" * tile.is_won if tile.stars is None else tile.stars)
        self._board.show(tile.picture)


class HomePanel(Panel[HomeView]):
    def bind(self) -> None:
        find = self.find
        self._week = WeekRow(find("week"))
        self._tiles = Rows(lambda: _Tile(find("tiles")))
        self._games = Rows(lambda: GameButton(find("recent-games")))

    def draw(self, view: HomeView) -> None:
        find, today, chapter = self.find, view.today, view.chapter
        find("today-date").text(today.date)
        find("today-about").text(today.about)
        find("open-today").text(today.button)
        find("open-today").attribute("data-value", today.link)
        find("open-today").css_class("primary", not today.week.next_puzzle)
        find("streak").text(today.week.streak)
        self._week.draw(today.week)
        find("chapter-title").text(chapter.title)
        find("chapter-about").text(chapter.about)
        find("previous-chapter").enable(chapter.has_previous)
        find("next-chapter").enable(chapter.has_next)
        for button, tile in self._tiles.fit(chapter.tiles):
            button.draw(tile)
        find("open-next").show(view.next_label)
        find("open-next").text(view.next_label)
        find("open-next").attribute("data-value", view.next_link)
        find("open-practice").show(not view.next_label)
        find("recent-games").show(view.games)
        for row, game in self._games.fit(view.games):
            row.draw(game)
        find("open-legend").attribute("data-value", view.legend_link)
        self.root.css_class("drawn", True)
