"""Watching a program's lists: a disc that leaves one and turns up in another has moved."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import FrameType, FunctionType, ModuleType
from typing import NamedTuple

from hanoi.languages.python.values import fields_of, short_text

FILE = "<program>"

_TALLEST = 70  # A longer list is no peg.
_DEEPEST = 4  # as in game.board.pegs["A"]
_WIDEST = 24
_PLAIN = frozenset((int, str, float, bool, type(None), FunctionType, ModuleType))

Disc = object  # its value, or the identity of an object
Stack = tuple[Disc, ...]


class Place(NamedTuple):
    """A list that a disc has left or joined, as it was before."""

    name: str
    stack: Stack


class PegWatcher:
    def __init__(self) -> None:
        self.tower: int | None = None
        self._found: dict[int, tuple[str, object]] = {}  # by id: each list, or what holds one, after its name
        self._kept_names: dict[int, tuple[str, object]] = {}  # the same for pegs
        self._stacks: dict[str, Stack] = {}
        self._lifted: dict[Disc, Place] = {}
        self._placed: dict[Disc, Place] = {}  # A disc may be put down just before it is taken up.
        self._numbers: dict[Disc, int] = {}
        self._height = 0
        self._is_under_way = False

    def name_of(self, value: object, frame: FrameType, *, is_kept: bool) -> str | None:
        """The name under which a list, or an object that holds one, is known; and will be, if `is_kept`."""
        if not self._is_under_way and type(value) not in _PLAIN:
            self._find_lists(frame)
        name = self._found.get(id(value), (None,))[0]
        if is_kept and name and id(value) not in self._kept_names:
            self._keep_names(name)
        return name

    def look(self, frame: FrameType, may_rebind: bool) -> list[tuple[int | None, str, str]]:
        """The moves since the last look. Amid a solution the lists are known, unless one may be replaced."""
        if may_rebind or not self._is_under_way:
            self._find_lists(frame)
        before = self._stacks
        self._stacks = {
            name: _stack(each) for name, each in self._found.values() if isinstance(each, list | deque)
        }
        changed = [
            Place(name, before[name]) for name, now in self._stacks.items() if before.get(name, now) != now
        ]
        if not changed:
            return []
        earlier, self._placed = self._placed, {}
        for place in changed:
            lost, gained = _difference(place.stack, self._stacks[place.name])
            self._lifted |= dict.fromkeys(lost, place)
            self._placed |= dict.fromkeys(gained, place)
        earlier = {disc: at for disc, at in earlier.items() if disc in self._stacks.get(at.name, ())}
        landed = [(disc, at) for disc, at in (earlier | self._placed).items() if disc in self._lifted]
        return [move for disc, at in landed if (move := self._move(disc, self._lifted.pop(disc), at))]

    def _move(self, disc: Disc, source: Place, target: Place) -> tuple[int | None, str, str] | None:
        self._placed.pop(disc, None)
        if source.name == target.name:
            return None
        if not self._is_under_way:
            discs = _from_the_top(disc, source.stack, target.stack)
            self._numbers = {each: number for number, each in enumerate(discs, 1) if discs.count(each) == 1}
            self.tower, self._height = self.tower or len(discs), len(discs)
        self._keep_names(source.name, target.name)
        now = self._stacks.get(target.name, ())
        self._is_under_way = sum(each in self._numbers or each == disc for each in now) < self._height
        return self._numbers.get(disc), source.name, target.name

    def _keep_names(self, *names: str | None) -> None:
        self._kept_names |= {key: pair for key, pair in self._found.items() if pair[0] in names}

    def _find_lists(self, frame: FrameType) -> None:
        """Each is named by the outermost variable that leads to it. Once it is a peg, it keeps its name."""
        reached: dict[int, tuple[str, object]] = {}
        for variables in _scopes(frame):
            _search(variables.items(), reached, _DEEPEST)
        self._found, taken = {}, set[str]()
        for key in sorted(reached, key=lambda key: key not in self._kept_names):
            name, value = self._kept_names.get(key) or reached[key]
            if isinstance(value, list | deque):
                name = f"{name} {len(taken)}" if name in taken else name
                taken.add(name)
            self._found[key] = name, value


def _search(named: Iterable[tuple[str, object]], reached: dict[int, tuple[str, object]], depth: int) -> None:
    for name, value in named:
        if type(value) not in _PLAIN and id(value) not in reached and name[:2] != "__":
            reached[id(value)] = name, value
            _search(_parts(name, value) if depth else (), reached, depth - 1)


def _parts(name: str, value: object) -> Iterable[tuple[str, object]]:
    """What a value holds, each part named as the program would write it."""
    if isinstance(value, list | tuple | dict):
        items = value.items() if isinstance(value, dict) else enumerate(value)
        is_small = len(value) <= (_WIDEST if isinstance(value, dict) else 4)
        return (
            [(f"{name}[{short_text(key)}]", part) for key, part in items if type(part) not in _PLAIN]
            if is_small
            else ()
        )
    kind = value if isinstance(value, type) else type(value)
    if kind.__module__ not in ("__main__", "queue"):
        return ()
    fields = vars(value) if value is kind else fields_of(value)
    parts = {key: part for key, part in fields.items() if type(part) not in _PLAIN and key[:2] != "__"}
    lists = [key for key, part in parts.items() if isinstance(part, list | deque)]
    # A class of stacks holds one list, which goes by the object's own name.
    return [(name if lists == [key] else f"{name}.{key}", part) for key, part in parts.items()]


def _scopes(frame: FrameType) -> Iterator[Mapping[str, object]]:
    """The globals, and the variables of the outermost call of each function. Inner calls pass them on."""
    outermost = {}
    caller: FrameType | None = frame
    while caller and caller.f_code.co_name != "<module>":
        if caller.f_code.co_filename == FILE:
            outermost[caller.f_code] = caller
        caller = caller.f_back
    yield frame.f_globals
    yield from (each.f_locals for each in reversed(outermost.values()))


def _stack(items: Sequence[object]) -> Stack:
    return (
        tuple([item if type(item) in _PLAIN else id(item) for item in items])
        if len(items) <= _TALLEST
        else ()
    )


def _is_padding(item: Disc) -> bool:
    """An array of fixed length has 0, None or blanks where there is no disc."""
    return not (item.strip(" |") if type(item) is str else item)


def _difference(old: Stack, new: Stack) -> tuple[list[Disc], list[Disc]]:
    """The one disc that a list has lost, or the one that it has gained. A refilled list has neither."""
    if old == new[:-1] or new == old[:-1]:
        return list(old[len(new) :]), list(new[len(old) :])
    lost, gained = (list((Counter(a) - Counter(b)).elements()) for a, b in ((old, new), (new, old)))
    if len(old) == len(new):
        lost, gained = ([item for item in items if not _is_padding(item)] for items in (lost, gained))
    return (lost, gained) if len(lost) + len(gained) == 1 else ([], [])


def _from_the_top(first: Disc, tower: Stack, empty_peg: Stack) -> list[Disc]:
    """The end that is taken from first is the top. What an empty peg holds too is a floor or padding."""
    discs = [each for each in tower if type(each) is type(first) and (each == first or each not in empty_peg)]
    return discs if discs[0] == first else discs[::-1]
