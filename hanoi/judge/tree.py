"""A solution as a tree of calls. Calls that only draw, or only print one move, are left out."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from hanoi.game.calls import Action, Calling, Moving, Path, Returning
from hanoi.judge.finding import clipped
from hanoi.judge.recursion import Solver
from hanoi.judge.trace import Call, Event, Return, Shown, Value, peg_name_of

_MOST_ARGUMENTS = 12


class TracedCall(NamedTuple):
    """A `CallNode` that really ran."""

    name: str
    arguments: Sequence[tuple[str, str]]
    line: int
    discs: tuple[int, int] | None
    moves: int
    actions: Sequence[Action]
    event: Call | None = None  # Only the judge needs this, so the page is not sent it.


class PlacedMove(NamedTuple):
    event: int
    move: Moving
    names: tuple[str, str]  # the program's own, for its source and target


def grow_tree(events: Sequence[Event], moves: Sequence[PlacedMove], recursion: Solver | None) -> Calling:
    """The innermost call that holds the whole of the work, and the line that made it."""
    by_event: dict[int, list[int]] = defaultdict(list)
    for number, placed in enumerate(moves):
        by_event[placed.event].append(number)
    stack = [_OpenCall(Call(0, "program", 1, {}))]
    for index, event in enumerate([*events, None]):
        stack[-1].actions += [(number, moves[number].move) for number in by_event.get(index, ())]
        if type(event) is Call:
            stack.append(_OpenCall(event))
        elif type(event) is Return and len(stack) > 1:
            stack.pop().close(Returning(event.line or 1, event.value), stack[-1], moves, recursion)
    while len(stack) > 1:
        stack.pop().close(None, stack[-1], moves, recursion)
    root = Calling(0, stack[0].as_call(None, recursion))
    while len(inner := [a for a in root.call.actions if not isinstance(a, Returning)]) == 1:
        if is_recursive(root, recursion) or not isinstance(inner[0], Calling) or not inner[0].call.line:
            break
        root = inner[0]
    return root


def is_recursive(action: Action, recursion: Solver | None) -> bool:
    event = traced(action).event if isinstance(action, Calling) else None
    return bool(recursion and event and recursion.makes(event))


def traced(action: Calling) -> TracedCall:
    assert isinstance(action.call, TracedCall)
    return action.call


def values_of(action: Calling) -> Mapping[str, Value]:
    event = traced(action).event
    return event.arguments if event else {}


def walk(call: Calling, path: Path = ()) -> Iterator[tuple[Path, Action]]:
    """Every action in the call, in order."""
    for index, action in enumerate(call.call.actions):
        yield (*path, index), action
        if isinstance(action, Calling):
            yield from walk(action, (*path, index))


def shown(value: Value) -> str:
    return clipped(value.name or value.text if isinstance(value, Shown) else repr(value))


class _OpenCall:
    def __init__(self, event: Call) -> None:
        self.event = event
        self.actions: list[tuple[int | None, Action]] = []  # each after the number of its first move

    def close(
        self,
        end: Returning | None,
        caller: "_OpenCall",
        moves: Sequence[PlacedMove],
        recursion: Solver | None,
    ) -> None:
        numbers = [number for number, _ in self.actions if number is not None]
        is_helper = end and self.event.line and not (recursion and recursion.makes(self.event))
        if (
            is_helper
            and len(self.actions) == 1
            and numbers
            and isinstance(move := self.actions[0][1], Moving)
        ):
            line = self.event.line if self._does_as_asked(moves[numbers[0]].names) else move.line
            caller.actions.append((numbers[0], move._replace(line=line)))
        elif self.actions or not is_helper:
            call = Calling(self.event.line, self.as_call(end, recursion))
            caller.actions.append((min(numbers, default=None), call))

    def as_call(self, end: Returning | None, recursion: Solver | None) -> TracedCall:
        """A call may make its parts in one order, and join their moves in another, which counts."""
        ordered = iter(
            sorted((pair for pair in self.actions if pair[0] is not None), key=lambda pair: pair[0] or 0)
        )
        actions = [action if number is None else next(ordered)[1] for number, action in self.actions]
        count = sum(action.call.moves if isinstance(action, Calling) else 1 for action in actions)
        event = self.event
        arguments = [(clipped(name), shown(value)) for name, value in event.arguments.items()]
        discs = self._discs(actions, recursion)
        return TracedCall(
            clipped(event.function),
            arguments[:_MOST_ARGUMENTS],
            event.defined_on,
            discs,
            count,
            [*actions, end] if end else actions,
            event,
        )

    def _discs(self, actions: list[Action], recursion: Solver | None) -> tuple[int, int] | None:
        own = [action.disc for action in actions if isinstance(action, Moving) and action.disc]
        if not self.event.defined_on and own:
            return min(own), max(own)
        count = recursion.count_in(self.event) if recursion and recursion.makes(self.event) else None
        if not count or not 0 < count <= 64:
            return None
        return (own[0], own[0]) if count == 1 and len(own) == 1 else (1, count)

    def _does_as_asked(self, names: tuple[str, str]) -> bool:
        """Whether a helper moves between the pegs that it was given. If not, the fault is its own."""
        given = [(peg_name_of(value) or "").lower() for value in self.event.arguments.values()]
        rest = iter(given)
        return not set(names) <= set(given) or all(name in rest for name in names)
