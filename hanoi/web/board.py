"""Draws a position. It knows no rules; the game, the goal picture and the editors all use it."""

from typing import Any

from hanoi.puzzle.position import PEG_NAMES, Move, Position
from hanoi.puzzle.rules import CLASSIC, Rules
from hanoi.text.language import Language
from hanoi.web import motion
from hanoi.web.dom import Node

_MOST_IN_FLIGHT = 16
_MOST_READ_OUT = 10


class Disc(Node):
    def __init__(self, peg: Node, size: int, hooks: bool) -> None:
        made = peg.add("span", "disc", data_size=size, data_disc=size if hooks else None, aria_hidden="true")
        super().__init__(made.element)
        self.variable("size", size)
        self.number = self.add("span", data_number=size)
        self.flight: Any = None

    def land(self) -> None:
        if self.flight is not None:
            self.flight.cancel()
            self.flight = None


class Board:
    def __init__(self, root: Node, *, hooks: bool = False, buttons: bool = True) -> None:
        """Only the game's own board has the `data-peg` and `data-disc` hooks."""
        self.root = root
        self.position = Position("")
        self._hooks, self._peg_tag = hooks, "button" if buttons else "span"
        self._shape: tuple[int, int, Rules] | None = None
        self._pegs: dict[str, Node] = {}
        self._discs: dict[int, Disc] = {}

    def set_up(self, discs: int, pegs: int, rules: Rules = CLASSIC) -> None:
        if self._shape == (discs, pegs, rules):
            return
        self._shape = discs, pegs, rules
        self.root.clear()
        self.root.variable("discs", discs)
        self.root.variable("pegs", pegs)
        self._pegs = {name: self._add_peg(name) for name in PEG_NAMES[:pegs]}
        self._discs = {size: Disc(self._pegs["A"], size, self._hooks) for size in range(discs, 0, -1)}
        self._places: dict[int, tuple[str, int, bool]] = {}
        self._drawn: object = None
        self._marks: object = None
        self._released: set[int] = set()
        self._arrow = self.root.add("div", "arrow", hidden="")
        self._add_lanes(rules)

    def show(
        self, position: Position, lifted: int | None = None, flight_ms: float = motion.FLIGHT_MS
    ) -> None:
        if self._drawn == (position, lifted) and not self._released:
            return
        self._drawn, self.position = (position, lifted), position
        places = {
            size: (peg, level, size == lifted)
            for peg in self._pegs
            for level, size in enumerate(position.stack(peg))
        }
        moving = [s for s in self._discs if places[s] != self._places.get(s) or s in self._released]
        animate = self._places and flight_ms and len(moving) <= _MOST_IN_FLIGHT and motion.wanted()
        were = {size: motion.box_of(self._discs[size].element) for size in moving} if animate else {}
        for size in moving:
            self._put(size, *places[size])
        self._places = places
        self._released.clear()
        if were:
            self._fly(were, flight_ms)

    def label(self, lang: Language, goal_peg: str | None = None) -> None:
        for name, peg in self._pegs.items():
            stack = self.position.stack(name)
            if not stack:
                label = lang.say("peg.empty", peg=name)
            elif len(stack) > _MOST_READ_OUT:
                label = lang.say("peg.many", peg=name, count=len(stack), top=stack[-1])
            else:
                label = lang.say("peg.discs", peg=name, count=len(stack), discs=", ".join(map(str, stack)))
            peg.attribute("aria-label", lang.say("peg.goal", peg=label) if name == goal_peg else label)
            peg.css_class("is-goal", name == goal_peg)

    def mark(self, bright: range | None, step: int | None, turning: int | None) -> None:
        """Fade all but some discs, and put a step's binary digits beside them, stressing one disc's."""
        if self._marks == (bright, step, turning):
            return
        self._marks = bright, step, turning
        for size, disc in self._discs.items():
            disc.css_class("faded", bright is not None and size not in bright)
            disc.css_class("turning", size == turning)
            disc.number.attribute("data-bit", None if step is None else step >> size - 1 & 1)

    def point(self, move: Move | None, *, played: bool = False) -> None:
        self._arrow.show(move)
        if move:
            self._arrow.variable("from", PEG_NAMES.index(move.source))
            self._arrow.variable("to", PEG_NAMES.index(move.target))
            self._arrow.css_class("leftward", move.target < move.source)
            self._arrow.css_class("played", played)

    def aim(self, target: str | None) -> None:
        for name, peg in self._pegs.items():
            peg.css_class("target", name == target)

    def shake(self, peg: str) -> None:
        top = self.position.top(peg)
        motion.shake(self._discs[top].element if top else self._pegs[peg].element.firstChild)

    def grab(self, size: int) -> motion.Box:
        """Begin to drag a disc. Gives the box that `drag` measures from."""
        self._discs[size].land()
        self._discs[size].css_class("dragged", True)
        return motion.box_of(self._discs[size].element)

    def drag(self, size: int, dx: float, dy: float) -> None:
        self._discs[size].element.style.translate = f"{dx}px {dy}px"

    def release(self, size: int) -> None:
        """The next `show` settles the disc, wherever it then belongs."""
        self._released.add(size)
        self.aim(None)

    def peg_at(self, x: float, y: float) -> str | None:
        box = motion.box_of(self.root.element)
        across = (x - box.x) / box.width + 0.5
        inside = 0 <= across < 1 and box.top <= y <= box.top + box.height
        return PEG_NAMES[int(across * len(self._pegs))] if inside else None

    def _add_peg(self, name: str) -> Node:
        peg = self.root.add(self._peg_tag, "peg", data_column=name, data_peg=name if self._hooks else None)
        peg.attribute("type", "button" if self._peg_tag == "button" else None)
        peg.add("span", "rod")
        peg.add("span", "peg-name").text(name)
        return peg

    def _add_lanes(self, rules: Rules) -> None:
        lanes = [] if rules == CLASSIC else [("A", "B", 0), ("B", "C", 0), ("A", "C", 1)]
        lanes = [(a, b, row) for a, b, row in lanes if rules.allows(a, b) or rules.allows(b, a)]
        self.root.variable("lanes", len({row for _, _, row in lanes}))
        for left, right, row in lanes:
            lane = self.root.add("div", "lane")
            lane.variable("from", PEG_NAMES.index(left))
            lane.variable("to", PEG_NAMES.index(right))
            lane.variable("row", row)
            lane.css_class("rightward", rules.allows(left, right))
            lane.css_class("leftward", rules.allows(right, left))

    def _put(self, size: int, peg: str, level: int, lifted: bool) -> None:
        disc = self._discs[size]
        disc.land()
        if peg != self._places.get(size, ("A",))[0]:
            self._pegs[peg].element.append(disc.element)
        if size in self._released:
            disc.element.style.translate = ""
            disc.css_class("dragged", False)
        disc.variable("level", level)
        disc.css_class("lifted", lifted)

    def _fly(self, were: dict[int, motion.Box], flight_ms: float) -> None:
        rod = motion.box_of(self._pegs["A"].element.firstChild)
        board = motion.box_of(self.root.element)
        boxes = {size: motion.box_of(self._discs[size].element) for size in were}
        # Discs that move together cross as a stack, pressed together if the sky is low.
        for rank, (size, now) in enumerate(boxes.items()):
            lowest = rod.top - now.height * 1.2
            pitch = min(now.height, max(lowest - board.top + now.height, 0) / len(boxes))
            crosses = abs(were[size].x - now.x) > board.width / len(self._pegs) / 2
            clear_at = lowest - rank * pitch if crosses else None
            disc = self._discs[size]
            disc.flight = motion.fly(disc.element, were[size], now, clear_at, flight_ms)
