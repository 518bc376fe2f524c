import pytest

import hanoi
from hanoi.text.language import language
from tests.support import oracle


def told(discs, moves, **options):
    verdict = hanoi.check(discs, "\n".join(f"{move[0]}->{move[1]}" for move in moves), **options)
    return " ".join(map(language().say, verdict.notes()))


def calls(discs, source="A", target="C", spare="B", caller=None):
    """For each move, the call that makes it and that call's caller."""
    if discs:
        name = f"hanoi({discs}, {source}→{target})"
        yield from calls(discs - 1, source, spare, target, name)
        yield name, caller
        yield from calls(discs - 1, spare, target, source, name)


def test_each_changed_move_is_blamed_on_the_call_that_makes_it():
    right = list(oracle.textbook(4))
    for index, ((disc, source, target), (call, caller)) in enumerate(zip(right, calls(4), strict=True)):
        for wrong in set(oracle.all_pairs(3)) - {source + target}:
            moves = [move[1:] for move in right]
            moves[index] = wrong
            notes = told(4, moves)
            assert f"The first wrong move is move {index + 1}, on line {index + 1}." in notes
            assert f"the call {call}" in notes
            assert f"should move disc {disc} from {source} to {target}." in notes
            assert (f"made by {caller}" in notes) if caller else ("made by" not in notes)


@pytest.mark.parametrize(
    ("moves", "says"),
    [
        ("AC AB CB AC BA", "stops before move 6. That move belongs to the call hanoi(2, B→C)"),
        ("AC AB CB AC BA BC AC CB", "belongs to no call"),
    ],
)
def test_a_list_that_stops_early_or_goes_on(moves, says):
    assert says in told(3, moves.split())


@pytest.mark.parametrize(
    ("discs", "moves", "options"),
    [
        (3, [move[1:] for move in oracle.textbook(3)], {}),
        (3, [move[1:] for move in oracle.textbook(3, "A", "B", "C")], {}),
        (3, [move[1:] for move in oracle.textbook(4)], {}),
        (3, ["AB", "AB"], {"rules": "cyclic"}),
        (3, ["AB", "AB"], {"pegs": 4}),
    ],
    ids=["right", "other peg", "other size", "other rules", "four pegs"],
)
def test_no_call_is_blamed_where_that_would_mislead(discs, moves, options):
    assert "call" not in told(discs, moves, **options)
