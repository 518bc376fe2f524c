"""Finding in a trace the function that does the work."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hanoi.judge.names import is_count_name
from hanoi.judge.trace import Call, Event, Return

_ENOUGH_EVENTS = 3_000


class Solver(NamedTuple):
    """The function that is given the number of discs. It is usually recursive."""

    function: str
    defined_on: int
    count_name: str  # the parameter that is the number of discs

    def makes(self, event: Event) -> bool:
        """Whether the event is a call of this function."""
        return type(event) is Call and event.defined_on == self.defined_on and event.function == self.function

    def first_call(self, events: Sequence[Event]) -> Call | None:
        return next((event for event in events if isinstance(event, Call) and self.makes(event)), None)

    def count_in(self, call: Call | None) -> int | None:
        count = call.arguments.get(self.count_name) if call else None
        return count if isinstance(count, int) else None


def with_callers(events: Sequence[Event]) -> Iterator[tuple[int, Event, list[Call]]]:
    """Each event after its index, with the calls that are running. That list changes as the walk goes on."""
    running: list[Call] = []
    for index, event in enumerate(events):
        yield index, event, running
        if type(event) is Call:
            running.append(event)
        elif type(event) is Return and running:
            running.pop()


def self_calls(events: Sequence[Event]) -> dict[tuple[str, int], list[tuple[Call, Call]]]:
    """For each function that calls itself, each such call after its caller."""
    links: dict[tuple[str, int], list[tuple[Call, Call]]] = {}
    for _, event, running in with_callers(events):
        if type(event) is Call and running and running[-1].callee == event.callee:
            links.setdefault(event.callee, []).append((running[-1], event))
    return links


def find_recursion(events: Sequence[Event]) -> Solver | None:
    """Of the functions that call themselves, the one with most parameters: another may only count."""
    links = self_calls(events[:_ENOUGH_EVENTS])
    for function in sorted(links, key=lambda function: -len(links[function][0][0].arguments)):
        if count_name := _count_name(links[function]):
            return Solver(*function, count_name)
    return None


def find_loop(events: Sequence[Event]) -> Solver | None:
    """For a program with no recursion: a function that is called once, with the number of discs and pegs."""
    calls = [event for event in events[:_ENOUGH_EVENTS] if type(event) is Call]
    uses = Counter(call.function for call in calls)
    for call in calls:
        counts = [
            name for name, value in call.arguments.items() if is_count_name(name) and type(value) is int
        ]
        if counts and len(call.arguments) > 2 and uses[call.function] == 1:
            return Solver(call.function, call.defined_on, counts[0])
    return None


def _count_name(links: list[tuple[Call, Call]]) -> str | None:
    def likelihood(name: str) -> tuple[bool, bool, int]:
        pairs = [(caller.arguments.get(name), call.arguments.get(name)) for caller, call in links]
        falls = sum(isinstance(old, int) and new == old - 1 for old, new in pairs)
        return 2 * falls > len(pairs), is_count_name(name), falls

    first, second = (call.arguments for call in links[0])  # The first call may leave its count as None.
    numbers = [name for name in first if isinstance(first[name], int) or isinstance(second.get(name), int)]
    return max(numbers, key=likelihood, default=None)
