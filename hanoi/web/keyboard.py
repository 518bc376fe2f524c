"""Converts a browser's key event into the model's `Key`."""

from typing import Any, Literal

from hanoi.app.keys import Key
from hanoi.web.dom import closest

_INPUT_METHOD = 229  # in Safari, the key that ends a composition has this code but not `isComposing`
_FOCUS: dict[Literal["choice", "text", "tab"], str] = {
    "choice": "select, [type=range], [type=radio], [type=checkbox]",
    "text": "input, textarea, [contenteditable]",
    "tab": "[role=tab]",
}


def key_of(event: Any) -> Key | None:
    """The key pressed, or None if the press belongs to the browser, the board or an input method."""
    if not hasattr(event, "key") or event.defaultPrevented or event.altKey:
        return None
    if event.isComposing or event.keyCode == _INPUT_METHOD:
        return None
    key = Key(str(event.key).lower(), control=event.ctrlKey or event.metaKey, shift=event.shiftKey)
    target = event.target
    return next(
        (key._replace(focus=focus) for focus, selector in _FOCUS.items() if closest(target, selector)), key
    )
