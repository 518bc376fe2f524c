"""The Python wrapper of the runner in static/code/, which runs a program in a worker."""

from collections.abc import Callable

from pyscript import window
from pyscript.ffi import create_proxy

from hanoi.app.code.views import JobView
from hanoi.web.port import Port

Listener = Callable[..., None]


class Runner:
    def __init__(self, port: Port, *, is_for_class: bool = False) -> None:
        """A class has a runner of its own, so that it is graded on while one program is looked at."""
        self._listeners: dict[str, Listener] = {}
        notify = create_proxy(lambda kind, *texts: port.guard(self._listeners[kind], *texts))
        self._runner = window.hanoiCode.mountRunner(notify, is_for_class)

    def warm_up(self, *, with_compiler: bool) -> None:
        """Get Python ready, and the compiler if it is stored, so that the first run need not wait."""
        self._runner.warmUp(with_compiler)

    def run(self, job: JobView, on_progress: Listener, on_done: Listener, on_failure: Listener) -> None:
        """Stop any run, and have `hanoi.grading.worker` answer the request. No listener is called at once.

        Progress is a `Job`'s stage, perhaps with its amount. A failure is "timeout" or "crashed"; or, if it
        is ours, "download", "not-started", "no-compiler", "compiler-download" or "compiler-failed".
        The answer is text that the program could have written itself, so it must be read with care.
        """
        self._listeners = {"progress": on_progress, "done": on_done, "failure": on_failure}
        self._runner.run(job.request, job.compiler)

    def unpack(self, job: JobView, on_progress: Listener, on_done: Listener, on_failure: Listener) -> None:
        """Have `gather` read the files that were last chosen. The request says which of them it needs."""
        self._listeners = {"progress": on_progress, "done": on_done, "failure": on_failure}
        self._runner.unpack(job.request)

    def close(self) -> None:
        """Stop, and free the memory that Python and the compiler hold."""
        self._runner.close()

    def stop(self) -> None:
        """Stop the run. No listener is called after this."""
        self._runner.stop()
