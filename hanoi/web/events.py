"""Calls from the browser into Python. An exception in any of them is shown, and never stops the next."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

Handler = Callable[[Any], object]


class Events:
    """Proxies are never freed, so each listener and timer is made once, for the life of the page."""

    def __init__(self, after: Callable[[], None], on_fault: Callable[[str], None]) -> None:
        self._after, self._on_fault = after, on_fault
        self._tasks: set[asyncio.Task[None]] = set()

    def on(self, target: Any, kind: str, handler: Handler, *, redraw: bool = True) -> None:
        target.addEventListener(
            kind, create_proxy(lambda event: self.run(lambda: handler(event), redraw=redraw))
        )

    def timer(self, action: Callable[[], object]) -> "Timer":
        return Timer(lambda: self.run(action))

    def later(self, work: Coroutine[Any, Any, None]) -> None:
        """Run something that awaits the browser."""
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda done: self.run(done.result))

    def run(self, action: Callable[[], object], *, redraw: bool = True) -> None:
        try:
            action()
            if redraw:
                self._after()
        except Exception as error:
            self._on_fault(report(error))


class Timer:
    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action
        self._proxy = create_proxy(self._fire)
        self._handle: int | None = None

    def keep_running(self, wanted: bool, milliseconds: float = 0) -> None:
        """Make sure that one call is on its way, or that none is."""
        if wanted and self._handle is None:
            self._handle = window.setTimeout(self._proxy, milliseconds)
        elif not wanted and self._handle is not None:
            window.clearTimeout(self._handle)
            self._handle = None

    def _fire(self, *_: object) -> None:
        self._handle = None
        self._action()


def report(error: Exception) -> str:
    """Log the traceback, and give the one line that a player is shown."""
    window.console.error("".join(traceback.format_exception(error)))
    return f"{type(error).__name__}: {error}".partition("\n")[0][:120]
