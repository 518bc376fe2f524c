import sys
import time

import pytest

from hanoi.game.calls import Calling
from hanoi.judge.diagnosis import to_json
from tests.support.judging import brief, judged, said
from tests.support.programs import CALL, PRINT, TEXTBOOK, printing

NO_BASE = TEXTBOOK.replace("    if n == 0:\n        return\n", "")


@pytest.mark.parametrize(
    ("source", "kind", "line"),
    [
        (TEXTBOOK.replace("0:", "0"), "colon", 2),
        (TEXTBOOK.replace("==", "="), "equals", 2),
        (TEXTBOOK.replace("        return", "    return"), "needs-indent", 3),
        (TEXTBOOK.replace("    print", "      print"), "extra-indent", 5),
        (TEXTBOOK.replace("    hanoi(n - 1, source", "hanoi(n - 1, source"), "dropped-out", 4),
        (TEXTBOOK.replace("0:", "0："), "wide-mark", 2),
        (printing("print(source, “->”, target)"), "wide-mark", 5),
        (TEXTBOOK.replace("    print", "\u3000\u3000print"), "wide-space", 5),
        (printing("print(source, target"), "unpaired", 5),
        (TEXTBOOK.replace("source", "from"), "reserved-word", 1),
        (f"```python\n{TEXTBOOK}```", "copied-marks", 1),
        ("x = 1\0", "not-a-program", None),
        (printing("print(sorce, target)"), "misspelt", 5),
        (TEXTBOOK + "hanoi(3, A, C, B)", "unquoted-peg", 7),
        (TEXTBOOK.replace("spare, target, source)", "spare, target)"), "arguments", 6),
        (printing("print('disc ' + n)"), "join", 5),
        (TEXTBOOK + "n = input()\nhanoi(n, 'A', 'C', 'B')", "typed-text", 7),
        (TEXTBOOK + "hanoi('A', 'C', 'B', 3)", "argument-order", 7),
        (printing("count += 1"), "local", 5),
        (printing("move([source], target)"), "move-misused", 5),
        (
            "class Odd(Exception):\n    def __str__(self):\n        raise self\nraise Odd('x' * 999)",
            "raised",
            4,
        ),
        (TEXTBOOK + CALL + "print('moves: ' + 7)", "join", 8),
        (NO_BASE, "no-base", 2),
        ("import sys\nsys.setrecursionlimit(10**6)\n" + NO_BASE + CALL, "no-base", 4),
        (TEXTBOOK.replace("n == 0", "n == 99"), "no-base", 4),
        (TEXTBOOK.replace("0:\n        return", f"1:\n        {PRINT}"), "goes-on", 4),
        (TEXTBOOK.replace("n - 1, spare", "n, spare"), "no-smaller", 6),
        (TEXTBOOK.replace("n - 1, source", "n - 2, source"), "skips-base", 4),
        ("def f():\n    f()\nf()", "endless", 2),
    ],
)
def test_errors_are_explained_at_their_line(source, kind, line):
    diagnosis = judged(source)
    assert brief(diagnosis) == ("error", kind, line)
    assert said(diagnosis, with_fix=True) != said(diagnosis, "zh", with_fix=True)


def test_a_syntax_fix_is_offered_only_if_it_compiles():
    assert judged(printing("print（source，'，'，target）")).finding.mended == "    print(source,'，',target)"
    assert judged(printing("print（source，，target）")).finding.mended is None


def test_a_flood_of_output_is_stopped_and_cut():
    diagnosis = judged("x = 'y' * 999\nwhile True:\n    print(x)")
    assert brief(diagnosis) == ("timeout", "limit-output", 2)
    assert len(to_json(diagnosis)) < 50_000


def test_a_runaway_recursion_has_a_small_tree():
    call, levels = judged(NO_BASE).run.calls, 1
    while call.actions and isinstance(call.actions[0], Calling):
        call, levels = call.actions[0].call, levels + 1
    assert levels == 20


def test_the_interpreter_is_left_as_it_was():
    def state():
        return sys.stdin, sys.stdout, sys.argv, sys.gettrace(), sys.getrecursionlimit(), time.sleep

    before = state()
    judged("import sys\nsys.setrecursionlimit(50)\nsys.stdout = None\n1 / 0")
    assert state() == before
