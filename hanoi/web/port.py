"""Calls from the browser into Python. An exception in any of them is shown, and never stops the next."""

import traceback
from collections.abc import Callable
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy


class Port:
    """Passes intents from the browser to Python.

    Proxies are never freed, so each listener and timer callback is made only once.
    """

    def __init__(self, handle: Callable[..., None], on_fault: Callable[[str], None]) -> None:
        self._handle, self._on_fault = handle, on_fault
        self._waiting: list[tuple[str | bytes, ...]] = []
        self._timers: dict[str, int] = {}
        self._fire = create_proxy(self._timer_fired)

    def send(self, intent: str, *values: str | bytes) -> None:
        """Queue an intent. They run one at a time, since drawing can move the focus and so send another."""
        self._waiting.append((intent, *values))
        if len(self._waiting) == 1:
            while self._waiting:
                self.guard(self._handle, *self._waiting[0])
                del self._waiting[0]

    def on(self, target: Any, kind: str, handler: Callable[[Any], object]) -> None:
        target.addEventListener(kind, create_proxy(lambda event: self.guard(handler, event)))

    def when(self, promise: Any, done: Callable[[Any], object], failed: Callable[[Any], object]) -> None:
        promise.then(lambda value: self.guard(done, value), lambda error: self.guard(failed, error))

    def set_timers(self, wanted: dict[str, float]) -> None:
        """Schedule each wanted intent after its delay in ms, unless it is pending. Cancel all others."""
        for intent in self._timers.keys() - wanted.keys():
            window.clearTimeout(self._timers.pop(intent))
        for intent in wanted.keys() - self._timers.keys():
            self._timers[intent] = window.setTimeout(self._fire, wanted[intent], intent)

    def guard(self, action: Callable[..., object], *arguments: object) -> None:
        try:
            action(*arguments)
        except Exception as error:
            self._on_fault(report(error))

    def _timer_fired(self, intent: str) -> None:
        self._timers.pop(intent, None)
        self.send(intent)


def report(error: Exception) -> str:
    """Log the traceback, and give the one line that a player is shown."""
    window.console.error("".join(traceback.format_exception(error)))
    return f"{type(error).__name__}: {error}".partition("\n")[0][:120]
