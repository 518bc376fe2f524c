"""The puzzle, written again with no code from `hanoi`, to check the solver against."""

from collections import deque
from functools import cache
from itertools import combinations, permutations

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def all_pairs(pegs):
    return tuple(a + b for a, b in permutations(LETTERS[:pegs], 2))


def moves_from(position, allowed):
    """(disc, source, target, the position after), for a position written largest disc first."""
    for source, target in allowed:
        index = position.rfind(source)
        if index > position.rfind(target):
            yield len(position) - index, source, target, position[:index] + target + position[index + 1 :]


def distances_from(start, allowed):
    distances, queue = {start: 0}, deque([start])
    while queue:
        position = queue.popleft()
        for *_, after in moves_from(position, allowed):
            if after not in distances:
                distances[after] = distances[position] + 1
                queue.append(after)
    return distances


def play(position, move, allowed):
    """The position after a move, which must be legal and name the right disc."""
    disc, source, target = move
    assert source + target in allowed
    ((top, *_, after),) = moves_from(position, [source + target])
    assert top == disc
    return after


def textbook(discs, source="A", target="C", spare="B"):
    if discs:
        yield from textbook(discs - 1, source, spare, target)
        yield discs, source, target
        yield from textbook(discs - 1, spare, target, source)


@cache
def frame_stewart(discs, pegs):
    """By trying every split."""
    if pegs == 3 or discs < 2:
        return 2**discs - 1
    return min(2 * frame_stewart(k, pegs) + frame_stewart(discs - k, pegs - 1) for k in range(1, discs))


EVERY_RULE_SET = [allowed for size in range(1, 7) for allowed in combinations(all_pairs(3), size)]
CONNECTED_RULE_SETS = [
    allowed for allowed in EVERY_RULE_SET if all(len(distances_from(peg, allowed)) == 3 for peg in "ABC")
]
