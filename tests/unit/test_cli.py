import json
import os
import random
import subprocess
import sys

import pytest

import hanoi
from hanoi.site.places import SOURCES
from tests.support import oracle

HANOI = [sys.executable, "-m", "hanoi"]


def run(arguments, given=b"", **environment):
    done = subprocess.run(
        HANOI + arguments.split(), input=given, capture_output=True, cwd=SOURCES, env=os.environ | environment
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_the_classic_exercise_in_chinese_is_utf8_whatever_the_locale():
    expected = "".join(f"第{d}个圆盘从 {a} 移动到 {b}\n" for d, a, b in oracle.textbook(3, "A", "B", "C"))
    assert expected.startswith("第1个圆盘从 A 移动到 B\n")
    assert run("solve 3 --goal B --lang zh", PYTHONIOENCODING="ascii") == (0, expected, "")


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("text", lambda n, d, a, b: f"Move disc {d} from {a} to {b}"),
        ("pairs", lambda n, d, a, b: f"{a}--{b}"),
        ("numbers", lambda n, d, a, b: f"{ord(a) - 64} {ord(b) - 64}"),
        ("json", lambda n, d, a, b: json.dumps({"step": n, "disc": d, "source": a, "target": b})),
    ],
)
def test_each_format_is_exact_and_can_be_checked(name, line):
    expected = [line(step, *move) for step, move in enumerate(oracle.textbook(14), 1)]
    status, printed, _ = run(f"solve 14 --format {name}")
    assert (status, printed.splitlines()) == (0, ["16383"] * (name == "numbers") + expected)
    # Trying every form on long JSON is slow, so it is named here, and recognised in the next test.
    verdict = run("check 14" + " --form json" * (name == "json"), printed.encode())[1]
    assert verdict.startswith("optimal: solved in 16,383 moves")


def test_json_is_recognised_without_being_named():
    printed = run("solve 8 --format json")[1]
    assert run("check 8", printed.encode())[1].startswith("optimal: solved in 255 moves")


def test_many_pegs_round_trip_as_numbers():
    printed = run("solve 30 --pegs 26 --format numbers")[1]
    assert run("check 30 --pegs 26", printed.encode())[1].startswith("optimal")


@pytest.mark.parametrize(
    ("arguments", "first_line"),
    [
        ("solve 64 --format count", str(2**64 - 1)),
        ("step 2 3", "B--C"),
        ("step 2 --goal B 3", "C--B"),
        ("step 2 4", "none"),
        ("step 2 0", "none"),
        ("step 2 -2^3", "none"),
        ("step 64 2^63", "A--C"),
        ("position 3 4", "CBB"),
        ("position 200 0", "A" * 200),
        ("hint AAC", "A--B"),
        ("hint CCC", "none"),
        ("--lang zh solve 1", "第1个圆盘从 A 移动到 C"),
    ],
    ids=lambda value: value[:30],
)
def test_first_lines(arguments, first_line):
    status, printed, complaint = run(arguments)
    assert (status, printed.splitlines()[0], complaint) == (0, first_line, "")


def test_a_hint_gives_its_reason_and_folds_a_long_one():
    assert run("hint AAC")[1].splitlines()[1:] == [
        "Disc 3 must reach C, so discs 1–2 must gather on B.",
        "For that, disc 2 must reach B. Nothing is in its way: move it from A to B.",
        "6 moves left.",
    ]
    assert "… 58 more goals …" in run("hint 64")[1]
    assert len(run("hint 64 --all")[1].splitlines()) == 66


def test_solve_asks_on_stderr():
    assert run("solve", b"1\n") == (0, "Move disc 1 from A to C\n", "Number of discs: ")


@pytest.mark.parametrize(
    "given",
    [
        b"2 3\n2 4\n",
        b"\xef\xbb\xbf2\t3\r\n\r\n  2   4  ",
        b"2 3\r2 4",
        "2 3\r\n2 4".encode("utf-16"),
        "２　３\n2 4".encode(),
    ],
)
def test_step_reads_lines_however_they_were_saved(given):
    assert run("step", given) == (0, "B--C\nnone\n", "")


def test_step_names_bad_lines_and_answers_the_rest():
    status, printed, complaint = run("step", b"2 3\n2\n\n2 x\xff\n2 1 000\n2 1\n")
    assert (status, printed) == (2, "B--C\nA--B\n")
    assert [line.split(":")[1] for line in complaint.splitlines()] == [" Line 2", " Line 4", " Line 5"]


def test_step_answers_each_line_before_the_next_is_written():
    with subprocess.Popen([*HANOI, "step"], stdin=-1, stdout=-1, cwd=SOURCES, bufsize=0) as child:
        child.stdin.write(b"2 3\n")
        assert child.stdout.readline() == b"B--C\n"


@pytest.mark.parametrize(
    ("moves", "status", "begins"),
    [
        ("AB AC BC", 0, "optimal"),
        ("AC CB AC BC", 0, "solved with 1 extra move"),
        ("AB", 1, "unfinished"),
        ("AB AB", 1, "illegal"),
    ],
)
def test_check_exit_status(tmp_path, moves, status, begins):
    (tmp_path / "moves").write_text(moves)
    got, printed, _ = run(f"check 2 --goal C {tmp_path / 'moves'}")
    assert (got, printed[: len(begins)]) == (status, begins)


@pytest.mark.parametrize(
    ("arguments", "names"),
    [
        ("solve 5001", "5,000"),
        ("solve 2.5", "fraction"),
        ("solve -1", "negative"),
        ("solve 2 --format xml", "xml"),
        ("solve 2 --lang xx", "de, en, es"),
        ("solve ABD --lang zh", "没有柱子"),
        ("step 2", "“2 3”"),
        ("step --pegs 99", "3 to 26"),
        ("position 2 4", "step 3"),
        ("check 2 no-such-file", "no-such-file"),
        ("play --port 99999", "99999"),
        ("juggle", "juggle"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(arguments, names):
    status, printed, complaint = run(arguments)
    assert (status, printed, complaint.count("\n")) == (2, "", 1)
    assert names in complaint


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen([*HANOI, "solve", "64"], stdout=-1, stderr=-1, cwd=SOURCES) as child:
        assert child.stdout.readline() == b"Move disc 1 from A to B\n"
        child.stdout.close()
        assert (child.wait(), child.stderr.read()) == (0, b"")


@pytest.mark.parametrize("goal", "BC")
def test_step_answers_plain_lines_as_it_answers_any_other(goal):
    spare, chance = "BC".replace(goal, ""), random.Random(goal)
    asked = {
        (discs, step): f"{source}--{target}"
        for discs in range(7)
        for step, (_, source, target) in enumerate(oracle.textbook(discs, "A", goal, spare), 1)
    }
    asked |= {(discs, step): "none" for discs in (0, 1, 6, 64) for step in (0, 2**discs, 2**discs + 1)}
    for discs in (63, 64, 999):
        for step in (chance.randrange(1, 2**discs) for _ in range(30)):
            asked[discs, step] = str(hanoi.solve(discs, goal).move(step))
    for spelling in ("{} {}\n", "{} +{}\n"):
        given = "".join(spelling.format(*question) for question in asked)
        assert run(f"step --goal {goal}", given.encode()) == (0, "\n".join(asked.values()) + "\n", "")


def test_step_counts_lines_across_long_runs_of_plain_ones():
    status, printed, complaint = run("step", b"2 3\n" * 40_000 + b"5001 1\n2 1\n\nx\n")
    assert (status, printed) == (2, "B--C\n" * 40_000 + "A--B\n")
    assert [line.split(":")[1] for line in complaint.splitlines()] == [" Line 40,001", " Line 40,004"]


@pytest.mark.parametrize(
    ("options", "answer"),
    [("--rules cyclic", "B--C"), ("--pegs 4", "A--D"), ("--goal A", "none"), ("--goal CB", "A--C")],
)
def test_step_uses_the_formula_only_for_the_textbook_puzzle(options, answer):
    assert run(f"step {options}", b"2 2\n") == (0, answer + "\n", "")


def test_a_disc_that_is_not_on_top_stays_one_line_of_error_and_names_its_call():
    status, printed, complaint = run(
        "check 2", b"disc 1 from A to B\ndisc 2 from B to C\ndisc 1 from B to C\n"
    )
    assert (status, printed, complaint.count("\n")) == (2, "", 1)
    assert complaint.startswith("hanoi: Line 2: The list moves disc 2, but B has disc 1 on top.")
    assert "the call hanoi(2, A→C)" in complaint


@pytest.mark.parametrize(
    ("moves", "status", "fields"),
    [
        (b"AB AC BC", 0, ["optimal", 3, 0, None]),
        (b"AC CB AC BC", 0, ["solved", 4, 1, None]),
        (b"AB", 1, ["unfinished", 1, None, None]),
        (b"AB\nAB", 1, ["illegal", 1, None, 2]),
        (b"disc 2 from A to B", 2, ["illegal", 0, None, 1]),
    ],
)
def test_check_as_json(moves, status, fields):
    got, printed, _ = run("check 2 --format json", moves)
    result = json.loads(printed)
    assert (got, list(result)) == (status, ["outcome", "moves", "extra", "line", "message"])
    assert list(result.values())[:4] == fields and result["message"].startswith(fields[0])


def test_check_writes_utf8_to_a_file(tmp_path):
    (result := tmp_path / "result").write_text("an older and much longer result " * 9)
    assert run(f"check 1 --lang zh -o {result}", b"AC", PYTHONIOENCODING="ascii") == (0, "", "")
    assert result.read_bytes().decode() == run("check 1 --lang zh", b"AC")[1]
    assert list(tmp_path.iterdir()) == [result]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("{0}/kept -o {0}/kept", "is being read"),
        ("{0}/kept -o {0}/folder/../kept", "is being read"),
        ("{0}/missing -o {0}/kept", "missing"),
        ("{0}/kept -o {0}/folder", "folder"),
        ("{0}/kept -o {0}/nowhere/result", "nowhere/result"),
        ("-o {0}/kept", "No moves were found"),
    ],
)
def test_a_refusal_leaves_every_file_as_it_was(tmp_path, arguments, says):
    (tmp_path / "kept").write_text("AC")
    (tmp_path / "folder").mkdir()
    status, printed, complaint = run("check 1 " + arguments.format(tmp_path), b"Segmentation fault")
    assert (status, printed) == (2, "") and says in complaint
    assert ((tmp_path / "kept").read_text(), len(list(tmp_path.iterdir()))) == ("AC", 2)
