"""What the model needs of a browser. It is passed in, so that a test can be one."""

from typing import NamedTuple, Protocol

from hanoi.storage.records import Bookmark
from hanoi.storage.safe_storage import Storage


class Browser(Protocol):
    @property
    def persistent_storage(self) -> Storage: ...

    @property
    def tab_storage(self) -> Storage: ...

    def now(self) -> float:
        """Seconds since 1970."""

    def today(self) -> str:
        """Today's date by the player's own clock, such as 2026-12-25."""

    def minutes_to_midnight(self) -> int: ...

    def format_day(self, day: str, lang: str) -> str:
        """A date in words, such as "Sunday 27 December"."""

    def is_visible(self) -> bool:
        """False while the tab is hidden, and as it closes."""

    def language(self) -> str:
        """The code of the site's language that best fits the browser's preferences."""

    def language_names(self) -> dict[str, str]:
        """The name of each language that the site has, in that language, by code."""

    def catalog_text(self, code: str) -> str | None:
        """A language's catalog as JSON, or None if it has not been downloaded."""

    def format_time(self, milliseconds: int, lang: str) -> str: ...

    def reload(self) -> None: ...

    def fragment(self) -> str:
        """The address from its `#` on."""

    def address(self, fragment: str) -> str:
        """The page's whole address, with this fragment."""

    def history_entry(self) -> Bookmark | None:
        """The game that this entry of the tab's history was left with. None for a link just followed."""

    def write_history(self, fragment: str, entry: Bookmark, *, push: bool) -> bool:
        """Push or replace a history entry. Returns whether it worked, since browsers limit these writes."""


class Opening(NamedTuple):
    """The game that was on the board before Python started, and what the player did there."""

    bookmark: Bookmark
    text: str | None  # its save, as it was then
    moves: list[str]
    lifted: str | None
