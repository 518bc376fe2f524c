"""A game is a list of turns and a cursor, so that everything can be undone, even a restart."""

from typing import NamedTuple

from hanoi.boards import read_any_puzzle
from hanoi.puzzle.notation import Goal, Start, read_peg
from hanoi.puzzle.position import Drawable, Move, Position
from hanoi.puzzle.rules import Rules
from hanoi.solver.solve import plan_for


class Turn(NamedTuple):
    """A move, where it led, and how many moves that makes. The start and a restart have no move."""

    move: Move | None
    position: Position
    number: int
    is_carry: bool = False  # in a carry, `move` is the largest disc's, and all smaller discs went too


class Game(Drawable):
    """A puzzle being played.

    >>> game = hanoi.Game(2)
    >>> game.play("A", "B")
    Move(disc=1, source='A', target='B')
    >>> str(game.position), game.moves, game.remaining
    ('AB', 1, 2)
    """

    def __init__(
        self,
        start: Start,
        goal: Goal = None,
        *,
        pegs: int = 3,
        rules: str | Rules = "classic",
        variant: str | None = None,
    ) -> None:
        self.puzzle = read_any_puzzle(start, goal, pegs, rules, variant)
        self._turns = [Turn(None, self.puzzle.start, 0)]
        self._cursor = 0

    def __repr__(self) -> str:
        return f"<Game at {self.position} after {self.moves} moves, with the goal {self.puzzle.goal}>"

    @property
    def position(self) -> Position:
        """Where the discs are now.

        >>> game = hanoi.Game(2)
        >>> move = game.play("A", "B")
        >>> print(game.position)
        AB
        """
        return self._turns[self._cursor].position

    @property
    def moves(self) -> int:
        """How many moves have been made and not undone, since the start or the latest restart.

        >>> game = hanoi.Game(2)
        >>> move = game.play("A", "B")
        >>> game.moves
        1
        """
        return self._turns[self._cursor].number

    @property
    def remaining(self) -> int:
        """The fewest moves that reach the goal from here.

        >>> hanoi.Game("CBB").remaining
        3
        """
        return plan_for(self.puzzle.starting_at(self.position)).length

    @property
    def solved(self) -> bool:
        """Whether the position is the goal.

        >>> hanoi.Game("CC").solved
        True
        """
        return self.position == self.puzzle.goal

    @property
    def can_undo(self) -> bool:
        """Whether there is a move or a restart to take back.

        >>> hanoi.Game(2).can_undo
        False
        """
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        """Whether something was undone, with nothing played since.

        >>> game = hanoi.Game(2)
        >>> move = game.play("A", "B")
        >>> move = game.undo()
        >>> game.can_redo
        True
        """
        return self._cursor < len(self._turns) - 1

    def legal_moves(self) -> list[Move]:
        """Every move from here: smallest disc first, then earliest target.

        >>> [str(move) for move in hanoi.Game("AB").legal_moves()]
        ['B--A', 'B--C', 'A--C']
        """
        return self.puzzle.rules.legal_moves(self.position, self.puzzle.peg_names)

    def hint(self) -> Move | None:
        """The first move of a shortest way from here, or None at the goal.

        >>> print(hanoi.Game(2).hint())
        A--B
        """
        return plan_for(self.puzzle.starting_at(self.position)).move(1)

    def play(self, source: str, target: str) -> Move:
        """Move the top disc of one peg to another. An `IllegalMoveError` leaves the game as it was.

        >>> hanoi.Game(2).play("A", "B")
        Move(disc=1, source='A', target='B')
        """
        pegs = self.puzzle.pegs
        move = self.puzzle.rules.move(self.position, read_peg(source, pegs), read_peg(target, pegs))
        self._add(Turn(move, self.position.after(move), self.moves + 1))
        return move

    def undo(self) -> Move | None:
        """Take back the last move or restart, if there is one. Gives the move.

        >>> game = hanoi.Game(2)
        >>> move = game.play("A", "B")
        >>> print(game.undo(), game.position)
        A--B AA
        """
        if not self.can_undo:
            return None
        self._go_to(self._cursor - 1)
        return self._turns[self._cursor + 1].move

    def redo(self) -> Move | None:
        """Make again what was last undone, if nothing has been played since. Gives the move.

        >>> game = hanoi.Game(2)
        >>> move = game.play("A", "B")
        >>> print(game.undo(), game.redo(), game.position)
        A--B A--B AB
        """
        if not self.can_redo:
            return None
        self._go_to(self._cursor + 1)
        return self._turns[self._cursor].move

    def restart(self) -> None:
        """Go back to the start, in a way that `undo` takes back.

        >>> game = hanoi.Game(2)
        >>> move = game.play("A", "B")
        >>> game.restart()
        >>> print(game.position, game.moves)
        AA 0
        """
        self._add(Turn(None, self.puzzle.start, 0))

    def _add(self, turn: Turn) -> None:
        self._turns[self._cursor + 1 :] = [turn]
        self._go_to(self._cursor + 1)

    def _go_to(self, cursor: int) -> None:
        self._cursor = cursor
