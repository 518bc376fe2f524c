import pytest

from hanoi.game import levels
from hanoi.game.chapters import CHAPTERS
from hanoi.puzzle.notation import read_puzzle
from hanoi.storage.links import page_puzzle
from hanoi.text.language import language
from tests.support.difficulty import (
    LEVELS,
    difficulty,
    disguises,
    distances_to,
    opens_with_a_trap,
    plain,
    shortest_ways,
)
from tests.support.oracle import all_pairs, play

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
    BAC>ACC/3/classic CAB>ACC/3/classic ABCB>BCCC/3/classic BCAC>CACB/3/classic
    BBCB>AABC/3/classic ABA>CAA/3/AB,BA,BC,CA,CB ADBC>CBBB/4/classic
    EDAE>CABB/5/star ABAD>DAAC/4/adjacent ABACDA>CAAABA/4/classic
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


def levels_in(name):
    (chapter,) = (chapter for chapter in CHAPTERS if chapter.name == name)
    return [LEVELS[int(challenge.name) - 1] for challenge in chapter.challenges]


def test_each_chapter_is_true_to_its_name():
    assert all(len(set(level.goal)) > 1 and level.rules == "classic" for level in levels_in("patterns"))
    assert all(level.rules != "classic" and level.pegs == 3 for level in levels_in("one-way"))
    assert all(level.pegs == 4 for level in levels_in("four-pegs"))


def test_the_opening_is_short_and_its_third_level_moves_the_largest_disc_twice():
    opening = levels_in("surprises")
    assert [level.par for level in opening] == [7, 4, 5, 6, 7, 11]
    assert moves_of(3, *ways(opening[2].number)) == ["AB", "BC"]


def test_each_new_level_has_one_shortest_way_whose_first_move_looks_wrong():
    for level in LEVELS[30:]:
        assert (len(ways(level.number)), opens_with_a_trap(*plain(level))) == (1, True), level


def test_every_par_is_the_fewest_moves_on_the_board_that_the_page_plays():
    for level in LEVELS:
        start, goal, allowed = plain(level)
        puzzle = level.puzzle
        assert distances_to(goal, allowed)[start] == level.par, level
        assert tuple(pair for pair in all_pairs(puzzle.pegs) if puzzle.rules.allows(*pair)) == allowed
        assert page_puzzle(*puzzle) == puzzle


def test_levels_are_short_and_leave_little_room_for_luck():
    assert all(3 <= len(level.start) <= 6 and level.par <= 26 for level in LEVELS)
    assert sum(level.par < 25 for level in LEVELS) == 37
    assert sum(len(ways(level.number)) == 1 for level in LEVELS) == 36
    assert sum(opens_with_a_trap(*plain(level)) for level in LEVELS) == 34


def test_no_level_is_another_with_its_pegs_renamed_or_played_backwards():
    seen = set()
    for level in LEVELS:
        forms = disguises(*plain(level))
        assert not forms & seen, level
        seen |= forms


def test_the_finale_grows_harder_and_ends_with_the_hardest_level():
    bits = [difficulty(*plain(level)) for level in levels_in("finale")]
    assert bits == sorted(bits) and bits[-1] == max(difficulty(*plain(level)) for level in LEVELS)


@pytest.mark.parametrize("code", ["en", "zh"])
def test_every_level_has_a_title_and_an_idea_that_fit_a_phone(code):
    catalog = language(code).catalog.sentences
    assert len({catalog[f"chapter.{chapter.name}"] for chapter in CHAPTERS}) == len(CHAPTERS)
    for part, longest in ("title", 18), ("idea", 80):
        texts = {catalog[f"level.{level.number}-{part}"] for level in levels.LEVELS}
        assert len(texts) == 52 and max(map(len, texts)) <= longest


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
    # The same for levels 16 and 32.
    assert distances_to("BCCC", classic)["BAAB"] + 1 + distances_to("ABCC", classic)["ACCC"] == 15
    assert distances_to("CBB", classic)["CAB"] + 1 + distances_to("ACC", classic)["ABB"] == 7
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
