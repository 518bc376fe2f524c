"""Looking at steps, past moves and a program's moves; and playing on from there."""

from hanoi.app.modes import AtPastMove, AtProgramMove, AtStep, Playing, Program, Replay
from hanoi.app.session import Session
from hanoi.game.incremental_solver import IncrementalSolver
from hanoi.game.recorded import RecordedGame
from hanoi.game.stepping import StepView
from hanoi.puzzle.message import Message


def show_step(session: Session, solver: IncrementalSolver, step: int) -> None:
    """Show a step of a puzzle's solution, as soon as that is known."""
    mode = session.mode
    branches = mode.branches if isinstance(mode, AtStep) and mode.solver is solver else ()
    session.enter(_at_step(solver, step)._replace(branches=branches))
    session.tab = "steps"


def show_move(session: Session, step: int) -> None:
    """Show the position after a move: of the program if one is on show, or else of the player's attempt."""
    mode = session.mode
    replay = mode if isinstance(mode, Replay) else AtPastMove(session.game.turns(), 0)
    step = min(max(step, 0), len(replay.turns) - 1)
    session.enter(_playing_at(replay, step)._replace(running=False))


def show_program(session: Session, program: Program, fault: int | None) -> None:
    """Show a program's moves, stopped after `fault` moves. If `fault` is None, play them from the start."""
    session.enter(AtProgramMove(program, fault or 0, running=fault is None and len(program.turns) > 1))
    session.open_review()


def show_run(session: Session, program: Program, step: int | None) -> None:
    """Show a run in the current tab, paused at its fault after `step` moves, or playing if `step` is None."""
    from hanoi.app.debugging import pause_at_fault  # imported late, to keep start-up fast

    last, tab = len(program.turns) - 1, session.tab
    if step is None:
        session.enter(AtProgramMove(program, 0, running=last > 0))
    else:
        step = min(step, last)
        session.enter(AtProgramMove(program, step, pause=pause_at_fault(program, step)))
    session.tab = tab


def go_to(session: Session, step: int) -> None:
    """Show the position after so many moves: of the solution in the Steps tab, or else of a replay."""
    if session.tab == "steps":
        show_step(session, session.shown_solver, step)
    else:
        show_move(session, step)


def step_by(session: Session, steps: int) -> None:
    mode, solver = session.mode, session.shown_solver
    if isinstance(mode, Replay):
        show_move(session, mode.step + steps)
    elif session.tab == "steps" and (plan := solver.plan(solver.puzzle.start)):
        step = mode.step if isinstance(mode, AtStep) and mode.view else 0
        show_step(session, solver, min(max(step + steps, 0), plan.length))


def toggle_playback(session: Session) -> None:
    """Play or pause the steps on show; from the beginning, if they are at their end."""
    mode = session.mode
    if isinstance(mode, AtStep | Replay) and (last := _last_step(mode)):
        step = 0 if mode.step == last else mode.step
        session.enter(mode._replace(running=False) if mode.running else _playing_at(mode, step))


def advance_playback(session: Session, mode: AtStep | Replay, steps: int) -> None:
    session.mode, session.message = _playing_at(mode, min(mode.step + steps, _last_step(mode))), None


def advance_search(session: Session) -> None:
    """Do one slice of whichever search is waited for."""
    (session.shown_solver if session.shown_solver.searching else session.solver).advance_search()
    if isinstance(mode := session.mode, AtStep) and mode.view is None:
        session.mode = _at_step(mode.solver, mode.step)


def reveal(session: Session) -> None:
    """Show the best move from the position of a review."""
    mode = session.mode
    if isinstance(mode, Replay) and session.shown != session.shown_solver.puzzle.goal:
        mode = mode._replace(running=False, revealed=True)
        session.enter(mode._replace(ever_revealed=True) if isinstance(mode, AtProgramMove) else mode)


def try_again(session: Session) -> None:
    """Play on from the position of a review. A program's moves so far become a new game."""
    mode = session.mode
    if not isinstance(mode, Replay) or session.shown == session.shown_solver.puzzle.goal:
        return
    if isinstance(mode, AtProgramMove):
        session.open(_game_from(mode))
        session.review_open = True
    else:
        session.game.take_back(session.game.actions - mode.step)
    session.enter(Playing(retrying=True), session.blocked_reason or Message("status.try-again"))


def play_from_here(session: Session) -> None:
    """Start a new game whose puzzle begins at the position on show."""
    solver, position = session.shown_solver, session.shown
    if solver.playable and position != solver.puzzle.goal:
        game = RecordedGame(solver.puzzle.starting_at(position))
        if session.hint:
            game.note_aid("hint")
        session.open(game)


def _at_step(solver: IncrementalSolver, step: int) -> AtStep:
    plan = solver.plan(solver.puzzle.start)
    return AtStep(solver, step, StepView(plan, step) if plan and 0 <= step <= plan.length else None)


def _last_step(mode: AtStep | Replay) -> int:
    if isinstance(mode, AtStep):
        return mode.view.last if mode.view else 0
    return len(mode.turns) - 1


def _playing_at(mode: AtStep | Replay, step: int) -> AtStep | Replay:
    running = step < _last_step(mode)
    if isinstance(mode, AtStep):
        return _at_step(mode.solver, step)._replace(running=running, branches=mode.branches)
    if isinstance(mode, AtProgramMove):
        mode = mode._replace(pause=None)
    return mode._replace(step=step, running=running, revealed=False)


def _game_from(mode: AtProgramMove) -> RecordedGame:
    game = RecordedGame(mode.program.solver.puzzle)
    for move, *_ in mode.turns[: mode.step + 1]:
        if move:
            game.play(move.source, move.target)
    if mode.step:
        game.note_aid("program")
    if mode.ever_revealed:
        game.note_aid("hint")
    return game
