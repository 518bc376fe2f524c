"""Our own keys in a storage that is shared, and may be full, blocked or damaged."""

from collections.abc import Callable
from os import urandom
from typing import Protocol, TypeVar

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message

T = TypeVar("T")

PREFIX = "hanoi-game:"
ASIDE = "aside:"


class Storage(Protocol):
    """A browser's localStorage, or anything like it. Any call may raise OSError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


def new_id() -> str:
    return urandom(6).hex()


class Shelf:
    """Never raises, and never writes over what it could not read."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._stuck: set[str] = set()  # unreadable, with no room to be moved aside
        self.news: list[Message] = []

    def names(self, kind: str) -> list[str]:
        try:
            keys = self._storage.keys()
        except OSError:
            return []
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX + kind)]

    def text(self, name: str) -> str | None:
        try:
            return self._storage.get(PREFIX + name)
        except OSError:
            return None

    def read(self, name: str, parse: Callable[[str], T]) -> T | None:
        if name in self._stuck or (text := self.text(name)) is None:
            return None
        try:
            return parse(text)
        except HanoiError as error:
            self.news.append(Message("notice.set-aside", cause=error.message))
            if self.write(f"{ASIDE}{new_id()}:{name}", text):
                self.remove(name)
            else:
                self._stuck.add(name)
            return None

    def write(self, name: str, text: str) -> bool:
        if name in self._stuck:
            return False
        try:
            self._storage.set(PREFIX + name, text)
        except OSError:
            return False
        return True

    def remove(self, name: str) -> None:
        try:
            self._storage.remove(PREFIX + name)
        except OSError:
            return
