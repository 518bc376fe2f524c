"""Following a program line by line with `sys.settrace`, and stopping it at a limit."""

import sys
from collections.abc import Callable, Mapping
from types import FrameType
from typing import Any, NoReturn, TypeVar

from hanoi.judge.trace import Call, Ending, Event, Move, Print, Return, Shown, Value
from hanoi.languages.program import MOST_DEPTH, most_characters
from hanoi.languages.python.kept import KeptValues
from hanoi.languages.python.pegs import FILE, PegWatcher
from hanoi.languages.python.surroundings import Screen
from hanoi.languages.python.values import label_of, short_text

T = TypeVar("T")

_STEPS, _STEPS_A_MOVE = 60_000, 2_000
_LAST_STEPS = 3_000  # These are watched, to see which loop the program is in.
_STEPS_A_RECORD, _STEPS_A_LOOK = 4, 10  # These take more time than a line.
_GENERATOR = 0x20  # inspect.CO_GENERATOR
_INLINE = ("<module>", "<listcomp>", "<genexpr>", "<setcomp>", "<dictcomp>")


class Stop(BaseException):
    """Ends the program. `except Exception` does not catch it."""


class Tracer:
    def __init__(self, screen: Screen, moves: int, changing_lines: Mapping[int, bool]) -> None:
        """`changing_lines` are those that may change a list, and whether they do so by assignment."""
        self.events: list[Event] = []
        self.kept, self.pegs = KeptValues(self.events), PegWatcher()
        self.limit: Ending | None = None
        self.line = 0  # the one that is running; after a limit, the one to blame
        self._screen = screen
        self._steps = _STEPS + _STEPS_A_MOVE * moves
        self._characters = most_characters(moves)
        self._changing_lines = changing_lines
        self._open: list[FrameType] = []  # A generator stays open while its values are used.
        self._first_lines: dict[FrameType, int] = {}
        self._is_unwinding = False

    def on_call(self, frame: FrameType, event: str, arg: object) -> Callable[..., Any] | None:
        code = frame.f_code
        if code.co_filename != FILE:
            return None
        self._catch_up(frame)
        if code.co_name not in _INLINE and not (code.co_flags & _GENERATOR and frame in self._open):
            if len(self._open) >= MOST_DEPTH:
                self.stop("depth")
            self.record(
                Call(self._calling_line(frame), code.co_name, code.co_firstlineno, self._arguments(frame))
            )
            self._open.append(frame)
        return self._on_event

    def record(self, event: Event) -> None:
        self._steps -= _STEPS_A_RECORD
        self.events.append(event)

    def note_made(self, value: T) -> T:
        self.kept.note_made(value, self.line)
        return value

    def take_output(self) -> None:
        if text := self._screen.take():
            self.record(Print(self.line, text[: max(self._characters, 0)]))
            self._characters -= len(text)

    def stop_again(self) -> None:
        """Python stops tracing once `Stop` is raised, so a program that catches it must not go on."""
        if self.limit:
            raise Stop

    def stop(self, limit: Ending) -> NoReturn:
        self.limit = self.limit or limit
        raise Stop

    def _on_event(self, frame: FrameType, event: str, arg: Any) -> Callable[..., Any]:
        if self._screen.tell() or self.line in self._changing_lines or sys.stdout is not self._screen.stream:
            self._catch_up(frame)
        if event == "line":
            self.line = frame.f_lineno or self.line
            self._steps -= 1
            self._is_unwinding = False
            if self.line in self._changing_lines:
                self._look(frame)
            if self._steps < _LAST_STEPS:
                self._near_the_limit(frame)
        elif event == "return":
            self._end(frame, arg)
        elif arg[0] is not StopIteration:
            self._is_unwinding = True
        return self._on_event

    def _catch_up(self, frame: FrameType) -> None:
        """Record what the line that has just run did."""
        if self.line in self._changing_lines:
            self._look(frame)
        self.take_output()
        if self._characters < 0:
            self._steps = min(self._steps, _LAST_STEPS // 10)

    def _look(self, frame: FrameType) -> None:
        self._steps -= _STEPS_A_LOOK
        for move in self.pegs.look(frame, self._changing_lines[self.line]):
            self.record(Move(self.line, *move))

    def _near_the_limit(self, frame: FrameType) -> None:
        self._first_lines[frame] = min(self.line, self._first_lines.get(frame, self.line))
        if self._steps < 0:
            # The loop is in the outermost frame that has run a line lately. Those above it are only waiting.
            caller: FrameType | None = frame
            while caller:
                self.line, caller = self._first_lines.get(caller, self.line), caller.f_back
            self.stop("output" if self._characters < 0 else "steps")

    def _end(self, frame: FrameType, result: object) -> None:
        """Python reports a yield, and an exception on its way out, as a return too."""
        is_generator = frame.f_code.co_flags & _GENERATOR
        if frame in self._open and is_generator and result is not None:
            self.kept.note_yield(result, frame.f_lineno)
        elif frame in self._open:
            depth = self._open.index(frame)
            self.kept.note_result(result, depth, frame.f_lineno)
            value = None if result is None else short_text(result)
            if not self._is_unwinding:
                self.events += [Return(frame.f_lineno, value)] * (len(self._open) - depth)
                del self._open[depth:]
        self.line = self._calling_line(frame)

    def _calling_line(self, frame: FrameType) -> int:
        caller = frame.f_back
        while caller and caller.f_code.co_filename != FILE:
            caller = caller.f_back
        return caller.f_lineno or 0 if caller else 0

    def _arguments(self, frame: FrameType) -> dict[str, Value]:
        """`self` is left out, unless it is one peg among others of its class."""
        code, variables = frame.f_code, frame.f_locals
        given = {
            name: variables.get(name)
            for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        }
        if "self" in given and sum(type(value) is type(given["self"]) for value in given.values()) == 1:
            del given["self"]
        return {name: self._value(value, frame, len(given) > 2) for name, value in given.items()}

    def _value(self, value: object, frame: FrameType, may_be_peg: bool) -> Value:
        if type(value) is str:
            return value[:200]
        if type(value) is int and value.bit_length() < 128:
            return value
        name = label_of(value) or (
            self.pegs.name_of(value, frame, is_kept=may_be_peg) if self._changing_lines else None
        )
        return Shown(short_text(value), name)
