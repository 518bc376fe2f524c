"""What a program can and cannot do. A program that asserts something passes only if that holds."""

from typing import ClassVar

import pytest
from playwright.sync_api import expect

from hanoi.site.serve import SiteHandler
from tests.support.checkout import build_with_edit
from tests.support.coder import RIGHT, Coder
from tests.support.faulty_host import cut, damaged, faulty_host, refused
from tests.support.hosting import hosted
from tests.support.player import START_MS


def test_a_program_has_the_whole_library_and_leaves_nothing_for_the_next(visit):
    coder = Coder(visit())
    first = """\
import builtins, decimal, fractions, js, logging, math, statistics, tempfile
assert statistics.mean([fractions.Fraction(1, 2), 1]) == decimal.Decimal("0.75")
assert not hasattr(js.WebAssembly, "Suspending")
builtins.left = math.left = js.left = open("/tmp/left", "w")
"""
    coder.run(first + RIGHT, "optimal")
    coder.run(f"assert False\n{RIGHT}hanoi(3, 'A', 'C', 'B')", "error")
    second = """\
import builtins, js, math, os
assert not any(hasattr(each, "left") for each in (builtins, math, js)) and not os.path.exists("/tmp/left")
"""
    coder.run(second + RIGHT, "optimal")


PRINTS = RIGHT.replace("move(n, source, target)", 'print(source, "->", target)')
LISTS = (
    RIGHT.replace("move(n, source, target)", "target.append(source.pop())") + "hanoi(3, [3, 2, 1], [], [])"
)
LOGS = "import logging\nlogging.basicConfig(level=logging.INFO)\n" + PRINTS.replace(
    'print(source, "->",', 'logging.info("%s -> %s", source,'
)
ARGUMENTS = """\
import argparse
parser = argparse.ArgumentParser()
parser.add_argument("--discs", type=int, required=True)
hanoi(parser.parse_args().discs, "A", "C", "B")
"""
STEP = """\
import sys
def moves(n, a, b, c):
    return [*moves(n - 1, a, c, b), f"{a}--{c}", *moves(n - 1, b, a, c)] if n else []
for line in sys.stdin:
    n, m = map(int, line.split())
    print(moves(n, "A", "B", "C")[m - 1] if m < 2**n else "none")
"""


def test_programs_in_the_ways_that_learners_write_them(visit):
    coder = Coder(visit())
    for source, words in (
        (LISTS, "1 to 8 discs"),
        (LOGS + 'hanoi(3, "A", "C", "B")', "1 to 8 discs"),
        (PRINTS + ARGUMENTS, "1 to 8 discs"),
        (PRINTS + 'import os\nhanoi(int(os.read(0, 100)), "A", "C", "B")', "1 to 8 discs"),
        (PRINTS + 'hanoi(int(open("/dev/stdin").read()), "A", "C", "B")', "1 to 8 discs"),
        ("print(2 ** int(input()) - 1)", "counts the moves"),
        (STEP, "finds the m-th move"),
    ):
        coder.run(source, "optimal")
        expect(coder.result).to_contain_text(words)
    coder.run(LISTS.replace("spare, target, source", "spare, source, target"), "unfinished")
    expect(coder.result).to_have_attribute("data-line", "6")


BLOCK_WORKERS = """const Real = Worker;
window.Worker = function () { return new Real(URL.createObjectURL(new Blob(["not a script"]))); };"""


def test_a_worker_that_cannot_start_is_our_failure_and_is_told_at_once(visit):
    coder = Coder(visit(faulty=True, prepare=lambda page: page.add_init_script(BLOCK_WORKERS)))
    coder.start(RIGHT)
    expect(coder.result).to_contain_text("is not at fault")  # long before the minute that a start may take
    coder.sees_outcome("unreadable")


@pytest.mark.parametrize(
    ("trouble", "outcome"),
    [
        ("9**9**9", "timeout"),
        ("import js; js.eval('for (;;);')", "timeout"),
        ("hoard = [bytearray(10**8) for _ in range(8)]", "error"),
        ("import ctypes; ctypes.pythonapi.abort()", "error"),
    ],
    ids=["arithmetic", "script", "memory", "dead"],
)
def test_trouble_ends_and_the_next_run_works(visit, trouble, outcome):
    coder = Coder(visit(faulty=True))
    coder.run(f"{trouble}\n{RIGHT}", outcome)
    coder.run(RIGHT, "optimal")


def test_stop_ends_the_worker_and_the_next_run_works(visit):
    coder = Coder(visit())
    coder.run(RIGHT, "optimal")
    coder.start(f"9**9**9\n{RIGHT}")
    expect(coder.result).not_to_have_attribute("data-outcome", "optimal")
    coder.page.locator("#run-stop").click()
    coder.run(RIGHT, "optimal")


class Listening(SiteHandler):
    heard: ClassVar = []

    def send_head(self):
        if "reached-by-" in self.path:
            self.heard.append(self.path)
        return super().send_head()


@pytest.fixture
def site_keeping_globals(made_once):
    """A site whose worker deletes no way to the network, so that the browser must refuse each by itself."""
    build = build_with_edit("static/code/worker.js", "WITHHELD.forEach(withhold);", "delete self.fetch;")
    return made_once("keeping-globals", build) / "site"


REACHING_OUT = """\
import js
js.eval('''
  function attempt(action) {
    try { Promise.resolve(action()).catch(String); return "began"; } catch { return "threw"; }
  }
  function ask(url) {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
  }
  for (const url of ADDRESSES) {
    attempt(() => fetch(url + "fetch", { mode: "no-cors" }));
    attempt(() => import(url + "import"));
    attempt(() => new EventSource(url + "events"));
    attempt(() => new WebSocket(url.replace("http", "ws") + "socket"));
    attempt(() => new FontFace("f", `url(${url}font)`).load());
    attempt(() => new Worker(url + "worker"));
    attempt(() => ask(url + "request"));
  }
  attempt(() => new BroadcastChannel("saves").postMessage(1));
  self.storage = [attempt(() => indexedDB.open("saves")), attempt(() => caches.keys())].join();
''')
assert js.origin == "null" and js.storage == "threw,threw"
assert hasattr(js, "XMLHttpRequest") == KEPT
"""


@pytest.mark.parametrize("kept", [False, True], ids=["as built", "with nothing deleted"])
def test_a_program_reaches_no_host_and_no_storage(visit, request, tmp_path, kept):
    site = request.getfixturevalue("site_keeping_globals" if kept else "site")
    Listening.heard.clear()
    with hosted(tmp_path, Listening) as other, hosted(site, Listening) as own:
        player = visit(at=own.address, faulty=True)
        player.page.evaluate("() => { new BroadcastChannel('saves').onmessage = () => (window.heard = 1) }")
        coder = Coder(player)
        addresses = [f"{server.address}reached-by-" for server in (own, other)]
        source = REACHING_OUT.replace("ADDRESSES", str(addresses)).replace("KEPT", str(kept))
        coder.run(source + RIGHT, "optimal")
        player.page.context.request.get(addresses[1] + "test")
    assert Listening.heard == ["/hanoi/reached-by-test"]
    assert player.page.evaluate("window.heard") is None


@pytest.mark.parametrize(
    ("path", "fault"),
    [("assets/runner-*", refused), ("assets/library-*", cut(0.5)), ("assets/library-*", damaged)],
    ids=["script refused", "library cut", "library damaged"],
)
def test_a_failed_download_is_told_and_the_next_run_tries_again(visit, site, path, fault):
    with faulty_host(site, {path: fault}) as host:
        coder = Coder(visit(at=host.address, faulty=True))
        coder.start(RIGHT)
        expect(coder.result).to_contain_text("could not be loaded", timeout=START_MS)
        host.faults.clear()
        coder.player.press("Run")
        coder.sees_outcome("optimal")
