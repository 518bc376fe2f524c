"""The programs typed in the Code tab: number 0 is the player's own, and the others are the exercises'."""

from typing import NamedTuple

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import EXERCISE_COUNT
from hanoi.storage.code_links import Source
from hanoi.storage.safe_storage import SafeStorage
from hanoi.storage.versions import Format, typed

# A kind of key for each language, so that a release that knows only Python leaves the others alone.
_KINDS = {"Python": "program", "C": "program-c", "C++": "program-cpp"}
LANGUAGES = tuple(_KINDS)
_FORMAT = Format()
_LINK_EDIT = "link-edit"


class Slot(NamedTuple):
    """The place of one program."""

    number: int
    language: str

    @property
    def name(self) -> str:
        return f"{_KINDS[self.language]}:{self.number}"


SLOTS = [Slot(number, language) for language in LANGUAGES for number in range(EXERCISE_COUNT + 1)]


class Programs:
    def __init__(self, persistent: SafeStorage, this_tab: SafeStorage) -> None:
        self._persistent, self._this_tab = persistent, this_tab
        # What could not be saved waits in the tab's own storage, where it outlives a reload.
        held = {name: this_tab.read(name, read_program) for name in this_tab.names("program")}
        self.unsaved = {name: text for name, text in held.items() if text is not None}

    def text(self, slot: Slot) -> str | None:
        """The text of a program, or None if nothing has been typed in it."""
        name = slot.name
        return self.unsaved[name] if name in self.unsaved else self._persistent.read(name, read_program)

    def stored(self, slot: Slot) -> str | None:
        """A program as it is stored."""
        return None if (text := self.text(slot)) is None else _FORMAT.encode({"text": text})

    def change(self, slot: Slot, text: str) -> None:
        self.unsaved[slot.name] = text

    def hold_edit_of_link(self, link: str, source: Source) -> None:
        """A link's program is not saved, but a change to it waits in the tab, and so outlives a reload."""
        self._this_tab.write_or_remove(_LINK_EDIT, _FORMAT.encode({"link": link, **source._asdict()}))

    def edit_of_link(self, link: str) -> Source | None:
        try:
            held = typed(
                _FORMAT.decode(self._this_tab.text(_LINK_EDIT) or ""), link=str, language=str, text=str
            )
        except HanoiError:
            return None
        return Source(**held) if held.pop("link") == link and held["language"] in LANGUAGES else None

    def save(self) -> None:
        for name, text in list(self.unsaved.items()):
            stored = _FORMAT.encode({"text": text})
            if self._persistent.write(name, stored):
                del self.unsaved[name]
                self._this_tab.remove(name)
            else:
                self._this_tab.write(name, stored)


def is_program(kind: str) -> bool:
    return kind in _KINDS.values()


def read_program(stored: str) -> str:
    text: str = typed(_FORMAT.decode(stored), text=str)["text"]
    return text
