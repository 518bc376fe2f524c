"""A Python file as a `Program`."""

import ast
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from types import CodeType
from typing import Any

from hanoi.judge.finding import Finding, found
from hanoi.judge.task import TaskName
from hanoi.judge.trace import Ending, Print, Trace
from hanoi.languages.program import Number, Way
from hanoi.languages.python import rewriting
from hanoi.languages.python.entries import entries
from hanoi.languages.python.given import GivenFunctions
from hanoi.languages.python.modules import OwnModules
from hanoi.languages.python.surroundings import IMPORTS_DECORATION, built_in_names, surroundings
from hanoi.languages.python.tracer import Stop, Tracer

_NOT_COMPILED = (SyntaxError, ValueError, RecursionError, MemoryError)


class PythonProgram:
    def __init__(
        self, source: str, *, has_helper: bool = False, on_run: Callable[[int], object] = int
    ) -> None:
        """With `has_helper` it may call `carry_two`. `on_run` is told the size of each run."""
        self.source, self._has_helper, self._on_run = source, has_helper, on_run
        self._code: dict[tuple[int, ...], dict[str, CodeType]] = {}
        self._unreadable: Exception | None = None
        try:
            self._code[()], self._tree = rewriting.compiled(source), rewriting.parse(source)
        except _NOT_COMPILED as error:
            self._unreadable, self._tree = error, ast.Module([], [])

    def run(self, way: Way, discs: int, step: int = 0, *, moves: int = 0) -> Trace:
        if self._unreadable:
            from hanoi.languages.python.syntax import explain_syntax  # A right program never needs this.

            return Trace([], *explain_syntax(self.source, self._unreadable))
        self._on_run(discs)
        if way.numbers not in self._code:
            self._code[way.numbers] = rewriting.compiled(self.source, way.numbers)
        typed, entry, *arguments = (
            text.format(n=discs, m=step) for text in (way.typed, way.entry, *way.arguments)
        )
        with surroundings(typed, arguments, self.source) as (screen, keyboard):
            tracer = Tracer(screen, moves, self._changing_lines if moves else {})
            error = self._execute(self._code[way.numbers], entry, tracer, discs)
            if rest := screen.take(everything=True):
                tracer.record(Print(0, rest))
            ending, failure = self._ending(tracer, error)
            return Trace(tracer.kept.events(), ending, failure, keyboard.tell() > 0, tracer.pegs.tower)

    def numbers(self) -> Sequence[Number]:
        return [number for _, number in rewriting.numbers_in(self._tree)]

    def argument_lists(self) -> Iterator[tuple[str, ...]]:
        if "argv" in self.source or "argparse" in self.source:
            yield from (("{n}",), ("{n}", "A", "B", "C"), ("{n}", "A", "C", "B"), ("{n}", "1", "3"))
            texts = (node.value for node in ast.walk(self._tree) if isinstance(node, ast.Constant))
            yield from (
                (text, "{n}")
                for text in texts
                if isinstance(text, str) and text.lstrip("-").isidentifier() and text[0] == "-"
            )

    def entries(self, task: TaskName) -> Iterable[str]:
        return entries(self._tree, task)

    def warnings(self) -> Sequence[Finding]:
        from hanoi.languages.python.slips import slips_in

        return list(slips_in(self._tree, self.source.split("\n")))

    @cached_property
    def _changing_lines(self) -> dict[int, bool]:
        return rewriting.changing_lines(self._tree)

    @cached_property
    def _pauses(self) -> set[int]:
        return rewriting.pauses(self._tree) if "input" in self.source else set()

    def _execute(
        self, code: dict[str, CodeType], entry: str, tracer: Tracer, discs: int
    ) -> BaseException | None:
        """Run it as `__main__`, and give what it raised."""
        modules, tracing_before = OwnModules(code, self._names(tracer, discs)), sys.gettrace()
        sys.settrace(tracer.on_call)
        try:
            module = modules.load("__main__")
            if entry:
                result = eval(entry, vars(module), {"__collected__": []})
                list(result) if isinstance(result, Iterator) else None
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if isinstance(error, MemoryError):
                modules.release(error.__traceback__)
                tracer.kept.release()
            return error
        finally:
            sys.settrace(tracing_before)
            modules.unload()
        return None

    def _names(self, tracer: Tracer, discs: int) -> dict[str, Any]:
        given = GivenFunctions(tracer, self._pauses)
        return built_in_names() | {
            "input": given.input,
            "move": given.move,
            **({"carry_two": given.carry_two} if self._has_helper else {}),
            "__show__": lambda answer: answer is None or print(answer),
            rewriting.DISCS: discs,
            rewriting.MADE: tracer.note_made,
            rewriting.LIST: tracer.kept.note_list,
            rewriting.GUARD: tracer.stop_again,
        }

    def _ending(self, tracer: Tracer, error: BaseException | None) -> tuple[Ending, Finding | None]:
        has_failed = error is not None and not isinstance(error, SystemExit) and tracer.limit != "depth"
        if has_failed and (
            module := IMPORTS_DECORATION.search(self.source)
        ):  # Our stand-in may be the cause.
            return "unknown", found("draws", module=module[1])
        if tracer.limit:
            return tracer.limit, found(f"limit-{tracer.limit}", tracer.line or None)
        if isinstance(error, SystemExit) and isinstance(error.code, str):
            tracer.record(Print(0, f"{error.code}\n"))
        if error is None or isinstance(error, SystemExit | Stop):
            return "finished", None
        from hanoi.languages.python.errors import explain_error

        return explain_error(error, self.source.split("\n"))
