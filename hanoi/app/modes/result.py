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
    """Show the result if the game just opened is a solved daily puzzle. An embedded frame never does."""
    game, challenge = session.game, session.game.challenge
    is_untouched = not (game.cursor or game.can_redo or game.aids)
    if not (is_untouched and session.may.navigate):
        return
    if challenge and challenge.kind == "daily" and session.saves.score_of(challenge):
        session.enter(AtResult())
