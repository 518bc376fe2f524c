"""Trying a program on one size after another, and reporting on the smallest that fails.

    sizing, entry                    how to make it solve a chosen number of discs
    running, surroundings, tracer    one run, recorded as a trace
    output, reading, moves           the moves in the trace
    placing, tree                    the call and the line that made each
    trial                            those moves played on the board
    diagnosis                        what is wrong: by blame, runaway, crashes or syntax; mending tries a fix
    showing, report, wire            what is handed back

The program runs in this process, with all its rights. Whoever calls must be able to kill that process.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hanoi.program.recursion import find_recursion
from hanoi.program.report import Report
from hanoi.program.running import Namespace, Program, compiled, run
from hanoi.program.showing import show
from hanoi.program.sizing import prepare, sample_size
from hanoi.program.task import MOST_DISCS, Task
from hanoi.program.trial import Trial, trials
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message

__all__ = ["Answer", "Task", "call_function", "examine"]

_MOST_MOVES = 3**8
_UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)  # what `compile` raises


class Answer(NamedTuple):
    value: object = None
    failure: Report | None = None


def examine(
    source: str,
    task: Task = Task(),  # noqa: B008  # it cannot change
    on_size: Callable[[int], None] = lambda discs: None,
) -> Report:
    """A `task.shown` too long to show is lowered.

    `on_size` is told the size before each stretch of work, so that a caller can time each by itself: finding
    how to run the program, each size, the diagnosis, and each fix that is tried.
    """
    if not task.sizes or not all(0 < discs <= MOST_DISCS for discs in (*task.sizes, task.shown or 1)):
        raise HanoiError("program-discs", limit=MOST_DISCS)
    source, sizes = _tidied(source), sorted(task.sizes)
    shown = sizes[-1] if task.fixed or not task.shown else task.shown
    while shown not in sizes and task.most_moves(shown) > _MOST_MOVES:
        shown -= 1
    on_size(sample_size(task))  # finding how to run it may be what hangs
    try:
        compiled(source)
    except _UNREADABLE as error:
        return _unreadable(source, error)
    program, right = prepare(source, task), None
    tried = dict.fromkeys((*sizes, shown))
    coming = trials(program, tried, task)
    for discs in tried:
        on_size(discs)
        trial = next(coming)
        if trial.outcome != "optimal":
            on_size(discs)
            return _diagnosed(trial, on_size)
        right = trial if discs == shown else right
    assert right
    if len(sizes) == 1:
        finding = Message("program.optimal-one", count=shown, moves=Message("count.moves", count=right.legal))
    else:
        finding = Message("program.optimal", least=sizes[0], most=sizes[-1])
    return Report("optimal", [finding], run=show(right))


def call_function(source: str, name: str, arguments: Sequence[object]) -> Answer:
    """Runs the file under the limits for one disc, then calls its function `name` with these arguments.

    Gives the value, or else a `failure`: an error or a timeout, which has no `run`. A generator's value
    is the list of what it yields. The value is the program's own object, so check its type before use.
    """
    source, called = _tidied(source), []

    def entry(namespace: Namespace) -> object:
        if not callable(function := namespace.get(name)):
            return None
        called.append(name)
        return function(*arguments)

    try:
        program = Program(source, compiled(source), entry)
    except _UNREADABLE as error:
        return Answer(failure=_unreadable(source, error))
    trace = run(program, 1, Task())
    if trace.is_cut_short:
        trial = Trial(program._replace(recursion=find_recursion(trace)), 1, Task(sizes=[1]), trace=trace)
        report = _diagnosed(trial) if trace.is_cut_short else None
        if report:
            return Answer(failure=report._replace(discs=None, run=None, fault=None))
    if not called:
        return Answer(failure=Report("error", [Message("program.no-function", name=name)]))
    return Answer(trace.value)


def _tidied(source: str) -> str:
    return source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


# A right program needs none of the code that explains a wrong one, so that is loaded when first used.
def _diagnosed(trial: Trial, on_size: Callable[[int], None] = lambda discs: None) -> Report:
    from hanoi.program.diagnosis import diagnose

    return diagnose(trial, on_size)


def _unreadable(source: str, error: Exception) -> Report:
    from hanoi.program.syntax import explain_syntax

    return explain_syntax(source, error)
