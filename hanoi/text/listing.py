"""A carry of a plan, written as the recursive code that a student would write. Lines count from 1."""

import re
from functools import cache
from importlib.machinery import SourceFileLoader
from typing import cast

from hanoi.puzzle.position import Move
from hanoi.solver import textbook
from hanoi.solver.costs import THIRD_PEG
from hanoi.solver.frame_stewart import FrameStewart
from hanoi.solver.legs import Carry, Leg
from hanoi.text.language import Language

BASE_CASE_LINE = 2
MOST_LINES = 8

_FRAME_STEWART = (
    "def hanoi(n, source, target, free):",
    "    if n == 1: return move(source, target)",
    "    k, park = best_split(n, free)",
    "    hanoi(k, source, park, free - park + target)",
    "    hanoi(n - k, source, target, free - park)",
    "    hanoi(k, park, target, free - park + source)",
)


def function_name(carry: Carry) -> str:
    return str(carry).partition("(")[0]


def arguments(carry: Carry) -> dict[str, str]:
    source, target = carry.source, carry.target
    given = {"n": str(carry.discs), "source": source, "target": target}
    if isinstance(carry.method, FrameStewart):
        given["free"] = "{" + ",".join(peg for peg in carry.method.pegs if peg not in (source, target)) + "}"
    elif source and target:
        given["spare"] = THIRD_PEG[source][target]
    return {name: value for name, value in given.items() if value}


def first_leg_line(carry: Carry) -> int:
    """The line number of the carry's first leg. Each later leg is on the next line."""
    if isinstance(carry.method, FrameStewart):
        return BASE_CASE_LINE if carry.discs == 1 else 4
    return 3 if carry.source and carry.target else 4


def listing(carry: Carry, lang: Language) -> list[str]:
    """The textbook's code, changed for more pegs, for scattered discs or for a disc that moves twice."""
    if isinstance(carry.method, FrameStewart):
        return list(_FRAME_STEWART)
    name, given = function_name(carry), arguments(carry)
    legs = carry.split() if carry.discs else ()
    if name == "hanoi" and len(legs) <= 3:
        return list(textbook_lines())
    signature = f"def {name}({', '.join(given)}):"
    remark = f"  # {lang.say(f'code.{name}')}" if name in ("gather", "spread") else ""
    return [signature + remark, textbook_lines()[1], *(f"    {line}" for line in _body(carry, legs, lang))]


@cache
def textbook_lines() -> tuple[str, ...]:
    """The function `hanoi` as it stands in `solver/textbook.py`, less its type hints."""
    # The loader finds the source inside the page's archive too. The build keeps it there for this.
    source = cast(SourceFileLoader, textbook.__spec__.loader).get_source(textbook.__name__) or ""
    lines = [line.removeprefix("    ") for line in source.splitlines()]
    first = next(index for index, line in enumerate(lines) if line.startswith("def hanoi("))
    signature, *body = lines[first : first + 5]
    return re.sub(r": \w+| -> None", "", signature), *body


def _body(carry: Carry, legs: tuple[Leg, ...], lang: Language) -> list[str]:
    hops = [leg for leg in legs if isinstance(leg, Move)]
    if not hops:
        return ["..."]
    source, target = hops[0].source, hops[-1].target
    roles = {source: "source", target: "target", THIRD_PEG[source][target]: "spare"}
    lines = [_line(leg, carry.discs, roles, lang) for leg in legs]
    if len(hops) == 2:
        lines[1] += f"  # {lang.say('code.twice')}"
    if found := {role: peg for peg, role in roles.items() if role not in arguments(carry)}:
        lines.insert(0, f"{', '.join(found)} = {', '.join(map(repr, found.values()))}")
    return lines


def _line(leg: Leg, discs: int, roles: dict[str, str], lang: Language) -> str:
    if isinstance(leg, Move):
        return f"move(n, {roles[leg.source]}, {roles[leg.target]})"
    _, *pegs = arguments(leg).values()
    call = f"{function_name(leg)}({', '.join([f'n - {discs - leg.discs}', *map(roles.__getitem__, pegs)])})"
    return call if leg.discs == discs - 1 else f"{call}  # {lang.say('code.in-place')}"
