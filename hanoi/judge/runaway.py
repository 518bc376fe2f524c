"""Why a recursion did not stop."""

from collections.abc import Sequence
from itertools import pairwise

from hanoi.judge.blame import Fault
from hanoi.judge.finding import found
from hanoi.judge.recursion import Solver, with_callers
from hanoi.judge.trace import Call, Event, Keep, Move, Print


def explain_runaway(events: Sequence[Event], recursion: Solver | None) -> tuple[Fault, Call]:
    """Gives also the call to blame. `events` end where the program was stopped, deep in its calls."""
    *_, (_, _, running) = with_callers([*events, Print(0, "")])
    chain = [call for call in running if call.callee == running[-1].callee]
    counts = [count for call in chain if recursion and (count := recursion.count_in(call)) is not None]
    if not recursion or len(counts) < max(len(chain), 3):
        return Fault(found("endless", chain[-1].line, function=chain[-1].function)), chain[-1]
    name = recursion.count_name
    for (before, after), call in zip(pairwise(counts), chain[1:], strict=True):
        fields = {"name": name, "before": before, "after": after, "function": call.function}
        if after >= before and _is_start(call, chain):
            return Fault(found("restarts", call.line, **fields)), call
        if after >= before or after not in (before - 1, 1):
            kind = "no-smaller" if after >= before else "skips-base"
            return Fault(found(kind, call.line, **fields), arguments={name: f"{name} - 1"}), call
    caller, call = next((pair for pair in pairwise(chain) if recursion.count_in(pair[1]) == 0), chain[:2])
    between = events[_index(events, caller) : _index(events, call)]
    kind = "goes-on" if any(type(event) in (Print, Move, Keep) for event in between) else "no-base"
    return Fault(found(kind, call.line, name=name, counts=", ".join(map(str, counts[:4])))), call


def _is_start(call: Call, chain: list[Call]) -> bool:
    """Whether its line asks for the same tower whoever calls, as the call that starts a program does."""
    pairs = [pair for pair in pairwise(chain) if pair[1].line == call.line]
    callers, callees = ({str(pair[side].arguments) for pair in pairs} for side in (0, 1))
    return len(callees) == 1 and callers != callees


def _index(events: Sequence[Event], call: Call) -> int:
    return next(index for index, event in enumerate(events) if event is call)
