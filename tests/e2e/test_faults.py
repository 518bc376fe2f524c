import re
from time import monotonic

import pytest
from playwright.sync_api import expect

from tests.support.chromium import heap_profiler, launch_options
from tests.support.faulty_host import cut, damaged, faulty_host, held, mistyped, refused
from tests.support.player import Player

RUNTIME_FILES = [
    "*.wasm",
    "stdlib-*",
    "app-*",
    "pyodide.asm.mjs",
    "pyodide.mjs",
    "pyodide-lock.json",
    "core-*.js",
]


def cut_short(route):
    response = route.fetch()
    body = response.body()
    route.fulfill(body=body[: len(body) // 2], content_type=response.headers["content-type"])


@pytest.mark.parametrize("file", RUNTIME_FILES)
@pytest.mark.parametrize(
    "fault", [lambda route: route.fulfill(status=404), cut_short], ids=["missing", "short"]
)
def test_a_bad_runtime_file_gives_a_message_and_a_retry_that_works(visit, file, fault):
    player = visit(state="failed", faulty=True, prepare=lambda page: page.route(f"**/{file}", fault))
    player.sees_text("#failure", "A file that the game needs")
    player.page.unroute_all()
    player.press("Try again")
    player.sees_state().keys("ac")
    player.sees("AAC")


def retry_works(player, host, label="Try again"):
    host.faults.clear()
    player.press(label)
    player.sees_state().keys("ac")
    player.sees("AAC")


@pytest.mark.parametrize("file", ["*.wasm", "*/stdlib-*", "*/app-*", "*/pyodide.asm.mjs"])
def test_a_damaged_file_is_named_and_a_retry_gets_past_the_browsers_cache(visit, site, file):
    with faulty_host(site, {file: damaged}) as host:
        player = visit(at=host.address, state="failed", faulty=True)
        player.sees_text("#failure", "damaged in the download")
        player.sees_text("#failure-detail", file.strip("*/"))
        retry_works(player, host)


def test_a_host_that_does_not_know_the_type_of_webassembly(visit, site):
    with faulty_host(site, {"*.wasm": mistyped}) as host:
        player = visit(at=host.address)
        player.keys("ac")
        player.sees("AAC")


def hurry_until_failed(player):
    """Skip the wait for a stall. Each piece of a download that arrives starts that wait again."""
    deadline = monotonic() + 60
    while not player.page.locator("#failure").is_visible() and monotonic() < deadline:
        player.page.clock.fast_forward(21_000)


@pytest.mark.parametrize(
    "fault",
    [cut(0.85), cut(0.85, length=False), cut(0.25), cut(0.9995, length=False), held(0.25), held(0.85)],
    ids=["late", "unmarked", "in the head", "at the very end", "held early", "held late"],
)
def test_a_cut_or_held_page_says_so_in_the_visitors_language_and_a_retry_works(visit, site, fault):
    with faulty_host(site, {"": fault}) as host:
        options = {"faulty": True, "locale": "zh-CN", "prepare": lambda page: page.clock.install()}
        player = visit(at=host.address, state=re.compile("loading|failed"), **options)
        player.page.wait_for_function("window.hanoiBoot?.catalogText('zh')")
        hurry_until_failed(player)
        player.sees_state("failed").sees_text("#failure", "没有下载完整")
        retry_works(player, host, "重试")


def test_a_language_that_is_lost_holds_nothing_up(visit, site):
    with faulty_host(site, {"assets/language-*": refused}) as host:
        player = visit(at=host.address, faulty=True, locale="zh-CN")
        player.sees_text("#notices", "简体中文 could not be downloaded")
        player.keys("ac")
        host.faults.clear()
        player.press("Try again", "撤销")
        player.sees("AAA", moves=0)


def test_the_tab_survives_chromiums_heap_profiler(visit, browser):
    """With stack switching left on, about three loads in four crash."""
    with browser.browser_type.launch(**launch_options(heap_profiler(on=True))) as profiled:
        for _ in range(4):
            player = visit(context=profiled.new_context(service_workers="block"))
            player.keys("ac")
            player.sees("AAC")


def test_while_loading_the_board_and_progress_show_and_a_stall_is_told(visit):
    waiting = []

    def prepare(page):
        page.clock.install()
        page.route("**/*.wasm", lambda route: waiting.append(route))

    player = visit("#discs=5", state="loading", prepare=prepare)
    expect(player.disc(5)).to_be_visible()
    expect(player.page.get_by_role("progressbar", name="Loading Python")).to_be_visible()
    player.page.wait_for_function("document.getElementById('progress').value > 0.1")
    hurry_until_failed(player)
    player.sees_text("#failure", "Loading has stalled")
    waiting[0].continue_()
    player.sees_state().sees("AAAAA")
    expect(player.page.locator("#failure")).to_be_hidden()


def test_without_webassembly(visit):
    player = visit(
        state="failed", locale="zh-CN", prepare=lambda page: page.add_init_script("delete window.WebAssembly")
    )
    player.sees_text("#failure", "无法运行 Python 所需的 WebAssembly")


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.DecompressionStream; delete Object.hasOwn",
        "WebAssembly.compile = WebAssembly.compileStreaming = "
        "() => Promise.reject(new WebAssembly.CompileError())",
    ],
    ids=["DecompressionStream", "newer WebAssembly"],
)
def test_an_old_browser_is_told_to_update(visit, lack):
    player = visit(state="failed", faulty=True, prepare=lambda page: page.add_init_script(lack))
    player.sees_text("#failure", "Update it")


def test_with_indexeddb_blocked(visit):
    blocked = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
    player = visit(prepare=lambda page: page.add_init_script(blocked))
    player.keys("ac")
    player.sees("AAC")


def test_without_javascript(browser, server):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(server.address)
        expect(page.locator("noscript p").first).to_be_visible()
        assert "needs JavaScript" in page.locator("noscript p").first.inner_text()
        expect(page.locator("#loading")).to_be_hidden()


def test_opened_as_a_file(visit, site, pytestconfig):
    player = visit(at=(site / "index.html").as_uri(), state="failed", faulty=True)
    player.sees_text("#failure", "opened as a file")
    player.page.goto((pytestconfig.rootpath / "index.html").as_uri())
    expect(player.page.get_by_text("python -m hanoi play")).to_be_visible()


def test_an_exception_in_a_handler_is_shown_and_loses_nothing(visit):
    player = visit(faulty=True)
    logged = []
    player.page.on("console", lambda line: logged.append(line.text))
    player.keys("a")
    player.page.evaluate("() => { Element.prototype.animate = () => { throw new Error('<i>broken</i>') } }")
    player.keys("c")
    player.sees_text("#notices", "Something went wrong in the game (JsException: Error: <i>broken</i>)")
    assert any("Traceback" in line for line in logged)  # the blocked service worker may speak last
    with player.page.expect_navigation():
        player.press("Reload")
    Player(player.page).sees_state().sees("AAC", moves=1)


def test_the_content_security_policy_stops_injected_scripts(visit):
    player = visit(faulty=True)
    violated = player.page.evaluate("""() => new Promise(resolve => {
      addEventListener('securitypolicyviolation', event => resolve(event.effectiveDirective));
      document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    })""")
    assert (violated, player.page.evaluate("'ran' in window")) == ("script-src-elem", False)
