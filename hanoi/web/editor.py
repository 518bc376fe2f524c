"""The Python wrapper of the editor in static/code/: a text area at first, and CodeMirror once it loads."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

from hanoi.web.port import Port


class Editor:
    def __init__(
        self, element: Any, port: Port, on_change: Callable[[str, str], None], on_run: Callable[[], None]
    ) -> None:
        """`on_change` is given the text, and what was inserted, after each of the user's own edits."""
        self._editor = window.hanoiCode.mountEditor(
            element,
            create_proxy(lambda text, inserted: port.guard(on_change, text, inserted)),
            create_proxy(lambda: port.guard(on_run)),
        )

    def show(self, view: Mapping[str, object]) -> None:
        """Draw an `EditorView`, as static/code/plain-editor.js describes it."""
        self._editor.show(json.dumps(dict(view)))

    def focus(self, line: int | None = None) -> None:
        self._editor.focus(line)
