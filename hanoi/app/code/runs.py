"""A run of the program in the Code tab: what was asked, what came back, and how that is told."""

import json
from dataclasses import replace
from typing import NamedTuple

from hanoi.app.modes.replay import IllegalMove, Program
from hanoi.game.game import Turn
from hanoi.game.incremental_solver import IncrementalSolver
from hanoi.program.report import Outcome, Report, Run
from hanoi.program.wire import from_json
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import PROGRAM_CHARACTERS
from hanoi.puzzle.message import Message
from hanoi.storage.links import page_puzzle

_OUTPUT_LINES = 200
_LONGEST_QUOTE = 120
_GIVE_AWAY = ("fault.", "exercise.expected", "exercise.in-the-way")


class Job(NamedTuple):
    """A run that is under way."""

    serial: int
    exercise: int
    source: str
    discs: int
    stage: str = "loading"  # or the number of discs being tried

    @property
    def request(self) -> str:
        return json.dumps({"source": self.source, "discs": self.discs, "exercise": self.exercise or None})

    @property
    def size_tried(self) -> int | None:
        return int(self.stage) if self.stage.isdecimal() else None


class Result(NamedTuple):
    job: Job
    report: Report
    program: Program | None = None  # for the board and the tree

    @property
    def is_empty(self) -> bool:
        """Whether there is neither a move nor a call to watch."""
        run = self.report.run
        return not (run and (run.moves or run.illegal or (run.calls and run.calls.actions)))

    @property
    def blamed_text(self) -> str:
        line = self.report.line
        return "".join(self.job.source.split("\n")[line - 1 : line]).strip()[:_LONGEST_QUOTE] if line else ""

    def marked_line(self, text: str) -> int | None:
        """The line to blame, for as long as it stands unchanged in the editor."""
        if (line := self.report.line) is None:
            return None
        then, now = (source.split("\n")[line - 1 : line] for source in (self.job.source, text))
        return line if then == now else None

    def mended(self, text: str) -> str | None:
        """The text with the fix made, if there is one and its line is still there."""
        fix, line = self.report.fix, self.marked_line(text)
        if not (fix and fix.line_text and line):
            return None
        lines = text.split("\n")
        lines[line - 1 : line] = [fix.line_text]
        return "\n".join(lines)

    def output(self, step: int | None) -> str:
        """The end of what had been printed by that move; with no move, of everything."""
        if (run := self.report.run) is None:
            return ""
        lines = run.output
        if step is not None and step < len(run.moves):
            lines = lines[: run.printed_by_move[step - 1] if step else 0]
        elif step is not None and run.illegal:
            lines = lines[: run.printed_by_move[step]]
        return "\n".join(["…"] * (len(lines) > _OUTPUT_LINES) + lines[-_OUTPUT_LINES:])


def answered(job: Job, answer: str, *, may_help: bool) -> Result:
    try:
        report = from_json(answer) if may_help else _without_aids(from_json(answer))
        return Result(job, report, report.run and _program(report, report.run))
    except HanoiError:  # the program has tampered with what runs it
        return failed(job, "crashed")


def failed(job: Job, cause: str) -> Result:
    """When there is no report: `cause` is timeout, crashed, download, stopped or too-long."""
    outcome: Outcome = "timeout" if cause in ("timeout", "stopped") else "error"
    findings = [Message(f"run.{cause}", limit=PROGRAM_CHARACTERS)]
    if job.size_tried:
        findings.append(Message("run.at-size", count=job.size_tried))
    return Result(job, Report(outcome, findings, job.size_tried))


def at_start(discs: int, goal: str, rules: str) -> Program:
    """A tower that no program has moved yet."""
    puzzle = page_puzzle(discs, goal, rules=rules)
    return Program(IncrementalSolver(puzzle), [Turn(None, puzzle.start, 0)], [], None)


def _without_aids(report: Report) -> Report:
    """What the program did, and where Python stopped it; but not what it should have done."""
    findings = [finding for finding in report.findings if not finding.key.startswith(_GIVE_AWAY)]
    findings = findings or [Message("course.not-right")]
    line = report.line if report.outcome in ("error", "timeout") else None
    return report._replace(findings=findings, line=line, fault=None, bad_step=None, fix=None)


def _program(report: Report, run: Run) -> Program:
    program = at_start(run.discs, run.goal, run.rules)
    turns, rules = program.turns, program.solver.puzzle.rules
    for number, pegs in enumerate(run.moves, 1):
        move = rules.move(turns[-1].position, pegs[0], pegs[1])
        turns.append(Turn(move, turns[-1].position.after(move), number))
    illegal = IllegalMove(*run.illegal) if run.illegal else None
    return replace(program, verdict=report.findings, illegal=illegal, calls=run.calls, fault=report.fault)
