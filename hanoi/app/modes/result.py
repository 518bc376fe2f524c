"""A daily puzzle that has been solved before: its result is shown, until the player asks to try again."""

from hanoi.app.session import Mode, Session
from hanoi.puzzle.message import Message
from hanoi.puzzle.position import Position


class AtResult(Mode):
    def position(self, session: Session) -> Position:
        return session.game.puzzle.goal

    def status(self, session: Session) -> Message:
        return Message("daily.already-solved")

    def shows_win(self, session: Session) -> bool:
        return True

    def game_buttons(self, session: Session) -> set[str]:
        return {"restart"}


def show_result_if_solved(session: Session) -> None:
    """Call this when a game has been opened. A frame has no Home to go on to, and just lets one play."""
    game, challenge = session.game, session.game.challenge
    is_untouched = not (game.cursor or game.can_redo or game.aids)
    is_daily = challenge is not None and challenge.kind == "daily"
    if is_daily and is_untouched and session.may.navigate and challenge and session.saves.score_of(challenge):
        session.enter(AtResult())
