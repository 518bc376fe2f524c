"""The programs typed in the Code tab: number 0 is the player's own, and the others are the exercises'."""

from hanoi.storage.safe_storage import SafeStorage
from hanoi.storage.versions import Format, typed

PROGRAM = "program:"
_FORMAT = Format()


class Programs:
    def __init__(self, persistent: SafeStorage, this_tab: SafeStorage) -> None:
        self._persistent, self._this_tab = persistent, this_tab
        # What could not be saved waits in the tab's own storage, where it outlives a reload.
        held = {name: this_tab.read(name, read_program) for name in this_tab.names(PROGRAM)}
        self.unsaved = {name: text for name, text in held.items() if text is not None}

    def text(self, number: int) -> str | None:
        """The text of a program, or None if nothing has been typed in it."""
        name = f"{PROGRAM}{number}"
        return self.unsaved[name] if name in self.unsaved else self._persistent.read(name, read_program)

    def stored(self, number: int) -> str | None:
        """A program as it is stored."""
        return None if (text := self.text(number)) is None else _FORMAT.encode({"text": text})

    def change(self, number: int, text: str) -> None:
        self.unsaved[f"{PROGRAM}{number}"] = text

    def save(self) -> None:
        for name, text in list(self.unsaved.items()):
            stored = _FORMAT.encode({"text": text})
            if self._persistent.write(name, stored):
                del self.unsaved[name]
                self._this_tab.remove(name)
            else:
                self._this_tab.write(name, stored)


def read_program(stored: str) -> str:
    text: str = typed(_FORMAT.decode(stored), text=str)["text"]
    return text
