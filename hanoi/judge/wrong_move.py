"""Where a list for the textbook puzzle first leaves the recursion, which has only one shortest solution."""

from hanoi.puzzle.message import Message
from hanoi.solver.plan import Plan
from hanoi.solver.reasons import disc_span


def blame_call(plan: Plan, step: int, line: int | None, *, is_missing: bool) -> list[Message]:
    """The call that the first wrong or missing step belongs to, and what it should have done."""
    if is_missing:
        opening = Message("blame.missing", move=step)
    else:
        opening = Message("blame.wrong" if line is None else "blame.wrong-line", move=step, line=line)
    if (best := plan.move(step)) is None:
        return [opening, Message("blame.finished", count=plan.length)]
    *callers, call = (each.carry for each in plan.calls(step))
    task = Message(
        "blame.one-disc" if call.discs == 1 else "blame.call",
        call=call,
        discs=disc_span(1, call.discs),
        smaller=disc_span(1, call.discs - 1),
        disc=best.disc,
        source=best.source,
        target=best.target,
    )
    return [opening, task, *(Message("blame.caller", call=caller) for caller in callers[-1:])]
