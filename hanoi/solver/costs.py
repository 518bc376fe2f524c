"""How many moves a carry takes on three pegs, worked out one disc at a time from the smallest.

The two routes, in which the largest disc moves once or twice, are drawn in `three_pegs`.
"""

from functools import lru_cache

from hanoi.puzzle.limits import MAX_DISCS
from hanoi.puzzle.position import Position
from hanoi.puzzle.rules import Rules

THIRD_PEG = {"A": {"B": "C", "C": "B"}, "B": {"A": "C", "C": "A"}, "C": {"A": "B", "B": "A"}}

CostByPeg = dict[str, int]
TowerCosts = dict[str, CostByPeg]


def tower_costs(rules: Rules, discs: int) -> list[TowerCosts]:
    """`costs[k][a][b]` moves take a tower of k discs from a to b, for k up to at least `discs`."""
    # Rounded up to a power of two, so that puzzles of about one size share a table.
    return _tower_costs(rules, min(max(64, 1 << (discs - 1).bit_length()), MAX_DISCS))


@lru_cache(maxsize=8)
def _tower_costs(rules: Rules, discs: int) -> list[TowerCosts]:
    costs = [{a: dict.fromkeys("ABC", 0) for a in "ABC"}]
    for _ in range(discs):
        smaller = costs[-1]
        costs.append({a: _add_disc(a, smaller[a], smaller, rules) for a in "ABC"})
    return costs


def gather_costs(position: Position, rules: Rules) -> list[CostByPeg]:
    """`costs[k][b]` moves gather the k smallest discs of a position on b."""
    towers = tower_costs(rules, position.discs)
    together = position.top_tower
    first_peg = position.letters[-1:] or "A"
    costs = [tower[first_peg] for tower in towers[: together + 1]]
    for disc in range(together + 1, position.discs + 1):
        costs.append(_add_disc(position.peg_of(disc), costs[-1], towers[disc - 1], rules))
    return costs


def _add_disc(a: str, gather: CostByPeg, carry: TowerCosts, rules: Rules) -> CostByPeg:
    """The cost of gathering the discs on each peg, after adding a new largest disc on peg a.

    `gather[p]` is the cost of gathering the smaller discs on p, and `carry[p][q]` is the cost of taking their
    tower from p to q.
    """
    costs = {a: gather[a]}
    for b, c in THIRD_PEG[a].items():
        routes = []
        if rules.allows(a, b):
            routes.append(gather[c] + 1 + carry[c][b])
        if rules.allows(a, c) and rules.allows(c, b):
            routes.append(gather[b] + 1 + carry[b][a] + 1 + carry[a][b])
        costs[b] = min(routes)
    return costs
