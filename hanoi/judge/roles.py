"""Which parameter of a recursion is the source, which the target and which the spare."""

from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import NamedTuple

from hanoi.game.calls import Calling, Moving
from hanoi.judge.names import Roles, roles_by_name
from hanoi.judge.recursion import Solver
from hanoi.judge.trace import peg_name_of
from hanoi.judge.tree import is_recursive, shown, values_of, walk


class Signature(NamedTuple):
    """How to read a call of the recursion."""

    recursion: Solver
    roles: Roles
    letters: Mapping[str, str]  # of the pegs, by the names that calls give them

    def pegs_in(self, call: Calling) -> list[str]:
        """Its source, its target and perhaps its spare. A value that is no peg is given as text."""
        values = [values_of(call).get(name, "") for name in self.roles if name]
        return [self.letters.get((peg_name_of(value) or "").lower()) or shown(value) for value in values]

    def count_in(self, call: Calling) -> object:
        return values_of(call).get(self.recursion.count_name)


def find_signature(root: Calling, recursion: Solver, letters: Mapping[str, str]) -> Signature | None:
    """By the parameters' names, or else the choice under which the fewest lines are wrong."""
    calls = [root, *(a for _, a in walk(root) if isinstance(a, Calling) and is_recursive(a, recursion))][:200]
    seen = {
        key: {(peg_name_of(values_of(call).get(key, "")) or "").lower() for call in calls}
        for key in values_of(root)
        if key != recursion.count_name
    }
    pegs = [key for key, names in seen.items() if 2 * len(names & letters.keys()) > len(names)]
    namings = [letters]
    if len(pegs) < 2 or not set().union(*(seen[key] for key in pegs)) <= letters.keys():
        # The calls may know the pegs by other names than the output does, such as numbers from 0.
        changing = [key for key, names in seen.items() if 1 < len(names) <= 3 and "" not in names]
        names = sorted(set().union(*(seen[key] for key in changing)))
        if len(changing) > 1 and len(names) == 3:
            pegs, namings = changing, [dict(zip(names, order, strict=True)) for order in permutations("ABC")]
    if len(pegs) < 2:
        return None
    named = roles_by_name(pegs)
    choices = [named] if named else []
    if not named or named.target == "t":  # That may as well stand for "temporary".
        choices += [Roles(*order) for order in permutations(pegs[:4], min(len(pegs), 3))]

    def faults(signature: Signature) -> tuple[float, bool, bool]:
        source, target, *_ = signature.pegs_in(root)
        return len(set(_wrong_lines(root, signature))) + (source != "A") / 2, source != "A", target != "C"

    return min((Signature(recursion, roles, naming) for naming in namings for roles in choices), key=faults)


def _wrong_lines(call: Calling, signature: Signature) -> Iterator[int]:
    """Each call is held to its own arguments, so that one wrong line does not make others look wrong."""
    source, target, *rest = signature.pegs_in(call)
    spare = rest[0] if rest else min({"A", "B", "C"} - {source, target})
    actions = call.call.actions
    children = [a for a in actions if isinstance(a, Calling) and is_recursive(a, signature.recursion)]
    needs = [[source, spare, target], [source, target, spare], [spare, target, source]]
    for child, need in zip(children, needs if len(children) > 2 else needs[::2], strict=False):
        if signature.pegs_in(child) != need[: 2 + len(rest)]:
            yield child.line
        yield from _wrong_lines(child, signature)
    moves = [action for action in actions if isinstance(action, Moving)]
    if len(moves) == 1 and (moves[0].source, moves[0].target) != (source, target):
        yield moves[0].line
