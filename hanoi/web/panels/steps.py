"""The Steps tab: any step of the solution. Its call stack and binary digits are in `recursion`."""

from typing import TYPE_CHECKING, Any

from hanoi.game.previews import StepView
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.puzzle.numbers import read_number
from hanoi.web.choices import SpeedSelect
from hanoi.web.dom import node
from hanoi.web.panels.recursion import Recursion

if TYPE_CHECKING:
    from hanoi.web.app import App

_SCRUBBER_STOPS = 1024


class Part:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._recursion = Recursion(app)
        self._speed = SpeedSelect(app, node("step-speed"))
        self._field = node("step-number")
        self._typed_at: int | None = None  # the field keeps its own spelling until something else happens
        self._fault: Message | None = None
        app.actions |= {
            "step": self._go,
            "play-steps": self._play,
            "debug": self._debug,
            "call": self._choose,
        }
        app.events.on(self._field.element, "input", self._type)
        app.events.on(node("step-form").element, "submit", self._type)
        app.events.on(node("scrubber").element, "input", self._scrub)

    def render(self) -> None:
        session, say = self._app.session, self._app.lang.say
        on_show = session.preview if isinstance(session.preview, StepView) else None
        view = self._view()
        if self._typed_at != session.epoch:
            self._fault = None
            self._field.value = str(on_show.step) if on_show else ""
        self._field.flag("aria-invalid", self._fault)
        self._render_result(view, on_show)
        self._speed.refresh()
        step, last = (view.step, view.last) if view else (0, 0)
        stops = min(last, _SCRUBBER_STOPS)
        node("scrubber").attribute("max", stops)
        node("scrubber").value = str(-(-step * stops // last) if last else 0)
        node("scrubber").attribute("aria-valuetext", say("steps.of", step=step, last=last))
        for name, enabled in (
            ("first", view),
            ("previous", step),
            ("next", step < last),
            ("last", step < last),
        ):
            node(f"step-{name}").enable(enabled)
        playing = session.playing and on_show
        node("step-play").attribute("aria-label", say("coach.pause" if playing else "page.play"))
        node("step-play-icon").attribute("href", "#i-pause" if playing else "#i-play")
        note = view and (
            "steps.searched" if not view.calls else None if view.plan.proven else "steps.unproven"
        )
        node("steps-note").show(note)
        node("steps-note").text(say(note) if note else "")
        self._recursion.render(view)

    def _render_result(self, view: StepView | None, on_show: StepView | None) -> None:
        session, lang = self._app.session, self._app.lang
        pair = words = ""
        if self._fault:
            place = lang.say(self._fault)
        elif view is None:
            place = lang.say("status.searching")
        elif session.missed_step:
            pair, place = "none", lang.say("steps.range", last=view.last)
        elif on_show is None:
            place = lang.say("steps.prompt", last=view.last)
        elif view.move is None:
            pair, words, place = "none", lang.say("status.at-start"), lang.say("steps.range", last=view.last)
        else:
            pair, words, place = (
                str(view.move),
                lang.move(view.move),
                lang.say("steps.of", step=view.step, last=view.last),
            )
        node("step-result").attribute("aria-live", "off" if session.playing else "polite")
        node("step-pair").text(pair)
        node("step-words").text(words)
        node("step-place").text(place)
        node("step-place").css_class("error", self._fault)

    def _view(self) -> StepView | None:
        """The step on show, or else the start. None while the solution is being searched for."""
        session = self._app.session
        if isinstance(session.preview, StepView):
            return session.preview
        return StepView(plan, 0) if (plan := session.solution) else None

    def _type(self, event: Any) -> None:
        event.preventDefault()
        session, text = self._app.session, self._field.value
        self._fault = None
        try:
            if text.strip():
                session.show_step(read_number(text))
            else:
                session.cancel()
        except HanoiError as error:
            session.playing = False
            self._fault = error.message
        self._typed_at = session.epoch

    def _scrub(self, _: Any) -> None:
        if view := self._view():
            self._app.session.show_step(
                int(node("scrubber").value) * view.last // min(view.last, _SCRUBBER_STOPS)
            )

    def _go(self, where: str) -> None:
        if view := self._view():
            steps = {"first": 1, "previous": view.step - 1, "next": view.step + 1, "last": view.last}
            self._app.session.show_step(steps[where])

    def _play(self, _: str) -> None:
        session = self._app.session
        if view := self._view():
            if session.preview is not view:
                session.show(view)
            session.toggle_playback()

    def _debug(self, how: str) -> None:
        if view := self._view():
            self._app.session.show({"into": view.into, "over": view.over, "out": view.out}[how]())

    def _choose(self, depth: str) -> None:
        if view := self._view():
            self._app.session.show(view.choosing(int(depth)))
