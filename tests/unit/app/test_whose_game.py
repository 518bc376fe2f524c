"""The player's game, through everything else that can be on the board, and through tabs and history."""

import pytest

from hanoi.app import events
from tests.support.tab import SOLUTION, Tab

WRONG = "A->C\nA->B\nC->B\nA->C\nB->A\nC->B\nA->C"
EIGHT = "ac ab cb ac ba bc ac ab"


@pytest.mark.parametrize(
    "leave",
    [
        lambda tab: tab.do("escape"),
        lambda tab: tab.do("back"),
        lambda tab: tab.do("tab play"),
        lambda tab: tab.reload().do("tab play"),
    ],
)
def test_a_checked_list_is_only_on_show(leave):
    tab = Tab().taps("ab ac").check(WRONG)
    assert tab.board == ("CBA", 5) and "illegal at move 6" in tab.code.result.reason
    assert leave(tab).board == ("ACB", 2)
    assert tab.saved_games() == []


def test_a_right_list_is_no_win_of_the_players():
    tab = Tab().check(SOLUTION.replace(" ", "\n")).wait()
    assert (tab.board, tab.win, tab.do("dialog games").view.panels["games"].bests) == (("CCC", 7), None, [])


def test_solving_a_programs_position_is_a_win_by_auto_play():
    tab = Tab().taps("ab").check(WRONG).wait().do("solve").wait()
    assert tab.win == "Solved! 7 moves: the fewest possible. Played with auto-play."
    assert tab.view.panels == {}
    assert [row.progress for row in tab.saved_games()] == ["1 move · today"]


def test_playing_on_from_a_list_is_a_kept_game_that_begins_at_that_position():
    tab = Tab().check(WRONG).do("playback:scrub 1", "play-here").taps("ab cb ac ba bc").start(4)
    (row,) = tab.saved_games()
    assert tab.send("games:open", row.id).taps("ac").win.startswith("Perfect! 6 moves")
    assert str(tab.game.puzzle.start) == "AAC"


def test_another_puzzles_step_leaves_my_game_and_is_no_help():
    tab = Tab("#discs=5").taps("ac").follow("#discs=64&step=2^63")
    assert (tab.board[0], tab.view.puzzle_name) == ("C" + "B" * 63, "64 discs")
    assert tab.reload().send("steps:type", "").do("steps:type 1").fragment() == "#discs=64&step=1"
    tab.do("back")
    assert (tab.board, tab.fragment(), tab.view.tab, tab.game.aids) == (
        ("AAAAC", 1),
        "#discs=5",
        "play",
        set(),
    )


def test_a_revealed_move_counts_once_the_won_game_is_played_on():
    tab = Tab().taps("ab bc" + SOLUTION[2:]).do("see-review", "review:mistake 1", "review:reveal")
    assert "hints" not in tab.do("back").win
    tab.reload().do("see-review", "review:mistake 1", "review:try-again").reload().taps(SOLUTION)
    assert tab.win == "Solved in 7 7 moves: the fewest possible. Played with hints. Your best is 8."


@pytest.mark.parametrize(
    ("look", "says"), [("steps:type 3", "the solution on show"), ("steps:view map", "the map on show")]
)
def test_steps_and_the_map_are_help(look, says):
    tab = Tab().taps("ac").do("tab learn", look, "tab play").reload().taps(SOLUTION[2:])
    assert tab.win == f"Solved in 7 7 moves: the fewest possible. Played with {says}."
    assert tab.do("restart").taps(SOLUTION).win.startswith("Perfect!")


def test_help_behind_a_restart_or_in_another_tab_still_counts():
    tab = Tab().taps("ac").do("restart", "solve", "tick", "undo", "undo").taps(SOLUTION[2:])
    assert tab.win.endswith("Played with the solution on show.")
    tab = Tab().taps("ac")
    tab.another().do("hint")
    assert tab.taps(SOLUTION[2:]).win.endswith("Played with hints.")
    assert tab.saved_games() == []


def test_a_game_that_cannot_be_saved_is_held_and_never_called_saved():
    tab = Tab("#discs=4").taps("ab").start(5).taps("ac")
    tab.persistent_storage.full = True
    assert tab.taps("ab").events[-1] == events.SaveFailed()
    (first,) = tab.taps("cb").saved_games()
    assert tab.send("games:open", first.id).notices.keys() == {"cannot-save", "held"}
    (held,) = tab.reload().saved_games()
    assert (held.progress, tab.notices.keys()) == ("3 moves · not saved, only in this tab", {"cannot-save"})
    tab.persistent_storage.full = False
    assert tab.taps("ac").notices == {}
    assert tab.another("#discs=5").board == ("AAABB", 3)


def test_back_returns_to_the_very_game():
    tab = Tab("#discs=5").taps("ac").start(5).taps("ab ac")
    tab.send("games:open", tab.saved_games()[0].id).start(4)
    assert [tab.go(-1).board for _ in range(3)] == [("AAAAC", 1), ("AAACB", 2), ("AAAAC", 1)]
    assert tab.start(5).start(3).go(-1).board == ("AAAAA", 0)


def test_the_bare_address():
    tab = Tab()
    assert (tab.fragment(), tab.start(4).taps("ab").reload().go(-1).board) == ("", ("AAA", 0))
    later = tab.another()
    assert (later.board, later.fragment()) == (("AAAB", 1), "")
    assert later.taps("ac").fragment() == "#discs=4"


def test_a_later_visit_opens_the_game_last_played():
    one = Tab("#discs=4").taps("ab")
    for link in ("#discs=64&step=9", "#discs=6"):
        one.another(link)
        assert one.another().board == ("AAAB", 1)


def test_a_discarded_tab_comes_back_to_the_game_as_it_now_is():
    one = Tab().taps("ac")
    two = one.another().do("undo").taps("ab")
    assert (one.reload().board, two.reload().board) == (("AAB", 1), ("AAB", 1))


def test_one_more_disc_says_when_it_resumes():
    tab = Tab("#discs=4").taps("ab").start(3).taps(SOLUTION).do("see-review", "one-more")
    assert (tab.board, "unfinished game" in tab.status, list(tab.view.panels)) == (
        ("AAAB", 1),
        True,
        [],
    )


def test_a_restart_after_a_win_leaves_no_row_and_one_in_mid_game_does():
    assert Tab().taps(SOLUTION).do("restart").start(4).saved_games() == []
    tab = Tab().taps("ac").do("restart").start(4)
    assert tab.send("games:open", tab.saved_games()[0].id).do("undo").board == ("AAC", 1)


def test_a_saved_game_is_deleted_and_brought_back():
    tab = Tab().taps("ac ab").start(4).do("dialog games")
    before, (row,) = dict(tab.persistent_storage), tab.view.panels["games"].games
    assert tab.send("games:delete", row.id).view.panels["games"].games[0].is_deleted
    assert (tab.notices, tab.another("#discs=3").board) == ({}, ("AAA", 0))
    assert (tab.send("games:delete", row.id).view.panels["games"].games, tab.persistent_storage) == (
        [row],
        before,
    )
    assert tab.send("games:delete", row.id).do("close").saved_games() == []
    assert tab.go(-1).board == ("AAA", 0)


def test_a_chosen_language_is_stored_and_holds_against_back():
    tab = Tab("#lang=zh").do("settings:choose lang zh")
    assert tab.another().view.lang == "zh"
    tab = Tab("#lang=zh").start(4).do("settings:choose lang en").reload().go(-1)
    assert (tab.view.lang, tab.reload().view.lang, tab.fragment()) == ("en", "en", "#discs=3")
    assert tab.follow("#lang=zh").view.lang == "zh"


def test_a_theme_reaches_another_tab():
    one = Tab()
    one.another().do("settings:choose theme dark")
    assert one.do("storage-changed").view.theme == "dark"


def test_a_refused_history_write_is_tried_again():
    tab = Tab().do("tab learn", "steps:type 2")
    tab.refuses_history = True
    assert (tab.do("steps:type 5").fragment(), list(tab.view.timers)) == ("#discs=3&step=2", ["write-again"])
    tab.refuses_history = False
    assert (tab.do("write-again").fragment(), tab.view.timers) == ("#discs=3&step=5", {})


def test_word_of_a_bad_link_goes_with_the_next_puzzle():
    tab = Tab("#discs=65")
    assert (list(tab.notices), tab.start(4).notices) == (["bad-link"], {})


@pytest.mark.parametrize("intent", ["solve", "hint", "undo", "restart"])
def test_nothing_is_done_to_my_game_from_behind_a_program_or_another_puzzle(intent):
    tab = Tab("#discs=5").taps("ac ab").check(SOLUTION.replace(" ", "\n")).wait()
    assert tab.do("share").events[0].fragment.startswith("#code=")
    assert (tab.do(intent).wait().board, tab.game.aids) == (("AAABC", 2), set())
    assert (tab.follow("#discs=64&step=2").do(intent).wait().board, tab.game.aids) == (("AAABC", 2), set())


def test_a_tab_that_only_shows_a_step_follows_my_game_and_makes_no_copy_of_it():
    one = Tab().taps("ac ab")
    lookers = [one.another(f"#discs=64&step={step}") for step in (1, 2)]
    one.taps("cb")
    assert (lookers[0].do("storage-changed").saved_games(), lookers[1].reload().saved_games()) == ([], [])
    one.taps("ac")
    assert (lookers[0].do("back").board, one.do("storage-changed").saved_games()) == (("CBB", 4), [])


def test_back_finds_my_line_of_play_after_it_has_parted_from_another_tabs():
    one = Tab("#discs=4").taps("ab ac").follow("#discs=64&step=2").do("back")
    one.another().taps("bc ab")
    assert one.taps("ba").reload().go(-2).board == ("AACA", 3)


def test_opening_steps_is_not_playing():
    one = Tab("#discs=4").taps("ab")
    one.another("#discs=3").do("tab learn")
    assert one.another().board == ("AAAB", 1)


def test_a_panel_that_was_open_for_another_puzzle_gives_nothing_away():
    assert Tab("#discs=4").taps("ab").start(3).do("tab learn", "steps:view map").go(-2).game.aids == set()
    assert Tab().follow("#discs=64&step=2").start(3).taps(SOLUTION).win.startswith("Perfect!")
    tab = Tab("#discs=5").check(WRONG).do("tab learn")
    assert tab.game.aids == set()


def test_the_steps_from_my_position_are_help():
    assert Tab().taps("ac ab").follow("#start=ABC&step=1").game.aids == {"steps"}


@pytest.mark.parametrize(("undos", "says"), [(1, "auto-play"), (2, "the solution on show")])
def test_auto_play_is_credited_only_with_moves_that_stand(undos, says):
    tab = Tab().taps("ac").do("solve", "tick", "tick", *["undo"] * undos).reload()
    assert tab.taps(SOLUTION[9 - 3 * undos :]).win.endswith(f"Played with {says}.")


def test_a_reload_during_auto_play_finds_my_line_after_it_has_parted_from_another_tabs():
    one = Tab().taps("ac")
    two = one.another().do("solve")
    one.taps("cb")
    two.do("tick")
    assert (two.history_entry().id, two.reload().board) == (two.game.id, ("ABC", 2))
