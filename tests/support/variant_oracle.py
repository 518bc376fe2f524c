"""The two variants as plain stacks of discs, with no code from `hanoi`, to check the solver against.

A state is three tuples of (size, colour), from the bottom up. Colour 0 is north up, or plain.
"""

from functools import cache
from itertools import permutations


def usual(variant, n):
    sizes = range(n, 0, -1)
    if variant == "magnetic":
        return (tuple((size, 0) for size in sizes), (), ()), ((), (), tuple((size, 1) for size in sizes))
    mixed = [tuple((size, (n - size + peg) % 2) for size in sizes) for peg in (0, 1)]
    return (*mixed, ()), (*(tuple((size, 1 - peg) for size in sizes) for peg in (0, 1)), ())


def moves_from(variant, state):
    """(size, source, target) and the state after."""
    for source, target in permutations(range(3), 2):
        if not state[source]:
            continue
        size, colour = state[source][-1]
        if state[target]:
            below, its_colour = state[target][-1]
            # Once the disc is turned over, the face that was on top is the one that touches.
            if below < size or (variant == "magnetic" and colour == its_colour):
                continue
        stacks = list(state)
        stacks[source] = state[source][:-1]
        stacks[target] += ((size, 1 - colour if variant == "magnetic" else colour),)
        yield (size, "ABC"[source], "ABC"[target]), tuple(stacks)


@cache
def distances_to(variant, goal):
    distances, queue = {goal: 0}, [goal]
    for state in queue:
        for _, after in moves_from(variant, state):
            if after not in distances:
                distances[after] = distances[state] + 1
                queue.append(after)
    return distances


def written(state):
    discs = [
        (
            -size,
            level if len({size} & {each for each, _ in stack[:level] + stack[level + 1 :]}) else colour,
            peg,
            colour,
        )
        for peg, stack in zip("ABC", state, strict=True)
        for level, (size, colour) in enumerate(stack)
    ]
    return "".join(peg.lower() if colour else peg for *_, peg, colour in sorted(discs))


def state_of(variant, letters):
    width = 1 if variant == "magnetic" else 2
    discs = [(len(letters) // width - at // width, letter) for at, letter in enumerate(letters)]
    return tuple(tuple((size, int(at.islower())) for size, at in discs if at.upper() == peg) for peg in "ABC")
