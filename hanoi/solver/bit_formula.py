"""The m-th move of the textbook puzzle, from the bits of m. This is faster than making a plan.

Number the pegs 0, 1 and 2, and let b be the value of the lowest 1 bit of m. Move m goes from peg (m - b) % 3
to peg (m + b) % 3. In code, m - b is `m & m - 1`. Since source + target = 2m (mod 3), the target follows from
the source and m % 3. These moves take a tower with an odd number of discs to peg 2, and an even one to peg 1.
"""

from collections.abc import Iterable

from hanoi.solver.costs import THIRD_PEG


def directions(questions: Iterable[tuple[int, int]], source: str, target: str) -> list[str | None]:
    """For each (discs, m), the move as `str(Move)` writes it, or None if there is no such step."""
    spare = THIRD_PEG[source][target]
    by_parity = [
        [[f"{pegs[start]}--{pegs[(2 * middle - start) % 3]}" for start in range(3)] for middle in range(3)]
        for pegs in ((source, target, spare), (source, spare, target))
    ]
    return [
        by_parity[discs & 1][m % 3][(m & m - 1) % 3] if m and not m >> discs else None
        for discs, m in questions
    ]
