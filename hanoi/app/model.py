"""The state of the page, as its panels are given it."""

from collections.abc import Callable
from contextlib import suppress

from hanoi.app.address import Address
from hanoi.app.browser import Browser, Opening
from hanoi.app.languages import Languages
from hanoi.app.notices import Notices
from hanoi.puzzle.errors import HanoiError
from hanoi.storage.preferences import Settings
from hanoi.storage.saves import Saves
from hanoi.text.language import Language, code_for

Intents = dict[str, Callable[..., object]]


class Model:
    def __init__(self, browser: Browser, opening: Opening | None) -> None:
        self.browser = browser
        self.saves = Saves(browser.persistent_storage, browser.tab_storage, browser.now)
        self.notices = Notices()
        self.languages = Languages(browser, self.notices)
        self.address = Address(browser, self.saves, self.notices)
        if opening and opening.text:
            self.saves.games.remember(opening.bookmark.id, opening.text)
        self.session = self.address.first_session(opening.bookmark if opening else None)
        self.saves.games.records()  # reads every save, so that unreadable ones are reported now
        self.dialogs: list[str] = []  # the open one is last, and closing it returns to the one before
        self.is_new_best = False  # whether the latest win set a personal best
        self._browsers_language = browser.language()

    @property
    def settings(self) -> Settings:
        return self.saves.preferences.settings

    @property
    def lang(self) -> Language:
        current = self.languages.current
        return current.or_english() if self.session.screen == "code" else current

    @property
    def wanted_language(self) -> str:
        """The code of the link's language, or else the stored choice, or else the browser's."""
        if tag := self.address.lang or self.settings.lang:
            with suppress(HanoiError):  # This release may lack a language that was stored.
                return code_for(tag, self.languages.names)
        return self._browsers_language

    @property
    def dialog(self) -> str | None:
        return self.dialogs[-1] if self.dialogs else None

    def open_saved(self, game_id: str) -> bool:
        if game := self.saves.games.open(game_id):
            self.session.open(game)
        return game is not None


class Panel:
    """A tab, a dialog or a part of one: the intents that it takes, and what it shows."""

    works_unseen = False  # Once opened, it is refreshed and drawn behind other screens too.

    def __init__(self, model: Model) -> None:
        self.model, self.session = model, model.session

    def intents(self) -> Intents:
        """The panel's intents by name. The page sends `steps:go` for the `go` of the panel `steps`."""
        return {}

    def view(self) -> object:
        """Plain values, computed from the state without changing it."""
        raise NotImplementedError

    def timers(self) -> dict[str, float]:
        """The panel's intents that should be sent later, each with its delay in milliseconds."""
        return {}

    def link(self) -> str | None:
        """What Share gives, if that is more than the address has. It may raise a `HanoiError`."""
        return None

    def opened(self) -> None:
        """It is about to show."""

    def refresh(self) -> None:
        """Called after every intent while it shows. Work that changes its state goes here, not in `view`."""

    def escape(self) -> bool:
        """Handle Escape in a dialog. Return True if it undid something, so that the dialog stays open."""
        return False
