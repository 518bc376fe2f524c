"""The browser's storage, in the shape that `Saves` wants."""

from typing import Any

from pyodide.ffi import JsException
from pyscript import window


class BrowserStorage:
    def __init__(self, name: str) -> None:
        self._name = name

    def get(self, key: str) -> str | None:
        text = self._call("getItem", key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        self._call("setItem", key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def keys(self) -> list[str]:
        try:
            return list(window.Object.keys(getattr(window, self._name)))
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from None

    def _call(self, method: str, *arguments: str) -> Any:
        # Where storage is blocked, even naming it throws, or gives null.
        try:
            return getattr(getattr(window, self._name), method)(*arguments)
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from None
