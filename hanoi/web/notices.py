"""Things that the player should know, which are not about the move in hand."""

from collections.abc import Callable
from typing import NamedTuple

from hanoi.puzzle.message import Message
from hanoi.text.language import Language
from hanoi.web.dom import Node, Rows, node


class _Notice(NamedTuple):
    message: Message
    offer: tuple[str, Callable[[], object]] | None
    passing: bool


class _Row(Node):
    def __init__(self) -> None:
        super().__init__(node("notices").add("div", "notice").element)
        self.message = self.add("span")
        self.offer = self.add("button", "small", data_action="accept-notice")
        self.close = self.add("button", "quiet", data_action="dismiss-notice")
        self.close.text("×")


class Notices:
    """One of each kind. A passing one goes by itself or at the next action; others wait to be dismissed."""

    def __init__(self) -> None:
        self._notices: dict[str, _Notice] = {}
        self._rows = Rows(_Row)

    def tell(
        self,
        message: Message,
        offer: tuple[str, Callable[[], object]] | None = None,
        *,
        passing: bool = False,
    ) -> None:
        self._notices[message.key] = _Notice(message, offer, passing)

    def dismiss(self, key: str) -> None:
        self._notices.pop(key, None)

    def accept(self, key: str) -> None:
        if (notice := self._notices.pop(key, None)) and notice.offer:
            notice.offer[1]()

    @property
    def any_passing(self) -> bool:
        return any(notice.passing for notice in self._notices.values())

    def clear_passing(self) -> None:
        self._notices = {key: notice for key, notice in self._notices.items() if not notice.passing}

    def render(self, lang: Language) -> None:
        for row, (key, notice) in zip(
            self._rows.resize(len(self._notices)), self._notices.items(), strict=True
        ):
            row.attribute("data-value", key)
            row.message.text(lang.say(notice.message))
            row.offer.show(notice.offer)
            row.offer.text(lang.say(notice.offer[0]) if notice.offer else "")
            row.close.attribute("aria-label", lang.say("page.dismiss"))
