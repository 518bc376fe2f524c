"""How long each attempt at a game has taken. The times are stored beside the game, and removed after it."""

from hanoi.storage.safe_storage import SafeStorage
from hanoi.storage.versions import Format, require, typed

_CLOCK, _GAME = "clock:", "game:"
_FORMAT = Format()
_LONGEST_MS = 10**12


def read_times(storage: SafeStorage, game_id: str) -> list[int]:
    return storage.read(_CLOCK + game_id, _times) or []


def write_times(storage: SafeStorage, game_id: str, times: list[int]) -> None:
    storage.write_or_remove(_CLOCK + game_id, _FORMAT.encode({"times": times}) if any(times) else None)


def remove_unused_times(storage: SafeStorage) -> None:
    for name in storage.names(_CLOCK):
        if storage.text(_GAME + name.removeprefix(_CLOCK)) is None:
            storage.remove(name)


def _times(text: str) -> list[int]:
    times: list[int] = typed(_FORMAT.decode(text), times=list)["times"]
    require(all(type(time) is int and 0 <= time < _LONGEST_MS for time in times))
    return times
