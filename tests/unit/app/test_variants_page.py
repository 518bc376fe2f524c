"""The magnetic and two-colour boards, and practice, as the page has them."""

import pytest

from hanoi.app.events import MoveRefused
from hanoi.storage.backup import export_all, import_all
from tests.support.tab import Tab

LINKS = {"#discs=3&variant=magnetic": ("ccc", 11), "#discs=2&variant=two-colour": ("BaBa", 10)}


@pytest.mark.parametrize("link", LINKS)
def test_a_link_is_won_by_hints_through_a_reload_and_leads_to_one_more(link):
    tab, (goal, par) = Tab(link).wait(), LINKS[link]
    assert tab.view.stage.score.remaining == str(par) and tab.view.stage.goal["position"] == goal
    tab.do("hint", "why")
    assert tab.view.panels["why"][-1].text.count("Nothing is in the way") == 1
    tab.do("close-sheet", "hint", "undo", "redo").reload()
    tab.wait().do(*["hint"] * 2 * (par - 1))
    assert (tab.board, tab.fragment()) == ((goal, par), link) and "fewest possible" in tab.win
    assert tab.do("one-more").game.puzzle.discs == tab.game.puzzle.discs > 2


@pytest.mark.parametrize("link", LINKS)
def test_review_solve_for_me_and_play_from_a_step(link):
    goal, par = LINKS[link]
    tab = Tab(link).solve(wasted=2).do("see-review").wait()
    assert [mistake.number for mistake in tab.view.panels["review"].findings.mistakes] == [2]
    tab = Tab(f"{link}&step=4").wait()
    assert tab.view.panels["steps"].result.place == f"Step 4 of {par}"
    assert tab.do("steps:view map").view.panels["map"] is None
    shared = Tab(tab.do("steps:view calls", "steps:type 4", "play-here").fragment())
    assert shared.do("solve").wait().board == (goal, par - 4)


def test_a_repelled_move_is_an_event_and_a_sentence_and_a_screen_reader_hears_the_faces():
    tab = Tab("#level=41&aids=off").taps("ab ac bc")
    assert MoveRefused("B", "C") in tab.events and "south to south" in tab.status
    assert tab.view.stage.controls.rule == "Discs turn over as they move. Like faces repel."
    assert tab.view.stage.board["peg_labels"] == [
        "Peg A: empty",
        "Peg B: disc 1 south up",
        "Peg C: disc 2 south up",
    ]


def test_twins_keep_their_ids_and_a_near_miss_is_explained():
    tab = Tab("#level=47").taps("a")
    assert tab.view.stage.board["lifted"] == 2 and tab.view.stage.board["handle"] is None
    assert tab.taps("c ac").view.stage.board["discs"] == [(2, 1, "striped"), (1, 1, "plain")]
    assert tab.status == "Every size is on its peg, but the goal has other colours."


def test_learn_goes_to_64_magnetic_discs_and_names_the_limit_of_pairs():
    tab = Tab("#discs=3&variant=magnetic").do("tab learn", "steps:discs 64", "steps:type 1e30").wait()
    assert tab.view.panels["steps"].result.place.endswith("of 1,040,510,248,573,488,632,353,366,026,802")
    tab = Tab("#discs=3&variant=two-colour").do("tab learn", "steps:discs 7")
    assert "at most 6 pairs" in tab.view.panels["steps"].result.place


def test_new_puzzle_offers_them_and_names_what_does_not_fit():
    tab = Tab("#discs=7&pegs=4").do("dialog puzzle", "puzzle:choose rules two-colour")
    assert "at most 6 pairs" in tab.view.panels["puzzle"].note
    assert "3 pegs" in tab.do("puzzle:choose discs 2", "puzzle:choose pegs 5").view.panels["puzzle"].note
    tab.do("puzzle:choose pegs 3", "puzzle:begin")
    assert (tab.fragment(), tab.view.puzzle_name) == ("#discs=2&variant=two-colour", "2 pairs · Two-colour")
    assert tab.do("dialog puzzle", "puzzle:choose rules classic", "puzzle:begin").fragment() == "#discs=2"


def test_games_and_bests_are_listed_and_exported():
    tab = Tab("#discs=1&variant=two-colour").solve().follow("#discs=4&variant=magnetic").taps("ab")
    other = Tab()
    import_all(other.app.model.saves, export_all(tab.app.model.saves).encode(), "")
    (row,) = other.saved_games()
    assert (row.name, row.picture["position"]) == ("4 discs · Magnetic", "AAAb")
    assert other.do("dialog games").view.panels["games"].bests == ["1 pair · Two-colour: 3 moves"]


@pytest.mark.parametrize("link", ["#level=14", "#level=43", "#daily=2026-12-25"])
def test_another_like_this_has_a_link_and_its_rounds_follow_the_stars(link):
    tab = Tab(link).solve()
    assert "another" in tab.view.stage.win.buttons
    tab.do("another")
    assert Tab(tab.fragment()).game.puzzle == tab.game.puzzle and tab.view.puzzle_name == "Practice 1"
    assert tab.solve().view.stage.win.primary == "another" and "will be harder" in tab.win
    assert tab.do("another").solve().do("another").view.puzzle_name == "Practice 3"
    board = tab.wait().do("hint", "hint").board
    tab.reload()
    assert tab.board == board and tab.solve().do("another").view.puzzle_name == "Practice 3"
    assert tab.do("solve").wait().do("another").view.puzzle_name == "Practice 2"
    assert not tab.app.model.saves.progress.names("practice")


def test_home_offers_practice_on_todays_board():
    tab = Tab().do("home", "another")
    assert tab.view.screen == "play" and tab.game.puzzle.rules == Tab(f"#daily={Tab.day}").game.puzzle.rules
