"""The graph of three-peg positions, laid out as a Sierpinski triangle.

The largest disc chooses one of three corner triangles, the next disc a corner of that, and so on. Two of the
corners swap at each level, which is what puts positions one move apart next to each other.
"""

from itertools import product

from hanoi.puzzle.position import Position
from hanoi.puzzle.rules import Rules
from hanoi.solver.costs import THIRD_PEG

Point = tuple[float, float]

HEIGHT = 3**0.5 / 2
_CORNERS = {"A": (0.5, 0.0), "B": (0.0, HEIGHT), "C": (1.0, HEIGHT)}


class Region:
    """The positions that differ from one position only in its `levels` smallest discs."""

    def __init__(self, around: Position, levels: int, rules: Rules) -> None:
        self.levels = levels
        self.fixed = around.letters[: around.discs - levels]
        self.spacing = 1 / ((1 << levels) - 1)
        self.corners = _CORNERS
        for peg in self.fixed:
            self.corners = _swap_others(self.corners, peg)
        self.points = {
            Position(self.fixed + "".join(small)): self._place(small)
            for small in product("ABC", repeat=levels)
        }
        # Every allowed move that begins here. Some lead out of the region, at its corners.
        self.moves = [
            (position, position.after(move))
            for position in self.points
            for move in rules.legal_moves(position, "ABC")
        ]

    def nearest(self, x: float, y: float) -> Position:
        return min(self.points, key=lambda p: (self.points[p][0] - x) ** 2 + (self.points[p][1] - y) ** 2)

    def segment(self, before: Position, after: Position) -> tuple[Point, Point] | None:
        """Where a move is drawn: a short stub if it crosses the region's edge, and None if it is outside."""
        start, end = self.points.get(before), self.points.get(after)
        if start and end:
            return start, end
        if start:
            return start, _outward(start)
        return (_outward(end), end) if end else None

    def _place(self, small: tuple[str, ...]) -> Point:
        x = y = 0.0
        corners = self.corners
        for peg in small:
            x, y = 2 * x + corners[peg][0], 2 * y + corners[peg][1]
            corners = _swap_others(corners, peg)
        return x * self.spacing, y * self.spacing


def _swap_others(corners: dict[str, Point], peg: str) -> dict[str, Point]:
    return {peg: corners[peg]} | {other: corners[third] for other, third in THIRD_PEG[peg].items()}


def _outward(corner: Point) -> Point:
    x, y = corner
    return x + (x - 0.5) * 0.15, y + (y - HEIGHT * 2 / 3) * 0.15
