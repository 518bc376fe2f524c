"""`hanoi grade` on a class's work, beside starting each program once with `python`."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.rows import Row, at_most
from benchmarks.timing import HANOI, discarding, in_turn, peak_megabytes

STUDENTS = 200
STYLES = (
    """
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print("Move disk", n, "from", source, "to", target)
    hanoi(n - 1, spare, target, source)

hanoi(int(input("Discs: ")), "A", "C", "B")
""",
    """
def move(n, a, b, c):
    if n == 1:
        print(a, "-->", c)
    else:
        move(n - 1, a, c, b)
        move(1, a, b, c)
        move(n - 1, b, a, c)

move(3, "A", "B", "C")
""",
    """
def towers(n, a, b, c):
    if n == 0:
        return []
    return towers(n - 1, a, c, b) + [(a, c)] + towers(n - 1, b, a, c)
""",
)


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        usual, large = (_class_of(count, Path(scratch, str(count))) for count in (STUDENTS, 10 * STUDENTS))
        starts = [discarding([sys.executable, str(file)], b"3\n") for file in usual.glob("*/*.py")]
        ours, theirs = in_turn(_grading(usual), lambda: [start() for start in starts], runs=3)
        yield at_most("`hanoi grade`, 200 Python programs, beside `python` on each", ours, theirs, 2)
        yield at_most("The same, 2,000 beside 200", *in_turn(_grading(large), _grading(usual), runs=1), 11)
        report = ["-o", str(Path(scratch, "report.html"))]
        more, fewer = (peak_megabytes(["grade", str(folder), *report]) for folder in (large, usual))
        yield Row(
            "Its peak memory with a report, 2,000 beside 200",
            *(f"{more:.3g} MB", f"{fewer:.3g} MB", f"{more / fewer:.2f}× the memory", "≤ 1.25×"),
            more <= 1.25 * fewer,
        )


def _grading(folder: Path) -> Callable[[], object]:
    return discarding([*HANOI, "grade", str(folder)])  # which fails unless all are optimal


def _class_of(count: int, folder: Path) -> Path:
    for number in range(count):
        own = folder / f"Student {number}_{number}_assignsubmission_file_"
        own.mkdir(parents=True)
        (own / "hanoi.py").write_text(STYLES[number % len(STYLES)])
    return folder
