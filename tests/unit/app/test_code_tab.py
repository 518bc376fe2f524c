import json

import pytest

from hanoi.app.code.desk import MOST_BYTES
from hanoi.app.events import DownloadAsked
from hanoi.grading.exercises import EXERCISES
from hanoi.grading.worker import answer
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
COUNT = "def count(n):\n    return n and 2 * count(n - 1) + 1\n\nprint(count(int(input())))\n"
STEP = """def step(n, m, source="A", target="C", spare="B"):
    middle = 2 ** (n - 1)
    if m == middle:
        return source, target
    if m < middle:
        return step(n - 1, m, source, spare, target)
    return step(n - 1, m - middle, spare, target, source)
"""
CONTEST = f"""import sys
{STEP}
for line in sys.stdin:
    n, m = map(int, line.split())
    print("--".join(step(n, m)) if 1 <= m < 2**n else "none")
"""


def passed(tab):
    return [number for number, title in tab.code.programs.options.items() if title.endswith("✓")]


def finish(tab, job=None):
    return tab.send("code:done", answer((job or tab.code.job)[1], lambda size: None))


def run(tab, text):
    return finish(tab.send("code:type", text).send("code:run"))


def test_a_swap_is_shown_on_the_board_in_the_editor_and_in_words_and_the_fix_waits_to_be_asked_for():
    tab = run(Tab().do("tab code"), SWAPPED)
    view = tab.code
    assert (view.result.line, view.editor["fault_line"], view.result.fix) == (6, 6, "")
    assert view.result.headline == "Line 6 sends the discs to the wrong peg"
    assert tab.board == ("CB", 2) and tab.view.stage.board["arrow"][:2] == ("B", "A")
    assert tab.do("code:show-fix").code.result.fix_line == "hanoi(n - 1, spare, target, source)"
    finish(finish(tab.do("code:use-fix")).do("code:discs 8")).wait()
    assert (tab.code.editor["text"], tab.code.result.outcome) == (RIGHT, "optimal")
    assert tab.board == ("C" * 8, 255) and tab.win is None


def test_the_mark_stays_only_while_its_line_does():
    tab = run(Tab().do("tab code"), SWAPPED)
    assert tab.send("code:type", SWAPPED + "# hm").code.editor["fault_line"] == 6
    assert "changed" in tab.code.result.remarks[-1]
    assert tab.do("code:show-fix").send("code:type", "\n" + SWAPPED).code.editor["fault_line"] is None
    assert "use-fix" not in tab.code.result.buttons


def test_the_output_keeps_pace_with_the_board():
    tab = run(Tab().do("tab code", "code:discs 2"), RIGHT)
    seen = [tab.code.output] + [tab.do("tick").code.output for _ in range(3)]
    assert seen == ["", "A -> B", "A -> B\nA -> C", "A -> B\nA -> C\nB -> C"]


def test_the_players_game_is_untouched_and_a_late_answer_does_not_take_the_board():
    tab = Tab("#discs=4").taps("ab")
    assert run(tab.do("tab code"), RIGHT).wait().key("escape").board == ("AAAB", 1)
    job = tab.do("tab code", "code:run").code.job
    assert finish(tab.do("tab play"), job).board == ("AAAB", 1)
    assert not tab.game.aids and tab.do("tab code").code.result.outcome == "optimal"


@pytest.mark.parametrize(
    ("ending", "outcome", "words"),
    [
        ("code:stop", "unreadable", "You stopped"),
        ("code:failed timeout", "timeout", "too long"),
        ("code:failed download", "unreadable", "connection"),
        ("code:failed not-started", "unreadable", "not at fault"),
        ("code:failed crashed", "error", "starts afresh"),
        ("code:done {}", "error", "starts afresh"),
    ],
)
def test_a_run_with_no_report_ends_in_a_plain_message(ending, outcome, words):
    tab = run(Tab().do("tab code"), RIGHT).do("code:run", "code:progress running")
    assert tab.code.result.outcome is None
    result = tab.do(ending).code.result
    assert result.outcome == outcome and words in result.headline + result.reason
    assert tab.code.job is None and tab.board == ("AAA", 0)


def test_a_program_that_is_too_long_is_kept_but_not_run():
    tab = Tab().do("tab code").send("code:type", RIGHT.ljust(100_001, "#")).do("code:run")
    assert tab.code.job is None and "100,000" in tab.code.result.reason
    assert len(tab.reload().code.editor["text"]) == 100_001


def test_each_program_is_saved_as_typed_and_follows_in_another_tab():
    tab = Tab().do("tab code").send("code:type", "mine").do("code:choose 2").send("code:type", "")
    other = tab.another("#exercise=0")
    assert (tab.reload().code.programs.chosen, tab.code.editor["text"]) == ("2", "")
    revision = other.code.editor["revision"]
    own_revision = tab.do("code:choose 0").code.editor["revision"]
    assert tab.send("code:type", "mine, mended").code.editor["revision"] == own_revision
    editor = other.do("storage-changed").code.editor
    assert (editor["text"], editor["revision"]) == ("mine, mended", revision + 1)


def test_with_a_full_storage_the_student_is_told_and_the_tab_holds_the_program():
    tab = Tab().do("tab code").send("code:type", "old")
    tab.persistent_storage.full = True
    assert "Copy it" in tab.send("code:type", "new").notices["run.unsaved"]
    assert tab.reload().code.editor["text"] == "new"
    tab.persistent_storage.full = False
    assert tab.do("storage-changed").notices == {}
    assert json.loads(tab.persistent_storage["hanoi-game:program:0"]) == {"version": 1, "text": "new"}


def test_a_game_that_cannot_be_saved_is_told_of_though_a_program_already_was():
    tab = Tab().do("tab code")
    tab.persistent_storage.full = True
    assert list(tab.send("code:type", "new").notices) == ["run.unsaved"]
    assert "cannot-save" in tab.do("tab play").taps("ac").notices


def test_a_damaged_program_is_set_aside():
    tab = Tab()
    tab.persistent_storage["hanoi-game:program:0"] = '{"version":1,"text":'
    tab.do("tab code").send("code:type", "new")
    assert '{"version":1,"text":' in tab.persistent_storage.values() and "set-aside" in tab.notices


def test_starting_again_can_be_undone():
    tab = Tab("#exercise=1")
    starter = tab.code.editor["text"]
    assert tab.send("code:type", "mine").do("code:reset").code.editor["text"] == starter
    assert tab.do("accept-notice run.was-reset").code.editor["text"] == "mine"


def test_an_exercise_shows_its_tower_and_its_pass_is_kept():
    tab = Tab("#exercise=1")
    assert tab.board == ("A", 0)
    assert finish(tab.do("code:run")).code.result.outcome == "unfinished"
    assert passed(tab) == []
    run(tab, 'move("A", "C")').do("code:next")
    assert (tab.fragment(), tab.board) == ("#exercise=2", ("AA", 0))
    assert passed(tab.another("#exercise=5")) == ["1"]


def test_the_address_names_the_exercise_and_never_the_code():
    tab = Tab("#discs=4").taps("ab").follow("#exercise=3").send("code:type", "secret")
    assert tab.fragment() == "#exercise=3"
    assert (tab.go(-1).view.tab, tab.board) == ("play", ("AAAB", 1))
    assert tab.go(1).code.programs.chosen == "3"
    assert tab.do("tab play").fragment() == "#discs=4"
    assert len(EXERCISES) == EXERCISE_COUNT
    assert "from 1 to 8" in Tab("#exercise=9").notices["bad-link"]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_wrong_recursion_that_prints_is_judged_in_an_exercise_of_one_size(number):
    tab = run(Tab(f"#exercise={number}"), SWAPPED + 'hanoi(2, "A", "C", "B")')
    assert tab.code.result.outcome in ("illegal", "unfinished")


@pytest.mark.parametrize(("before", "line"), [("", 1), ('carry_two("A", "B")\nmove("A", "C")\n', 3)])
def test_a_wrong_use_of_the_helper_is_told_as_the_carry_that_was_written(before, line):
    result = run(Tab("#exercise=3"), before + 'carry_two("A", "C")').do("code:show-fix").code.result
    assert result.headline == f"Line {line} carries the discs the wrong way"
    assert "carry_two('A', 'C')" in result.reason and "discs 1–2" in result.fix


def test_a_diagnosis_spells_calls_as_the_tree_does_and_counts_moves_as_the_board_does():
    tab = run(Tab().do("tab code"), SWAPPED)
    caller, blamed = tab.code.tree.rows[0], next(row for row in tab.code.tree.rows if row.is_fault)
    assert caller.text in tab.code.result.reason and blamed.text in tab.code.result.reason
    assert (blamed.text, blamed.note) == ("hanoi(1, 'B', 'A', 'C')", "should be B\u00a0→\u00a0C")
    assert tab.view.stage.banner.text == ""


def test_chinese_has_one_term_for_the_base_case():
    terms = ("递归出口", "基本情况", "基本情形", "基础情况", "基准情形", "基线条件", "终止条件", "结束条件")
    assert len([term for term in terms if term in Tab().catalog_text("zh")]) == 1


def test_each_run_asks_for_the_blamed_line_to_be_shown_again():
    tab = run(Tab().do("tab code"), SWAPPED)
    before, after = tab.code.editor, finish(tab.do("code:run")).code.editor
    assert after["fault_line"] == before["fault_line"] and after["run"] > before["run"]


def test_to_the_start_among_calls_is_before_the_first_call():
    tab = run(Tab().do("tab code"), SWAPPED).do("tree:step into", "playback:go first")
    (current,) = [row for row in tab.code.tree.rows if row.is_current]
    assert (tab.board, tab.code.tree.by_calls) == (("AA", 0), True)
    assert (current.text, tab.code.editor["running_line"]) == ("hanoi(1, 'A', 'B', 'C')", 4)


def test_changing_discs_shows_the_run_at_that_size():
    tab = Tab().do("tab code", "code:discs 4")
    assert (tab.board, tab.code.job) == (("AAAA", 0), None)
    assert finish(run(tab, RIGHT).do("code:discs 5")).wait().board == ("CCCCC", 31)
    assert tab.code.tree.rows[0].text.startswith("hanoi(5,")
    assert (
        finish(Tab().do("tab code").send("code:type", RIGHT).do("code:run", "code:discs 2")).board[0] == "AA"
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [(RIGHT, "gives all the moves"), (COUNT, "counts the moves"), (CONTEST, "finds the m-th move")],
    ids=["moves", "count", "step"],
)
def test_the_task_is_worked_out_and_said(text, words):
    result = run(Tab().do("tab code"), text).code.result
    assert (result.outcome, result.remarks[0]) == ("optimal", f"Taken as a program that {words}.")


def test_choosing_the_task_runs_the_program_again_as_that():
    tab = run(Tab().do("tab code"), COUNT)
    assert "asked about this tower" in tab.status
    assert finish(tab.do("code:task moves")).code.result.outcome != "optimal"
    result = finish(tab.do("code:task count")).code.result
    assert (tab.code.tasks.chosen, result.outcome, result.remarks) == ("count", "optimal", ())
    assert run(tab.do("code:choose 4"), RIGHT).code.result.outcome == "optimal" and tab.code.tasks is None


def test_a_wrong_count_gets_its_smallest_input_with_expected_and_got():
    result = run(Tab().do("tab code"), COUNT.replace("2 *", "3 *")).code.result
    assert (result.headline, result.reason) == ("The count is wrong for input 2", "Expected 3, but got 4.")


def test_the_last_three_exercises_have_trees_lead_on_and_end():
    tab = Tab("#exercise=6")
    assert "asked about this tower" in tab.status
    for text, name, way_on in ((STEP, "step(", "next"), (COUNT, "count(", "next"), (CONTEST, "step(", "own")):
        assert finish(tab.do("code:run")).code.result.outcome == "illegal"
        view = run(tab, text).code
        assert view.result.outcome == "optimal" and view.result.buttons & {"next", "own"} == {way_on}
        assert any(row.text.startswith(name) for row in view.tree.rows)
        assert ("last exercise" in " ".join(view.result.remarks)) == (way_on == "own")
        tab.do("code:next")
    assert (tab.fragment(), passed(tab)) == ("#exercise=0", ["6", "7", "8"])


def test_a_move_past_the_end_is_shown_on_the_finished_tower():
    tab = finish(Tab("#exercise=8").do("code:run"))
    assert (tab.code.result.reason, tab.board[0]) == ("Expected none, but got A--C.", "C")
    assert tab.view.stage.board["arrow"] == ("A", "C", "illegal")


def test_an_answered_step_is_shown_within_its_tower_and_can_be_solved_from_there():
    tab = run(Tab("#exercise=6"), STEP).wait()
    assert tab.view.puzzle_name == "3 discs"
    assert tab.do("solve").wait().board[0] == "CCC"


NAMED = "# 汉诺塔\n" + RIGHT
CELLS = [{"cell_type": "markdown", "source": ["Notes"]}, {"cell_type": "code", "source": [NAMED]}]


@pytest.mark.parametrize(
    "content",
    [NAMED.encode(), NAMED.replace("\n", "\r\n").encode("gbk"), json.dumps({"cells": CELLS}).encode()],
    ids=["UTF-8", "GBK", "notebook"],
)
def test_a_file_is_opened_and_that_can_be_undone(content):
    tab = Tab().do("tab code").send("code:type", "mine").send("code:file", content)
    assert (tab.code.editor["text"], tab.code.job) == (NAMED, None)
    assert tab.do("accept-notice run.was-opened").code.editor["text"] == "mine"


@pytest.mark.parametrize(
    ("intent", "error"),
    [
        (("code:file", b"\x89PNG\xff\xff"), "unknown-encoding"),
        (("code:file", b'{"cell_type": 1'), "not-a-notebook"),
        (("code:file", b"#" * (MOST_BYTES + 1)), "list-too-large"),
        (("code:unreadable-file", "gone.py", "NotFoundError"), "file"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_and_the_program_stays(intent, error):
    tab = Tab().do("tab code").send("code:type", "mine").send(*intent)
    assert (list(tab.notices), tab.code.editor["text"]) == ([f"error.{error}"], "mine")


@pytest.mark.parametrize(
    ("exercise", "text", "name"), [(0, NAMED, "hanoi.py"), (0, "A->C", "hanoi.txt"), (4, "", "exercise-4.py")]
)
def test_download_gives_the_text_as_it_is(exercise, text, name):
    tab = Tab(f"#exercise={exercise}").send("code:type", text).do("code:download")
    assert tab.events == [DownloadAsked(name, text)]
