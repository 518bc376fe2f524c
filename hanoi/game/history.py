"""A game is a list of turns and a cursor, so that everything can be undone, even a restart."""

from typing import Literal, NamedTuple, get_args

from hanoi.puzzle.limits import PAGE_MOVES
from hanoi.puzzle.position import Move, Position
from hanoi.puzzle.puzzle import Puzzle

Aid = Literal["hint", "auto", "import"]  # from the least help to the most

# A turn is one character of the script: a move is 6 × source + target in base 36, with A as 0.
RESTART = "-"
_PAIRS = [source + target for source in "ABCDEF" for target in "ABCDEF"]
PAIR_OF_CODE = dict(zip("0123456789abcdefghijklmnopqrstuvwxyz", _PAIRS, strict=True))
_CODE_OF_PAIR = {pair: ord(code) for code, pair in PAIR_OF_CODE.items()}


class Turn(NamedTuple):
    """A move and where it led. With no move, the beginning of an attempt."""

    move: Move | None
    position: Position
    number: int
    attempt: int


class Game:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.turns = [Turn(None, puzzle.start, 0, 0)]
        self.cursor = 0
        self.aids_by_attempt: list[set[Aid]] = [set()]
        self.revision = 0  # changes whenever there is something new to save
        self._script = bytearray()  # kept up to date, so that saving need not walk through the turns

    @property
    def now(self) -> Turn:
        return self.turns[self.cursor]

    @property
    def position(self) -> Position:
        return self.now.position

    @property
    def moves(self) -> int:
        return self.now.number

    @property
    def aids(self) -> set[Aid]:
        """The help that this attempt has had. Undoing does not take it back; a restart begins afresh."""
        return self.aids_by_attempt[self.now.attempt]

    @property
    def main_aid(self) -> Aid | None:
        return next((aid for aid in reversed(get_args(Aid)) if aid in self.aids), None)

    @property
    def solved(self) -> bool:
        return self.position == self.puzzle.goal

    @property
    def full(self) -> bool:
        return self.cursor >= PAGE_MOVES

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.turns) - 1

    @property
    def can_restart(self) -> bool:
        return bool(self.moves or self.aids)

    @property
    def script(self) -> str:
        return self._script.decode()

    def attempt(self) -> list[Turn]:
        """The turns from the latest start or restart up to the cursor."""
        return self.turns[self.cursor - self.moves : self.cursor + 1]

    def play(self, source: str, target: str) -> Move:
        _, position, number, attempt = self.now
        move = self.puzzle.rules.move(position, source, target)
        self._add(Turn(move, position.after(move), number + 1, attempt), _CODE_OF_PAIR[source + target])
        return move

    def restart(self) -> None:
        self._add(Turn(None, self.puzzle.start, 0, self.now.attempt + 1), ord(RESTART))
        self.aids_by_attempt.append(set())

    def go_to(self, cursor: int) -> None:
        self.cursor = cursor
        self.revision += 1

    def note_aid(self, aid: Aid) -> None:
        if aid not in self.aids:
            self.aids.add(aid)
            self.revision += 1

    def _add(self, turn: Turn, code: int) -> None:
        if self.can_redo:
            del self.aids_by_attempt[self.now.attempt + 1 :]
            del self.turns[self.cursor + 1 :]
            del self._script[self.cursor :]
        self.turns.append(turn)
        self._script.append(code)
        self.go_to(self.cursor + 1)
