"""The page in Chromium, beside an empty page on stock PyScript and Pyodide of the same versions."""

import gzip
import io
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Page, Playwright, sync_playwright

import hanoi
from benchmarks.rows import Row, at_most, duration, under
from hanoi.site.build import build_site
from hanoi.site.npm import find_packages
from hanoi.site.serve import SiteHandler
from hanoi.storage.links import read_link
from tests.support.chromium import heap_profiler, launch_options
from tests.support.hosting import hosted
from tests.support.storage import long_save

PROBES = Path(__file__).with_name("probes.js")
ROUNDS = 7
SLOW_LINE = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 9e6 / 8}
LAUNCH = launch_options(heap_profiler(on=False))  # it can crash the empty page
# For each screen: a link, and the clicks that lead there from it.
SCREENS = {
    "Home, from level 25": ("#level=25", "#open-home"),
    "Learn": ("", "#tab-learn"),
    "the map": ("#discs=5", "#tab-learn", "#show-map"),
    "Code": ("", "#tab-code"),
    "More": ("", "#open-more"),
    "New puzzle": ("#home", "#open-puzzle"),
    "four pegs, in New puzzle": ("#home", "#open-puzzle", "#draft-pegs [value='4']"),
    "a game on four pegs": ("#home", "#open-puzzle", "#draft-pegs [value='4']", "#draft-begin"),
    "8 magnetic discs": (
        "#discs=8",
        "#open-home",
        "#open-puzzle",
        "#draft-rules [value=magnetic]",
        "#draft-begin",
    ),
    "5 pairs": ("#discs=5", "#open-home", "#open-puzzle", "#draft-rules [value=two-colour]", "#draft-begin"),
    "Another like this, after level 40": (
        "#level=40",
        "#open-more",
        "dialog [data-action=solve]",
        "#win-another",
    ),
    "Another like this, after level 52": (
        "#level=52",
        "#open-more",
        "dialog [data-action=solve]",
        "#win-another",
    ),
}
EMPTY_PAGE = """<!doctype html><html><head><meta charset="utf-8"><title>Empty</title>
<link rel="icon" href="data:,"><script type="module" src="pyscript/core.js"></script></head><body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.dataset.state = "ready"
</script></body></html>"""


@cache
def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class LikePages(SiteHandler):
    """Compresses, lets files be cached for ten minutes, and counts what it sends."""

    sent = 0

    def send_head(self) -> io.BytesIO | None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        unchanged = self.headers["If-None-Match"] == '"1"'
        compress = path.suffix not in (".zip", ".pack", ".png")
        body = b"" if unchanged else _gzipped(path) if compress else path.read_bytes()
        LikePages.sent += len(body)
        self.send_response(304 if unchanged else 200)
        headers = {"Content-Type": self.guess_type(path), "Cache-Control": "max-age=600", "ETag": '"1"'}
        if not unchanged:
            headers |= {"Content-Length": str(len(body))} | ({"Content-Encoding": "gzip"} if compress else {})
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        return io.BytesIO(body)


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site, empty = Path(scratch, "site"), Path(scratch, "empty")
        build_site(site, lambda _: None)
        modules = find_packages(print)
        shutil.copytree(modules / "@pyscript" / "core" / "dist", empty / "pyscript")
        shutil.copytree(modules / "pyodide", empty / "pyodide")
        (empty / "index.html").write_text(EMPTY_PAGE)
        with hosted(site, LikePages) as ours, hosted(empty, LikePages) as stock:
            yield from _start_up(playwright, ours.address, stock.address)
            yield from _slow_line(playwright, ours.address)
            browser = playwright.chromium.launch(**LAUNCH)
            yield from _screens(browser, ours.address)
            yield _long_game(browser, ours.address)
            yield from (_input_to_paint(browser, ours.address, discs) for discs in (8, 64))
            yield from _variant_hints(browser, ours.address)
            yield from _playback_memory(browser, ours.address)


def _open(context: BrowserContext, address: str) -> tuple[Page, float]:
    page = context.new_page()
    page.add_init_script(path=PROBES)
    page.goto(address, wait_until="commit")
    return page, page.evaluate("probes.readyAt") / 1000


@contextmanager
def _new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(profile, **LAUNCH) as context,
    ):
        context.pages[0].wait_for_timeout(2000)  # for the browser's own start-up to die down
        yield context


def _visit_twice(playwright: Playwright, address: str) -> tuple[float, float, float]:
    """In a new profile: the first visit, the return visit, and the megabytes of the first."""
    with _new_profile(playwright) as context:
        LikePages.sent = 0
        page, first = _open(context, address)
        page.wait_for_timeout(3000)  # what the service worker fetches counts too
        megabytes = LikePages.sent / 1e6
        page.close()
        _, second = _open(context, address)
    return first, second, megabytes


def _start_up(playwright: Playwright, ours: str, stock: str) -> Iterator[Row]:
    rounds = [[_visit_twice(playwright, address) for address in (ours, stock)] for _ in range(ROUNDS + 1)]
    # The first round is left out: it fills the server's cache of compressed files.
    us, them = (
        [median(column) for column in zip(*visits, strict=True)] for visits in zip(*rounds[1:], strict=True)
    )
    yield at_most("until Python is ready, first visit, beside an empty page", us[0], them[0], 0.45)
    yield at_most("until Python is ready, return visit, beside an empty page", us[1], them[1], 0.45)
    yield under("first visit's download, gzipped", us[2], 5.5, f"{them[2]:.3g} MB")


def _visit_slowly(playwright: Playwright, address: str, link: str) -> tuple[float, float]:
    """A first visit on the slow line: when a move had been made and drawn, and when Python was ready."""
    source = read_link(link).puzzle.start.peg_of(1) if link else "A"
    target = "B" if source == "C" else "C"
    with _new_profile(playwright) as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        script = f"probes.moved = probes.movedAt('{source}', '{target}');"
        page.add_init_script(PROBES.read_text("utf-8") + script)
        page.goto(address + link, wait_until="commit")
        moved, ready = page.evaluate("Promise.all([probes.moved, probes.readyAt])")
        assert page.text_content("#moves") == "1" and page.is_enabled("#undo")  # Python kept it
    return moved / 1000, ready / 1000


def _slow_line(playwright: Playwright, address: str) -> Iterator[Row]:
    today = date.today()
    monday = today - timedelta(today.weekday())  # Its rules are classic, so disc 1 may go anywhere.
    for name, link, rounds, share in (
        ("first visit, 9 Mbit/s and 60 ms", "", ROUNDS, 0.1),
        ("a link to a level", "#level=14", 3, 0.1),
        ("a link to a daily puzzle", f"#daily={monday}", 3, 0.2),  # Its month takes a second request.
    ):
        visits = [_visit_slowly(playwright, address, link) for _ in range(rounds)]
        moved, ready = map(median, zip(*visits, strict=True))
        yield at_most(f"until a disc can be moved, beside until Python is ready: {name}", moved, ready, share)


def _open_screen(browser: Browser, address: str, link: str, clicks: list[str]) -> tuple[float, float]:
    """In a new page: from the last of the clicks until its result is drawn, and Python's start."""
    page, ready = _open(browser.new_context(), address + link)
    for selector in clicks:
        page.wait_for_selector(selector)
        page.wait_for_timeout(1000)  # as a person takes to find the button
        page.evaluate("probes.watchPaint('click')")
        page.click(selector)
        opened = page.evaluate("probes.paint") / 1000
    page.context.close()
    return opened, ready


def _screens(browser: Browser, address: str) -> Iterator[Row]:
    for name, (link, *clicks) in SCREENS.items():
        visits = [_open_screen(browser, address, link, clicks) for _ in range(5)]
        opened, ready = map(median, zip(*visits, strict=True))
        yield at_most(f"first opening of {name}, beside Python's start", opened, ready, 0.1)


def _long_game(browser: Browser, address: str) -> Row:
    moves = list(islice(hanoi.solve(16), 20_200))
    pages = {}
    for made in (20, 20_000):
        context = browser.new_context()
        context.add_init_script(f"localStorage['hanoi-game:game:x'] ??= {long_save(16, made)!r}")
        pages[made], _ = _open(context, address + "#discs=16")
    times: dict[int, list[float]] = {made: [] for made in pages}
    for index in range(60):  # in turn, so that both meet the same noise
        for made, page in pages.items():
            move = moves[made + index]
            times[made].append(page.evaluate("keys => probes.handle(keys)", move.source + move.target) / 1000)
            page.wait_for_timeout(30)
    for made, page in pages.items():
        assert page.text_content("#moves") == f"{made + 60:,}"
        page.context.close()
    return at_most("move 20,000, save included, beside move 20", median(times[20_000]), median(times[20]), 2)


def _input_to_paint(browser: Browser, address: str, discs: int) -> Row:
    page, _ = _open(browser.new_context(), f"{address}#discs={discs}")
    times = []
    for move in islice(hanoi.solve(discs), 30):
        page.keyboard.press(move.source.lower())
        page.wait_for_timeout(200)
        page.evaluate("probes.watchPaint()")
        page.keyboard.press(move.target.lower())
        times.append(page.evaluate("probes.paint") / 1000)
    page.context.close()
    return Row(f"key press to paint, {discs} discs", duration(median(times)))


def _variant_hints(browser: Browser, address: str) -> Iterator[Row]:
    def hint_seconds(link: str) -> float:
        """After a move that was not the hint, so that nothing of the answer is remembered."""
        page, _ = _open(browser.new_context(), address + link)
        page.wait_for_timeout(2000)
        times, random = [], Random(0)
        for _ in range(30):
            page.evaluate("keys => probes.handle(keys)", "".join(random.sample("abc", 2)))
            page.keyboard.press("Escape")
            times.append(page.evaluate("probes.handle('h')") / 1000)
            assert page.get_attribute("#board", "data-hint")
            page.keyboard.press("Escape")
        page.context.close()
        return median(times)

    classic = hint_seconds("#discs=8")
    for name, link in (("8 magnetic discs", "8&variant=magnetic"), ("5 pairs", "5&variant=two-colour")):
        yield at_most(f"a hint, {name}, beside 8 classic discs", hint_seconds(f"#discs={link}"), classic, 1.5)


def _playback_memory(browser: Browser, address: str) -> Iterator[Row]:
    page, _ = _open(browser.new_context(), address + "#discs=16&step=0")
    devtools = page.context.new_cdp_session(page)
    page.select_option("#step-speed", "10")
    page.evaluate("probes.hurry()")

    def after(step: int) -> dict[str, int]:
        page.click("#step-play")
        page.wait_for_function(
            f"document.getElementById('step-number').value >= {step}", polling=200, timeout=0
        )
        page.click("#step-play")
        page.wait_for_timeout(500)
        objects = page.evaluate("probes.python('import gc; gc.collect(); answer(len(gc.get_objects()))')")
        wasm = page.evaluate("probes.python('import pyodide_js; answer(pyodide_js._module.HEAP8.length)')")
        devtools.send("HeapProfiler.collectGarbage")
        return {
            "Python objects": objects,
            "WebAssembly memory, kB": wasm // 1000,
            "JavaScript heap, kB": int(devtools.send("Runtime.getHeapUsage")["usedSize"]) // 1000,
            "DOM nodes": devtools.send("Memory.getDOMCounters")["nodes"],
        }

    before, later = after(1000), after(11_000)
    for name in before:
        ratio = later[name] / before[name]
        measure = f"{name}, after 10,000 more steps of playback"
        yield Row(measure, f"{later[name]:,}", f"{before[name]:,}", f"{ratio:.2f}×", "≤ 1.1×", ratio <= 1.1)
