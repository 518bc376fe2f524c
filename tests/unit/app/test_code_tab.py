import json

import pytest
from hanoi.program.exercises import EXERCISES
from hanoi.program.worker import answer

from hanoi.app.events import ShareAsked
from hanoi.puzzle.limits import EXERCISE_COUNT
from tests.support.tab import Tab

RIGHT = """def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(source, "->", target)
    hanoi(n - 1, spare, target, source)
"""
SWAPPED = RIGHT.replace("spare, target, source", "spare, source, target")


def code(tab):
    return tab.view.panels["code"]


def finish(tab, job=None):
    return tab.send("code:done", answer((job or code(tab).job)[1], lambda size: None))


def run(tab, text):
    return finish(tab.send("code:type", text).send("code:run"))


def test_a_swap_is_shown_on_the_board_in_the_editor_and_in_words_and_the_fix_waits_to_be_asked_for():
    tab = run(Tab().do("tab code"), SWAPPED)
    view = code(tab)
    assert (view.result.line, view.editor["fault_line"], view.result.fix) == (6, 6, "")
    assert "line 6" in " ".join(view.result.sentences)
    assert tab.board == ("CB", 2) and tab.view.stage.board["arrow"][:2] == ("B", "A")
    assert code(tab.do("code:show-fix")).result.fix_line == "hanoi(n - 1, spare, target, source)"
    finish(tab.do("code:discs 8", "code:use-fix")).wait()
    assert (code(tab).editor["text"], code(tab).result.outcome) == (RIGHT, "optimal")
    assert tab.board == ("C" * 8, 255) and tab.win is None


def test_the_mark_stays_only_while_its_line_does():
    tab = run(Tab().do("tab code"), SWAPPED)
    assert code(tab.send("code:type", SWAPPED + "# hm")).editor["fault_line"] == 6
    assert "changed" in code(tab).result.sentences[-1]
    assert code(tab.do("code:show-fix").send("code:type", "\n" + SWAPPED)).editor["fault_line"] is None
    assert "use-fix" not in code(tab).result.buttons


def test_the_output_keeps_pace_with_the_board():
    tab = run(Tab().do("tab code", "code:discs 2"), RIGHT)
    seen = [code(tab).output] + [code(tab.do("tick")).output for _ in range(3)]
    assert seen == ["", "A -> B", "A -> B\nA -> C", "A -> B\nA -> C\nB -> C"]


def test_the_players_game_is_untouched_and_a_late_answer_does_not_take_the_board():
    tab = Tab("#discs=4").taps("ab")
    assert run(tab.do("tab code"), RIGHT).wait().key("escape").board == ("AAAB", 1)
    job = code(tab.do("tab code", "code:run")).job
    assert finish(tab.do("tab play"), job).board == ("AAAB", 1)
    assert not tab.game.aids and code(tab.do("tab code")).result.outcome == "optimal"


@pytest.mark.parametrize(
    ("ending", "outcome", "words"),
    [
        ("code:stop", "timeout", "You stopped"),
        ("code:failed timeout", "timeout", "too long"),
        ("code:failed download", "error", "connection"),
        ("code:failed crashed", "error", "starts afresh"),
        ("code:done {}", "error", "starts afresh"),
    ],
)
def test_a_run_with_no_report_ends_in_a_plain_message(ending, outcome, words):
    tab = run(Tab().do("tab code"), RIGHT).do("code:run", "code:progress 5")
    assert code(tab).result.outcome is None
    result = code(tab.do(ending)).result
    assert result.outcome == outcome and words in result.sentences[0] and "5 discs" in result.sentences[1]
    assert code(tab).job is None and tab.board == ("AAA", 0)


def test_a_program_that_is_too_long_is_kept_but_not_run():
    tab = Tab().do("tab code").send("code:type", "#" * 100_001).do("code:run")
    assert code(tab).job is None and "100,000" in code(tab).result.sentences[0]
    assert len(code(tab.reload()).editor["text"]) == 100_001


def test_each_program_is_saved_as_typed_and_follows_in_another_tab():
    tab = Tab().do("tab code").send("code:type", "mine").do("code:choose 2").send("code:type", "")
    other = tab.another("#exercise=0")
    assert (code(tab.reload()).chosen, code(tab).editor["text"]) == (2, "")
    revision = code(other).editor["revision"]
    own_revision = code(tab.do("code:choose 0")).editor["revision"]
    assert code(tab.send("code:type", "mine, mended")).editor["revision"] == own_revision
    editor = code(other.do("storage-changed")).editor
    assert (editor["text"], editor["revision"]) == ("mine, mended", revision + 1)


def test_with_a_full_storage_the_student_is_told_and_the_tab_holds_the_program():
    tab = Tab().do("tab code").send("code:type", "old")
    tab.persistent_storage.full = True
    assert "Copy it" in tab.send("code:type", "new").notices["run.unsaved"]
    assert code(tab.reload()).editor["text"] == "new"
    tab.persistent_storage.full = False
    assert tab.do("storage-changed").notices == {}
    assert json.loads(tab.persistent_storage["hanoi-game:program:0"]) == {"version": 1, "text": "new"}


def test_a_damaged_program_is_set_aside():
    tab = Tab()
    tab.persistent_storage["hanoi-game:program:0"] = '{"version":1,"text":'
    tab.do("tab code").send("code:type", "new")
    assert '{"version":1,"text":' in tab.persistent_storage.values() and "set-aside" in tab.notices


def test_starting_again_can_be_undone():
    tab = Tab("#exercise=1")
    starter = code(tab).editor["text"]
    assert code(tab.send("code:type", "mine").do("code:reset")).editor["text"] == starter
    assert code(tab.do("accept-notice run.was-reset")).editor["text"] == "mine"


def test_an_exercise_shows_its_tower_and_its_pass_is_kept():
    tab = Tab("#exercise=1")
    assert tab.board == ("A", 0)
    assert code(finish(tab.do("code:run"))).result.outcome == "unfinished"
    assert not code(tab).tabs[1].is_passed
    run(tab, 'move("A", "C")').do("code:next")
    assert (tab.fragment(), tab.board) == ("#exercise=2", ("AA", 0))
    assert [each.is_passed for each in code(tab.another("#exercise=5")).tabs] == [False, True, *[False] * 5]


def test_links_name_the_exercise_and_never_the_code():
    tab = Tab("#discs=4").taps("ab").follow("#exercise=3").send("code:type", "secret").do("share")
    assert [event.fragment for event in tab.events if isinstance(event, ShareAsked)] == ["#exercise=3"]
    assert (tab.go(-1).view.tab, tab.board) == ("play", ("AAAB", 1))
    assert code(tab.go(1)).chosen == 3
    assert tab.do("tab play").fragment() == "#discs=4"
    assert len(EXERCISES) == EXERCISE_COUNT
    assert "from 1 to 6" in Tab("#exercise=7").notices["bad-link"]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_wrong_recursion_that_prints_is_judged_in_an_exercise_of_one_size(number):
    tab = run(Tab(f"#exercise={number}"), SWAPPED + 'hanoi(2, "A", "C", "B")')
    assert code(tab).result.outcome in ("illegal", "unfinished")


@pytest.mark.parametrize(
    ("before", "line", "fix"),
    [("", 1, "from A to B"), ('carry_two("A", "B")\nmove("A", "C")\n', 3, "from B to C")],
)
def test_a_wrong_use_of_the_helper_is_told_as_the_carry_that_was_written(before, line, fix):
    result = code(run(Tab("#exercise=3"), before + 'carry_two("A", "C")').do("code:show-fix")).result
    assert result.sentences[0].startswith(f"Line {line} carries discs 1–2 from A to C")
    assert result.quoted == 'carry_two("A", "C")' and f"carry discs 1–2 {fix}" in result.fix
