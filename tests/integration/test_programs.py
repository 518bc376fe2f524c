"""What takes too long for the unit tests: every one-line change, every size, and the endless loops."""

import pytest

from hanoi.grading.examine import examine
from hanoi.judge.task import Task
from hanoi.languages.python.program import PythonProgram
from tests.support.judging import judged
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
        report = examine(PythonProgram, changed.source(), Task(sizes=(1, 2, 3)), wants_fix=False)
        assert report.outcome != "unreadable", changed.source()
        assert (report.outcome == "optimal") == changed.is_right(), changed.source()
        if report.outcome != "optimal" and report.finding.line != line:
            assert changed.is_mended_on(report.finding.line), changed.source()
            ambiguous += 1
    assert ambiguous <= 2


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_program_passes_at_every_size(style):
    report = judged(RIGHT[style], shown=8)
    assert report.outcome == "optimal"
    wanted = textbook(8, "A", *("CB" if report.run.goal == "C" else "BC"))
    assert report.run.moves == [source + target for _, source, target in wanted]


def test_twelve_discs_can_be_shown():
    run = judged(TEXTBOOK + CALL, shown=12).run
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
    report = judged(source)
    assert (report.outcome, report.finding.line) == ("timeout", line)
    assert not report.run or len(report.run.moves) <= 400
