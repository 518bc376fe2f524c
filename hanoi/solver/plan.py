"""A solution that can be read at any step without listing the steps before it."""

from collections.abc import Iterator
from itertools import chain

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.numbers import as_integer
from hanoi.puzzle.position import Move, Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.solver.blocks import blocks
from hanoi.solver.legs import Call, Carry, Leg, length_of


class Plan:
    """A shortest solution of a puzzle. Steps count from 1; step 0 is the start."""

    def __init__(self, puzzle: Puzzle, legs: tuple[Leg, ...], *, proven: bool = True) -> None:
        self.puzzle = puzzle
        self.legs = legs
        self.length = sum(map(length_of, legs))  # no __len__, which overflows
        self.proven = proven

    def __repr__(self) -> str:
        return f"<Plan of {self.length} moves for {self.puzzle.discs} discs on {self.puzzle.pegs} pegs>"

    def __iter__(self) -> Iterator[Move]:
        return chain.from_iterable(blocks(self.legs, lambda move: (move,)))

    def move(self, m: int) -> Move | None:
        """The m-th move, or None if there is no such step."""
        for legs, active, _ in self._descend(as_integer(m)):
            if isinstance(leg := legs[active], Move):
                return leg
        return None

    def position(self, m: int) -> Position:
        """The position after m moves: the start, changed by each leg skipped on the way to step m + 1."""
        if not 0 <= (m := as_integer(m)) <= self.length:
            raise HanoiError("no-such-step", length=self.length)
        if m == self.length:
            return self.puzzle.goal
        pegs = bytearray(self.puzzle.start.letters[::-1], "ascii")  # smallest disc first
        for legs, active, _ in self._descend(m + 1):
            for leg in legs[:active]:
                if isinstance(leg, Move):
                    pegs[leg.disc - 1] = ord(leg.target)
                elif leg.target:  # a carry with no target comes last, and is never skipped
                    pegs[leg.smallest - 1 : leg.largest] = leg.target.encode() * leg.discs
        return Position(pegs[::-1].decode())

    def calls(self, m: int) -> list[Call]:
        """The call stack at step m, outermost first. Empty for a plan that was found by search."""
        stack = []
        entered: tuple[Carry, int] | None = None
        for legs, active, moves_into_leg in self._descend(m := as_integer(m)):
            if entered:
                stack.append(Call(*entered, legs, active))
            if isinstance(leg := legs[active], Carry):
                entered = leg, m - moves_into_leg
        return stack

    def _descend(self, step: int) -> Iterator[tuple[tuple[Leg, ...], int, int]]:
        """Skip whole legs until one holds the step, split that one, and go on until it is a single move.

        Yields, at each depth: the legs, which one holds the step, and how many of its moves come before.
        """
        if not 1 <= step <= self.length:
            return
        legs, to_skip = self.legs, step - 1
        while True:
            active = 0
            while to_skip >= (length := length_of(legs[active])):
                to_skip -= length
                active += 1
            yield legs, active, to_skip
            if isinstance(leg := legs[active], Move):
                return
            legs = leg.split()
