"""Controls that offer a few choices."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from hanoi.game.save_format import SPEEDS
from hanoi.web.dom import Node, Rows

if TYPE_CHECKING:
    from hanoi.web.app import App


class Select:
    def __init__(self, root: Node) -> None:
        self.root = root
        self._options: list[str] = []
        self._nodes: list[Node] = []

    def render(self, options: dict[str, str], chosen: str | None = None) -> None:
        if list(options) != self._options:
            self._options = list(options)
            self.root.clear()
            self._nodes = [self.root.add("option", value=value) for value in options]
        for option, label in zip(self._nodes, options.values(), strict=True):
            option.text(label)
        if chosen is not None:
            self.root.value = chosen


class SpeedSelect(Select):
    def __init__(self, app: "App", root: Node) -> None:
        super().__init__(root)
        self._app = app
        app.events.on(root.element, "change", lambda _: app.saves.change_setting("speed", int(root.value)))

    def refresh(self) -> None:
        labels = {str(speed): self._app.lang.say("coach.speed", moves=str(speed)) for speed in SPEEDS}
        self.render(labels, str(self._app.saves.settings.speed))


class _Radio(Node):
    def __init__(self, group: Node, name: str) -> None:
        super().__init__(group.add("label").element)
        self.input = self.add("input", type="radio", name=name)
        self.label = self.add("span")


class Radios:
    def __init__(self, root: Node, name: str) -> None:
        self._rows = Rows(lambda: _Radio(root, name))

    def render(self, options: dict[str, str], chosen: str, disabled: Collection[str] = ()) -> None:
        for radio, (value, label) in zip(self._rows.resize(len(options)), options.items(), strict=True):
            radio.label.text(label)
            radio.input.attribute("value", value)
            radio.input.attribute("disabled", "" if value in disabled else None)
            radio.input.element.checked = value == chosen
