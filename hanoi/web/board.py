"""The Python wrapper of the board in static/board/, which draws views and reports gestures."""

import json
from collections.abc import Callable, Mapping
from typing import Any, Literal

from pyscript import window
from pyscript.ffi import create_proxy


class Board:
    def __init__(
        self,
        element: Any,
        send: Callable[..., object] | None = None,
        *,
        kind: Literal["game", "editor", "picture"] = "game",
    ) -> None:
        """Draw in an element, or adopt the board that is there. static/board/view.js describes `send`."""
        self._board = window.hanoiBoard.mount(element, kind, create_proxy(send) if send else None)

    def show(self, view: Mapping[str, object]) -> None:
        """Draw a `View`, as static/board/view.js describes it. A drag in progress goes on."""
        self._board.show(json.dumps(view))

    def shake(self, peg: str, repelled_by: str | None) -> None:
        self._board.shake(peg, repelled_by)

    def cancel_gesture(self) -> bool:
        """Forget the press or drag in progress. Says whether there was one."""
        return bool(self._board.cancelGesture())

    def focus(self) -> None:
        """Put the keyboard on peg A, without scrolling."""
        self._board.focus()


def take_over() -> dict[str, Any] | None:
    """End the premoves. Call it once, before the first render, even if the answer is not wanted.

    Gives the game that is on the board, if any: its `id`, its `link` and the `text` of its record or None;
    the `moves` made since, such as "AC"; and the peg whose disc is `lifted`, or None.
    """
    opening: dict[str, Any] | None = json.loads(window.hanoiBoard.takeOver())
    return opening
