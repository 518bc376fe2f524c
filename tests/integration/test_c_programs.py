"""C and C++ through the real Clang, as the page's worker judges them."""

import json
from functools import partial
from itertools import permutations

import pytest

from hanoi.grading.worker import answer
from hanoi.judge.diagnosis import from_json
from hanoi.site.compiler import MEGABYTES
from hanoi.site.node_host import ask_host, node_host
from tests.support.c_programs import CALL, FUNCTION, PRINT, READ, RIGHT, TEXTBOOK, in_cpp, printing, with_main
from tests.support.judging import brief, said
from tests.support.oracle import textbook


@pytest.fixture(scope="module")
def judged(compiler):
    with node_host(compiler) as host:

        def diagnosis(source, task=None, stages=None):
            request = {"source": source, "language": "C", "discs": 3, "exercise": 0, "task": task}
            on_size = int if stages is None else stages.append
            report = from_json(answer(json.dumps(request), on_size, partial(ask_host, host)))
            assert said(report, "zh")
            return report

        yield diagnosis


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_program_passes_at_every_size(judged, style):
    report = judged(RIGHT[style])
    assert "It solves 1 to 8 discs" in said(report)
    start, goal = report.run.moves[3]
    (spare,) = set("ABC") - {start, goal}
    assert report.run.moves == [source + target for _, source, target in textbook(3, start, goal, spare)]


@pytest.mark.parametrize("style", ["pegs as strings", "a helper", "C++: stacks that are never printed"])
def test_two_swapped_arguments_are_blamed_and_mended(judged, style):
    finding = judged(RIGHT[style].replace("b, a, c);", "b, c, a);")).finding
    assert (finding.line, finding.mended) == (6, "    hanoi(n - 1, b, a, c);")


def test_every_other_order_of_a_calls_pegs_is_blamed_on_its_line(judged):
    for line, right in ((4, "a, c, b"), (6, "b, a, c")):
        for order in {", ".join(order) for order in permutations("abc")} - {right}:
            assert judged(TEXTBOOK.replace(f"1, {right}", f"1, {order}")).finding.line == line, order


def test_a_program_is_compiled_once_for_all_sizes(judged):
    stages = []
    judged(TEXTBOOK, stages=stages)
    assert stages.count(0) == 1 and set(stages) == set(range(9))


def test_calls_show_their_arguments_and_the_output_its_prompt(judged):
    source = in_cpp(printing('cout << a << " -> " << c << endl;')).replace("char ", "string ")
    long = "a peg with a long name"
    run = judged(
        source.replace(CALL, f'hanoi(n, "x", "{long}", "z");').replace(READ, 'cout << "n? ";' + READ)
    ).run
    assert [list(each) for each in run.calls.arguments] == [
        ["n", "3"],
        ["a", "'x'"],
        ["b", repr(long)],
        ["c", "'z'"],
    ]
    assert run.output[:2] == ["n? 3", "x -> z"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (printing("while (n) a = a;"), ("timeout", "limit-steps", 5)),
        (printing(f"for (;;) {PRINT}"), ("timeout", "limit-output", 5)),
        (TEXTBOOK.replace("if (n == 0) return;", ""), ("error", "no-base", 4)),
        (printing(PRINT + " int *nowhere = 0; *nowhere = n;"), ("error", "bad-pointer", 5)),
        (printing(PRINT + " int few[2]; few[n << 28] = 1;"), ("error", "bad-pointer", 5)),
        (printing(PRINT + " n /= n - n;"), ("error", "divides-by-zero", 5)),
        (in_cpp(printing("throw n;")), ("unreadable", "throws", 5)),
        (TEXTBOOK.replace("0) return", "0); return"), ("unfinished", "empty-body", 3)),
        (TEXTBOOK.replace("%c -> %c", "%s -> %s"), ("unfinished", "wrong-format", 5)),
        (TEXTBOOK.replace("'", '"'), ("error", "text-for-char", 9)),
        (TEXTBOOK.replace("printf(", "print("), ("error", "undeclared", 5)),
        (TEXTBOOK.replace("a, c, b);", "a, c, b)；"), ("error", "wide-mark", 4)),
        (TEXTBOOK.replace("stdio", "graphics"), ("unreadable", "not-available", 1)),
        ("#include <signal.h>\n" + TEXTBOOK, ("unreadable", "not-available", 1)),
        (printing("COORD at;").replace("stdio", "windows"), ("unreadable", "not-available", 5)),
    ],
    ids=lambda value: value[1] if isinstance(value, tuple) else "",
)
def test_a_failure_is_named_with_its_line(judged, source, expected):
    assert brief(judged(source)) == expected


@pytest.mark.parametrize(
    ("old", "new"), [("a, c, b);", "a, c, b)"), ("n == 0", "n = 0"), ("&n", "n")], ids=["semicolon", "=", "&"]
)
def test_what_clang_complains_of_is_mended(judged, old, new):
    finding = judged(TEXTBOOK.replace(old, new)).finding
    assert finding.mended == TEXTBOOK.split("\n")[finding.line - 1]


def test_an_assert_on_the_size_is_a_refusal(judged):
    source = "#include <assert.h>\n" + with_main(READ + "assert(n > 1);" + CALL)
    assert "It solves 2 to 8 discs" in said(judged(source))


def test_a_size_that_must_be_a_constant_is_left_as_it_is(judged):
    source = "#define N 3\nint pegs[N];\n" + with_main("hanoi(N, 'A', 'B', 'C');")
    assert brief(judged(source)) == ("optimal", "right-as-written", None)


def test_a_count_that_overflows_is_right_with_a_remark(judged):
    count = "int moves(int n) { return n ? 2 * moves(n - 1) + 1 : 0; }\n"
    assert "From 32 discs its numbers overflow" in said(
        judged(with_main(READ + 'printf("%d", moves(n));', count))
    )
    assert "1 to 64 discs" in said(judged(count.replace("int moves", "unsigned long long moves")))
    assert "Expected 1, but got 2" in said(judged(count.replace("+ 1", "+ 2"), "count"))


def test_a_step_past_the_end_is_asked_for_only_if_the_task_is_set(judged):
    function = FUNCTION.replace("\nvoid", "\nint m; void").replace(PRINT, f"if (--m == 0) {PRINT}")
    source = with_main('int n; scanf("%d %d", &n, &m);' + CALL, function)
    assert "not asked for a step past the end" in said(judged(source))
    assert "Expected none, but got nothing" in said(judged(source, "step"))


def test_the_size_that_a_visitor_is_told_is_the_size_of_the_download(compiler):
    size = sum(path.stat().st_size for path in (compiler / "site").iterdir())
    assert MEGABYTES - 1.5 < size / 1e6 <= MEGABYTES


def test_a_long_double_can_be_printed(judged):
    source = "#include <math.h>\n" + with_main(READ + 'printf("%.0Lf", powl(2, n) - 1);')
    assert "right count for 1 to 64 discs" in said(judged(source))
