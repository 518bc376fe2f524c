"""Shortcuts, as listed in How to play. The board reports the pegs' keys itself."""

from typing import Literal, NamedTuple

from hanoi.app.course import allows
from hanoi.app.model import Model
from hanoi.app.modes import Replay, pause_of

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
    return intent if intent and allows(model, *intent) else None


def _meaning(model: Model, key: Key) -> tuple[str, ...] | None:
    if key.name == "escape":
        return ("escape",)
    if key.name in _PAGES and not (model.dialog or key.control):
        is_in_editor = key.focus == "text" and model.session.tab != "steps"
        return None if is_in_editor else _stepping(model, _PAGES[key.name])
    if model.dialog or key.focus == "text":
        return None
    if key.control:
        return {"z": ("redo",) if key.shift else ("undo",), "y": ("redo",)}.get(key.name)
    if key.focus == "tab":
        tabs = model.session.tabs
        here = tabs.index(model.session.tab)
        index = {"arrowleft": here - 1, "arrowright": here + 1, "home": 0, "end": -1}.get(key.name)
        if index is not None:
            return "tab", tabs[index % len(tabs)]
    if key.name in _ARROWS:
        return None if key.focus == "choice" else _stepping(model, _ARROWS[key.name])
    return _SINGLE_KEYS.get(key.name) if model.settings.shortcuts else None


def _stepping(model: Model, direction: int) -> tuple[str, ...] | None:
    """The intent for a step key. It steps by calls if the debugger is paused, and otherwise by moves."""
    session = model.session
    if pause_of(session.mode):
        return "tree:step", "into" if direction > 0 else "back"
    has_steps = session.tab == "steps" or isinstance(session.mode, Replay)
    return ("step-by", str(direction)) if has_steps else None
