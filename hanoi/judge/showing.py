"""A solution as the page plays it: its moves, its calls and its output, all of a bounded size."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from hanoi.game.calls import Action, Calling, Moving, Path
from hanoi.judge.diagnosis import Run
from hanoi.judge.finding import clipped
from hanoi.judge.sightings import SeenMove, kept
from hanoi.judge.solution import Solution
from hanoi.judge.trace import Event, Print, Prompt
from hanoi.judge.tree import PlacedMove, TracedCall, grow_tree, traced, walk

_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
# For a program that ended by itself, and for one that was cut short.
_LEVELS, _ACTIONS, _LINES = (100, 20), (60_000, 400), (30_000, 200)


def tree_of(solution: Solution) -> Calling:
    """Moves that are printed only later belong to the calls that made them."""
    scene, seen, position = solution.scene, solution.seen.moves, solution.puzzle.start
    makers = [move.event for move in seen]
    if solution.seen.channel in ("printed", "listed"):
        for account in kept(scene.events, list(scene.pegs.values()), None):
            if len(account.moves) == len(seen) and _agree(account.moves, seen):
                makers = [move.event for move in account.moves]
                break
    placed = []
    for number, (maker, (*_, source, target), move) in enumerate(
        zip(makers, seen, solution.moves, strict=True)
    ):
        disc = position.top(move.source) if move.source and number <= solution.legal else None
        if disc and number < solution.legal:
            position = position.with_disc(disc, move.target)
        placed.append(PlacedMove(maker, Moving(scene.events[maker].line, disc, *move[1:]), (source, target)))
    return grow_tree(scene.events, placed, scene.solver)


def _agree(made: Sequence[SeenMove], printed: Sequence[SeenMove]) -> bool:
    """Whether they are the same moves, perhaps under other names."""
    pairs = {
        pair
        for one, other in zip(made, printed, strict=True)
        for pair in zip(one[2:], other[2:], strict=True)
    }
    return len(pairs) == len({name for name, _ in pairs}) and made[0][2:] != printed[0][:1:-1]


def run_of(
    solution: Solution, root: Calling, fault: Path | None = None, *, is_cut_short: bool = False
) -> Run:
    """It ends at the first illegal move. One that names a fourth peg cannot be drawn, and is left out."""
    is_drawable = all(all(move[1:]) for move in solution.moves[solution.legal : solution.legal + 1])
    calls = Pruner(solution.legal + is_drawable, solution.legal < len(solution.moves), is_cut_short).copy(
        traced(root)
    )
    moves = [move.source + move.target for move in solution.moves[: calls.moves]]
    output, ends = output_of(solution.scene.events, _LINES[is_cut_short])
    is_there = (
        fault == () or any(path == fault for path, _ in walk(Calling(0, calls)))
        if fault is not None
        else False
    )
    return Run(
        start=str(solution.puzzle.start),
        goal=solution.goal,
        rules=solution.scene.task.rules,
        moves=moves,
        calls=calls if any(action.line for _, action in walk(Calling(0, calls))) else None,
        output=output,
        printed_by_move=[bisect_right(ends, move.event) for move in solution.seen.moves[: len(moves)]],
        fault=fault if is_there else None,
        right_moves=None if solution.is_right else min(solution.right_moves, len(moves)),
    )


def output_of(events: Sequence[Event], most: int = _LINES[1]) -> tuple[list[str], list[int]]:
    """The lines that a person would see, and the event at which each begins."""
    lines: list[str] = []
    starts: list[int] = []
    is_new = True
    for index, event in enumerate(events):
        for text in event.text.splitlines(keepends=True) if isinstance(event, Print | Prompt) else ():
            if is_new:
                lines.append("")
                starts.append(index)
            lines[-1], is_new = (lines[-1] + text)[:400], text.endswith("\n")
        if len(lines) > most:
            break
    return [clipped(_COLOUR.sub("", line).rstrip().expandtabs(), 200) for line in lines[:most]], starts[:most]


class Pruner:
    """Copies a tree until it has so many moves, or is too large."""

    def __init__(self, moves: int, stops_there: bool, is_cut_short: bool) -> None:
        self._moves, self._stops_there = moves, stops_there
        self._room, self._levels = _ACTIONS[is_cut_short], _LEVELS[is_cut_short]

    def copy(self, call: TracedCall, level: int = 1) -> TracedCall:
        before = self._moves
        actions = list(self._actions(call, level))
        return call._replace(moves=before - self._moves, actions=actions, event=None, line=call.line or 1)

    def _actions(self, call: TracedCall, level: int) -> Iterator[Action]:
        for action in call.actions:
            is_too_deep = isinstance(action, Calling) and level >= self._levels
            if is_too_deep or (not self._moves and (self._stops_there or isinstance(action, Moving))):
                self._room = 0
            if self._room <= 0:
                return
            self._room -= 1
            self._moves -= isinstance(action, Moving)
            yield (
                action._replace(call=self.copy(traced(action), level + 1))
                if isinstance(action, Calling)
                else action
            )
