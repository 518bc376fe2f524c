import pytest
from hanoi.program.exercise_checks import check_exercise
from hanoi.program.exercises import EXERCISES, starter
from hanoi.program.wire import from_json, to_json

from hanoi.text.language import language

ANY = """\
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    move(source, target)
    hanoi(n - 1, spare, target, source)
hanoi(3, "A", "C", "B")
"""
ADJACENT = starter(5, language()).replace(
    "    # Disc n is halfway. Go on.",
    '    hanoi(n - 1, target, source)\n    move("B", target)\n    hanoi(n - 1, source, target)',
)
STEP = """\
def step(n, m, source="A", target="C", spare="B"):
    middle = 2 ** (n - 1)
    if m == middle:
        return source, target
    if m < middle:
        return step(n - 1, m, source, spare, target)
    return step(n - 1, m - middle, spare, target, source)
"""
BITS = """\
def step(n, m):
    pegs = "ABC" if n % 2 else "ACB"
    return pegs[(m & m - 1) % 3] + " -> " + pegs[((m | m - 1) + 1) % 3]
print(step(3, 4))
"""
LISTING = """\
def moves(n, a, b, c):
    return moves(n - 1, a, c, b) + [(a, c)] + moves(n - 1, b, a, c) if n else []
def step(n, m):
    return moves(n, "A", "B", "C")[m - 1]
"""


def checked(number, source, shown=3):
    """The report as the page gets it, and what it says."""
    report = from_json(to_json(check_exercise(number, source, shown)))
    assert all(map(language("zh").say, report.findings))
    return report, " ".join(map(language().say, report.findings))


@pytest.mark.parametrize("code", ["en", "zh"])
@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: str(exercise.number))
def test_a_starter_fits_a_phone_and_runs_but_does_not_pass(exercise, code):
    lang = language(code)
    source = starter(exercise.number, lang)
    assert max(len(line.encode("gbk")) for line in source.split("\n")) < 40
    assert all(map(lang.say, (exercise.title, exercise.task, exercise.tip)))
    report, _ = checked(exercise.number, source)
    assert report.outcome in ("unfinished", "illegal") and report.run


@pytest.mark.parametrize(
    ("number", "source", "moves"),
    [
        (1, 'move("A", "C")', 1),
        (2, 'move("A", "B")\nmove("A", "C")\nmove("B", "C")', 3),
        (3, 'carry_two("A", "B")\nmove("A", "C")\ncarry_two("B", "C")', 7),
        (4, ANY, 15),
        (5, ADJACENT, 80),
        (6, STEP, 15),
        (6, STEP.replace("return source, target", "return [n, source, target]"), 15),
        (6, BITS, 15),
    ],
)
def test_right_answers_pass_and_can_be_watched(number, source, moves):
    report, _ = checked(number, source, shown=4)
    assert (report.outcome, len(report.run.moves), report.run.goal) == ("optimal", moves, "C")


@pytest.mark.parametrize(
    ("number", "source", "outcome", "line"),
    [
        (1, "move(A, C)", "error", 1),
        (1, 'move("C", "A")', "illegal", 1),
        (1, 'move("A", "B")\nmove("B", "C")', "solved", 1),
        (2, 'move("A", "C")\nmove("A", "B")\nmove("C", "B")', "unfinished", 1),
        (2, 'move("A", "B")\nmove("A", "B")', "illegal", 2),
        (2, 'carry_two("A", "C")', "error", 1),
        (3, 'carry_two("A", "B")\nmove("A", "C")\ncarry_two("A", "C")', "illegal", 3),
        (4, ANY.replace("spare, target, source", "source, target, spare"), "illegal", 6),
        (4, ANY.replace('"C", "B"', '"B", "C"'), "unfinished", 7),
        (5, ANY, "illegal", 5),
        (5, ADJACENT.replace('move("B", target)', "move(source, target)"), "illegal", 8),
    ],
)
def test_wrong_answers_are_blamed_on_their_line(number, source, outcome, line):
    report, _ = checked(number, source)
    assert (report.outcome, report.line) == (outcome, line)


def test_the_given_move_is_not_called_wrong():
    _, said = checked(4, starter(4, language()))
    assert "before line 6" in said and "wrong" not in said


def test_a_wrong_step_is_named_and_played():
    report, said = checked(6, STEP.replace("spare, target, source)", "source, target, spare)"))
    assert said == (
        "step(2, 3) returns ('A', 'C'), which is not the right move. Move 3 takes disc 1 from B to C."
    )
    assert (report.outcome, report.discs, report.bad_step) == ("illegal", 2, 2)
    assert (report.run.moves, report.run.illegal[:2]) == (["AB", "AC"], ("A", "C"))


@pytest.mark.parametrize(
    ("source", "outcome", "named"),
    [
        ("", "error", "called step"),
        (STEP.replace("return step(n - 1, m,", "step(n - 1, m,"), "error", "step(2, 1)"),
        (STEP.replace("return source, target", "return print(source, target)"), "unfinished", "step(1, 1)"),
        (STEP.replace("return source, target", "return 1, 3"), "unreadable", "returns (1, 3)"),
        (STEP.replace("m - middle", "m"), "error", "step(2, 3)"),
        (STEP.replace("2 ** (n - 1)", "2 ** n / 2"), "error", "not with 54 discs"),
        ("def step(n, m):\n    while True: pass", "timeout", "line 2"),
        (STEP.replace("    middle =", "    while n == 64: pass\n    middle ="), "timeout", "step(64, 1)"),
    ],
)
def test_other_faults_of_step(source, outcome, named):
    report, said = checked(6, source)
    assert report.outcome == outcome
    assert named in said and "all the moves" not in said


@pytest.mark.parametrize(
    "source",
    [
        LISTING,
        "from functools import cache\n@cache\n" + LISTING,
        BITS.replace("    return", "    for _ in range(m): pass\n    return"),
    ],
    ids=["list", "cached list", "count"],
)
def test_going_through_the_moves_is_named_as_that(source):
    report, said = checked(6, source)
    assert report.outcome == "timeout" and "goes through all the moves" in said
