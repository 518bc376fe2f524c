"""Learn: the question of the m-th step, and the calls that lead to it."""

from pyscript import window
from pyscript.ffi import create_proxy

from hanoi.app.learn.steps import StepsView
from hanoi.web.panel import Panel
from hanoi.web.panels.playback import Playback
from hanoi.web.panels.recursion import Binary, Listing
from hanoi.web.panels.tree import Tree

_MARGIN = 12  # pixels


class StepsPanel(Panel[StepsView]):
    def bind(self) -> None:
        find, port = self.find, self.port
        self._playback, self._tree = Playback(find("step"), port), Tree(find("calls"), port)
        self._listing, self._binary = Listing(find("listing"), port), Binary(find("binary"), port)
        self.send_value(find("step-number"), "input", "steps:type")
        self.send_value(find("step-discs"), "input", "steps:discs")
        self.on_submit(find("step-form"), lambda: port.send("steps:type", find("step-number").value))
        scroll = create_proxy(self._scroll_to_switcher)
        port.on(find("show-map").element, "click", lambda _: window.requestAnimationFrame(scroll))

    def _scroll_to_switcher(self, _: float) -> None:
        """On a phone the map is below the question, and would open out of sight."""
        self.root.element.scrollTop = self.find("show-map").element.offsetTop - _MARGIN

    def draw(self, view: StepsView) -> None:
        find = self.find
        find("step-number").value = view.field
        find("step-number").flag("aria-invalid", view.faulty_field == "step")
        find("step-discs").value = view.discs
        find("step-discs").flag("aria-invalid", view.faulty_field == "discs")
        find("step-result").attribute("aria-live", "off" if view.playback.is_running else "polite")
        find("step-pair").text(view.result.pair)
        find("step-words").text(view.result.words)
        find("step-place").text(view.result.place)
        find("step-place").css_class("error", view.faulty_field)
        self._playback.show(view.playback)
        find("steps-note").show(view.note)
        find("steps-note").text(view.note)
        find("own-solution-row").show(view.own_solution)
        find("own-solution").text(view.own_solution)
        find("own-price").text(view.price)
        find("calls-view").show(not view.shows_map)
        for name, is_shown in (("calls", not view.shows_map), ("map", view.shows_map)):
            find(f"show-{name}").attribute("aria-pressed", "true" if is_shown else "false")
        find("binary-switch").show(view.offers_binary)
        find("show-binary").element.checked = view.binary is not None
        self._listing.show(view.listing)
        self._binary.show(view.binary)
        self._tree.show(view.tree)  # last, since it scrolls by the room that is left
