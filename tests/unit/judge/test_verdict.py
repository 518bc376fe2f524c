"""What a verdict offers, lists that are not text, and lists that are longer than the sample."""

import doctest
import json
from itertools import repeat

import pytest

import hanoi
from hanoi.cli import main
from hanoi.judge import check as check_module
from hanoi.judge import verdict as verdict_module
from hanoi.judge.check import check_against, discs_in
from hanoi.reading.text import Text
from tests.support import oracle

THREE = list(oracle.textbook(3))


@pytest.mark.parametrize("module", [check_module, verdict_module])
def test_the_examples_in_the_docstrings(module):
    failed, tried = doctest.testmod(module)
    assert tried and not failed


def test_moves_pairs_triples_and_plans_are_judged_like_text():
    expected = hanoi.check(3, "\n".join(f"{a}->{b}" for _, a, b in THREE))
    numbered = [(ord(a) - 65, ord(b) - 65) for _, a, b in THREE]
    for moves in (hanoi.solve(3), list(hanoi.solve(3)), THREE, iter(numbered), [a + b for _, a, b in THREE]):
        verdict = hanoi.check(3, moves)
        assert verdict and verdict == expected and hash(verdict) == hash(expected)
        assert verdict.line_of(1) is None


def test_a_verdict_is_true_only_if_it_solves():
    illegal = hanoi.check(2, [("A", "B"), ("A", "B")])
    assert (bool(illegal), illegal.line, illegal.quoted, illegal.illegal_move) == (
        False,
        None,
        None,
        ("A", "B"),
    )
    assert str(illegal) == "illegal at move 2: Disc 2 cannot go onto disc 1, which is smaller."
    assert illegal == hanoi.check(2, ["AB", "AB"]) != hanoi.check(2, ["AB"])
    assert not hanoi.check(2, []) and hanoi.check(1, "AB BC")


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ([("A", "D")], "Move 1: There is no peg “D”"),
        ([(2, "A", "B")], "Move 1: The list moves disc 2"),
        ([(1.5, "A", "B")], "pairs or triples"),
        ([("A", None)], "pairs or triples"),
        (hanoi.solve(64), "limit is 5,000,000"),
    ],
)
def test_values_that_are_refused(moves, said):
    with pytest.raises(hanoi.HanoiError, match=said):
        hanoi.check(2, moves)


def test_the_illegal_move_and_its_line():
    verdict = hanoi.check(3, "Hanoi\n\nＡ->B\n  Ａ->B  \nA->C")
    assert (verdict.illegal_move, verdict.quoted) == (("A", "B"), "Ａ->B")
    assert [verdict.line_of(move) for move in (0, 1, 2, 4)] == [None, 3, 4, None]


def test_a_disc_that_is_not_on_top_is_an_error_that_carries_the_moves_so_far():
    with pytest.raises(hanoi.HanoiError, match="Line 2: The list moves disc 3") as caught:
        hanoi.check(3, "disc 1: A to C\ndisc 3: A to B")
    verdict = caught.value.verdict
    assert (verdict.outcome, list(verdict.legal_moves())) == ("illegal", [("A", "C")])
    assert (verdict.illegal_move, verdict.line, verdict.error.code) == (("A", "B"), 2, "wrong-disc")


@pytest.mark.parametrize(
    ("text", "discs"),
    [("AB AC BC", 2), ("AB AC", None), ("disk 0: A->B\ndisk 3: A->C", 4), ("A->", None), ("", None)],
)
def test_the_number_of_discs_is_taken_from_the_list_where_it_is_plain(text, discs):
    assert discs_in(text, 3) == discs


def test_how_a_list_was_read_is_said_only_in_doubt():
    def keys(text):
        return [note.key for note in hanoi.check(2, text).notes() if not note.key.startswith("blame.")]

    assert (
        keys("1 2\n1 3\n2 3")
        == keys("A->B\nA->B")
        == keys("left to middle, left to right, middle to right")
        == []
    )
    assert keys("1 2\n1 2") == ["check.read-as"]
    assert keys("Oslo -> Bern\nOslo -> Rome\nBern -> Rome") == ["check.peg-names"]


def test_known_names_mean_what_they_say():
    assert not hanoi.check(2, "left to right\nleft to middle\nright to middle")
    assert not hanoi.check(2, "source to target\nsource to spare\ntarget to spare")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " ", ", "])
@pytest.mark.parametrize("encoding", ["utf-8", "gb18030", "utf-16"])
def test_a_fault_far_into_a_list_is_found_and_quoted(line_end, encoding):
    lines = [f"第{n}步：{a}→{b}" for n, (_, a, b) in enumerate(oracle.textbook(13), 1)]
    verdict = hanoi.check(13, line_end.join([*lines, "第0步：A→B"]).encode(encoding))
    assert (verdict.moves, verdict.illegal_move) == (8191, ("A", "B"))
    if line_end.isspace() and line_end != " ":
        assert (verdict.line, verdict.quoted) == (8192, "第0步：A→B")


@pytest.mark.parametrize("indent", [None, 2])
def test_long_json_documents(indent):
    moves = list(oracle.textbook(13))
    for document in (moves, {"moves": [{"disc": d, "from": a, "to": b} for d, a, b in moves]}):
        assert hanoi.check(13, json.dumps(document, indent=indent)).outcome == "optimal"


@pytest.mark.parametrize("piece", ["AB BA ", "A->B\nB->A\n", '{"from": "A", "to": "B"}, '])
def test_a_list_without_end_is_refused(piece):
    with pytest.raises(hanoi.HanoiError, match="limit is 30,000 moves"):
        check_against(hanoi.solve(3), Text(repeat(piece * 100)), max_moves=30_000)


@pytest.mark.parametrize(("text", "status"), [("1\nA->C", 0), ("A->B\nB->C", 1), ("5\nA->C", 1)])
def test_strict_fails_extra_moves_and_a_wrong_count(tmp_path, text, status):
    (path := tmp_path / "moves").write_text(text)
    assert (main(["check", "1", str(path)]), main(["check", "1", str(path), "--strict"])) == (0, status)
