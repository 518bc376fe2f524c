import random
from contextlib import suppress

import pytest

from hanoi import HanoiError
from hanoi.game.draft import OWN, SHUFFLE, TOWER, Draft
from hanoi.game.links import page_puzzle, read_link, with_one_more_disc, write_link


@pytest.mark.parametrize(
    ("fragment", "canonical"),
    [
        ("#discs=5", "discs=5"),
        ("#start=aaa&goal=c&pegs=3&rules=classic", "discs=3"),
        ("#start=%7C%202%201%20%7C%203&goal=BBB", "start=CBB&goal=B"),
        ("#goal=B&", "discs=3&goal=B"),
        ("#discs=2&rules=CA,AB,BC", "discs=2&rules=cyclic"),
        ("#discs=2&rules=AB,BC,CA,AC", "discs=2&rules=AB,AC,BC,CA"),
        ("#discs=64&pegs=6", "discs=64&pegs=6"),
    ],
)
def test_links(fragment, canonical):
    assert write_link(read_link(fragment).puzzle) == canonical


def test_steps_and_languages():
    assert read_link("#discs=64&step=2%5E63+1&lang=zh")[1:] == (2**63 + 1, "zh")
    assert read_link("#lang=zh") == (None, None, "zh")
    assert read_link("") == (None, None, None)


@pytest.mark.parametrize(
    ("fragment", "code"),
    [
        ("#discs=0", "page-discs"),
        ("#discs=65", "page-discs"),
        ("#discs=99999", "page-discs"),
        ("#discs=x", "not-a-number"),
        ("#discs=2^99999999999", "number-too-long"),
        ("#discs=3&pegs=7", "page-pegs"),
        ("#disks=3", "link-field"),
        ("#discs=3&discs=4", "link-repeat"),
        ("#discs=4&start=ABC", "link-conflict"),
        ("#discs=3&goal=A", "already-solved"),
        ("#start=ABCDABCDABCDA&pegs=4", "search-limit"),
        ("#start=%ff", "bad-position"),
        pytest.param("#step=" + "1" * 10**6, "link-too-long", id="megabyte"),
    ],
)
def test_bad_links(fragment, code):
    with pytest.raises(HanoiError) as refusal:
        read_link(fragment)
    assert refusal.value.code == code


def test_one_more_disc():
    assert with_one_more_disc(page_puzzle(3, "B", 3, "cyclic")) == page_puzzle(4, "B", 3, "cyclic")
    assert with_one_more_disc(page_puzzle("CBB")) == page_puzzle("ACBB")
    assert with_one_more_disc(page_puzzle(64)) is None
    assert with_one_more_disc(page_puzzle(12, pegs=4)) is None


def test_whatever_is_done_to_a_draft_it_fits_together_and_has_a_link():
    chance = random.Random(5)
    draft, links = Draft(page_puzzle(3), chance), set()
    changes = [
        lambda: draft.set_discs(chance.randint(1, 9)),
        lambda: draft.set_pegs(chance.randint(3, 6)),
        lambda: draft.set_start_kind(chance.choice([TOWER, SHUFFLE, OWN])),
        lambda: draft.set_goal_kind(chance.choice(["B", "C", OWN])),
        lambda: draft.type(
            chance.choice(["start", "goal"]), "".join(chance.choices("abc", k=chance.randint(1, 9)))
        ),
    ]
    for _ in range(500):
        chance.choice(changes)()
        if draft.start != draft.goal:
            links.add(link := write_link(draft.puzzle()))
            assert read_link(link).puzzle == draft.puzzle()
    assert len(links) > 100


def test_typing_a_goal_letter_by_letter_keeps_the_start():
    draft = Draft(page_puzzle("ABC"), random.Random(0))
    for typed in ("A", "AB", "ABB"):
        draft.type("goal", typed)
    assert draft.puzzle() == page_puzzle("ABC", "ABB")


def test_noise_is_a_link_or_a_refusal():
    chance, read = random.Random(6), 0
    pieces = [
        "discs",
        "start",
        "goal",
        "pegs",
        "rules",
        "step",
        "=",
        "=",
        "&",
        "3",
        "4",
        "AB",
        "%",
        "%7C",
        "^",
        "-",
    ]
    for _ in range(3000):
        with suppress(HanoiError):
            read += read_link("".join(chance.choices(pieces, k=3))).puzzle is not None
    assert read
