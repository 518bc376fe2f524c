"""From Run to the verdict in Chromium: one program in C and in C++, beside the same in Python."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.page import LAUNCH, PROBES
from benchmarks.rows import Row, at_most
from hanoi.site.build import build_site
from tests.support.coder import A_TO_B, Coder
from tests.support.hosting import hosted
from tests.support.player import Player

ROUNDS = 5
PAUSE_MS = 4000  # as a person takes to make a change, while the next worker starts
PROGRAMS = {
    "Python": """\
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(source, "-->", target)
    hanoi(n - 1, spare, target, source)
hanoi(int(input()), "A", "B", "C")
""",
    "C": A_TO_B,
    "C++": A_TO_B.replace("<stdio.h>", "<iostream>\nusing namespace std;")
    .replace(r'printf("%c --> %c\n", from, to)', 'cout << from << " --> " << to << endl')
    .replace('scanf("%d", &n)', "cin >> n"),
}


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build_site(site := Path(scratch, "site"), lambda _: None)
        with hosted(site) as server:
            page = playwright.chromium.launch(**LAUNCH).new_page(locale="en-GB")
            page.add_init_script(path=PROBES)
            page.goto(server.address)
            coder = Coder(Player(page).sees_state())
            coder.start(PROGRAMS["C"])
            coder.agree_to_download()
            coder.sees_outcome("optimal")
            # In turn, so that all meet the same noise. The first round warms up, and is left out.
            rounds = [[_run(coder, source) for source in PROGRAMS.values()] for _ in range(ROUNDS + 1)]
    python, c, cpp = map(median, zip(*rounds[1:], strict=True))
    yield at_most("from Run to the verdict, C beside Python", c, python, 2)
    yield at_most("from Run to the verdict, C++ with `<iostream>` beside Python", cpp, python, 6)


def _run(coder: Coder, source: str) -> float:
    coder.write(source)
    coder.page.wait_for_timeout(PAUSE_MS)
    milliseconds = coder.page.evaluate("probes.run()")
    coder.sees_outcome("optimal")
    return milliseconds / 1000
