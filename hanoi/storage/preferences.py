"""The settings. To add one, give `Settings` a field with a default. Stored settings need no migration."""

from typing import Any, NamedTuple

from hanoi.storage.safe_storage import SafeStorage
from hanoi.storage.versions import Fields, Format, require, typed

THEMES = ("auto", "light", "dark")
SPEEDS = (1, 2, 3, 5, 10, 30, 100, 1000)  # moves a second

_FORMAT = Format()


class Settings(NamedTuple):
    lang: str = ""  # empty: the browser's
    theme: str = "auto"
    speed: int = 2
    shortcuts: bool = True
    warn: bool = False
    remaining: bool = True  # whether free play shows the fewest moves to go
    binary: bool = False
    sound: bool = False  # and vibration
    clock: bool = False
    code_language: str = "Python"  # the last one chosen in the Code tab


class Preferences:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage
        self.unsaved: Fields = {}
        self.settings = Settings()
        self.reload()

    def reload(self) -> None:
        """Load any changes that another tab has stored."""
        self.settings = _settings(self._fields())

    def change(self, name: str, value: Any) -> None:
        self.settings = _settings(self._fields() | {name: value})
        self.unsaved[name] = value

    def save(self) -> None:
        # Merge into what is stored now, which may hold another tab's changes or a later release's settings.
        if self.unsaved and self._storage.write("settings", _FORMAT.encode(self._fields())):
            self.unsaved = {}

    def _fields(self) -> Fields:
        return self.settings._asdict() | (self._storage.read("settings", _read_fields) or {}) | self.unsaved


def _read_fields(text: str) -> Fields:
    fields = _FORMAT.decode(text)
    _settings(fields)
    return fields


def _settings(fields: Fields) -> Settings:
    defaults = Settings()._asdict()
    settings = Settings(**typed(defaults | fields, **{name: type(value) for name, value in defaults.items()}))
    require(settings.theme in THEMES and settings.speed in SPEEDS)
    return settings
