"""Our own keys in a storage that is shared, and may be full, blocked or damaged."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from hanoi.game.recorded import new_id
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message

T = TypeVar("T")

_PREFIX = "hanoi-game:"
_ASIDE = "aside:"


class Storage(Protocol):
    """A browser's localStorage, or anything like it. Any call may raise OSError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class SafeStorage:
    """A wrapper for a storage that never raises, and never overwrites a value that it could not read."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._stuck: set[str] = set()  # unreadable, with no room to be moved aside
        self._warnings: list[Message] = []

    def names(self, kind: str) -> list[str]:
        try:
            keys = self._storage.keys()
        except OSError:
            return []
        return [key.removeprefix(_PREFIX) for key in keys if key.startswith(_PREFIX + kind)]

    def text(self, name: str) -> str | None:
        try:
            return self._storage.get(_PREFIX + name)
        except OSError:
            return None

    def read(self, name: str, parse: Callable[[str], T]) -> T | None:
        """The value, or None if there is none. One that cannot be parsed is set aside, with a warning."""
        if name in self._stuck or (text := self.text(name)) is None:
            return None
        try:
            return parse(text)
        except HanoiError as error:
            self._warnings.append(Message("notice.set-aside", cause=error.message))
            if self.write(f"{_ASIDE}{new_id()}:{name}", text):
                self.remove(name)
            else:
                self._stuck.add(name)
            return None

    def write(self, name: str, text: str) -> bool:
        if name in self._stuck:
            return False
        try:
            self._storage.set(_PREFIX + name, text)
        except OSError:
            return False
        return True

    def write_or_remove(self, name: str, text: str | None) -> bool:
        """Write a value, or remove it if it is None or the write fails, so that no stale value remains."""
        if text is not None and self.write(name, text):
            return True
        self.remove(name)
        return text is None

    def remove(self, name: str) -> None:
        try:
            self._storage.remove(_PREFIX + name)
        except OSError:
            return

    def set_aside(self) -> dict[str, str]:
        """The values that could not be read, exactly as they were found."""
        return {name: self.text(name) or "" for name in self.names(_ASIDE)}

    def pop_warnings(self) -> list[Message]:
        warnings, self._warnings = self._warnings, []
        return warnings
