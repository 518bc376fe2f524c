"""A thin wrapper of the DOM. Calls to JavaScript are slow, so a value is written only when it changes."""

from collections.abc import Callable, Collection
from typing import Any, Generic, TypeVar

from pyscript import document
from pyscript.ffi import is_none

Row = TypeVar("Row", bound="Node")
Item = TypeVar("Item")

_SVG = "http://www.w3.org/2000/svg"
_SVG_TAGS = ("svg", "text", "use")


class Node:
    def __init__(self, element: Any) -> None:
        self.element = element
        self._written: dict[str, object] = {}
        self._found: dict[str, Node] = {}

    def find(self, element_id: str) -> "Node":
        if element_id not in self._found:
            self._found[element_id] = Node(self.element.querySelector(f"#{element_id}"))
        return self._found[element_id]

    def add(self, tag: str, classes: str = "", **attributes: object) -> "Node":
        """A new last child. An underscore in an attribute's name stands for a hyphen."""
        child = Node(document.createElementNS(_SVG, tag) if tag in _SVG_TAGS else document.createElement(tag))
        if classes:
            child.attribute("class", classes)
        for name, value in attributes.items():
            child.attribute(name.replace("_", "-"), value)
        self.element.append(child.element)
        return child

    def clear(self) -> None:
        self.element.replaceChildren()

    def text(self, text: str) -> None:
        """Set the text content. Nothing on the page is ever parsed as HTML."""
        if "#text" not in self._written:  # stop boot.js from translating this element as fixed text
            self.element.removeAttribute("data-text")
        if self._changed("#text", text):
            self.element.textContent = text

    def attribute(self, name: str, value: object) -> None:
        """Set an attribute, or remove it if the value is None."""
        if self._changed(name, value):
            if value is None:
                self.element.removeAttribute(name)
            else:
                self.element.setAttribute(name, str(value))

    def flag(self, name: str, on: object) -> None:
        """An ARIA state that is "true" or absent."""
        self.attribute(name, "true" if on else None)

    def css_class(self, name: str, on: object) -> None:
        if self._changed("." + name, bool(on), unwritten=False):
            self.element.classList.toggle(name, bool(on))

    def variable(self, name: str, value: object) -> None:
        if self._changed("--" + name, value):
            self.element.style.setProperty("--" + name, str(value))

    def show(self, shown: object) -> None:
        self.attribute("hidden", None if shown else "")

    def enable(self, enabled: object) -> None:
        # Not `disabled`, which would throw a keyboard player's focus away.
        self.flag("aria-disabled", not enabled)

    @property
    def value(self) -> str:
        return str(self.element.value)

    @value.setter
    def value(self, value: str) -> None:
        if self.element.value != value:  # or the caret would jump
            self.element.value = value

    def _changed(self, name: str, value: object, unwritten: object = ...) -> bool:
        if self._written.get(name, unwritten) == value:
            return False
        self._written[name] = value
        return True


class Rows(Generic[Row]):
    """A list of like children that are made once and reused, so that focus and scrolling survive a redraw."""

    def __init__(self, make: Callable[[], Row]) -> None:
        self._make = make
        self._rows: list[Row] = []

    def fit(self, items: Collection[Item]) -> list[tuple[Row, Item]]:
        """Show a row for each item, and hide the rest."""
        while len(self._rows) < len(items):
            self._rows.append(self._make())
        for index, row in enumerate(self._rows):
            row.show(index < len(items))
        return list(zip(self._rows, items, strict=False))


class ButtonRow(Node):
    """A list item that is one button, with two pieces of text."""

    def __init__(self, parent: Node, action: str, first: str = "", second: str = "") -> None:
        super().__init__(parent.add("li").element)
        self.button = self.add("button", type="button", data_action=action)
        self.first, self.second = self.button.add("span", first), self.button.add("span", second)


def closest(element: Any, selector: str) -> Any:
    """The element or its nearest ancestor that matches, or None."""
    found = element.closest(selector) if hasattr(element, "closest") else None
    return None if is_none(found) else found


def attribute_near(element: Any, name: str) -> str | None:
    found = closest(element, f"[{name}]")
    return None if found is None else str(found.getAttribute(name))
