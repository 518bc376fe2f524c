import random
from itertools import islice, product

import pytest

import hanoi
from tests.support import oracle, published

rule_sets = pytest.mark.parametrize("allowed", oracle.CONNECTED_RULE_SETS, ids=",".join)


@rule_sets
@pytest.mark.parametrize("discs", [1, 2, 3, pytest.param(4, marks=pytest.mark.slow)])
def test_every_pair_of_positions_against_search(allowed, discs):
    rules = ",".join(allowed)
    positions = ["".join(letters) for letters in product("ABC", repeat=discs)]
    distance = {start: oracle.distances_from(start, allowed) for start in positions}
    for start, goal in product(positions, repeat=2):
        plan = hanoi.solve(start, goal, rules=rules)
        assert plan.length == distance[start][goal], (start, goal)
        if start != goal:
            assert distance[oracle.play(start, plan.move(1), allowed)][goal] == plan.length - 1


@rule_sets
def test_moves_positions_and_iteration_tell_one_legal_story(allowed):
    chance = random.Random(",".join(allowed))
    for _ in range(25):
        discs = chance.randint(1, 5)
        position, goal = ("".join(chance.choices("ABC", k=discs)) for _ in range(2))
        plan, step = hanoi.solve(position, goal, rules=",".join(allowed)), 0
        for step, move in enumerate(plan, 1):
            position = oracle.play(position, move, allowed)
            assert (plan.move(step), str(plan.position(step))) == (move, position)
        assert (step, position) == (plan.length, goal)


@rule_sets
def test_any_step_of_a_huge_solution_is_legal_and_on_a_shortest_way(allowed):
    chance, rules = random.Random(",".join(allowed)), ",".join(allowed)
    for discs in (33, 64, 300):
        start, goal = ("".join(chance.choices("ABC", k=discs)) for _ in range(2))
        plan = hanoi.solve(start, goal, rules=rules)
        for step in (1, chance.randint(1, plan.length), plan.length):
            before, after = str(plan.position(step - 1)), str(plan.position(step))
            assert oracle.play(before, plan.move(step), allowed) == after
            # No neighbour is more than one move nearer, and the plan's own is exactly one.
            nearby = [
                hanoi.solve(near, goal, rules=rules).length for *_, near in oracle.moves_from(before, allowed)
            ]
            assert min(nearby) == hanoi.solve(after, goal, rules=rules).length == plan.length - step


@pytest.mark.parametrize("discs", [0, 1, 2, 5, 12, 13, 15])
@pytest.mark.parametrize(("goal", "spare"), ["CB", "BC"])
def test_the_textbook_recursion_move_for_move(discs, goal, spare):
    assert list(hanoi.solve(discs, goal)) == list(oracle.textbook(discs, "A", goal, spare))


def test_published_sequences():
    def lengths(terms, goal, rules):
        return [hanoi.solve(discs, goal, rules=rules).length for discs in range(len(terms))]

    assert [hanoi.solve(64).move(m).disc for m in range(1, len(published.A001511) + 1)] == published.A001511
    assert lengths(published.A005665, "B", "cyclic") == published.A005665
    assert lengths(published.A005666, "C", "cyclic") == published.A005666
    assert lengths(published.A024023, "C", "adjacent") == published.A024023


def test_the_largest_disc_moves_twice_only_when_that_is_shorter():
    assert [move.disc for move in hanoi.solve("BAA", "ABB")] == [3, 1, 2, 1, 3]
    assert [move.disc for move in hanoi.solve("BA", "AB")] == [1, 2, 1]  # a tie, at three moves


def test_the_middle_of_sixty_four_discs():
    plan = hanoi.solve(64)
    assert (plan.length, plan.proven) == (2**64 - 1, True)
    assert (plan.move(2**63).disc, str(plan.move(2**63))) == (64, "A--C")
    assert str(plan.position(2**63)) == "C" + "B" * 63


@pytest.mark.parametrize(
    ("rules", "length"), [("classic", 2**5000 - 1), ("adjacent", 3**5000 - 1)], ids=["2", "3"]
)
def test_five_thousand_discs_need_no_recursion(rules, length):
    plan = hanoi.solve(5000, rules=rules)
    assert plan.length == length
    assert list(islice(plan, 3)) == [plan.move(m) for m in (1, 2, 3)]
    assert str(plan.position(length - 1)) == "C" * 4999 + "B"
    assert len(plan.calls(1)) == 5000


def test_steps_that_do_not_exist():
    plan = hanoi.solve(2)
    assert [plan.move(m) for m in (-1, 0, 4, 10**5000)] == [None] * 4
    assert hanoi.hint("CC") is None
    for step in (-1, 4):
        with pytest.raises(hanoi.HanoiError, match="step 0 to step 3"):
            plan.position(step)
    with pytest.raises(hanoi.HanoiError, match="int"):
        plan.move(2.0**63)
