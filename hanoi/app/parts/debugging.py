"""Pausing among the calls of the solution or the program on show."""

from dataclasses import replace
from typing import NamedTuple

from hanoi.app.modes.plan_calls import PlanCall
from hanoi.app.modes.replay import Program
from hanoi.app.modes.timeline import Pause, Timeline
from hanoi.app.parts.timelines import timeline_on_show
from hanoi.app.session import Session
from hanoi.game.calls import Calling, CallNode, Moving, Path, Returning, call_text
from hanoi.game.debugger import Debugger
from hanoi.game.stepping import Place
from hanoi.puzzle.message import Message
from hanoi.solver.reasons import disc_span


class DebugState(NamedTuple):
    """A mode that has calls, and where it stands among them."""

    mode: Timeline
    debugger: Debugger
    place: Place

    @property
    def chosen(self) -> Path:
        """The call that was chosen, or else the one that is running."""
        pause = self.mode.pause
        return pause.chosen if pause and pause.chosen is not None else self.place.path[:-1]

    @property
    def fault(self) -> Path | None:
        return self.mode.fault

    @property
    def line_path(self) -> Path:
        """The action whose line is marked: the next to run, or the one that a chosen caller waits for."""
        chosen, path = self.chosen, self.place.path
        if chosen and chosen == self.fault and self.mode.pause and self.mode.pause.at_fault:
            return chosen
        return path[: len(chosen) + 1] if path[: len(chosen)] == chosen else path


def debug_state(session: Session) -> DebugState | None:
    """Where the debugger stands among the calls on show. None if there are no calls."""
    timeline = timeline_on_show(session)
    debugger = timeline.debugger()
    return DebugState(timeline, debugger, timeline.place_in(debugger)) if debugger else None


def step(session: Session, now: DebugState, how: str) -> None:
    """Go `into`, `over`, `out` or `back`. Over and out count from the chosen call, as in any debugger."""
    debugger, path = now.debugger, now.place.path
    if how in ("into", "back"):
        place = debugger.into(now.place) if how == "into" else debugger.back(now.place)
        run = None
    else:
        path = now.line_path if now.line_path == path[: len(now.line_path)] else path
        run = path if how == "over" else path[:-1]
        place = debugger.past(run)
    message = None
    # If the program was stopped here, the status reports that instead.
    if place != debugger.end or place.done:
        if how == "into" and len(place.path) > len(path):
            message = _entered(debugger.stack(place.path)[-1])
        elif run is not None and isinstance(action := debugger.action(run), Calling):
            message = _carried(action.call)
    pause_at(session, now, place, message=message)


def choose(session: Session, now: DebugState, path: Path, kept: frozenset[Path]) -> None:
    """Select an action in the tree. A running call is shown where it waits; any other is jumped to."""
    debugger, here = now.debugger, now.place
    action = debugger.action(path)
    if not isinstance(action, Calling):
        place = min(Place(path, done=isinstance(action, Moving)), debugger.end)
        pause_at(session, now, place, kept=kept)
    elif here.path[: len(path)] == path and here.path != path:
        message = None
        if len(here.path) > len(path) + 1:
            line = action.call.actions[here.path[len(path)]].line
            message = Message("calls.waiting", call=title(action.call), line=line)
        pause_at(session, now, here, path, message, kept)
    else:
        pause_at(session, now, min(Place(path), debugger.end), path, kept=kept)


def pause_at(
    session: Session,
    now: DebugState,
    place: Place,
    chosen: Path | None = None,
    message: Message | None = None,
    kept: frozenset[Path] = frozenset(),
) -> None:
    mode, debugger, _ = now
    call = debugger.action(place.path[:-1] if chosen is None else chosen)
    action = None if place.done else debugger.action(place.path)
    pause = Pause(
        place,
        chosen,
        message or _describe(debugger, place),
        discs=call.call.discs if isinstance(call, Calling) else None,
        next_move=(action.source, action.target) if isinstance(action, Moving) else None,
        kept=kept,
    )
    # What was closed by hand opens again when the debugger goes into it.
    branches = tuple(
        (path, is_open) for path, is_open in mode.branches if is_open or place.path[:-1][: len(path)] != path
    )
    session.enter(replace(mode.at(debugger.step(place)), pause=pause, branches=branches))


def pause_at_fault(program: Program, moves: int) -> Pause | None:
    """The pause for a fault: at the blamed action if it comes after `moves` moves, or else before the next
    move.
    """
    debugger, fault = program.debugger, program.fault
    if debugger is None:
        return None
    place = debugger.before_move(moves + 1)
    if fault and debugger.step(Place(fault)) == moves:
        place = min(Place(fault), debugger.end)
    is_call = fault is not None and isinstance(debugger.action(fault), Calling)
    return Pause(place, fault if is_call else None, at_fault=True)


def title(call: CallNode) -> str:
    """A call as a sentence names it."""
    return str(call.carry) if isinstance(call, PlanCall) else call_text(call)


def _entered(call: CallNode) -> Message:
    if call.discs:
        return Message("status.entered", call=title(call), discs=disc_span(*call.discs))
    returns_at_once = len(call.actions) == 1 and isinstance(call.actions[0], Returning)
    return Message("calls.entered-base" if returns_at_once else "calls.entered", call=title(call))


def _carried(call: CallNode) -> Message | None:
    if call.discs and call.moves:
        return Message("status.carried", call=title(call), discs=disc_span(*call.discs), count=call.moves)
    return None


def _describe(debugger: Debugger, place: Place) -> Message | None:
    """The status message for a place. None before an illegal move, which the status explains separately."""
    action, call = debugger.action(place.path), title(debugger.stack(place.path)[-1])
    if isinstance(action, Calling):
        return Message("calls.will-call", line=action.line, call=title(action.call))
    if isinstance(action, Moving):
        if place == debugger.end:
            return None
        key = "calls.moved" if place.done else "calls.will-move"
        return Message(key, line=action.line, source=action.source, target=action.target)
    if action is None:
        return Message("calls.stopped", call=call)
    if place.done:
        return Message("calls.finished", call=call)
    if action.value is None:
        return Message("calls.will-return", call=call)
    return Message("calls.will-return-value", call=call, value=action.value)
