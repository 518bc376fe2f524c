"""Shortcuts, as listed in How to play. The board reports the pegs' keys itself."""

from typing import Literal, NamedTuple

from hanoi.app.model import Model

_ARROWS = {"arrowleft": -1, "arrowright": 1}
_PAGES = {"pageup": -1, "pagedown": 1}  # what a presenter's clicker sends
_SINGLE_KEYS = {
    "h": ("hint",),
    "u": ("undo",),
    "r": ("redo",),
    "s": ("solve",),
    "n": ("dialog", "puzzle"),
    "?": ("dialog", "help"),
}


class Key(NamedTuple):
    name: str  # in lower case
    focus: Literal["text", "choice", "tab", "other"] = "other"  # a choice, such as a slider, uses the arrows
    control: bool = False
    shift: bool = False


def intent_for(model: Model, key: Key) -> tuple[str, ...] | None:
    intent = _meaning(model, key)
    return intent if intent and model.session.may.send(*intent) else None


def _meaning(model: Model, key: Key) -> tuple[str, ...] | None:
    session = model.session
    if key.name == "escape":
        return ("escape",)
    if model.dialog:
        return None
    if key.name in _PAGES and not key.control:
        is_in_editor = key.focus == "text" and session.screen != "learn"
        return None if is_in_editor else _stepping(model, _PAGES[key.name])
    if key.focus == "text":
        return None
    if key.control:
        return {"z": ("redo",) if key.shift else ("undo",), "y": ("redo",)}.get(key.name)
    here = session.tabs.index(session.tab)
    index = {"arrowleft": here - 1, "arrowright": here + 1, "home": 0, "end": -1}.get(key.name)
    if key.focus == "tab" and index is not None:
        return "tab", session.tabs[index % len(session.tabs)]
    if key.name in _ARROWS:
        return None if key.focus == "choice" else _stepping(model, _ARROWS[key.name])
    if key.name == "s" and session.is_contested and session.screen != "home" and not session.mode.running:
        return ("dialog", "more") if model.settings.shortcuts else None  # The menu says the price first.
    return _SINGLE_KEYS.get(key.name) if model.settings.shortcuts else None


def _stepping(model: Model, direction: int) -> tuple[str, ...] | None:
    """The intent for a step key. It steps by calls if the debugger is paused, and otherwise by moves."""
    mode = model.session.mode
    if model.session.sheet == "class":  # There is no board, and these keys scroll the table.
        return None
    if mode.steps_by_calls:
        return "tree:step", "into" if direction > 0 else "back"
    return ("step-by", str(direction)) if mode.is_looking else None
