import pytest
from playwright.sync_api import expect

from tests.e2e.test_everyone import AXE, VIOLATIONS
from tests.support.hosting import hosted
from tests.support.player import SOLUTION, Player

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });
}"""
OUT_OF_SIGHT = """async () => {
  await Promise.allSettled(document.getAnimations().map(animation => animation.finished));
  return [...document.querySelectorAll("html, #status, #win, .actions > *, #full-page")].filter(part => {
    const box = part.getBoundingClientRect();
    return box.bottom > innerHeight || box.right > innerWidth || part.scrollHeight > part.clientHeight + 1;
  }).map(part => part.id || part.tagName);
}"""
LISTEN = """window.heard = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (time) { heard.push(time); start.call(this, time); };
navigator.vibrate = () => { throw new Error("Blocked"); };"""


@pytest.fixture
def course_page(tmp_path, server):
    """Another origin's page, with two frames of one puzzle."""
    frame = f'<iframe src="{server.address}#discs=3&embed=1" width="480" height="320"></iframe>'
    (tmp_path / "index.html").write_text(f"<!doctype html><title>Course</title><input autofocus>{frame * 2}")
    with hosted(tmp_path) as host:
        yield host.address


def tap(player, pegs):
    for peg in pegs.replace(" ", "").upper():
        player.peg(peg).click()


@pytest.mark.parametrize("is_blocked", [True, False], ids=["storage blocked", "storage shared"])
def test_two_frames_on_another_origin(browser, course_page, is_blocked):
    with browser.new_context(locale="en-GB", service_workers="block") as context:
        if is_blocked:
            context.add_init_script(BLOCK_STORAGE)
        held, errors = [], []
        context.route("**/*.wasm", lambda route: held.append(route))
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(course_page)
        entries = page.evaluate("history.length")
        one, other = map(Player, page.main_frame.child_frames)
        tap(one, "ac")
        one.sees_state("loading").sees("AAC", moves=1)
        assert one.page.evaluate(OUT_OF_SIGHT) == []
        page.locator("input").click()
        for route in held:
            route.continue_()
        context.unroute("**/*.wasm")
        one.sees_state().sees("AAC", moves=1, remaining=6)
        other.sees_state().sees("AAA", moves=0)
        expect(page.locator("input")).to_be_focused()

        tap(other, "ab")
        tap(one, SOLUTION[2:])
        one.sees_text("#win-title", "Perfect")
        expect(one.page.get_by_role("button")).to_have_count(6)  # the pegs, and the three under them
        expect(one.notices).to_be_hidden()
        expect(one.page.get_by_role("link", name="full page")).to_have_attribute("href", "#discs=3")
        assert one.page.evaluate(OUT_OF_SIGHT) == []
        assert (page.evaluate("history.length"), errors) == (entries, [])
        if not is_blocked:
            page.reload()
            Player(page.main_frame.child_frames[1]).sees_state().sees("AAB", moves=1)


def test_sound_the_clock_and_the_html_of_a_frame(visit):
    player = visit(
        "#discs=3&aids=off",
        prepare=lambda page: page.add_init_script(LISTEN),
        permissions=["clipboard-read", "clipboard-write"],
    )
    page = player.page
    for aid in ("#hint", "#remaining", "#tab-learn"):
        expect(page.locator(aid)).to_be_hidden()
    player.press("More")
    expect(player.button("Solve for me")).to_be_hidden()
    player.press("Settings")
    page.get_by_label("Show a clock").check()
    page.get_by_label("Sound and vibration").check()
    page.wait_for_function("heard.length === 2")
    player.press("Close")
    expect(page.get_by_role("timer")).to_have_text("0:00")
    player.keys("ac")
    page.wait_for_function("heard.length === 5")
    expect(page.get_by_role("timer")).not_to_have_text("0:00")

    player.press("More", "Share", "Embed…", "Copy")
    player.sees_text("#frame-note", "copied")
    assert "#discs=3&amp;lang=en&amp;embed=1&amp;aids=off" in page.evaluate("navigator.clipboard.readText()")
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) == []
