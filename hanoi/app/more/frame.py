"""The dialog that gives the HTML of a frame, for a course page."""

from typing import NamedTuple

from hanoi.app.address import link_of
from hanoi.app.model import Intents, Model, Panel
from hanoi.storage.links import Options, write_link

WIDTH, HEIGHT = 480, 320
# The standard `html` module would add its table of entities to the download.
_ESCAPES = str.maketrans({"&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;"})


class FrameView(NamedTuple):
    html: str
    aids_off: bool
    can_choose: bool  # a step is itself an aid
    note: str


class FramePanel(Panel):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._aids_off, self._note = False, ""

    def intents(self) -> Intents:
        return {
            "aids": self._switch_aids,
            "copied": lambda: setattr(self, "_note", "share.html-copied"),
            "not-copied": lambda: setattr(self, "_note", "share.copy-html"),
        }

    def opened(self) -> None:
        self._aids_off, self._note = not self.session.may.help, ""

    def view(self) -> FrameView:
        model, session, lang = self.model, self.session, self.model.lang
        puzzle = session.shown_solver.puzzle
        fits = session.screen in ("play", "learn")  # Home and Code do not fit in a frame.
        link = link_of(session) if fits else write_link(puzzle)
        is_step = "step=" in link
        aids_off = self._aids_off and not is_step
        attributes = {
            "src": model.browser.address(f"#{link}&lang={lang.code}{Options(True, aids_off)}"),
            "title": lang.say("share.frame-title", puzzle=lang.puzzle(puzzle)),
            "width": str(WIDTH),
            "height": str(HEIGHT),
            "style": "border: 0; max-width: 100%",
            "loading": "lazy",
        }
        written = " ".join(f'{name}="{value.translate(_ESCAPES)}"' for name, value in attributes.items())
        note = lang.say(self._note) if self._note else ""
        return FrameView(f"<iframe {written}></iframe>", aids_off, not is_step, note)

    def _switch_aids(self) -> None:
        self._aids_off, self._note = not self._aids_off, ""
