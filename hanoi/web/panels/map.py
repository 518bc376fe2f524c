"""The Map tab: the graph of positions, with the player's trail and the shortest way home."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from hanoi.game.atlas import Point, Region
from hanoi.game.previews import MapView
from hanoi.puzzle.position import Position
from hanoi.solver.reasons import disc_span
from hanoi.web.dom import ButtonRow, Rows, node

if TYPE_CHECKING:
    from hanoi.web.app import App

_SCALE = 1000  # the side of the triangle, in the picture's viewBox
_USUAL_LEVELS, _MOST_LEVELS, _MOST_LABELLED = 4, 6, 3
_LABELLED_DOT = 88
_TRAIL_MOVES = 1000

Step = tuple[Position, Position]

_region = lru_cache(maxsize=4)(Region)


class Part:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._labels = Rows(lambda: node("map-labels").add("text"))
        self._neighbours = Rows(lambda: ButtonRow(node("neighbours"), "look"))
        self._zoom = _USUAL_LEVELS
        self._drawn: Region | None = None
        app.actions |= {"look": lambda letters: self._look(Position(letters)), "zoom": self._change_zoom}
        app.events.on(node("map-picture").element, "click", self._click)

    @property
    def _levels(self) -> int:
        return min(self._zoom, self._app.session.puzzle.discs)

    def render(self) -> None:
        session = self._app.session
        puzzle, game = session.puzzle, session.game
        node("map-three").show(puzzle.pegs != 3)
        node("map-body").show(puzzle.pegs == 3)
        if puzzle.pegs != 3:
            return
        levels = self._levels
        region = _region(Position(session.shown.letters[:-levels] + "A" * levels), levels, puzzle.rules)
        if region is not self._drawn:
            self._drawn = region
            self._render_graph(region)
        trail = game.turns[game.cursor - min(game.moves, _TRAIL_MOVES) : game.cursor + 1]
        node("map-trail").attribute("d", _path(region, pairwise(turn.position for turn in trail)))
        node("map-way").attribute("d", _path(region, self._way_home(region)))
        chosen = session.shown if session.preview else None
        for name, position in (("you", game.position), ("goal", puzzle.goal), ("chosen", chosen)):
            point = region.points.get(position) if position else None
            node(f"map-{name}").show(point)
            for axis, value in zip(("cx", "cy"), point or (), strict=False):
                node(f"map-{name}").attribute(axis, f"{value * _SCALE:.1f}")
        node("zoom-in").enable(levels > 1)
        node("zoom-out").enable(levels < min(puzzle.discs, _MOST_LEVELS))
        key = "map.part" if region.fixed else "map.whole"
        node("map-caption").text(
            self._app.lang.say(key, count=len(region.points), discs=disc_span(1, levels))
        )
        self._render_neighbours()

    def _render_graph(self, region: Region) -> None:
        labelled = list(region.points.items()) if region.levels <= _MOST_LABELLED else []
        dot = _LABELLED_DOT if labelled else region.spacing * _SCALE * 0.34
        node("map-picture").variable("dot", f"{dot:.1f}")
        node("map-picture").css_class("labelled", labelled)
        for name, margin in (("you", 0), ("goal", 2), ("chosen", 16)):
            node(f"map-{name}").attribute("r", max(dot / 2, 22) + margin)
        node("map-edges").attribute("d", _path(region, region.moves) + _arrowheads(region))
        node("map-points").attribute("d", "".join(f"M{_xy(point)}h0" for point in region.points.values()))
        for label, (position, (x, y)) in zip(self._labels.resize(len(labelled)), labelled, strict=True):
            label.text(position.letters[-region.levels :])
            label.attribute("x", f"{x * _SCALE:.0f}")
            label.attribute("y", f"{y * _SCALE:.0f}")

    def _render_neighbours(self) -> None:
        session = self._app.session
        moves = session.puzzle.rules.legal_moves(session.shown, "ABC")
        for row, move in zip(self._neighbours.resize(len(moves)), moves, strict=True):
            after = session.shown.after(move)
            row.attribute("data-value", after)
            row.first.text(
                self._app.lang.say("map.neighbour", left=session.guide.remaining(after), **move._asdict())
            )

    def _way_home(self, region: Region) -> Iterator[Step]:
        """The shortest way, as far as the edge of the region."""
        position = self._app.session.shown
        for move in self._app.session.guide.plan(position) or ():
            if position not in region.points:
                return
            yield position, (position := position.after(move))

    def _click(self, event: Any) -> None:
        if self._drawn:
            to_picture = node("map-picture").element.getScreenCTM().inverse()
            x, y = to_picture.a * event.clientX + to_picture.e, to_picture.d * event.clientY + to_picture.f
            self._look(self._drawn.nearest(x / _SCALE, y / _SCALE))

    def _look(self, position: Position) -> None:
        session = self._app.session
        if position == session.game.position:
            session.cancel()
        else:
            session.show(MapView(position))

    def _change_zoom(self, by: str) -> None:
        self._zoom = self._levels + int(by)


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
