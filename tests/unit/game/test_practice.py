"""Practice puzzles, measured by the oracles."""

from random import Random
from statistics import mean

import pytest

from hanoi import HanoiError
from hanoi.game.daily import daily_with_par
from hanoi.game.levels import LEVELS
from hanoi.game.practice import another_like, read_practice
from tests.support import oracle, variant_oracle
from tests.support.difficulty import distances_to

MODELS = [(level.puzzle, level.par) for level in LEVELS] + [
    daily_with_par(f"2027-03-0{day}") for day in range(1, 8)
]


def graph_of(puzzle):
    """The start, the distances to the goal, and a function that gives (size, source, target, after)."""
    start, goal, variant = str(puzzle.start), str(puzzle.goal), puzzle.variant
    if not variant:
        allowed = tuple(puzzle.rules.allowed_on(puzzle.pegs))
        return start, distances_to(goal, allowed), lambda state: oracle.moves_from(state, allowed)
    start, goal = (variant_oracle.state_of(variant, letters) for letters in (start, goal))
    distances = variant_oracle.distances_to(variant, goal)
    return start, distances, lambda at: ((*move, to) for move, to in variant_oracle.moves_from(variant, at))


def traps_on_the_way(puzzle):
    """For each move of a shortest way, whether a disc could go to its goal peg there, wrongly."""
    state, distances, moves_from = graph_of(puzzle)
    traps = []
    while left := distances[state]:
        moves = sorted(moves_from(state))
        traps.append(
            any(size in puzzle.goal.stack(to) and distances[at] >= left for size, _, to, at in moves)
        )
        state = next(at for *_, at in moves if distances[at] < left)
    return traps


def test_each_level_and_day_has_another_on_its_board_of_about_its_length_that_opens_with_a_trap():
    random = Random(0)
    for model, par in MODELS:
        practice = another_like(model, par, 1, random)
        puzzle, traps = practice.puzzle, traps_on_the_way(practice.puzzle)
        assert puzzle != model and (puzzle.pegs, puzzle.rules, puzzle.variant) == (*model[2:], model.variant)
        assert puzzle.discs == model.discs + (len(model.start.letters) < 3)
        assert traps[0] and abs(len(traps) - par) <= max(2, par // 5), (model, practice)
        assert read_practice(str(practice)) == practice


def test_later_rounds_have_more_traps():
    model, par = MODELS[15]
    first, fourth = (
        mean(
            sum(traps_on_the_way(another_like(model, par, number, Random(seed)).puzzle)) for seed in range(25)
        )
        for number in (1, 4)
    )
    assert first < fourth


@pytest.mark.parametrize("number", [1, 25, 42, 48])
def test_par_after_par_outgrows_a_small_board(number):
    (puzzle, par), random = MODELS[number - 1], Random(number)
    for round_number in range(1, 7):
        puzzle = another_like(puzzle, par + (round_number > 1), round_number, random).puzzle
        par = len(traps_on_the_way(puzzle))
    assert par >= MODELS[number - 1][1] + 3


@pytest.mark.parametrize(
    "name",
    [
        "",
        "1.BAC.ACC.3",
        "0.BAC.ACC.3.classic",
        "1.ACC.ACC.3.classic",
        "1.ABC.ccc.3.magnetic",
        "1.AAAAAAAAAAAA.B.4.classic",
    ],
)
def test_a_name_that_is_cut_or_too_large_is_refused(name):
    with pytest.raises(HanoiError, match="not a practice puzzle"):
        read_practice(name)
