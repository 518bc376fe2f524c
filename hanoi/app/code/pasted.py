"""Judging what is in the editor when it is a program's output, and no program."""

from dataclasses import replace

from hanoi.app.code.runs import Job, Result, before_any_move
from hanoi.app.modes.replay import IllegalMove, Program
from hanoi.game.game import Turn
from hanoi.judge.diagnosis import Diagnosis, Run
from hanoi.judge.finding import clipped, found
from hanoi.judge.pasted import check_tower, verdict_on
from hanoi.judge.replay import right_moves
from hanoi.judge.verdict import Verdict
from hanoi.puzzle.errors import HanoiError, LineError
from hanoi.puzzle.limits import PAGE_DISCS, PAGE_MOVES, PROGRAM_DISCS
from hanoi.puzzle.message import Message
from hanoi.solver.plan import Plan
from hanoi.text.language import Language


def judge_output(job: Job, plan: Plan | None, lang: Language, *, may_help: bool) -> Result:
    """With no plan it is checked as a tower, of the size that it shows."""
    try:
        if plan:
            verdict = verdict_on(plan, job.source, PAGE_MOVES)
        else:
            verdict = check_tower(job.source, range(1, PROGRAM_DISCS + 1), most_moves=PAGE_MOVES)
        if verdict.plan.puzzle.discs > PAGE_DISCS:
            raise HanoiError("too-many-discs", limit=PAGE_DISCS)
    except HanoiError as error:
        finding = found(
            "output-unread", error.line if isinstance(error, LineError) else None, cause=error.message
        )
        return Result(job, Diagnosis("unreadable", finding), taken_as="output")
    puzzle, first_wrong = verdict.plan.puzzle, _first_wrong(verdict, may_help)
    line = None if first_wrong is None else verdict.line_of(first_wrong + 1)
    finding = found(
        "output-right" if verdict.outcome == "optimal" else "output-wrong", line, verdict=verdict.headline()
    )
    notes, blame = verdict.notes(), verdict.blame()
    remarks = [Message("check.against", puzzle=lang.puzzle_in_full(puzzle))]
    remarks += [note for note in notes if note not in blame]
    advice = [note for note in notes if note in blame and may_help]
    diagnosis = Diagnosis(verdict.outcome, finding, remarks=remarks, run=_run(verdict, job.source))
    return Result(job, diagnosis, _program(verdict), "output", first_wrong, advice)


def _program(verdict: Verdict) -> Program:
    puzzle = verdict.plan.puzzle
    program = before_any_move(puzzle)
    for number, pegs in enumerate(verdict.legal_moves(), 1):
        move = puzzle.rules.move(program.turns[-1].position, *pegs)
        program.turns.append(Turn(move, program.turns[-1].position.after(move), number))
    illegal = (
        IllegalMove(*verdict.illegal_move, verdict.error.message)
        if verdict.illegal_move and verdict.error
        else None
    )
    return replace(program, has_run=True, illegal=illegal)


def _run(verdict: Verdict, text: str) -> Run:
    """The text as a run with no calls, so that its lines keep pace with the board."""
    puzzle = verdict.plan.puzzle
    moves = list(map("".join, filter(None, [*verdict.legal_moves(), verdict.illegal_move])))
    lines = [clipped(line, 200) for line in text.rstrip().split("\n")]
    printed = [verdict.line_of(number) or 0 for number in range(1, len(moves) + 1)]
    return Run(str(puzzle.start), str(puzzle.goal), str(puzzle.rules), moves, None, lines, printed)


def _first_wrong(verdict: Verdict, may_help: bool) -> int | None:
    if verdict.error:
        return verdict.moves
    has_one_way = verdict.outcome != "optimal" and verdict.plan.puzzle.is_textbook
    return right_moves(verdict.plan, verdict.legal_moves()) if has_one_way and may_help else None
