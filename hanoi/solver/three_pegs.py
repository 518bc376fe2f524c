"""Three pegs: any start, any goal, any rules.

Look at the largest disc that is out of place. It must go from peg a to peg b, and c is the third peg.
It can move only when every smaller disc stands on the one peg that it neither leaves nor enters.
So there are two routes, in which it moves

    once:    smaller discs to c;  a to b;  smaller discs to their places
    twice:   smaller discs to b;  a to c;  smaller discs to a;  c to b;  smaller discs to their places

The first route is the recursion of `textbook`. The second gets round a forbidden move, and can be shorter
when the discs are scattered. Moving the disc more than twice never helps. `costs` gives the length of every
carry, so the shorter route is chosen without playing either.
"""

from itertools import permutations

from hanoi.puzzle.position import Move
from hanoi.puzzle.puzzle import Puzzle
from hanoi.solver.costs import THIRD_PEG, gather_costs, tower_costs
from hanoi.solver.legs import Carry, Leg, length_of
from hanoi.solver.plan import Plan


def takes(puzzle: Puzzle) -> bool:
    """Whether there are three pegs, and the rules allow one of the two routes between any two of them."""
    allows = puzzle.rules.allows
    return puzzle.pegs == 3 and all(
        allows(a, b) or (allows(a, c) and allows(c, b)) for a, b, c in permutations("ABC")
    )


def plan(puzzle: Puzzle) -> Plan:
    return Plan(puzzle, (ThreePegs(puzzle).whole(),))


class ThreePegs:
    """The carries of one puzzle: how long each is, and how it splits."""

    def __init__(self, puzzle: Puzzle) -> None:
        start, goal, _, self._rules = puzzle
        self._discs = puzzle.discs
        self._start, self._goal = start, goal
        self._start_tower, self._goal_tower = start.top_tower, goal.top_tower
        self._between_towers = tower_costs(self._rules, self._discs)
        self._from_start = gather_costs(start, self._rules)
        self._to_goal = gather_costs(goal, self._rules.reversed())  # spreading is gathering, backwards

    def whole(self) -> Carry:
        """The carry that solves the puzzle."""
        return self._carry(self._discs, None, None)

    def split(self, carry: Carry) -> tuple[Leg, ...]:
        _, disc, source, target, length, _ = carry
        a, b, c = self._pegs(disc, source, target)
        smaller = disc - 1
        if self._rules.allows(a, b):
            before, after = self._carry(smaller, source, c), self._carry(smaller, c, target)
            if before.length + 1 + after.length == length:  # so on a tie, the disc moves once
                return before, Move(disc, a, b), after
        return self._twice(carry, a, b, c)

    def twice_is_shortest(self, carry: Carry) -> bool:
        """Whether a shortest way moves the carry's largest disc twice."""
        a, b, c = self._pegs(carry.largest, carry.source, carry.target)
        allowed = self._rules.allows(a, c) and self._rules.allows(c, b)
        return allowed and sum(map(length_of, self._twice(carry, a, b, c))) == carry.length

    def _twice(self, carry: Carry, a: str, b: str, c: str) -> tuple[Leg, ...]:
        _, disc, source, target, _, _ = carry
        smaller = disc - 1
        return (
            self._carry(smaller, source, b),
            Move(disc, a, c),
            self._carry(smaller, b, a),
            Move(disc, c, b),
            self._carry(smaller, a, target),
        )

    def _carry(self, discs: int, source: str | None, target: str | None) -> Carry:
        """The carry of discs 1 to `discs`, leaving out the largest ones if they are already in place.

        A source of None means the start position, and a target of None means the goal. Where the discs form a
        tower there, None is replaced by the tower's peg.
        """
        if not (source and target):
            start, goal = self._start.peg_of, self._goal.peg_of
            while discs and (source or start(discs)) == (target or goal(discs)):
                discs -= 1
            if 0 < discs <= self._start_tower:
                source = source or start(1)
            if 0 < discs <= self._goal_tower:
                target = target or goal(1)
        return Carry(1, discs, source, target, self._cost(discs, source, target), self)

    def _cost(self, discs: int, source: str | None, target: str | None) -> int:
        if source and target:
            return self._between_towers[discs][source][target]
        if target:
            return self._from_start[discs][target]
        if source:
            return self._to_goal[discs][source]
        return self._distance(discs) if discs else 0

    def _distance(self, disc: int) -> int:
        """The fewest moves from the start to the goal, where `disc` is the largest disc out of place."""
        a, b, c = self._pegs(disc, None, None)
        gather, spread = self._from_start[disc - 1], self._to_goal[disc - 1]
        routes = []
        if self._rules.allows(a, b):
            routes.append(gather[c] + 1 + spread[c])
        if self._rules.allows(a, c) and self._rules.allows(c, b):
            routes.append(gather[b] + 1 + self._between_towers[disc - 1][b][a] + 1 + spread[a])
        return min(routes)

    def _pegs(self, disc: int, source: str | None, target: str | None) -> tuple[str, str, str]:
        a, b = source or self._start.peg_of(disc), target or self._goal.peg_of(disc)
        return a, b, THIRD_PEG[a][b]
