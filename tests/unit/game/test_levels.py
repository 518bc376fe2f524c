from itertools import permutations

import pytest

from hanoi.game.levels import LEVELS
from hanoi.puzzle.notation import read_puzzle
from hanoi.storage.links import page_puzzle
from hanoi.text.language import language
from tests.support.difficulty import difficulty, distances_to, opens_with_a_trap, plain, shortest_ways
from tests.support.oracle import LETTERS, all_pairs, play

RELEASED = """
    AAA>CCC/3/classic BAAA>BBBB/3/classic CBBB>AAAA/3/classic
    CAA>AAA/3/classic AAAA>BBBB/3/classic AACC>BBBB/3/classic
    CABC>BBBB/3/classic AABCBC>AAAAAA/3/classic ACBA>CCCC/3/classic
    CBAB>BBBB/3/classic ABABA>CCCCC/3/classic BABCA>AAAAA/3/classic
    AAAA>BCBC/3/classic ACC>CAA/3/classic ACAC>CACA/3/classic
    BAAB>ABCC/3/classic CBAA>BCAC/3/classic ACCBA>CABBB/3/classic
    AAA>BBB/3/cyclic AAA>CCC/3/AB,AC,BC,CA BBA>CCC/3/adjacent
    BCB>ABC/3/cyclic ABA>CBA/3/AB,BA,BC,CA,CB ABCB>BBCC/3/cyclic
    AAAA>DDDD/4/classic ADDA>DDDD/4/star ABDAC>DDDDD/4/classic
    CDBA>DDDD/4/adjacent AAAAAA>DDDDDD/4/classic ADADB>DAAAA/4/classic
"""


def ways(number):
    return shortest_ways(*plain(LEVELS[number - 1]))


def moves_of(disc, way):
    return [move[1:] for move in way if move[0] == str(disc)]


def positions(number, way):
    position, _, allowed = plain(LEVELS[number - 1])
    for disc, source, target in way:
        position = play(position, (int(disc), source, target), allowed)
        yield position


def test_a_number_keeps_its_puzzle():
    assert [f"{each.start}>{each.goal}/{each.pegs}/{each.rules}" for each in LEVELS] == RELEASED.split()
    assert LEVELS[0].puzzle == read_puzzle(3, "C")


def test_five_chapters_of_six_each_true_to_its_name():
    assert [(level.number, level.chapter) for level in LEVELS] == [(n + 1, n // 6 + 1) for n in range(30)]
    for level in LEVELS:
        assert level.pegs == (4 if level.chapter == 5 else 3)
        assert level.chapter == 5 or (level.rules != "classic") == (level.chapter == 4)
        assert level.chapter > 3 or (len(set(level.goal)) > 1) == (level.chapter == 3)
        assert level.chapter != 2 or len(set(level.start)) > 1


def test_every_par_is_the_fewest_moves_on_the_board_that_the_page_plays():
    for level in LEVELS:
        start, goal, allowed = plain(level)
        puzzle = level.puzzle
        assert distances_to(goal, allowed)[start] == level.par, level
        assert tuple(pair for pair in all_pairs(puzzle.pegs) if puzzle.rules.allows(*pair)) == allowed
        assert page_puzzle(*puzzle) == puzzle


def test_levels_are_short_and_leave_little_room_for_luck():
    assert all(3 <= len(level.start) <= 6 and level.par <= 26 for level in LEVELS)
    assert sum(level.par < 25 for level in LEVELS) == 27
    assert sum(len(ways(level.number)) == 1 for level in LEVELS) == 26
    assert sum(opens_with_a_trap(*plain(level)) for level in LEVELS) == 24


def test_no_level_is_another_with_its_pegs_renamed_or_played_backwards():
    seen = set()
    for level in LEVELS:
        start, goal, allowed = plain(level)
        forms = set()
        for order in permutations(LETTERS[: level.pegs]):
            table = str.maketrans(LETTERS[: level.pegs], "".join(order))
            first, last, *pairs = (text.translate(table) for text in (start, goal, *allowed))
            forms |= {(first, last, frozenset(pairs)), (last, first, frozenset(pair[::-1] for pair in pairs))}
        assert not forms & seen, level
        seen |= forms


@pytest.mark.parametrize("chapter", range(1, 6))
def test_each_chapter_grows_harder(chapter):
    bits = [difficulty(*plain(level)) for level in LEVELS if level.chapter == chapter]
    assert bits == sorted(bits) and bits[0] < bits[-1]


@pytest.mark.parametrize("code", ["en", "zh"])
def test_every_level_has_a_title_and_an_idea_that_fit_a_phone(code):
    catalog = language(code).catalog.sentences
    assert len({catalog[f"chapter.{level.chapter}"] for level in LEVELS}) == 5
    for part, longest in ("title", 18), ("idea", 80):
        texts = {catalog[f"level.{level.number}-{part}"] for level in LEVELS}
        assert len(texts) == 30 and max(map(len, texts)) <= longest


@pytest.mark.parametrize(
    ("number", "disc", "route"),
    [
        (2, 4, ""),
        (3, 4, "CA"),
        (8, 6, ""),
        (8, 5, ""),
        (14, 3, "AB BC"),
        (16, 4, "BC CA"),
        (17, 4, "CB"),
        (18, 5, "AB BC"),
        (18, 4, "CA"),
        (20, 3, "AC"),
        (22, 3, "BC CA"),
        (23, 3, "AB BC"),
        (24, 3, "BC CA AB"),
        (30, 5, "AB BD"),
    ],
)
def test_a_disc_takes_the_route_that_the_idea_gives_it(number, disc, route):
    assert all(moves_of(disc, way) == route.split() for way in ways(number))


@pytest.mark.parametrize(
    ("number", "passed"),
    [
        (1, "ABB"),  # the others on the spare peg
        (4, "CBB"),  # the small discs leave the goal peg
        (5, "ACCC"),
        (6, "ACCC"),  # one tower of three
        (7, "CAAA"),
        (9, "ACBC ACAA ABAA ABBB"),  # the chain, from its small end
        (10, "CBCC"),  # the largest disc is buried
        (11, "ABACC ABBBB"),  # ever larger towers
        (12, "BABBB BCBBB"),  # disc 3 has not moved when disc 4 does
    ],
)
def test_the_way_passes_where_the_idea_says(number, passed):
    (way,) = ways(number)
    assert set(passed.split()) <= set(positions(number, way))


def test_in_a_pattern_the_small_discs_come_last():
    for number in 13, 15:
        (way,) = ways(number)
        last_moves = {move[0]: step for step, move in enumerate(way)}
        assert last_moves["4"] < last_moves["2"] < last_moves["1"]


def test_the_counts_in_the_ideas():
    classic = all_pairs(3)
    # Level 14 if the largest disc goes straight from A to C.
    assert distances_to("ABB", classic)["ACC"] + 1 + distances_to("CAA", classic)["CBB"] == 7
    assert (LEVELS[13].par, LEVELS[29].par) == (5, 10)
    assert len(ways(21)) == len(ways(27)) == len(ways(30)) == 1
    assert (
        ways(1)[0][0] == "1AC" == ways(5)[0][0]
    )  # towards the goal with three discs, away from it with four


def test_the_ideas_of_four_pegs():
    for way in ways(25):  # the three smaller discs wait on both spare pegs
        assert set(list(positions(25, way))[way.index("4AD")][1:]) == {"B", "C"}
    for way in ways(26):  # whatever passes through B, the smallest disc never stays there
        assert all(way[step + 1][:2] == "1B" for step, move in enumerate(way) if move[::2] == "1B")
    for way in ways(28):  # disc 1 waits on A until the largest is home
        assert way.index("1AB") > way.index("4CD")
    assert any({"AAACCC", "DDDCCC"} <= set(positions(29, way)) for way in ways(29))
