"""The address bar: following links, keeping it on the puzzle in play, and sharing it."""

from contextlib import suppress
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from hanoi.game.links import Link, language_in, read_link, write_link
from hanoi.game.previews import StepView
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.puzzle.puzzle import Puzzle
from hanoi.text.language import language

if TYPE_CHECKING:
    from hanoi.web.app import App


class Address:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._shown: tuple[Puzzle, int | None, str | None] | None = None
        self._unlinked_puzzle: Puzzle | None = None  # what the bare address showed, for the Back button
        self.lang: str | None = None  # a link's language holds for this visit, and is not stored

    def read(self) -> Link:
        """The link in the address bar. A bad one is explained, and counts as empty."""
        fragment = str(window.location.hash)
        self._shown = None  # it stays as it was typed until something changes
        self._app.notices.dismiss("notice.bad-link")
        if not fragment:
            return Link(self._unlinked_puzzle)
        try:
            if tag := language_in(fragment):
                self.lang = language(tag).code
            link = read_link(fragment)
            if link.lang is not None:
                self.lang = language(link.lang).code
        except HanoiError as error:
            self._app.notices.tell(Message("notice.bad-link", cause=error.message))
            return Link()
        return link

    def render(self) -> None:
        if self._app.session.playing or self._app.session.awaits_step:
            return
        before, self._shown = self._shown, self._present()
        if before is None and not window.location.hash:
            self._unlinked_puzzle = self._shown[0]
        if before and before != self._shown:
            write = window.history.pushState if before[0] != self._shown[0] else window.history.replaceState
            with suppress(JsException):  # browsers ration these calls, and a scrubber can run out of them
                write(None, "", "#" + write_link(*self._shown))

    def share(self) -> None:
        puzzle, step, _ = self._present()
        self._app.events.later(
            self._share(f"{str(window.location.href).partition('#')[0]}#{write_link(puzzle, step)}")
        )

    async def _share(self, link: str) -> None:
        navigator = window.navigator
        if hasattr(navigator, "share") and window.matchMedia("(pointer: coarse)").matches:
            try:
                await navigator.share(to_js({"title": self._app.lang.say("page.title"), "url": link}))
                return
            except JsException as error:
                if error.name == "AbortError":
                    return
        try:
            await navigator.clipboard.writeText(link)
            self._app.notices.tell(Message("notice.copied", link=link), passing=True)
        except (JsException, AttributeError):
            self._app.notices.tell(Message("notice.copy", link=link))

    def _present(self) -> tuple[Puzzle, int | None, str | None]:
        view = self._app.session.preview
        return self._app.session.puzzle, view.step if isinstance(view, StepView) else None, self.lang
