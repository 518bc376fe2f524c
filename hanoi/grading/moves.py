"""The task `moves`: trying a program on one size after another, and reporting on the smallest that fails."""

import re
from collections.abc import Sequence

from hanoi.grading.resizing import find_resizing
from hanoi.grading.trial import Trial, run_trial
from hanoi.judge.diagnosis import Diagnosis
from hanoi.judge.explaining import Explanation, as_asked_for, explain, peg_remarks
from hanoi.judge.finding import Finding, found
from hanoi.judge.showing import run_of, tree_of
from hanoi.judge.side_claims import wrong_disc, wrong_total
from hanoi.judge.solution import Solution
from hanoi.judge.task import Task
from hanoi.languages.program import Program
from hanoi.puzzle.message import Message

_MOST_MOVES_SHOWN = 3**8
# What a call with the wrong kind of arguments, or without the file's own preparations, may lead to.
_MAY_BE_OURS = (
    "error",
    "none",
    "empty-list",
    "no-such-item",
    "text-and-number",
    "raised",
    "unknown-name",
    "join",
)


class MovesExam:
    def __init__(self, program: Program, task: Task) -> None:
        self._program, self._task = program, task
        self.sample, self._as_written = find_resizing(program, task)

    def result(self) -> Explanation:
        sample, task = self.sample, self._task
        if sample.discs is None:
            return self._judge_as_written(sample)
        if not sample.main.moves and not sample.trace.failure:
            return self._judge_wrong(sample)
        shown = [task.shown] if task.shown and task.most_moves(task.shown) <= _MOST_MOVES_SHOWN else []
        guide = sample.main if sample.main.is_right or not sample.main.moves else as_asked_for(sample.main)
        right: list[Solution] = []
        untried: list[int] = []
        for discs in sorted({*task.sizes, *shown}):
            is_done = discs == sample.discs and sample.is_right
            trial = sample if is_done else run_trial(self._program, task, sample.way, discs, guide)
            if trial.is_right:
                right.append(trial.main)
            elif _is_refusal(trial, sample) or (sample.is_right and self._is_spoilt_by_resizing(trial)):
                untried.append(discs)
            elif not _only_fails_its_own_test(trial, sample):
                return self._judge_wrong(trial)
        if not right:
            return _cannot_tell(found("refuses", sizes=_listed(untried)))
        total = wrong_total(right) if len(sample.solutions) == 1 else None
        return Explanation(self._judge_right(right, untried, total))

    def _is_spoilt_by_resizing(self, trial: Trial) -> bool:
        """A program that is right as it is written need not bear another number. It may test itself, say."""
        is_broken = trial.trace.ending != "finished" or not trial.has_its_tower
        return (
            bool(trial.way.numbers)
            and is_broken
            and (self._as_written.is_right or self._as_written.is_stopped)
        )

    def _judge_as_written(self, trial: Trial) -> Explanation:
        main = trial.main
        if trial.is_stopped and _is_on_course(main):
            return _cannot_tell(found("too-large"))
        if not trial.is_right:
            return self._judge_wrong(trial)
        if not self._task.is_fixed and _is_spelt_out(trial, self._program.source):
            return _cannot_tell(found("spelt-out"), main)
        return Explanation(self._judge_right(trial.solutions, [], None))

    def _judge_wrong(self, trial: Trial) -> Explanation:
        own, program = self._as_written, self._program
        diagnosis, guesses = explain(trial.trace, trial.main, program.warnings(), program.source)
        finding = diagnosis.finding
        # The program is right as it stands, and no line is plainly wrong. Our change may be the cause.
        if (
            trial.way.numbers
            and own.is_right
            and own.main.discs > 2
            and not guesses
            and finding.kind != "other-peg"
        ):
            if trial.trace.failure or not trial.main.moves:
                return self._judge_as_written(own)
            line, size = (
                program.numbers()[trial.way.numbers[0]].line,
                Message("puzzle.discs", count=own.main.discs),
            )
            return _cannot_tell(found("not-resized", line, own=size, other=trial.discs), trial.main)
        if diagnosis.outcome == "unreadable" or trial.trace.ending == "syntax":
            diagnosis = diagnosis._replace(discs=None)
        elif trial.discs is None and not trial.main.moves and not trial.main.scene.count:
            diagnosis = diagnosis._replace(discs=self._task.sizes[0])  # It fails before any size matters.
        elif trial.discs is None and trial.is_stopped and diagnosis.discs not in self._task.sizes:
            diagnosis = diagnosis._replace(
                discs=None
            )  # Endless output suggests a size that nobody asked for.
        is_ours = trial.way.entry and not own.trace.failure and finding.kind in _MAY_BE_OURS
        if is_ours and not self.sample.main.moves:
            return _cannot_tell(Finding("not-called", finding.line, quote=finding.quote))
        return Explanation(diagnosis if trial.trace.events else diagnosis._replace(run=None), guesses)

    def _judge_right(self, right: list[Solution], untried: list[int], total: Diagnosis | None) -> Diagnosis:
        """The moves are right. What is printed beside them may not be."""
        task, is_resized = self._task, self.sample.discs is not None
        shown = min(right, key=lambda each: abs(each.discs - (task.shown or 0)))
        if claim := next(filter(None, map(wrong_disc, right)), total):
            return claim
        if (form := self.sample.main.seen.format) and form.is_doubtful:
            return _cannot_tell(found("doubtful-lines"), shown).diagnosis
        sizes = sorted({each.discs for each in right if each.discs in task.sizes or not is_resized}) or [
            shown.discs
        ]
        kind = "right" if is_resized or task.is_fixed else "right-as-written"
        remarks = [Message("remark.untried", sizes=_listed(untried))] if untried else []
        remarks += [] if task.goal else _other_pegs(right)
        run = run_of(shown, tree_of(shown)) if task.shown else None
        return Diagnosis(
            "optimal", found(kind, count=sizes[-1], sizes=_listed(sizes)), None, remarks, run=run
        )


def _cannot_tell(finding: Finding, shown: Solution | None = None) -> Explanation:
    return Explanation(Diagnosis("unreadable", finding, run=run_of(shown, tree_of(shown)) if shown else None))


def _other_pegs(right: list[Solution]) -> list[Message]:
    elsewhere = [each for each in right if (each.start, each.goal) != ("A", "C")]
    if not elsewhere:
        return []
    key = "remark.other-pegs" if len(elsewhere) == len(right) else "remark.other-pegs-at"
    first, sizes = elsewhere[0], _listed([each.discs for each in elsewhere])
    return [Message(key, source=first.start, target=first.goal, sizes=sizes), *peg_remarks(first)]


def _is_on_course(solution: Solution) -> bool:
    """Whether the moves so far may be those of a tower that is too tall to follow to its end."""
    return len({move[1:] for move in solution.moves[: solution.legal]}) > 4


def _only_fails_its_own_test(trial: Trial, sample: Trial) -> bool:
    """Whether its moves are right at this size, and a larger one that will be tried has wrong ones."""
    larger = sample.main
    is_to_come = not larger.is_right and trial.main.discs < larger.discs in larger.scene.task.sizes
    return bool(trial.way.numbers) and trial.main.is_right and is_to_come


def _is_refusal(trial: Trial, sample: Trial) -> bool:
    """Whether it makes no move, and says something that it does not say for a size that it takes."""
    if trial.main.moves or not sample.has_moves:
        return False
    if trial.trace.failure and trial.trace.ending != "input":
        return trial.trace.failure.kind == "raised"
    said, usual = (set(re.findall(r"[^\W\d]+", each.trace.output)) for each in (trial, sample))
    return bool(said - usual)


def _is_spelt_out(trial: Trial, source: str) -> bool:
    """Whether the moves are constants, with no recursion or loop behind them."""
    main, output = trial.main, trial.trace.output
    if main.scene.recursion or len(trial.solutions) > 1:
        return False
    makers = [trial.trace.events[move.event] for move in main.seen.moves]
    has_no_loop = all(event.line for event in makers) and len(makers) == len({event.line for event in makers})
    is_quoted = bool(output.strip()) and all(line.strip() in source for line in output.splitlines())
    return main.discs < 2 or has_no_loop or is_quoted


def _listed(sizes: Sequence[int]) -> Message | str:
    """Such as "3", "1 to 8" or "2, 4"."""
    is_range = len(sizes) > 2 and list(sizes) == list(range(sizes[0], sizes[-1] + 1))
    return Message("sizes.range", least=sizes[0], most=sizes[-1]) if is_range else ", ".join(map(str, sizes))
