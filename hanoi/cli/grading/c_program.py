"""Grading C and C++ as the page does, with Clang under Node. One Node serves a whole class."""

from contextlib import ExitStack
from functools import partial
from subprocess import Popen
from threading import Timer

from hanoi.cli.grading.assignment import Assignment
from hanoi.cli.grading.installed import COMPILING_SECONDS
from hanoi.grading.classwork.grades import Grade, grade_of
from hanoi.grading.examine import examine_safely
from hanoi.judge.diagnosis import Diagnosis
from hanoi.judge.finding import found
from hanoi.languages.c.program import CProgram
from hanoi.languages.c.toolchain import Toolchain
from hanoi.puzzle.errors import HanoiError
from hanoi.site.compiler import compiler_folder
from hanoi.site.node_host import ask_host, node_host
from hanoi.site.places import Report


class Clang:
    def __init__(self, report: Report, stack: ExitStack) -> None:
        self._report, self._stack = report, stack
        self._host: Popen[str] | None = None
        self._has_failed = False

    def grade(self, source: str, language: str, assignment: Assignment) -> Grade | None:
        """None if Clang cannot run here."""
        if not (host := self._running_host()):
            return None
        has_timed_out = False

        def stop_the_run() -> None:
            nonlocal has_timed_out
            has_timed_out = True
            host.kill()

        def ask(request: str) -> str:
            is_run = request.startswith('{"action": "run"')
            timer = Timer(assignment.seconds, stop_the_run) if is_run else Timer(COMPILING_SECONDS, host.kill)
            timer.start()
            try:
                return ask_host(host, request)
            finally:
                timer.cancel()

        load = partial(CProgram, language=language, toolchain=Toolchain(ask))
        diagnosis = examine_safely(load, source, assignment.task, wants_fix=False)
        if has_timed_out:
            diagnosis = Diagnosis("timeout", found("timed-out", seconds=f"{assignment.seconds:g}"))
        return grade_of(diagnosis)

    def _running_host(self) -> "Popen[str] | None":
        if not self._has_failed and (not self._host or self._host.poll() is not None):
            try:
                self._host = host = self._stack.enter_context(node_host(compiler_folder(self._report)))
                self._stack.callback(host.kill)
                Toolchain(partial(ask_host, host)).clang("C", "--version", {})
            except (HanoiError, OSError):
                self._host, self._has_failed = None, True
        return self._host
