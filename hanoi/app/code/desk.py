"""The program that Code has open, and every way of changing its text."""

from typing import NamedTuple

from hanoi.app.code.language import SUFFIXES, opened_source, pasted_source, taken_as
from hanoi.app.events import DownloadAsked
from hanoi.app.guest import Guest
from hanoi.app.model import Model
from hanoi.grading.exercises import starter
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import PAGE_LIST_MEGABYTES
from hanoi.puzzle.message import Message
from hanoi.storage.code_links import Source, check_fits
from hanoi.storage.programs import LANGUAGES, Slot

MOST_BYTES = PAGE_LIST_MEGABYTES << 20


class Document(NamedTuple):
    """One of the player's programs, or else a guest."""

    slot: Slot
    guest: Guest | None = None

    @property
    def name(self) -> str:
        return f"guest:{hash(self.guest)}" if self.guest else self.slot.name


class Desk:
    def __init__(self, model: Model) -> None:
        self._model, self._session, self._programs = model, model.session, model.saves.programs
        # Read only once, so that a choice in another tab does not change the editor under the player's hands.
        chosen = model.settings.code_language
        self._own_language = chosen if chosen in LANGUAGES else "Python"
        self._edited: dict[Guest, Source] = {}

    # What is open

    @property
    def guest(self) -> Guest | None:
        return self._session.guest_on_show

    @property
    def language(self) -> str:
        return self._source_of(self.guest).language if self.guest else self._own_language

    @property
    def document(self) -> Document:
        return Document(Slot(self._session.exercise, self.language), self.guest)

    @property
    def starter(self) -> str:
        if self.guest:
            return self.guest.source.text
        return starter(self._session.exercise, self._model.lang, self.language)

    @property
    def text(self) -> str:
        if self.guest:
            return self._source_of(self.guest).text
        typed = self._programs.text(self.document.slot)
        return self.starter if typed is None else typed

    def _source_of(self, guest: Guest) -> Source:
        if guest not in self._edited:
            held = self._programs.edit_of_link(guest.link) if guest.student is None else None
            self._edited[guest] = held or guest.source
        return self._edited[guest]

    # Changing it

    def write(self, text: str, document: Document | None = None) -> None:
        slot, guest = document or self.document
        if guest is None:
            self._programs.change(slot, text)
            return
        self._edited[guest] = Source(slot.language, text)
        if guest.student is None:
            self._programs.hold_edit_of_link(guest.link, self._edited[guest])

    def choose_language(self, language: str) -> None:
        if self.guest:
            self.write(self.text, Document(Slot(self._session.exercise, language), self.guest))
        elif language != self._own_language:
            self._own_language = language
            self._model.saves.preferences.change("code_language", language)

    def type(self, text: str, inserted: str) -> None:
        """`inserted` is what this edit brought in."""
        if not self.guest and (source := pasted_source(text, inserted, self.language)):
            self.move_to_its_language(source)
        else:
            self.write(text)

    def move_to_its_language(self, source: Source) -> None:
        """The program that it replaces was out of sight, so the offer to undo outlasts a run."""
        self.choose_language(source.language)
        if self.text.strip() in ("", source.text.strip(), self.starter.strip()):
            self.write(source.text)
        else:
            self._replace(source, "run.was-replaced")

    def reset(self) -> None:
        source = self.guest.source if self.guest else Source(self.language, self.starter)
        self._replace(source, "run.was-reset")

    def keep_guest(self) -> None:
        if self.guest:
            source = Source(self.language, self.text)
            self._session.open_code(self._session.exercise)
            self._replace(source, "run.was-kept")

    def open_file(self, beginning: bytes, name: str) -> None:
        """Given at most one byte more than the limit."""
        from hanoi.languages.python.files import text_in

        if len(beginning) > MOST_BYTES:
            raise HanoiError("list-too-large", limit=PAGE_LIST_MEGABYTES)
        source = opened_source(text_in(beginning), name, self.language)
        if source.language == self.language:
            self._replace(source, "run.was-opened")
        else:
            self.move_to_its_language(source)

    def _replace(self, source: Source, notice: str) -> None:
        self.choose_language(source.language)
        document, before = self.document, self.text
        self.write(source.text)
        undo = ("page.undo", lambda: self.write(before, document))
        self._model.notices.add(Message(notice, language=source.language), undo)

    # Handing it out

    def download(self) -> None:
        number = self._session.exercise
        stem = f"exercise-{number}" if number else "hanoi"
        language = self.language if number else taken_as(self.text, self.language)
        self._session.events.append(DownloadAsked(stem + SUFFIXES.get(language or "", ".txt"), self.text))

    def link(self) -> str | None:
        """None for an exercise that has not been begun, whose own link says as much."""
        number = self._session.exercise
        if number and not self.guest and self.text == self.starter:
            return None
        source = Source(self.language, self.text)
        check_fits(source)
        return Guest(source, number).link
