"""The map of positions, in Learn."""

from typing import Any

from hanoi.app.learn.map import Graph, MapView
from hanoi.web.dom import ButtonRow, Rows
from hanoi.web.panel import Panel

_LEAST_RADIUS = 22
_MARKER_MARGINS = {"you": 0, "goal": 2, "chosen": 16}


class MapPanel(Panel[MapView | None]):
    def bind(self) -> None:
        self._labels = Rows(lambda: self.find("map-labels").add("text"))
        self._neighbours = Rows(lambda: ButtonRow(self.find("neighbours"), "map:look"))
        self.port.on(self.find("map-picture").element, "click", self._click)

    def draw(self, view: MapView | None) -> None:
        find = self.find
        find("map-three").show(not view)
        find("map-body").show(view)
        if view is None:
            return
        self._draw_graph(view.graph)
        find("map-trail").attribute("d", view.trail)
        find("map-way").attribute("d", view.way)
        for name, point in view.markers.items():
            marker = find(f"map-{name}")
            marker.show(point)
            marker.attribute("r", max(view.graph.dot / 2, _LEAST_RADIUS) + _MARKER_MARGINS[name])
            for axis, value in zip(("cx", "cy"), point or (), strict=False):
                marker.attribute(axis, value)
        find("zoom-in").enable(view.can_zoom_in)
        find("zoom-out").enable(view.can_zoom_out)
        find("map-caption").text(view.caption)
        for row, (position, text) in self._neighbours.fit(view.neighbours):
            row.attribute("data-value", position)
            row.first.text(text)

    def _draw_graph(self, graph: Graph) -> None:
        find = self.find
        find("map-picture").variable("dot", graph.dot)
        find("map-picture").css_class("labelled", graph.labels)
        find("map-edges").attribute("d", graph.edges)
        find("map-points").attribute("d", graph.points)
        for label, (text, (x, y)) in self._labels.fit(graph.labels):
            label.text(text)
            label.attribute("x", x)
            label.attribute("y", y)

    def _click(self, event: Any) -> None:
        to_picture = self.find("map-picture").element.getScreenCTM().inverse()
        x, y = to_picture.a * event.clientX + to_picture.e, to_picture.d * event.clientY + to_picture.f
        self.port.send("map:press", str(x), str(y))
