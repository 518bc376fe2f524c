"""Motion with no script and no style sheet: SVG's own animation elements, all on one loop.

A viewer that ignores them shows the attributes as they are written, which are the start.
"""

from hanoi.boards.variant import discs_on
from hanoi.draw.layout import Layout, Point
from hanoi.draw.markup import element, number, points
from hanoi.puzzle.position import Move, Position

# In seconds. Each move has a flight, and then a rest.
OPENING = 1.5
MOVE = 1.0
ENDING = 2.0
_LIFTED, _CROSSED, _LANDED = 0.2, 0.55, 0.75
_HALF_WAY = (_LIFTED + _CROSSED) / 2
_EASE = ".4 0 .4 1"


def flights(layout: Layout, moves: tuple[Move, ...]) -> dict[int, str]:
    """By id, for each disc that moves, the element that takes it up, across and down in each of its turns."""
    ids = {peg: [disc.id for disc in stack] for peg, stack in layout.stacks.items()}
    paths: dict[int, list[tuple[float, Point]]] = {}
    for step, (_, source, target) in enumerate(moves, 1):
        disc = ids[source].pop()
        home, begins = layout.resting(source, len(ids[source])), _beginning(step)
        paths.setdefault(disc, [(0, home)]).extend(
            [
                (begins, home),
                (begins + _LIFTED, layout.lifted(source)),
                (begins + _CROSSED, layout.lifted(target)),
                (begins + _LANDED, layout.resting(target, len(ids[target]))),
            ]
        )
        ids[target].append(disc)
    seconds = _loop_seconds(len(moves))
    return {disc: _flight([*path, (seconds, path[-1][1])], seconds) for disc, path in paths.items()}


def colour_changes(position: Position, moves: tuple[Move, ...]) -> dict[int, dict[str, str]]:
    """By id, for each disc that changes as it flies: its colours, and the element that shows each in turn."""
    changes: dict[int, dict[float, str]] = {}
    for step, move in enumerate(moves if position.variant else (), 1):
        before, position = discs_on(position, move.source)[-1], position.after(move)
        if (colour := discs_on(position, move.target)[-1].colour) != before.colour:
            changes.setdefault(before.id, {0: before.colour})[_beginning(step) + _HALF_WAY] = colour
    return {
        disc: {
            colour: _shown({time: each == colour for time, each in turns.items()}, len(moves))
            for colour in dict.fromkeys(turns.values())
        }
        for disc, turns in changes.items()
    }


def shown_during(step: int, steps: int) -> str:
    """The element that shows a caption from the beginning of its step to that of the next."""
    changes = {0.0: False, _beginning(step): True} if step else {0.0: True}
    if step < steps:
        changes[_beginning(step + 1)] = False
    return _shown(changes, steps)


def _shown(changes: dict[float, bool], steps: int) -> str:
    timing = _timing(list(changes), _loop_seconds(steps))
    values = ";".join("inline" if is_shown else "none" for is_shown in changes.values())
    return element("animate", attributeName="display", calcMode="discrete", values=values, **timing)


def _flight(path: list[tuple[float, Point]], seconds: float) -> str:
    return element(
        "animateTransform",
        attributeName="transform",
        type="translate",
        calcMode="spline",
        values=";".join(points(point) for _, point in path),
        keySplines=";".join([_EASE] * (len(path) - 1)),
        **_timing([time for time, _ in path], seconds),
    )


def _timing(times: list[float], seconds: float) -> dict[str, str]:
    shares = ";".join(number(time / seconds, 5) for time in times)
    return {"keyTimes": shares, "dur": f"{number(seconds)}s", "repeatCount": "indefinite"}


def _beginning(step: int) -> float:
    return OPENING + (step - 1) * MOVE


def _loop_seconds(steps: int) -> float:
    return OPENING + steps * MOVE + ENDING
