import json
from pathlib import Path

import pytest

from hanoi.app.events import ShareAsked
from hanoi.game.levels import LEVELS
from tests.support.tab import SOLUTION, Tab


def solve(tab, wasted=0):
    """By hand, after so many moves there and back."""
    game = tab.wait().game
    for _ in range(wasted // 2):
        move = game.hint()
        tab.send("drop", move.source, move.target).send("drop", move.target, move.source)
    while move := game.hint():
        tab.send("drop", move.source, move.target)
    return tab


def screen(tab):
    view = tab.send("dialog", "levels").view.panels["levels"]
    tab.send("close")
    return view


def stars(tab):
    return {card.link: card.stars for _, cards in screen(tab).chapters for card in cards if card.is_won}


def test_a_newcomer_plays_freely_and_the_win_counts_as_the_first_level_and_leads_on():
    tab = Tab()
    assert (tab.view.stage.controls.remaining, tab.view.stage.controls.par) == ("7", None)
    win = tab.taps(SOLUTION).view.stage.win
    assert (win.stars, win.buttons) == (3, ["next-level", "one-more"])
    controls = tab.do("next-level").view.stage.controls
    assert (tab.fragment(), tab.view.puzzle_name) == ("#level=2", "Level 2")
    assert (controls.remaining, controls.par) == (None, LEVELS[1].par)
    assert tab.status == tab.app.model.lang.say("level.2-idea")
    assert tab.go(-1).board == ("CCC", 7)


@pytest.mark.parametrize(
    ("before", "wasted", "earned"),
    [((), 0, 3), ((), 2, 2), ((), 4, 1), (("hint",), 0, 2), (("hint",), 4, 1), (("tab map",), 0, 2)],
)
def test_stars(before, wasted, earned):
    tab = solve(Tab("#level=1").do(*before), wasted)
    assert tab.view.stage.win.stars == earned
    assert stars(tab.another()) == {"level=1": "★★★"[:earned] + "☆☆☆"[earned:]}
    assert screen(tab).bests == []


def test_solve_for_me_earns_nothing():
    tab = Tab("#level=1").do("solve").wait()
    assert (tab.view.stage.win.stars, stars(tab)) == (0, {}) and "yourself" in tab.win


def test_a_level_tells_of_no_slip_unless_that_counts_as_help():
    tab = Tab("#level=1").do("settings:switch warn").taps("ab")
    assert tab.status == "Moved disc 1 from A to B." and not tab.game.aids
    assert tab.do("coach:review").game.aids == {"hint"}
    assert tab.do("playback:go first").view.stage.banner.remaining == ""
    assert solve(tab.do("restart")).view.stage.win.stars == 3


def test_free_play_can_hide_the_fewest_to_go():
    assert Tab().do("settings:switch remaining").reload().view.stage.controls.remaining is None


def test_two_tabs_and_a_full_storage_lose_no_star():
    one = Tab("#level=1")
    other = one.another("#level=1")
    one.persistent_storage.full = True
    assert "cannot-save" in solve(other, wasted=4).notices and stars(other) == {"level=1": "★☆☆"}
    one.persistent_storage.full = False
    solve(one)
    solve(other.follow("#level=2"))
    assert stars(one.another()) == {"level=1": "★★★", "level=2": "★★★"}


def test_a_level_and_free_play_of_its_puzzle_are_two_games():
    tab = Tab("#level=1").taps("ab").follow("#discs=3")
    assert tab.board == ("AAA", 0) and [row.name for row in tab.saved_games()] == ["Level 1"]
    assert tab.another().view.puzzle_name == "Level 1"
    assert tab.do("dialog levels", "levels:open level=1").board == ("AAB", 1) and tab.view.dialog is None


def test_every_level_can_be_played_to_three_stars_and_leads_to_the_next():
    tab = Tab("#level=1")
    for level in LEVELS:
        assert (tab.fragment(), solve(tab).board[1]) == (f"#level={level.number}", level.par)
        tab.do("next-level")
    assert tab.view.panels["levels"].total == "★ 90/90"


def test_a_streak_is_of_days_solved_on_their_own_day():
    tab = Tab()
    streaks = []
    for today, played in [("02-28", "02-28"), ("02-29", "02-29"), ("03-02", "03-01"), ("03-02", "03-02")]:
        tab.day = f"2028-{today}"
        streaks.append(screen(solve(tab.follow(f"#daily=2028-{played}"))).streak)
    assert streaks == [
        "Streak: 1 day.",
        "Streak: 2 days.",
        "Solve today's to begin a streak.",
        "Streak: 1 day.",
    ]
    assert [day.stars for day in screen(tab).earlier] == ["☆☆☆"] * 3 + ["★★★"] * 3
    tab.follow("#daily=2028-03-03").day = "2028-03-03"
    assert screen(tab).streak == "Streak: 1 day."


def test_a_daily_puzzle_begun_before_midnight_counts_and_its_result_spoils_nothing():
    tab = Tab()
    solve(tab.do("dialog levels").send("levels:open", screen(tab).today.link))
    tab.day = "2026-12-26"
    tab.follow("#daily=2026-12-26").day = "2026-12-27"
    par = solve(tab).view.stage.controls.par
    (shared,) = [event for event in tab.do("share-result").events if isinstance(event, ShareAsked)]
    assert shared.fragment == "#daily=2026-12-26"
    assert shared.text.split("\n") == [
        "Tower of Hanoi, the puzzle of 2026-12-26",
        f"★★★ {par} moves, par {par}",
        "Streak: 2 days.",
    ]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#level=31", "from 1 to 30"),
        ("#level=", "from 1 to 30"),
        ("#legend=0", "no part"),
        ("#daily=2026-02-30", "not a date"),
        ("#daily=20261225", "not a date"),
        ("#level=2&daily=2026-12-25", "two different"),
        ("#level=30&discs=1", "two different"),
    ],
)
def test_a_bad_link_names_its_cause(link, cause):
    tab = Tab(link)
    assert cause in tab.notices["bad-link"] and tab.game.challenge is None


def test_neither_a_reload_after_midnight_nor_a_friends_early_link_breaks_a_streak():
    tab = Tab("#daily=2026-12-25")
    tab.day = "2026-12-26"
    solve(tab.reload())
    for day in ("2026-12-27", "2026-12-26", "2026-12-28"):
        solve(tab.follow(f"#daily={day}"))
    tab.day = "2026-12-28"
    assert screen(tab).streak == "Streak: 3 days."  # the 28th was solved too soon, and is still to be won


def test_a_map_left_open_costs_no_star_in_the_next_level_or_attempt():
    assert not Tab("#discs=3").do("tab map").follow("#level=12").game.aids
    assert not Tab("#level=2").do("tab map", "restart").game.aids


def test_links_keep_their_level_and_their_options():
    assert Tab("#level=12&step=2").do("back").fragment() == "#level=12"
    tab = solve(Tab("#daily=2026-12-25&aids=off")).do("share-result")
    assert tab.events[-1].fragment == "#daily=2026-12-25&aids=off"


def test_without_aids_a_puzzle_that_has_only_steps_says_what_to_do():
    assert "fewer discs" in Tab("#discs=20&pegs=5&aids=off").status


def test_without_aids_a_levels_idea_is_told_nowhere():
    for options, is_told in (("", True), ("&aids=off", False)):
        tab = Tab(f"#level=1{options}")
        told = tab.status, tab.taps("ab").view.panels["coach"].brief[1]
        assert ["spare peg" in text for text in told] == [is_told] * 2


def test_a_whole_tower_on_the_wrong_peg_is_said_to_be():
    assert "but on C. It must stand on B" in Tab("#discs=3&goal=B").taps(SOLUTION).status


def test_stored_stars_streaks_and_programs_open():
    tab = Tab()
    tab.persistent_storage.update(
        json.loads((Path(__file__).parents[2] / "data/storage-v3.json").read_bytes())
    )
    tab = tab.another("#exercise=4&lang=en")
    code = tab.view.panels["code"]
    assert (code.editor["text"], code.tabs[1].is_passed) == ("# 我的程序\n", True)
    assert (stars(tab), screen(tab).streak) == ({"legend=5": "✓", "level=12": "★★☆"}, "Streak: 1 day.")
