"""Right programs pass, however they are written; and where that cannot be told, nobody is accused."""

import random

import pytest

from hanoi.grading.examine import examine_safely
from hanoi.judge.task import Task
from hanoi.languages.python.files import text_in
from tests.support.judging import brief, judged, moves_in, said
from tests.support.oracle import textbook
from tests.support.programs import CALL, ITERATIVE, PRINT, RIGHT, RIGHT_FOR_SOME_SIZES, TEXTBOOK, printing
from tests.support.samples import SAMPLES


@pytest.mark.parametrize("style", random.Random(1).sample(sorted(RIGHT), 12))
def test_a_right_program_passes(style):
    diagnosis = judged(RIGHT[style], sizes=(1, 2, 4), shown=4)
    assert diagnosis.outcome == "optimal"
    wanted = textbook(4, "A", *("CB" if diagnosis.run.goal == "C" else "BC"))
    assert [action[1:] for _, action in moves_in(diagnosis.run.calls)] == list(wanted)


@pytest.mark.parametrize(
    "row",
    [row for row in SAMPLES if ".py" in row["file"] or "ipynb" in row["file"]],
    ids=lambda row: row["file"],
)
def test_a_sample_gets_its_task_verdict_and_line(row):
    diagnosis = judged(text_in(row["content"]), name=None)
    assert (diagnosis.task, diagnosis.outcome == "optimal") == (row["task"], row["verdict"] == "right")
    assert diagnosis.outcome != "unreadable"
    assert str(diagnosis.finding.line or "") in row["line"].split("|")


@pytest.mark.parametrize(("source", "sizes"), RIGHT_FOR_SOME_SIZES.values(), ids=RIGHT_FOR_SOME_SIZES)
def test_the_sizes_that_could_be_tried_are_named(source, sizes):
    diagnosis = judged(source)
    assert diagnosis.outcome == "optimal" and sizes in said(diagnosis)


@pytest.mark.parametrize(
    ("source", "remark"),
    [
        (TEXTBOOK + "hanoi(3, 'A', 'B', 'C')", "The tower goes from A to B, not from A to C."),
        (TEXTBOOK + "hanoi(3, 'C', 'A', 'B')", "The tower goes from C to A"),
        (ITERATIVE, "is 2, 4, 6, 8, the tower goes from A to B"),
    ],
)
def test_another_start_or_goal_is_said(source, remark):
    diagnosis = judged(source)
    assert diagnosis.outcome == "optimal" and remark in said(diagnosis)


@pytest.mark.parametrize(
    ("style", "lines"),
    [
        ("returning and printed", [6, 6, 6]),
        ("yielding and printed", [4, 4, 4]),
        ("appending", [5, 5, 5]),
        ("extending", [3, 5, 3]),
        ("own move", [8, 11, 8]),
        ("nested", [7, 7, 7]),
        ("rewrapped stdout", [7, 7, 7]),
        ("a class of stacks", [11, 11, 11]),
    ],
)
def test_a_move_sits_in_the_call_and_on_the_line_that_made_it(style, lines):
    calls = judged(RIGHT[style], sizes=(2,), shown=2).run.calls
    assert [(depth, action.line) for depth, action in moves_in(calls)] == list(
        zip((1, 0, 1), lines, strict=True)
    )


def test_the_output_is_shown_as_a_person_would_see_it():
    run = judged(RIGHT["own move"], sizes=(1, 2, 3), shown=2).run
    assert run.output[:2] == ["请输入汉诺塔的层数：2", "第1步：A --> B"]
    assert (run.start, run.printed_by_move, run.calls.discs) == ("AA", [2, 3, 4], (1, 2))


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        ("", "no-moves"),
        (printing("pass"), "no-moves"),
        (TEXTBOOK + f"def main():\n    {CALL}", "no-moves"),
        ("print('hello')", "prints-no-moves"),
        ("print(2 ** int(input()) - 1)", "prints-no-moves"),
        (printing("print('disc', n, 'to', target)"), "prints-no-moves"),
        ("print('1 -> 2 -> 3')\n" + printing("pass") + "print('3 -> 2')\nprint('2 -> 1')", "prints-no-moves"),
        ("move('A', 'C')", "spelt-out"),
        ("print('A -> B')\nprint('A -> C')\nprint('B -> C')", "spelt-out"),
        ("for line in ('A -> B', 'A -> C', 'B -> C'):\n    print(line)", "spelt-out"),
        (RIGHT["a call for the largest"].replace("print(a,", "print('disk', n, 'from', a,"), "disc-one"),
        (
            TEXTBOOK.replace("    if n", f"    {PRINT.replace('disc', 'big disc')}\n    if n") + CALL,
            "doubtful-lines",
        ),
        (TEXTBOOK + "hanoi(len('a tower of thirty discs, or so'), 'A', 'C', 'B')", "too-large"),
        (ITERATIVE.replace("2 ** n", "min(2 ** n, 20)"), "not-resized"),
        (TEXTBOOK + "hanoi(int(input('Colour? ').split(':')[1]), 'A', 'C', 'B')", "limit-input"),
        ("import no_such_module\n" + TEXTBOOK, "not-available"),
        ("import turtle\n" + printing("for _ in turtle.pos(): pass"), "draws"),
        (printing("print source, target"), "python-2"),
        (TEXTBOOK + "hanoi(int(raw_input()), 'A', 'C', 'B')", "python-2"),
        (printing("source.hand_to(target)", ""), "not-called"),
    ],
)
def test_what_cannot_be_told_is_neither_passed_nor_called_wrong(source, kind):
    diagnosis = judged(source)
    assert brief(diagnosis)[:2] == ("unreadable", kind) and diagnosis.finding.fix


def test_a_failure_of_the_judge_is_told_as_its_own():
    def broken(source):
        raise KeyError("ours")

    diagnosis = examine_safely(broken, TEXTBOOK, Task())
    assert diagnosis.outcome == "unreadable" and "says nothing about the program" in said(diagnosis)
