"""Finding the list of moves that the playback control, the call tree and the review act on."""

from hanoi.app.modes.replay import AtPastMove, Replay
from hanoi.app.modes.solution import AtStep
from hanoi.app.modes.timeline import Timeline
from hanoi.app.session import Session


def solution_on_show(session: Session) -> AtStep:
    """The step on show, or else the start of the solution of the puzzle on show."""
    mode = session.mode
    return mode if isinstance(mode, AtStep) else AtStep(session.shown_solver, is_asked=False)


def replay_on_show(session: Session) -> Replay:
    """The replay on show, or else the end of the player's attempt."""
    mode = session.mode
    return mode if isinstance(mode, Replay) else AtPastMove(session.game.turns(), step=session.game.actions)


def timeline_on_show(session: Session) -> Timeline:
    return solution_on_show(session) if session.screen == "learn" else replay_on_show(session)
