"""The part of a tree of calls that is worth showing: a few dozen entries, however large the tree."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from hanoi.game.calls import Action, Calling, CallNode, Path
from hanoi.game.debugger import Debugger

_NEAR = 2  # this many of the nearest callers of a place always show all their actions
_LEVELS = 12  # the same, for callers that make at most _SMALL moves
_SMALL = 1023  # moves
_PAGE = 16  # the actions of a long loop are shown in pages of this size
_DEEPEST = 70  # the rest of a longer chain of callers is left out


class Entry(NamedTuple):
    path: Path
    action: Action | None  # None where the program stopped, or for a gap
    indent: int
    moves_before: int
    siblings: int  # how many actions its caller has
    is_open: bool = False
    is_partial: bool = False  # open only along the way to a place far inside it
    skipped: int = 0  # for a gap: how many entries it stands for. Its path is that of one of them


def outline(debugger: Debugger, places: Sequence[Path], branches: Mapping[Path, bool]) -> list[Entry]:
    """The entries from top to bottom. The way to each place is open, unless `branches` says otherwise."""
    entries = []
    pending = [(Entry((), debugger.action(()), 0, 0, 1), [path for path in places if path])]
    while pending:
        entry, inside = pending.pop()  # with the places that lie inside it
        path, action = entry[:2]
        if not isinstance(action, Calling) or not branches.get(path, bool(inside) or not path):
            entries.append(entry)
            continue
        depth, call = len(path), action.call
        distance = min((len(place) - depth for place in inside), default=0)
        is_partial = path not in branches and distance > (_LEVELS if call.moves <= _SMALL else _NEAR)
        if not is_partial or depth < _DEEPEST:
            entries.append(entry._replace(is_open=True, is_partial=is_partial))
        elif entries[-1].skipped:
            entries[-1] = entries[-1]._replace(skipped=entries[-1].skipped + 1)
        else:
            entries.append(entry._replace(action=None, skipped=1))
        ways = {place[depth] for place in inside}
        for child in reversed(list(_children(debugger, entry, call, ways, is_partial))):
            index = child.path[depth]
            pending.append((child, [p for p in inside if p[depth] == index and len(p) > depth + 1]))
    return entries


def _children(
    debugger: Debugger, parent: Entry, call: CallNode, ways: set[int], is_partial: bool
) -> Iterator[Entry]:
    actions, totals = call.actions, debugger.totals(call)
    count = len(actions) + (debugger.end.path == (*parent.path, len(actions)))
    indent = parent.indent + (not is_partial)
    for previous, index in pairwise([-1, *(sorted(ways) if is_partial else _pages(count, ways))]):
        if index > previous + 1 and not is_partial:
            nearest = index - 1 if any(way >= index for way in ways) else previous + 1
            yield Entry((*parent.path, nearest), None, indent, 0, count, skipped=index - previous - 1)
        action = actions[index] if index < len(actions) else None
        yield Entry((*parent.path, index), action, indent, parent.moves_before + totals[index], count)


def _pages(count: int, ways: set[int]) -> Sequence[int]:
    """Which of a call's actions to show: all of a few, or else the last and those around each of `ways`.

    They are chosen in whole pages, so that rows do not shift during playback.
    """
    if count <= 2 * _PAGE:
        return range(count)
    starts = [way - way % _PAGE for way in ways or {0}]
    shown = {index for start in starts for index in range(max(start - 3, 0), min(start + _PAGE + 3, count))}
    return sorted({*shown, count - 1})
