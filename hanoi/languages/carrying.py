"""What the exercises' given `carry_two` does, in every language."""

from hanoi.judge.trace import Call, Event, Move, Return
from hanoi.solver.solve import solve


def carried(line: int, source: str, target: str) -> list[Event]:
    """Between anything but two different pegs it is one move, which the judge will refuse."""
    if len({source, target} & set("ABC")) != 2:
        return [Move(line, None, source, target)]
    moves = (Move(line, *move) for move in solve(source * 2, target * 2))
    return [Call(line, "carry_two", 0, {"source": source, "target": target}), *moves, Return(line)]
