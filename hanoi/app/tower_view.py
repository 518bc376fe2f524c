"""What the board shows of carrying: the handle on a tower, and the way that the last carry went."""

from functools import lru_cache

from hanoi.app.board import CarryView, HandleView
from hanoi.app.carrying import discs_on_handle
from hanoi.app.model import Model
from hanoi.app.modes import AtPastMove, Playing
from hanoi.app.session import Session
from hanoi.game.carry import carry_plan
from hanoi.game.game import Turn
from hanoi.puzzle.rules import Rules

_MOST_MOVES_PLAYED = 63  # more would be a blur, so a larger tower flies whole


def handle_view(model: Model) -> HandleView | None:
    session, mode, say = model.session, model.session.mode, model.lang.say
    if not isinstance(mode, Playing) or session.blocked_reason or (mode.lifted and not mode.lifted_tower):
        return None
    if not (discs := discs_on_handle(model)):
        return None
    peg = session.game.position.peg_of(1)
    return HandleView(
        peg=peg,
        discs=discs,
        lifted=bool(mode.lifted_tower),
        label=say("carry.handle", discs=discs, peg=peg),
        fewer=say("carry.fewer"),
        more=say("carry.more"),
    )


def carry_view(session: Session) -> CarryView | None:
    """The carry that led to the position on show, or None if the last turn was not a carry."""
    mode = session.mode
    if isinstance(mode, AtPastMove):
        turns = mode.turns[max(mode.step - 1, 0) : mode.step + 1]
    else:
        turns = session.game.turns(1) if isinstance(mode, Playing) else []
    if len(turns) < 2 or not turns[1].is_carry:
        return None
    return _carry_view(turns[0], turns[1], session.game.puzzle.rules)


@lru_cache(maxsize=1)
def _carry_view(before: Turn, after: Turn, rules: Rules) -> CarryView:
    plan = carry_plan(before.position, after.position, rules)
    steps = range(1, plan.length) if plan.length <= _MOST_MOVES_PLAYED else ()
    return CarryView(start=str(before.position), via=[str(plan.position(step)) for step in steps])
