"""The modes in which the player's own game moves: by hand, or by Solve for me."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from hanoi.app.board import BoardView, top_ids
from hanoi.app.events import Lifted, Moved, MoveRefused, Won
from hanoi.app.modes import carrying
from hanoi.app.session import Banner, Mode, Session
from hanoi.boards.variant import RepelledError
from hanoi.game.carry import FEWEST_CARRIED, first_carry
from hanoi.game.game import Turn
from hanoi.game.incremental_solver import cost_of_move
from hanoi.game.recorded import RecordedGame
from hanoi.game.stepping import move_message, turn_message
from hanoi.puzzle.errors import IllegalMoveError
from hanoi.puzzle.limits import PAGE_MOVES
from hanoi.puzzle.message import Message
from hanoi.puzzle.position import Move
from hanoi.puzzle.rules import CLASSIC
from hanoi.solver.plan import Plan
from hanoi.solver.reasons import reasons
from hanoi.text.language import Language


@dataclass(frozen=True, eq=False, repr=False)
class Playing(Mode):
    lifted: str | None = None  # the peg whose top disc, or tower, is in the air
    tower: int = 0  # how many discs are in the air to be carried as one; 0 for a single disc
    wants_hint: bool = False
    pointed_reason: int | None = None
    retrying: bool = False  # The player has gone back to before a mistake, so the next move is judged.
    redoing: bool = False  # Redo has just been pressed, and must not vanish from under the finger.

    is_looking = False

    def status(self, session: Session) -> Message:
        if carry := self._hinted_carry(session):
            return move_message(carry, "carry.hint")
        if (plan := session.hint_plan) and (best := plan.move(1)):
            return _hint_message(plan, best)
        if self.wants_hint:
            return session.message or Message("status.searching")
        return session.message or session.blocked_reason or _task(session)

    def mark(self, session: Session, board: BoardView, lang: Language) -> None:
        game = session.game
        board["carry"] = carrying.carry_view(game.turns(1), game.puzzle.rules)
        if session.blocked_reason:
            return
        board["grabbable"] = top_ids(game.position, game.puzzle.peg_names)
        if self.lifted and not self.tower:
            (board["lifted"],) = top_ids(game.position, self.lifted)
        else:
            board["handle"] = carrying.handle_view(session, self.tower, lang)
        if hint := self._hinted_carry(session) or session.hint:
            board["arrow"] = hint.source, hint.target, "hint"
        if self.pointed_reason is not None and (plan := session.hint_plan):
            reason = reasons(plan)[self.pointed_reason]
            board["bright"], board["aim"] = (reason.discs[0], reason.discs[-1]), reason.peg

    def banner(self, session: Session) -> Banner:
        can_go_on = session.game.full and not session.game.solved and session.may.navigate
        return Banner(frozenset({"go-on"} if can_go_on else ()))

    def shows_win(self, session: Session) -> bool:
        return session.game.solved

    def game_buttons(self, session: Session) -> set[str]:
        extras = {"restart": self.lifted, "spent-redo": self.redoing}
        return super().game_buttons(session) | {name for name, is_on in extras.items() if is_on}

    def touch(self, session: Session, gesture: str, *values: str) -> None:
        gestures: dict[str, Callable[..., None]] = {
            "tap": self._tap,
            "grab": self._grab,
            "drop": self._drop,
            "tap-tower": self._tap_tower,
            "drop-tower": self._drop_tower,
            "resize-tower": self._resize_tower,
        }
        if reason := session.blocked_reason:
            session.enter(message=reason)
        else:
            gestures[gesture](session, *values)

    def command(self, session: Session, name: str) -> None:
        if session.screen != "play" and session.sheet != "map":
            session.show("play")
        elif name == "hint":
            self._hint(session)
        elif name == "solve":
            session.show("play", None if session.blocked_reason else Solving())
        else:
            {"undo": _undo, "redo": _redo, "restart": _restart}[name](session)

    def escape(self, session: Session) -> None:
        """Put down what is lifted, or hide the hint. With neither, close whatever is open beside the game."""
        if self.lifted or self.wants_hint or (session.screen, session.sheet) == ("play", None):
            session.enter()
        else:
            session.show("play")

    def point_at_reason(self, session: Session, index: int | None) -> None:
        session.mode = replace(self, pointed_reason=index)

    def game_moved_on(self, session: Session) -> None:
        session.enter(message=None if session.game.solved else Message("status.other-tab"))

    def _tap(self, session: Session, peg: str, _disc: str = "") -> None:
        """Pick up a peg's top disc, put it back, or move it here."""
        if self.lifted and self.lifted != peg:
            self._move(session, self.lifted, peg, self.tower)
        elif (disc := session.game.position.top(peg)) is None:
            self._refuse(session, IllegalMoveError("empty-peg", peg=peg), peg)
        elif self.tower:
            session.enter(self._holding(None), Message("carry.put-back", discs=self.tower, peg=peg))
        elif self.lifted:
            session.enter(self._holding(None), Message("status.put-back", disc=disc, peg=peg))
        else:
            session.enter(self._holding(peg), Message("status.picked", disc=disc, peg=peg))
            session.events.append(Lifted())

    def _grab(self, session: Session, _peg: str, _disc: str) -> None:
        """A drag has begun. The mode is set directly, because entering one would cancel that drag."""
        session.events.append(Lifted())
        if self.lifted:
            session.mode, session.message = self._holding(None), None

    def _drop(self, session: Session, source: str, target: str, _disc: str = "") -> None:
        self._move(session, source, target)

    def _tap_tower(self, session: Session, peg: str) -> None:
        """Lift the tower. If something is already lifted, or carrying is locked, this is an ordinary tap."""
        if self.tower or self.lifted not in (None, peg) or not carrying.carry_limit(session):
            self._tap(session, peg)
        elif self._may_carry_from(session, peg):
            self._lift_tower(session, peg, carrying.discs_on_handle(session, 0))

    def _drop_tower(self, session: Session, source: str, target: str) -> None:
        if self._may_carry_from(session, source):
            self._move(session, source, target, carrying.discs_on_handle(session, self.tower))

    def _resize_tower(self, session: Session, by: str) -> None:
        if not (self.lifted and self.tower):
            return
        discs, most = self.tower + int(by), carrying.most_carried(session)
        if discs < FEWEST_CARRIED:
            session.message = Message("carry.fewest")
        elif discs <= most:
            self._lift_tower(session, self.lifted, discs)
        else:
            is_limited = most < session.game.position.top_tower
            session.message = Message("carry.limit" if is_limited else "carry.all", discs=most)

    def _may_carry_from(self, session: Session, peg: str) -> bool:
        """If nothing can be carried from this peg, say why."""
        if carrying.most_carried(session) and session.game.position.peg_of(1) == peg:
            return True
        code = "no-tower" if carrying.carry_limit(session) else "no-carrying"
        self._refuse(session, IllegalMoveError(code, peg=peg), peg)
        return False

    def _lift_tower(self, session: Session, peg: str, discs: int) -> None:
        session.enter(self._holding(peg, discs), Message("carry.lifted", discs=discs, peg=peg))
        session.events.append(Lifted())

    def _holding(self, peg: str | None, tower: int = 0) -> "Playing":
        return Playing(peg, tower, self.wants_hint, retrying=self.retrying)

    def _move(self, session: Session, source: str, target: str, tower: int = 0) -> None:
        game, before = session.game, session.game.turn
        try:
            made = game.carry(tower, source, target) if tower > 1 else game.play(source, target)
        except IllegalMoveError as error:
            self._refuse(session, error, source, target if isinstance(error, RepelledError) else None)
            return
        session.enter()
        session.events.append(Moved(made))
        if game.solved:
            session.show("play")
            session.events.append(Won(by_player=True))
        if not session.blocked_reason:
            warns = session.saves.preferences.settings.warn and not game.challenge
            is_judged = (warns or self.retrying) and session.may.help
            judgement = _judge(session, before, praise=self.retrying) if is_judged else None
            session.message = judgement or _on_wrong_peg(game) or _last_turn(game)

    def _refuse(
        self, session: Session, error: IllegalMoveError, peg: str, repelled_by: str | None = None
    ) -> None:
        session.enter(Playing(retrying=self.retrying), error.message)
        session.events.append(MoveRefused(peg, repelled_by))

    def _hint(self, session: Session) -> None:
        """Show the best move, or play it if it is already on show."""
        if carry := self._hinted_carry(session):
            self._move(session, carry.source, carry.target, carry.disc)
        elif best := session.hint:
            self._move(session, best.source, best.target)
        else:
            session.enter(Playing(wants_hint=not session.blocked_reason))

    def _hinted_carry(self, session: Session) -> Move | None:
        """The legend is about carrying, so there a hint is a carry wherever one is as good as any move."""
        stage, plan = session.game.stage, session.hint_plan
        return first_carry(plan, stage.carries) if stage and plan else None


@dataclass(frozen=True, eq=False, repr=False)
class Solving(Mode):
    """Solve for me."""

    moves: Iterator[Move] | None = None  # None until the way has been found

    is_looking = False
    running = True

    def status(self, session: Session) -> Message:
        return Message("status.solving")  # It never changes, or a screen reader would never stop.

    def mark(self, session: Session, board: BoardView, lang: Language) -> None:
        board["grabbable"] = top_ids(session.shown, session.game.puzzle.peg_names)

    def banner(self, session: Session) -> Banner:
        return Banner(frozenset({"pause"}))

    def touch(self, session: Session, gesture: str, *values: str) -> None:
        session.mode = Playing()
        session.mode.touch(session, gesture, *values)

    def command(self, session: Session, name: str) -> None:
        session.enter()
        if name != "solve":
            session.mode.command(session, name)

    def tick(self, session: Session, moves: int) -> None:
        game, mode = session.game, self
        if self.moves is None and (plan := session.solver.plan(game.position)):
            session.mode = mode = Solving(iter(plan))
        for best in islice(mode.moves or (), min(moves, PAGE_MOVES - game.cursor)):
            session.events.append(Moved(game.auto_play(best)))
        if session.blocked_reason:
            session.mode = Playing()
        if game.solved:
            session.events.append(Won(by_player=False))

    def game_moved_on(self, session: Session) -> None:
        Playing().game_moved_on(session)


def _undo(session: Session) -> None:
    session.enter()
    if session.game.can_undo:
        undone = turn_message(session.game.turn, "status.undone", "carry.undone")
        session.message = undone if session.game.undo() else Message("status.restart-undone")


def _redo(session: Session) -> None:
    session.enter(Playing(redoing=session.game.cursor > 0 or session.game.can_redo))
    if session.game.can_redo:
        redone = session.game.redo()
        if not session.blocked_reason:
            session.message = _last_turn(session.game) if redone else Message("status.restarted")


def _restart(session: Session) -> None:
    game, was_solved = session.game, session.game.solved
    session.enter()
    if game.full:
        session.open(RecordedGame(game.puzzle, game.challenge))
    elif game.can_restart:
        game.restart()
        session.message = None if was_solved else Message("status.restarted")


def _task(session: Session) -> Message:
    """What the player is asked to do. A level's idea is help, but any other only says how to play."""
    challenge, peg = session.game.challenge, session.game.puzzle.goal.tower_peg
    if challenge and (session.may.help or challenge.kind != "level"):
        return challenge.idea
    return Message("status.goal-peg", peg=peg) if peg else Message("status.goal")


def _hint_message(plan: Plan, best: Move) -> Message:
    chain = reasons(plan) if plan.puzzle.pegs == 3 else []
    if len(chain) < 2:
        return move_message(best, "status.hint")
    return Message("status.hint-because", **best._asdict(), larger=chain[-2].discs[-1], peg=chain[-2].peg)


def _on_wrong_peg(game: RecordedGame) -> Message | None:
    """A whole tower looks like a win, so say why it is not. Under one-way rules it may be on the way."""
    peg, (start, goal, _, rules) = game.position.tower_peg, game.puzzle
    if goal.variant and all(game.position.stack(each) == goal.stack(each) for each in "ABC"):
        return Message(f"{goal.variant}.almost")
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
