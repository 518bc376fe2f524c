"""The map: the graph of positions, with the player's trail and the shortest way home."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hanoi.app.learn.map_layout import Point, Region
from hanoi.app.model import Intents, Model, Panel
from hanoi.app.modes.solution import AtMapPoint
from hanoi.game.carry import carry_plan
from hanoi.puzzle.position import Position
from hanoi.puzzle.rules import Rules
from hanoi.solver.reasons import disc_span

_SCALE = 1000  # the side of the triangle, in the picture's viewBox
_USUAL_LEVELS, _MOST_LEVELS, _MOST_LABELLED = 4, 6, 3
_LABELLED_DOT = 88
_TRAIL_MOVES = 1000

Step = tuple[Position, Position]

_region = lru_cache(maxsize=4)(Region)


class Graph(NamedTuple):
    edges: str
    points: str
    dot: float  # the width of a point
    labels: list[tuple[str, Point]]


class MapView(NamedTuple):
    graph: Graph
    trail: str
    way: str
    markers: dict[str, Point | None]  # you, goal and chosen
    can_zoom_in: bool
    can_zoom_out: bool
    caption: str
    neighbours: list[tuple[str, str]]  # a position, and its button's text


class MapPanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._zoom = _USUAL_LEVELS

    def intents(self) -> Intents:
        return {
            "look": lambda letters: self._look(Position(letters)),
            "press": lambda x, y: self._look(self._region.nearest(float(x) / _SCALE, float(y) / _SCALE)),
            "zoom": self._change_zoom,
        }

    def view(self) -> MapView | None:
        """None unless there are three pegs and classic discs."""
        session, say = self.session, self.model.lang.say
        puzzle, shown = session.shown_solver.puzzle, session.shown
        if puzzle.pegs != 3 or puzzle.variant:
            return None
        region, levels = self._region, self._levels
        you = session.game.position if self._is_own else shown
        markers = {"you": you, "goal": puzzle.goal, "chosen": None if shown == you else shown}
        ahead = {shown.after(move): move for move in puzzle.rules.legal_moves(shown, "ABC")}
        return MapView(
            graph=_graph(region),
            trail=_path(region, self._trail(region) if self._is_own else ()),
            way=_path(region, self._way_home(region)),
            markers={name: _place(region, position) for name, position in markers.items()},
            can_zoom_in=levels > 1,
            can_zoom_out=levels < min(puzzle.discs, _MOST_LEVELS),
            caption=say(
                "map.part" if region.fixed else "map.whole",
                count=len(region.points),
                discs=disc_span(1, levels),
            ),
            neighbours=[
                (
                    str(after),
                    say("map.neighbour", left=session.shown_solver.remaining(after), **move._asdict()),
                )
                for after, move in ahead.items()
            ],
        )

    @property
    def _is_own(self) -> bool:
        return self.session.shown_solver is self.session.solver

    @property
    def _levels(self) -> int:
        return min(self._zoom, self.session.shown_solver.puzzle.discs)

    @property
    def _region(self) -> Region:
        around = Position(self.session.shown.letters[: -self._levels] + "A" * self._levels)
        return _region(around, self._levels, self.session.shown_solver.puzzle.rules)

    def _trail(self, region: Region) -> Iterator[Step]:
        game = self.session.game
        for before, turn in pairwise(game.turns(_TRAIL_MOVES)):
            if turn.is_carry:
                yield from _carried_through(region, before.position, turn.position, game.puzzle.rules)
            else:
                yield before.position, turn.position

    def _way_home(self, region: Region) -> Iterator[Step]:
        """The shortest way, as far as the edge of the region."""
        position = self.session.shown
        for move in self.session.shown_solver.plan(position) or ():
            if position not in region.points:
                return
            yield position, (position := position.after(move))

    def _look(self, position: Position) -> None:
        is_here = self._is_own and position == self.session.game.position
        self.session.enter(None if is_here else AtMapPoint(self.session.shown_solver, position))

    def _change_zoom(self, by: str) -> None:
        self._zoom = min(max(self._levels + int(by), 1), _MOST_LEVELS)


@lru_cache(maxsize=4)
def _graph(region: Region) -> Graph:
    labelled = list(region.points) if region.levels <= _MOST_LABELLED else []
    return Graph(
        edges=_path(region, region.moves) + _arrowheads(region),
        points="".join(f"M{_xy(point)}h0" for point in region.points.values()),
        dot=_LABELLED_DOT if labelled else round(region.spacing * _SCALE * 0.34, 1),
        labels=[
            (position.letters[-region.levels :], _scaled(region.points[position])) for position in labelled
        ],
    )


@lru_cache(maxsize=64)
def _carried_through(region: Region, before: Position, after: Position, rules: Rules) -> list[Step]:
    """The moves of a carry that touch the region, which it can enter and leave only at the corners."""
    plan = carry_plan(before, after, rules)
    corners = [Position(region.fixed + peg * region.levels) for peg in "ABC"]
    ends = [plan.index(position) for position in (before, after, *corners) if position in region.points]
    if not (steps := [step for step in ends if step is not None]):
        return []
    return list(
        pairwise(map(plan.position, range(max(min(steps) - 1, 0), min(max(steps) + 1, plan.length) + 1)))
    )


def _scaled(point: Point) -> Point:
    return round(point[0] * _SCALE, 1), round(point[1] * _SCALE, 1)


def _place(region: Region, position: Position | None) -> Point | None:
    return _scaled(region.points[position]) if position in region.points else None


def _xy(point: Point) -> str:
    return f"{point[0] * _SCALE:.1f} {point[1] * _SCALE:.1f}"


def _path(region: Region, steps: Iterable[Step]) -> str:
    segments = {tuple(sorted(segment)) for step in steps if (segment := region.segment(*step))}
    return "".join(f"M{_xy(start)}L{_xy(end)}" for start, end in sorted(segments))


def _arrowheads(region: Region) -> str:
    """A chevron halfway along each move that cannot be taken back."""
    allowed, heads = set(region.moves), []
    for before, after in region.moves:
        if (after, before) not in allowed and after in region.points:
            (x, y), (x2, y2) = region.points[before], region.points[after]
            size = min(0.13, 0.02 / region.spacing)
            dx, dy, x, y = (x2 - x) * size, (y2 - y) * size, (x + x2) / 2, (y + y2) / 2
            wings = [(x - dx / 2 - side * dy, y - dy / 2 + side * dx) for side in (0.8, -0.8)]
            heads.append(f"M{_xy(wings[0])}L{_xy((x + dx / 2, y + dy / 2))}L{_xy(wings[1])}")
    return "".join(heads)
