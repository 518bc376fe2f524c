"""The language that the page speaks. English is in the package, and any other is downloaded when wanted."""

from hanoi.app.browser import Browser
from hanoi.app.events import LanguageWanted
from hanoi.app.notices import Notices
from hanoi.locales.catalog import Catalog
from hanoi.puzzle.message import Message
from hanoi.text.language import Language, language


class Languages:
    def __init__(self, browser: Browser, notices: Notices) -> None:
        self._browser, self._notices = browser, notices
        self.names = browser.language_names()
        self.current = language()
        self._requested: str | None = None

    def follow(self, code: str) -> list[LanguageWanted]:
        """Change to a language. If it has not been downloaded, keep the current one and ask for it, once."""
        if code != self.current.code and (loaded := self._load(code)):
            self.current = loaded
        missing = None if code == self.current.code else code
        if missing == self._requested:
            return []
        self._requested = missing
        self._notices.dismiss("notice.no-language")
        return [LanguageWanted(missing)] if missing else []

    def download_ended(self, code: str) -> None:
        if code == self._requested and self._browser.catalog_text(code) is None:
            message = Message("notice.no-language", language=self.names[code])
            self._notices.add(message, ("page.retry", self._allow_another_request))

    def _allow_another_request(self) -> None:
        self._requested = None

    def _load(self, code: str) -> Language | None:
        if code == "en":
            return language()
        text = self._browser.catalog_text(code)
        return None if text is None else Language(Catalog(code, text))
