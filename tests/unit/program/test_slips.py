"""Programs as beginners get them wrong, and right ones that are hard to resize."""

import pytest
from hanoi.program.examine import examine

from hanoi.text.language import language

RIGHT = """\
def hanoi(n, a, b, c):
    if n == 0:
        return
    hanoi(n - 1, a, c, b)
    print(a, "->", c)
    hanoi(n - 1, b, a, c)
hanoi(3, "A", "B", "C")
"""
FIRST, MOVE, LAST = RIGHT.splitlines(keepends=True)[3:6]
LISTING = """\
def hanoi(n, a, b, c):
    if n == 0: return []
    moves = []
    moves += hanoi(n - 1, a, c, b)
    moves.append((a, c))
    moves += hanoi(n - 1, b, a, c)
    return moves
"""
YIELDING = RIGHT.replace("    hanoi", "    yield from hanoi").replace('print(a, "->", c)', "yield a, c")
YIELDING = YIELDING.replace('hanoi(3, "A", "B", "C")', 'print(*hanoi(3, "A", "B", "C"))')
IN_A_CLASS = """\
class Hanoi:
    def __init__(self, n):
        self.n = n
    def solve(self, n=None, i=0, j=2, k=1):
        n = self.n if n is None else n
        if n:
            self.solve(n - 1, i, k, j)
            print("ABC"[i], "->", "ABC"[j])
            self.solve(n - 1, k, j, i)
Hanoi(3).solve()
"""
SLICING = RIGHT.replace("n == 0", "not n").replace("n - 1", "n[:-1]")
RETURNS_EARLY = RIGHT.replace(FIRST, "    return " + FIRST.lstrip())


def said(report, lang="en"):
    return " ".join(map(language(lang).say, report.findings))


@pytest.mark.parametrize(
    ("source", "line", "words", "advice"),
    [
        (RETURNS_EARLY.replace('print(a, "->", c)', "move(a, c)"), 4, "line 5 never runs", "no-return"),
        (RIGHT.replace("        return", "        pass\n    return"), 4, "line 5 never runs", "base-return"),
        (LISTING.replace("moves += ", "", 1), 4, "nothing keeps them", "dropped"),
        (LISTING.replace("moves += ", ""), 4, "nothing keeps them", "dropped"),
        (YIELDING.replace("yield from", "yield"), 4, "calls a generator", "generator"),
        (YIELDING.replace("yield from hanoi(n - 1, b", "hanoi(n - 1, b"), 6, "a generator", "generator"),
        (RIGHT.replace(MOVE + LAST, LAST + MOVE), 5, "disc 2, which belongs underneath", "too-soon"),
        (RIGHT.replace('a, "->", c', '"A", "->", "C"'), 5, "the same in every call", "move"),
        (RIGHT.replace("\nhanoi(3", "\n    hanoi(3"), 7, "starts again and again", "unindent"),
        (RIGHT.replace(MOVE + LAST, LAST + MOVE.lstrip()), 6, "only inside the function", "indent"),
        ("def hanoi(n, A, B, C): pass\nhanoi(3, A, B, C)", 2, "the name A", "quotes"),
        (RIGHT.replace(FIRST, "    n -= 1\n" + FIRST), 5, "jumps past", "count-twice"),
        (RIGHT.replace("n == 0", 'n == "0"'), 4, "never stops", "base-test"),
        (RIGHT.replace('print(a, "->", c)', "move(a, c)").replace("hanoi", "move"), 5, "hides", "own-move"),
        (RIGHT.replace("0:\n        return", '1:\n        return a + "->" + c'), 3, "not print it", "print"),
        (RIGHT.replace("b, a, c)", "b, c, a)") + "assert not hanoi", 6, "sends it to A", "call"),
    ],
)
def test_a_slip_is_named_at_its_line(source, line, words, advice):
    report = examine(source)
    assert (report.line, report.fix.advice.key) == (line, f"fix.{advice}")
    assert report.outcome != "unreadable"
    assert words in said(report)
    assert f"第 {line} 行" in said(report, "zh")


@pytest.mark.parametrize(
    ("source", "mended"),
    [
        (RETURNS_EARLY, FIRST),
        (YIELDING.replace("yield from", "yield", 1), "    yield from " + FIRST.lstrip()),
        (RIGHT.replace('a, "->", c', '"A", "->", "C"'), MOVE),
    ],
)
def test_the_fix_holds_the_mended_line(source, mended):
    assert examine(source).fix.line_text == mended.rstrip()


@pytest.mark.parametrize(
    "source",
    [
        IN_A_CLASS,
        SLICING.replace("hanoi(3", "hanoi([1, 2, 3]"),
        LISTING + 'assert hanoi(1, *"ABC") == [("A", "C")]\nassert len(hanoi(5, *"ABC")) == 31',
    ],
)
def test_a_right_program_passes_however_it_holds_its_size(source):
    assert examine(source).outcome == "optimal"


def test_a_right_program_that_cannot_be_resized_is_not_called_wrong():
    report = examine(SLICING.replace("hanoi(3", 'hanoi("123"'))
    assert (report.outcome, report.line, len(report.run.moves)) == ("unreadable", None, 7)
    assert "right for 3 discs, but no way was found" in said(report)


def test_a_program_that_refuses_a_size_is_quoted():
    source = RIGHT.replace("hanoi(3", 'n = int(input())\nif n < 3: print("Too few")\nelse: hanoi(n')
    assert "prints “Too few”" in said(examine(source))


def test_the_failing_size_is_announced_again_for_the_diagnosis_and_the_fix():
    sizes = []
    assert examine(RIGHT.replace("b, a, c)", "b, c, a)"), on_size=sizes.append).fix.line_text
    assert sizes == [3, 1, 2, 2, 2]


@pytest.mark.parametrize("said", ["I move a disc of size {n} off {s} onto {t}", "<b>Move</b> {s} to {t}"])
@pytest.mark.parametrize(("last_call", "line"), [("v, t, s", None), ("v, s, t", 5)])
def test_a_word_that_looks_like_a_peg_is_not_blamed_at_one_disc(said, last_call, line):
    body = ["if n == 0: return", "h(n - 1, s, v, t)", f'print(f"{said}")', f"h(n - 1, {last_call})"]
    report = examine("\n    ".join(["def h(n, s, t, v):", *body]) + '\nh(3, "A", "C", "B")')
    assert (report.outcome == "optimal", report.line) == (line is None, line)


def test_an_assert_that_is_no_test_of_the_program_still_runs():
    report = examine("import sys\nassert sys.maxsize < 0\n" + RIGHT)
    assert (report.outcome, report.line) == ("error", 2)
