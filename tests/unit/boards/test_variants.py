"""The magnetic and two-colour boards, against published counts and a plain search of stacks."""

import pickle
from random import Random
from xml.etree import ElementTree

import pytest

import hanoi
from hanoi.cli import main
from tests.support.variant_oracle import distances_to, moves_from, state_of, usual, written

A183118 = [1, 4, 11, 30, 83, 236, 687, 2026, 6023, 17984]  # OEIS


def lengths(variant, most):
    return [hanoi.solve(n, variant=variant).length for n in range(1, most + 1)]


def test_the_published_counts():
    assert lengths("magnetic", 10) == A183118
    assert lengths("two-colour", 5) == [3, 10, 29, 67, 147]


@pytest.mark.parametrize(
    ("variant", "size", "positions"), [("magnetic", 8, 37_830), ("two-colour", 4, 12**4)]
)
def test_hints_and_counts_to_go_are_exact_and_the_legal_moves_are_the_oracles(variant, size, positions):
    start, goal = usual(variant, size)
    distances = distances_to(variant, goal)
    assert len(distances) == positions and str(hanoi.Game(size, variant=variant).position) == written(start)
    for state in Random(1).sample(list(distances)[1:], 300):
        game, moves = hanoi.Game(written(state), variant=variant), dict(moves_from(variant, state))
        assert game.remaining == distances[state] == distances[moves[game.hint()]] + 1
        assert game.legal_moves() == sorted(moves)


@pytest.mark.slow
def test_five_pairs_against_the_whole_search():
    distances = distances_to("two-colour", usual("two-colour", 5)[1])
    for state in Random(2).sample(list(distances), 500):
        assert hanoi.solve(written(state), variant="two-colour").length == distances[state]
    distances_to.cache_clear()


@pytest.mark.parametrize(("variant", "size"), [("magnetic", 2), ("magnetic", 5), ("two-colour", 3)])
def test_any_start_to_any_goal_at_every_step(variant, size):
    random, states = Random(3), list(distances_to(variant, usual(variant, size)[1]))
    for goal in random.sample(states, 6):
        for state in random.sample(states, 8):
            plan = hanoi.solve(written(state), written(goal), variant=variant)
            assert plan.length == distances_to(variant, goal)[state]
            for step, move in enumerate(plan, 1):
                state = dict(moves_from(variant, state))[move]
                assert (plan.move(step), str(plan.position(step))) == (move, written(state))
                assert plan.index(written(state)) == step
            assert state == goal


def test_the_mth_step_of_64_magnetic_discs_is_a_legal_move_that_brings_the_goal_one_closer():
    plan, random = hanoi.solve(64, variant="magnetic"), Random(4)
    for step in (1, plan.length, *(random.randrange(1, plan.length) for _ in range(20))):
        before, after = plan.position(step - 1), plan.position(step)
        moves = dict(moves_from("magnetic", state_of("magnetic", str(before))))
        assert written(moves[plan.move(step)]) == str(after)
        assert hanoi.solve(after).length == plan.length - step
    assert plan.move(plan.length + 1) is None and plan.index("B" * 64) is None
    assert pickle.loads(pickle.dumps(plan)).move(10**20) == plan.move(10**20)


def test_a_repelled_move_changes_nothing_and_says_why():
    game = hanoi.Game(2, variant="magnetic")
    game.play("A", "B"), game.play("A", "C")
    with pytest.raises(hanoi.IllegalMoveError, match=r"Disc 1 is repelled.* disc 2 south to south"):
        game.play("B", "C")
    assert (str(game.position), game.undo(), str(game.position)) == ("cb", (2, "A", "C"), "Ab")


def test_reasons():
    assert hanoi.explain(2, variant="magnetic") == [
        "Disc 2 goes from A to C, which turns it over. First, all that is smaller must stand on B, north up.",
        "Disc 1 needs 2 moves, and turns over at each: A→C, C→B. Nothing is in the way, so move from A to C.",
    ]
    assert hanoi.explain(1, variant="two-colour")[0].startswith("The discs of size 1 need 3 moves: A→")


@pytest.mark.parametrize(
    ("start", "options", "named"),
    [
        (65, {"variant": "magnetic"}, "at most 64 discs"),
        (10**9, {"variant": "magnetic"}, "at most 64 discs"),
        (7, {"variant": "two-colour"}, "at most 6 pairs"),
        (3, {"variant": "magnetic", "pegs": 4}, "3 pegs"),
        (3, {"variant": "two-colour", "rules": "cyclic"}, "no other rules"),
        (3, {"variant": "plaid"}, "classic, magnetic, two-colour"),
        ("Aa", {"variant": "magnetic"}, "same way up"),
        ("AAb", {"variant": "two-colour"}, "two peg letters"),
        (2, {"variant": "two-colour", "goal": "C"}, "two peg letters"),
        ([[2, 1], [], []], {"variant": "magnetic"}, "a peg letter for each disc"),
        ("ABC", {"variant": "magnetic"}, "no way from the start to the goal"),
        (hanoi.solve(2, variant="magnetic").position(1), {"variant": "two-colour"}, "own variant"),
    ],
)
def test_refusals_name_the_limit(start, options, named):
    with pytest.raises(hanoi.HanoiError, match=named):
        hanoi.solve(start, **options)


def test_check():
    assert str(hanoi.check(2, "A->B, A->C, B->C", variant="magnetic")).startswith("illegal at move 3")
    assert hanoi.check(2, "A->B, A->C, B->A", variant="magnetic").outcome == "unfinished"
    assert hanoi.check(1, "A->B, B->A, A->C", variant="magnetic").extra == 2
    assert hanoi.check(1, "src -> aux\naux -> src\nsrc -> dst", variant="magnetic").extra == 2
    with pytest.raises(hanoi.HanoiError, match="no peg “D”"):
        hanoi.check(2, "A->B, A->D", variant="two-colour")


def test_pictures_tell_the_discs_apart_without_colour_and_turn_them_over():
    picture = ElementTree.fromstring(hanoi.svg("Ab", variant="magnetic"))
    texts = [each.text for each in picture.iter() if each.text]
    assert {"2 N", "1 S"} <= set(texts) and any("Peg B: disc 1 south up" in text for text in texts)
    animated = ElementTree.fromstring(hanoi.svg(hanoi.solve(1, variant="magnetic")))
    looks = [
        (look.find("{*}text").text, look.find("{*}animate").get("values"))
        for look in animated.findall("{*}g[@data-disc]/{*}g")
    ]
    assert looks == [("1 N", "inline;none"), ("1 S", "none;inline")]
    pairs = ElementTree.fromstring(hanoi.svg(hanoi.solve(2, variant="two-colour")))
    assert len(pairs.findall("{*}g[@data-disc]/{*}animateTransform")) == 4


@pytest.mark.parametrize("variant", ["magnetic", "two-colour"])
def test_the_commands(variant, capsys, tmp_path):
    def run(*words):
        assert main([*words, "--variant", variant]) == 0
        return capsys.readouterr().out

    plan = hanoi.solve(3, variant=variant)
    (moves := tmp_path / "moves.txt").write_text(run("solve", "3"))
    assert run("check", "3", str(moves)) == f"optimal: solved in {plan.length} moves, the fewest possible.\n"
    assert run("step", "3", "5") == f"{plan.move(5)}\n" == run("hint", str(plan.position(4)))[:5]
    assert run("position", "3", "4").startswith(f"{plan.position(4)}\n")
    assert run("draw", "3", "4") == hanoi.svg(plan, step=4)
