"""The daily puzzle's promises: the same everywhere and for good, and a fit one on any date."""

import pytest

from hanoi.game.daily import WEEK, daily_puzzle
from tests.support.daily import HELD, check_held
from tests.support.difficulty import allowed_moves
from tests.support.oracle import distances_from
from tests.support.pyodide import run_in_pyodide

IN_PYODIDE = """
import json
from hanoi.game.daily import daily_puzzle
print(json.dumps([[day, *map(str, daily_puzzle(day)[:2])] for day in {days}]))
"""


def test_a_year_keeps_its_puzzles_and_repeats_none():
    for row in HELD:
        check_held(daily_puzzle(row[0]), row)
    year = [tuple(puzzle) for day, *puzzle in HELD if day.startswith("2027")]
    assert len(set(year)) == 365


@pytest.mark.parametrize("board", WEEK, ids=["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"])
def test_every_goal_has_enough_starts_so_every_date_has_a_puzzle(board):
    assert 12 <= min(board.pars) <= max(board.pars) <= 30
    backwards = [pair[::-1] for pair in allowed_moves(board.pegs, board.rules)]
    goals = board.goals()
    visits_a_year = -(-53 // len(goals))
    # A goal that comes more than once a year must meet new starts each time.
    needed = visits_a_year * board.starts_compared if visits_a_year > 1 else 1
    for goal in goals:
        distances = distances_from(goal, backwards)
        assert len(distances) == board.pegs**board.discs
        starts = [start for start, par in distances.items() if start[0] != goal[0] and par in board.pars]
        assert len(starts) >= needed, goal


def test_the_pages_own_python_makes_the_same_puzzles(site, tmp_path):
    rows = HELD[:21] + HELD[-7:]
    made = run_in_pyodide(site, tmp_path, IN_PYODIDE.format(days=[day for day, *_ in rows]))
    assert made == [row[:3] for row in rows]
