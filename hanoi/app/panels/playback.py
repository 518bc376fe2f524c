"""The one playback control: for the solution in Steps, an attempt in the review, and a program's run."""

from typing import NamedTuple

from hanoi.app import looking
from hanoi.app.model import Intents, Model, Panel
from hanoi.app.modes import AtStep, Replay
from hanoi.app.panels.choices import Choice, speed_choice
from hanoi.app.session import Session

_SOLUTION_STOPS = 1024  # a slider cannot count to 2^64


class PlaybackView(NamedTuple):
    slider: tuple[int, int, str]  # its value, its maximum, and the value in words
    enabled: set[str]  # of first, previous, play, next and last
    is_running: bool
    labels: dict[str, str]  # of the buttons, the slider and the speed
    speed: Choice


class _Track(NamedTuple):
    step: int
    last: int
    is_solution: bool = False

    @property
    def stops(self) -> int:
        return min(self.last, _SOLUTION_STOPS) if self.is_solution else self.last


class PlaybackPanel(Panel):
    def intents(self) -> Intents:
        return {"go": self._go, "scrub": self._scrub, "play": self._play}

    def _go(self, where: str) -> None:
        step, last, is_solution = _track(self.session)
        self._show({"first": int(is_solution), "previous": step - 1, "next": step + 1, "last": last}[where])

    def _scrub(self, stop: str) -> None:
        track = _track(self.session)
        self._show(int(stop) * track.last // max(track.stops, 1))

    def _play(self) -> None:
        mode = self.session.mode
        if not (isinstance(mode, Replay) or (isinstance(mode, AtStep) and mode.view)):
            self._show(0)
        looking.toggle_playback(self.session)

    def _show(self, step: int) -> None:
        if last := _track(self.session).last:
            looking.go_to(self.session, min(max(step, 0), last))


def playback_view(model: Model) -> PlaybackView:
    session, say = model.session, model.lang.say
    step, last, is_solution = track = _track(session)
    is_running = session.is_running and session.is_looking
    buttons = {"first": last, "previous": step, "play": last, "next": step < last, "last": step < last}
    play = "page.replay" if session.tab == "coach" else "page.play"
    return PlaybackView(
        slider=(-(-step * track.stops // max(last, 1)), track.stops, say("steps.of", step=step, last=last)),
        enabled={name for name, enabled in buttons.items() if enabled},
        is_running=is_running,
        labels={
            "slider": say("page.scrubber" if is_solution else "page.review-move"),
            "first": say("page.first" if is_solution else "steps.to-start"),
            "previous": say("page.previous"),
            "play": say("coach.pause" if is_running else play),
            "next": say("page.next"),
            "last": say("page.last"),
            "speed": say("page.speed"),
        },
        speed=speed_choice(model),
    )


def _track(session: Session) -> _Track:
    mode, solver = session.mode, session.shown_solver
    if session.tab == "steps":
        plan = solver.plan(solver.puzzle.start)
        step = mode.step if isinstance(mode, AtStep) and mode.view else 0
        return _Track(step, plan.length if plan else 0, is_solution=True)
    if isinstance(mode, Replay):
        return _Track(mode.step, len(mode.turns) - 1)
    actions = session.game.actions if session.tab == "coach" else 0
    return _Track(actions, actions)
