"""The real browser, as an implementation of `hanoi.app.browser.Browser`."""

import json
from functools import cache
from time import time
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from hanoi.storage.records import Bookmark

_SHORT_DATE = '{"dateStyle": "medium", "timeStyle": "short"}'
_LONG_DAY = '{"weekday": "long", "day": "numeric", "month": "long"}'


@cache
def _date_format(lang: str, options: str) -> Any:
    """If the browser has this language, its region decides the order of day and month."""
    own = str(window.navigator.language)
    tag = own if own.partition("-")[0] == lang else lang.replace("_", "-")
    return window.Intl.DateTimeFormat.new(tag, window.JSON.parse(options))


class WebStorage:
    def __init__(self, name: str, scope: str = "") -> None:
        self._name, self._scope = name, scope

    def get(self, key: str) -> str | None:
        text = self._call("getItem", key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        self._call("setItem", key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def keys(self) -> list[str]:
        try:
            keys = list(window.Object.keys(getattr(window, self._name)))
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from None
        return [key.removeprefix(self._scope) for key in keys if key.startswith(self._scope)]

    def _call(self, method: str, key: str, *text: str) -> Any:
        # Where storage is blocked, even reading `window.localStorage` throws, or gives null.
        try:
            return getattr(getattr(window, self._name), method)(self._scope + key, *text)
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from None


class WebBrowser:
    def __init__(self) -> None:
        self.persistent_storage = WebStorage("localStorage")
        self.tab_storage = WebStorage("sessionStorage", str(window.hanoiBoot.frameScope))
        self._history, self._location = window.history, window.location

    def now(self) -> float:
        return time()

    def today(self) -> str:
        now = window.Date.new()
        return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"

    def minutes_to_midnight(self) -> int:
        now = window.Date.new()
        midnight = window.Date.new(now.getFullYear(), now.getMonth(), now.getDate() + 1)
        return int(-((now.getTime() - midnight.getTime()) // 60_000))

    def format_day(self, day: str, lang: str) -> str:
        return str(_date_format(lang, _LONG_DAY).format(window.Date.new(f"{day}T12:00")))

    def is_visible(self) -> bool:
        return not window.document.hidden

    def language(self) -> str:
        return str(window.hanoiBoot.browserLanguage())

    def language_names(self) -> dict[str, str]:
        names: dict[str, str] = json.loads(window.hanoiBoot.languageNames())
        return names

    def catalog_text(self, code: str) -> str | None:
        text = window.hanoiBoot.catalogText(code)
        return text if isinstance(text, str) else None

    def format_time(self, milliseconds: int, lang: str) -> str:
        return str(_date_format(lang, _SHORT_DATE).format(milliseconds))

    def reload(self) -> None:
        self._location.reload()

    def fragment(self) -> str:
        return str(self._location.hash)

    def history_entry(self) -> Bookmark | None:
        state = self._history.state
        link, game_id = getattr(state, "link", None), getattr(state, "id", None)
        return Bookmark(link, game_id) if isinstance(link, str) and isinstance(game_id, str) else None

    def write_history(self, fragment: str, entry: Bookmark, *, push: bool) -> bool:
        write = self._history.pushState if push else self._history.replaceState
        try:
            write(window.JSON.parse(json.dumps(entry._asdict())), "", self.address(fragment))
        except JsException:  # Safari throws, where Chromium does nothing
            return False
        return (self.fragment(), self.history_entry()) == (fragment, entry)

    def address(self, fragment: str) -> str:
        return str(self._location.href).partition("#")[0] + fragment
