"""A game as the page keeps it: with an id, a script to save, and the help that each attempt has had."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import takewhile
from os import urandom
from typing import TYPE_CHECKING, Literal, get_args

from hanoi.game.carry import after_carry, carry_length
from hanoi.game.challenge import Challenge
from hanoi.game.game import Game, Turn
from hanoi.puzzle.errors import IllegalMoveError
from hanoi.puzzle.limits import PAGE_MOVES
from hanoi.puzzle.notation import read_peg
from hanoi.puzzle.position import Move
from hanoi.puzzle.puzzle import Puzzle

if TYPE_CHECKING:
    from hanoi.game.legend import Stage

# The kinds of help, from least to most. "program" means that the game began with a program's moves, and
# "import" that it consists only of a program's move list.
Aid = Literal["map", "steps", "hint", "program", "auto", "import"]

# How help in one attempt counts in the others: auto-play as having seen the steps, a program not at all.
_AS_SEEN: dict[Aid, Aid] = {"map": "map", "steps": "steps", "hint": "hint", "auto": "steps"}

# A turn is one character of the script: a move is 6 × source + target in base 36, with A as 0.
# A carry is the move of its largest disc, after its number of discs in brackets.
_TURN = r"(?s)(?:\[([0-9]{1,2})\])?(.)"
_RESTART = "-"
_PAIRS = [source + target for source in "ABCDEF" for target in "ABCDEF"]
_PAIR_OF_CODE = dict(zip("0123456789abcdefghijklmnopqrstuvwxyz", _PAIRS, strict=True))
_CODE_OF_PAIR = {pair: code for code, pair in _PAIR_OF_CODE.items()}


def new_id() -> str:
    return urandom(6).hex()


def _code_of(turn: Turn) -> bytes:
    if turn.move is None:
        return _RESTART.encode()
    disc, source, target = turn.move
    return ((f"[{disc}]" if turn.is_carry else "") + _CODE_OF_PAIR[source + target]).encode()


class Attempt:
    """The play from the start, or from a restart, until the next restart."""

    def __init__(self, first_turn: int) -> None:
        self.first_turn = first_turn
        self.aids: set[Aid] = set()  # all the help shown since it began
        self.aids_at_win: set[Aid] = set()  # the help used up to the win; help shown later does not count
        self.auto_from = 0  # how many moves came before auto-play's first
        self.redo_before = ""  # the script of what could be redone when the restart came


class RecordedGame(Game):
    def __init__(self, puzzle: Puzzle, challenge: Challenge | None = None) -> None:
        super().__init__(puzzle.start, puzzle.goal, pegs=puzzle.pegs, rules=puzzle.rules)
        self.challenge = challenge  # None in free play
        self.id = new_id()
        self.is_kept = False  # whether it is worth saving before its first move
        self.attempts = [Attempt(0)]
        self.revision = 0  # rises whenever there is something new to save
        self._script = bytearray()  # kept up to date, so that saving need not walk through the turns

    @property
    def cursor(self) -> int:
        return self._cursor

    @property
    def script(self) -> str:
        return self._script.decode()

    @property
    def turn(self) -> Turn:
        """The turn that led to the present position."""
        return self._turns[self._cursor]

    @property
    def actions(self) -> int:
        """Like `moves`, but a carry counts as one."""
        return self._cursor - self.attempts[self.attempt_index].first_turn

    @property
    def has_carried(self) -> bool:
        return self.actions < self.moves

    @property
    def takes_carries(self) -> bool:
        """Whether this game allows carries, for a player who has unlocked them."""
        return (
            self.puzzle.pegs == 3
            and not self.puzzle.variant
            and (self.challenge is None or self.challenge.kind == "legend")
        )

    @property
    def stage(self) -> "Stage | None":
        """The stage of the legend that this is a game of, if any."""
        if self.challenge is None or self.challenge.kind != "legend":
            return None
        from hanoi.game.legend import STAGES  # imported late, to keep start-up fast

        return STAGES[int(self.challenge.name) - 1]

    @property
    def aids(self) -> set[Aid]:
        """The help that counts against this attempt. Undoing does not take it back; a restart does."""
        attempt = self.attempts[self.attempt_index]
        return attempt.aids_at_win if self.solved else attempt.aids

    @property
    def main_aid(self) -> Aid | None:
        return next((aid for aid in reversed(get_args(Aid)) if aid in self.aids), None)

    @property
    def full(self) -> bool:
        return self._cursor >= PAGE_MOVES

    @property
    def can_restart(self) -> bool:
        return bool(self.moves or self.aids)

    @property
    def unfinished(self) -> bool:
        """Whether there are moves to come back to: on the board, to redo, or behind a restart."""
        last_turns = (self._turns[attempt.first_turn - 1] for attempt in self.attempts[1:])
        left_midway = any(turn.number and turn.position != self.puzzle.goal for turn in last_turns)
        is_set_up = self.is_kept and len(self._turns) == 1
        return not self.solved and (self.moves > 0 or self.can_redo or left_midway or is_set_up)

    def turns(self, most_actions: int = PAGE_MOVES) -> list[Turn]:
        """The present attempt up to the cursor: its start, and then a turn for each move or carry."""
        return self._turns[self._cursor - min(self.actions, most_actions) : self._cursor + 1]

    def keep(self) -> None:
        self.is_kept = True
        self.revision += 1

    def restart(self) -> None:
        """Start again, and remember what could be redone, for `undo` to bring back."""
        undone = self._turns[self._cursor + 1 :]
        redo = b"".join(map(_code_of, takewhile(lambda turn: turn.move, undone))).decode()
        super().restart()
        self.attempts[-1].redo_before = redo

    def undo(self) -> Move | None:
        """Undoing a restart makes the moves that it cut off available to `redo` again."""
        attempt = self.attempts[self.attempt_index]
        redo = attempt.redo_before if self._cursor == attempt.first_turn else ""
        move = super().undo()
        if redo:
            cursor = self._cursor
            self.play_script(redo)
            self._go_to(cursor)
        return move

    def play(self, source: str, target: str) -> Move:
        """A move by hand."""
        move = super().play(source, target)
        self._note_own_turn()
        return move

    def carry(self, discs: int, source: str, target: str) -> Move:
        """Move discs 1 to `discs` as one turn, counting all their moves. Returns the largest one's move."""
        move = self._carry(discs, source, target)
        self._note_own_turn()
        return move

    def auto_play(self, move: Move) -> Move:
        attempt = self.attempts[self.attempt_index]
        attempt.auto_from = min(attempt.auto_from, self.moves) if "auto" in attempt.aids else self.moves
        if "auto" not in attempt.aids:
            self.note_aid("auto")
        super().play(move.source, move.target)
        self._note_win()
        return move

    def play_script(self, script: str) -> None:
        """Replay a saved script. Raises `KeyError` or `HanoiError` if it does not fit this puzzle."""
        for discs, code in re.findall(_TURN, script):
            if discs:
                self._carry(int(discs), *_PAIR_OF_CODE[code])
            elif code == _RESTART:
                self.restart()
            else:
                super().play(*_PAIR_OF_CODE[code])

    def take_back(self, turns: int) -> None:
        self._go_to(self._cursor - turns)

    def note_aid(self, aid: Aid) -> None:
        """Record help. The other attempts have seen it too, and Undo or Redo can return to them."""
        self._add_aids(self.attempts[self.attempt_index], {aid})
        self.note_seen([[aid]] * len(self.attempts))

    def note_seen(self, aids_by_attempt: Iterable[Iterable[Aid]]) -> None:
        """Record help that was given to another line of play of this game."""
        for attempt, aids in zip(self.attempts, aids_by_attempt, strict=False):
            self._add_aids(attempt, {_AS_SEEN[aid] for aid in aids if aid in _AS_SEEN})

    @property
    def attempt_index(self) -> int:
        return bisect_right(self.attempts, self._cursor, key=lambda attempt: attempt.first_turn) - 1

    def _carry(self, discs: int, source: str, target: str) -> Move:
        if not self.takes_carries:
            raise IllegalMoveError("no-carrying")
        move = Move(discs, read_peg(source, 3), read_peg(target, 3))
        position = after_carry(self.position, *move)
        self._add(Turn(move, position, self.moves + carry_length(*move, self.puzzle.rules), is_carry=True))
        return move

    def _note_own_turn(self) -> None:
        """Update the aids after a turn by hand.

        If all the moves of auto-play or of a program were undone first, that help now counts only as "steps".
        """
        attempt, before = self.attempts[-1], self._turns[self._cursor - 1].number
        givers: dict[Aid, int] = {"auto": attempt.auto_from, "program": 0}
        if undone := {aid for aid, first in givers.items() if aid in attempt.aids and before <= first}:
            attempt.aids = attempt.aids - undone | {"steps"}
        self._note_win()

    def _note_win(self) -> None:
        if self.solved:
            self.attempts[-1].aids_at_win = set(self.attempts[-1].aids)

    def _add_aids(self, attempt: Attempt, aids: set[Aid]) -> None:
        if not aids <= attempt.aids:
            attempt.aids |= aids
            self.revision += 1

    def _add(self, turn: Turn) -> None:
        if self.can_redo:
            del self.attempts[self.attempt_index + 1 :]
            del self._script[-sum(len(_code_of(undone)) for undone in self._turns[self._cursor + 1 :]) :]
        self._script += _code_of(turn)
        if turn.move is None:
            self.attempts.append(Attempt(self._cursor + 1))
        super()._add(turn)

    def _go_to(self, cursor: int) -> None:
        super()._go_to(cursor)
        self.revision += 1
