import sys
import time

import pytest
from hanoi.program.examine import examine
from hanoi.program.wire import from_json, to_json

from hanoi.game.calls import Calling
from hanoi.text.language import language
from tests.support.programs import CALL, PRINT, TEXTBOOK, printing

NO_BASE = TEXTBOOK.replace("    if n == 0:\n        return\n", "")


def said(source, outcome, line):
    report = examine(source)
    assert (report.outcome, report.line) == (outcome, line)
    assert from_json(to_json(report)) == report
    messages = [*report.findings, *(report.fix or ())[:1]]
    assert all(map(language("zh").say, messages))
    return " ".join(map(language().say, messages))


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (TEXTBOOK.replace("0:", "0"), 2, "must end in a colon"),
        (TEXTBOOK.replace("==", "="), 2, "where a comparison is needed"),
        (TEXTBOOK.replace("        return", "    return"), 3, "must be indented"),
        (TEXTBOOK.replace("    print", "      print"), 5, "indented further"),
        (TEXTBOOK.replace("0:", "0："), 2, "has ：, a full-width"),
        (printing("print(source, “->”, target)"), 5, "has “, a full-width or curly"),
        (TEXTBOOK.replace("    print", "\u3000\u3000print"), 5, "not an ordinary one"),
        (printing("print source, target"), 5, "as Python 2 did"),
        (printing("print(source, target"), 5, "has no partner"),
        (TEXTBOOK.replace("source", "from"), 1, "keeps for itself"),
        (f"```python\n{TEXTBOOK}```", 1, "when the program was copied"),
        ("#include <stdio.h>\nint main() { return 0; }", 1, "looks like C"),
        ("// Hanoi\npublic class Main {\n}", 2, "looks like C, Java"),
        ("x = 1\0", None, "Python says"),
        (printing("print(sorce, target)"), 5, "Perhaps sorce should be source"),
        (TEXTBOOK + "hanoi(3, A, C, B)", 7, "needs quotation marks"),
        (TEXTBOOK.replace("spare, target, source)", "spare, target)"), 6, "missing 1 required"),
        (printing("print('disc ' + n)"), 5, "joins text"),
        (TEXTBOOK + "hanoi(input(), 'A', 'C', 'B')", 4, "input() always gives text"),
        (TEXTBOOK + "a, b, c = input().split()", 7, "holds only the number of discs"),
        (TEXTBOOK + "n = int(input())\na, b, c = input().split()", 8, "holds only the number of discs"),
        (printing("count += 1"), 5, "global statement"),
        (printing("move([source], target)"), 5, "move takes two pegs"),
        ("import no_such_module", 1, "not available here"),
        (
            "class Odd(Exception):\n    def __str__(self):\n        raise self\nraise Odd('x' * 999)",
            4,
            "Odd: xx",
        ),
        (NO_BASE, 2, "has no base case"),
        ("import sys\nsys.setrecursionlimit(10**6)\n" + NO_BASE + CALL, 4, "has no base case"),
        (TEXTBOOK.replace("n == 0", "n == 99"), 4, "base case never stops"),
        (TEXTBOOK.replace("0:\n        return", f"1:\n        {PRINT}"), 4, "End the base case with return"),
        (TEXTBOOK.replace("n - 1, spare", "n, spare"), 6, "does not get smaller"),
        (TEXTBOOK.replace("n - 1, source", "n - 2, source"), 4, "jumps past the base case"),
        ("def f():\n    f()\nf()", 2, "needs a base case"),
    ],
)
def test_errors_are_explained_at_their_line(source, line, words):
    assert words in said(source, "error", line)


def test_a_syntax_fix_is_offered_only_if_it_compiles():
    assert examine(printing("print（source，'，'，target）")).fix.line_text == "    print(source,'，',target)"
    assert examine(printing("print（source，，target）")).fix is None


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("", "made no moves"),
        ("print('hello')", "prints “hello”"),
        ("def hanoi(n):\n    return 2 * hanoi(n - 1) + 1 if n else 0", "counts the moves"),
        ("print(2 ** int(input()) - 1)", "counts the moves"),
        (printing("pass"), "made no moves"),
    ],
)
def test_a_program_without_moves_is_told_so(source, words):
    assert words in said(source, "unreadable", None)


def test_a_flood_of_output_is_stopped_and_cut():
    source = "x = 'y' * 999\nwhile True:\n    print(x)"
    assert "prints far more" in said(source, "timeout", 2)
    assert len(to_json(examine(source))) < 50_000


def test_a_runaway_recursion_has_a_small_tree():
    call, levels = examine(NO_BASE).run.calls, 1
    while call.actions and isinstance(call.actions[0], Calling):
        call, levels = call.actions[0].call, levels + 1
    assert levels == 20


def test_the_interpreter_is_left_as_it_was():
    def state():
        return sys.stdin, sys.stdout, sys.argv, sys.gettrace(), sys.getrecursionlimit(), time.sleep

    before = state()
    examine("import sys\nsys.setrecursionlimit(50)\nsys.stdout = None\n1 / 0")
    assert state() == before
