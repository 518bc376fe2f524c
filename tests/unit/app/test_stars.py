"""Levels: what a win earns, what help costs, and the way from one level to the next."""

import pytest

from hanoi.game.chapters import WAY_THROUGH
from tests.support.tab import SOLUTION, Tab


def stars(tab):
    return tab.view.stage.win.stars


def test_a_newcomer_is_told_the_rule_and_their_win_counts_as_the_first_level_and_leads_on():
    tab = Tab()
    assert (tab.view.screen, tab.view.stage.score.remaining) == ("play", "7")
    assert tab.view.stage.controls.rule == "A disc may not rest on a smaller one."
    win = tab.taps(SOLUTION).view.stage.win
    assert (win.stars, win.primary, win.buttons) == (3, "next", {"next", "one-more", "try-again"})
    stage = tab.do("next").view.stage
    assert (tab.fragment(), tab.view.puzzle_name, stage.controls.rule) == ("#level=31", "Level 31", "")
    assert (stage.score.remaining, stage.score.label) == (None, "of 4 moves")
    assert tab.go(-1).board == ("CCC", 7)


@pytest.mark.parametrize(
    ("before", "wasted", "earned", "primary", "says"),
    [
        ((), 0, 3, "next", "Perfect! 5 moves: the fewest possible."),
        ((), 2, 2, "next", "Solved in 7 There is a way in 5. Move 2 made it 2 longer."),
        ((), 4, 1, "try-again", "You got there, in 9 There is a way in 5. Move 2 made it 2 longer. Up to 7"),
        (
            ("hint",),
            0,
            2,
            "next",
            "Solved in 5 5 moves: the fewest possible. Played with hints. Do it unaided",
        ),
    ],
)
def test_the_card_says_how_it_went(before, wasted, earned, primary, says):
    tab = Tab("#level=14").do(*before).solve(wasted)
    win = tab.view.stage.win
    assert (win.stars, win.primary, "see-where" in win.buttons) == (earned, primary, wasted > 0)
    assert tab.win.startswith(says)
    assert [tile.stars for tile in tab.another().home().chapter.tiles] == [0, 0, earned, 0, 0, 0]


def test_see_where_opens_before_the_first_mistake_and_costs_nothing():
    tab = Tab("#level=14").solve(2).do("see-review")
    assert (tab.view.panels["review"].step, tab.view.stage.board["arrow"][2], tab.win) == (1, "mistake", None)
    assert "costs a star" in tab.view.panels["review"].price
    assert stars(tab.do("review:try-again").solve()) == 3


def test_try_again_is_a_clean_attempt():
    tab = Tab("#level=14").do("hint").solve(4).do("try-again")
    assert (tab.board, tab.view.stage.score.stars, stars(tab.solve())) == (("ACC", 0), 3, 3)


@pytest.mark.parametrize("link", ["#level=1", "#level=14", "#daily=2026-12-25"])
@pytest.mark.parametrize(
    "look",
    [
        ["tab learn", "steps:type 2", "playback:go last"],
        ["tab learn", "steps:view map"],
        ["see-review"],
        ["tab code"],
        ["home"],
        ["dialog more", "dialog help", "close"],
    ],
    ids=" ".join,
)
def test_looking_around_is_free(link, look):
    tab = Tab(link)
    move = tab.game.hint()
    tab.send("drop", move.source, move.target).do(*look, "tab play")
    assert stars(tab.solve()) == 3


def test_learn_keeps_a_levels_solution_behind_its_price():
    tab = Tab("#level=14").do("tab learn")
    steps = tab.view.panels["steps"]
    assert (tab.board[0], steps.price, bool(steps.own_solution)) == ("AAA", "costs a star", True)
    assert (tab.do("steps:own").board[0], stars(tab.do("tab play").solve())) == ("ACC", 2)


def test_the_price_of_help_is_shown_until_it_is_paid_and_only_where_there_are_stars():
    def prices(tab):
        return tab.view.stage.controls.price, tab.do("dialog more").view.panels["more"].solve_price

    assert prices(Tab("#level=14")) == ("costs a star", "earns no stars")
    assert prices(Tab("#level=14").do("hint")) == ("", "earns no stars")
    assert prices(Tab("#discs=4")) == prices(Tab("#legend=2")) == ("", "")
    assert Tab("#level=14").key("s").view.dialog == "more"


def test_the_stars_beside_the_score_fall_with_the_count_and_never_give_a_slip_away():
    tab = Tab("#level=14").do("settings:switch warn")
    left = [tab.taps(move).view.stage.score.stars for move in ["ca", "ac"] * 4]
    assert (left, tab.status) == ([3, 3, 3, 3, 2, 2, 1, 1], "Moved disc 1 from A to C.")


def test_solve_for_me_earns_nothing():
    tab = Tab("#level=1").do("solve").wait()
    assert (stars(tab), "yourself" in tab.win, tab.home().chapter.tiles[0].stars) == (0, True, 0)


def test_free_play_can_hide_the_moves_to_go():
    assert Tab().do("settings:switch remaining").reload().view.stage.score.remaining is None


def test_two_tabs_and_a_full_storage_lose_no_star():
    one = Tab("#level=1")
    other = one.another("#level=1")
    one.persistent_storage.full = True
    assert "cannot-save" in other.solve(4).notices and other.home().chapter.tiles[0].stars == 1
    one.persistent_storage.full = False
    one.solve()
    other.follow("#level=31").solve()
    assert [tile.stars for tile in one.another().home().chapter.tiles[:2]] == [3, 3]


def test_a_level_and_free_play_of_its_puzzle_are_two_games():
    tab = Tab("#level=1").taps("ab").follow("#discs=3")
    assert tab.board == ("AAA", 0) and [row.name for row in tab.saved_games()] == ["Level 1"]
    assert tab.another().view.puzzle_name == "Level 1"
    assert tab.do("home", "open level=1").board == ("AAB", 1) and tab.view.screen == "play"


def test_next_leads_through_the_legend_and_every_chapter_to_an_ending():
    tab, seen = Tab("#level=1"), []
    for challenge in WAY_THROUGH:
        seen.append(tab.fragment())
        if challenge.kind == "legend" and challenge.name != "1":
            tab.do(*["hint"] * 6)
        else:
            tab.solve()
        ending = tab.win
        tab.do("next")
    assert seen[5:8] == ["#level=13", "#legend=1", "#legend=2"] and len(set(seen)) == 44
    assert "the last level, and all 117 stars are yours" in ending
    assert (tab.view.screen, tab.home().next_label) == ("home", "")


def test_warm_ups_lead_to_each_other_and_then_to_the_way_through():
    assert Tab("#level=12").solve().do("next").fragment() == "#level=21"
    assert Tab("#level=25").solve().do("next").fragment() == "#level=1"


@pytest.mark.parametrize(
    ("link", "rule"),
    [
        ("discs=3&pegs=4&rules=star", "Every move goes to or from B."),
        ("discs=3&rules=adjacent&aids=off", "Discs go only to a neighbouring peg."),
        ("level=19&aids=off&embed=1", "Discs go one way only: A → B → C → A."),
        ("level=20", "Discs may go only A→B, A↔C, B→C."),
        ("daily=2026-12-25", "No disc may go straight from A to C."),
        ("discs=3&rules=cyclic&step=2", "Discs go one way only: A → B → C → A."),
    ],
)
def test_unusual_rules_are_always_said(link, rule):
    assert Tab(f"#{link}").view.stage.controls.rule == rule


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#level=53", "from 1 to 52"),
        ("#level=", "from 1 to 52"),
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


def test_a_step_link_keeps_its_level():
    assert Tab("#level=12&step=2").do("back").fragment() == "#level=12"


def test_without_aids_a_puzzle_that_has_only_steps_says_what_to_do():
    assert "fewer discs" in Tab("#discs=20&pegs=5&aids=off").status


def test_without_aids_a_levels_idea_is_not_told():
    assert ["already home" in Tab(f"#level=2{options}").status for options in ("", "&aids=off")] == [
        True,
        False,
    ]


def test_a_whole_tower_on_the_wrong_peg_is_said_to_be():
    assert "but on C. It must stand on B" in Tab("#discs=3&goal=B").taps(SOLUTION).status


def test_a_newcomers_hint_has_no_price_and_takes_no_star_from_the_first_level():
    tab = Tab().do("hint")
    assert tab.view.stage.controls.price == ""
    assert tab.taps(SOLUTION).view.stage.win.stars == 3
    assert tab.do("home").view.panels["home"].chapter.tiles[0].stars == 3


def test_solve_for_me_is_not_offered_beside_another_puzzles_solution():
    tab = Tab("#level=14").do("tab learn", "dialog more")
    assert not tab.view.panels["more"].can_solve
    assert tab.do("close", "steps:own", "dialog more").view.panels["more"].can_solve


def test_back_closes_the_review_and_shows_the_win_again():
    tab = Tab().follow("#level=31").taps("ca ab ac bc ba").do("see-review", "review:next").go(-1)
    assert (tab.fragment(), tab.view.sheet, tab.view.stage.win.stars) == ("#level=31", None, 2)
