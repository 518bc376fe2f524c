"""What to say of a trial that failed."""

import re
from collections.abc import Callable, Iterator

from hanoi.game.calls import Calling, CallNode, Path
from hanoi.program.blame import Blamer, Fault
from hanoi.program.crashes import explain_crash
from hanoi.program.mending import mended_lines
from hanoi.program.pegs import letter_of
from hanoi.program.recursion import find_roles
from hanoi.program.report import Fix, Report
from hanoi.program.runaway import explain_limit
from hanoi.program.showing import show
from hanoi.program.sizing import prepare
from hanoi.program.slips import fixed_pegs, lost_moves, unfilled_braces
from hanoi.program.task import MOST_DISCS
from hanoi.program.tree import Node, Step
from hanoi.program.trial import Trial, trials
from hanoi.program.values import clipped, is_showable
from hanoi.puzzle.message import Message
from hanoi.solver.reasons import disc_span


def diagnose(trial: Trial, on_size: Callable[[int], None]) -> Report:
    if report := _right_for_its_size(trial):
        return report
    lost = None if trial.trace.is_cut_short else lost_moves(trial)
    if lost and trial.outcome == "unreadable" and not trial.trace.writes:
        trial.outcome = "unfinished"  # it has moves to make, and never gets to them
    if trial.trace.is_cut_short:
        fault, bad_step = _cut_short(trial), None
    elif trial.outcome == "unreadable":
        fault, bad_step = unfilled_braces(trial.output) or lost or _unreadable(trial), None
    else:
        blamed = _in_recursion(trial) or _first_wrong_move(trial)
        fault = lost or fixed_pegs(blamed, trial)
        if lost and lost.line == blamed.line:
            left_undone = [finding for finding in blamed.findings if finding.key == "fault.missing"]
            fault = lost._replace(path=blamed.path, findings=[*lost.findings, *left_undone])
        fault = fault._replace(findings=[*fault.findings, _result(trial)])
        bad_step = trial.right_moves(trial.goal)
    run = show(trial)
    path = fault.path if run.calls and fault.path is not None and _holds(run.calls, fault.path) else None
    fix = Fix(fault.advice, _working_line(trial, fault, on_size)) if fault.advice else None
    bad_step = None if bad_step is None else min(bad_step, len(run.moves))
    return Report(trial.outcome, fault.findings, trial.discs, fault.line or None, run, path, bad_step, fix)


def _right_for_its_size(trial: Trial) -> Report | None:
    """A program that could not be given another size is not called wrong for keeping to its own."""
    discs, program = len(trial.moves).bit_length(), trial.program
    if not (program.has_one_size or program.is_recounted) or trial.task.rules != "classic":
        return None
    if not 0 < discs <= MOST_DISCS or (discs == trial.discs and not trial.trace.is_cut_short):
        return None
    own = Trial(program, discs, trial.task, trace=trial.trace)
    if own.outcome != "optimal" or (program.is_recounted and trial.longer.moves != trial.moves):
        return None
    findings = [Message("program.not-resized", count=discs), Message("program.one-size")]
    return Report("unreadable", findings, run=show(own), fix=Fix(Message("fix.one-size")))


def _cut_short(trial: Trial) -> Fault:
    tree = trial.tree
    if not trial.trace.limit:
        return explain_crash(trial.trace, trial.program.source)
    fault, call = explain_limit(trial.trace, trial.program)
    paths = (path for path, step in _steps(tree) if isinstance(step, Node) and step.call is call)
    return fault._replace(path=next(paths, None) if call else None)


def _unreadable(trial: Trial) -> Fault:
    trace, advice = trial.trace, Message("fix.print")
    if trial.found.trouble:
        return Fault(None, None, [Message("program.unreadable"), trial.found.trouble], advice)
    trial = trial.longer  # with one disc, any 1 would look like the count
    results = [trace.value, *(call.result for call in trace.calls[:2])]
    printed = _printed(trial)
    is_counted = len(printed) == 1 and str(trial.task.most_moves(trial.discs)) in re.findall(
        r"\d+", printed[0]
    )
    if any(type(result) is int for result in results) or is_counted:
        finding = Message("program.only-counts")
    elif printed:
        finding = Message("program.prints-no-moves", text=clipped(printed[0], 40))
    else:
        finding = Message("program.no-moves")
    return Fault(None, None, [finding], advice)


def _printed(trial: Trial) -> list[str]:
    lines = zip(trial.output.lines, trial.output.spots, strict=True)
    return [text for text, spots in lines if spots and spots[-1].kind == "print"]


def _in_recursion(trial: Trial) -> Fault | None:
    recursion, root, sample = trial.program.recursion, trial.tree, trial.longer
    if not recursion or not root.is_recursive or trial.task.rules != "classic":
        return None
    if not isinstance(root.call.values[recursion.parameter], int):
        return None
    sample = sample if sample.tree.is_recursive else trial
    roles = find_roles(sample.tree, recursion, sample.found.pegs, trial.task.goal)
    if not roles:
        return None
    target = letter_of(root.call.values[roles.target], trial.found.pegs)
    source = letter_of(root.call.values[roles.source], trial.found.pegs)
    spare = letter_of(root.call.values[roles.spare], trial.found.pegs) if roles.spare else None
    free = [peg for peg in (target, "C", "B") if peg in ("B", "C") and (peg == target or peg != spare)]
    goal = trial.task.goal or (free[0] if source and free and free[0] else trial.goal)
    if fault := Blamer(recursion, roles, trial.found.pegs).blame(root, trial.discs, goal):
        trial.goal = goal
    return fault


def _first_wrong_move(trial: Trial) -> Fault:
    right = trial.right_moves(trial.goal)
    if trial.program.has_one_size and len(trial.moves) != trial.task.most_moves(trial.discs):
        return Fault(None, None, [Message("program.one-size")], Message("fix.one-size"))
    best, number = trial.plan_to(trial.goal).move(right + 1), right + 1
    advice = best and Message("fix.step", move=number, disc=best.disc, source=best.source, target=best.target)
    moves = [(path, step) for path, step in _steps(trial.tree) if isinstance(step, Step)]
    if not moves and (printed := _printed(trial)):
        return Fault(None, None, [Message("program.prints-no-moves", text=clipped(printed[0], 40))], advice)
    if right == len(moves):
        return Fault(
            None, None, [Message("fault.stops" if right else "program.no-moves", move=number)], advice
        )
    path, step = moves[right]
    helper = next((node for at, node in _steps(trial.tree) if at == path[:-1]), None)
    if isinstance(helper, Node) and (discs := helper.call.carries):
        return _wrong_carry(trial, helper, discs, right - path[-1], Fault(step.line, path[:-1], [], advice))
    pegs = {"source": step.move.source or "?", "target": step.move.target or "?"}
    finding = Message("fault.step" if best else "fault.past-end", move=number, line=step.line, **pegs)
    return Fault(step.line, path, [finding], advice or Message("fix.remove", line=step.line))


def _wrong_carry(trial: Trial, helper: Node, discs: int, before: int, fault: Fault) -> Fault:
    """The student wrote the call of a given helper, and none of the moves inside it."""
    plan, span, after = trial.plan_to(trial.goal), disc_span(1, discs), before + len(helper.moves)
    source, target = helper.moves[0].source, helper.moves[-1].target
    finding = Message("fault.helper", line=fault.line, discs=span, source=source, target=target)
    advice = fault.advice or Message("fix.remove", line=fault.line)
    start, end = plan.position(before), plan.position(min(after, plan.length))
    if start != end and start.letters[:-discs] == end.letters[:-discs]:
        advice = Message("fix.helper", discs=span, source=start.peg_of(1), target=end.peg_of(1))
    return fault._replace(findings=[finding], advice=advice)


def _result(trial: Trial) -> Message:
    """What happened on the board."""
    discs, moves = trial.discs, trial.legal
    if trial.outcome == "illegal":
        cause = trial.bad_move.cause if trial.bad_move else trial.found.trouble
        return Message("program.illegal", count=discs, move=moves + 1, cause=cause)
    if trial.outcome == "solved":
        return Message("program.solved", count=discs, moves=moves, fewest=trial.plan_to(trial.goal).length)
    if (tower := trial.position.tower_peg) and tower != "A":
        return Message("program.other-peg", count=discs, peg=tower, goal=trial.goal)
    if not moves:
        return Message("program.unmoved", count=discs)
    return Message(
        "program.unfinished", count=discs, moves=Message("count.moves", count=moves), goal=trial.goal
    )


def _working_line(trial: Trial, fault: Fault, on_size: Callable[[int], None]) -> str | None:
    """The blamed line rewritten, if the program is then right up to a size beyond the one that failed."""
    source, recursion, task = trial.program.source, trial.program.recursion, trial.task
    if not fault.line:
        return None
    lines = source.split("\n")
    sizes = [discs for discs in task.sizes if discs <= max(trial.discs + 1, 4)]
    for text in mended_lines(source, fault, recursion):
        on_size(trial.discs)
        lines[fault.line - 1] = text
        try:
            program = prepare("\n".join(lines), task)
        except SyntaxError:
            continue
        if is_showable(text) and all(each.outcome == "optimal" for each in trials(program, sizes, task)):
            return text
    return None


def _steps(node: Node, path: Path = ()) -> Iterator[tuple[Path, Node | Step]]:
    for index, step in enumerate(node.steps):
        yield (*path, index), step
        if isinstance(step, Node):
            yield from _steps(step, (*path, index))


def _holds(call: CallNode, path: Path) -> bool:
    if not path or path[0] >= len(call.actions):
        return not path
    action = call.actions[path[0]]
    return _holds(action.call, path[1:]) if isinstance(action, Calling) else len(path) == 1
