"""A program's values as short text. None of the program's own code, such as a `__repr__`, is run for it."""

from collections import deque
from itertools import islice
from typing import Any

from hanoi.judge.finding import clipped

_ITEMS = 8
_BRACKETS: dict[type, str] = {list: "[]", deque: "[]", tuple: "()", set: "{}"}


def fields_of(value: object) -> dict[str, object]:
    if isinstance(value, tuple) and hasattr(type(value), "_fields"):
        return dict(zip(type(value)._fields, value, strict=False))  # type: ignore[attr-defined]
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        return {}


def label_of(value: object) -> str | None:
    """The name that a value carries, as one that stands for a peg may."""
    if type(value) is str or (type(value) is int and abs(value) < 10**6):
        return clipped(str(value))
    if type(value) is tuple and len(value) == 2:  # a stack and its name
        return next((clipped(part) for part in value if type(part) is str), None)
    fields = fields_of(value)
    names = (fields[key] for key in fields if key.strip("_") in ("name", "label", "id"))
    return next((label_of(name) for name in names if type(name) in (str, int)), None)


def short_text(value: Any, depth: int = 2) -> str:
    kind = type(value)
    if kind is str:
        text = repr(value[:40])
    elif value is None or kind in (bool, float) or (kind is int and value.bit_length() < 128):
        text = repr(value)
    elif kind in _BRACKETS:
        items = [short_text(item, depth - 1) for item in islice(value, _ITEMS if depth else 0)]
        text = ", ".join(items + ["…"] * (len(value) > len(items))).join(_BRACKETS[kind])
    elif kind is dict:
        text = "{…}" if value else "{}"
    else:
        text = f"<{label_of(value) or kind.__name__}>"
    return clipped(text)


def as_printed(item: object) -> str:
    """An item of a list of moves, as a line that the program might have printed."""
    if type(item) is str:
        return item[:200]
    if fields := item if type(item) is dict else fields_of(item):
        return ", ".join(
            f"{label_of(key)}: {label_of(value)}" for key, value in islice(fields.items(), _ITEMS)
        )
    if isinstance(item, tuple | list):
        return " ".join(label_of(part) or "?" for part in item[:_ITEMS])
    return ""
