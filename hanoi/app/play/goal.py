"""The goal, enlarged."""

from typing import NamedTuple

from hanoi.app.board import BoardView, goal_view
from hanoi.app.model import Panel
from hanoi.text.discs import stack_in_words


class GoalView(NamedTuple):
    board: BoardView
    words: str


class GoalPanel(Panel):
    def view(self) -> GoalView:
        puzzle, lang = self.session.shown_solver.puzzle, self.model.lang
        stacks = {peg: stack_in_words(puzzle.goal, peg, lang) for peg in puzzle.peg_names}
        sentences = [
            lang.say("board.stack" if discs else "board.no-stack", peg=peg, discs=discs)
            for peg, discs in stacks.items()
        ]
        return GoalView(goal_view(puzzle, lang), " ".join(sentences))
