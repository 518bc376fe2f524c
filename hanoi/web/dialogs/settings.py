"""The Settings dialog."""

from typing import TYPE_CHECKING, Any

from hanoi.text.language import language, language_codes
from hanoi.web.choices import Radios
from hanoi.web.dom import node

if TYPE_CHECKING:
    from hanoi.web.app import App


class Part:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._languages = Radios(node("setting-lang"), "lang")
        self._themes = Radios(node("setting-theme"), "theme")
        self._names = {code: language(code).say("language") for code in language_codes()}
        app.events.on(node("settings-form").element, "change", self._change)

    def opened(self) -> None:
        self.render()

    def render(self) -> None:
        settings, say = self._app.saves.settings, self._app.lang.say
        self._languages.render(
            {"": say("page.automatic")} | self._names, self._app.address.lang or settings.lang
        )
        themes = {"auto": say("page.automatic"), "light": say("page.light"), "dark": say("page.dark")}
        self._themes.render(themes, settings.theme)
        node("setting-warn").element.checked = settings.warn
        node("setting-shortcuts").element.checked = settings.shortcuts

    def _change(self, event: Any) -> None:
        field = event.target
        if field.name == "lang":
            self._app.address.lang = None
        self._app.saves.change_setting(field.name, field.checked if field.type == "checkbox" else field.value)
