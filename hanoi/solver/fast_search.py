"""The search of `breadth_first`, made fast enough for millions of positions, under the classic rules.

Layer d holds the positions that are d moves from the goal. The plain search expands one position at a time.
This one uses `bitsets` to expand a whole layer at once.
"""

from threading import Lock
from typing import NamedTuple

from hanoi.puzzle.position import Position
from hanoi.solver.bitsets import PositionSet, Space


class _Progress(NamedTuple):
    depth: int
    layer: PositionSet
    unseen: PositionSet
    # Plane i holds the positions whose distance, in Gray code, has bit i set. Consecutive distances differ
    # in one bit, so a new layer changes one plane.
    planes: tuple[PositionSet, ...]


class DistanceTable:
    """The distance of each position from one goal, found a layer at a time."""

    def __init__(self, goal: Position, pegs: int) -> None:
        self._space = space = Space(goal.discs, pegs)
        layer = space.only(goal)
        self._advancing = Lock()
        # This is replaced in one assignment, so that an interrupt or another thread never sees half a layer.
        self._progress = _Progress(0, layer, _xor(space.everything(), layer), ())

    @property
    def complete(self) -> bool:
        return not any(self._progress.unseen)

    def share_done(self) -> float:
        """The share of all positions that has been reached, estimated from a sample."""
        return 1 - self._space.share(self._progress.unseen)

    def advance(self) -> None:
        """Add the next layer."""
        with self._advancing:
            depth, layer, unseen, planes = self._progress
            depth += 1
            changed = (depth & -depth).bit_length() - 1
            plane = _xor(planes[changed], unseen) if changed < len(planes) else unseen
            layer = [near & new for near, new in zip(self._space.neighbours(layer), unseen, strict=True)]
            planes = (*planes[:changed], plane, *planes[changed + 1 :])
            self._progress = _Progress(depth, layer, _xor(unseen, layer), planes)

    def distance(self, position: Position) -> int | None:
        """How far the position is from the goal, or None if the search has not come that far yet."""
        _, _, unseen, planes = self._progress
        entry, bit = self._space.locate(position)
        if unseen[entry] >> bit & 1:
            return None
        distance = 0
        for plane in reversed(planes):
            distance = distance << 1 | (distance ^ plane[entry] >> bit) & 1
        return distance

    def reach(self, position: Position) -> int:
        """The position's distance, after searching as far as that takes."""
        while (distance := self.distance(position)) is None:
            self.advance()
        return distance


def _xor(left: PositionSet, right: PositionSet) -> PositionSet:
    return [a ^ b if b else a for a, b in zip(left, right, strict=True)]
