"""Which moves are allowed."""

from typing import NamedTuple

from hanoi.puzzle.errors import IllegalMoveError
from hanoi.puzzle.position import Move, Position

THREE_PEG_MOVES = frozenset({"AB", "AC", "BA", "BC", "CA", "CB"})


class Rules(NamedTuple):
    """No disc lies on a smaller one, and none goes in a `forbidden` direction, such as "CA"."""

    forbidden: frozenset[str] = frozenset()

    def __str__(self) -> str:
        return self.name or ",".join(sorted(THREE_PEG_MOVES - self.forbidden))

    @property
    def name(self) -> str | None:
        return next((name for name, rules in NAMED_RULES.items() if rules == self), None)

    def allows(self, source: str, target: str) -> bool:
        return source + target not in self.forbidden

    def reversed(self) -> "Rules":
        """The rules of a game played backwards."""
        return Rules(frozenset(pair[::-1] for pair in self.forbidden))

    def move(self, position: Position, source: str, target: str) -> Move:
        """The move of the top disc from one peg to another, or the reason why there is none."""
        return self.move_between_tops(source, target, position.top(source), position.top(target))

    def move_between_tops(self, source: str, target: str, disc: int | None, below: int | None) -> Move:
        if disc is None:
            raise IllegalMoveError("empty-peg", peg=source)
        if source == target:
            raise IllegalMoveError("same-peg", peg=source)
        if source + target in self.forbidden:
            raise IllegalMoveError("forbidden-move", source=source, target=target)
        if below is not None and below < disc:
            raise IllegalMoveError("larger-on-smaller", disc=disc, below=below)
        return Move(disc, source, target)

    def legal_moves(self, position: Position, pegs: str) -> list[Move]:
        """Every move from here: smallest disc first, then earliest target."""
        tops = {peg: position.top(peg) or position.discs + 1 for peg in pegs}
        return sorted(
            Move(tops[source], source, target)
            for source in pegs
            for target in pegs
            if tops[source] < tops[target] and self.allows(source, target)
        )


CLASSIC = Rules()
NAMED_RULES = {
    "classic": CLASSIC,
    "cyclic": Rules(frozenset({"BA", "CB", "AC"})),
    "adjacent": Rules(frozenset({"AC", "CA"})),
}
