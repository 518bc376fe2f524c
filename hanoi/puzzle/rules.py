"""Which moves are allowed."""

from collections.abc import Callable
from functools import cache
from itertools import filterfalse, permutations
from typing import NamedTuple

from hanoi.puzzle.errors import IllegalMoveError
from hanoi.puzzle.position import PEG_NAMES, Move, Position

# Whether a disc may go from peg a to peg b, with the pegs counted from 0. On three pegs a star is a row,
# so those rules are called "adjacent", which comes first here.
_ALLOWS: dict[str, Callable[[int, int, int], bool]] = {
    "classic": lambda a, b, pegs: True,
    "cyclic": lambda a, b, pegs: b == (a + 1) % pegs,
    "adjacent": lambda a, b, pegs: abs(a - b) == 1,
    "star": lambda a, b, pegs: 1 in (a, b),
}
RULE_NAMES = tuple(_ALLOWS)


class Rules(NamedTuple):
    """No disc lies on a smaller one, and none goes in a `forbidden` direction, such as "CA".

    Which moves remain depends on the number of pegs. `name_on` and `text_on` take that number. `name` and
    `str` assume the smallest board that has every peg named in `forbidden`.
    """

    forbidden: frozenset[str] = frozenset()

    def __str__(self) -> str:
        return self.text_on(self._fewest_pegs())

    @property
    def name(self) -> str | None:
        return self.name_on(self._fewest_pegs())

    def name_on(self, pegs: int) -> str | None:
        return next((name for name in RULE_NAMES if named_rules(name, pegs) == self), None)

    def text_on(self, pegs: int) -> str:
        """The rules' name, or else their allowed moves, in a form that `rules=` accepts."""
        return self.name_on(pegs) or ",".join(self.allowed_on(pegs))

    def allowed_on(self, pegs: int) -> list[str]:
        return sorted(directions(pegs) - self.forbidden)

    def _fewest_pegs(self) -> int:
        return max([3, *(PEG_NAMES.find(peg) + 1 for pair in self.forbidden for peg in pair)])

    def allows(self, source: str, target: str) -> bool:
        return source + target not in self.forbidden

    def reversed(self) -> "Rules":
        """The rules of a game played backwards."""
        return Rules(frozenset(pair[::-1] for pair in self.forbidden))

    def move(self, position: Position, source: str, target: str) -> Move:
        """The move of the top disc from one peg to another. Raises `IllegalMoveError` if it is illegal."""
        move = self.move_between_tops(source, target, position.top(source), position.top(target))
        if refusal := position.refusal(move):
            raise refusal
        return move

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
        tops = {peg: position.top(peg) for peg in pegs}
        moves = (
            Move(disc, source, target)
            for source, disc in tops.items()
            for target, below in tops.items()
            if disc and disc <= (below or disc) and source != target and self.allows(source, target)
        )
        return sorted(filterfalse(position.refusal, moves))


CLASSIC = Rules()


@cache
def directions(pegs: int) -> frozenset[str]:
    """Every way from one peg to another, as "AB"."""
    return frozenset(map("".join, permutations(PEG_NAMES[:pegs], 2)))


@cache
def named_rules(name: str, pegs: int) -> Rules:
    pairs = permutations(range(pegs), 2)
    return Rules(frozenset(PEG_NAMES[a] + PEG_NAMES[b] for a, b in pairs if not _ALLOWS[name](a, b, pegs)))


def missing_route(rules: Rules, pegs: int) -> tuple[str, str] | None:
    """Two pegs such that no run of allowed moves leads from the first to the second, if there are any.

    If there are none, every position can be reached from every other, so no move can spoil a game. That is
    because the largest disc can take any route, if before each hop the smaller ones gather on a third peg.
    """
    names = PEG_NAMES[:pegs]
    for source in names:
        reached = [source]
        for peg in reached:  # the list grows as it is walked
            reached += [other for other in names if other not in reached and rules.allows(peg, other)]
        if len(reached) < pegs:
            return source, min(set(names) - set(reached))
    return None
