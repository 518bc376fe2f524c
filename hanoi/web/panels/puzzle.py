"""The New puzzle dialog."""

from functools import partial

from pyscript.ffi import to_js

from hanoi.app.home.puzzle import PuzzleView
from hanoi.web.board import Board
from hanoi.web.choices import Radios
from hanoi.web.panel import Panel


class PuzzlePanel(Panel[PuzzleView]):
    def bind(self) -> None:
        find, port = self.find, self.port
        names = ("pegs", "rules", "start-kind", "goal-kind")
        self._radios = {name: Radios(find(f"draft-{name}"), port, "puzzle:choose", name) for name in names}
        self._editing: set[str] = set()
        self._editors = {
            which: Board(find(board).element, partial(self._report, which), kind="editor")
            for which, board in (("start", "start-board"), ("goal", "goal-edit-board"))
        }
        for name in ("discs", "start", "goal"):
            self.send_value(find(f"draft-{name}"), "input", "puzzle:choose", name)
        self.on_submit(find("puzzle-form"), lambda: port.send("puzzle:begin"))

    def cancel_gesture(self) -> bool:
        return any(editor.cancel_gesture() for editor in self._editors.values())

    def draw(self, view: PuzzleView) -> None:
        find = self.find
        for name, text in view.fields.items():
            find(f"draft-{name}").value = text
            find(f"draft-{name}").flag("aria-invalid", name == view.faulty_field)
        for name, choice in view.choices.items():
            self._radios[name].draw(choice)
        for which, board in view.editors.items():
            find(f"{which}-editor").show(board)
            if board:
                self._editors[which].show(board)
        for name in ("start-field", "goal-field"):
            find(name).show(view.offers_ends)
        find("rules-about").text(view.about_rules)
        find("reshuffle").show(view.can_reshuffle)
        find("editor-help").show(view.shows_help)
        find("draft-note").text(view.note)
        find("draft-note").css_class("error", not view.can_begin)
        find("draft-begin").enable(view.can_begin)
        editing = {which for which, board in view.editors.items() if board}
        for which in editing - self._editing if self.root.element.open else ():
            find(f"{which}-editor").element.scrollIntoView(to_js({"block": "nearest"}))
        self._editing = editing

    def _report(self, which: str, gesture: str, *values: str) -> None:
        self.port.send(f"puzzle:{which}-{gesture}", *values)
