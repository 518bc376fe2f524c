"""Learn opens on the question of the m-th step."""

import pytest

from tests.support.tab import SOLUTION, Tab


def steps(tab):
    return tab.view.panels["steps"]


def test_the_middle_step_of_64_discs_leaves_the_game_alone():
    tab = Tab().taps("ac").do("tab learn")
    assert (steps(tab).discs, steps(tab).field, tab.board[0]) == ("3", "", "AAA")
    tab.do("steps:discs 6", "steps:discs 64", "steps:type 2^63")
    assert steps(tab).result[1:] == ("A--C", "Move disc 64 from A to C")
    assert (tab.board[0], tab.view.stage.board["arrow"]) == ("C" + "B" * 63, ("A", "C", "played"))
    assert tab.fragment() == f"#discs=64&step={2**63}"
    assert tab.do("tab play").taps(SOLUTION[2:]).win.startswith("Perfect!")


def test_the_fields_can_be_filled_in_either_order():
    tab = Tab().do("tab learn", "steps:type 2^63")
    assert steps(tab).result.pair == "none"
    assert steps(tab.send("steps:discs", "").do("steps:discs 64")).result.pair == "A--C"


@pytest.mark.parametrize("text", ["0", "65", "many", ""])
def test_a_bad_number_of_discs_stays_as_typed_and_names_the_limit(text):
    view = steps(Tab("#discs=4&step=2").send("steps:discs", text))
    assert (view.discs, view.faulty_field, "1 to 64" in view.result.place) == (text, "discs", True)


def test_a_tower_keeps_its_pegs_and_rules_at_another_size():
    assert (
        Tab("#discs=3&rules=cyclic&goal=B&step=1").do("steps:discs 5").fragment()
        == "#discs=5&goal=B&rules=cyclic&step=1"
    )
    assert "up to 8" in steps(Tab("#discs=3&pegs=4&rules=star&step=1").do("steps:discs 20")).result.place


def test_in_free_play_opening_learn_is_free_and_a_step_of_ones_own_puzzle_rules_out_a_best():
    tab = Tab().taps("ac").do("tab learn")
    assert (tab.game.aids, "sets no best" in steps(tab).note) == (set(), True)
    assert tab.do("steps:type 2").game.aids == {"steps"}


def test_the_map_is_of_the_puzzle_on_show():
    tab = Tab("#discs=2").taps("ab").follow("#discs=4&step=6").do("steps:view map")
    assert ("81" in tab.view.panels["map"].caption, tab.view.panels["map"].trail, tab.game.aids) == (
        True,
        "",
        set(),
    )
    assert tab.do("map:look CCCB").board[0] == "CCCB" and "1 move from the goal" in tab.status


def test_a_step_past_the_last_says_how_many_discs_would_have_it():
    tab = Tab().do("tab learn")
    places = [
        tab.do(f"steps:type {step}").view.panels["steps"].result.place for step in ("8", "2^63", "2^64")
    ]
    assert [place.removeprefix("Steps run from 1 to 7.") for place in places] == [
        " That step needs at least 4 discs.",
        " That step needs at least 64 discs.",
        "",
    ]
