"""The More menu, with Export and Import."""

from typing import NamedTuple

from hanoi.app.events import DownloadAsked
from hanoi.app.model import Intents, Model, Panel
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message, quote
from hanoi.storage.backup import MOST_BYTES, export_all, import_all

MOST_IMPORTED_BYTES = MOST_BYTES


class MoreView(NamedTuple):
    can_solve: bool
    solve_price: str
    can_review: bool
    note: str  # how the last Export or Import went
    is_error: bool


class MorePanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._notes: list[Message] = []

    def intents(self) -> Intents:
        return {"export": self._export, "file": self._import, "unreadable-file": self._refuse_file}

    def opened(self) -> None:
        self._notes = []

    def view(self) -> MoreView:
        session, say = self.session, self.model.lang.say
        has_puzzle = session.shows_own_puzzle if session.screen == "learn" else session.screen != "home"
        return MoreView(
            can_solve=has_puzzle and session.shown != session.shown_solver.puzzle.goal,
            solve_price=say("price.all-stars") if session.is_contested else "",
            can_review=session.screen == "play" and session.game.moves > 0 and not session.is_contested,
            note=" ".join(map(say, self._notes)),
            is_error=any(note.key.startswith("error.") for note in self._notes),
        )

    def _export(self) -> None:
        name = f"hanoi-{self.model.browser.today()}.json"
        self.session.events.append(DownloadAsked(name, export_all(self.model.saves)))
        self._notes = [Message("backup.exported", name=name)]

    def _import(self, content: bytes, _name: str = "") -> None:
        saves = self.model.saves
        try:
            added = import_all(saves, content, self.model.lang.say("backup.imported-program"))
        except HanoiError as error:
            self._notes = [error.message, Message("backup.unchanged")]
            return
        saves.save(self.session.game)
        self._notes = [Message("backup.imported" if any(added) else "backup.nothing-new", **added._asdict())]
        if saves.failing:
            self._notes.append(Message("backup.unsaved"))

    def _refuse_file(self, name: str, reason: str) -> None:
        self._notes = [HanoiError("file", path=quote(name), reason=quote(reason)).message]
