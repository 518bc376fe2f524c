"""The three tabs. A panel's code is loaded when it is first opened."""

from typing import TYPE_CHECKING

from pyscript import window

from hanoi.web.dom import node

if TYPE_CHECKING:
    from hanoi.web.app import App

_TABS = ("coach", "steps", "map")
_TABS_UNDER_BOARD = "(width < 56rem) and (orientation: portrait)"


class Tabs:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.current = "coach"
        self._bring_into_view = ""

    def choose(self, name: str) -> None:
        """The player's own choice: it also ends the preview that the last tab was showing."""
        if name != self.current and self._app.session.preview:
            self._app.session.cancel()
        self.open(name)

    def open(self, name: str, part: str = "tabs") -> None:
        self.current, self._bring_into_view = name, part

    def arrow(self, key: str) -> None:
        here = _TABS.index(self.current)
        index = {"arrowleft": here - 1, "arrowright": here + 1, "home": 0, "end": -1}[key]
        self.choose(_TABS[index % len(_TABS)])
        node(f"tab-{self.current}").element.focus()

    def render(self) -> None:
        for name in _TABS:
            chosen = name == self.current
            node(name).show(chosen)
            node(f"tab-{name}").attribute("aria-selected", "true" if chosen else "false")
            node(f"tab-{name}").attribute("tabindex", 0 if chosen else -1)
        self._app.part(f"panels.{self.current}").render()
        studying = self.current != "coach" or node("review").element.open
        node("main").css_class("studying", studying)
        part, self._bring_into_view = self._bring_into_view, ""
        if part and studying and (part != "tabs" or window.matchMedia(_TABS_UNDER_BOARD).matches):
            node(part).element.scrollIntoView()
