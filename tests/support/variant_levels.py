"""The search for a variant's levels, by the oracle alone.

`python -m tests.support.variant_levels magnetic 3 5 9` lists puzzles of 3 sizes and par 5 to 9 that have one
shortest way, and whose best-looking first move is wrong.
"""

import sys
from random import Random

from tests.support.variant_oracle import distances_to, moves_from, usual, written


def shortest_ways(variant, state, goal):
    distances = distances_to(variant, goal)
    closer = [
        (move, after) for move, after in moves_from(variant, state) if distances[after] < distances[state]
    ]
    ways = [[move, *rest] for move, after in closer for rest in shortest_ways(variant, after, goal)]
    return ways or [[]]


def looks(state, goal):
    """How near the goal seems: each peg counts its discs that are right, from the bottom up."""
    pairs = (zip(stack, wanted, strict=False) for stack, wanted in zip(state, goal, strict=True))
    return sum(2 ** disc[0] * (1 + (disc == own)) for peg in pairs for disc, own in peg if disc[0] == own[0])


def opens_with_a_trap(variant, start, goal):
    distances, options = distances_to(variant, goal), [after for _, after in moves_from(variant, start)]
    best = max(looks(after, goal) for after in options)
    return all(distances[after] >= distances[start] for after in options if looks(after, goal) == best)


def surprises(variant, size, pars, goals=30):
    """First come those whose largest disc must leave its place, then those where it moves most."""
    states = list(distances_to(variant, usual(variant, size)[1]))
    found = []
    for goal in Random(0).sample(states, min(goals, len(states))):
        for start, par in distances_to(variant, goal).items():
            if par in pars and opens_with_a_trap(variant, start, goal):
                way, *others = shortest_ways(variant, start, goal)
                largest = sum(move[0] == size for move in way)
                undoes = (
                    written(start)[: len(written(start)) // size]
                    == written(goal)[: len(written(goal)) // size]
                )
                if largest and not others:
                    found.append((undoes, largest, par, written(start), written(goal), way))
    return sorted(found, reverse=True)


if __name__ == "__main__":
    name, size, least, most = sys.argv[1:]
    shown = set()
    for undoes, largest, par, start, goal, way in surprises(
        name, int(size), range(int(least), int(most) + 1)
    ):
        if (undoes, largest, par) not in shown:
            shown.add((undoes, largest, par))
            print(start, goal, f"par {par}:", *("".join(map(str, move)) for move in way))
