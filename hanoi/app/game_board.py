"""What the game's own board shows in each mode: the position, and the marks on it."""

from hanoi.app.board import FLIGHT_MS, BoardView, board_view
from hanoi.app.model import Model
from hanoi.app.modes import AtProgramMove, AtStep, Playing, Replay, next_turn, pause_of
from hanoi.app.session import Session
from hanoi.app.tower_view import carry_view, handle_view
from hanoi.game.incremental_solver import cost_of_move
from hanoi.puzzle.rules import CLASSIC
from hanoi.solver.reasons import reasons

_FASTEST_ANIMATED = 10  # moves a second
_FLIGHT_SHARE_MS = 850  # of each second of playback


def game_board(model: Model) -> BoardView:
    session, lang, settings = model.session, model.lang, model.settings
    mode, puzzle, position = session.mode, session.shown_solver.puzzle, session.shown
    view = board_view(position, puzzle.pegs, lang, lang.say("page.board"), puzzle.goal.tower_peg)
    if puzzle.rules != CLASSIC:
        view["allowed"] = allowed = puzzle.rules.allowed_on(puzzle.pegs)
        view["label"] = lang.say("board.directions", moves=", ".join(map("→".join, allowed)))
    speed = settings.speed if session.is_running else 1
    view["flight_ms"] = min(FLIGHT_MS, _FLIGHT_SHARE_MS / speed) if speed <= _FASTEST_ANIMATED else 0
    view["keys"] = settings.shortcuts
    view["arrow"] = _arrow(session)
    view["handle"], view["carry"] = handle_view(model), carry_view(session)
    if not session.is_looking and not session.blocked_reason:
        view["grabbable"] = list(filter(None, map(position.top, puzzle.peg_names)))
    if isinstance(mode, Playing):
        view["lifted"] = position.top(mode.lifted) if mode.lifted and not mode.lifted_tower else None
        if mode.pointed_reason is not None and (plan := session.hint_plan):
            reason = reasons(plan)[mode.pointed_reason]
            view["bright"], view["aim"] = (reason.discs[0], reason.discs[-1]), reason.peg
    elif isinstance(mode, AtStep) and (step := mode.view) and settings.binary and puzzle.is_textbook:
        view["bits"], view["turning"] = format(step.step, f"0{puzzle.discs}b"), step.disc or None
    if pause := pause_of(mode):
        view["bright"] = pause.discs
    return view


def _arrow(session: Session) -> tuple[str, str, str] | None:
    if hint := session.hinted_carry or session.hint:
        return hint.source, hint.target, "hint"
    mode = session.mode
    if (pause := pause_of(mode)) and not pause.at_fault:
        if pause.next_move is None:
            return None
        if isinstance(mode, AtStep):
            return *pause.next_move, "played"
    if isinstance(mode, AtProgramMove) and (illegal := mode.illegal_next):
        return illegal.source, illegal.target, "illegal"
    if (
        not isinstance(mode, Replay)
        or mode.running
        or not (turn := next_turn(mode))
        or not (move := turn.move)
    ):
        return None
    before, after = map(session.shown_solver.remaining, (session.shown, turn.position))
    length = turn.number - mode.turns[mode.step].number
    is_mistake = before is not None and after is not None and cost_of_move(before, after, length)
    return move.source, move.target, "mistake" if is_mistake and not session.aids_off else "played"
