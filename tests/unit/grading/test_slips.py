"""Programs as beginners get them wrong, and right ones that are hard to resize."""

import pytest

from tests.support.judging import brief, judged, said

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


@pytest.mark.parametrize(
    ("source", "kind", "line"),
    [
        (RETURNS_EARLY.replace('print(a, "->", c)', "move(a, c)"), "returns-early", 4),
        (RIGHT.replace("        return", "        pass\n    return"), "always-returns", 4),
        (RIGHT.replace(FIRST, "    " + FIRST), "under-base-case", 4),
        (LISTING.replace("moves += ", "", 1), "dropped-moves", 4),
        (LISTING.replace("moves += ", ""), "dropped-moves", 4),
        (YIELDING.replace("yield from", "yield"), "unused-generator", 4),
        (YIELDING.replace("yield from hanoi(n - 1, b", "hanoi(n - 1, b"), "unused-generator", 6),
        (RIGHT.replace(MOVE + LAST, LAST + MOVE), "too-soon", 5),
        (RIGHT.replace('a, "->", c', '"A", "->", "C"'), "wrong-move", 5),
        (RIGHT.replace('a, "->", c', '"{a} -> {c}"'), "unfilled-braces", 5),
        (RIGHT.replace("\nhanoi(3", "\n    hanoi(3"), "restarts", 7),
        (RIGHT.replace(MOVE + LAST, LAST + MOVE.lstrip()), "outside-function", 6),
        ("def hanoi(n, A, B, C): pass\nhanoi(3, A, B, C)", "unquoted-peg", 2),
        (RIGHT.replace(FIRST, "    n -= 1\n" + FIRST), "skips-base", 5),
        (RIGHT.replace("n == 0", 'n == "0"'), "no-base", 4),
        (RIGHT.replace('print(a, "->", c)', "move(a, c)").replace("hanoi", "move"), "own-move", 5),
        (RIGHT.replace("0:\n        return", '1:\n        return a + "->" + c'), "only-returns", 3),
        (RIGHT.replace("b, a, c)", "b, c, a)") + "assert not hanoi", "call-target", 6),
    ],
)
def test_a_slip_is_named_at_its_line(source, kind, line):
    diagnosis = judged(source)
    assert brief(diagnosis)[1:] == (kind, line) and diagnosis.finding.fix
    assert diagnosis.outcome not in ("unreadable", "optimal")
    assert f"第 {line} 行" in said(diagnosis, "zh", with_fix=True)


@pytest.mark.parametrize(
    ("source", "mended"),
    [
        (RETURNS_EARLY, FIRST),
        (RIGHT.replace(FIRST, "    " + FIRST), FIRST),
        (RIGHT.replace(LAST, "    " + LAST), LAST),
        (RIGHT.replace(FIRST, FIRST.lstrip()), FIRST),
        (YIELDING.replace("yield from", "yield", 1), "    yield from " + FIRST.lstrip()),
        (RIGHT.replace('a, "->", c', '"A", "->", "C"'), MOVE),
    ],
)
def test_the_fix_holds_the_mended_line(source, mended):
    assert judged(source).finding.mended == mended.rstrip()


@pytest.mark.parametrize(
    "source",
    [
        IN_A_CLASS,
        SLICING.replace("hanoi(3", "hanoi([1, 2, 3]"),
        SLICING.replace("hanoi(3", 'hanoi("123"'),
        LISTING + 'assert hanoi(1, *"ABC") == [("A", "C")]\nassert len(hanoi(5, *"ABC")) == 31',
    ],
)
def test_a_right_program_passes_however_it_holds_its_size(source):
    assert judged(source).outcome == "optimal"


@pytest.mark.parametrize("words", ["I move a disc of size {n} off {s} onto {t}", "<b>Move</b> {s} to {t}"])
@pytest.mark.parametrize(("last_call", "line"), [("v, t, s", None), ("v, s, t", 5)])
def test_a_word_that_looks_like_a_peg_is_not_blamed_at_one_disc(words, last_call, line):
    body = ["if n == 0: return", "h(n - 1, s, v, t)", f'print(f"{words}")', f"h(n - 1, {last_call})"]
    diagnosis = judged("\n    ".join(["def h(n, s, t, v):", *body]) + '\nh(3, "A", "C", "B")')
    assert (diagnosis.outcome == "optimal", diagnosis.finding.line) == (line is None, line)


def test_an_assert_runs():
    assert brief(judged("import sys\nassert sys.maxsize < 0\n" + RIGHT)) == ("error", "raised", 2)
