"""What the player can do to their own game."""

from itertools import islice

from hanoi.app.events import HintAsked, Lifted, Moved, MoveRefused, Won
from hanoi.app.modes import Playing, Solving
from hanoi.app.session import Session
from hanoi.game.game import Turn
from hanoi.game.incremental_solver import cost_of_move
from hanoi.game.recorded import RecordedGame
from hanoi.game.stepping import turn_message
from hanoi.puzzle.errors import IllegalMoveError
from hanoi.puzzle.limits import PAGE_MOVES
from hanoi.puzzle.message import Message
from hanoi.puzzle.rules import CLASSIC


def tap(session: Session, peg: str, *, warn: bool = False) -> None:
    """Pick up a peg's top disc, put it back, or move it here."""
    if (mode := begin_move(session)) is None:
        return
    if mode.lifted and mode.lifted != peg:
        move(session, mode.lifted, peg, warn=warn, discs=mode.held)
    elif (disc := session.game.position.top(peg)) is None:
        refuse(session, mode, IllegalMoveError("empty-peg", peg=peg), peg)
    elif mode.lifted_tower:
        session.enter(mode._replace(lifted=None), Message("carry.put-back", discs=mode.held, peg=peg))
    elif mode.lifted:
        session.enter(mode._replace(lifted=None), Message("status.put-back", disc=disc, peg=peg))
    else:
        session.enter(mode._replace(lifted=peg, held=1), Message("status.picked", disc=disc, peg=peg))
        session.events.append(Lifted())


def grab(session: Session) -> None:
    """Begin a drag, which stops auto-play or puts a lifted disc back.

    This avoids `session.enter`, which would cancel the drag itself.
    """
    session.events.append(Lifted())
    if isinstance(session.mode, Solving):
        session.mode = Playing()
    elif isinstance(session.mode, Playing) and session.mode.lifted:
        session.mode, session.message = session.mode._replace(lifted=None), None


def move(session: Session, source: str, target: str, *, warn: bool = False, discs: int = 1) -> None:
    """Move the top disc, or carry more as one."""
    if (mode := begin_move(session)) is None:
        return
    game, before = session.game, session.game.turn
    warn = warn and not session.game.challenge
    try:
        made = game.carry(discs, source, target) if discs > 1 else game.play(source, target)
    except IllegalMoveError as error:
        refuse(session, mode, error, source)
        return
    session.enter()
    session.events.append(Moved(made))
    if session.game.solved:
        session.events.append(Won(by_player=True))
    if not session.blocked_reason:
        is_judged = (warn or mode.retrying) and not session.aids_off
        judgement = _judge(session, before, praise=mode.retrying) if is_judged else None
        session.message = judgement or _on_wrong_peg(game) or _last_turn(game)


def undo(session: Session) -> None:
    session.enter()
    if session.game.can_undo:
        undone = turn_message(session.game.turn, "status.undone", "carry.undone")
        session.message = undone if session.game.undo() else Message("status.restart-undone")


def redo(session: Session) -> None:
    session.enter()
    if session.game.can_redo:
        redone = session.game.redo()
        if not session.blocked_reason:
            session.message = _last_turn(session.game) if redone else Message("status.restarted")


def restart(session: Session) -> None:
    session.enter()
    if session.game.full:
        session.open(RecordedGame(session.game.puzzle, session.game.challenge))
    elif session.game.can_restart:
        session.game.restart()
        if session.game.challenge:  # whatever is left open would count as help, and cost a star
            session.tab, session.review_open = "coach", False
        session.message = Message("status.restarted")


def hint(session: Session) -> None:
    """Show the best move, or play it if it is already on show."""
    if not session.is_looking and (best := session.hint):
        carry = session.hinted_carry
        move(session, best.source, (carry or best).target, discs=carry.disc if carry else 1)
    else:
        session.enter(Playing(hinting=not session.blocked_reason))
        session.events.append(HintAsked())


def toggle_solving(session: Session) -> None:
    session.enter(None if isinstance(session.mode, Solving) or session.blocked_reason else Solving())


def advance_auto_play(session: Session, mode: Solving, moves: int) -> None:
    game = session.game
    if mode.moves is None and (plan := session.solver.plan(game.position)):
        session.mode = mode = Solving(iter(plan))
    for best in islice(mode.moves or (), min(moves, PAGE_MOVES - game.cursor)):
        session.events.append(Moved(game.auto_play(best)))
    if session.blocked_reason:
        session.mode = Playing()
    if game.solved:
        session.events.append(Won(by_player=False))


def begin_move(session: Session) -> Playing | None:
    """The mode to make a move in. If no move can be made now, show why and return None."""
    if session.is_looking:
        only_looking = session.shown_solver.playable or session.shows_other_steps
        why = Message("course.only-steps" if session.embedded else "status.only-looking")
        session.message = why if only_looking else session.blocked_reason
        return None
    if blocked_reason := session.blocked_reason:
        session.enter(message=blocked_reason)
        return None
    return session.mode._replace(pointed_reason=None) if isinstance(session.mode, Playing) else Playing()


def refuse(session: Session, mode: Playing, error: IllegalMoveError, peg: str) -> None:
    session.enter(Playing(retrying=mode.retrying), error.message)
    session.events.append(MoveRefused(peg))


def _on_wrong_peg(game: RecordedGame) -> Message | None:
    """Explain that a whole tower on the wrong peg is not a win.

    This is skipped under one-way rules, where such a tower may be part of the solution.
    """
    peg, (start, goal, _, rules) = game.position.tower_peg, game.puzzle
    if peg and goal.tower_peg and peg != start.tower_peg and rules == CLASSIC:
        return Message("status.wrong-peg", peg=peg, goal=goal.tower_peg)
    return None


def _last_turn(game: RecordedGame) -> Message:
    before, turn = game.turns(1)
    return turn_message(turn, "status.moved", "carry.done", moves=turn.number - before.number)


def _judge(session: Session, before: Turn, *, praise: bool) -> Message | None:
    then, now = session.solver.remaining(before.position), session.solver.remaining(session.game.position)
    if then is None or now is None:
        return None
    if cost := cost_of_move(then, now, session.game.moves - before.number):
        return Message("status.mistake", count=cost)
    return Message("status.good-move") if praise else None
