"""Something to tell a person, before it has been put into a language."""

import re
from collections.abc import Callable

from hanoi.locales.catalog import Catalog
from hanoi.locales.numbers import grouped

_FIELD = re.compile(r"\{\{(\w+)\}\}")
_QUOTE_LENGTH = 40


class Message:
    """A catalog key and the values that fill its sentence."""

    __slots__ = ("fields", "key")

    def __init__(self, key: str, /, **fields: object) -> None:
        self.key = key
        self.fields = fields

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.fields) == (other.key, other.fields)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.fields!r})"

    def worded(self, catalog: Catalog) -> str:
        """The catalog's sentence, with each `{{name}}` filled in. The field `count` chooses a plural form."""

        def fill(field: re.Match[str]) -> str:
            value = self.fields[field[1]]
            if isinstance(value, Message):
                return value.worded(catalog)
            return grouped(value, catalog.code) if isinstance(value, int) else str(value)

        return _FIELD.sub(fill, catalog.sentence(self.key, self.fields.get("count")))


def as_text(value: object, spell: Callable[[object], str] = str) -> str:
    """The value as text, or its type's name if Python refuses to convert it (an int of 5,000 digits)."""
    try:
        return spell(value)
    except (ValueError, RecursionError):
        return f"<{type(value).__name__}>"


def printable(text: str) -> str:
    """Replace control characters, so that someone's text cannot control a terminal or break a line."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)


def quote(text: str) -> str:
    """Someone's input, cut to one short printable line so that a message can show it."""
    shown = printable(text[:_QUOTE_LENGTH])
    return shown + "…" if len(text) > _QUOTE_LENGTH else shown
