"""The review."""

from typing import Any

from hanoi.app.play.chart import Chart
from hanoi.app.play.review import ReviewView
from hanoi.web.dom import ButtonRow, Rows
from hanoi.web.panel import Panel
from hanoi.web.panels.playback import Playback


class ReviewPanel(Panel[ReviewView]):
    def bind(self) -> None:
        find = self.find
        self._mistakes = Rows(lambda: ButtonRow(find("mistakes"), "review:mistake", second="cost"))
        self._costs = Rows(lambda: find("chart-costs").add("span", "cost"))
        self._playback = Playback(find("replay"), self.port)
        self.port.on(find("chart").element, "click", self._click_chart)

    def draw(self, view: ReviewView) -> None:
        find, findings = self.find, view.findings
        find("review-summary").text(findings.summary)
        find("reveal-price").text(view.price)
        find("review-aids").text(view.aids)
        find("review-why").show(view.why)
        find("review-why").text(view.why)
        find("review-body").show(findings.turns)
        if findings.chart:
            self._draw_chart(findings.chart)
        find("chart-cursor").attribute("d", view.cursor)
        self._playback.show(view.playback)
        find("next-mistake").show(findings.mistakes)
        find("try-again").enable(view.can_try)
        find("reveal").enable(view.can_try)
        for row, mistake in self._mistakes.fit(findings.mistakes):
            row.attribute("data-value", mistake.number)
            row.first.text(mistake.text)
            row.second.text(mistake.cost)
            row.button.flag("aria-current", view.step == mistake.number - 1)
        find("more-mistakes").show(findings.more)
        find("more-mistakes").text(findings.more)

    def _draw_chart(self, chart: Chart) -> None:
        find = self.find
        for name, path in (("line", chart.line), ("area", chart.area), ("mistakes", chart.marks)):
            find(f"chart-{name}").attribute("d", path)
        for label, (text, x, y) in self._costs.fit(chart.costs):
            label.text(text)
            label.variable("x", f"{x:.3f}")
            label.variable("y", f"{y:.3f}")
        find("chart-high").text(chart.high)
        find("chart-low").text(chart.low)
        find("chart").attribute("aria-label", chart.summary)

    def _click_chart(self, event: Any) -> None:
        box = self.find("chart").element.getBoundingClientRect()
        self.port.send("review:chart", str(event.clientX - box.left), str(box.width))
