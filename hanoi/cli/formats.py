"""A whole solution as text, some thousands of moves at a time."""

from collections.abc import Callable, Iterator

from hanoi.puzzle.position import PEG_NAMES, Move
from hanoi.solver.blocks import blocks
from hanoi.solver.plan import Plan
from hanoi.text.language import Language


def _lines(plan: Plan, line: Callable[[Move], str]) -> Iterator[bytes]:
    return blocks(plan.legs, lambda move: f"{line(move)}\n".encode())


def _text(plan: Plan, lang: Language) -> Iterator[bytes]:
    return _lines(plan, lang.move)


def _pairs(plan: Plan, lang: Language) -> Iterator[bytes]:
    return _lines(plan, str)


def _count(plan: Plan, lang: Language) -> Iterator[bytes]:
    yield b"%d\n" % plan.length


def _numbers(plan: Plan, lang: Language) -> Iterator[bytes]:
    yield from _count(plan, lang)
    yield from _lines(plan, lambda m: f"{PEG_NAMES.index(m.source) + 1} {PEG_NAMES.index(m.target) + 1}")


def _json(plan: Plan, lang: Language) -> Iterator[bytes]:
    def with_gap_for_step(move: Move) -> str:
        return f'{{"step": %d, "disc": {move.disc}, "source": "{move.source}", "target": "{move.target}"}}'

    step = 1
    for block in _lines(plan, with_gap_for_step):
        first, step = step, step + block.count(b"\n")
        yield block % tuple(range(first, step))


FORMATS = {"text": _text, "pairs": _pairs, "numbers": _numbers, "json": _json, "count": _count}
