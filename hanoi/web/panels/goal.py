"""The goal, enlarged."""

from hanoi.app.play.goal import GoalView
from hanoi.web.board import Board
from hanoi.web.panel import Panel


class GoalPanel(Panel[GoalView]):
    def bind(self) -> None:
        self._board = Board(self.find("large-goal").element, kind="picture")

    def draw(self, view: GoalView) -> None:
        self._board.show(view.board)
        self.find("goal-in-words").text(view.words)
