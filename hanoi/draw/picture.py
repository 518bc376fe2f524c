"""A position drawn in characters, for a terminal."""

from hanoi.boards.variant import Disc, VariantPosition, discs_on
from hanoi.puzzle.position import Position

_WIDEST = 120


def picture(position: Position, pegs: str) -> str:
    """The pegs side by side; or, where that would not fit a terminal, a list of discs for each."""
    stacks = [discs_on(position, peg) for peg in pegs]
    width = 2 * position.discs + len(str(position.discs))
    if len(pegs) * (width + 2) > _WIDEST:
        return "\n".join(
            " ".join([f"{peg}:", *(f"{disc.size}{_mark(disc, position, '')}" for disc in stack)])
            for peg, stack in zip(pegs, stacks, strict=True)
        )
    rows = [
        [_disc(stack[level], position) if level < len(stack) else "|" for stack in stacks]
        for level in range(max(map(len, stacks)), -1, -1)
    ]
    rows += [["-" * width] * len(pegs), list(pegs)]
    return "\n".join("  ".join(cell.center(width) for cell in row).rstrip() for row in rows)


def _disc(disc: Disc, position: Position) -> str:
    mark = _mark(disc, position, "=")
    return mark * disc.size + str(disc.size).rjust(len(str(position.discs)), mark) + mark * disc.size


def _mark(disc: Disc, position: Position, classic: str) -> str:
    return (
        position.marks[position.colours.index(disc.colour)]
        if isinstance(position, VariantPosition)
        else classic
    )
