import json
from functools import partial

import pytest

from hanoi.game.calls import call_text
from hanoi.grading.exercises import EXERCISES, starter
from hanoi.grading.worker import answer
from hanoi.judge.diagnosis import from_json
from hanoi.site.compiler import ask_host, compiler_folder, node_host
from hanoi.text.language import language
from tests.support.judging import moves_in, said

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
COUNT = starter(7, language()).replace("return 1", "return 2 * count(n - 1) + 1")
CONTEST = (
    STEP.replace("source, target\n", 'source + "--" + target\n')
    + """\
for line in open(0):
    n, m = map(int, line.split())
    print(step(n, m) if m < 2 ** n else "none")
"""
)


def checked(number, source, shown=3, on_size=lambda discs: None, written_in="Python", ask=None):
    """The diagnosis as the page gets it, and what it says."""
    request = {"source": source, "discs": shown, "exercise": number, "task": None, "language": written_in}
    diagnosis = from_json(answer(json.dumps(request), on_size, ask))
    assert said(diagnosis, "zh", with_fix=True)
    return diagnosis, said(diagnosis)


@pytest.mark.parametrize("code", ["en", "zh"])
@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: str(exercise.number))
def test_a_starter_fits_a_phone_and_runs_but_does_not_pass(exercise, code):
    lang = language(code)
    source = starter(exercise.number, lang)
    assert max(len(line.encode("gbk")) for line in source.split("\n")) <= 40
    assert all(map(lang.say, map(exercise.text, ("title", "task", "tip"))))
    diagnosis, _ = checked(exercise.number, source, min(3, exercise.task.sizes[-1]))
    assert diagnosis.outcome in ("unfinished", "illegal") and diagnosis.run


@pytest.mark.parametrize(
    ("number", "source", "moves"),
    [
        (1, 'move("A", "C")', 1),
        (2, 'move("A", "B")\nmove("A", "C")\nmove("B", "C")', 3),
        (3, 'carry_two("A", "B")\nmove("A", "C")\ncarry_two("B", "C")', 7),
        (4, ANY, 15),
        (5, ADJACENT, 80),
        (6, STEP, 1),
        (6, STEP.replace("return source, target", "return [n, source, target]"), 1),
        (6, BITS, 1),
        (7, COUNT, 0),
        (8, CONTEST, 1),
    ],
)
def test_right_answers_pass_and_can_be_watched(number, source, moves):
    diagnosis, _ = checked(number, source, shown=4 if number > 3 else number)
    assert (diagnosis.outcome, len(diagnosis.run.moves), diagnosis.run.goal) == ("optimal", moves, "C")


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
        (5, ADJACENT.replace("1, target, source)", "1, source, target)"), "illegal", 7),
        (
            4,
            starter(4, language()).replace("\n    \n", "\nhanoi(n - 1, source, spare, target)\n"),
            "error",
            5,
        ),
    ],
)
def test_wrong_answers_are_blamed_on_their_line(number, source, outcome, line):
    diagnosis, _ = checked(number, source, min(number, 3))
    assert (diagnosis.outcome, diagnosis.finding.line) == (outcome, line)


def test_the_given_move_is_not_called_wrong():
    _, words = checked(4, starter(4, language()))
    assert "before line 6" in words and "wrong" not in words


def test_the_lines_to_write_on_come_indented():
    assert starter(4, language()).split("\n")[4:8:3] == ["    ", "    "]


def test_a_wrong_step_is_named_and_played_with_its_calls():
    diagnosis, words = checked(6, STEP.replace("spare, target, source)", "source, target, spare)"))
    assert words.startswith("The answer is wrong for input 2 3 | Expected B--C, but got A--C.")
    run = diagnosis.run
    assert (diagnosis.outcome, diagnosis.discs, run.start, run.moves, run.moves_before) == (
        "illegal",
        2,
        "CB",
        ["AC"],
        2,
    )
    assert call_text(run.calls) == "step(2, 3, 'A', 'C', 'B')"
    assert [(depth, move.line) for depth, move in moves_in(run.calls)] == [(1, 4)]


@pytest.mark.parametrize(
    ("source", "outcome", "named"),
    [
        ("", "unreadable", "'step' is not defined"),
        (STEP.replace("return step(n - 1, m,", "step(n - 1, m,"), "error", "input 2 1"),
        (STEP.replace("return source, target", "return print(source, target)"), "illegal", "got none"),
        (STEP.replace("m - middle", "m"), "error", "input 2 3"),
        (STEP.replace("2 ** (n - 1)", "2 ** n / 2"), "illegal", "not for 54 discs"),
        ("def step(n, m):\n    while True: pass", "timeout", "line 2"),
        (LISTING, "timeout", "goes through all the moves"),
        ("from functools import cache\n@cache\n" + LISTING, "timeout", "goes through all the moves"),
        (
            BITS.replace("    return", "    for _ in range(m): pass\n    return"),
            "timeout",
            "goes through all",
        ),
    ],
)
def test_other_faults_of_step(source, outcome, named):
    diagnosis, words = checked(6, source)
    assert diagnosis.outcome == outcome and named in words


def test_each_new_size_is_announced():
    sizes = []
    assert checked(0, ANY.replace("hanoi(3", "hanoi(int(input())"), 2, sizes.append)[0].outcome == "optimal"
    assert sizes == [4, 3, 1, 2, 3, 5, 6, 7, 8]


@pytest.fixture(scope="module")
def checked_in():
    with node_host(compiler_folder(print)) as host:
        yield lambda name: partial(checked, written_in=name, ask=partial(ask_host, host))


_HALVES = """\
    if (m < middle) step(n - 1, m, source, spare, target);
    if (m > middle) step(n - 1, m - middle, spare, target, source);
"""
# For each exercise, the changes to its starter that finish it.
C_ANSWERS = [
    {"    // Bring n": "if (!n) return; hanoi(n - 1, source, spare, target); //"}
    | {"move(source, target);": "move(source, target); hanoi(n - 1, spare, target, source);"},
    {"'B'": "'C'"},
    {"    \n": "move('A', 'C'); move('B', 'C');\n"},
    {"    \n": "move('A', 'C'); carry_two('B', 'C');\n"},
    {"    \n    move": "hanoi(n - 1, source, spare, target);\nmove"}
    | {"    \n}": "hanoi(n - 1, spare, target, source);\n}"},
    {"    \n": "hanoi(n - 1, target, source); move('B', target); hanoi(n - 1, source, target);\n"},
    {"    // What if m comes before it?\n": _HALVES},
    {"return 1;": "return 2 * moves(n - 1) + 1;"},
    {"    // Find move m": f"big middle = 1ULL << (n - 1);\n{_HALVES}if (m == middle) //"}
    | {"// What if": 'if (n < 64 && m >> n) puts("none"); else //'},
]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "number"), [*(("C", n) for n in range(9)), *(("C++", n) for n in (4, 6, 7, 8))]
)
def test_a_starter_in_c_runs_and_falls_short_and_can_be_finished(checked_in, name, number):
    source, shown = starter(number, language(), name), min(number or 3, 3)
    diagnosis, _ = checked_in(name)(number, source, shown)
    assert diagnosis.outcome in ("unfinished", "illegal") and diagnosis.run
    for before, after in C_ANSWERS[number].items():
        source = source.replace(before, after)
    diagnosis, words = checked_in(name)(number, source, shown)
    assert diagnosis.outcome == "optimal", words


@pytest.mark.parametrize("code", ["en", "zh"])
@pytest.mark.parametrize("name", ["C", "C++"])
def test_the_texts_for_c_quote_no_python_and_comments_fit_a_phone(name, code):
    lang = language(code)
    for exercise in EXERCISES:
        assert not any('"' in lang.say(exercise.text(part, name)) for part in ("task", "tip"))
        comments = [line for line in starter(exercise.number, lang, name).split("\n") if "//" in line]
        assert max(len(line.encode("gbk")) for line in comments) <= 40
