"""Each disc has a north face and a south face, and turns over when it moves. Like faces may not touch.

So all the discs on a peg lie the same way up. A capital is north up, and a small letter south up.
"""

from hanoi.boards.variant import RepelledError, VariantPosition, discs_on
from hanoi.puzzle.position import Move


class Magnetic(VariantPosition):
    __slots__ = ()

    variant = "magnetic"
    colours, marks = ("north", "south"), "NS"
    layers = tuple("ABCabc")
    most_discs = 64
    is_always_solvable = False  # With north up on all three pegs, for one, nothing can move.

    @classmethod
    def usual_start(cls, discs: int) -> str:
        return "A" * discs

    @classmethod
    def usual_goal(cls, discs: int, peg: str | None = None) -> str:
        return (peg or "C").lower() * discs

    @classmethod
    def moved(cls, layer: str, source: str, target: str) -> str:
        return target if layer.islower() else target.lower()

    @classmethod
    def floors_above(cls, floors: str, layer: str) -> str | None:
        peg, face = "ABC".index(layer.upper()), cls.marks[layer.islower()]
        return floors[:peg] + face + floors[peg + 1 :] if floors[peg] in ("-", face) else None

    def repulsion(self, move: Move) -> RepelledError:
        below = discs_on(self, move.target)[-1]
        return RepelledError(f"{below.colour}-repels", disc=move.disc, below=below.size)
