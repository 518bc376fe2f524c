"""Finding how to give a program its size: by its input, by a number in it, or by calling its function."""

from collections.abc import Iterable
from typing import NamedTuple

from hanoi.grading import ways
from hanoi.grading.trial import Trial, run_trial
from hanoi.judge.solutions import solutions_in, without_last_solution
from hanoi.judge.task import Task
from hanoi.judge.trace import Call
from hanoi.languages.program import Program, Way

SAMPLE = 4  # This shows how a program prints, and has one disc more than there are pegs.


class Resizing(NamedTuple):
    sample: Trial  # made in the way that was found. Its `discs` is None if there is none.
    as_written: Trial


def find_resizing(program: Program, task: Task) -> Resizing:
    best = run_trial(program, task, Way(), task.sizes[0] if task.is_fixed else SAMPLE)
    if task.is_fixed:
        return Resizing(best._replace(discs=None), best)
    is_interrupted = best.trace.ending == "input" and len(best.main.moves) < SAMPLE
    if is_interrupted or not (best.has_moves or best.is_stopped):
        best = _best_of(program, task, ways.by_input(program, best.trace.has_read), SAMPLE, best)
    if best.is_right and best.trace.ending == "input":  # It may ask again for a second solver.
        twice = run_trial(program, task, Way("{n}\n{n}\n"), SAMPLE)
        best = twice if twice.trace.ending == "finished" and len(twice.solutions) > 1 else best
    is_given_input = best.trace.has_read or bool(best.way.arguments)
    if is_given_input and _follows_its_input(program, task, best):
        return Resizing(best, best)
    own = _at_its_own_size(best, task)
    if not own.has_moves and (calls := [best.way._replace(entry=call) for call in program.entries("moves")]):
        return Resizing(_best_of(program, task, calls, SAMPLE), own)
    fallback = best if is_given_input and not best.main.moves else own
    return Resizing(_by_number(program, task, own) or fallback, own)


def _follows_its_input(program: Program, task: Task, trial: Trial) -> bool:
    def shape(run: Trial) -> object:
        return [(each.scene.count, len(each.moves)) for each in run.solutions], run.trace.tower

    if trial.is_stopped and not trial.main.scene.count:  # A second run would only be stopped too.
        return True
    return shape(run_trial(program, task, trial.way, SAMPLE - 1)) != shape(trial)


def _at_its_own_size(trial: Trial, task: Task) -> Trial:
    """A program that solves ever larger towers is judged on those that it had time for."""
    traces = [*(without_last_solution(trial.trace) if trial.is_stopped else ()), trial.trace]
    trials = [Trial(trial.way, None, trace, solutions_in(trace, task)) for trace in traces]
    return next((each for each in trials if each.is_right and each.main.discs > 2), trials[-1])


def _by_number(program: Program, task: Task, own: Trial) -> Trial | None:
    main, solver = own.main, own.main.scene.solver
    if not (main.moves or solver) or (len(own.solutions) > 1 and own.is_right):
        return None
    sizes = {main.discs, len(main.moves).bit_length()} if main.scene.count or main.is_right else set()
    guesses = list(ways.by_number(program, own.way, sizes, solver.function if solver else None))
    if not guesses:
        return None
    best = _best_of(program, task, guesses, SAMPLE + (main.discs == SAMPLE))
    has_reached_it = best.discs in (best.main.scene.count, best.trace.tower) and best.has_its_tower
    return best if best.is_right or has_reached_it else None


def _best_of(program: Program, task: Task, guesses: Iterable[Way], discs: int, *tried: Trial) -> Trial:
    """A right run ends the search, unless our choice of pegs has sent its tower elsewhere than to C."""
    trials = list(tried)
    for way in guesses:
        right = [trial for trial in trials if trial.is_right]
        if right and (right[-1].main.goal == "C" or len(right) > 1 or way.numbers or right[0].way == Way()):
            break
        trials.append(trial := run_trial(program, task, way, discs))
        if trial.trace.ending == "depth" and trial.main.scene.count == discs:  # No other pegs would stop it.
            break
    return max(trials, key=_progress)


def _progress(trial: Trial) -> tuple[int, ...]:
    """Of several ways to run a program, the one that gets furthest is the one that it expects."""
    main, trace = trial.main, trial.trace
    return (
        trial.is_right,
        trial.is_right and main.goal == "C",
        main.scene.count == trial.discs and trace.tower in (None, trial.discs),
        min(len(main.moves), 2),
        min(sum(type(event) is Call for event in trace.events[:100]), 2),
        trace.ending in ("finished", "depth"),
    )
