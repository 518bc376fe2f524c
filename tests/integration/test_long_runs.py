"""Text that could trap a regular expression, checked in a process with limited time."""

import subprocess
import sys

import pytest

from hanoi.site.places import SOURCES

CHECK_WITH_LIMITED_CPU = """
import resource, sys, hanoi
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
try:
    print(hanoi.check(3, sys.stdin.buffer.read()).outcome)
except hanoi.HanoiError as error:
    print(error.code)
"""


@pytest.mark.parametrize(
    ("piece", "times", "outcome"),
    [
        ("a", 300_000, "no-moves"),
        *[(piece, 300_000, "on-line") for piece in "1- \n"],
        *[(piece, 60_000, "on-line") for piece in "([{盘"],
        *[(piece, 25_000, "on-line") for piece in ("1 ", "A->", "to ", "113,", "from ", "a:")],
    ],
)
def test_a_long_run_of_anything_is_no_trap_for_the_patterns(piece, times, outcome):
    text = "A" + piece * times + "x"
    done = subprocess.run(
        [sys.executable, "-c", CHECK_WITH_LIMITED_CPU], input=text.encode(), capture_output=True, cwd=SOURCES
    )
    assert (done.returncode, done.stdout.decode().strip()) == (0, outcome)
