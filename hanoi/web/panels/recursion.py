"""Under the hood of a step: the code, the call stack, and the step's number in binary."""

from typing import TYPE_CHECKING

from hanoi.game.previews import StepView
from hanoi.solver.legs import Call
from hanoi.solver.reasons import disc_span
from hanoi.text.listing import listing
from hanoi.web.dom import ButtonRow, Node, Rows, node

if TYPE_CHECKING:
    from hanoi.web.app import App

_TOLD_APART_BY_DISC = 10  # with more discs than this, neighbours' colours are too alike


class _Bit(Node):
    def __init__(self) -> None:
        super().__init__(node("bits").add("span").element)
        self.digit, self.disc = self.add("b"), self.add("small", "tint")


class Recursion:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._lines = Rows(lambda: node("code").add("div"))
        self._calls = Rows(lambda: ButtonRow(node("calls"), "call"))
        self._bits = Rows(_Bit)
        self._scrolled_to = 0

    def render(self, view: StepView | None) -> None:
        node("recursion").show(view and view.call)
        if view and view.call:
            self._render_call(view, view.call)
            self._render_stack(view)
        textbook = self._app.session.puzzle.is_textbook
        node("binary").show(view and textbook)
        if view and textbook:
            self._render_binary(view.step, view.disc, view.plan.puzzle.discs)

    def _render_call(self, view: StepView, call: Call) -> None:
        lang = self._app.lang
        lines, active = listing(call, lang)
        for index, (row, line) in enumerate(zip(self._lines.resize(len(lines)), lines, strict=True)):
            row.text(line)
            row.flag("aria-current", index == (0 if view.entering else active))
        key = "steps.call" if call.carry.length == 1 else "steps.call-span"
        discs = disc_span(call.carry.smallest, call.carry.largest)
        node("call-span").text(lang.say(key, discs=discs, first=call.first_step, last=call.last_step))
        node("step-into").enable(view.step < view.last)
        node("step-over").enable(view.step < view.last)
        node("step-out").enable(view.step < view.last or view.depth)

    def _render_stack(self, view: StepView) -> None:
        rows = self._calls.resize(len(view.calls))
        for depth, (row, call) in enumerate(zip(rows, view.calls, strict=True)):
            row.attribute("data-value", depth)
            row.first.text(str(call.carry))
            row.second.show(False)
            row.button.css_class("tint", True)
            row.button.variable("size", call.carry.largest)
            row.button.variable("depth", depth)
            row.button.flag("aria-current", depth == view.depth)
        node("calls").css_class("deep", view.plan.puzzle.discs > _TOLD_APART_BY_DISC)
        node("calls-depth").text(self._app.lang.say("steps.depth", depth=view.depth + 1, count=len(rows)))
        if self._scrolled_to != view.depth:
            self._scrolled_to = view.depth
            box, row = node("calls").element, rows[view.depth]
            box.scrollTop = row.element.offsetTop - box.clientHeight / 2

    def _render_binary(self, step: int, turning: int, discs: int) -> None:
        digits = format(step, f"0{discs}b")
        for bit, digit, size in zip(self._bits.resize(discs), digits, range(discs, 0, -1), strict=True):
            bit.digit.text(digit)
            bit.disc.text(str(size))
            bit.disc.variable("size", size)
            bit.css_class("turning", size == turning)
        node("bits").attribute("aria-label", digits)
        key = "steps.binary" if turning > 1 else "steps.binary-odd" if step else "steps.binary-start"
        node("binary-text").text(self._app.lang.say(key, step=step, zeros=turning - 1, disc=turning))
