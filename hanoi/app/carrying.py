"""Carrying a tower as one: when it is unlocked, and its intents. `playing.move` makes the carry itself."""

from hanoi.app import playing
from hanoi.app.events import Lifted
from hanoi.app.model import Intents, Model
from hanoi.app.modes import Playing
from hanoi.game.carry import FEWEST_CARRIED
from hanoi.game.stars import is_own_win
from hanoi.puzzle.errors import IllegalMoveError
from hanoi.puzzle.limits import PAGE_DISCS
from hanoi.puzzle.message import Message

_EARNED = "carry"  # its key in the stored progress


def carry_limit(model: Model) -> int:
    """The most discs that may go as one in the player's game, or 0."""
    session = model.session
    if stage := session.game.stage:
        return stage.carries
    if session.aids_off or not session.game.takes_carries:
        return 0
    earned = model.saves.progress.of(_EARNED)
    return earned if earned >= PAGE_DISCS else 0  # which only the end of the legend earns


def note_win(model: Model) -> None:
    game = model.session.game
    if (stage := game.stage) and is_own_win(game):
        model.saves.progress.reach(_EARNED, stage.earns)


def most_carried(model: Model) -> int:
    """The most discs that could go as one just now, or 0."""
    most = min(carry_limit(model), model.session.game.position.top_tower)
    return most if most >= FEWEST_CARRIED else 0


def discs_on_handle(model: Model) -> int:
    """How many discs the handle takes: the number that the player chose, if any.

    The default is as many as can go, except the puzzle's largest disc, as in the recursive solution.
    """
    mode, most = model.session.mode, most_carried(model)
    if isinstance(mode, Playing) and mode.lifted_tower:
        return min(mode.lifted_tower, most)
    return min(most, max(model.session.game.puzzle.discs - 1, FEWEST_CARRIED))


def carry_intents(model: Model) -> Intents:
    return {
        "tap-tower": lambda peg: _tap(model, peg),
        "drop-tower": lambda source, target: _drop(model, source, target),
        "resize-tower": lambda by: _resize(model, int(by)),
    }


def _tap(model: Model, peg: str) -> None:
    """Lift the tower. If something is already lifted, or carrying is locked, this is an ordinary tap."""
    session, mode = model.session, model.session.mode
    is_holding = isinstance(mode, Playing) and (mode.lifted_tower or mode.lifted not in (None, peg))
    if is_holding or not carry_limit(model):
        playing.tap(session, peg, warn=model.settings.warn)
    elif (taken := _begin_carry(model, peg)) is not None:
        _lift(model, taken._replace(lifted=peg), discs_on_handle(model))


def _drop(model: Model, source: str, target: str) -> None:
    if _begin_carry(model, source) is not None:
        playing.move(model.session, source, target, warn=model.settings.warn, discs=discs_on_handle(model))


def _resize(model: Model, by: int) -> None:
    session, mode = model.session, model.session.mode
    if not (isinstance(mode, Playing) and mode.lifted_tower and (most := most_carried(model))):
        return
    discs = mode.lifted_tower + by
    if discs < FEWEST_CARRIED:
        session.message = Message("carry.fewest")
    elif discs <= most:
        _lift(model, mode, discs)
    elif most < session.game.position.top_tower:
        session.message = Message("carry.limit", discs=most)
    else:
        session.message = Message("carry.all", discs=most)


def _begin_carry(model: Model, peg: str) -> Playing | None:
    """The mode to carry in. If nothing can be carried from this peg, show why and return None."""
    session = model.session
    mode = playing.begin_move(session)
    if mode is None or (most_carried(model) and session.game.position.peg_of(1) == peg):
        return mode
    error = IllegalMoveError("no-tower", peg=peg) if carry_limit(model) else IllegalMoveError("no-carrying")
    playing.refuse(session, mode, error, peg)
    return None


def _lift(model: Model, mode: Playing, discs: int) -> None:
    model.session.enter(mode._replace(held=discs), Message("carry.lifted", discs=discs, peg=mode.lifted))
    model.session.events.append(Lifted())
