"""Rules other than classic on four to six pegs, as the page offers them."""

import pytest

from hanoi.game.incremental_solver import IncrementalSolver
from hanoi.puzzle.notation import read_puzzle
from hanoi.solver.search import table_for
from tests.support.tab import Tab

LISTED = "#discs=2&pegs=4&rules=AB,AC,BC,CA,CD,DA"


def draft(tab, *choices):
    for choice in choices:
        tab.send("puzzle:choose", *choice.split("="))
    return tab.view.panels["puzzle"]


@pytest.mark.parametrize(
    ("pegs", "rules", "about", "link"),
    [
        (3, "cyclic", "only: A → B → C → A.", "rules=cyclic"),
        (3, "star", "only to a neighbouring peg.", "rules=adjacent"),
        (4, "cyclic", "A → B → C → D → A. Up to 8 discs.", "pegs=4&rules=cyclic"),
        (5, "adjacent", "neighbouring peg. Up to 7 discs.", "pegs=5&rules=adjacent"),
        (6, "star", "from B. Up to 6 discs.", "pegs=6&rules=star"),
    ],
)
def test_chosen_rules_follow_the_number_of_pegs(pegs, rules, about, link):
    tab = Tab().do("dialog puzzle")
    assert draft(tab, f"rules={rules}", f"pegs={pegs}").about_rules.endswith(about)
    assert tab.do("puzzle:begin").fragment() == f"#discs=3&{link}"


def test_too_many_discs_are_refused_with_the_limit():
    view = draft(Tab().do("dialog puzzle"), "pegs=5", "rules=star", "discs=8")
    assert (view.can_begin, "up to 7 discs" in view.note) == (False, True)
    assert any("up to 8 discs" in text for text in Tab("#discs=9&pegs=4&rules=cyclic").notices.values())


def test_a_links_list_is_offered_on_its_own_number_of_pegs():
    tab = Tab(LISTED).do("dialog puzzle")
    assert "A→B, A↔C, B→C, C→D, D→A." in draft(tab).about_rules
    rules = draft(tab, "pegs=5").choices["rules"]
    assert (rules.chosen, "custom" in rules.options) == ("classic", False)
    assert draft(tab, "pegs=4", "discs=3").choices["rules"].chosen == "custom"
    assert tab.do("puzzle:begin").fragment() == LISTED.replace("=2", "=3")


def test_each_board_keeps_its_own_saved_game():
    tab = Tab(LISTED).taps("ac").follow("#discs=2&pegs=4&rules=star").taps("ab bd")
    assert tab.another(LISTED).board == ("AC", 1)
    assert tab.reload().board == ("AD", 2)


def test_a_game_is_refereed_reviewed_and_stepped_through():
    tab = Tab("#discs=2&pegs=4&rules=star").wait()
    assert tab.view.stage.board["allowed"] == ["AB", "BA", "BC", "BD", "CB", "DB"]
    assert tab.taps("ad").status == "These rules allow no move from A to D."
    tab.key("Escape").taps("ab ba").do("solve").wait()
    assert tab.board == ("DD", 8)
    mistakes = tab.do("see-review").wait().view.panels["review"].findings.mistakes
    assert [mistake.number for mistake in mistakes] == [2]
    assert tab.do("tab learn", "steps:type 4").view.panels["steps"].result.words == "Move disc 2 from B to D"


def test_a_guide_searches_in_slices_and_never_again():
    table_for.cache_clear()
    solver = IncrementalSolver(read_puzzle(5, None, 4, "adjacent"))
    solver.advance_search()
    assert (solver.searching, solver.plan(solver.puzzle.start)) == (True, None)
    while solver.searching:
        solver.advance_search()
    table_for.cache_clear()
    assert (solver.plan(solver.puzzle.start).length, table_for.cache_info().misses) == (57, 0)


def test_output_for_my_game_waits_for_its_search():
    table_for.cache_clear()
    tab = Tab("#discs=6&pegs=4&rules=star").check("A->B\nB->C\nA->D", "game-output")
    assert (tab.code.result.outcome, tab.code.result.buttons, tab.code.job) == (None, {"stop"}, None)
    assert "no move from A to D" in tab.wait().code.result.reason
