"""What to say of a run that is not right."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from hanoi.game.calls import Calling, Moving, Path, call_text
from hanoi.judge.blame import Fault, Tower, blame, blame_arguments, blame_by_plan
from hanoi.judge.diagnosis import Diagnosis, Outcome
from hanoi.judge.finding import Finding, clipped, found
from hanoi.judge.mending import mended_lines
from hanoi.judge.recursion import Solver
from hanoi.judge.replay import why_illegal
from hanoi.judge.roles import Signature, find_signature
from hanoi.judge.runaway import explain_runaway
from hanoi.judge.showing import run_of, tree_of
from hanoi.judge.solution import Solution
from hanoi.judge.trace import Ending, Trace
from hanoi.judge.tree import is_recursive, traced, walk
from hanoi.puzzle.limits import PROGRAM_DISCS
from hanoi.puzzle.message import Message
from hanoi.reading.statements import split
from hanoi.solver.reasons import disc_span

_PEGS = ("A", "B", "C")
OUTCOME_OF_ENDING: dict[Ending, Outcome] = {
    "syntax": "error",
    "error": "error",
    "depth": "error",
    "steps": "timeout",
    "output": "timeout",
    "input": "unreadable",
    "unknown": "unreadable",
}


class Explanation(NamedTuple):
    diagnosis: Diagnosis
    guesses: Sequence[str] = ()  # at what the blamed line should be


def explain(trace: Trace, solution: Solution, warnings: Sequence[Finding], source: str) -> Explanation:
    """A compiler's warning explains a wrong run best. So does any slip, unless a call is plainly wrong."""
    has_run_away = trace.ending == "depth"  # The pegs do not matter then, and a deep tree is slow to read.
    signature = None if has_run_away else signature_of(solution.scene.sample or solution)
    asked = solution if has_run_away else as_asked_for(solution, signature)
    solution = solution if asked.is_right else asked
    root = tree_of(solution)
    outcome, fault = _fault(trace, solution, root, signature)
    is_open = outcome != "timeout" and not fault.arguments and not fault.finding.quote
    if warnings and (is_open or warnings[0].quote):
        outcome = "unfinished" if outcome == "unreadable" else outcome
        fault = Fault(warnings[0], fault.path if fault.finding.line == warnings[0].line else None)
    finding = fault.finding._replace(line=fault.finding.line or None)
    run = run_of(solution, root, fault.path, is_cut_short=trace.ending in ("steps", "output", "depth"))
    effect = _effect(solution) if solution.moves and trace.ending == "finished" else None
    diagnosis = Diagnosis(
        outcome, finding._replace(mended=None), solution.discs, peg_remarks(solution), effect, run
    )
    text = "".join(source.split("\n")[finding.line - 1 : finding.line]) if finding.line else ""
    call = solution.scene.first_call
    names = (call.function, [name for name in call.arguments if name != "self"]) if call else ("", [])
    pegs = [name for name in signature.roles if name] if signature else []
    return Explanation(
        diagnosis, [guess for guess in mended_lines(text, fault, *names, pegs) if guess != text]
    )


def signature_of(solution: Solution) -> Signature | None:
    recursion = solution.scene.recursion
    first = _first_call(tree_of(solution), recursion) if solution.scene.count is not None else None
    return find_signature(first[1], recursion, solution.letters) if recursion and first else None


def _first_call(root: Calling, recursion: Solver | None) -> tuple[Path, Calling] | None:
    """The outermost call of the recursion. It is the root, unless moves are made or printed outside it."""
    calls = ((path, each) for path, each in chain([((), root)], walk(root)) if isinstance(each, Calling))
    return next((pair for pair in calls if is_recursive(pair[1], recursion)), None)


def as_asked_for(solution: Solution, signature: Signature | None = None) -> Solution:
    """The same moves, with the start and goal that the first call names. Wrong moves do not show them."""
    root, task, signature = tree_of(solution), solution.scene.task, signature or signature_of(solution)
    if not signature or not is_recursive(root, signature.recursion):
        return solution
    source, target, *spare = signature.pegs_in(root)
    start = source if source in _PEGS and not task.goal else "A"
    goals = (task.goal, target, *(peg for peg in "CBA" if peg not in spare), "C")
    goal = next(peg for peg in goals if peg in _PEGS and peg != start)
    return Solution(solution.scene, solution.seen, (start, goal or "C"))


def peg_remarks(solution: Solution) -> list[Message]:
    """How the pegs were taken, unless they are plainly A, B and C."""
    names = {letter: name for name, letter in solution.letters.items()}
    marks = "".join(min(split(name) or [name], key=len) for _, name in sorted(names.items()))
    if marks in ("abc", "123", "012", "xyz") or not solution.moves:
        return []
    return [
        Message("check.peg-names", names=", ".join(f"{clipped(names[peg])} = {peg}" for peg in sorted(names)))
    ]


def _fault(
    trace: Trace, solution: Solution, root: Calling, signature: Signature | None
) -> tuple[Outcome, Fault]:
    recursion = solution.scene.recursion
    if trace.ending == "depth":
        fault, call = explain_runaway(trace.events, recursion)
        paths = (
            path
            for path, action in walk(root)
            if isinstance(action, Calling) and traced(action).event is call
        )
        return "error", fault._replace(path=next(paths, None))
    has_moves = bool(solution.moves or (solution.scene.sample and solution.scene.sample.moves))
    blamed = _blamed(solution, root, signature) if signature and has_moves else None
    if trace.ending in ("error", "input") and blamed and (blamed.arguments or blamed.pegs):
        # The wrong call came first, whatever followed.
        return "error" if trace.ending == "error" else solution.outcome, blamed
    if trace.failure and not (trace.ending == "input" and solution.outcome == "illegal"):
        return OUTCOME_OF_ENDING[trace.ending], Fault(trace.failure)
    if not has_moves:
        said = next(filter(str.strip, trace.output.split("\n")), "")
        return "unreadable", Fault(
            found("prints-no-moves", text=clipped(said.strip())) if said else found("no-moves")
        )
    if trace.tower and recursion and not blamed and solution.seen.channel == "moved":
        return "unreadable", Fault(found("unclear-lists"))
    return solution.outcome, _stray_peg(solution, blamed) or blamed or _first_wrong_move(solution, root)


def _blamed(solution: Solution, root: Calling, signature: Signature) -> Fault | None:
    first, tower = (
        _first_call(root, signature.recursion),
        Tower(solution.discs, solution.start, solution.goal),
    )
    if not first or solution.discs > PROGRAM_DISCS:
        return None
    if solution.scene.task.rules != "classic":
        return blame_by_plan(root, signature, solution.plan, solution.right_moves + 1)
    path, call = first
    # Moves that are returned as one text all appear in the outermost call, whichever call made them.
    is_traced = call.call.moves < 3 or any(
        isinstance(each, Calling) and each.call.moves for each in call.call.actions
    )
    if not path and is_traced:
        return blame(root, signature, tower)
    source, target, *_ = signature.pegs_in(call)
    return (
        blame_arguments(call, signature, Tower(solution.discs, source, target), path)
        if signature.count_in(call) == solution.discs
        else None
    )


def _stray_peg(solution: Solution, blamed: Fault | None) -> Fault | None:
    for seen in (
        solution.seen.moves[solution.legal : solution.legal + 1] if not (blamed and blamed.arguments) else ()
    ):
        for name in (name for name in seen[2:] if name not in solution.letters):
            line = blamed.finding.line if blamed else solution.scene.events[seen.event].line
            return Fault(found("no-such-peg", line, peg=clipped(name.upper() if len(name) == 1 else name)))
    return None


def _first_wrong_move(solution: Solution, root: Calling) -> Fault:
    tower = solution.position.tower_peg
    has_strayed = solution.outcome == "unfinished" and solution.right_moves < len(solution.moves)
    if has_strayed and tower not in (None, solution.start, solution.goal):
        return Fault(
            found(
                "other-peg",
                root.line or solution.scene.events[solution.seen.moves[0].event].line,
                peg=tower,
                goal=solution.goal,
            )
        )
    right = solution.right_moves
    best = solution.plan.move(right + 1)
    fields = {"move": right + 1, **(best._asdict() if best else {})}
    moves = [(path, action) for path, action in walk(root) if isinstance(action, Moving)]
    if len(moves) == 1 < solution.discs and solution.scene.solver and not solution.scene.recursion:
        return Fault(found("no-recursion", moves[0][1].line), moves[0][0])
    if right == len(moves):
        return Fault(found("stops-early", **fields))
    path, move = moves[right]
    helper = next((action for at, action in walk(root) if at == path[:-1]), None)
    if (
        isinstance(helper, Calling) and not helper.call.line
    ):  # The student wrote its call, and none of its moves.
        return Fault(
            found("wrong-carry", move.line, call=call_text(helper.call), discs=disc_span(1, 2)), path[:-1]
        )
    kind = ("wrong-step" if best else "past-end") + ("" if move.line else "-unplaced")
    return Fault(found(kind, move.line, given=move.source, other=move.target, **fields), path)


def _effect(solution: Solution) -> Message | None:
    discs, moves = solution.discs, solution.legal
    if solution.outcome == "illegal":
        if not all((move := solution.moves[moves])[1:]):
            return None
        error = why_illegal(solution.puzzle, solution.position, move)
        cause = Message("effect.wrong-disc", **error.fields) if error.code == "wrong-disc" else error.message
        return Message("effect.illegal", count=discs, move=moves + 1, cause=cause)
    if solution.outcome == "solved":
        return Message("effect.solved", count=discs, moves=moves, fewest=solution.plan.length)
    return (
        Message("effect.unfinished", count=discs, goal=solution.goal)
        if solution.outcome == "unfinished"
        else None
    )
