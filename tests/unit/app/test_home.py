"""Coming back: Home, the daily puzzle and its streak."""

import json
from pathlib import Path

import pytest

from hanoi.app.events import ShareAsked
from tests.support.storage import MemoryStorage
from tests.support.tab import SOLUTION, Tab

TODAY = "#daily=2026-12-25"


def shared(tab):
    (event,) = [event for event in tab.do("share-result").events if isinstance(event, ShareAsked)]
    return event.fragment, event.text.split("\n")


def test_a_return_opens_the_unfinished_game_or_else_home():
    assert Tab().another().view.screen == "play"
    tab = Tab().taps("ac")
    assert (tab.another().view.screen, tab.another().board) == ("play", ("AAC", 1))
    later = tab.taps(SOLUTION[2:]).another()
    assert (later.view.screen, later.fragment(), later.reload().view.screen) == ("home", "#home", "home")
    assert later.view.panels["home"].next_label == "Play “Not so fast”"


def test_back_goes_through_the_screens():
    tab = (
        Tab("#discs=4").taps("ab").do("home", "open level=14", "tab learn", "steps:discs 6", "steps:discs 64")
    )
    assert [tab.go(-1).view.screen for _ in range(3)] == ["play", "home", "play"]
    assert tab.board == ("AAAB", 1)


def test_on_home_no_key_changes_the_game():
    tab = Tab("#discs=4").taps("ab").do("home")
    assert not tab.view.stage.board["keys"]
    for key in "uhs":
        assert (tab.do("home").key(key).wait().board, tab.game.aids) == (("AAAB", 1), set())


@pytest.mark.parametrize(
    ("link", "chapter"),
    [("level=25", "More warm-ups"), ("level=24", "One-way streets"), ("legend=3", "The legend")],
)
def test_home_opens_at_the_level_in_play(link, chapter):
    view = Tab(f"#{link}").home().chapter
    assert (view.title, [tile.link for tile in view.tiles if tile.is_next]) == (chapter, [link])


def test_every_level_is_in_some_chapter():
    tab, links = Tab().do("home"), []
    for _ in range(10):
        links += [tile.link for tile in tab.view.panels["home"].chapter.tiles]
        tab.do("home:turn 1")
    assert sorted(links) == sorted(
        [*(f"level={n + 1}" for n in range(52)), *(f"legend={n + 1}" for n in range(5))]
    )
    assert not tab.view.panels["home"].chapter.has_next


def test_the_next_day_offers_the_new_puzzle_however_the_player_returns():
    tab = Tab(TODAY).solve()
    assert not tab.do("home").view.has_news
    tab.go(-1).day = "2026-12-26"
    assert (tab.reload().view.has_news, tab.view.stage.win.next_label) == (True, "Today's puzzle")
    assert tab.do("next").fragment() == "#daily=2026-12-26"
    later = tab.another()
    later.day = "2026-12-28"
    today = later.reload().view.panels["home"].today
    assert (today.link, today.button, today.week.streak) == ("daily=2026-12-28", "Play", "No streak yet")


def test_a_solved_day_opens_on_its_result_with_the_record_and_can_be_tried_again():
    tab = Tab(TODAY).solve(2)
    moves = tab.board[1]
    again = tab.another(TODAY)
    win = again.view.stage.win
    assert (win.title, win.stars, again.board[0]) == (f"Solved in {moves}", 2, str(tab.game.puzzle.goal))
    assert win.week[1:] == ("1-day streak", "1 day solved · longest streak 1", "Next in 3 h 20 min")
    assert [day.is_solved for day in win.week.days] == [False] * 6 + [True]
    assert again.do("try-again").solve().view.stage.win.stars == 3
    assert again.do("try-again").solve(4).another(TODAY).view.stage.win.stars == 3


@pytest.mark.parametrize(
    ("before", "says"),
    [((), "★★★ {0} moves, par {0}, without help"), (("hint",), "★★☆ {0} moves, par {0}, with help")],
)
def test_a_shared_result_gives_the_day_the_moves_and_the_help_even_after_midnight(before, says):
    tab = Tab(TODAY).do(*before).solve()
    expected = (TODAY, ["Tower of Hanoi, the puzzle of 2026-12-25", says.format(tab.board[1])])
    later = tab.another(TODAY)
    tab.day = later.day = "2026-12-26"
    assert shared(tab) == shared(later) == expected


def test_a_shared_result_keeps_the_links_options():
    assert shared(Tab(f"{TODAY}&aids=off").solve())[0] == f"{TODAY}&aids=off"


def test_a_streak_is_of_days_solved_on_their_own_day_and_is_one_number_everywhere():
    tab, streaks = Tab(), []
    for today, played in [("02-28", "02-28"), ("02-29", "02-29"), ("03-02", "03-01"), ("03-02", "03-02")]:
        tab.day = f"2028-{today}"
        streaks.append(tab.follow(f"#daily=2028-{played}").solve().view.stage.win.week.streak)
        assert tab.home().today.week.streak == streaks[-1]
    assert streaks == ["1-day streak", "2-day streak", "No streak yet", "1-day streak"]
    week = tab.follow("#daily=2028-02-29").view.stage.win.week
    assert (week.streak, week.record) == ("1-day streak", "4 days solved · longest streak 2")


def test_neither_a_reload_after_midnight_nor_a_friends_early_link_breaks_a_streak():
    tab = Tab(TODAY)
    tab.day = "2026-12-26"
    tab.reload().solve()
    for day in ("2026-12-27", "2026-12-26", "2026-12-28"):
        tab.follow(f"#daily={day}").solve()
    tab.day = "2026-12-28"
    assert tab.home().today.week.streak == "3-day streak"  # The 28th was solved too soon.


def test_stars_streaks_and_programs_of_the_last_release_open():
    stored = json.loads((Path(__file__).parents[2] / "data/storage-v3.json").read_bytes())
    tab = Tab("#exercise=4&lang=en", MemoryStorage(stored))
    code = tab.view.panels["code"]
    assert (code.editor["text"], code.programs.options["1"]) == ("# 我的程序\n", "1. One disc ✓")
    assert tab.home().today.week.streak == "1-day streak"
    assert [tile.stars for tile in tab.follow("#level=12").home().chapter.tiles if tile.is_next] == [2]
    assert tab.follow("#daily=2026-12-24").win.startswith("Perfect!")


def test_a_day_of_the_last_release_takes_its_count_from_the_won_game_if_that_is_still_there():
    tab = Tab(TODAY).solve(2)
    del tab.persistent_storage["hanoi-game:result:2026-12-25"]
    assert tab.another(TODAY).view.stage.win.title == f"Solved in {tab.board[1]}"
    del tab.persistent_storage[f"hanoi-game:game:{tab.game.id}"]
    assert tab.another(TODAY).view.stage.win[::2][:2] == ("Solved!", 2)
