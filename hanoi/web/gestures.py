"""Taps and drags on a board, by mouse, finger or pen. They begin alike, and a few pixels tell them apart."""

from typing import Any, Protocol

from hanoi.web.board import Board
from hanoi.web.dom import attribute_near
from hanoi.web.events import Events
from hanoi.web.motion import Box

_SLOP = {"mouse": 3, "pen": 6, "touch": 8}
_CLICK_FOLLOWS_MS = 600


class Player(Protocol):
    def tap(self, peg: str, disc: int | None) -> None:
        """`disc` is the one under the pointer, if any."""

    def grab(self, peg: str, disc: int | None) -> int | None:
        """The disc that a drag from here takes along, if any."""

    def drop(self, disc: int, source: str, target: str) -> None: ...


class _Press:
    def __init__(self, event: Any, peg: str) -> None:
        self.pointer, self.peg = event.pointerId, peg
        self.x, self.y = event.clientX, event.clientY
        self.slop = _SLOP.get(event.pointerType, 3)
        size = attribute_near(event.target, "data-size")
        self.touched = int(size) if size else None
        self.dragging: tuple[int, Box] | None = None


class Gestures:
    def __init__(self, board: Board, player: Player, events: Events) -> None:
        self._board, self._player, self._events = board, player, events
        self._press: _Press | None = None
        self._last_release = -float(_CLICK_FOLLOWS_MS)
        root = board.root.element
        events.on(root, "pointerdown", self._down, redraw=False)
        events.on(root, "pointermove", self._move, redraw=False)
        events.on(root, "pointerup", self._up)
        events.on(root, "pointercancel", self._cancel)
        events.on(root, "click", self._click, redraw=False)
        events.on(root, "contextmenu", lambda _: self.abandon())

    def abandon(self) -> bool:
        """Forget the press and put its disc back. Says whether there was one."""
        press, self._press = self._press, None
        if press and press.dragging:
            self._board.release(press.dragging[0])
        return press is not None

    def _down(self, event: Any) -> None:
        # By place, not by target: a disc in flight already belongs to the peg that it is going to.
        peg = self._board.peg_at(event.clientX, event.clientY)
        if peg is None or event.button != 0:
            return
        if press := self._press:
            if press.pointer == event.pointerId:  # its release was lost
                self._events.run(self.abandon)
            elif press.dragging:
                return
            else:  # a fast player's second finger lands before the first has lifted
                self._press = None
                self._events.run(lambda: self._player.tap(press.peg, press.touched))
        self._press = _Press(event, peg)
        self._board.root.element.setPointerCapture(event.pointerId)

    def _move(self, event: Any) -> None:
        press = self._press
        if press is None or press.pointer != event.pointerId:
            return
        x, y = event.clientX, event.clientY
        if not press.dragging and max(abs(x - press.x), abs(y - press.y)) > press.slop:
            press.slop = 1 << 20  # ask only once
            self._press = None  # grabbing may pause a game, which abandons the press in hand
            self._events.run(lambda: self._grab(press))
            self._press = press
        if press.dragging:
            disc, home = press.dragging
            self._board.drag(disc, x - home.x, y - home.top - home.height / 2)
            self._board.aim(self._board.peg_at(x, y))

    def _grab(self, press: _Press) -> None:
        if (disc := self._player.grab(press.peg, press.touched)) is not None:
            press.dragging = disc, self._board.grab(disc)

    def _up(self, event: Any) -> None:
        self._last_release = event.timeStamp
        press = self._press
        if press is None or press.pointer != event.pointerId:
            return
        self.abandon()
        target = self._board.peg_at(event.clientX, event.clientY)
        if press.dragging and target and target != press.peg:
            self._player.drop(press.dragging[0], press.peg, target)
        elif target:  # a drag that ends where it began was an unsteady tap
            self._player.tap(press.peg, press.touched)

    def _cancel(self, event: Any) -> None:
        if self._press and self._press.pointer == event.pointerId:
            self.abandon()

    def _click(self, event: Any) -> None:
        """Enter, Space, or a screen reader: a click with no press before it."""
        from_pointer = event.detail and event.timeStamp - self._last_release < _CLICK_FOLLOWS_MS
        if not from_pointer and (peg := attribute_near(event.target, "data-column")):
            self._events.run(lambda: self._player.tap(peg, None))
