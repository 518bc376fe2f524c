"""The playback control, built in an empty element. If that has an id, its parts are `#id-play` and so on."""

from hanoi.app.parts.playback import PlaybackView
from hanoi.web.choices import Select
from hanoi.web.dom import Node
from hanoi.web.panel import Panel

_BUTTONS = ("first", "previous", "play", "next", "last")


class Playback(Panel[PlaybackView]):
    def bind(self) -> None:
        root = self.root
        root.css_class("playback", True)
        self._parts = parts = {"slider": root.add("input", type="range", min=0)}
        self._icons: dict[str, Node] = {}
        for name in _BUTTONS:
            if name == "play":
                parts[name] = root.add("button", "primary", type="button", data_action="playback:play")
            else:
                parts[name] = root.add("button", type="button", data_action="playback:go", data_value=name)
            self._icons[name] = (
                parts[name].add("svg", "icon", aria_hidden="true").add("use", href=f"#i-{name}")
            )
        parts["speed"] = root.add("select")
        if prefix := root.element.id:
            for name, part in parts.items():
                part.attribute("id", f"{prefix}-{name}")
        self._speed = Select(parts["speed"], self.port, "speed")
        self.send_value(parts["slider"], "input", "playback:scrub")

    def draw(self, view: PlaybackView) -> None:
        slider, (stop, stops, words) = self._parts["slider"], view.slider
        slider.attribute("max", stops)
        slider.value = str(stop)
        slider.attribute("aria-valuetext", words)
        for name, label in view.labels.items():
            self._parts[name].attribute("aria-label", label)
            self._parts[name].attribute("title", label)
        for name in _BUTTONS:
            self._parts[name].enable(name in view.enabled)
        self._icons["play"].attribute("href", "#i-pause" if view.is_running else "#i-play")
        self._speed.draw(view.speed)
