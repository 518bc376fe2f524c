"""The review's chart of the moves still needed, as paths in a box of WIDTH by HEIGHT."""

from typing import NamedTuple

from hanoi.game.review import Mistake
from hanoi.text.language import Language

WIDTH, HEIGHT = 300, 100
_COSTS_LABELLED = 10
_LONGEST_LABEL = 10**6


class Chart(NamedTuple):
    line: str
    area: str
    marks: str
    costs: list[tuple[str, float, float]]  # a label, and its place as shares of the width and height
    high: str
    low: str
    summary: str


def chart_of(remaining: list[int], mistakes: list[Mistake], played: int, lang: Language) -> Chart:
    """Each turn is as wide as any other, a carry too. `played` is how many moves they come to."""
    turns, high, low = len(remaining) - 1, max(remaining), min(remaining)
    if high <= 4 * max(high - low, turns):  # start at zero unless that would flatten the line
        low = 0
    low = min(low, high - 1)

    def place(number: int) -> tuple[float, float]:
        return number / turns, (remaining[number] - low) / (high - low)

    def point(number: int) -> str:
        x, y = place(number)
        return f"{x * WIDTH:.1f} {(1 - y) * HEIGHT:.1f}"

    marked = _costliest(mistakes, turns, WIDTH)
    numbers = {*range(0, turns, 1 + turns // WIDTH), turns, *(mistake.number for mistake in marked)}
    line = "M" + "L".join(map(point, sorted(numbers)))
    labelled = [
        mistake for mistake in _costliest(marked, turns, _COSTS_LABELLED) if mistake.cost < _LONGEST_LABEL
    ]
    return Chart(
        line=line,
        area=f"{line}V{HEIGHT}H0Z",
        marks="".join(f"M{point(mistake.number)}h0" for mistake in marked),
        costs=[("+" + lang.number(mistake.cost), *place(mistake.number)) for mistake in labelled],
        high=lang.number(high),
        low=lang.number(low),
        summary=lang.say("review.chart", first=remaining[0], last=remaining[-1], moves=played),
    )


def cursor_path(step: int, turns: int) -> str:
    return f"M{step * WIDTH / turns:.1f} 0V{HEIGHT}"


def _costliest(mistakes: list[Mistake], turns: int, columns: int) -> list[Mistake]:
    """The worst mistake in each of so many columns."""
    by_cost = sorted(mistakes, key=lambda mistake: mistake.cost)
    return list({mistake.number * columns // turns: mistake for mistake in by_cost}.values())
