"""What the board shows, and what belongs with it: goal picture, banner, counters, status, buttons and win."""

from typing import NamedTuple

from hanoi.app.board import BoardView, goal_view
from hanoi.app.game_board import game_board
from hanoi.app.model import Model
from hanoi.app.modes import AtPastMove, AtProgramMove, AtStep, Playing, Solving
from hanoi.app.status import status_of
from hanoi.app.win import Win, win_view
from hanoi.game.incremental_solver import IncrementalSolver
from hanoi.game.stars import par_of
from hanoi.puzzle.limits import LONGEST_NUMBERED
from hanoi.puzzle.position import Position
from hanoi.text.language import Language

_LONGEST_ASIDE = 10**9


class Banner(NamedTuple):
    """Says what is on show in place of the player's game, with buttons for what to do next."""

    buttons: set[str]  # of back, play, stop and go-on; or in a frame, previous and next
    text: str = ""
    remaining: str = ""
    can_play: bool = True


class Controls(NamedTuple):
    moves_title: str
    moves: str
    remaining: str | None  # None where it is not shown
    par: int | None
    status: str
    is_refusal: bool
    hint_plays: bool
    enabled: set[str]  # of hint, undo, redo and restart


class StageView(NamedTuple):
    board: BoardView
    goal: BoardView | None
    banner: Banner
    win: Win | None
    controls: Controls


def stage_view(model: Model) -> StageView:
    session, lang = model.session, model.lang
    puzzle = session.shown_solver.puzzle
    won = session.game.solved and isinstance(session.mode, Playing | AtPastMove) and not model.win_dismissed
    return StageView(
        game_board(model),
        None if puzzle.goal.tower_peg else goal_view(puzzle, lang),
        _banner(model),
        win_view(model) if won else None,
        _controls(model),
    )


def _shows_remaining(model: Model) -> bool:
    """Whether to show the moves remaining. That reveals mistakes, so a challenge hides it until it is won."""
    session = model.session
    is_contested = session.game.challenge and not session.game.solved
    return model.settings.remaining and not session.aids_off and not is_contested


def _banner(model: Model) -> Banner:
    session, lang = model.session, model.lang
    mode, solver = session.mode, session.shown_solver
    if isinstance(mode, Playing):
        return Banner({"go-on"} if session.game.full and not session.game.solved else set())
    if isinstance(mode, Solving):
        return Banner({"stop"})
    remaining = None
    if isinstance(mode, AtStep):
        text = lang.say("banner.step", step=mode.step if mode.view else 0)
        remaining = mode.view.last - mode.step if mode.view else None
    elif isinstance(mode, AtProgramMove):  # whose score is in the counters
        key = "banner.program" if mode.program.has_run else "run.banner-before"
        text = lang.say(key, step=mode.step, last=len(mode.turns) - 1)
    else:
        text = lang.say("banner.map")
        if isinstance(mode, AtPastMove):
            text = lang.say("banner.past", step=mode.turns[mode.step].number, last=mode.turns[-1].number)
            if mode.turns[-1].number > LONGEST_NUMBERED:
                text = lang.say("carry.banner", step=mode.step, last=len(mode.turns) - 1)
        remaining = solver.remaining(session.shown)
    is_worth_saying = remaining and remaining < _LONGEST_ASIDE and _shows_remaining(model)
    return Banner(
        buttons={name for name, offered in (("back", session.solver), ("play", solver)) if offered.playable},
        text=text,
        remaining=lang.say("banner.remaining", moves=remaining) if is_worth_saying else "",
        can_play=session.shown != solver.puzzle.goal,
    )


def _controls(model: Model) -> Controls:
    session, lang = model.session, model.lang
    game, mode = session.game, session.mode
    if isinstance(mode, AtProgramMove):
        title, moves, solver, position = "board.program-moves", mode.step, mode.program.solver, session.shown
    else:
        title = "board.my-moves" if session.is_looking else "page.moves"
        moves, solver, position = game.moves, session.solver, game.position
    par = par_of(game.puzzle) if game.challenge and solver is session.solver else None
    is_busy = session.is_running or (isinstance(mode, Playing) and mode.lifted)
    buttons = {
        "hint": not session.blocked_reason,
        "undo": game.can_undo,
        "redo": game.can_redo,
        "restart": game.can_restart or is_busy,
    }
    status = status_of(session)
    return Controls(
        moves_title=lang.say(title, puzzle=lang.say("puzzle.discs", count=game.puzzle.discs)),
        moves=f"{moves:,}",
        remaining=_to_go(solver, position, lang) if par is None and _shows_remaining(model) else None,
        par=par,
        status=lang.say(status),
        is_refusal=status.key.startswith(("error.", "status.illegal-next")),
        hint_plays=session.hint is not None and not session.is_looking,
        enabled={name for name, enabled in buttons.items() if enabled},
    )


def _to_go(solver: IncrementalSolver, position: Position, lang: Language) -> str:
    moves = solver.remaining(position)
    return lang.say("board.searching", percent=solver.percent_searched) if moves is None else f"{moves:,}"
