"""The line under the board."""

from hanoi.app.modes import AtMapPoint, AtProgramMove, AtStep, Playing, Replay, next_turn, pause_of
from hanoi.app.session import Session
from hanoi.game.stepping import move_message, turn_message
from hanoi.puzzle.message import Message

_MOST_DISCS_SPELLED = 12


def status_of(session: Session) -> Message:
    mode = session.mode
    if session.message and not (session.hint and isinstance(mode, Playing)):
        return session.message
    if carry := session.hinted_carry:
        return move_message(carry, "carry.hint")
    if hint := session.hint:
        return move_message(hint, "status.best-move" if session.is_looking else "status.hint")
    if session.wants_hint:
        return Message("status.searching")
    if session.is_running:  # one message throughout, or a screen reader would never stop
        return Message("status.playing" if session.is_looking else "status.solving")
    if (pause := pause_of(mode)) and pause.message:
        return pause.message
    if isinstance(mode, AtStep):
        if mode.view:
            return mode.view.describe()
        last = mode.solver.remaining(mode.solver.puzzle.start)
        return Message("status.searching") if last is None else Message("steps.range", last=last)
    if isinstance(mode, AtProgramMove) and (illegal := mode.illegal_next):
        return Message("status.illegal-next", **illegal._asdict())
    if isinstance(mode, AtProgramMove) and not mode.program.has_run:
        return Message("run.status-before", peg=mode.program.solver.puzzle.goal.tower_peg)
    if isinstance(mode, AtProgramMove) and len(mode.turns) == 1:
        return Message("run.status-no-move")
    if isinstance(mode, Replay):
        turn = next_turn(mode)
        return (
            turn_message(turn, "status.played-next", "carry.played-next")
            if turn
            else Message("status.at-end")
        )
    if isinstance(mode, AtMapPoint):
        key = "map.point" if mode.position.discs <= _MOST_DISCS_SPELLED else "map.far-point"
        return Message(key, position=mode.position, count=session.solver.remaining(mode.position))
    challenge, peg = session.game.challenge, session.game.puzzle.goal.tower_peg
    if challenge and not session.blocked_reason and session.shows_idea:
        return challenge.idea
    return session.blocked_reason or (Message("status.goal-peg", peg=peg) if peg else Message("status.goal"))
