import random
from itertools import product

import pytest

import hanoi
from hanoi.solver.reasons import fold, reasons
from hanoi.text.language import language
from tests.support import oracle


def told(*puzzle, **options):
    return [language().say(reason.message) for reason in reasons(hanoi.solve(*puzzle, **options))]


def test_a_chain_of_goals_skips_discs_that_are_in_place():
    assert told("CABAC") == [
        "Disc 4 must reach C, so discs 1–3 must gather on B.",
        "For that, disc 2 must reach B. Nothing is in its way: move it from A to B.",
    ]


def test_a_detour_says_why():
    assert "going by way of C is shorter" in told("BAA", "ABB")[0]
    assert "the rules allow only by way of B" in told(2, rules="cyclic")[0]


@pytest.mark.parametrize("allowed", oracle.CONNECTED_RULE_SETS, ids=",".join)
def test_a_reason_names_only_real_ties_and_never_says_must_of_a_move_with_a_rival(allowed):
    positions = ["".join(pegs) for pegs in product("ABC", repeat=3)]
    distance = {start: oracle.distances_from(start, allowed) for start in positions}
    for start, goal in product(positions, repeat=2):
        from_start = distance[start]
        steps = [
            from_start[at] for at in positions if from_start[at] + distance[at][goal] == from_start[goal]
        ]
        if "equally short" in " ".join(told(start, goal, rules=",".join(allowed))):
            assert len(steps) > len(set(steps)), (start, goal)
        else:
            assert steps.count(1) <= 1, (start, goal)


def test_more_pegs_say_only_what_is_true():
    assert told(6, pegs=4)[0] == "To carry discs 1–6 to D, first park discs 1–3 on B, out of the way."
    (searched,) = told("ABC", pegs=4)
    assert "search" in searched
    assert "must" not in searched


def test_every_goal_in_a_chain_comes_true_innermost_first():
    chance = random.Random(4)
    for _ in range(150):
        allowed = chance.choice(oracle.CONNECTED_RULE_SETS)
        position = "".join(chance.choices("ABC", k=5))
        plan = hanoi.solve(position, rules=",".join(allowed))
        pending = reasons(plan)
        for move in plan:
            position = oracle.play(position, move, allowed)
            while pending and set(position[-pending[-1].discs[-1] :]) == {pending[-1].peg}:
                pending.pop()
        assert not pending


def test_only_long_chains_fold():
    assert [len(part) for part in fold(reasons(hanoi.solve(7)))] == [7, 0, 0]
    assert [len(part) for part in fold(reasons(hanoi.solve(64)))] == [3, 58, 3]
