"""The call tree of whatever is on show, with the debugger's buttons. Learn and Code both embed it."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from hanoi.app.model import Intents, Model, Panel
from hanoi.app.parts import debugging
from hanoi.app.parts.debugging import DebugState, debug_state
from hanoi.game.calls import Calling, CallNode, Moving, Path, Returning, call_text
from hanoi.game.outline import Entry, outline
from hanoi.game.stepping import Place
from hanoi.solver.reasons import disc_span
from hanoi.text.language import Language

_MOST_INDENTS = 11
_LONGEST_NOTED = 9999  # a step's number

_WORDS = (
    *("tree", "into", "over", "out", "keys", "by-moves", "by-calls"),
    *("is-finished", "is-running", "is-coming", "base-case", "stop"),
)


class Row(NamedTuple):
    key: str  # its path, which its intents take
    kind: str  # call, move, return, stop or gap
    state: str  # finished, running or coming
    text: str
    note: str
    unseen: str  # for a screen reader: what the marks and colours show
    size: int  # the largest disc that it moves, or 0
    indent: int
    level: tuple[int, int, int]  # its depth, its place among its caller's actions, and their number
    branch: str  # open, partial or closed; empty if it has nothing inside
    is_current: bool
    is_chosen: bool
    is_fault: bool


class TreeView(NamedTuple):
    rows: list[Row]
    indents: int  # to leave room for
    followed: str  # the key of the row to keep in sight
    line: int | None  # the running line, counted from 1
    arguments: list[tuple[str, str]]  # of the chosen call
    about: str
    enabled: set[str]  # of into, over and out
    by_calls: bool  # whether the arrow keys go through calls, or else moves
    words: dict[str, str]


class TreePanel(Panel):
    def intents(self) -> Intents:
        return {"step": self._step, "choose": self._choose, "toggle": self._toggle, "keys": self._keys}

    def _step(self, how: str) -> None:
        if now := debug_state(self.session):
            debugging.step(self.session, now, how)

    def _choose(self, key: str) -> None:
        now = debug_state(self.session)
        entries = _entries(now) if now else []
        if now and (entry := _find(entries, key)):
            # What is open stays so for now, or the row would jump from under the pointer.
            kept = frozenset(each.path for each in entries if each.is_open and not each.is_partial)
            debugging.choose(self.session, now, entry.path, kept)

    def _toggle(self, key: str) -> None:
        now = debug_state(self.session)
        if now and (entry := _find(_entries(now), key)):
            branches = dict(now.mode.branches) | {entry.path: entry.is_partial or not entry.is_open}
            self.session.enter(replace(now.mode, branches=tuple(branches.items())))

    def _keys(self, through: str) -> None:
        if (now := debug_state(self.session)) and through == "calls":
            debugging.pause_at(self.session, now, now.place)
        elif now:
            self.session.enter(now.mode.at(now.mode.step))


def tree_view(model: Model) -> TreeView | None:
    now = debug_state(model.session)
    return tree_of(now, model.lang) if now else None


def tree_of(now: DebugState, lang: Language) -> TreeView:
    debugger, place, pause = now.debugger, now.place, now.mode.pause
    entries = _entries(now)
    chosen = pause.chosen if pause else None
    current = _shown_for(place.path, entries)
    deepest, discs = max(each.indent for each in entries), debugger.root.discs
    outdent = max(deepest - _MOST_INDENTS, 0)
    words = {name: lang.say(f"calls.{name}") for name in _WORDS}
    rows = [_row(each, now, current, chosen, outdent, lang, words) for each in entries]
    action, call = debugger.action(now.line_path), debugger.action(now.chosen)
    assert isinstance(call, Calling)
    is_over = place == debugger.end
    return TreeView(
        rows=rows,
        indents=min(max(deepest, discs[1] + 1 if discs else 1), _MOST_INDENTS),
        followed=_key(current if chosen is None else _shown_for(chosen, entries)),
        line=action.line if action and not (is_over and place.done) else None,
        arguments=list(call.call.arguments),
        about=_about(call.call, debugger.step(Place(now.chosen)), lang),
        enabled=set() if is_over else {"into", "over", "out"},
        by_calls=pause is not None,
        words=words,
    )


def _entries(now: DebugState) -> list[Entry]:
    pause = now.mode.pause
    places = [now.place.path, *([now.fault] if now.fault else [])]
    branches = dict.fromkeys(pause.kept, True) if pause else {}
    if pause and pause.chosen is not None and now.place.path[:-1][: len(pause.chosen)] == pause.chosen:
        branches[pause.chosen] = True
    return outline(now.debugger, places, branches | dict(now.mode.branches))


def _shown_for(path: Path, entries: list[Entry]) -> Path:
    """A closed call stands for whatever is inside it."""
    return next(each.path for each in reversed(entries) if each.path == path[: len(each.path)])


@lru_cache(maxsize=256)  # the outer calls are the same from step to step
def _key(path: Path) -> str:
    return ".".join(map(str, path)) or "root"


def _find(entries: list[Entry], key: str) -> Entry | None:
    return next((entry for entry in entries if _key(entry.path) == key), None)


def _row(
    entry: Entry,
    now: DebugState,
    current: Path,
    chosen: Path | None,
    outdent: int,
    lang: Language,
    words: dict[str, str],
) -> Row:
    path, action = entry.path, entry.action
    state, is_fault = _state(path, now), path == now.fault and not entry.skipped
    size, note, spoken, branch = 0, "", "", ""
    if isinstance(action, Calling):
        call = action.call
        kind, text, size = "call", call_text(call), call.discs[1] if call.discs else 0
        spoken = ", ".join(map("=".join, call.arguments))
        branch = "partial" if entry.is_partial else "open" if entry.is_open else "closed"
        if len(call.actions) == 1 and isinstance(call.actions[0], Returning):
            note = words["base-case"]
    elif isinstance(action, Moving):
        kind, text, size = "move", f"{action.source} → {action.target}", action.disc or 0
        spoken = lang.say(disc_span(size, size)) if size else ""
        if entry.moves_before < _LONGEST_NOTED:
            note = lang.say("calls.step", step=now.mode.moves_before + entry.moves_before + 1)
    elif isinstance(action, Returning):
        kind, text = "return", f"return {action.value or ''}".strip()
    elif entry.skipped:
        kind, text = "gap", lang.say("calls.gap", count=entry.skipped)
    else:
        kind, text = "stop", words["stop"]
    if is_fault:
        note = lang.say(now.mode.fault_note or "calls.fault")
    return Row(
        key=_key(path),
        kind=kind,
        state=state,
        text=text,
        note=note,
        unseen=", ".join(filter(None, (spoken, words[f"is-{state}"]))),
        size=size,
        indent=max(entry.indent - outdent, 0),
        level=(len(path) + 1, path[-1] + 1 if path else 1, entry.siblings),
        branch=branch,
        is_current=path == current,
        is_chosen=path == chosen,
        is_fault=is_fault,
    )


def _state(path: Path, now: DebugState) -> str:
    here, done = now.place
    if path == here:
        return "finished" if done else "coming"
    if path == here[: len(path)]:
        return "finished" if done and now.place == now.debugger.end else "running"
    return "finished" if path < here else "coming"


def _about(call: CallNode, moves_before: int, lang: Language) -> str:
    first, last = moves_before + 1, moves_before + call.moves
    if not call.moves:
        return lang.say("calls.no-moves")
    if call.discs is None:
        return lang.say("calls.moves" if call.moves > 1 else "calls.one-move", first=first, last=last)
    key = "steps.call-span" if call.moves > 1 else "steps.call"
    return lang.say(key, discs=disc_span(*call.discs), first=first, last=last)
