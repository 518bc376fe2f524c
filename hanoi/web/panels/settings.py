"""The Settings dialog. A setting `name` is the element `#setting-name`."""

from hanoi.app.more.settings import SettingsView
from hanoi.web.choices import Radios
from hanoi.web.panel import Panel


class SettingsPanel(Panel[SettingsView]):
    def bind(self) -> None:
        self._radios: dict[str, Radios] = {}

    def draw(self, view: SettingsView) -> None:
        for name, choice in view.choices.items():
            if name not in self._radios:
                self._radios[name] = Radios(self.find(f"setting-{name}"), self.port, "settings:choose", name)
            self._radios[name].draw(choice)
        for name, is_on in view.switches.items():
            self.find(f"setting-{name}").element.checked = is_on
