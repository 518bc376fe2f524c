"""The dialog that gives the HTML of a frame."""

from typing import Any

from hanoi.app.more.frame import FrameView
from hanoi.web.panel import Panel
from hanoi.web.sharing import copy


class FramePanel(Panel[FrameView]):
    def bind(self) -> None:
        self._field = self.find("frame-html")
        self.port.on(self.find("copy-frame").element, "click", self._copy)

    def draw(self, view: FrameView) -> None:
        self._field.value = view.html
        self.find("frame-aids").show(view.can_choose)
        self.find("frame-aids-off").element.checked = view.aids_off
        self.find("frame-note").text(view.note)

    def _copy(self, _: Any) -> None:
        copy(self.port, self._field.value, lambda: self.port.send("frame:copied"), self._offer_by_hand)

    def _offer_by_hand(self) -> None:
        self.port.send("frame:not-copied")
        self._field.element.focus()
        self._field.element.select()
