"""A part of the page. It is given its root element and a way to send intents, and then its views."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from hanoi.web.dom import Node
from hanoi.web.port import Port

View = TypeVar("View")


class Panel(Generic[View]):
    def __init__(self, root: Node, port: Port) -> None:
        self.root, self.find, self.port = root, root.find, port
        self._drawn: object = ...
        self.bind()

    def bind(self) -> None:
        """Make its parts and listen to them. A button needs only `data-action`, and perhaps `data-value`."""

    def draw(self, view: View) -> None:
        raise NotImplementedError

    def show(self, view: View) -> None:
        if view != self._drawn:
            self.draw(view)
            self._drawn = view

    def cancel_gesture(self) -> bool:
        """Put down a disc that is being dragged here, and say whether there was one."""
        return False

    def send_value(self, field: Node, kind: str, *intent: str) -> None:
        """At each event of this kind, send the intent with the field's value."""
        self.port.on(field.element, kind, lambda _: self.port.send(*intent, field.value))

    def click_through(self, button: Node, field: Node) -> None:
        """Have a button open a hidden field's file chooser."""
        self.port.on(button.element, "click", lambda _: field.element.click())

    def send_file(self, field: Node, panel: str, most_bytes: int) -> None:
        """Send each file that is chosen to a panel."""

        def read(_: Any) -> None:
            if field.element.files.length:
                self.read_file(field.element.files.item(0), panel, most_bytes)
                field.value = ""  # Now the same file can be chosen again, once it is mended.

        self.port.on(field.element, "change", read)

    def read_file(self, file: Any, panel: str, most_bytes: int) -> None:
        """Send a panel the file, cut off one byte past the limit, and its name."""
        self.port.when(
            file.slice(0, most_bytes + 1).arrayBuffer(),
            lambda content: self.port.send(f"{panel}:file", content.to_bytes(), file.name),
            lambda error: self.port.send(f"{panel}:unreadable-file", file.name, str(error)),
        )

    def on_submit(self, form: Node, action: Callable[[], object]) -> None:
        def submit(event: Any) -> None:
            event.preventDefault()
            action()

        self.port.on(form.element, "submit", submit)
