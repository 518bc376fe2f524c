import random

import pytest
from hanoi.program.examine import Task, examine

from hanoi.game.calls import Calling
from hanoi.text.language import language
from tests.support.mutants import textbooks
from tests.support.programs import (
    ADJACENT,
    APPENDING,
    CALL,
    EXTENDING,
    ITERATIVE,
    OWN_MOVE,
    PRINT,
    RETURNING,
    RIGHT,
    TEXTBOOK,
    YIELDING,
    printing,
)

CHANGES = [change for program in textbooks() for change in program.changes()]


def said(report, lang="en"):
    return " ".join(map(language(lang).say, report.findings))


def action_at(call, path):
    action = call.actions[path[0]]
    return action_at(action.call, path[1:]) if path[1:] else action


@pytest.mark.parametrize(("line", "changed"), random.Random(1).sample(CHANGES, 12))
def test_a_changed_line_is_blamed(line, changed):
    assert not changed.is_right()
    assert examine(changed.source()).line == line


def test_two_swapped_arguments_from_the_fault_to_the_fix():
    right = "    hanoi(n - 1, spare, target, source)"
    report = examine(TEXTBOOK.replace(right, "    hanoi(n - 1, spare, source, target)") + CALL)
    assert (report.outcome, report.discs, report.line, report.bad_step) == ("unfinished", 2, 6, 2)
    assert said(report).startswith("This call must bring disc 1 from B to C, but line 6 sends it to A.")
    assert "第 6 行却让它搬到 A" in said(report, "zh")
    assert (report.run.moves, report.run.goal) == (["AB", "AC", "BA"], "C")
    blamed = action_at(report.run.calls, report.fault)
    assert isinstance(blamed, Calling)
    assert blamed.call.arguments == [("n", "1"), ("source", "'B'"), ("target", "'A'"), ("spare", "'C'")]
    assert report.fix.line_text == right
    assert "spare, target" not in said(report)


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
    ],
)
def test_other_styles_are_blamed_and_mended(source, old, new, line):
    assert old in source
    report = examine(source.replace(old, new), Task(sizes=(1, 2, 3)))
    assert report.line == action_at(report.run.calls, report.fault).line == line
    assert report.fix.line_text == source.split("\n")[line - 1]


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (TEXTBOOK.replace("n == 0", "n == 1"), 3, "ends at line 3, but it has still to bring disc 1"),
        (TEXTBOOK.replace("return", f"return {PRINT}"), 3, "has no discs to move"),
        (TEXTBOOK.replace("hanoi(n - 1, spare, target, source)", ""), 5, "still to bring disc 1 from B to C"),
        (TEXTBOOK.replace("hanoi(n - 1, source, spare, target)", ""), 5, "disc 1 must go from A to B"),
        (TEXTBOOK + f"    {PRINT}", 7, "has done its work"),
        (printing("move(1, source, target)"), 5, "calls it disc 1"),
        (printing("move(source, 'D')"), 5, "a peg “d”"),
        (TEXTBOOK + "hanoi(3, 'B', 'C', 'A')", 7, "takes it from B"),
        (TEXTBOOK + "hanoi(int(input()) + 1, 'A', 'C', 'B')", 7, "gives it 2 as the number of discs"),
        (OWN_MOVE.replace("count, x, y", "count, y, x"), 5, "line 5 moves a disc from C to A"),
        (RIGHT["stacks"].replace("auxiliary, target, source)", "auxiliary, source, target)"), 7, "move 3"),
        (ITERATIVE.replace("2 ** n", "2 ** n + 1"), 3, "goes on with move 2"),
        (ITERATIVE.replace("2 ** n", "min(2 ** n, 20)"), None, "stops before move 20"),
        (YIELDING.replace("yield from ", ""), 3, "calls a generator but does not use it"),
        (TEXTBOOK.replace('f"', '"'), 5, "prints {n} just as it is written"),
        (TEXTBOOK.replace("hanoi(n - 1, source", "return hanoi(n - 1, source"), 4, "still to bring disc 1"),
        ("move('A', 'C')", None, "the same moves whatever the number"),
    ],
)
def test_other_faults(source, line, words):
    report = examine(source)
    assert report.line == line
    assert words in said(report)
    assert report.fix


def test_the_tree_ends_with_the_illegal_move():
    run = examine(TEXTBOOK.replace("source, spare, target)", "source, target, spare)")).run
    assert (run.moves, run.illegal[:2], run.calls.moves, run.printed_by_move) == (
        ["AC"],
        ("A", "C"),
        2,
        [1, 2],
    )
    assert run.calls.actions[-1] == (5, 2, "A", "C")


def test_a_goal_is_held_to():
    report = examine(TEXTBOOK + "hanoi(3, 'A', 'B', 'C')", Task(goal="C"))
    assert (report.outcome, report.line, report.fault) == ("unfinished", 7, ())
    assert report.fix.line_text == "hanoi(3, 'A', 'C', 'B')"


def test_a_size_that_fails_only_when_shown_is_reported():
    source = TEXTBOOK.replace("n == 0", "n in (0, 5)")
    report = examine(source, Task(sizes=(1, 2), shown=5))
    assert (report.discs, report.line) == (5, 3)


def test_a_fault_in_a_long_run_is_not_missed_by_the_quick_reading():
    report = examine(TEXTBOOK.replace("{n}", "{min(n, 4)}"))
    assert (report.outcome, report.discs, report.line, report.bad_step) == ("illegal", 5, 5, 15)


def test_adjacent_rules():
    task = Task(sizes=(1, 2, 3), rules="adjacent", goal="C")
    assert len(examine(ADJACENT, task).run.moves) == 26
    report = examine(TEXTBOOK, task)
    assert (report.outcome, report.discs, report.line) == ("illegal", 1, 5)
    assert "allow no move from A to C" in said(report)


def test_a_fixed_program_with_a_helper():
    task = Task(sizes=(3,), goal="C", helpers={"carry_two": 2}, fixed=True)
    source = "carry_two('A', 'B')\nmove('A', 'C')\ncarry_two('B', 'C')"
    first = examine(source, task).run.calls.actions[0]
    assert (first.call.name, first.call.discs) == ("carry_two", (1, 2))
    assert first.call.actions[:3] == [(1, 1, "A", "C"), (1, 2, "A", "B"), (1, 1, "C", "B")]
    assert examine(source.replace("move('A', 'C')", "print('A -> C')"), task).outcome == "optimal"
    assert examine(source.replace("('B', 'C')", "('B', 'A')"), task).line == 3
    assert "two different pegs" in said(examine("carry_two('A')", task))
