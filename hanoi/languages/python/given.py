"""The functions that a program is given: `input`, `move` and `carry_two`."""

import sys
from collections.abc import Collection
from typing import Any

from hanoi.judge.trace import Move, Prompt
from hanoi.languages.carrying import carried
from hanoi.languages.python.tracer import Tracer
from hanoi.languages.python.values import label_of, short_text


class MisuseError(TypeError):
    """A given function was called with something that it cannot take."""

    def __init__(self, kind: str, given: object) -> None:
        self.kind, self.given = kind, short_text(given)


class GivenFunctions:
    def __init__(self, tracer: Tracer, pauses: Collection[int]) -> None:
        """`pauses` are the lines that only wait for Enter."""
        self._tracer, self._pauses = tracer, pauses
        self._has_run_out = False

    def input(self, prompt: object = "") -> str:
        tracer = self._tracer
        if tracer.line in self._pauses:
            return ""
        if self._has_run_out:
            tracer.stop("input")
        tracer.take_output()
        line = sys.stdin.readline()
        if prompt:
            tracer.record(Prompt(tracer.line, f"{prompt}{line.rstrip()}\n"[-1000:]))
        if not line:
            self._has_run_out = True
            raise EOFError("EOF when reading a line")
        return line.rstrip("\n")

    def move(self, *values: Any, **named: Any) -> None:
        values += tuple(named.pop(name) for name in ("disc", "source", "target") if name in named)
        pegs = [label_of(value) for value in values[-2:]]
        has_disc = len(values) == 3 and type(values[0]) is int
        if named or not (has_disc or len(values) == 2) or not (pegs[0] and pegs[1]):
            raise MisuseError("move-misused", values)
        self._tracer.record(Move(self._tracer.line, values[0] if has_disc else None, pegs[0], pegs[1]))

    def carry_two(self, *values: object) -> None:
        ends, line = [(label_of(peg) or "").upper() for peg in values], self._tracer.line
        if len(ends) != 2 or len(set(ends) & set("ABC")) != 2:
            raise MisuseError("carry-misused", values)
        for event in carried(line, *ends):
            self._tracer.record(event)
