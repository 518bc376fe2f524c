"""Controls that offer a few choices. Each sends its intent with the value chosen."""

from typing import Any

from hanoi.app.parts.choices import Choice
from hanoi.web.dom import Node, Rows
from hanoi.web.port import Port


class Select:
    def __init__(self, root: Node, port: Port, *intent: str) -> None:
        self._root = root
        self._values: list[str] = []
        self._options: list[Node] = []
        port.on(root.element, "change", lambda _: port.send(*intent, root.value))

    def draw(self, choice: Choice) -> None:
        if list(choice.options) != self._values:
            self._values = list(choice.options)
            self._root.clear()
            self._options = [self._root.add("option", value=value) for value in choice.options]
        for option, label in zip(self._options, choice.options.values(), strict=True):
            option.text(label)
        self._root.value = choice.chosen


class _Radio(Node):
    def __init__(self, group: Node) -> None:
        super().__init__(group.add("label").element)
        self.input = self.add("input", type="radio", name=group.element.id)
        self.label = self.add("span")


class Radios:
    def __init__(self, root: Node, port: Port, *intent: str) -> None:
        def click(event: Any) -> None:  # not "change": choosing what is already marked is a choice too
            if event.target.tagName == "INPUT":
                port.send(*intent, event.target.value)

        self._rows = Rows(lambda: _Radio(root))
        port.on(root.element, "click", click)

    def draw(self, choice: Choice) -> None:
        for radio, (value, label) in self._rows.fit(choice.options.items()):
            radio.label.text(label)
            radio.input.attribute("value", value)
            radio.input.attribute("disabled", "" if value in choice.barred else None)
            radio.input.element.checked = value == choice.chosen
