"""The player's achievements. Each is a score that only rises, so one tab cannot undo another's progress."""

from hanoi.storage.safe_storage import SafeStorage
from hanoi.storage.versions import Format, require, typed

_PROGRESS = "progress:"
_FORMAT = Format()


class Progress:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage
        self.unsaved: dict[str, int] = {}

    def of(self, name: str) -> int:
        """The score of this name, or 0 if there is none yet."""
        return max(self._storage.read(_PROGRESS + name, _read_score) or 0, self.unsaved.get(name, 0))

    def reach(self, name: str, score: int) -> bool:
        """Record a score, and say whether it is the highest so far."""
        if score <= self.of(name):
            return False
        self.unsaved[name] = score
        return True

    def save(self) -> None:
        for name in list(self.unsaved):
            if self._storage.write(_PROGRESS + name, _FORMAT.encode({"score": self.of(name)})):
                del self.unsaved[name]


def _read_score(text: str) -> int:
    score: int = typed(_FORMAT.decode(text), score=int)["score"]
    require(score > 0)
    return score
