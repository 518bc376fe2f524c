"""The modes that go back over moves: those of the player's attempt, and those of a program."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

from hanoi.app.board import BoardView
from hanoi.app.modes.carrying import carry_view
from hanoi.app.modes.playing import Playing
from hanoi.app.modes.timeline import Timeline, looking_buttons
from hanoi.app.session import Banner, Session
from hanoi.game.game import Turn
from hanoi.game.incremental_solver import IncrementalSolver, cost_of_move
from hanoi.game.recorded import RecordedGame
from hanoi.game.stepping import Place, move_message, turn_message
from hanoi.puzzle.limits import LONGEST_NUMBERED
from hanoi.puzzle.message import Message
from hanoi.puzzle.position import Position
from hanoi.text.language import Language

if TYPE_CHECKING:
    from hanoi.game.calls import CallNode, Path
    from hanoi.game.debugger import Debugger


class IllegalMove(NamedTuple):
    source: str
    target: str
    cause: Message


@dataclass(frozen=True, eq=False, repr=False)
class Program:
    """The legal moves of someone's program."""

    solver: IncrementalSolver
    turns: list[Turn]
    has_run: bool = False
    illegal: IllegalMove | None = None  # the move that would come after the last
    calls: "CallNode | None" = None
    fault: "Path | None" = None  # the action that is blamed
    fault_note: Message | None = None  # what that action should be
    must_move: bool = True  # False if it only answers a question about the tower

    @cached_property
    def debugger(self) -> "Debugger | None":
        from hanoi.game.debugger import Debugger  # Imported late, to keep start-up short.

        return Debugger(self.calls, len(self.turns) - 1) if self.calls else None


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Replay(Timeline):
    wants_hint: bool = False  # The player has asked for the best move from here.

    @property
    def turns(self) -> list[Turn]:
        raise NotImplementedError

    @property
    def reviewed(self) -> Program | None:
        """The program whose moves these are, if they are not the player's."""
        return None

    @property
    def last(self) -> int:
        return len(self.turns) - 1

    def at(self, step: int, *, running: bool = False) -> Self:
        return replace(super().at(step, running=running), wants_hint=False)

    def position(self, session: Session) -> Position:
        return self.turns[self.step].position

    def status(self, session: Session) -> Message:
        if self.wants_hint and not session.message:
            hint = session.hint
            return move_message(hint, "status.best-move") if hint else Message("status.searching")
        return super().status(session)

    def describe(self, session: Session) -> Message:
        if self.step == self.last:
            return Message("status.at-end")
        return turn_message(self.turns[self.step + 1], "status.played-next", "carry.played-next")

    def mark(self, session: Session, board: BoardView, lang: Language) -> None:
        super().mark(session, board, lang)
        if hint := session.hint:
            board["arrow"] = hint.source, hint.target, "hint"
        elif not self.pause or self.pause.at_fault or self.pause.next_move:
            board["arrow"] = self._next_arrow(session)

    def reveal(self, session: Session) -> None:
        if not self._is_at_goal(session):
            session.enter(replace(self, running=False, wants_hint=True))

    def try_again(self, session: Session) -> None:
        """Let the player play on from this position."""
        if not self._is_at_goal(session):
            self._make_it_the_game(session)
            session.show("play", Playing(retrying=True))
            session.message = session.blocked_reason or Message("status.try-again")

    def _make_it_the_game(self, session: Session) -> None:
        raise NotImplementedError

    def _is_at_goal(self, session: Session) -> bool:
        return self.position(session) == self.solver(session).puzzle.goal

    def _next_arrow(self, session: Session) -> tuple[str, str, str] | None:
        if self.running or self.step == self.last:
            return None
        here, turn = self.turns[self.step : self.step + 2]
        assert turn.move
        before, after = map(self.solver(session).remaining, (here.position, turn.position))
        is_judged = session.may.help and before is not None and after is not None
        is_mistake = is_judged and cost_of_move(before or 0, after or 0, turn.number - here.number)
        return turn.move.source, turn.move.target, "mistake" if is_mistake else "played"


@dataclass(frozen=True, eq=False, repr=False)
class AtPastMove(Replay):
    """The position after some move of the player's attempt."""

    attempt: list[Turn]

    @property
    def turns(self) -> list[Turn]:
        return self.attempt

    def mark(self, session: Session, board: BoardView, lang: Language) -> None:
        super().mark(session, board, lang)
        latest = self.turns[max(self.step - 1, 0) : self.step + 1]
        board["carry"] = carry_view(latest, session.game.puzzle.rules)

    def banner(self, session: Session) -> Banner:
        text = Message("banner.past", step=self.turns[self.step].number, last=self.turns[-1].number)
        if self.turns[-1].number > LONGEST_NUMBERED:
            text = Message("carry.banner", step=self.step, last=self.last)
        return Banner(looking_buttons(session), text, session.solver.remaining(session.shown))

    def command(self, session: Session, name: str) -> None:
        session.show("play")
        session.mode.command(session, name)

    def game_moved_on(self, session: Session) -> None:
        session.show("play")
        session.mode.game_moved_on(session)

    def _make_it_the_game(self, session: Session) -> None:
        session.game.take_back(session.game.actions - self.step)


@dataclass(frozen=True, eq=False, repr=False)
class AtProgramMove(Replay):
    program: Program

    @property
    def turns(self) -> list[Turn]:
        return self.program.turns

    @property
    def reviewed(self) -> Program:
        return self.program

    @property
    def fault(self) -> "Path | None":
        return self.program.fault

    @property
    def fault_note(self) -> Message | None:
        return self.program.fault_note

    @property
    def moves_before(self) -> int:
        return self.turns[0].number

    def debugger(self) -> "Debugger | None":
        return self.program.debugger

    def place_in(self, debugger: "Debugger") -> Place:
        return debugger.end if self.step == self.last and not self.pause else super().place_in(debugger)

    def solver(self, session: Session) -> IncrementalSolver:
        return self.program.solver

    def describe(self, session: Session) -> Message:
        if illegal := self._illegal_next:
            return Message("status.illegal-next", **illegal._asdict())
        if not (self.last or self.program.must_move):
            return Message("run.status-question")
        if not self.program.has_run:
            return Message("run.status-before", peg=self.program.solver.puzzle.goal.tower_peg)
        return super().describe(session) if self.last else Message("run.status-no-move")

    def banner(self, session: Session) -> Banner:
        return Banner(looking_buttons(session))

    def score(self, session: Session) -> tuple[int, IncrementalSolver, Position]:
        return self.step, self.program.solver, session.shown

    def command(self, session: Session, name: str) -> None:
        """Solve for me goes on from the program's position. Any other command returns to the game."""
        if name == "solve" and not self._is_at_goal(session):
            self.try_again(session)
            session.mode.command(session, name)
        else:
            super().command(session, name)

    @property
    def _illegal_next(self) -> IllegalMove | None:
        return self.program.illegal if self.step == self.last else None

    def _next_arrow(self, session: Session) -> tuple[str, str, str] | None:
        illegal = self._illegal_next
        return (illegal.source, illegal.target, "illegal") if illegal else super()._next_arrow(session)

    def _make_it_the_game(self, session: Session) -> None:
        """The program's moves so far become a new game."""
        game = RecordedGame(self.program.solver.puzzle.starting_at(self.turns[0].position))
        for move, *_ in self.turns[: self.step + 1]:
            if move:
                game.play(move.source, move.target)
        if self.step:
            game.note_aid("program")
        session.open(game)
