"""The Check my program's output dialog."""

from hanoi.app.code.check import MOST_BYTES, CheckView
from hanoi.web.choices import Select
from hanoi.web.panel import Panel


class CheckPanel(Panel[CheckView]):
    def bind(self) -> None:
        find, port = self.find, self.port
        names = ("goal", "form-name", "first-peg", "leading")
        self._selects = {name: Select(find(f"check-{name}"), port, "check:set", name) for name in names}
        for name in ("discs", "text"):
            self.send_value(find(f"check-{name}"), "input", "check:set", name)
        self.on_submit(find("check-form"), lambda: port.send("check:submit"))
        self.send_file(find("check-file"), "check", MOST_BYTES)

    def draw(self, view: CheckView) -> None:
        find = self.find
        find("check-tower").show(view.is_adjustable)
        find("check-against").show(view.against)
        find("check-against").text(view.against)
        find("check-discs").value = view.discs
        find("check-text").value = view.text
        find("check-error").text(view.fault)
        for name, choice in view.choices.items():
            self._selects[name].draw(choice)
