"""A run of the program in the Code tab: what was asked, and what came back."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hanoi.app.code.desk import Document
from hanoi.app.modes.replay import IllegalMove, Program
from hanoi.game.game import Turn
from hanoi.game.incremental_solver import IncrementalSolver
from hanoi.grading.exercises import EXERCISES
from hanoi.judge.diagnosis import Diagnosis, Outcome, Run, from_json
from hanoi.judge.finding import found
from hanoi.puzzle.errors import HanoiError, IllegalMoveError
from hanoi.puzzle.limits import PROGRAM_CHARACTERS
from hanoi.puzzle.message import Message
from hanoi.puzzle.notation import read_puzzle
from hanoi.puzzle.puzzle import Puzzle
from hanoi.storage.links import page_puzzle

_OUTPUT_LINES = 200
_OUTCOME_OF_FAILURE: dict[str, Outcome] = {"timeout": "timeout", "crashed": "error"}


class Job(NamedTuple):
    """A run that is under way."""

    serial: int
    document: Document
    source: str
    discs: int
    task: str = ""  # empty if it is to be worked out
    may_download: bool = False  # the compiler
    stage: str = "loading"  # or "asking", "downloading", "compiling" or "running"
    amount: int | None = None  # the download's megabytes while asking, and its per cent while downloading

    @property
    def exercise(self) -> int:
        return self.document.slot.number

    @property
    def language(self) -> str:
        return self.document.slot.language

    @property
    def request(self) -> str:
        fields = {
            "source": self.source,
            "language": self.language,
            "discs": self.discs,
            "exercise": self.exercise,
            "task": self.task or None,
        }
        return json.dumps(fields)


class Result(NamedTuple):
    job: Job
    diagnosis: Diagnosis
    program: Program | None = None  # for the board and the tree
    taken_as: str = ""  # a task, or "output"
    first_wrong: int | None = None  # how many of the program's moves come before the first wrong one
    advice: Sequence[Message] = ()  # given on request, where the finding has no fix of its own

    def marked_line(self, text: str) -> int | None:
        """The line to blame, for as long as it stands unchanged in the editor."""
        if (line := self.diagnosis.finding.line) is None:
            return None
        then, now = (source.split("\n", line)[line - 1 : line] for source in (self.job.source, text))
        return line if then == now else None

    def mended(self, text: str) -> str | None:
        """The text with the fix made, if there is one and its line is still there."""
        mended, line = self.diagnosis.finding.mended, self.marked_line(text)
        if not (mended and line):
            return None
        lines = text.split("\n")
        lines[line - 1 : line] = [mended]
        return "\n".join(lines)

    def output(self, step: int | None) -> str | None:
        """The end of what had been printed by that move, or by the end. None if nothing ever is."""
        if (run := self.diagnosis.run) is None or not run.output:
            return None
        lines = list(run.output)
        if step is not None and step < len(run.printed_by_move) and run.moves_before is None:
            is_at_illegal = self.program and self.program.illegal and step == len(run.moves) - 1
            lines = lines[: [0, *run.printed_by_move][step + bool(is_at_illegal)]]
        return "\n".join(["…"] * (len(lines) > _OUTPUT_LINES) + lines[-_OUTPUT_LINES:])


def answered(job: Job, answer: str, *, may_help: bool) -> Result:
    try:
        diagnosis = from_json(answer)
        if job.exercise:
            diagnosis = EXERCISES[job.exercise - 1].reworded(diagnosis, job.language)
        diagnosis = diagnosis if may_help else without_aids(diagnosis)
        run = diagnosis.run
        return Result(
            job, diagnosis, run and _program(diagnosis, run), diagnosis.task, run and run.right_moves
        )
    except HanoiError:  # The program has tampered with what runs it.
        return failed(job, "crashed")


def failed(job: Job, cause: str) -> Result:
    return Result(job, diagnosis_of_failure(job.stage, cause))


def diagnosis_of_failure(stage: str, cause: str) -> Diagnosis:
    """When no diagnosis has come. Only a timeout or a crash can be the program's doing."""
    if stage == "compiling":
        cause = {"timeout": "compiler-slow", "crashed": "compiler-failed"}.get(cause, cause)
    elif stage in ("asking", "downloading") and cause == "stopped":
        cause = "cancelled"
    finding = found(f"run-{cause}", limit=PROGRAM_CHARACTERS)
    return Diagnosis(_OUTCOME_OF_FAILURE.get(cause, "unreadable"), finding)


def before_any_move(puzzle: Puzzle) -> Program:
    return Program(IncrementalSolver(puzzle), [Turn(None, puzzle.start, 0)])


def without_aids(diagnosis: Diagnosis) -> Diagnosis:
    """What the program did, and where it was stopped; but not what it should have done."""
    finding, run = diagnosis.finding, diagnosis.run
    if diagnosis.outcome not in ("optimal", "unreadable", "timeout") and not finding.quote:
        finding = found("not-right", effect=diagnosis.effect or Message("course.no-reason"))
    run = run and run._replace(fault=None, right_moves=None)
    return diagnosis._replace(finding=finding._replace(mended=None), run=run)


def _at_its_start(run: Run) -> Program:
    """The answer to a `step` begins part of the way through the tower's solution, or even at its end."""
    if run.moves_before is None:
        return before_any_move(page_puzzle(run.start, run.goal, rules=run.rules))
    start = read_puzzle(run.start, run.goal).start
    return Program(
        IncrementalSolver(page_puzzle(start.discs, run.goal)), [Turn(None, start, run.moves_before)]
    )


def _program(diagnosis: Diagnosis, run: Run) -> Program:
    program = _at_its_start(run)
    turns, illegal = program.turns, None
    for source, target in map(tuple, run.moves):
        try:
            move = program.solver.puzzle.rules.move(turns[-1].position, source, target)
        except IllegalMoveError as error:
            illegal = IllegalMove(source, target, error.message)
            break
        turns.append(Turn(move, turns[-1].position.after(move), turns[-1].number + 1))
    fields = diagnosis.finding.fields
    is_about_pegs = diagnosis.finding.kind in ("call-source", "call-target", "wrong-move")
    note = (
        Message("calls.should-be", source=fields["source"], target=fields["target"])
        if is_about_pegs
        else None
    )
    program = replace(program, has_run=True, must_move=diagnosis.task == "moves", illegal=illegal)
    return replace(program, calls=run.calls, fault=run.fault, fault_note=note)
