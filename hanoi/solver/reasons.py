"""Explains a plan's first move. Each call on the stack at step 1 gives one goal in a chain of goals."""

from typing import NamedTuple

from hanoi.boards import VARIANTS
from hanoi.puzzle.message import Message
from hanoi.puzzle.position import Move
from hanoi.puzzle.rules import CLASSIC
from hanoi.solver.legs import Call, Carry
from hanoi.solver.plan import Plan
from hanoi.solver.three_pegs import ThreePegs
from hanoi.solver.variants import Journey

_KEPT_AT_EACH_END = 3


class Reason(NamedTuple):
    """One goal in the chain: its sentence, the discs that it is about, and the peg that they must reach."""

    message: Message
    discs: range
    peg: str


def reasons(plan: Plan) -> list[Reason]:
    move = plan.move(1)
    if move is None:
        return []
    calls = plan.calls(1)
    if not calls:
        message = Message("why.search", disc=move.disc, target=move.target)
        routes = [] if plan.puzzle.rules == CLASSIC else _routes(list(plan))
        return [*routes, Reason(message, range(move.disc, move.disc + 1), move.target)]
    if plan.puzzle.variant:
        return [_variant(plan.puzzle.variant, call) for call in calls]
    explain = _three_pegs if plan.puzzle.pegs == 3 else _frame_stewart
    return [explain(plan, call, "why.for-that" if depth else "why.first") for depth, call in enumerate(calls)]


def fold(chain: list[Reason]) -> tuple[list[Reason], list[Reason], list[Reason]]:
    """Split a chain into its beginning, a middle that may be hidden, and its end."""
    kept = _KEPT_AT_EACH_END
    if len(chain) < 2 * kept + 2:
        return chain, [], []
    return chain[:kept], chain[kept:-kept], chain[-kept:]


def in_brief(chain: list[Reason]) -> list[Message]:
    first, hidden, last = fold(chain)
    middle = [Message("why.folded", count=len(hidden))] if hidden else []
    return [*(reason.message for reason in first), *middle, *(reason.message for reason in last)]


def disc_span(smallest: int, largest: int) -> Message:
    if smallest == largest:
        return Message("discs.one", disc=largest)
    return Message("discs.span", smallest=smallest, largest=largest)


def _routes(moves: list[Move]) -> list[Reason]:
    """Explain a plan that was found by search, and so has no calls.

    Describe the route of the largest disc that moves, then do the same for the moves before its first move.
    """
    chain, larger = [], None
    while moves:
        disc = max(move.disc for move in moves)
        hops = [move for move in moves if move.disc == disc]
        route, target = "→".join([hops[0].source, *(hop.target for hop in hops)]), hops[-1].target
        if larger:
            message = Message("why.route-before", larger=larger, disc=disc, route=route)
        else:
            message = Message("why.route", disc=disc, target=target, route=route)
        chain.append(Reason(message, range(disc, disc + 1), target))
        moves, larger = moves[: moves.index(hops[0])], disc
    return chain


def _three_pegs(plan: Plan, call: Call, opening: str) -> Reason:
    hops = [leg for leg in call.legs if isinstance(leg, Move)]
    disc, source, target = hops[0].disc, hops[0].source, hops[-1].target
    aim = Message(opening, disc=disc, target=target)
    if len(hops) == 2:
        route = "why.detour-shorter" if plan.puzzle.rules.allows(source, target) else "why.detour-rules"
        aim = Message(route, aim=aim, via=hops[0].target)
    first, method = call.legs[call.active], call.carry.method
    if isinstance(first, Move):
        message = Message("why.free", aim=aim, source=first.source, target=first.target)
    elif len(hops) == 1 and isinstance(method, ThreePegs) and method.twice_is_shortest(call.carry):
        message = Message("why.tie", aim=aim, discs=disc_span(1, disc - 1), peg=first.target)
    else:
        key = "why.clear-one" if disc == 2 else "why.gather"
        message = Message(key, aim=aim, largest=disc - 1, peg=first.target)
    return Reason(message, range(1, disc + 1), target)


def _variant(variant: str, call: Call) -> Reason:
    hops = [leg for leg in call.legs if isinstance(leg, Move)]
    (disc, source, target), first = hops[0], call.legs[0]
    route = ", ".join(f"{hop.source}→{hop.target}" for hop in hops)
    aim = Message(f"{variant}.why-route", disc=disc, count=len(hops), route=route)
    if len(hops) == 1:
        aim = Message(f"{variant}.why-once", disc=disc, source=source, target=target)
    before = Message("why.nothing-first", source=source, target=target)
    if isinstance(first, Carry) and isinstance(first.method, Journey):
        top = first.method.goal[-1]
        before = Message(f"{variant}.gather-{VARIANTS[variant].colours[top.islower()]}", peg=top.upper())
    return Reason(Message("why.two-sentences", aim=aim, before=before), range(1, disc + 1), target)


def _frame_stewart(plan: Plan, call: Call, opening: str) -> Reason:
    carry, first = call.carry, call.legs[0]
    if isinstance(first, Carry):
        message = Message(
            "why.park",
            discs=disc_span(carry.smallest, carry.largest),
            target=carry.target,
            parked=disc_span(first.smallest, first.largest),
            peg=first.target,
        )
    else:
        aim = Message(opening, disc=first.disc, target=first.target)
        message = Message("why.free", aim=aim, source=first.source, target=first.target)
    return Reason(message, range(carry.smallest, carry.largest + 1), str(carry.target))
