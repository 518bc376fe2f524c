import pytest

from hanoi.app import events
from hanoi.app.browser import Opening
from hanoi.app.modes import playing
from hanoi.game import recorded
from hanoi.solver.search import table_for
from hanoi.storage.records import Bookmark
from tests.support.tab import SOLUTION, Tab


def test_restart_can_be_undone_and_redone():
    tab = Tab().taps("ac ab")
    assert [tab.do(intent).board for intent in ("restart", "undo", "redo")] == [
        ("AAA", 0),
        ("ABC", 2),
        ("AAA", 0),
    ]


def test_a_new_move_replaces_what_could_be_redone():
    tab = Tab().taps("ac ab").do("undo").taps("cb")
    assert (tab.game.can_redo, tab.game.script) == (False, "2d")


def test_help_stays_with_its_attempt():
    tab = Tab().do("hint", "hint")
    assert [set(tab.do(intent).game.aids) for intent in ("undo", "restart", "undo")] == [
        {"hint"},
        set(),
        {"hint"},
    ]


def test_a_hint_survives_picking_the_disc_up():
    tab = Tab().taps("ab").do("hint").taps("b")
    assert tab.view.stage.board["arrow"] == ("B", "C", "hint")
    assert (tab.taps("c").view.stage.board["arrow"], tab.board) == (None, ("AAC", 2))


@pytest.mark.parametrize(
    ("link", "taps", "says"),
    [
        ("", "b", "no disc to move"),
        ("", "ab ab", "which is smaller"),
        ("#rules=cyclic", "ac", "allow no move"),
    ],
)
def test_an_illegal_move_says_why(link, taps, says):
    tab = Tab(link).taps(taps)
    assert says in tab.status
    assert (tab.view.stage.board["lifted"], tab.view.stage.controls.is_refusal) == (None, True)
    assert isinstance(tab.events[-1], events.MoveRefused)


def test_a_win_is_an_event_once_and_not_on_coming_back_to_it():
    tab = Tab().taps(SOLUTION)
    assert [type(event) for event in tab.events].count(events.Won) == 1
    assert tab.win == "Perfect! 7 moves: the fewest possible. A new personal best."
    for intent in ("see-review", "playback:scrub 2", "back", "undo", "redo"):
        assert not any(isinstance(event, events.Won) for event in tab.do(intent).events)


def test_any_equally_good_move_is_good():
    for target in "bc":
        tab = Tab("#discs=3&pegs=4").do("settings:switch warn").wait().taps("a" + target)
        assert tab.status.startswith("Moved disc 1")
    assert tab.taps("cd").status.startswith("That move added 2 moves")


def test_a_hint_and_a_step_wait_for_the_search_and_only_a_hint_that_shows_is_help():
    table_for.cache_clear()
    tab = Tab("#start=ABCABC&pegs=4").do("hint")
    assert (tab.view.stage.board["arrow"], tab.status, tab.game.aids) == (
        None,
        "Searching for the shortest way…",
        set(),
    )
    assert tab.do("tab learn", "steps:type 3").wait().view.stage.banner.text == "Step 3"
    table_for.cache_clear()
    assert Tab("#start=ABCABC&pegs=4").do("hint").wait().game.aids == {"hint"}


def test_past_the_search_limit_there_are_steps_only():
    tab = Tab("#discs=13&pegs=4").taps("a")
    assert (tab.view.stage.board["lifted"], tab.view.timers, tab.view.tab) == (None, {}, "learn")
    assert "play up to 12 discs" in tab.do("tab play").taps("a").status
    assert (
        tab.do("tab learn", "steps:type 49").view.panels["steps"].result.words == "Move disc 13 from A to D"
    )


def test_a_full_game_stops_auto_play_and_can_go_on_as_a_new_one(monkeypatch):
    for module in (recorded, playing):
        monkeypatch.setattr(module, "PAGE_MOVES", 10)
    tab = Tab("#discs=5").do("speed 1000", "solve", "tick")
    reached, moves = tab.board
    assert (moves, tab.view.timers, "limit" in tab.status) == (10, {}, True)
    assert (tab.do("play-here").fragment(), tab.board) == (f"#start={reached}", (reached, 0))


def test_trying_again_returns_to_before_the_mistake_and_judges_the_next_move():
    tab = Tab().taps("ac cb ba").do("see-review", "playback:scrub 0")
    assert tab.view.stage.board["arrow"] == ("A", "C", "played")
    assert tab.do("step-by 1").view.stage.board["arrow"] == ("C", "B", "mistake")
    tab.do("review:try-again").taps("ab")
    assert (tab.board, tab.status) == (("ABC", 2), "Good move: none is better.")


def test_premoves_become_ordinary_moves_and_do_not_end_a_drag():
    tab = Tab(opening=Opening(Bookmark("discs=3", ""), None, ["AC", "AB"], "C"))
    assert (tab.board, tab.view.stage.board["lifted"]) == (("ABC", 2), 1)
    assert not any(isinstance(event, events.ModeEntered) for event in tab.events)
    assert tab.another().do("undo").board == ("AAC", 1)
    won = Tab(opening=Opening(Bookmark("discs=3", ""), None, SOLUTION.upper().split(), None))
    assert won.win.endswith("A new personal best.")


def test_premoves_go_on_the_game_that_was_drawn_though_another_tab_has_played_on():
    one = Tab().taps("ac")
    text = one.persistent_storage[f"hanoi-game:game:{one.game.id}"]
    one.taps("cb")
    two = Tab("", one.persistent_storage, Opening(Bookmark.of(one.game), text, ["AB"], None))
    assert (two.board, one.reload().board, len(two.saved_games())) == (("ABC", 2), ("AAB", 2), 1)


def test_keys_by_where_the_focus_is():
    tab = Tab().taps("ac")
    assert tab.key("u", focus="text").board == ("AAC", 1)
    assert tab.key("z", control=True).board == ("AAA", 0)
    assert tab.key("s", focus="choice").status.startswith("Solving from here")
    assert tab.key("arrowright", focus="tab").view.tab == "learn"
    tab.do("steps:type 4")
    assert tab.key("arrowleft", focus="choice").key("arrowright").view.stage.banner.text == "Step 5"
    assert tab.do("settings:switch shortcuts").key("n").view.dialog is None


def test_next_mistake_goes_round_the_mistakes():
    tab = Tab().taps("ac ab ca ac cb ac ba bc ac").do("see-review")
    assert [tab.do("review:next").view.panels["review"].step for _ in range(3)] == [3, 2, 3]
    assert tab.view.stage.banner.remaining == "5 to go"
    assert tab.do("back").win.startswith("Solved in 9")


def test_typing_a_step_pauses_auto_play_and_keeps_the_text():
    tab = Tab().do("solve", "tick", "tab learn", "steps:type sh").wait()
    assert (tab.view.panels["steps"].field, tab.board) == ("sh", ("AAA", 1))


@pytest.mark.parametrize(
    ("text", "reason"),
    [("2^99999999999", "too large"), ("7" * 10**6, "longer than")],
    ids=["power", "megabyte"],
)
def test_a_huge_number_is_refused_as_a_step_and_in_a_link(text, reason):
    tab = Tab("#discs=3&step=2").send("steps:type", text)
    assert "too large" in str(tab.view.panels["steps"].result)
    assert reason in tab.follow(f"#discs={text}").notices["bad-link"]


def test_a_dialog_pauses_solve_for_me():
    tab = Tab().do("solve", "tick", "dialog more", "dialog settings").wait()
    assert (tab.board, tab.do("close").wait().board) == (("AAC", 1), ("CCC", 7))


def test_hint_becomes_play_it_and_gives_its_reason():
    tab = Tab().do("hint")
    assert (tab.view.stage.controls.hint_label, tab.view.stage.controls.offers_why) == ("Play it", True)
    assert tab.status == "Disc 1 from A to C, so that disc 2 can reach B."
    assert [row.disc for row in tab.do("why").view.panels["why"]] == [3, 2, 1]
    assert (tab.do("hint").view.stage.controls.hint_label, tab.board) == ("Hint", ("AAC", 1))


def test_redo_is_offered_when_it_can_be_used_and_stays_while_it_is_being_pressed():
    tab = Tab().taps("ac")
    offered = [
        tab.do(intent).view.stage.controls.offers_redo
        for intent in ("write-again", "undo", "redo", "redo", "tap A")
    ]
    assert offered == [False, True, True, True, False]
