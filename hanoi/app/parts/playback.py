"""The one playback control: for the solution in Learn, an attempt in the review, and a program's run."""

from typing import NamedTuple

from hanoi.app.model import Intents, Model, Panel
from hanoi.app.modes.timeline import Timeline
from hanoi.app.parts import debugging
from hanoi.app.parts.choices import Choice, speed_choice
from hanoi.app.parts.timelines import timeline_on_show

_SOLUTION_STOPS = 1024  # a slider cannot count to 2^64


class PlaybackView(NamedTuple):
    slider: tuple[int, int, str]  # its value, its maximum, and the value in words
    enabled: set[str]  # of first, previous, play, next and last
    is_running: bool
    labels: dict[str, str]  # of the buttons, the slider and the speed
    speed: Choice


class PlaybackPanel(Panel):
    def intents(self) -> Intents:
        session = self.session
        return {
            "go": self._go,
            "scrub": self._scrub,
            "play": lambda: timeline_on_show(session).toggle_playback(session),
        }

    def _go(self, where: str) -> None:
        timeline = timeline_on_show(self.session)
        step, first = _step_of(timeline), int(timeline.is_solution)
        steps = {"first": first, "previous": step - 1, "next": step + 1, "last": timeline.last}
        if where == "first" and timeline.steps_by_calls and (now := debugging.debug_state(self.session)):
            debugging.pause_at(self.session, now, now.debugger.start)
        else:
            self.session.enter(timeline.at(steps[where]))

    def _scrub(self, stop: str) -> None:
        timeline = timeline_on_show(self.session)
        self.session.enter(timeline.at(int(stop) * timeline.last // max(_stops(timeline), 1)))


def _step_of(timeline: Timeline) -> int:
    """A step that the solution does not have counts as its start."""
    return timeline.step if 0 <= timeline.step <= timeline.last else 0


def _stops(timeline: Timeline) -> int:
    return min(timeline.last, _SOLUTION_STOPS) if timeline.is_solution else timeline.last


def playback_view(model: Model) -> PlaybackView:
    timeline, say = timeline_on_show(model.session), model.lang.say
    step, last, stops = _step_of(timeline), timeline.last, _stops(timeline)
    is_running, is_solution = timeline.running, timeline.is_solution
    buttons = {"first": last, "previous": step, "play": last, "next": step < last, "last": step < last}
    play = "page.replay" if model.session.sheet == "review" else "page.play"
    return PlaybackView(
        slider=(-(-step * stops // max(last, 1)), stops, say("steps.of", step=step, last=last)),
        enabled={name for name, enabled in buttons.items() if enabled},
        is_running=is_running,
        labels={
            "slider": say("page.scrubber" if is_solution else "page.review-move"),
            "first": say("page.first" if is_solution else "steps.to-start"),
            "previous": say("page.previous"),
            "play": say("page.pause" if is_running else play),
            "next": say("page.next"),
            "last": say("page.last"),
            "speed": say("page.speed"),
        },
        speed=speed_choice(model),
    )
