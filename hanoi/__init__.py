"""The Tower of Hanoi: shortest solutions from any position, readable at any step.

>>> import hanoi
>>> str(hanoi.solve(64).move(2**63))
'A--C'
"""

import typing as _typing

from hanoi.game.game import Game
from hanoi.puzzle.errors import HanoiError, IllegalMoveError
from hanoi.puzzle.position import Drawable as _Drawable
from hanoi.puzzle.position import Move, Position
from hanoi.solver.plan import Plan
from hanoi.solver.solve import hint, solve

if _typing.TYPE_CHECKING:
    from hanoi.judge.check import check
    from hanoi.judge.verdict import Verdict
    from hanoi.pictures import svg
    from hanoi.text.explain import explain

__version__ = "1.0.0"
__all__ = [
    "Game",
    "HanoiError",
    "IllegalMoveError",
    "Move",
    "Plan",
    "Position",
    "Verdict",
    "check",
    "explain",
    "hint",
    "solve",
    "svg",
]

# Loaded when first used, so that neither the page nor a command waits for what it does not need.
_LAZY = {
    "Verdict": "hanoi.judge.verdict",
    "check": "hanoi.judge.check",
    "explain": "hanoi.text.explain",
    "svg": "hanoi.pictures",
}

if not _typing.TYPE_CHECKING:  # a type checker that saw __getattr__ would accept any name

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in _LAZY:
            raise AttributeError(f"module 'hanoi' has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(_LAZY[name]), name)
        return value

    def __dir__() -> list[str]:
        return __all__

    _Drawable.renderer = lambda subject: __getattr__("svg")(subject)
