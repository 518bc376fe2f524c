"""A thin hold on the DOM. Each call to JavaScript costs, so a value is written only when it changes."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from pyscript import document
from pyscript.ffi import is_none

T = TypeVar("T", bound="Node")

_SVG = "http://www.w3.org/2000/svg"


class Node:
    def __init__(self, element: Any) -> None:
        self.element = element
        self._written: dict[str, object] = {}

    def add(self, tag: str, classes: str = "", **attributes: object) -> "Node":
        """A new last child. An underscore in an attribute's name stands for a hyphen."""
        child = Node(document.createElementNS(_SVG, tag) if tag == "text" else document.createElement(tag))
        if classes:
            child.attribute("class", classes)
        for name, value in attributes.items():
            child.attribute(name.replace("_", "-"), value)
        self.element.append(child.element)
        return child

    def clear(self) -> None:
        self.element.replaceChildren()

    def text(self, text: str) -> None:
        """Always as text: nothing on the page is ever parsed as HTML."""
        if self._changed("#text", text):
            self.element.textContent = text

    def attribute(self, name: str, value: object) -> None:
        """None removes it."""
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


class Rows(Generic[T]):
    """A list of like children that are made once and reused, so that focus and scrolling survive a redraw."""

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make
        self._rows: list[T] = []
        self._count = 0

    def __iter__(self) -> Iterator[T]:
        return iter(self._rows[: self._count])

    def resize(self, count: int) -> list[T]:
        while len(self._rows) < count:
            self._rows.append(self._make())
        for index in range(min(count, self._count), max(count, self._count)):
            self._rows[index].show(index < count)
        self._count = count
        return self._rows[:count]


class ButtonRow(Node):
    """A list item that is one button, with two pieces of text."""

    def __init__(self, parent: Node, action: str, first: str = "", second: str = "") -> None:
        super().__init__(parent.add("li").element)
        self.button = self.add("button", type="button", data_action=action)
        self.first, self.second = self.button.add("span", first), self.button.add("span", second)


_by_id: dict[str, Node] = {}


def node(element_id: str) -> Node:
    if element_id not in _by_id:
        _by_id[element_id] = Node(document.getElementById(element_id))
    return _by_id[element_id]


def closest(element: Any, selector: str) -> Any:
    """The element or its nearest ancestor that matches, or None."""
    found = element.closest(selector) if hasattr(element, "closest") else None
    return None if is_none(found) else found


def attribute_near(element: Any, name: str) -> str | None:
    found = closest(element, f"[{name}]")
    return None if found is None else str(found.getAttribute(name))
