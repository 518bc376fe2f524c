"""Parts of Learn: the code, and the step's number in binary."""

from hanoi.app.learn.recursion import BinaryView, ListingView
from hanoi.web.dom import Node, Rows
from hanoi.web.panel import Panel


class Listing(Panel[ListingView | None]):
    def bind(self) -> None:
        self._lines = Rows(lambda: self.root.add("div"))

    def draw(self, view: ListingView | None) -> None:
        self.root.show(view)
        if view is None:
            return
        self.root.css_class("long-lines", not view.is_textbook)
        for line, (number, text) in self._lines.fit(list(enumerate(view.lines, 1))):
            line.text(text)
            line.flag("aria-current", number == view.running)


class _Bit(Node):
    def __init__(self, parent: Node) -> None:
        super().__init__(parent.add("span").element)
        self.digit, self.disc = self.add("b"), self.add("small", "tint")


class Binary(Panel[BinaryView | None]):
    def bind(self) -> None:
        self._bits = Rows(lambda: _Bit(self.find("bits")))

    def draw(self, view: BinaryView | None) -> None:
        self.root.show(view)
        if view is None:
            return
        for index, (bit, digit) in enumerate(self._bits.fit(view.digits)):
            size = len(view.digits) - index
            bit.digit.text(digit)
            bit.disc.text(str(size))
            bit.disc.variable("size", size)
            bit.css_class("turning", size == view.turning)
        self.find("bits").attribute("aria-label", view.digits)
        self.find("binary-text").text(view.text)
