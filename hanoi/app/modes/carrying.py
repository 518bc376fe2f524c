"""Carrying a tower as one: when the player may, and what the board shows of it."""

from functools import lru_cache

from hanoi.app.board import CarryView, HandleView
from hanoi.app.session import Session
from hanoi.game.carry import FEWEST_CARRIED, carry_plan
from hanoi.game.game import Turn
from hanoi.puzzle.limits import PAGE_DISCS
from hanoi.puzzle.rules import Rules
from hanoi.text.language import Language

EARNED = "carry"  # its key in the stored progress
_MOST_MOVES_PLAYED = 63  # more would be a blur, so a larger tower flies whole


def carry_limit(session: Session) -> int:
    """The most discs that may go as one in the player's game, or 0."""
    if stage := session.game.stage:
        return stage.carries
    if not (session.may.help and session.game.takes_carries):
        return 0
    earned = session.saves.progress.of(EARNED)
    return earned if earned >= PAGE_DISCS else 0  # Only the end of the legend earns this many.


def most_carried(session: Session) -> int:
    """The most discs that could go as one just now, or 0."""
    most = min(carry_limit(session), session.game.position.top_tower)
    return most if most >= FEWEST_CARRIED else 0


def discs_on_handle(session: Session, chosen: int) -> int:
    """How many discs the handle takes: `chosen`, unless that is 0.

    The default is as many as can go, except the puzzle's largest disc, as in the recursive solution.
    """
    return min(most_carried(session), chosen or max(session.game.puzzle.discs - 1, FEWEST_CARRIED))


def handle_view(session: Session, lifted: int, lang: Language) -> HandleView | None:
    if not (discs := discs_on_handle(session, lifted)):
        return None
    peg = session.game.position.peg_of(1)
    return HandleView(
        peg=peg,
        discs=discs,
        lifted=bool(lifted),
        label=lang.say("carry.handle", discs=discs, peg=peg),
        fewer=lang.say("carry.fewer"),
        more=lang.say("carry.more"),
    )


def carry_view(turns: list[Turn], rules: Rules) -> CarryView | None:
    """The way that the last of these turns went, if it was a carry."""
    return _carry_view(turns[-2], turns[-1], rules) if len(turns) > 1 and turns[-1].is_carry else None


@lru_cache(maxsize=1)
def _carry_view(before: Turn, after: Turn, rules: Rules) -> CarryView:
    plan = carry_plan(before.position, after.position, rules)
    steps = range(1, plan.length) if plan.length <= _MOST_MOVES_PLAYED else ()
    return CarryView(start=str(before.position), via=[str(plan.position(step)) for step in steps])
