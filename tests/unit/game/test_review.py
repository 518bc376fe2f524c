import random

import pytest

from hanoi.game.incremental_solver import IncrementalSolver
from hanoi.game.review import Review
from tests.support import oracle
from tests.support.storage import game_of

BOARDS = {
    "discs=5": oracle.all_pairs(3),
    "discs=5&rules=cyclic": ("AB", "BC", "CA"),
    "discs=5&pegs=4": oracle.all_pairs(4),
}


@pytest.mark.parametrize(("link", "allowed"), BOARDS.items())
def test_a_review_follows_a_wandering_game(link, allowed):
    chance, game = random.Random(link), game_of(link)
    distance = oracle.distances_from(str(game.puzzle.goal), [pair[::-1] for pair in allowed])
    solver = IncrementalSolver(game.puzzle)
    review = Review(solver)
    while solver.searching:
        solver.advance_search()
    for _ in range(300):
        options = sorted(oracle.moves_from(str(game.position), allowed), key=lambda move: distance[move[3]])
        luck = chance.random()
        if luck < 0.08:
            game.take_back(min(game.cursor, chance.randrange(6)))
        elif luck < 0.1:
            game.restart()
        else:
            game.play(*(options[0] if luck < 0.8 else chance.choice(options))[1:3])
        if chance.random() < 0.2:
            review.follow(game.turns())
            while not review.complete:
                review.work(3)
            expected = [distance[str(turn.position)] for turn in game.turns()]
            costs = [(n, expected[n] + 1 - expected[n - 1]) for n in range(1, len(expected))]
            assert review.remaining == expected
            assert review.mistakes == [(number, cost) for number, cost in costs if cost]
