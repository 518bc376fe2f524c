"""The player's game, and what is on show. `playing` and `looking` are the ways to change them."""

from hanoi.app.events import CodeOpened, Event, GameChanged, ModeEntered, ReviewOpened
from hanoi.app.modes import AtMapPoint, AtProgramMove, AtStep, Mode, Playing, Replay, Solving
from hanoi.game.carry import first_carry
from hanoi.game.incremental_solver import IncrementalSolver, why_steps_only
from hanoi.game.recorded import Aid, RecordedGame
from hanoi.puzzle.limits import PAGE_MOVES
from hanoi.puzzle.message import Message
from hanoi.puzzle.position import Move, Position
from hanoi.solver.plan import Plan

TABS = ("coach", "steps", "map", "code")


class Session:
    def __init__(self, game: RecordedGame) -> None:
        self.game, self.solver = game, IncrementalSolver(game.puzzle)
        self.mode: Mode = Playing()
        self.message: Message | None = None  # the status message in reply to the last intent
        self.exercise = 0  # the one that the Code tab has open; 0 is the player's own program
        self.review_open = False
        self.aids_off = False  # the link asks for nothing that gives the answer away
        self.embedded = False  # the link asks for the board and its buttons alone
        self.tab = self._first_tab
        self.events: list[Event] = []

    def enter(self, mode: Mode | None = None, message: Message | None = None) -> None:
        """Switch to a mode, and set the status message. With no mode, return to the player's game."""
        if self.shows_other_steps and not isinstance(mode, AtStep):
            self.tab = self._first_tab  # or the player's own solution would be given away unasked
        if self.aids_off and not isinstance(mode, AtProgramMove):
            self.review_open = False  # it was open only for the verdict on a list
        self.mode, self.message = Playing() if mode is None else mode, message
        self.events.append(ModeEntered())

    def open(self, game: RecordedGame) -> None:
        """Make another game the player's."""
        if game is not self.game:
            self.events.append(GameChanged(self.game))
            self.game, self.solver = game, IncrementalSolver(game.puzzle)
            self.review_open = False
            would_lose_by_help = game.unfinished or game.challenge
            if self.tab in ("steps", "code") or would_lose_by_help or not self.solver.playable:
                self.tab = self._first_tab
        self.enter()

    def set_options(self, embedded: bool, aids_off: bool) -> None:
        """Apply a link's options.

        A change returns to the game, since the options may forbid what was on show.
        """
        if (embedded, aids_off) != (self.embedded, self.aids_off):
            self.embedded, self.aids_off = embedded, aids_off
            self.tab, self.review_open = self._first_tab, False
            self.enter()

    def open_code(self, exercise: int) -> None:
        self.enter()
        self.tab, self.exercise = "code", exercise
        self.events.append(CodeOpened())

    def leave_code(self) -> None:
        if self.tab == "code":
            self.tab = self._first_tab
            self.enter()

    def open_review(self) -> None:
        self.tab, self.review_open = "coach", True
        self.events.append(ReviewOpened())

    @property
    def tabs(self) -> tuple[str, ...]:
        return ("coach", "code") if self.aids_off else TABS

    @property
    def help_on_show(self) -> list[Aid]:
        """The aids that are revealing the solution of the player's own puzzle right now."""
        puzzle = self.game.puzzle
        # A way to the same goal from another start soon joins the player's own.
        if self.shown_solver.puzzle.starting_at(puzzle.start) != puzzle or not self.solver.playable:
            return []
        showing: dict[Aid, object] = {
            # A review reveals every mistake, so in a challenge it counts as a hint.
            "hint": self.hint or (self.game.challenge and self.game.moves and self.shows_review),
            "steps": self.tab == "steps",
            "map": self.tab == "map" and puzzle.pegs == 3,
        }
        return [aid for aid, is_showing in showing.items() if is_showing]

    @property
    def shows_idea(self) -> bool:
        """Whether to show the challenge's introduction.

        A level's introduction is an aid, so `aids=off` hides it. The others only say how to play.
        """
        challenge = self.game.challenge
        return challenge is not None and not (self.aids_off and challenge.kind == "level")

    @property
    def shows_review(self) -> bool:
        return self.tab == "coach" and self.review_open

    @property
    def is_searching(self) -> bool:
        return self.solver.searching or self.shown_solver.searching

    @property
    def is_looking(self) -> bool:
        """Whether the board shows something other than the player's game."""
        return not isinstance(self.mode, Playing | Solving)

    @property
    def shows_other_steps(self) -> bool:
        return isinstance(self.mode, AtStep) and self.mode.solver.puzzle != self.game.puzzle

    @property
    def is_running(self) -> bool:
        return self.mode.running if isinstance(self.mode, AtStep | Replay) else isinstance(self.mode, Solving)

    @property
    def shown_solver(self) -> IncrementalSolver:
        """The solver for the puzzle on show."""
        if isinstance(self.mode, AtProgramMove):
            return self.mode.program.solver
        return self.mode.solver if isinstance(self.mode, AtStep) else self.solver

    @property
    def shown(self) -> Position:
        mode = self.mode
        if isinstance(mode, AtStep):
            return mode.view.position if mode.view else mode.solver.puzzle.start
        if isinstance(mode, Replay):
            return mode.turns[mode.step].position
        return mode.position if isinstance(mode, AtMapPoint) else self.game.position

    @property
    def wants_hint(self) -> bool:
        mode = self.mode
        return mode.hinting if isinstance(mode, Playing) else isinstance(mode, Replay) and mode.revealed

    @property
    def hint_plan(self) -> Plan | None:
        return self.shown_solver.plan(self.shown) if self.wants_hint else None

    @property
    def hint(self) -> Move | None:
        return plan.move(1) if (plan := self.hint_plan) else None

    @property
    def hinted_carry(self) -> Move | None:
        """The carry to give as a hint in the legend, if a shortest solution begins with one."""
        stage, plan = self.game.stage, self.hint_plan
        return first_carry(plan, stage.carries) if stage and plan and not self.is_looking else None

    @property
    def blocked_reason(self) -> Message | None:
        """Why no move can be made in the player's game, if none can."""
        if not self.solver.playable:
            return Message("course.too-large") if self.aids_off else why_steps_only(self.game.puzzle)
        if self.game.solved:
            return Message("status.solved", count=self.game.moves)
        return Message("status.full", limit=PAGE_MOVES) if self.game.full else None

    @property
    def _first_tab(self) -> str:
        return "coach" if self.solver.playable or self.aids_off else "steps"
