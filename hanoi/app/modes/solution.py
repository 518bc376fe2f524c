"""The modes of Learn: a step of a solution, and a point of the map. The puzzle need not be the player's."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from hanoi.app.board import BoardView
from hanoi.app.modes.timeline import Timeline, looking_buttons
from hanoi.app.session import Banner, Mode, Session
from hanoi.game.incremental_solver import IncrementalSolver, why_steps_only
from hanoi.game.recorded import Aid
from hanoi.game.stepping import Place, StepView
from hanoi.puzzle.message import Message
from hanoi.puzzle.position import Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.solver.plan import Plan
from hanoi.storage.links import page_puzzle
from hanoi.text.language import Language

if TYPE_CHECKING:
    from hanoi.game.debugger import Debugger

_MOST_DISCS_SPELLED = 12


@dataclass(frozen=True, eq=False, repr=False)
class AtStep(Timeline):
    """The step may be one that the solution does not have. The board then shows the start."""

    of: IncrementalSolver
    is_asked: bool = True  # False when Learn has just opened, and no step has been asked for yet

    is_solution = True

    @cached_property
    def plan(self) -> Plan | None:
        """None while the solution is being searched for."""
        return self.of.plan(self.of.puzzle.start)

    @cached_property
    def view(self) -> StepView | None:
        return StepView(self.plan, self.step) if self.plan and 0 <= self.step <= self.last else None

    @property
    def last(self) -> int:
        return self.plan.length if self.plan else 0

    def at(self, step: int, *, running: bool = False) -> "AtStep":
        return replace(super().at(step, running=running), is_asked=True)

    def debugger(self) -> "Debugger | None":
        from hanoi.app.modes.plan_calls import plan_debugger  # Imported late, to keep start-up short.

        return plan_debugger(self.plan) if self.plan else None

    def place_in(self, debugger: "Debugger") -> Place:
        return super().place_in(debugger) if self.view else debugger.after_move(0)

    def solver(self, session: Session) -> IncrementalSolver:
        return self.of

    def position(self, session: Session) -> Position:
        return self.view.position if self.view else self.of.puzzle.start

    def describe(self, session: Session) -> Message:
        if self.view:
            return (not self.step and why_steps_only(self.of.puzzle)) or self.view.describe()
        return Message("steps.range", last=self.last) if self.plan else Message("status.searching")

    def mark(self, session: Session, board: BoardView, lang: Language) -> None:
        super().mark(session, board, lang)
        view, puzzle = self.view, self.of.puzzle
        if view and puzzle.is_textbook and session.saves.preferences.settings.binary:
            board["bits"], board["turning"] = format(view.step, f"0{puzzle.discs}b"), view.disc or None
        if self.pause:
            board["arrow"] = (*self.pause.next_move, "played") if self.pause.next_move else None
        elif view and view.move and not self.running:
            board["arrow"] = view.move.source, view.move.target, "played"

    def banner(self, session: Session) -> Banner:
        buttons = looking_buttons(session) if session.may.navigate else frozenset({"previous", "next"})
        text = Message("banner.step", step=self.step if self.view else 0)
        return Banner(buttons, text, self.last - self.step if self.view else None)

    def place(self, session: Session) -> tuple[Puzzle, int | None]:
        return self.of.puzzle, self.step

    def help_shown(self, session: Session) -> list[Aid]:
        return ["steps"] if self.view and (self.step or self.pause) else []

    def search_advanced(self, session: Session) -> None:
        if self.plan is None:
            session.mode = replace(self)  # The copy asks the solver again.


@dataclass(frozen=True, eq=False, repr=False)
class AtMapPoint(Mode):
    of: IncrementalSolver
    point: Position

    def solver(self, session: Session) -> IncrementalSolver:
        return self.of

    def position(self, session: Session) -> Position:
        return self.point

    def status(self, session: Session) -> Message:
        key = "map.point" if self.point.discs <= _MOST_DISCS_SPELLED else "map.far-point"
        return session.message or Message(key, position=self.point, count=self.of.remaining(self.point))

    def banner(self, session: Session) -> Banner:
        return Banner(looking_buttons(session), Message("banner.map"), self.of.remaining(self.point))

    def place(self, session: Session) -> tuple[Puzzle, int | None]:
        return self.of.puzzle, 0


def open_learn(session: Session) -> None:
    """Open Learn on the player's puzzle. While that would cost a star, open it on a plain tower instead."""
    is_secret = session.is_contested and "steps" not in session.game.aids
    solver = IncrementalSolver(page_puzzle(session.game.puzzle.discs)) if is_secret else session.solver
    session.show("learn", AtStep(solver, is_asked=False))
