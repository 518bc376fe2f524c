"""Binds the model to the DOM: input becomes intents, and each view is drawn. It decides nothing."""

from importlib import import_module
from typing import Any

from pyscript import document, window

from hanoi.app import events
from hanoi.app.app import App, PageView
from hanoi.app.browser import Opening
from hanoi.app.keys import intent_for
from hanoi.storage.records import Bookmark
from hanoi.web import sharing
from hanoi.web.board import take_over
from hanoi.web.browser import WebBrowser
from hanoi.web.clock import Clock
from hanoi.web.dom import Node, attribute_near, closest
from hanoi.web.keyboard import key_of
from hanoi.web.notices import Notices
from hanoi.web.panel import Panel
from hanoi.web.panels import PANELS
from hanoi.web.port import Port
from hanoi.web.stage import Stage

_TABS = ("play", "learn", "code")


class Page:
    def __init__(self) -> None:
        self._browser = WebBrowser()
        self._app = App(self._browser, _opening())
        self._port = port = Port(self._handle, self._show_fault)
        self._root = Node(document.documentElement)
        self._stage = Stage(self._root.find("main"), port)
        self._clock = Clock(self._root.find("clock-counter"), port)
        self._notices = Notices(self._root.find("notices"), port)
        self._panels: dict[str, Panel[Any]] = {}
        self._lang = str(document.documentElement.lang).replace("-", "_")  # as boot.js has translated it
        self._dialog: Any = None
        port.on(document, "click", self._click)
        port.on(document, "keydown", self._key)
        port.on(window, "popstate", lambda _: port.send("navigated"))
        port.on(window, "storage", lambda _: port.send("storage-changed"))
        # A frozen tab hears of no change to the storage, so look again on waking. It pauses the clock too.
        port.on(document, "visibilitychange", lambda _: port.send("storage-changed"))
        for dialog in document.querySelectorAll("dialog"):
            port.on(dialog, "close", self._dialog_closed)
        self._draw()

    def _handle(self, intent: str, *values: str | bytes) -> None:
        self._app.send(intent, *values)
        self._draw()

    def _click(self, event: Any) -> None:
        control = closest(event.target, "[data-action]")
        if control and control.getAttribute("aria-disabled") != "true":
            value = attribute_near(control, "data-value")
            self._port.send(control.getAttribute("data-action"), *([] if value is None else [value]))

    def _key(self, event: Any) -> None:
        if (key := key_of(event)) and (intent := intent_for(self._app.model, key)):
            event.preventDefault()
            if not (key.name == "escape" and self._cancel_gestures()):
                self._port.send(*intent)
            if key.focus == "tab" and intent[0] == "tab":
                self._root.find(f"tab-{intent[1]}").element.focus()

    def _cancel_gestures(self) -> bool:
        return any(panel.cancel_gesture() for panel in (self._stage, *self._panels.values()))

    def _dialog_closed(self, _: Any) -> None:
        """Handle a dialog that the browser closed by itself, as on a phone's Back gesture."""
        if self._dialog is not None and not self._dialog.open:
            self._dialog = None
            self._port.send("close")

    def _draw(self) -> None:
        happened, view = self._app.pop_events(), self._app.view()
        focused = document.activeElement
        if any(isinstance(event, events.ModeEntered) for event in happened):
            self._stage.cancel_gesture()
        if view.lang != self._lang:
            self._lang = view.lang
            window.hanoiBoot.translate(view.lang)
        self._draw_frame(view)  # first, since on a phone it may resize the board
        for name, panel_view in view.panels.items():
            self._panel(name).show(panel_view)
        self._stage.show(view.stage)
        self._clock.show(view.clock)
        self._notices.show(view.notices)
        self._show_dialog(view.dialog)
        for event in happened:
            self._act_on(event, view)
        is_gone = closest(focused, "body *") and not focused.getClientRects().length
        # Never take the focus from the page around a frame.
        if view.dialog is None and is_gone and document.hasFocus():
            self._focus_screen(view)  # What had the focus has gone, and a keyboard player must not be lost.
        self._port.set_timers(view.timers)

    def _focus_screen(self, view: PageView) -> None:
        if view.screen == "home":
            self._root.find("open-today").element.focus()
        elif view.sheet == "class":
            if not closest(document.activeElement, "#class :not([hidden])"):
                self._root.find("class-title").element.focus()
        else:
            self._stage.focus()

    def _draw_frame(self, view: PageView) -> None:
        find = self._root.find
        self._root.attribute("data-theme", view.theme)
        self._root.attribute("data-screen", view.screen)
        self._root.attribute("data-sheet", view.sheet)
        find("puzzle-name").text(view.puzzle_name)
        find("news").show(view.has_news)
        find("main").attribute("aria-labelledby", f"tab-{view.tab}")
        for name in ("home", "why", "review", "steps", "map", "code"):
            find(name).show(name in view.panels)
        for name in _TABS:
            find(f"tab-{name}").attribute("aria-selected", "true" if name == view.tab else "false")
            find(f"tab-{name}").attribute("tabindex", 0 if name == view.tab else -1)

    def _panel(self, name: str) -> Panel[Any]:
        """The panel of this name, bound to the element `#name-dialog`, or else `#name`."""
        if name not in self._panels:
            root = Node(document.querySelector(f"#{name}-dialog") or document.getElementById(name))
            module, class_name = PANELS[name]
            self._panels[name] = getattr(import_module(module), class_name)(root, self._port)
        return self._panels[name]

    def _show_dialog(self, name: str | None) -> None:
        dialog = self._root.find(f"{name}-dialog").element if name else None
        if dialog is not self._dialog:
            self._cancel_gestures()
            closing, self._dialog = self._dialog, dialog
            if closing is not None:
                closing.close()
            if dialog is not None:
                dialog.showModal()
                dialog.scrollTop = 0  # wherever the focus has gone

    def _act_on(self, event: events.Event, view: PageView) -> None:
        if isinstance(event, events.MoveRefused):
            self._stage.shake(event.peg, event.repelled_by)
        elif isinstance(event, events.Won) and event.by_player and view.stage.win:
            self._stage.celebrate(view.stage.win)
        elif isinstance(event, events.Cue):
            window.hanoiEffects.playCue(event.name)
        elif isinstance(event, events.ShareAsked):
            sharing.share(self._port, event.title, self._browser.address(event.fragment), event.text)
        elif isinstance(event, events.DownloadAsked):
            sharing.download(event.name, event.text)
        elif isinstance(event, events.LanguageWanted):
            self._download_language(event.code)
        elif isinstance(event, events.ScreenOpened) and view.screen != "play":
            for name in view.panels:
                self._panel(name).root.element.scrollTop = 0

    def _download_language(self, code: str) -> None:
        def ended(_: Any) -> None:
            self._port.send("language-fetched", code)

        self._port.when(window.hanoiBoot.loadLanguage(code), ended, ended)

    def _show_fault(self, reason: str) -> None:
        """Show an unexpected error, using as little code as possible, since any part may be broken."""
        self._port.set_timers({})
        self._show_dialog(None)
        self._notices.show(self._app.report_fault(reason))


def _opening() -> Opening | None:
    taken = take_over()
    if taken is None:
        return None
    return Opening(Bookmark(taken["link"], taken["id"]), taken["text"], taken["moves"], taken["lifted"])
