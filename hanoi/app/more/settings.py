"""The Settings dialog."""

from typing import NamedTuple

from hanoi.app.events import Cue
from hanoi.app.model import Intents, Panel
from hanoi.app.parts.choices import Choice


class SettingsView(NamedTuple):
    choices: dict[str, Choice]
    switches: dict[str, bool]


class SettingsPanel(Panel):
    def intents(self) -> Intents:
        return {"choose": self._choose, "switch": self._switch}

    def view(self) -> SettingsView:
        settings, say = self.model.settings, self.model.lang.say
        languages = {"": say("page.automatic")} | self.model.languages.names
        themes = {"auto": say("page.automatic"), "light": say("page.light"), "dark": say("page.dark")}
        return SettingsView(
            choices={
                "lang": Choice(languages, self.model.address.lang or settings.lang),
                "theme": Choice(themes, settings.theme),
            },
            switches={name: value for name, value in settings._asdict().items() if isinstance(value, bool)},
        )

    def _choose(self, name: str, value: str) -> None:
        if name == "lang":
            self.model.address.choose_language()
        self.model.saves.preferences.change(name, value)

    def _switch(self, name: str) -> None:
        self.model.saves.preferences.change(name, not getattr(self.model.settings, name))
        if name == "sound" and self.model.settings.sound:
            self.session.events.append(Cue("drop"))  # a sample
