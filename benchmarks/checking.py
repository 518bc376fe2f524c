"""`hanoi check`, beside a script that knows the format in advance."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

import hanoi
from benchmarks.rows import Row, at_most, under
from benchmarks.timing import HANOI, best, discarding, in_turn, peak_megabytes

SCRIPT = [sys.executable, str(Path(__file__).with_name("split_and_replay.py"))]


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        yield from _beside_script(Path(scratch))
        yield from _other_shapes(Path(scratch))
        yield _largest_list(Path(scratch, "largest"))
    yield _growth()


def _sentences(discs: int) -> Iterator[str]:
    for step, (disc, source, target) in enumerate(hanoi.solve(discs), 1):
        yield f"{step}. Move disk {disc} from {source} to {target}\n"


def _beside_script(scratch: Path) -> Iterator[Row]:
    sentences, objects = scratch / "sentences", scratch / "objects"
    sentences.write_text("".join(_sentences(18)))
    objects.write_bytes(subprocess.check_output([*HANOI, "solve", "18", "--format", "json"]))
    ours, ours_json, theirs = in_turn(
        discarding([*HANOI, "check", "18", str(sentences)]),
        discarding([*HANOI, "check", "18", str(objects)]),
        discarding([*SCRIPT, "18", str(sentences)]),
    )
    yield at_most("`hanoi check`, 18 discs, numbered sentences, beside split and replay", ours, theirs, 2.5)
    yield at_most("the same moves as JSON lines", ours_json, theirs, 5)


def _other_shapes(scratch: Path) -> Iterator[Row]:
    stacks = {"A": list(range(18, 0, -1)), "B": [], "C": []}
    with (scratch / "positions").open("w") as file:
        for _, source, target in hanoi.solve(18):
            stacks[target].append(stacks[source].pop())
            print(*stacks.values(), file=file)
    (scratch / "lines").write_text("A->B\nB->A\n" * 3_000_000)
    (scratch / "line").write_text("A->B B->A " * 3_000_000)

    def checking(name: str) -> Callable[[], object]:
        return partial(subprocess.run, [*HANOI, "check", "18", str(scratch / name)], capture_output=True)

    positions, script, line, lines = in_turn(
        checking("positions"),
        discarding([*SCRIPT, "18", str(scratch / "sentences")]),
        checking("line"),
        checking("lines"),
        runs=2,
    )
    yield at_most("the same moves as positions", positions, script, 12)
    yield at_most("refusing too many moves on one line, beside a line each", line, lines, 4)


def _largest_list(path: Path) -> Row:
    with path.open("w", encoding="utf-8", newline="\r\n") as file:
        file.write("Tower of Hanoi 🗼\n")
        file.writelines(islice(_sentences(23), 5_000_000))
    arguments = ["check", "23", str(path)]
    said = subprocess.run([*HANOI, *arguments], capture_output=True).stdout
    assert b"after 5,000,000 legal moves" in said
    peak = peak_megabytes(arguments)
    return under("`hanoi check`, 5 million moves, CRLF, an emoji, peak memory", peak, 150)


def _growth() -> Row:
    def time(discs: int) -> float:
        text = "".join(_sentences(discs))
        return best(lambda: hanoi.check(discs, text), 2) / 2**discs

    return at_most("`check`, a numbered line, at 262,143 moves beside 16,383", time(18), time(14), 1.5)
