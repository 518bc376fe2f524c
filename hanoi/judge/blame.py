"""Which line of a recursion is wrong.

A call that must bring k discs from s to t, with v spare, has three things to do: bring k-1 discs from s
to v, move disc k from s to t, and bring k-1 discs from v to t. The first action that departs from this is
blamed. A call that was asked for the right thing but did not do it is searched in the same way.
"""

from collections.abc import Mapping
from typing import NamedTuple

from hanoi.game.calls import Calling, Moving, Path, Returning, call_text
from hanoi.judge.finding import Finding, found
from hanoi.judge.roles import Signature
from hanoi.judge.trace import Value
from hanoi.judge.tree import is_recursive, shown, values_of, walk
from hanoi.solver.plan import Plan
from hanoi.solver.reasons import disc_span


class Fault(NamedTuple):
    finding: Finding
    path: Path | None = None  # of the action to blame
    arguments: Mapping[str, str] = {}  # for a wrong call: the code that each parameter should be given
    pegs: tuple[str, ...] = ()  # for a wrong move: the parameters that are its source and its target


class Tower(NamedTuple):
    """Discs to carry: `top` and the next larger ones."""

    height: int
    source: str
    target: str
    top: int = 1

    @property
    def spare(self) -> str:
        return min({"A", "B", "C"} - {self.source, self.target})

    @property
    def fields(self) -> dict[str, object]:
        discs = disc_span(self.top, self.top + self.height - 1)
        return {"discs": discs, "source": self.source, "target": self.target, "spare": self.spare}

    def parts(self) -> "tuple[Tower, Tower, Tower]":
        smaller = self.height - 1
        return (
            Tower(smaller, self.source, self.spare),
            Tower(1, self.source, self.target, self.top + smaller),
            Tower(smaller, self.spare, self.target),
        )

    def part_after(self, moves: int) -> "Tower | None":
        """The part of the work that begins after so many moves."""
        if self.height < 2:
            return self if moves < self.height else None
        half = 2 ** (self.height - 1)
        return dict(zip((0, half - 1, half), self.parts(), strict=True)).get(moves)

    def moves(self) -> "list[Tower]":
        return [self] * self.height if self.height < 2 else [m for part in self.parts() for m in part.moves()]


def blame(root: Calling, signature: Signature, tower: Tower) -> Fault | None:
    """None if the program works in a way that is not known here."""
    blamer = _Blamer(signature)
    if not (wrong := blamer.wrong_argument(root, tower)):
        return blamer.search(root, tower, ())
    if not root.line:
        return None
    code = {
        peg: shown(value) for value, peg in zip(blamer.peg_values(root), signature.pegs_in(root), strict=True)
    }
    code |= {peg: repr(peg) for peg in "ABC" if all(text == repr(peg) for peg, text in code.items())}
    arguments = {name: code[peg] for name, peg in blamer.pegs_for(tower).items() if peg in code}
    kind = "first-count" if wrong[0] == "count" else "first-call"
    return Fault(found(kind, root.line, call=call_text(root.call), **tower.fields), (), arguments)


def blame_arguments(call: Calling, signature: Signature, tower: Tower, path: Path) -> Fault | None:
    """For moves that cannot be traced to their calls: the first call that is asked for the wrong tower."""
    blamer, actions = _Blamer(signature), enumerate(call.call.actions)
    calls = [
        (at, each)
        for at, each in actions
        if isinstance(each, Calling) and is_recursive(each, signature.recursion)
    ]
    parts = {2: tower.parts()[::2], 3: tower.parts()}.get(len(calls), ()) if tower.height > 1 else ()
    for (at, child), part in zip(calls, parts, strict=False):
        if blamer.wrong_argument(child, part):
            return blamer.wrong_call(call, child, tower, part, (*path, at))
        if fault := blame_arguments(child, signature, part, (*path, at)):
            return fault
    return None


def blame_by_plan(root: Calling, signature: Signature, plan: Plan, step: int) -> Fault | None:
    """For other rules: of the calls that lead to the first wrong move, the first that is not the plan's."""
    moves = [path for path, action in walk(root) if isinstance(action, Moving)]
    if step > min(len(moves), plan.length):
        return None
    caller, blamer, path = root, _Blamer(signature), moves[step - 1]
    for depth, planned in enumerate(plan.calls(step)[1 : len(path)], 1):
        call, carry = caller.call.actions[path[depth - 1]], planned.carry
        if not isinstance(call, Calling) or not is_recursive(call, signature.recursion):
            return None
        tower = Tower(carry.discs, carry.source or "", carry.target or "")
        if blamer.wrong_argument(call, tower):
            source, target, *_ = signature.pegs_in(caller)
            return blamer.wrong_call(
                caller, call, Tower(carry.discs + 1, source, target), tower, path[:depth]
            )
        caller = call
    return None


class _Blamer(NamedTuple):
    signature: Signature

    def search(self, call: Calling, tower: Tower, path: Path) -> Fault | None:
        wanted, done = tower.moves(), 0
        for index, action in enumerate(call.call.actions):
            here, part = (*path, index), tower.part_after(done)
            if isinstance(action, Moving):
                if [(action.source, action.target)] != [move[1:3] for move in wanted[done : done + 1]]:
                    return self._wrong_move(call, action, tower, done, here)
                done += 1
            elif isinstance(action, Returning):
                return self._unfinished(call, action, tower, done, here) if done < len(wanted) else None
            elif part and _makes(action, part):
                done += action.call.moves
            elif _has_nothing_to_do(action, part):
                continue
            elif not is_recursive(action, self.signature.recursion) or (not part and done < len(wanted)):
                return None
            else:
                return self._too_soon(call, tower, part, here) or self.wrong_call(
                    call, action, tower, part, here
                )
        return None

    def peg_values(self, call: Calling) -> list[Value]:
        return [values_of(call).get(name, "") for name in self.signature.roles if name]

    def pegs_for(self, tower: Tower) -> dict[str, str]:
        pegs = (tower.source, tower.target, tower.spare)
        return {name: peg for name, peg in zip(self.signature.roles, pegs, strict=True) if name}

    def wrong_argument(self, call: Calling, tower: Tower) -> tuple[str, str] | None:
        """Which argument does not ask for this tower, and its value."""
        source, target, *spare = self.signature.pegs_in(call)
        if self.signature.count_in(call) != tower.height:
            return "count", shown(values_of(call).get(self.signature.recursion.count_name, ""))
        if source != tower.source:
            return "source", source
        if target != tower.target:
            return "target", target
        return ("spare", spare[0]) if tower.height > 1 and spare and spare[0] != tower.spare else None

    def _too_soon(self, caller: Calling, tower: Tower, part: Tower | None, path: Path) -> Fault | None:
        """The last call is right as it is written, but the largest disc has not moved before it."""
        calls = [action for action in caller.call.actions[path[-1] :] if isinstance(action, Calling)]
        if not part or part.top == 1 or len(calls) > 1 or self.wrong_argument(calls[0], tower.parts()[2]):
            return None
        return Fault(found("too-soon", calls[0].line, call=call_text(calls[0].call), **part.fields), path)

    def wrong_call(
        self, caller: Calling, call: Calling, tower: Tower, part: Tower | None, path: Path
    ) -> Fault | None:
        names = {"caller": call_text(caller.call), "call": call_text(call.call)}
        if tower.height == 1 and self.signature.count_in(call) == 0:
            return self.search(call, tower._replace(height=0), path)
        if tower.height < 2 or not part:
            return Fault(found("extra-call", call.line, **names), path)
        if not (wrong := self.wrong_argument(call, part)):
            return self.search(call, part, path)
        holder = {peg: name for name, peg in self.pegs_for(tower).items()}
        arguments = {name: holder[peg] for name, peg in self.pegs_for(part).items() if peg in holder}
        count = self.signature.recursion.count_name
        arguments[count] = "1" if part.top > 1 else f"{count} - 1"
        return Fault(
            found(f"call-{wrong[0]}", call.line, given=wrong[1], **names, **part.fields), path, arguments
        )

    def _wrong_move(self, call: Calling, move: Moving, tower: Tower, done: int, path: Path) -> Fault:
        made = {"caller": call_text(call.call), "given": move.source or "?", "other": move.target or "?"}
        wanted, part = tower.moves()[done : done + 1], tower.part_after(done)
        if not wanted:
            return Fault(found("extra-move" if tower.height else "no-discs", move.line, **made), path)
        if part and tower.height > 1 and part.top == 1 and (move.source, move.target) == tower[1:3]:
            return Fault(found("early-move", move.line, **made, **part.fields), path)
        pegs = self.signature.roles.source, self.signature.roles.target
        return Fault(found("wrong-move", move.line, **made, **wanted[0].fields), path, pegs=pegs)

    def _unfinished(self, call: Calling, end: Returning, tower: Tower, done: int, path: Path) -> Fault:
        part = tower.part_after(done) or tower.moves()[done]
        is_text = tower.height == 1 and (end.value or "")[:1] in ("'", '"') and len(end.value or "") > 2
        kind = "only-returns" if is_text else "missing-part" if tower.height > 1 else "missing-move"
        return Fault(found(kind, end.line, caller=call_text(call.call), value=end.value, **part.fields), path)


def _makes(call: Calling, tower: Tower) -> bool:
    if call.call.moves != 2**tower.height - 1:
        return False
    made = [(action.source, action.target) for _, action in walk(call) if isinstance(action, Moving)]
    return made == [move[1:3] for move in tower.moves()]


def _has_nothing_to_do(call: Calling, part: Tower | None) -> bool:
    """A call that returns without a move does no harm, unless a tower is waiting for it."""
    has_returned = isinstance(call.call.actions[-1], Returning) if call.call.actions else False
    is_awaited = part and part.top == 1 and (call.call.discs or part.height > 1)
    return has_returned and not call.call.moves and not is_awaited
