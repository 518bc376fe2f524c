"""Where everything goes. The unit is a pixel, and y runs down."""

from hanoi.boards.variant import discs_on
from hanoi.draw.scene import Scene

MARGIN = 24
PLINTH_HEIGHT = 28
LANE_HEIGHT = 14
LINE_HEIGHT = 24
PILE_LEVELS = 3  # a pile is as high as this many discs
_MOST_LANE_ROWS = 4

Point = tuple[float, float]


class Layout:
    def __init__(self, scene: Scene) -> None:
        self.pegs = scene.pegs
        self.piles = {peg: pile.discs for peg, pile in scene.piles}
        # These are the discs that are drawn one by one.
        self.stacks = {
            peg: discs_on(scene.position, peg)[len(self.piles.get(peg, ())) :] for peg in scene.pegs
        }
        moving = {move.disc for move in scene.moves}

        drawn = [disc.size for stack in self.stacks.values() for disc in stack]
        pile_ends = [disc for pile in self.piles.values() for disc in (pile[0], pile[-1])]
        self.ranks = {disc: rank for rank, disc in enumerate(sorted({*drawn, *pile_ends}))}

        # Room for every disc on one peg, so that the steps of a solution line up from slide to slide.
        levels = len(drawn)
        if self.piles:
            levels = PILE_LEVELS + max(
                len({*(disc.size for disc in stack), *moving}) for stack in self.stacks.values()
            )
        self.column = min(max(960 / len(self.pegs), 48), 220)
        self.disc_height = min(36, self.column * 0.33, 320 / (levels + 0.7))
        self.rod_width = max(4, self.column * 0.06)
        self.rod_top = 68
        self.floor = self.rod_top + round(max((levels + 0.7) * self.disc_height, min(130, self.column * 1.5)))
        self.lanes = _lanes(scene)
        rows = len({row for *_, row in self.lanes})
        # Too many lanes would tangle, so each peg lists its targets instead.
        self.lists_exits = rows > _MOST_LANE_ROWS
        if self.lists_exits:
            self.lanes, rows = [], 2
        self.lanes_top = self.floor + PLINTH_HEIGHT
        self.text_top = self.lanes_top + LANE_HEIGHT * rows + 12
        self.width = round(self.column * len(self.pegs)) + 2 * MARGIN
        self.height = self.text_top + LINE_HEIGHT * (len(scene.captions[0]) + len(scene.notes)) + 12

    def x(self, peg: str) -> float:
        return MARGIN + (self.pegs.index(peg) + 0.5) * self.column

    def disc_width(self, disc: int) -> float:
        discs = len(self.ranks)
        ramp = self.ranks[disc] / max(discs - 1, 1)
        return self.column * (0.94 - (1 - ramp) * min(0.72, 0.3 + 0.07 * discs))

    def resting(self, peg: str, level: int) -> Point:
        """The middle of a disc that has `level` drawn discs under it."""
        below = level + (PILE_LEVELS if peg in self.piles else 0)
        return self.x(peg), self.floor - (below + 0.5) * self.disc_height

    def lifted(self, peg: str) -> Point:
        return self.x(peg), self.rod_top - self.disc_height / 2 - 8


def _lanes(scene: Scene) -> list[tuple[str, str, int]]:
    """Each pair of pegs that a move may join, and its row under the plinth. Short lanes come first,
    each in the highest row that has room for it.
    """
    pairs = {(min(pair), max(pair)) for pair in scene.allowed}
    lanes: list[tuple[str, str, int]] = []
    for left, right in sorted(pairs, key=lambda pair: (ord(pair[1]) - ord(pair[0]), pair)):
        taken = {row for start, end, row in lanes if start < right and left < end}
        lanes.append((left, right, min(set(range(len(taken) + 1)) - taken)))
    return lanes
