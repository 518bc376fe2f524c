"""One line of the table of results."""

from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    ours: str
    beside: str = ""
    result: str = ""
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        return "| " + " | ".join([*self[:5], "" if self.met else "MISSED"]) + " |"


def duration(seconds: float) -> str:
    value, unit = next(
        (seconds / size, unit)
        for size, unit in ((1, "s"), (1e-3, "ms"), (1e-6, "µs"))
        if seconds >= size or unit == "µs"
    )
    return f"{value:.3g} {unit}"


def faster(measure: str, ours: float, theirs: float, times: int) -> Row:
    ratio = theirs / ours
    return Row(
        measure, duration(ours), duration(theirs), f"{ratio:,.1f}× faster", f"{times:,}×", ratio >= times
    )


def at_most(measure: str, ours: float, theirs: float, share: float) -> Row:
    ratio = ours / theirs
    return Row(
        measure, duration(ours), duration(theirs), f"{ratio:.2f}× the time", f"≤ {share}×", ratio <= share
    )


def under(measure: str, megabytes: float, limit: float, beside: str = "") -> Row:
    return Row(measure, f"{megabytes:.3g} MB", beside, "", f"≤ {limit} MB", megabytes <= limit)
