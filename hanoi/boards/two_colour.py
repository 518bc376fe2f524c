"""Each size comes in two colours, and equal sizes may touch. Two mixed towers must become two pure ones.

A capital is a plain disc, and a small letter a striped one. On one peg, the lower of a pair is written first.
"""

from hanoi.boards.variant import VariantPosition
from hanoi.puzzle.errors import HanoiError


class TwoColour(VariantPosition):
    __slots__ = ()

    variant = "two-colour"
    colours, marks = ("plain", "striped"), "=#"
    layers = (*(plain + striped for plain in "ABC" for striped in "abc"), "aA", "bB", "cC")
    most_discs = 6  # pairs. Each one more makes the solver's tables eight times the work.
    is_always_solvable = True

    @classmethod
    def usual_start(cls, discs: int) -> str:
        return ("AbBa" * discs)[: 2 * discs]

    @classmethod
    def usual_goal(cls, discs: int, peg: str | None = None) -> str:
        """The two bottom discs change places."""
        if peg:
            raise HanoiError("two-colour-position", text=peg)
        return "Ba" * discs

    @classmethod
    def moved(cls, layer: str, source: str, target: str) -> str:
        top = layer.upper().rindex(source)
        other, landed = layer[1 - top], target.lower() if layer[top].islower() else target
        return other + landed if other.upper() == target else "".join(sorted(other + landed))
