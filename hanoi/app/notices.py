"""Notices: messages for the player that are not about the current move."""

from collections.abc import Callable
from typing import NamedTuple

from hanoi.puzzle.message import Message
from hanoi.text.language import Language

Offer = tuple[str, Callable[[], object]]  # a button's catalog key, and what it does


class NoticeView(NamedTuple):
    key: str
    text: str
    offer: str
    dismiss: str


class _Notice(NamedTuple):
    message: Message
    offer: Offer | None
    transient: bool


class Notices:
    """The notices on show, at most one for each message key.

    A transient notice goes after a while, or at the next action. The others stay until they are dismissed.
    """

    def __init__(self) -> None:
        self._notices: dict[str, _Notice] = {}

    def add(self, message: Message, offer: Offer | None = None, *, transient: bool = False) -> None:
        self._notices[message.key] = _Notice(message, offer, transient)

    def dismiss(self, key: str) -> None:
        self._notices.pop(key, None)

    def accept(self, key: str) -> None:
        if (notice := self._notices.pop(key, None)) and notice.offer:
            notice.offer[1]()

    @property
    def any_transient(self) -> bool:
        return any(notice.transient for notice in self._notices.values())

    def clear_transient(self) -> None:
        self._notices = {key: notice for key, notice in self._notices.items() if not notice.transient}

    def view(self, lang: Language) -> list[NoticeView]:
        return [
            NoticeView(key, lang.say(message), lang.say(offer[0]) if offer else "", lang.say("page.dismiss"))
            for key, (message, offer, _) in self._notices.items()
        ]
