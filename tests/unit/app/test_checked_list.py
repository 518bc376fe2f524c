import pytest

from tests.support import oracle
from tests.support.tab import Tab

WRONG = "A->C\nA->B\nC->B\nA->C\nB->A\nC->B  \nA->C"


def sentences(discs):
    return "\n".join(f"Ring {disc} goes from {a} to {b}" for disc, a, b in oracle.textbook(discs))


def test_the_replay_opens_at_the_illegal_move_which_is_drawn_and_marked():
    tab = Tab().check(WRONG)
    result = tab.code.result
    assert (tab.board, tab.view.stage.board["arrow"]) == (("CBA", 5), ("C", "B", "illegal"))
    assert (tab.view.timers, tab.code.job) == ({}, None)
    assert tab.status == "The next move, C to B, is illegal. Disc 3 cannot go onto disc 2, which is smaller."
    assert (result.outcome, result.line, tab.code.editor["fault_line"]) == ("illegal", 6, 6)
    assert "illegal at move 6, on line 6" in result.reason
    assert result.remarks == ("Taken as a program's output.", "Checked against: 3 discs · A → C.")
    assert result.fix == ""
    fix = tab.do("code:show-fix").code.result.fix
    assert "hanoi(2, B→C)" in fix and "should move disc 2 from B to C" in fix
    assert tab.do("step-by -1").view.stage.board["arrow"] == ("B", "A", "played")


def test_the_lines_keep_pace_with_the_board():
    tab = Tab().check("Moves:\nA->B\nA->C\nB->C\nDone\n")
    seen = [tab.code.output] + [tab.do("tick").code.output for _ in range(3)]
    assert [text.rpartition("\n")[2] for text in seen] == ["", "A->B", "A->C", "Done"]
    assert Tab().check(WRONG).code.output.split() == WRONG.split()[:6]


def test_a_disc_that_is_not_on_top_reaches_the_board():
    tab = Tab().check(sentences(3).replace("Ring 3 goes from A", "Ring 3 goes from B"))
    assert (tab.view.dialog, tab.board, tab.view.stage.board["arrow"]) == (
        None,
        ("ABB", 3),
        ("B", "C", "illegal"),
    )
    assert "disc 3" in tab.status


def test_an_illegal_first_move():
    tab = Tab().check("B->C\nA->B\nA->C")
    assert "illegal at move 1" in tab.code.result.reason
    assert (tab.board, tab.view.stage.board["arrow"]) == (("AA", 0), ("B", "C", "illegal"))


@pytest.mark.parametrize(
    ("text", "board", "replays"),
    [
        ("AC AB CA AB AC BA BC AC", ("ABC", 2), False),
        ("AC AB CB AC", ("CBB", 4), False),
        (sentences(3), ("AAA", 0), True),
    ],
)
def test_a_legal_list_opens_where_it_first_goes_wrong_and_a_right_one_is_replayed(text, board, replays):
    tab = Tab().check(text)
    assert (tab.board, "tick" in tab.view.timers) == (board, replays)


@pytest.mark.parametrize("discs", [2, 5, 11])
def test_the_number_of_discs_is_taken_from_the_list(discs):
    tab = Tab().check(sentences(discs))
    assert (tab.view.puzzle_name, tab.code.result.outcome, tab.code.discs) == (
        f"{discs} discs",
        "optimal",
        None,
    )
    assert f"Checked against: {discs} discs · A → C." in tab.code.result.remarks


def test_an_exercise_leaves_neither_its_size_nor_its_rules_behind():
    result = Tab("#exercise=5").do("code:discs 2", "code:choose 0").check(sentences(4)).code.result
    assert (result.outcome, result.remarks[1]) == ("optimal", "Checked against: 4 discs · A → C.")


@pytest.mark.parametrize(("text", "line"), [("Hello there", None), ("A->B\nA->", 2)])
def test_what_cannot_be_read_is_not_called_wrong(text, line):
    tab = Tab().check(text)
    result = tab.code.result
    assert (result.outcome, result.headline) == ("unreadable", "This could not be read as moves")
    assert (result.line, tab.board) == (line, ("AAA", 0))


def test_a_program_where_output_is_asked_for_is_offered_a_run():
    tab = Tab().check('print("A -> C")', "output")
    assert (tab.code.result.outcome, tab.code.result.buttons, tab.code.job) == (
        "unreadable",
        {"as-program"},
        None,
    )
    assert tab.send("code:task", "").code.job


def test_another_language_is_neither_run_nor_read_as_moves():
    tab = Tab().check('System.out.println("A -> C");')
    assert (tab.code.result.headline, tab.code.job) == ("This is not Python, C or C++", None)


def test_output_can_be_checked_against_my_own_game_if_that_is_no_plain_tower():
    assert "game-output" not in Tab("#discs=5").do("tab code").code.tasks.options
    tab = Tab("#discs=1&rules=adjacent").check("A->B\nB->C", "game-output").wait()
    assert (tab.code.result.outcome, tab.board, tab.win, tab.game.moves) == ("optimal", ("C", 2), None, 0)
    assert tab.check("A->C", "game-output").code.result.outcome == "illegal"
    assert tab.do("code:task output").code.result.outcome == "optimal"
