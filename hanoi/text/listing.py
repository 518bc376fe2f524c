"""A call of the plan, written as the recursive code that a student would write."""

from hanoi.puzzle.position import Move
from hanoi.solver.legs import Call, Carry
from hanoi.solver.three_pegs import ThreePegs
from hanoi.text.language import Language

_FRAME_STEWART = (
    "def hanoi(n, source, target, free):",
    "    if n == 1: return move(source, target)",
    "    k, park = best_split(n, free)",
    "    hanoi(k, source, park, free - park + target)",
    "    hanoi(n - k, source, target, free - park)",
    "    hanoi(k, park, target, free - park + source)",
)


def listing(call: Call, lang: Language) -> tuple[list[str], int]:
    """The lines of the call's code, and the index of the line that is running."""
    carry = call.carry
    if not isinstance(carry.method, ThreePegs):
        return list(_FRAME_STEWART), 1 if isinstance(call.legs[0], Move) else 3 + call.active

    def before(peg: str, spare: str) -> str:
        return f"hanoi(n - 1, source, {peg}, {spare})" if carry.source else f"gather(n - 1, {peg})"

    def after(peg: str, spare: str) -> str:
        return f"hanoi(n - 1, {peg}, target, {spare})" if carry.target else f"spread(n - 1, {peg})"

    if len(call.legs) == 3:
        body = [before("spare", "target"), "move(n, source, target)", after("spare", "source")]
    else:
        body = [
            before("target", "spare"),
            "move(n, source, spare)",
            "hanoi(n - 1, target, source, spare)",
            "move(n, spare, target)",
            after("source", "spare"),
        ]
    head = [_signature(carry, lang), "    if n == 0: return"]
    if len(call.legs) == 5:
        head.append(f"    # {lang.say('code.twice')}")
    return head + [f"    {line}" for line in body], len(head) + call.active


def _signature(carry: Carry, lang: Language) -> str:
    if carry.source and carry.target:
        return "def hanoi(n, source, target, spare):"
    if carry.target:
        return f"def gather(n, target):  # {lang.say('code.gather')}"
    return f"def spread(n, source):  # {lang.say('code.spread')}" if carry.source else "def solve(n):"
