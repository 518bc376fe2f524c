"""The puzzle of the textbooks: carry a tower of n discs from one of three pegs to another.

Disc n, the largest, can go from the source to the target only when the n - 1 smaller discs all stand on the
spare peg. So carry them there, move disc n, and carry them onto it. Each of those two carries is the same
puzzle with one disc fewer, since a larger disc is never in a smaller one's way. The recursion ends at
n = 0, where there is nothing to move.

None of the three steps can be left out, so this is the shortest solution. It takes
T(n) = T(n - 1) + 1 + T(n - 1) = 2^n - 1 moves.

The page's Learn tab shows the five lines of `hanoi`, which it reads from this file.
"""

from hanoi.puzzle.position import Move


def tower_moves(discs: int, source: str = "A", target: str = "C", spare: str = "B") -> list[Move]:
    moves: list[Move] = []

    def move(n: int, source: str, target: str) -> None:
        moves.append(Move(n, source, target))

    # fmt: off
    def hanoi(n: int, source: str, target: str, spare: str) -> None:
        if n == 0: return
        hanoi(n - 1, source, spare, target)
        move(n, source, target)
        hanoi(n - 1, spare, target, source)
    # fmt: on

    hanoi(discs, source, target, spare)
    return moves
