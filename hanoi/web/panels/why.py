"""The reasons for a hint."""

from typing import Any

from hanoi.app.play.why import ReasonRow
from hanoi.web.dom import ButtonRow, Rows, attribute_near
from hanoi.web.panel import Panel


class WhyPanel(Panel[list[ReasonRow]]):
    def bind(self) -> None:
        reasons, port = self.find("reasons"), self.port
        self._rows = Rows(lambda: ButtonRow(reasons, "why:press", "tint"))
        for kind in ("pointerover", "focusin"):
            port.on(reasons.element, kind, self._point)
        for kind in ("pointerleave", "focusout"):
            port.on(reasons.element, kind, lambda _: port.send("why:point", ""))

    def draw(self, view: list[ReasonRow]) -> None:
        self.find("why-intro").show(not view)
        self.find("reasons").show(view)
        for row, reason in self._rows.fit(view):
            row.attribute("data-value", reason.value)
            row.button.attribute("aria-expanded", None if reason.disc else "false")
            row.first.show(reason.disc)
            row.first.flag("aria-hidden", True)
            row.first.text(str(reason.disc or ""))
            row.first.variable("size", reason.disc)
            row.second.text(reason.text)

    def _point(self, event: Any) -> None:
        self.port.send("why:point", attribute_near(event.target, "data-value") or "")
