"""Handing something out of the page: a link, or a file."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from hanoi.web.port import Port


def share(port: Port, title: str, link: str, text: str) -> None:
    """Share a link through the phone's share sheet, or else the clipboard, or else by showing it."""
    navigator = window.navigator
    whole, kind = (f"{text}\n{link}", "result") if text else (link, "link")
    copied = partial(port.send, f"{kind}-copied", whole)
    not_copied = partial(port.send, f"{kind}-not-copied", whole)

    def sheet_failed(error: Any) -> None:
        if getattr(error, "name", "") != "AbortError":  # which is the player closing it
            copy(port, whole, copied, not_copied)

    if hasattr(navigator, "share") and window.matchMedia("(pointer: coarse)").matches:
        content = {"title": title, "url": link} | ({"text": text} if text else {})
        port.when(navigator.share(to_js(content)), lambda _: None, sheet_failed)
    else:
        copy(port, whole, copied, not_copied)


def copy(port: Port, text: str, done: Callable[[], None], refused: Callable[[], None]) -> None:
    if clipboard := getattr(window.navigator, "clipboard", None):
        port.when(clipboard.writeText(text), lambda _: done(), lambda _: refused())
    else:
        refused()


def download(name: str, text: str) -> None:
    link = document.createElement("a")
    link.download = name
    link.href = window.URL.createObjectURL(
        window.Blob.new(to_js([text]), to_js({"type": "application/octet-stream"}))
    )
    link.click()
