"""The player's game, the screen that is open, and the mode that the board is in."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from hanoi.app.board import BoardView
from hanoi.app.events import Event, GameChanged, ModeEntered, ScreenOpened
from hanoi.app.guest import Guest
from hanoi.app.permissions import Permissions
from hanoi.game.incremental_solver import IncrementalSolver, why_steps_only
from hanoi.game.recorded import Aid, RecordedGame
from hanoi.puzzle.limits import PAGE_MOVES
from hanoi.puzzle.message import Message
from hanoi.puzzle.position import Move, Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.solver.plan import Plan
from hanoi.storage.saves import Saves
from hanoi.text.language import Language

Screen = Literal["home", "play", "learn", "code"]
Sheet = Literal["why", "review", "map", "class"]  # an extra panel that is open on a screen


class Banner(NamedTuple):
    """What is on show in place of the player's game, and the buttons that replace Undo, Restart and Hint."""

    buttons: frozenset[str] = frozenset()  # of back, play, pause, go-on, previous and next
    text: Message | None = None
    remaining: int | None = None


class Mode:
    """What the board shows, and how it answers the player.

    A mode is never changed: it is replaced, so leaving one leaves nothing behind. The player's game is not a
    mode, and stays as it is while anything else is on show. The defaults here suit a mode that only looks.
    """

    is_looking = True  # whether the board shows something other than the player's game
    running = False  # whether it wants `tick`
    wants_hint = False

    @property
    def steps_by_calls(self) -> bool:
        """Whether the arrow keys drive the debugger."""
        return False

    # What it shows

    def solver(self, session: "Session") -> IncrementalSolver:
        return session.solver

    def position(self, session: "Session") -> Position:
        return session.game.position

    def status(self, session: "Session") -> Message:
        raise NotImplementedError

    def mark(self, session: "Session", board: BoardView, lang: Language) -> None:
        """Add this mode's marks, such as an arrow or a lifted disc, to the view of its position."""

    def banner(self, session: "Session") -> Banner:
        return Banner()

    def score(self, session: "Session") -> tuple[int, IncrementalSolver, Position]:
        """For the counters: the moves made, and the solver and position that give the moves to go."""
        return session.game.moves, session.solver, session.game.position

    def shows_win(self, session: "Session") -> bool:
        return False

    def place(self, session: "Session") -> tuple[Puzzle, int | None]:
        """The puzzle and step that the address names."""
        return session.game.puzzle, None

    def help_shown(self, session: "Session") -> list[Aid]:
        return ["hint"] if session.hint else []

    def game_buttons(self, session: "Session") -> set[str]:
        """Which of hint, undo, redo and restart can be pressed."""
        game = session.game
        buttons = {"hint": not session.blocked_reason, "undo": game.can_undo, "redo": game.can_redo}
        return {name for name, enabled in (buttons | {"restart": game.can_restart}).items() if enabled}

    # What it does

    def touch(self, session: "Session", gesture: str, *values: str) -> None:
        """Answer a gesture on the board. static/board/view.js lists them."""
        if gesture not in ("grab", "resize-tower"):
            session.message = Message("status.only-looking" if session.may.navigate else "course.only-steps")

    def command(self, session: "Session", name: str) -> None:
        """Answer hint, undo, redo, restart or solve. From another view, these only return to the game."""
        self.escape(session)

    def escape(self, session: "Session") -> None:
        if session.may.navigate:
            session.show("play")

    def tick(self, session: "Session", moves: int) -> None:
        """Advance auto-play or playback."""

    def step_by(self, session: "Session", steps: int) -> None:
        """Answer an arrow key or a clicker."""

    def point_at_reason(self, session: "Session", index: int | None) -> None:
        """The player points at one of the reasons for a hint, or at none."""

    def search_advanced(self, session: "Session") -> None:
        """The search for the solution has got further."""

    def game_moved_on(self, session: "Session") -> None:
        """Another tab has played on in the player's game."""


class Session:
    def __init__(self, game: RecordedGame, saves: Saves, playing: Callable[[], Mode]) -> None:
        """`playing` makes the mode in which the player moves the discs."""
        self.game, self.solver = game, IncrementalSolver(game.puzzle)
        self.saves, self._playing = saves, playing
        self.mode = playing()
        self.message: Message | None = None  # the answer to the last intent
        self.screen: Screen = "play"
        self.sheet: Sheet | None = None
        self.exercise = 0  # the one that Code has open; 0 is the player's own program
        self.guest: Guest | None = None  # the latest, which Code goes on offering
        self._shows_guest = False
        self.may = Permissions()
        self.events: list[Event] = []

    def enter(self, mode: Mode | None = None, message: Message | None = None) -> None:
        """Change the mode, on the same screen. With no mode, the player moves the discs."""
        self.mode, self.message = mode or self._playing(), message
        self.events.append(ModeEntered())

    def show(self, screen: Screen, mode: Mode | None = None, sheet: Sheet | None = None) -> None:
        self.screen, self.sheet = screen, sheet
        self.enter(mode)
        self.events.append(ScreenOpened())

    def open(self, game: RecordedGame) -> None:
        """Make another game the player's, and show it."""
        if game is not self.game:
            self.events.append(GameChanged(self.game, from_home=self.screen == "home"))
            self.game, self.solver = game, IncrementalSolver(game.puzzle)
        self.show("play")

    def open_code(self, exercise: int) -> None:
        self.exercise, self._shows_guest = exercise, False
        self.show("code")

    def open_guest(self, guest: Guest) -> None:
        self.exercise, self.guest, self._shows_guest = guest.exercise, guest, True
        self.show("code")

    def open_class(self) -> None:
        self.show("code", sheet="class")

    @property
    def guest_on_show(self) -> Guest | None:
        """The guest, if that is the program that Code has open."""
        return self.guest if self._shows_guest else None

    @property
    def tabs(self) -> tuple[Screen, ...]:
        return ("play", "learn", "code") if self.may.help else ("play", "code")

    @property
    def tab(self) -> Screen:
        """The tab that is selected. Home belongs to Play."""
        return "play" if self.screen == "home" else self.screen

    @property
    def shown_solver(self) -> IncrementalSolver:
        return self.mode.solver(self)

    @property
    def shown(self) -> Position:
        return self.mode.position(self)

    @property
    def shows_own_puzzle(self) -> bool:
        return self.shown_solver.puzzle == self.game.puzzle

    @property
    def is_searching(self) -> bool:
        return self.solver.searching or self.shown_solver.searching

    @property
    def hint_plan(self) -> Plan | None:
        return self.shown_solver.plan(self.shown) if self.mode.wants_hint else None

    @property
    def hint(self) -> Move | None:
        return plan.move(1) if (plan := self.hint_plan) else None

    @property
    def plays_for_stars(self) -> bool:
        """Whether the game is a level, a daily or a practice puzzle."""
        return self.game.challenge is not None and self.game.challenge.kind != "legend"

    @property
    def is_contested(self) -> bool:
        """Whether stars are at stake, so that nothing may reveal a mistake unasked."""
        return self.plays_for_stars and not self.game.solved

    @property
    def help_has_price(self) -> bool:
        """Whether help would cost a star just now. Once that is paid, more help is free."""
        return self.is_contested and not self.game.aids

    @property
    def help_on_show(self) -> list[Aid]:
        """What is giving away the player's own puzzle just now."""
        if self.game.challenge:
            # Only help whose price was shown counts here, and looking around has none.
            return ["hint"] if self.hint and self.shown_solver is self.solver else []
        puzzle = self.game.puzzle
        # A way to the same goal from another start soon joins the player's own.
        if self.shown_solver.puzzle.starting_at(puzzle.start) != puzzle or not self.solver.playable:
            return []
        shows_map = self.sheet == "map" and puzzle.pegs == 3 and not puzzle.variant
        return [*self.mode.help_shown(self), "map"] if shows_map else self.mode.help_shown(self)

    @property
    def blocked_reason(self) -> Message | None:
        """Why no move can be made in the player's game, if none can."""
        if not self.solver.playable:
            return why_steps_only(self.game.puzzle) if self.may.help else Message("course.too-large")
        if self.game.solved:
            return Message("status.solved", count=self.game.moves)
        return Message("status.full", limit=PAGE_MOVES) if self.game.full else None
