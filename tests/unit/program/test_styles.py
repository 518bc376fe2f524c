import random

import pytest
from hanoi.program.examine import Task, call_function, examine

from hanoi import HanoiError
from hanoi.game.calls import Calling, Moving
from tests.support.oracle import textbook
from tests.support.programs import RIGHT, TEXTBOOK


def moving(call, depth=0):
    for action in call.actions:
        if isinstance(action, Calling):
            yield from moving(action.call, depth + 1)
        elif isinstance(action, Moving):
            yield depth, action


@pytest.mark.parametrize("style", random.Random(1).sample(sorted(RIGHT), 12))
def test_a_right_program_passes(style):
    report = examine(RIGHT[style], Task(sizes=(1, 2, 4)))
    assert report.outcome == "optimal"
    wanted = textbook(4, "A", *("CB" if report.run.goal == "C" else "BC"))
    assert [action[1:] for _, action in moving(report.run.calls)] == list(wanted)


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
    ],
)
def test_a_move_sits_in_the_call_and_on_the_line_that_made_it(style, lines):
    calls = examine(RIGHT[style], Task(sizes=(2,))).run.calls
    assert [(depth, action.line) for depth, action in moving(calls)] == list(
        zip((1, 0, 1), lines, strict=True)
    )


def test_each_size_is_announced_and_the_shown_one_reported():
    sizes = []
    run = examine(RIGHT["own move"], Task(sizes=(1, 2, 3), shown=2), sizes.append).run
    assert sizes == [3, 1, 2, 3]  # how to run it is found on 3
    assert run.output[:2] == ["请输入汉诺塔的层数：2", "第1步：A --> B"]
    assert (run.discs, run.printed_by_move, run.calls.discs) == (2, [2, 3, 4], (1, 2))


def test_too_many_discs_are_refused():
    with pytest.raises(HanoiError, match="1 to 12 discs"):
        examine(TEXTBOOK, Task(shown=13))


def test_calling_one_function():
    source = "def step(n, m):\n    return n // m"
    assert call_function(source, "step", [2**64, 2]) == (2**63, None)
    failure = call_function(source, "step", [1, 0]).failure
    assert (failure.outcome, failure.line, failure.run) == ("error", 2, None)
    assert call_function(source, "other", []).failure.findings[0].key == "program.no-function"
    assert call_function("def step(:", "step", []).failure.line == 1
