"""Exact distances on a variant's board, by recursion on the sizes.

The largest discs can move only while all the smaller ones stand in one tower, out of the way. Call such a
tower a *gate*. A shortest way is then a chain: to a gate, a move of a largest disc, to another gate, and so
on. The distances between gates are the same question with one size fewer. There are few gates, so a table
of them answers for every position, without visiting any.
"""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import permutations
from math import inf
from operator import add
from typing import NamedTuple, TypeVar

from hanoi.boards import VARIANTS
from hanoi.boards.variant import BARE_FLOORS, VariantPosition

_WORK_A_SLICE = 90  # distances between towers; a few milliseconds on a phone
_REMEMBERED = 40  # positions, by each board

Value = TypeVar("Value")
Distances = list[float]  # whole numbers, or `inf` where there is no way


class Hop(NamedTuple):
    """A move of a largest disc, while the smaller ones wait in a gate."""

    source: str
    target: str
    gate: int  # its index, before the move
    layer: str  # this and the next, after the move
    gate_after: int


class SubBoard:
    """The smallest so many sizes, on the floors that the larger ones leave."""

    def __init__(self, variant: str, floors: str, sizes: int) -> None:
        kind = VARIANTS[variant]
        self.kind, self.floors, self.sizes, self.width = kind, floors, sizes, kind.per_size()
        above = {layer: kind.floors_above(floors, layer) for layer in kind.layers} if sizes else {}
        self.inner = {layer: sub_board(variant, each, sizes - 1) for layer, each in above.items() if each}
        self.towers: list[str] = [""] * (not sizes) + [
            layer + tower
            for layer, inner in self.inner.items()
            for tower in inner.towers
            if len(set((layer + tower[:1]).upper())) == 1
        ]
        self._from_tower: dict[str, dict[str, Distances]] = {}
        self._from_other: dict[str, dict[str, Distances]] = {}
        self._to_towers: dict[str, Distances] = {}

    @cached_property
    def hops(self) -> dict[str, list[Hop]]:
        """By the layer that they begin from."""
        hops: dict[str, list[Hop]] = {layer: [] for layer in self.inner}
        for layer, inner in self.inner.items():
            for source, target in permutations("ABC", 2):
                if (
                    source in layer.upper()
                    and (after := self.kind.moved(layer, source, target)) in self.inner
                ):
                    hops[layer] += [
                        Hop(source, target, gate, after, self.inner[after].towers.index(tower))
                        for gate, tower in enumerate(inner.towers)
                        if tower[:1].upper() not in (source, target)
                    ]
        return hops

    @cached_property
    def between_towers(self) -> list[Distances]:
        if not self.sizes:
            return [[0]]
        places = [self._place_of(tower) for tower in self.towers]
        return [[found[layer][gate] for layer, gate in places] for found in map(self.to_gates, self.towers)]

    def to_gates(self, position: str) -> dict[str, Distances]:
        """From a position to each gate, under each layer of the largest discs."""
        known = self._from_tower if position in self.towers else _with_room(self._from_other)
        if (found := known.get(position)) is not None:
            return found
        found = {layer: [inf] * len(inner.towers) for layer, inner in self.inner.items()}
        first, rest = position[: self.width], position[self.width :]
        found[first], improved = self.inner[first].to_towers(rest), [first]
        while improved:
            layer = improved.pop(0)
            for _, _, gate, after, gate_after in self.hops[layer]:
                if (arrival := found[layer][gate] + 1) < found[after][gate_after]:
                    onward = self.inner[after].between_towers[gate_after]
                    found[after] = list(map(min, found[after], [arrival + each for each in onward]))
                    improved += [after] * (after not in improved)
        known[position] = found
        return found

    def to_towers(self, position: str) -> Distances:
        if not self.sizes:
            return [0]
        if (found := _with_room(self._to_towers).get(position)) is None:
            layer = position[: self.width]
            to_gates = self.inner[layer].to_towers(position[self.width :])
            found = [
                min(map(add, to_gates, self.to_gates(tower)[layer]), default=inf) for tower in self.towers
            ]
            self._to_towers[position] = found
        return found

    def shortest(self, start: str, goal: str) -> tuple[float, "SubBoard"]:
        """The distance, and the sub-board of just the sizes that have to move."""
        best, board = (inf, self), self
        while start != goal:
            layer, start = start[: board.width], start[board.width :]
            to_gates = board.inner[layer].to_towers(start)
            if (length := min(map(add, to_gates, board.to_gates(goal)[layer]), default=inf)) <= best[0]:
                best = length, board
            if not goal.startswith(layer):
                return best
            board, goal = board.inner[layer], goal[board.width :]
        return 0, self

    def _place_of(self, tower: str) -> tuple[str, int]:
        layer = tower[: self.width]
        return layer, self.inner[layer].towers.index(tower[self.width :])


@cache
def sub_board(variant: str, floors: str, sizes: int) -> SubBoard:
    return SubBoard(variant, floors, sizes)


def filling_tables(kind: type[VariantPosition], sizes: int) -> Iterator[float]:
    """Work from the smallest size up, so that no recursion is deep. Yields the share done."""
    floors_by_depth = [{BARE_FLOORS}]
    for _ in range(sizes):
        above = {kind.floors_above(floors, layer) for floors in floors_by_depth[-1] for layer in kind.layers}
        floors_by_depth.append(set(filter(None, above)))
    work = 0
    for size in range(1, sizes):
        for floors in floors_by_depth[sizes - size]:
            board = sub_board(kind.variant, floors, size)
            for tower in board.towers:
                board.to_gates(tower)
                if (work := work + len(board.towers)) > _WORK_A_SLICE:
                    work = 0
                    yield size / sizes


def _with_room(remembered: dict[str, Value]) -> dict[str, Value]:
    if len(remembered) > _REMEMBERED:
        remembered.clear()
    return remembered
