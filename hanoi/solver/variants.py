"""The method for every variant: legs that go from gate to gate, by the distances of `gates`."""

from functools import lru_cache
from math import inf
from threading import Lock
from typing import NamedTuple

from hanoi.boards import VARIANTS
from hanoi.boards.variant import BARE_FLOORS, VariantPosition
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.notation import Start
from hanoi.puzzle.numbers import as_integer
from hanoi.puzzle.position import Move, Position
from hanoi.puzzle.puzzle import Puzzle
from hanoi.solver.gates import SubBoard, filling_tables, sub_board
from hanoi.solver.legs import Carry, Leg
from hanoi.solver.plan import Plan


def takes(puzzle: Puzzle) -> bool:
    return bool(puzzle.variant)


def plan(puzzle: Puzzle) -> Plan:
    assert isinstance(puzzle.goal, VariantPosition)
    table = table_for(puzzle.goal)
    table.reach(puzzle.start)
    return table.plan(puzzle)


class GoalTable:
    """The distance of each position from one goal. It is made ready in slices, as a search is."""

    def __init__(self, goal: VariantPosition) -> None:
        self._goal = goal
        self._filling, self._share, self._advancing = filling_tables(type(goal), goal.discs), 0.0, Lock()
        self.complete = False

    def advance(self) -> None:
        with self._advancing:
            self._share = next(self._filling, 1)
        self.complete = self._share == 1

    def share_done(self) -> float:
        return self._share

    def distance(self, position: Position) -> int | None:
        """None until the tables are ready, and if there is no way."""
        length = self._board.shortest(position.letters, self._goal.letters)[0] if self.complete else inf
        return None if length == inf else int(length)

    def reach(self, position: Position) -> int:
        while not self.complete:
            self.advance()
        if (distance := self.distance(position)) is None:
            raise HanoiError("goal-unreachable")
        return distance

    def plan(self, puzzle: Puzzle) -> Plan:
        return VariantPlan(puzzle, _carry(self._board, puzzle.start.letters, self._goal.letters))

    @property
    def _board(self) -> SubBoard:
        return sub_board(self._goal.variant, BARE_FLOORS, self._goal.discs)


@lru_cache(maxsize=16)
def table_for(goal: VariantPosition) -> GoalTable:
    return GoalTable(goal)


class Journey(NamedTuple):
    """What a carry does: it takes the sizes of a sub-board from one position to another."""

    variant: str
    floors: str
    start: str
    goal: str

    def split(self, carry: Carry) -> tuple[Leg, ...]:
        return _legs_of(self, carry.length)


@lru_cache(maxsize=2048)
def _legs_of(journey: Journey, left: int) -> tuple[Leg, ...]:
    variant, floors, start, goal = journey
    width = VARIANTS[variant].per_size()
    board = sub_board(variant, floors, len(start) // width)
    layer, rest, from_goal = start[:width], start[width:], board.to_gates(goal)
    legs: list[Leg] = []
    while layer != goal[:width] or board.inner[layer].shortest(rest, goal[width:])[0] != left:
        inner = board.inner[layer]
        to_gates = inner.to_towers(rest)
        hop = next(
            h for h in board.hops[layer] if to_gates[h.gate] + 1 + from_goal[h.layer][h.gate_after] == left
        )
        legs += [*_carry(inner, rest, inner.towers[hop.gate]), Move(board.sizes, hop.source, hop.target)]
        layer, rest, left = hop.layer, inner.towers[hop.gate], left - int(to_gates[hop.gate]) - 1
    return (*legs, *_carry(board.inner[layer], rest, goal[width:]))


def _carry(board: SubBoard, start: str, goal: str) -> tuple[Carry, ...]:
    """One carry, of just the sizes that move, or none if there is nothing to do."""
    length, board = board.shortest(start, goal)
    if not length:
        return ()
    start, goal = (letters[-board.sizes * board.width :] for letters in (start, goal))
    source, target = (letters[0].upper() if letters in board.towers else None for letters in (start, goal))
    return (
        Carry(
            1,
            board.sizes,
            source,
            target,
            int(length),
            Journey(board.kind.variant, board.floors, start, goal),
        ),
    )


class VariantPlan(Plan):
    def position(self, m: int) -> Position:
        if not 0 <= (m := as_integer(m)) < self.length:
            return super().position(m)
        position = self.puzzle.start
        for legs, active, _ in self._descend(m + 1):
            for leg in legs[:active]:
                position = position.after(leg) if isinstance(leg, Move) else _after(position, leg)
        return position

    def index(self, position: Start) -> int | None:
        """On a shortest way, a position's distance from the goal says at which step it would be."""
        goal = self.puzzle.goal
        assert isinstance(goal, VariantPosition)
        if (wanted := goal.read_start(position)).discs != goal.discs:
            raise HanoiError("position-size", discs=goal.discs, given=wanted.discs)
        table = table_for(goal)
        table.reach(goal)
        left = table.distance(wanted)
        is_on_the_way = (
            left is not None and left <= self.length and self.position(self.length - left) == wanted
        )
        return self.length - left if left is not None and is_on_the_way else None


def _after(position: Position, carry: Carry) -> Position:
    assert isinstance(carry.method, Journey)
    return type(position)(position.letters[: -len(carry.method.goal)] + carry.method.goal)
