"""What the board is doing. Each mode owns its fields, so leaving it leaves nothing behind.

The player's game is not a mode. It stays as it is while anything else is on show.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from hanoi.game.game import Turn
from hanoi.game.incremental_solver import IncrementalSolver
from hanoi.game.stepping import Place, StepView
from hanoi.puzzle.message import Message
from hanoi.puzzle.position import Move, Position

if TYPE_CHECKING:
    from hanoi.game.calls import CallNode, Path


class Playing(NamedTuple):
    lifted: str | None = None  # the peg whose top disc is in the air
    hinting: bool = False
    pointed_reason: int | None = None  # the link of the hint's reason that is being pointed at
    retrying: bool = False  # back before a mistake, so the next move is judged
    held: int = 1  # how many discs are in the air, while any is

    @property
    def lifted_tower(self) -> int:
        """How many discs are lifted to be carried as one, or 0."""
        return self.held if self.lifted and self.held > 1 else 0


class Solving(NamedTuple):
    """Auto-play of the player's game."""

    moves: Iterator[Move] | None = None  # None until the way has been found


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


class AtStep(NamedTuple):
    """A step of the solution of the solver's puzzle, which need not be the player's."""

    solver: IncrementalSolver
    step: int
    view: StepView | None  # None while the solution is being searched for, or if it has no such step
    running: bool = False
    pause: Pause | None = None  # None while stepping by moves
    branches: Branches = ()


class AtPastMove(NamedTuple):
    """The position after some move of the player's attempt."""

    turns: list[Turn]
    step: int
    running: bool = False
    revealed: bool = False  # whether the best move from here is on show


class IllegalMove(NamedTuple):
    source: str
    target: str
    cause: Message


class Program(NamedTuple):
    """The legal moves of someone's program, and what the checker said of them."""

    solver: IncrementalSolver
    turns: list[Turn]
    verdict: list[Message]
    illegal: IllegalMove | None  # the move that would come after the last
    calls: "CallNode | None" = None
    fault: "Path | None" = None  # the action that is blamed

    @property
    def has_run(self) -> bool:
        return bool(self.verdict)


class AtProgramMove(NamedTuple):
    program: Program
    step: int
    running: bool = False
    revealed: bool = False
    ever_revealed: bool = False
    pause: Pause | None = None
    branches: Branches = ()

    @property
    def turns(self) -> list[Turn]:
        return self.program.turns

    @property
    def illegal_next(self) -> IllegalMove | None:
        return self.program.illegal if self.step == len(self.turns) - 1 else None


class AtMapPoint(NamedTuple):
    position: Position


Replay = AtPastMove | AtProgramMove
Mode = Playing | Solving | AtStep | Replay | AtMapPoint


def pause_of(mode: Mode) -> Pause | None:
    return mode.pause if isinstance(mode, AtStep | AtProgramMove) else None


def next_turn(mode: Replay) -> Turn | None:
    return mode.turns[mode.step + 1] if mode.step + 1 < len(mode.turns) else None
