"""A solution that can be read at any step without listing the steps before it."""

from collections.abc import Iterator
from itertools import chain

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.notation import Start, read_goal, read_start
from hanoi.puzzle.numbers import as_integer
from hanoi.puzzle.position import Drawable, Move, Position, unchecked_position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.solver.blocks import blocks
from hanoi.solver.legs import Call, Carry, Leg, length_of


class Plan(Drawable):
    """A shortest solution of a puzzle, as `solve` gives it. Steps count from 1; step 0 is the start.

    `length` is the number of moves. `proven` is False where it is only the best known.

    >>> plan = hanoi.solve(2)
    >>> plan.length, [str(move) for move in plan]
    (3, ['A--B', 'A--C', 'B--C'])
    >>> plan == hanoi.solve("AA", "C")
    True
    """

    def __init__(self, puzzle: Puzzle, legs: tuple[Leg, ...], *, proven: bool = True) -> None:
        self.puzzle = puzzle
        self.legs = legs
        self.length = sum(map(length_of, legs))  # not __len__, because len() overflows on a long plan
        self.proven = proven

    def __repr__(self) -> str:
        return f"<Plan of {self.length} moves for {self.puzzle.discs} discs on {self.puzzle.pegs} pegs>"

    def __eq__(self, other: object) -> bool:
        # Ties are always broken the same way, so the puzzle determines every move.
        return self.puzzle == other.puzzle if isinstance(other, Plan) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.puzzle)

    def __iter__(self) -> Iterator[Move]:
        return chain.from_iterable(blocks(self.legs, lambda move: (move,)))

    def move(self, m: int) -> Move | None:
        """The m-th move, or None if there is no such step.

        >>> hanoi.solve(64).move(2**63)
        Move(disc=64, source='A', target='C')
        """
        for legs, active, _ in self._descend(as_integer(m)):
            if isinstance(leg := legs[active], Move):
                return leg
        return None

    def position(self, m: int) -> Position:
        """The position after m moves: the start, changed by each leg skipped on the way to step m + 1.

        >>> print(hanoi.solve(3).position(4))
        CBB
        """
        if not 0 <= (m := as_integer(m)) <= self.length:
            raise HanoiError("no-such-step", length=self.length)
        if m == self.length:
            return self.puzzle.goal
        pegs = bytearray(self.puzzle.start.letters[::-1], "ascii")  # smallest disc first
        for legs, active, _ in self._descend(m + 1):
            for leg in legs[:active]:
                _skip(leg, pegs)
        return unchecked_position(pegs[::-1].decode())

    def index(self, position: Start) -> int | None:
        """The step at which the plan is in a position, or None if it never is.

        A carry moves only its own discs. So the position can occur during a carry only if all the other
        discs already match it. Look inside such a carry, and skip every other leg.

        >>> plan = hanoi.solve(3)
        >>> plan.index("CBB"), plan.index([[3], [2, 1], []]), plan.index("BBB")
        (4, 3, None)
        """
        wanted = self._read(position).letters[::-1].encode()
        pegs = bytearray(self.puzzle.start.letters[::-1], "ascii")
        pending, step = list(reversed(self.legs)), 0
        while pegs != wanted:
            if not pending:
                return None
            leg = pending.pop()
            if isinstance(leg, Carry) and leg.length and _alike_outside(leg, pegs, wanted):
                pending = list(reversed(leg.split()))
            else:
                _skip(leg, pegs)
                step += length_of(leg)
        return step

    def calls(self, m: int) -> list[Call]:
        """The call stack at step m, outermost first. Empty for a plan that was found by search.

        >>> [str(call.carry) for call in hanoi.solve(3).calls(2)]
        ['hanoi(3, A→C)', 'hanoi(2, A→B)']
        """
        stack = []
        entered: tuple[Carry, int] | None = None
        for legs, active, moves_into_leg in self._descend(m := as_integer(m)):
            if entered:
                stack.append(Call(*entered, legs, active))
            if isinstance(leg := legs[active], Carry):
                entered = leg, m - moves_into_leg
        return stack

    def _read(self, position: Start) -> Position:
        """A position of this plan's discs, written like a start, or as one letter for a tower."""
        discs, pegs = self.puzzle.discs, self.puzzle.pegs
        if isinstance(position, str) and len(position.strip()) == 1 and position.strip().isalpha():
            return read_goal(position, discs, pegs)
        if (found := read_start(position, pegs)).discs != discs:
            raise HanoiError("position-size", discs=discs, given=found.discs)
        return found

    def _descend(self, step: int) -> Iterator[tuple[tuple[Leg, ...], int, int]]:
        """Skip whole legs until one holds the step, split that one, and go on until it is a single move.

        At each depth, yields the legs, the index of the leg that holds the step, and how many of that leg's
        moves come before the step.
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


def _skip(leg: Leg, pegs: bytearray) -> None:
    """Put the discs where a leg leaves them. `pegs` has a letter for each disc, smallest first."""
    if isinstance(leg, Move):
        pegs[leg.disc - 1] = ord(leg.target)
    elif leg.target:  # a carry with no target comes last, so nothing depends on where it ends
        pegs[leg.smallest - 1 : leg.largest] = leg.target.encode() * leg.discs


def _alike_outside(carry: Carry, pegs: bytearray, wanted: bytes) -> bool:
    """Whether two positions differ only in the discs of a carry."""
    smaller, larger = slice(carry.smallest - 1), slice(carry.largest, None)
    return pegs[smaller] == wanted[smaller] and pegs[larger] == wanted[larger]
