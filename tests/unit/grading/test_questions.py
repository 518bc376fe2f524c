"""The tasks `count` and `step`."""

import pytest

from tests.support.judging import brief, judged, said
from tests.support.programs import OWN_MOVE

FORMULA = "n = int(input())\nprint({})"
STEP = """\
import sys
def step(n, m, a, b, c):
    middle = 2 ** (n - 1)
    if m == middle:
        return a + "--" + c
    return step(n - 1, m, a, c, b) if m < middle else step(n - 1, m - middle, b, a, c)
for line in sys.stdin:
    n, m = map(int, line.split())
    print(step(n, m, *"ABC") if m < 2 ** n else "none")
"""
COUNTING = """\
import sys
made = 0
def walk(n, a, b, c):
    global made
    if n:
        walk(n - 1, a, c, b)
        made += 1
        if made == m: print(a + "--" + c)
        walk(n - 1, b, a, c)
for line in sys.stdin:
    n, m = map(int, line.split())
    made = 0
    walk(n, *"ABC")
    if m > made: print("none")
"""


@pytest.mark.parametrize(
    ("task", "source", "words"),
    [
        ("count", FORMULA.format("2 ** n - 1"), "for 1 to 64 discs"),
        ("count", FORMULA.format("f'{2 ** n - 1:,} moves for {n} discs on 3 pegs'"), "for 1 to 64 discs"),
        ("count", "def f(n):\n    return n and 2 * f(n - 1) + 1", "for 1 to 64 discs"),
        ("count", "def f(n):\n    return n and 2 * f(n - 1) + 1\nprint(f(10))", "for 1 to 64 discs"),
        ("count", FORMULA.format("2.0 ** n - 1"), "From 54 discs its numbers overflow"),
        ("count", FORMULA.format("(2 ** n - 1) % 2 ** 31"), "From 32 discs its numbers overflow"),
        (
            "count",
            "def f(n):\n    return n and f(n - 1) + 1 + f(n - 1)\nprint(f(int(input())))",
            "From 13 discs it takes",
        ),
        ("step", STEP, "with 1 to 64 discs"),
        ("step", STEP.replace('a + "--" + c', 'f"Move from {a} to {c}"'), "with 1 to 64 discs"),
        ("step", STEP.replace("sys.stdin", "[input()]"), "only one question a run"),
        ("step", COUNTING, "discs it takes more steps"),
    ],
)
def test_a_right_program_is_recognised_and_told_how_far_it_holds(task, source, words):
    diagnosis = judged(source, name=None)
    assert (diagnosis.task, diagnosis.outcome) == (task, "optimal") and words in said(diagnosis)


@pytest.mark.parametrize(
    ("task", "source", "words"),
    [
        ("count", FORMULA.format("2 ** n"), "input 1 | Expected 1, but got 2."),
        ("count", FORMULA.format("n * n - n + 1"), "input 4 | Expected 15, but got 13."),
        ("count", FORMULA.format("min(2 ** n - 1, 1000)"), "input 10 | Expected 1023, but got 1000."),
        ("count", FORMULA.format("n"), "input 2 | Expected 3, but got 2."),
        ("step", STEP.replace("m < 2 ** n", "m < 2 ** n - 1"), "input 1 1 | Expected A--C, but got none."),
        (
            "step",
            STEP.replace("middle, b, a, c", "middle, b, c, a"),
            "input 2 3 | Expected B--C, but got B--A.",
        ),
        (
            "step",
            COUNTING.replace('    if m > made: print("none")', ""),
            "input 1 2 | Expected none, but got nothing.",
        ),
        ("step", COUNTING.replace("    made = 0\n", ""), "For the lines 1 1 / 1 1, expected A--C, A--C"),
    ],
)
def test_a_wrong_program_gets_its_smallest_failing_input(task, source, words):
    diagnosis = judged(source, name=task)
    assert diagnosis.outcome == "illegal" and words in said(diagnosis)


def test_a_total_after_the_moves_serves_as_a_count():
    assert judged(OWN_MOVE, name="count").outcome == "optimal"


def test_a_recursion_past_the_end_gets_its_line_and_input():
    diagnosis = judged(STEP.replace(' if m < 2 ** n else "none"', ""), name="step")
    assert brief(diagnosis) == ("error", "no-base", 6) and "input 1 2" in said(diagnosis)


@pytest.mark.parametrize("task", ["count", "step"])
def test_a_program_that_answers_nothing_cannot_be_told(task):
    assert brief(judged("print('hello')", name=task)) == ("unreadable", f"no-{task}", None)


def test_a_count_that_never_gets_past_its_own_demonstration_is_not_accused():
    source = "def count(n): return 2**n - 1\nfor i in range(10**9): pass"
    assert judged(source, name="count").outcome == "unreadable"
