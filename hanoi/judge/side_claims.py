"""What a program says beside its moves: which disc each moves, and how many there are."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hanoi.game.calls import Moving
from hanoi.judge.diagnosis import Diagnosis
from hanoi.judge.finding import found
from hanoi.judge.recursion import with_callers
from hanoi.judge.showing import run_of, tree_of
from hanoi.judge.sightings import SeenMove, printed_lines
from hanoi.judge.solution import Solution
from hanoi.judge.trace import Print
from hanoi.judge.tree import walk

_NUMBER = re.compile(r"(?<![\w.^*])\d{1,9}(?![.^*]?\d)", re.ASCII)
_ABOUT_MOVES = re.compile(r"^\W*\d+\W*$|mov|step|total|count|pas[os]|步|次|횟수|ход", re.IGNORECASE)
_ABOUT_OTHER_THINGS = re.compile(r"call|recurs|time\b|second|[µunm]s\b|调用|递归|秒|时间", re.IGNORECASE)


def wrong_disc(solution: Solution) -> Diagnosis | None:
    """For moves that are right. Discs may be numbered from 0 or 1, from either end, or by their width."""
    if solution.seen.channel == "moved" or all(move.disc is None for move in solution.seen.moves):
        return None
    discs = [move.disc for move in solution.plan]
    pairs = {
        (disc, move.disc)
        for disc, move in zip(discs, solution.seen.moves, strict=True)
        if move.disc is not None
    }
    is_bare = solution.seen.format and not solution.seen.format.is_disc_named
    if _is_numbering(sorted(pairs), solution.discs) or (is_bare and not _confuses_discs(pairs)):
        return None
    shift = -1 if min(pairs)[1] == 0 else 0
    at = next(at for at, move in enumerate(solution.seen.moves) if move.disc not in (None, discs[at] + shift))
    root = tree_of(solution)
    path, move = [(path, action) for path, action in walk(root) if isinstance(action, Moving)][at]
    line = _line_that_names(solution.seen.moves[at], solution) or None
    is_count = {stated for _, stated in pairs} == {1}  # The 1 may say how many discs move, and not which.
    finding = found(
        "disc-one" if is_count else "wrong-disc",
        line,
        move=at + 1,
        disc=move.disc,
        stated=solution.seen.moves[at].disc,
    )
    run = run_of(solution, root, path)._replace(right_moves=at)
    return Diagnosis("unreadable" if is_count else "illegal", finding, solution.discs, run=run)


def _line_that_names(move: SeenMove, solution: Solution) -> int:
    """A helper that prints the number which it is given is not to blame for it."""
    events, recursion = solution.scene.events, solution.scene.recursion
    *_, (_, event, running) = with_callers([*events[: move.event], Print(events[move.event].line, "")])
    is_in_helper = running and recursion and not recursion.makes(running[-1])
    return running[-1].line if is_in_helper and move.disc in running[-1].arguments.values() else event.line


def _confuses_discs(pairs: set[tuple[int, int]]) -> bool:
    """Whether a number follows the disc, and so must mean it, but is the same for two of them."""
    discs, stated = ({pair[side] for pair in pairs} for side in (0, 1))
    return 2 < len(stated) < len(discs) == len(pairs)


def _is_numbering(pairs: list[tuple[int, int]], discs: int) -> bool:
    """Whether each disc has one number, and the numbers go in even steps."""
    if len(pairs) < 2:
        return True
    (first, low), (last, high) = pairs[0], pairs[-1]
    if (
        first == last
        or low == high
        or any((n - low) * (last - first) != (d - first) * (high - low) for d, n in pairs)
    ):
        return False
    return abs(high - low) != last - first or low + (1 - first if high > low else first - discs) in (0, 1)


def wrong_total(solutions: Sequence[Solution]) -> Diagnosis | None:
    """A number about the moves that grows as they do is their total. So is a 0 that is printed after them."""
    if len(solutions) < 2 or (length := len(solutions[-1].moves)) < 15:
        return None
    last = dict(_totals(solutions[-1]))
    if not last or length in last.values():
        return None
    stated = [dict(_totals(solution)) for solution in solutions]
    for place, value in last.items():
        grows = length / 3 < value <= 2 * length + 2 and value - stated[-2].get(place, value) > 2
        for solution, numbers in (
            zip(solutions, stated, strict=True) if grows or (place.is_last and not value) else ()
        ):
            if numbers.get(place) not in (None, len(solution.moves)):
                finding = found(
                    "wrong-total", place.line or None, stated=numbers[place], moves=len(solution.moves)
                )
                return Diagnosis("illegal", finding, solution.discs, run=run_of(solution, tree_of(solution)))
    return None


class _Place(NamedTuple):
    line: int
    wording: str
    rank: int  # among the line's numbers
    is_last: bool  # whether it follows the moves


def _totals(solution: Solution) -> Iterator[tuple[_Place, int]]:
    """The numbers in the first and last lines that speak of moves, and are printed only once."""
    outputs, starts = printed_lines(solution.scene.events, solution.scene.recursion)
    moves = {move.event for move in solution.seen.moves}
    is_whole = len(moves) < len(solution.moves)  # One event holds them all, if the output was not watched.
    others = [(output, at) for output, at in zip(outputs, starts, strict=True) if is_whole or at not in moves]
    wordings = [_NUMBER.sub("", output.text) for output, _ in others]
    for (output, at), wording in zip(others[:3] + others[-3:], wordings[:3] + wordings[-3:], strict=True):
        if (
            wordings.count(wording) == 1
            and _ABOUT_MOVES.search(output.text)
            and not _ABOUT_OTHER_THINGS.search(wording)
        ):
            for place, number in enumerate(_NUMBER.findall(output.text)):
                yield _Place(output.statement, wording, place, at > max(moves)), int(number)
