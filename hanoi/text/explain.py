"""The reason for a hint, in words."""

from hanoi.puzzle.message import as_text
from hanoi.puzzle.notation import Goal, Start
from hanoi.puzzle.rules import Rules
from hanoi.solver.reasons import reasons
from hanoi.solver.solve import solve
from hanoi.text.language import language


def explain(
    start: Start,
    goal: Goal = None,
    *,
    pegs: int = 3,
    rules: str | Rules = "classic",
    variant: str | None = None,
    lang: str = "en",
) -> list[str]:
    """Why `hint` gives its move: a chain of goals, from the largest down. Empty if the puzzle is solved.

    >>> print(*hanoi.explain("AAC"), sep="\\n")
    Disc 3 must reach C, so discs 1–2 must gather on B.
    For that, disc 2 must reach B. Nothing is in its way: move it from A to B.
    """
    say = language(as_text(lang)).say
    return [
        say(reason.message) for reason in reasons(solve(start, goal, pegs=pegs, rules=rules, variant=variant))
    ]
