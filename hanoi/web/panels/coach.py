"""The Coach tab: the reason for a hint, and Solve for me. The review is in `review`."""

from typing import TYPE_CHECKING, Any

from hanoi.game.guide import why_steps_only
from hanoi.solver.plan import Plan
from hanoi.solver.reasons import Reason, fold, reasons
from hanoi.web.choices import SpeedSelect
from hanoi.web.dom import ButtonRow, Rows, attribute_near, node

if TYPE_CHECKING:
    from hanoi.web.app import App


class Part:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._rows = Rows(lambda: ButtonRow(node("reasons"), "reason", "tint"))
        self._speed = SpeedSelect(app, node("solve-speed"))
        self._plan: Plan | None = None
        self._chain: list[Reason] = []
        self._unfolded = False
        self._pointed: int | None = None
        app.actions["reason"] = self._press
        for kind in ("pointerover", "focusin"):
            app.events.on(node("reasons").element, kind, self._enter)
        for kind in ("pointerleave", "focusout"):
            app.events.on(node("reasons").element, kind, lambda _: self._point(None))
        app.events.on(node("review").element, "toggle", self._toggle_review)

    def render(self) -> None:
        session, say = self._app.session, self._app.lang.say
        plan = None if session.preview else session.hint_plan  # the review gives its own reasons
        if plan is not self._plan:
            self._plan, self._chain = plan, reasons(plan) if plan else []
            self._unfolded, self._pointed = False, None
        node("coach-intro").text(say(why_steps_only(session.puzzle) or "page.coach-intro"))
        node("coach-intro").show(not self._chain)
        node("reasons").show(self._chain)
        self._render_chain()
        solving = session.is_solving
        node("solve").enable(session.can_move)
        node("solve-text").text(say("coach.pause" if solving else "page.solve"))
        node("solve-icon").attribute("href", "#i-pause" if solving else "#i-play")
        self._speed.refresh()
        if node("review").element.open:
            self._app.part("panels.review").render()

    def _render_chain(self) -> None:
        say = self._app.lang.say
        first, hidden, _ = fold(self._chain)
        indexes: list[int | None] = list(range(len(self._chain)))
        if hidden and not self._unfolded:
            indexes[len(first) : len(first) + len(hidden)] = [None]
        for row, index in zip(self._rows.resize(len(indexes)), indexes, strict=True):
            row.attribute("data-value", "unfold" if index is None else index)
            row.button.attribute("aria-expanded", "false" if index is None else None)
            row.button.flag("aria-current", index is not None and index == self._pointed)
            row.first.show(index is not None)
            row.first.flag("aria-hidden", True)
            if index is None:
                row.second.text(say("why.folded", count=len(hidden)))
            else:
                reason = self._chain[index]
                row.first.text(str(reason.discs[-1]))
                row.first.variable("size", reason.discs[-1])
                row.second.text(say(reason.message))

    def _toggle_review(self, event: Any) -> None:
        if event.target.open:
            self._app.show_review()

    def _press(self, value: str) -> None:
        self._unfolded = self._unfolded or value == "unfold"
        self._point(value)

    def _enter(self, event: Any) -> None:
        self._point(attribute_near(event.target, "data-value"))

    def _point(self, value: str | None) -> None:
        self._pointed = int(value) if value and value.isdigit() and int(value) < len(self._chain) else None
        reason = None if self._pointed is None else self._chain[self._pointed]
        self._app.stage.spotlight = reason and (reason.discs, reason.peg)
