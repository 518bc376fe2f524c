"""The Python wrapper of the runner in static/code/, which runs a program in a worker."""

from collections.abc import Callable

from pyscript import window
from pyscript.ffi import create_proxy

from hanoi.web.port import Port

Listener = Callable[[str], None]


class Runner:
    def __init__(self, port: Port) -> None:
        self._listeners: dict[str, Listener] = {}
        notify = create_proxy(lambda kind, text: port.guard(self._listeners[kind], text))
        self._runner = window.hanoiCode.mountRunner(notify)

    def warm_up(self) -> None:
        """Begin to download and start Python, so that the first run need not wait for it."""
        self._runner.warmUp()

    def run(self, request: str, on_progress: Listener, on_done: Listener, on_failure: Listener) -> None:
        """Stop any run, and have `hanoi.grading.worker` answer the request. No listener is called at once.

        Progress is "loading", or the size being tried. A failure is "timeout" or "crashed"; or, if it is
        ours, "download" or "not-started".
        The answer is text that the program could have written itself, so it must be read with care.
        """
        self._listeners = {"progress": on_progress, "done": on_done, "failure": on_failure}
        self._runner.run(request)

    def stop(self) -> None:
        """Stop the run. No listener is called after this."""
        self._runner.stop()
