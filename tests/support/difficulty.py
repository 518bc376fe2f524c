"""What makes a puzzle hard, measured with the oracle alone.

`python -m tests.support.difficulty` prints the measures of each level. Given pegs, rules, discs and the least
and most par, as in `3 classic 4 5 9`, it searches for new levels.
"""

import math
import sys
from functools import cache
from itertools import permutations, product
from random import Random

from hanoi.game import levels
from tests.support.oracle import LETTERS, all_pairs, distances_from, moves_from

LEVELS = [level for level in levels.LEVELS if not level.variant]


def allowed_moves(pegs, rules):
    ring = LETTERS[:pegs] + "A"
    named = {
        "classic": lambda pair: True,
        "cyclic": lambda pair: pair in ring,
        "adjacent": lambda pair: pair in LETTERS or pair[::-1] in LETTERS,
        "star": lambda pair: "B" in pair,
    }
    return tuple(filter(named[rules], all_pairs(pegs))) if rules in named else tuple(rules.split(","))


@cache
def distances_to(goal, allowed):
    return distances_from(goal, [pair[::-1] for pair in allowed])


def shortest_ways(start, goal, allowed):
    """Every one of them, each as a list of moves such as "1AC"."""
    if start == goal:
        return [[]]
    distances = distances_to(goal, allowed)
    return [
        [f"{disc}{source}{target}", *rest]
        for disc, source, target, after in moves_from(start, allowed)
        if distances[after] < distances[start]
        for rest in shortest_ways(after, goal, allowed)
    ]


def looks(position, goal, allowed):
    """How far the goal seems to someone who does not look ahead.

    They care most for the largest misplaced disc, then for what is in its way, and a little for the rest.
    """
    misplaced = [index for index, peg in enumerate(position) if peg != goal[index]]
    if not misplaced:
        return 0
    largest = misplaced[0]
    source, target = position[largest], goal[largest]
    in_the_way = sum(peg in (source, target) for peg in position[largest + 1 :])
    hops = distances_to(target, allowed)[source]
    return 40 * (len(goal) - largest) + 10 * hops + in_the_way + 0.3 * len(misplaced)


def opens_with_a_trap(start, goal, allowed):
    """Whether every first move that looks best is wrong."""
    distances = distances_to(goal, allowed)
    seeming = {after: looks(after, goal, allowed) for *_, after in moves_from(start, allowed)}
    best = min(seeming.values())
    return all(distances[after] >= distances[start] for after in seeming if seeming[after] == best)


def difficulty(start, goal, allowed):
    """In bits: a simulated player makes par once in 2^bits games.

    That player leans to moves that look better, and never spends two moves where one, or none, would do.
    """
    distances = distances_to(goal, allowed)

    @cache
    def chance(position, last_disc=None, last_source=None):
        if position == goal:
            return 1
        here, making_par, total = looks(position, goal, allowed), 0, 0
        for disc, source, target, after in moves_from(position, allowed):
            if disc == last_disc and (target == last_source or last_source + target in allowed):
                continue
            weight = math.exp(max(-3, min(3, here - looks(after, goal, allowed))))
            total += weight
            if distances[after] < distances[position]:
                making_par += weight * chance(after, disc, source)
        return making_par / total

    return round(-math.log2(chance(start)), 1)


def plain(level):
    """A level as the arguments that the measures take."""
    return level.start, level.goal, allowed_moves(level.pegs, level.rules)


def disguises(start, goal, allowed):
    """The same puzzle with its pegs renamed, and played backwards."""
    pegs = "".join(sorted(set("".join(allowed))))
    forms = set()
    for order in permutations(pegs):
        table = str.maketrans(pegs, "".join(order))
        first, last, *pairs = (text.translate(table) for text in (start, goal, *allowed))
        forms |= {(first, last, frozenset(pairs)), (last, first, frozenset(pair[::-1] for pair in pairs))}
    return forms


def traps(pegs, rules, discs, pars, goals=40):
    """New puzzles with one shortest way and a first move that looks wrong, hardest first.

    The largest disc must move, and it tries at most so many goals.
    """
    allowed, found = allowed_moves(pegs, rules), []
    seen = set().union(*(disguises(*plain(level)) for level in LEVELS))
    positions = ["".join(letters) for letters in product(LETTERS[:pegs], repeat=discs)]
    for goal in Random(0).sample(positions, min(goals, len(positions))):
        for start, par in distances_to(goal, allowed).items():
            is_new = par in pars and start[0] != goal[0] and (start, goal, frozenset(allowed)) not in seen
            if (
                is_new
                and opens_with_a_trap(start, goal, allowed)
                and len(shortest_ways(start, goal, allowed)) == 1
            ):
                seen |= disguises(start, goal, allowed)
                found.append((difficulty(start, goal, allowed), par, start, goal))
    return sorted(found, reverse=True)


if __name__ == "__main__" and sys.argv[1:]:
    pegs, rules, discs, least, most = sys.argv[1:]
    for bits, par, start, goal in traps(int(pegs), rules, int(discs), range(int(least), int(most) + 1))[:6]:
        print(
            start,
            goal,
            f"par {par}, {bits} bits:",
            *shortest_ways(start, goal, allowed_moves(int(pegs), rules))[0],
        )
elif __name__ == "__main__":
    print("level par ways trap bits")
    for level in LEVELS:
        ways, is_trap, bits = (
            measure(*plain(level)) for measure in (shortest_ways, opens_with_a_trap, difficulty)
        )
        print(level.number, level.par, len(ways), is_trap, bits)
