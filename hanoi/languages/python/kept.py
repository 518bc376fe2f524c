"""Moves that a program keeps in a list, returns or yields, and the lines that made them."""

from typing import TypeVar

from hanoi.judge.trace import Event, Keep
from hanoi.languages.python.values import as_printed

T = TypeVar("T")

_MOST_ITEMS = 100_000


class KeptValues:
    """Notes each value as it is made. Only the end of the run shows which of them are the answer."""

    def __init__(self, events: list[Event]) -> None:
        self._events = events
        self._made: dict[int, tuple[int, object]] = {}  # by id: the index of its event, and the value
        self._lists: dict[int, list[object]] = {}
        self._yielded: list[object] = []
        self._results: list[tuple[int, int, int, list[object]]] = []  # depth, event, line and items

    def note_made(self, value: object, line: int) -> None:
        if id(value) not in self._made:
            self._made[id(value)] = len(self._events), value
            self._events.append(Keep(line, "", -1))

    def note_list(self, holder: T) -> T:
        if isinstance(holder, list):
            self._lists[id(holder)] = holder
        return holder

    def note_yield(self, value: object, line: int) -> None:
        if not self._yielded or value is not self._yielded[-1]:  # If it is, it is only being handed on.
            self._yielded.append(value)
            self._made.pop(id(value), None)
            self.note_made(value, line)

    def note_result(self, value: object, depth: int, line: int) -> None:
        if (not self._results or depth <= self._results[0][0]) and (items := _items_of(value)):
            self._results = [result for result in self._results if result[0] == depth]
            self._results.append((depth, len(self._events), line, items))

    def release(self) -> None:
        """Let go of the values, for a program that has filled the memory with them."""
        self._made = {key: (index, None) for key, (index, _) in self._made.items()}
        self._lists, self._yielded, self._results = {}, [], []

    def events(self) -> list[Event]:
        """All events, with a `Keep` for each item of the answer and for nothing else."""
        largest = max([self._yielded, *self._lists.values()], key=len)
        results = self._results
        if sum(len(items) for *_, items in results) < 2 < len(largest) or not results:
            results = [(0, len(self._events), 0, largest[:_MOST_ITEMS])]
        placed: dict[int, list[Event]] = {}
        place = 0
        for _, returned_at, returned_on, items in results:
            is_traced = len({id(item) for item in items} & self._made.keys()) == len(items)
            for item in items:
                at = self._made[id(item)][0] if is_traced else returned_at
                line = self._events[at].line if is_traced else returned_on
                placed.setdefault(at, []).append(Keep(line, as_printed(item), place := place + 1))
        if not placed and not self._made:
            return self._events
        events: list[Event] = []
        for at, event in enumerate(self._events):
            events += placed.get(at, ())
            if type(event) is not Keep:
                events.append(event)
        return events + placed.get(len(self._events), [])


def _items_of(result: object) -> list[object]:
    if type(result) is str:
        return list(result.splitlines()[:_MOST_ITEMS])
    if type(result) is tuple and len(result) == 2 and {type(part) for part in result} == {int, list}:
        return _items_of(next(part for part in result if type(part) is list))  # the moves and their number
    is_list = type(result) is list and result and type(result[0]) is not int
    return result[:_MOST_ITEMS] if is_list and type(result) is list else []
