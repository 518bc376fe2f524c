"""The clock among the counters. static/effects/clock.js keeps it going between views."""

from pyscript import window

from hanoi.app.clock import ClockView
from hanoi.web.panel import Panel


class Clock(Panel[ClockView | None]):
    def draw(self, view: ClockView | None) -> None:
        self.root.show(view)
        window.hanoiEffects.showClock(*(view or (None, False)))
