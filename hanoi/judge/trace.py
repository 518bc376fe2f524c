"""The record of one run of a program, which is all that the judge sees. docs/trace.md gives its JSON."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from hanoi.judge.finding import Finding


class Shown(NamedTuple):
    """An argument that is neither a whole number nor a string."""

    text: str
    name: str | None = None  # that of the peg which it may stand for


Value = int | str | Shown


class Call(NamedTuple):
    line: int  # in the caller; 0 if the judge made the call
    function: str
    defined_on: int  # 0 for a function that the program was given
    arguments: Mapping[str, Value]

    @property
    def callee(self) -> tuple[str, int]:
        """What tells its function from every other."""
        return self.function, self.defined_on


class Return(NamedTuple):
    line: int
    value: str | None = None


class Print(NamedTuple):
    line: int  # 0 if it is not known
    text: str


class Prompt(NamedTuple):
    """A question, and what was typed in answer."""

    line: int
    text: str


class Move(NamedTuple):
    """A disc went from one of the program's lists to another, or the given `move` was called."""

    line: int
    disc: int | None
    source: str
    target: str


class Keep(NamedTuple):
    """A value was made that ended up in the list which the program returns, yields or fills."""

    line: int
    text: str
    place: int  # in that list


Event = Call | Return | Print | Prompt | Move | Keep
# "unknown" is a failure that may be ours, such as a module that is not installed.
Ending = Literal["finished", "syntax", "error", "unknown", "input", "steps", "output", "depth"]


class Trace(NamedTuple):
    events: Sequence[Event]
    ending: Ending = "finished"
    failure: Finding | None = None  # why it ended, unless it finished
    has_read: bool = False  # whether it read its input
    tower: int | None = None  # how many discs its lists held

    @property
    def output(self) -> str:
        return "".join(event.text for event in self.events if type(event) is Print)


_EVENTS = {kind.__name__.lower(): kind for kind in (Call, Return, Print, Prompt, Move, Keep)}


def trace_to_json(trace: Trace) -> str:
    events = [[type(event).__name__.lower(), *event] for event in trace.events]
    failure = trace.failure and trace.failure._asdict()
    return json.dumps(trace._asdict() | {"events": events, "failure": failure})


def trace_from_json(text: str) -> Trace:
    fields = json.loads(text)
    events = [event_from(*event) for event in fields["events"]]
    failure = Finding(**fields["failure"]) if fields.get("failure") else None
    return Trace(**fields | {"events": events, "failure": failure})


def event_from(kind: str, *fields: Any) -> Event:
    event: Event = _EVENTS[kind](*fields)
    if isinstance(event, Call):
        given = event.arguments.items()
        return event._replace(arguments={k: Shown(*v) if isinstance(v, list) else v for k, v in given})
    return event


def peg_name_of(value: Value) -> str | None:
    return value.name if isinstance(value, Shown) else str(value)
