"""A debugger that steps into, over and out of the calls in any call tree.

It pauses before each line that calls, moves or returns. A place is a path, so nothing is kept between steps,
and any step of 64 discs is reached in 64 turns of a loop.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from hanoi.game.calls import Action, Calling, CallNode, Moving, Path, Returning
from hanoi.game.stepping import Place


class Debugger:
    """Steps through one tree. `last` is the number of legal moves in it.

    If the program was stopped early, some calls are still running at `end`.
    """

    start = Place((0,))

    def __init__(self, root: CallNode, last: int) -> None:
        self.root, self.last = root, last
        self._totals: dict[int, list[int]] = {}  # keyed by id(call), which is stable while the tree lives
        self.end = self._find_end()

    def stack(self, path: Path) -> list[CallNode]:
        """The calls that the action at a path is inside, outermost first."""
        calls = [self.root]
        for index in path[:-1]:
            action = calls[-1].actions[index]
            assert isinstance(action, Calling)
            calls.append(action.call)
        return calls

    def action(self, path: Path) -> Action | None:
        """The action at a path, or None just past the last action of a call that was stopped early."""
        if not path:
            return Calling(self.root.line, self.root)
        actions = self.stack(path)[-1].actions
        return actions[path[-1]] if path[-1] < len(actions) else None

    def totals(self, call: CallNode) -> Sequence[int]:
        """How many moves a call has made before each of its actions, and after the last."""
        if (totals := self._totals.get(id(call))) is None:
            totals = self._totals[id(call)] = [0, *accumulate(map(_moves_of, call.actions))]
        return totals

    def step(self, place: Place) -> int:
        """How many moves have been made."""
        path, done = place
        before = sum(self.totals(call)[index] for call, index in zip(self.stack(path), path, strict=False))
        return min(before + (done and isinstance(self.action(path), Moving)), self.last)

    def after_move(self, step: int) -> Place:
        return min(Place(self.before_move(step).path, done=True), self.end) if step else self.start

    def before_move(self, step: int) -> Place:
        """The place just before the given move, or the end if there is no such move."""
        path = self._path_of_move(step)
        return self.end if path is None else min(Place(path), self.end)

    def into(self, place: Place) -> Place:
        """Enter the call on this line; any other line is simply run."""
        if isinstance(self.action(place.path), Calling):
            return min(Place((*place.path, 0)), self.end)
        return self.over(place)

    def over(self, place: Place) -> Place:
        """Run this line, with every call that it makes."""
        return self.past(place.path)

    def out(self, place: Place) -> Place:
        """Run the rest of this call, and go on in its caller."""
        return self.past(place.path[:-1])

    def past(self, path: Path) -> Place:
        """The first pause after the action at a path is complete."""
        for depth, call in reversed(list(enumerate(self.stack(path)[: len(path)]))):
            if path[depth] + 1 < len(call.actions):
                return min(Place((*path[:depth], path[depth] + 1)), self.end)
        return self.end

    def back(self, place: Place) -> Place:
        """The previous pause: the one from which `into` leads to this place."""
        path, done = place
        if done:
            return Place(path)
        if path[-1] == 0:
            return Place(path[:-1]) if path[:-1] else place
        path = (*path[:-1], path[-1] - 1)
        action = self.action(path)
        while isinstance(action, Calling):
            actions = action.call.actions
            path, action = (*path, max(len(actions) - 1, 0)), actions[-1] if actions else None
        return Place(path)

    def _path_of_move(self, step: int) -> Path | None:
        call, path = self.root, []
        while step <= (totals := self.totals(call))[-1]:
            path.append(index := bisect_left(totals, step) - 1)
            if not isinstance(action := call.actions[index], Calling):
                return tuple(path)
            call, step = action.call, step - totals[index]
        return None

    def _find_end(self) -> Place:
        if illegal := self._path_of_move(self.last + 1):
            return Place(illegal)
        actions, path = self.root.actions, []
        if _returns(self.root):
            return Place((len(actions) - 1,), done=True)
        while actions and isinstance(last := actions[-1], Calling) and not _returns(last.call):
            path.append(len(actions) - 1)
            actions = last.call.actions
        return Place((*path, len(actions)))


def _moves_of(action: Action) -> int:
    return action.call.moves if isinstance(action, Calling) else int(isinstance(action, Moving))


def _returns(call: CallNode) -> bool:
    return bool(call.actions) and isinstance(call.actions[-1], Returning)
