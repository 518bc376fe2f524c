"""What the modes that go through a list of moves have in common: playback, and pausing among calls."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple, Self

from hanoi.app.board import BoardView
from hanoi.app.session import Mode, Session
from hanoi.game.stepping import Place
from hanoi.puzzle.message import Message
from hanoi.text.language import Language

if TYPE_CHECKING:
    from hanoi.game.calls import Path
    from hanoi.game.debugger import Debugger


class Pause(NamedTuple):
    """Where the debugger stands, and what the board and the status show of it."""

    place: Place
    chosen: "Path | None" = None  # a call that was picked in the tree
    message: Message | None = None
    discs: tuple[int, int] | None = None  # those of the chosen call, or of the running one
    next_move: tuple[str, str] | None = None  # if this line makes one
    kept: "frozenset[Path]" = frozenset()  # calls that stay open until the next step
    at_fault: bool = False


Branches = tuple[tuple[tuple[int, ...], bool], ...]
"""The path of each call that was opened or closed by hand, and whether it is open."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Timeline(Mode):
    step: int = 0  # how many of the moves have been made
    running: bool = False
    pause: Pause | None = None  # None while stepping by moves
    branches: Branches = ()

    is_solution = False

    @property
    def last(self) -> int:
        """How many moves there are."""
        raise NotImplementedError

    @property
    def fault(self) -> "Path | None":
        """The action that is blamed for a wrong run."""
        return None

    @property
    def fault_note(self) -> Message | None:
        """What that action should be."""
        return None

    @property
    def moves_before(self) -> int:
        """How many moves of the solution come before these."""
        return 0

    @property
    def steps_by_calls(self) -> bool:
        return self.pause is not None

    def debugger(self) -> "Debugger | None":
        """None if no calls are known to have made these moves."""
        return None

    def place_in(self, debugger: "Debugger") -> Place:
        return self.pause.place if self.pause else debugger.after_move(self.step)

    def describe(self, session: Session) -> Message:
        """The status for this step, when there is nothing more pressing to say."""
        raise NotImplementedError

    def at(self, step: int, *, running: bool = False) -> Self:
        """The same timeline at another step, which is kept within its ends."""
        step = min(max(step, 0), self.last)
        return replace(self, step=step, running=running and step < self.last, pause=None)

    def status(self, session: Session) -> Message:
        if self.running:  # It never changes, or a screen reader would never stop.
            return session.message or Message("status.playing")
        return session.message or (self.pause and self.pause.message) or self.describe(session)

    def mark(self, session: Session, board: BoardView, lang: Language) -> None:
        if self.pause:
            board["bright"] = self.pause.discs

    def tick(self, session: Session, moves: int) -> None:
        if self.running:
            session.mode, session.message = self.at(self.step + moves, running=True), None

    def step_by(self, session: Session, steps: int) -> None:
        session.enter(self.at(self.step + steps))

    def toggle_playback(self, session: Session) -> None:
        """Play or pause. At the end, play from the beginning."""
        session.enter(self.at(self.step if self.step < self.last else 0, running=not self.running))


def looking_buttons(session: Session) -> frozenset[str]:
    """The ways from a view back into play: Back to my game, and Play from here."""
    offers = {"back": session.solver, "play": session.shown_solver}
    return frozenset(name for name, solver in offers.items() if solver.playable)
