"""The variants' chapters, measured by the oracle."""

import pytest

from hanoi.game.levels import LEVELS
from tests.support.variant_levels import opens_with_a_trap, shortest_ways
from tests.support.variant_oracle import state_of

RELEASED = """AA>cc cb>Ca cBB>bcc ccb>BcA AAA>ccc bAbA>AcBA Aa>Cc AbcC>CcAa cCaA>aACb cCbB>CbAb AbBa>BaBa
cCbBBb>bBCcaA"""


def plain(number):
    level = LEVELS[number - 1]
    return level.variant, state_of(level.variant, level.start), state_of(level.variant, level.goal)


def test_a_number_keeps_its_puzzle():
    assert [f"{level.start}>{level.goal}" for level in LEVELS[40:]] == RELEASED.split()
    assert [level.variant for level in LEVELS[40:]] == ["magnetic"] * 6 + ["two-colour"] * 6


@pytest.mark.parametrize("number", range(41, 53))
def test_the_par_is_the_fewest_and_all_but_the_plain_towers_open_with_a_trap(number):
    ways = shortest_ways(*plain(number))
    assert len(ways[0]) == LEVELS[number - 1].par <= 13
    assert number in (41, 45, 47, 51) or (len(ways) == 1 and opens_with_a_trap(*plain(number)))


@pytest.mark.parametrize(
    ("number", "size", "route"),
    [(42, 2, "CA AB BC"), (43, 3, "CA AB"), (44, 2, "CA AC"), (48, 2, "AB BC BC"), (50, 2, "CA CB AC")],
)
def test_a_disc_takes_the_route_that_the_idea_gives_it(number, size, route):
    (way,) = shortest_ways(*plain(number))
    assert [source + target for disc, source, target in way if disc == size] == route.split()
