import random

import pytest

from hanoi.game.calls import Calling
from tests.support.judging import action_at, brief, judged, said
from tests.support.mutants import textbooks
from tests.support.programs import (
    ADJACENT,
    APPENDING,
    BETWEEN,
    CALL,
    EXTENDING,
    ITERATIVE,
    LISTS,
    OWN_MOVE,
    PRINT,
    RETURNING,
    RIGHT,
    STACK_CLASS,
    TEXTBOOK,
    YIELDING,
    printing,
)

CHANGES = [change for program in textbooks() for change in program.changes()]


@pytest.mark.parametrize(("line", "changed"), random.Random(1).sample(CHANGES, 12))
def test_a_changed_line_is_blamed(line, changed):
    assert not changed.is_right()
    assert judged(changed.source()).finding.line == line


def test_two_swapped_arguments_from_the_fault_to_the_fix():
    right = "    hanoi(n - 1, spare, target, source)"
    diagnosis = judged(TEXTBOOK.replace(right, "    hanoi(n - 1, spare, source, target)") + CALL)
    run = diagnosis.run
    assert (*brief(diagnosis), diagnosis.discs, run.right_moves) == ("unfinished", "call-target", 6, 2, 2)
    assert said(diagnosis).startswith(
        "Line 6 sends the discs to the wrong peg | "
        "hanoi(2, 'A', 'C', 'B') needs disc 1 brought from B to C, but hanoi(1, 'B', 'A', 'C') aims at A."
    )
    assert (run.moves, run.goal) == (["AB", "AC", "BA"], "C")
    blamed = action_at(run.calls, run.fault)
    assert isinstance(blamed, Calling)
    assert blamed.call.arguments == [("n", "1"), ("source", "'B'"), ("target", "'A'"), ("spare", "'C'")]
    assert diagnosis.finding.mended == right
    assert "spare, target" not in said(diagnosis)


@pytest.mark.parametrize(
    ("source", "old", "new", "line"),
    [
        (RETURNING, "b, a, c)", "b, c, a)", 5),
        (RETURNING, "[(a, c)]", "[(c, a)]", 6),
        (YIELDING, "n, a, c\n", "n, a, b\n", 4),
        (APPENDING, "a, c, b)", "a, b, c)", 4),
        (APPENDING, "((a, c))", "((b, c))", 5),
        (EXTENDING, 'append(f"{src} -> {dst}")', 'append(f"{src} -> {aux}")', 5),
        (OWN_MOVE, "b)\n        move(a, c)", "b)\n        move(a, b)", 11),
        (RIGHT["class"], "c, b, a)", "c, a, b)", 13),
        (RIGHT["a call for the largest"], "move(1, a, b, c)", "move(1, a, c, b)", 7),
        (RIGHT["chinese names"], "中转, 起点, 终点", "起点, 中转, 终点", 6),
        (RIGHT["other words"], "source, spare, target)", "spare, source, target)", 4),
        (RIGHT["numbers from 0"], "spare, target, source)", "spare, source, target)", 6),
        (RIGHT["given move"], "move(source, target)", "move(source, spare)", 5),
        (RIGHT["numbers shown from 1"], "spare, target, source)", "spare, source, target)", 6),
        (RIGHT["a trace of the calls"], "source, spare, target)", "source, target, spare)", 5),
        (RIGHT["stacks"], "auxiliary, target, source)", "auxiliary, source, target)", 8),
        (RIGHT["lists printed for their names"], "b, a, c)", "b, c, a)", 5),
        (RIGHT["arrays with blanks"], "b, a, c)", "b, c, a)", 10),
        (LISTS, "a, c, b)", "b, c, a)", 3),
        (LISTS, "c.append", "b.append", 4),
        (STACK_CLASS, "spare, goal)", "goal, spare)", 10),
    ],
)
def test_other_styles_are_blamed_and_mended(source, old, new, line):
    assert old in source
    diagnosis = judged(source.replace(old, new), sizes=(1, 2, 3))
    assert diagnosis.finding.line == action_at(diagnosis.run.calls, diagnosis.run.fault).line == line
    assert diagnosis.finding.mended == source.split("\n")[line - 1]


@pytest.mark.parametrize(
    ("source", "kind", "line"),
    [
        (TEXTBOOK.replace("n == 0", "n == 1"), "missing-move", 3),
        (TEXTBOOK.replace("n == 0", "n == 1") + CALL, "missing-move", 3),
        (TEXTBOOK.replace("return", f"return {PRINT}"), "no-discs", 3),
        (TEXTBOOK.replace("return", f"return {PRINT}") + CALL, "no-discs", 3),
        (TEXTBOOK.replace("hanoi(n - 1, spare, target, source)", ""), "missing-part", 5),
        (TEXTBOOK.replace("hanoi(n - 1, source, spare, target)", ""), "early-move", 5),
        (TEXTBOOK + f"    {PRINT}", "extra-move", 7),
        (printing("move(1, source, target)"), "wrong-step", 5),
        (printing("move(source, 'D')"), "no-such-peg", 5),
        (printing("print(target, '->', source)"), "wrong-move", 5),
        (TEXTBOOK + "hanoi(3, 'A', 'C', 'C')", "first-call", 7),
        (TEXTBOOK + "hanoi(int(input()) + 1, 'A', 'C', 'B')", "first-count", 7),
        (OWN_MOVE.replace("count, x, y", "count, y, x"), "wrong-move", 5),
        (OWN_MOVE.replace("count = 0", "count = 1"), "wrong-total", 15),
        (APPENDING.replace("len(moves)", "len(moves) + 1"), "wrong-total", 8),
        (APPENDING.replace("print(a, b)", "print(b, '->', a)"), "wrong-step", 10),
        (LISTS.replace("c.append", "print('A' if a is left else 'B', '->', 'C'); c.append"), "wrong-move", 4),
        (ITERATIVE.replace("2 ** n", "2 ** n + 1"), "past-end", 3),
        (
            RIGHT["own stack"].replace("(k - 1, c, b, a)", "(k - 1, c, a, b)").replace("20", "int(input())"),
            "wrong-step",
            7,
        ),
        (RIGHT["returning text"].replace("b, a, c)", "b, c, a)"), "call-target", 3),
        (RIGHT["triples"].replace("spare, target, source)", "source, target, spare)"), "call-source", 6),
        (
            TEXTBOOK + CALL + RIGHT["a call for the largest"].replace("b, a, c)", "b, c, a)"),
            "call-target",
            15,
        ),
        (
            TEXTBOOK.replace("source, spare, target)", "spare, source, target)")
            + "hanoi(int(input()), *'ACB')\n"
            + OWN_MOVE,
            "call-source",
            4,
        ),
        (BETWEEN.replace("n % 2 == 0", "False"), "other-peg", 10),
        (TEXTBOOK.replace("{n}", "{min(n, 4)}"), "wrong-disc", 5),
        ("def hanoi(n, source, target, spare):\n    move(source, target)", "no-recursion", 2),
    ],
)
def test_other_faults(source, kind, line):
    diagnosis = judged(source)
    assert brief(diagnosis)[1:] == (kind, line)
    assert diagnosis.outcome in ("illegal", "unfinished", "solved")


def test_the_tree_ends_with_the_illegal_move():
    run = judged(TEXTBOOK.replace("source, spare, target)", "source, target, spare)")).run
    assert (run.moves, run.calls.moves, run.printed_by_move) == (["AC", "AC"], 2, [1, 2])
    assert run.calls.actions[-1] == (5, 2, "A", "C")


def test_a_goal_is_held_to():
    diagnosis = judged(TEXTBOOK + "hanoi(3, 'A', 'B', 'C')", goal="C")
    assert (*brief(diagnosis), diagnosis.run.fault) == ("unfinished", "first-call", 7, ())
    assert diagnosis.finding.mended == "hanoi(3, 'A', 'C', 'B')"


def test_a_tower_that_is_built_elsewhere_than_its_call_names_is_wrong():
    source = """\
def hanoi(n, source, target, spare):
    if n:
        hanoi(n - 1, source, spare, target)
        print(source, "->", spare)
        hanoi(n - 1, target, source, spare)
hanoi(int(input()), "A", "C", "B")
"""
    diagnosis = judged(source)
    assert diagnosis.outcome == "unfinished" and "from A to C, but moves a disc from A to B" in said(
        diagnosis
    )


def test_a_size_that_fails_only_when_shown_is_reported():
    diagnosis = judged(TEXTBOOK.replace("n == 0", "n in (0, 5)"), sizes=(1, 2), shown=5)
    assert (diagnosis.discs, diagnosis.finding.line) == (5, 3)


def test_adjacent_rules():
    task = {"sizes": (1, 2, 3), "rules": "adjacent", "goal": "C"}
    assert len(judged(ADJACENT, **task).run.moves) == 26
    diagnosis = judged(TEXTBOOK, **task)
    assert (diagnosis.outcome, diagnosis.discs, diagnosis.finding.line) == ("illegal", 1, 5)
    assert "allow no move from A to C" in said(diagnosis)


def test_a_fixed_program_with_a_helper():
    task = {"sizes": (3,), "goal": "C", "has_helper": True, "is_fixed": True}
    source = "carry_two('A', 'B')\nmove('A', 'C')\ncarry_two('B', 'C')"
    first = judged(source, **task).run.calls.actions[0]
    assert (first.call.name, first.call.discs) == ("carry_two", (1, 2))
    assert first.call.actions[:3] == [(1, 1, "A", "C"), (1, 2, "A", "B"), (1, 1, "C", "B")]
    assert brief(judged(source.replace("('B', 'C')", "('B', 'A')"), **task))[1:] == ("wrong-carry", 3)
    assert "two different pegs" in said(judged("carry_two('A')", **task))


SWAPPED = """\
def tower(n, s, e, t):
    if n == 0:
        return
    tower(n - 1, s, t, e)
    print(s, "->", e)
    tower(n - 1, t, s, e)
n = int(input())
"""


@pytest.mark.parametrize(
    "rest",
    [
        "tower(n, 1, 3, 2)",
        "tower(n, 1, 3, 2)\nagain = input('Again? ') == 'y'",
        "if n < 2: raise ValueError('two discs at least')\ntower(n, 1, 3, 2)",
    ],
    ids=["t is the spare", "it asks to go again", "it refuses one disc"],
)
def test_a_wrong_call_is_blamed_whatever_stands_around_it(rest):
    report = judged(SWAPPED + rest)
    assert (report.outcome, report.finding.line) == ("unfinished", 6)


def test_a_bare_number_that_confuses_two_discs_is_not_passed():
    right = SWAPPED.replace("t, s, e)", "t, e, s)") + "tower(n, 'A', 'C', 'B')"
    assert judged(right.replace("print(", "print(n * n, ':', ")).outcome == "optimal"
    assert judged(right.replace("print(", "print(n / 7, ':', ")).outcome == "optimal"
    helper = "def show(k, a, _, b): print(k, ':', a, '->', b)\n"
    assert judged(helper + right.replace("print(", "show(max(n - 1, 1), ")).finding[:2] == ("wrong-disc", 6)


def test_a_crash_before_any_call_is_the_programs_own():
    assert judged("x = y\n" + SWAPPED.replace("n = int(input())", "")).finding[:2] == ("unknown-name", 1)
