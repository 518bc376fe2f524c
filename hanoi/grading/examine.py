"""Examining a program: which task it attempts, what is wrong with it, and whether a fix would work."""

from collections.abc import Callable, Sequence

from hanoi.grading.moves import MovesExam
from hanoi.judge.diagnosis import Diagnosis
from hanoi.judge.finding import Finding, clipped
from hanoi.judge.task import Task, TaskName
from hanoi.languages.program import Program

Load = Callable[[str], Program]


def examine(load: Load, source: str, task: Task = Task(), *, wants_fix: bool = True) -> Diagnosis:  # noqa: B008
    """`load` makes a program of a source, in whichever language that is."""
    source = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    diagnosis, guesses = _examine(load(source), task)
    line = diagnosis.finding.line
    if not wants_fix or not line:
        return diagnosis
    lines, most = source.split("\n"), max((diagnosis.discs or 0) + 1, 4)
    brief = task._replace(
        name=diagnosis.task, sizes=[n for n in task.sizes if n <= most] or task.sizes, shown=None
    )
    for guess in guesses:
        lines[line - 1] = guess
        after = _examine(load("\n".join(lines)), brief)[0]
        # A line that could not be read is mended if it can be, whatever else is wrong.
        is_readable = (
            diagnosis.run is None
            and after.finding.line != line
            and after.finding.kind != diagnosis.finding.kind
        )
        if (
            (after.outcome == "optimal" or is_readable)
            and len(guess) < 200
            and guess.expandtabs().isprintable()
        ):
            return diagnosis._replace(finding=diagnosis.finding._replace(mended=guess))
    return diagnosis


def examine_safely(load: Load, source: str, task: Task, *, wants_fix: bool = True) -> Diagnosis:
    """A program's own errors are all caught where it runs, so any other is ours, and is told as ours."""
    try:
        return examine(load, source, task, wants_fix=wants_fix)
    except Exception as error:
        return Diagnosis("unreadable", Finding("judge-failed", quote=clipped(repr(error), 200)))


def _examine(program: Program, task: Task) -> tuple[Diagnosis, Sequence[str]]:
    """With no task named, a program that shows no list of moves may be attempting one of the others."""
    moves = MovesExam(program, task) if task.name in ("moves", None) else None
    if moves and (task.name or moves.sample.attempts_moves):
        return moves.result()
    from hanoi.grading.questions import CountExam, Exam, StepExam  # Most programs never need these.

    exams: dict[TaskName, type[Exam]] = {"step": StepExam, "count": CountExam}
    for name, kind in exams.items():
        if task.name in (name, None):
            exam = kind(program, task._replace(name=name), is_set=bool(task.name))
            if task.name or exam.is_attempted_by(exam.way):
                diagnosis = exam.result()._replace(task=name)
                guess = diagnosis.finding.mended
                return diagnosis._replace(finding=diagnosis.finding._replace(mended=None)), [
                    guess
                ] if guess else []
    assert moves
    return moves.result()
