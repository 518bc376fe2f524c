"""What takes too long for the unit tests: every one-line change, every size, and the endless loops."""

import pytest
from hanoi.program.examine import Task, examine
from hanoi.program.wire import from_json, to_json

from tests.support.mutants import textbooks
from tests.support.oracle import textbook
from tests.support.programs import CALL, RIGHT, TEXTBOOK, printing


def named(program):
    return f"{program.names[1]}-{program.order}-base{program.base}-called{program.is_called:d}"


@pytest.mark.parametrize("program", list(textbooks()), ids=named)
def test_every_change_that_breaks_a_textbook_program_is_blamed_on_its_line(program):
    assert program.is_right()
    ambiguous = 0
    for line, changed in program.changes():
        report = examine(changed.source(), Task(sizes=(1, 2, 3)))
        assert (report.outcome == "optimal") == changed.is_right(), changed.source()
        if report.outcome != "optimal" and report.line != line:
            assert changed.is_mended_on(report.line), changed.source()
            ambiguous += 1
    assert ambiguous <= 2


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_program_passes_at_every_size(style):
    report = examine(RIGHT[style])
    assert report.outcome == "optimal"
    wanted = textbook(8, "A", *("CB" if report.run.goal == "C" else "BC"))
    assert report.run.moves == [source + target for _, source, target in wanted]
    assert from_json(to_json(report)) == report


def test_twelve_discs_can_be_shown():
    run = from_json(to_json(examine(TEXTBOOK + CALL, Task(shown=12)))).run
    assert len(run.moves) == len(run.output) == run.calls.moves == 4095


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("while True: pass", 1),
        ("def f():\n    return 1\nfor i in range(3):\n    while f():\n        i += f()", 4),
        (printing("while n:\n        source, target = target, source"), 5),
        ("while True:\n    try:\n        x = 1\n    except BaseException:\n        pass", 1),
        ("while True:\n    try:\n        while True: pass\n    except:\n        continue", 3),
        ("while True:\n    try:\n        while True: pass\n    finally:\n        continue", 3),
        ("while True:\n    move('A', 'B')\n    move('B', 'A')", 1),
    ],
)
def test_an_endless_loop_is_stopped_at_its_line(source, line):
    report = examine(source)
    assert (report.outcome, report.line) == ("timeout", line)
    assert from_json(to_json(report)) == report
    assert len(report.run.moves) <= 400
