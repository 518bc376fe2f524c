"""The variants, whose discs are more than sizes. `variant` is their protocol; each other module is one."""

from hanoi.boards.magnetic import Magnetic
from hanoi.boards.two_colour import TwoColour
from hanoi.boards.variant import VariantPosition
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import as_text, quote
from hanoi.puzzle.notation import Goal, Start, read_peg_count, read_puzzle, read_rules
from hanoi.puzzle.numbers import half_width
from hanoi.puzzle.puzzle import Puzzle
from hanoi.puzzle.rules import CLASSIC, Rules

VARIANTS: dict[str, type[VariantPosition]] = {kind.variant: kind for kind in (Magnetic, TwoColour)}


def read_any_puzzle(
    start: Start, goal: Goal = None, pegs: int = 3, rules: str | Rules = CLASSIC, variant: str | None = None
) -> Puzzle:
    """`read_puzzle`, for the variants too. With none named, it is that of the start."""
    own = _kind_of(start)
    kind = own if variant is None else read_variant(variant)
    if (own or kind) is not kind or (_kind_of(goal) or kind) is not kind:
        raise HanoiError("other-variant")
    if kind is None:
        return read_puzzle(start, goal, pegs, rules)
    if read_peg_count(pegs) != 3 or read_rules(rules, 3) != CLASSIC:
        raise HanoiError("variant-board", variant=kind.variant)
    position = kind.read_start(start)
    return Puzzle(position, kind.read_goal(goal, position.discs))


def is_usual(puzzle: Puzzle) -> bool:
    """Whether it is the puzzle that a variant's name and a number stand for."""
    return bool(puzzle.variant) and puzzle == read_any_puzzle(puzzle.discs, variant=puzzle.variant)


def read_variant(name: str) -> type[VariantPosition] | None:
    """None for "classic"."""
    plain = half_width(as_text(name)).strip().lower().replace("color", "colour").replace("_", "-")
    if plain != "classic" and plain not in VARIANTS:
        choices = ", ".join(["classic", *VARIANTS])
        raise HanoiError("bad-option", option="variant", text=quote(as_text(name)), choices=choices)
    return VARIANTS.get(plain)


def _kind_of(position: Start | Goal) -> type[VariantPosition] | None:
    return type(position) if isinstance(position, VariantPosition) else None
