"""Times the peers. Run in their own environment, where `hanoi` is hanoi-viz; prints JSON."""

import json
import sys
from time import perf_counter

from hanoi_python_solver import Hanoi
from hanoi_python_solver.poteau import Poteau

from hanoi import hanoi


def iterate() -> float:
    began = perf_counter()
    for _ in hanoi(20):
        pass
    return perf_counter() - began


def hints(positions: list[str]) -> tuple[float, list[int]]:
    game = Hanoi(10)
    game.pathToSolution("C" * 10)  # builds its graph, which is not counted
    seconds, lengths = 0.0, []
    for position in positions:
        game._p = [
            Poteau.createFromABC(position, peg) for peg in (1, 2, 3)
        ]  # it has no way to set a position
        began = perf_counter()
        lengths.append(len(game.pathToSolution("C" * 10)["moves"]))
        seconds += perf_counter() - began
    return seconds / len(positions), lengths


print(json.dumps({"iterate": min(iterate() for _ in range(5)), "hints": hints(sys.argv[1:])}))
