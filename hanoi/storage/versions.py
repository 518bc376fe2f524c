"""Stored values are JSON objects with a version, and an older one is migrated as it is read."""

import json
from collections.abc import Callable
from typing import Any

from hanoi.puzzle.errors import HanoiError

Fields = dict[str, Any]


class Format:
    """One kind of stored value. Its first migration turns version 1 into 2, the next 2 into 3, and so on."""

    def __init__(self, *migrations: Callable[[Fields], Fields]) -> None:
        self._migrations = migrations
        self.version = len(migrations) + 1

    def encode(self, fields: Fields) -> str:
        return json.dumps({"version": self.version, **fields}, separators=(",", ":"))

    def version_of(self, text: str) -> int:
        """The version of a stored value, which must be one that `decode` accepts."""
        return int(json.loads(text)["version"])

    def decode(self, text: str) -> Fields:
        """The fields, as the present version has them."""
        try:
            fields: Fields = json.loads(text)
        except (ValueError, RecursionError):
            raise HanoiError("save-damaged") from None
        require(type(fields) is dict and type(fields.get("version")) is int and fields["version"] > 0)
        if (version := fields.pop("version")) > self.version:
            raise HanoiError("save-newer")
        for migrate in self._migrations[version - 1 :]:
            fields = migrate(fields)
        return fields


def typed(fields: Fields, **types: type) -> Fields:
    """Just the named fields, each of which must have its type."""
    require(all(type(fields.get(name)) is kind for name, kind in types.items()))
    return {name: fields[name] for name in types}


def require(condition: bool) -> None:
    if not condition:
        raise HanoiError("save-damaged")
