"""Lists that are longer than the sample, where lines are remembered and long lines are cut."""

import json
from itertools import chain, repeat

import pytest

import hanoi
from hanoi.judge.check import check_against
from hanoi.reading.reader import read_moves
from hanoi.reading.text import Text
from tests.support import oracle

DISCS = 13
MOVES = list(oracle.textbook(DISCS))
NUMBERED = [
    "{n}. Move disk {d} from {a} to {b}",
    "{n:,}: {a} -> {b}",
    "[{n:>6}] disk {d} {a} => {b}",
    "{a}->{b} (move {n})",
    "{n} {d} {a} {b}",
    '{{"step": {n}, "disc": {d}, "source": "{a}", "target": "{b}"}}',
]


def written(moves, line):
    return [line.format(n=n, d=d, a=a, b=b) for n, (d, a, b) in enumerate(moves, 1)]


def positions():
    stacks = {"A": list(range(DISCS, 0, -1)), "B": [], "C": []}
    for _, source, target in MOVES:
        stacks[target].append(stacks[source].pop())
        yield [list(stack) for stack in stacks.values()]


@pytest.mark.parametrize("line", NUMBERED)
def test_numbered_lines_keep_their_places(line):
    lines = written([*MOVES[:6000], MOVES[5999], *MOVES[6000:]], line)
    lines.insert(4000, "Halfway")
    try:
        verdict = hanoi.check(DISCS, "\n".join([*lines, "8192"]))
    except hanoi.HanoiError as error:
        verdict = error.verdict
    assert (verdict.moves, verdict.line, list(verdict.skipped)) == (6000, 6002, [4001, 8194])
    assert verdict.wrong_count is None


def test_a_disc_that_counts_up_is_reported_as_it_was_written():
    with pytest.raises(hanoi.HanoiError, match="Line 3: The list moves disc 3,"):
        hanoi.check(DISCS, "\n".join(written(MOVES, "Move disk {n} from {a} to {b}")))


@pytest.mark.parametrize(
    ("line", "between"),
    [("{a}->{b}", ""), ("{a}{b}", " "), ("从{a}移到{b}", ""), ("Move disk {d} from {a} to {b}", ". ")],
)
def test_all_moves_on_one_line(line, between):
    assert hanoi.check(15, between.join(written(oracle.textbook(15), line))).outcome == "optimal"


@pytest.mark.parametrize("beginning", ["A->C\nA->B\n", '{"from": "A", "to": "C"}\n'])
def test_a_line_without_end_or_moves_is_refused_early(beginning):
    with pytest.raises(hanoi.HanoiError, match="The line is too long"):
        check_against(hanoi.solve(3), Text(chain([beginning], repeat("so " * 1000))))


def test_positions_a_line_each_or_all_on_one():
    for text in ("\n".join(map(str, positions())), json.dumps(list(positions()))):
        assert hanoi.check(DISCS, text).outcome == "optimal"


@pytest.mark.parametrize("order", [1, -1], ids=["bottom first", "top first"])
def test_a_fault_among_positions_that_differ_as_earlier_ones_did(order):
    lines = [str([stack[::order] for stack in stacks]) for stacks in positions()]
    assert hanoi.check(DISCS, "\n".join(lines)).outcome == "optimal"
    with pytest.raises(hanoi.HanoiError, match="Line 7,001: This position is not one move away"):
        hanoi.check(DISCS, "\n".join(lines[:7000] + lines[7016:]))


def test_upright_pictures_that_lie_across_blocks():
    def picture(stacks):
        columns = [[*stack, *"|" * (DISCS - len(stack))] for stack in stacks]
        return "".join("{:>3}{:>3}{:>3}\n".format(*row) for row in [*zip(*columns, strict=True)][::-1])

    verdict = hanoi.check(DISCS, "\n".join(map(picture, positions())))
    assert (verdict.outcome, verdict.line_of(8191)) == ("optimal", 8191 * (DISCS + 1) - 1)


def test_a_list_gives_each_move_with_its_line():
    moves = read_moves("Hanoi\ndisc 1: Left to Right\n\ndisc 2: Left to Middle", hanoi.Position("AA"))
    assert list(moves) == [(1, "left", "right", 2), (2, "left", "middle", 4)]
