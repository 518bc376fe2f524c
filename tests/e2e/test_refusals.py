"""What a browser may refuse: a history write, the share sheet, the clipboard. Stand-ins do the refusing."""

from playwright.sync_api import expect

from tests.support.player import PHONE

HISTORY = """
window.refusal = null;
window.refused = 0;
for (const name of ["pushState", "replaceState"]) {
  const write = history[name].bind(history);
  history[name] = (...values) => {
    if (!refusal) return write(...values);
    refused += 1;
    if (refusal === "throw") throw new DOMException("Too many writes", "SecurityError");
  };
}"""
SHARING = """
window.asked = [];
window.errors = {};
const standIn = name => async value => {
  asked.push([name, value.url ? {title: value.title, url: value.url} : value]);
  if (errors[name]) throw new DOMException("Refused", errors[name]);
};
navigator.share = standIn("sheet");
Object.defineProperty(navigator, "clipboard", {value: {writeText: standIn("clipboard")}, writable: true});"""


def refuse_history_writes(page, how):
    page.evaluate("how => { refusal = how; refused = 0; }", how)


def test_a_refused_history_write_is_retried_and_a_reload_shows_the_last_step(visit, server):
    player = visit("#discs=4&step=1", prepare=lambda page: page.add_init_script(HISTORY))
    page = player.page
    for how, step in (("throw", 5), ("ignore", 8)):  # as Safari does, and as Chromium does
        before = player.address()
        refuse_history_writes(page, how)
        page.get_by_label("Step number").fill(str(step))
        player.sees_text("#step-result", f"{step} of 15")
        page.wait_for_function("() => refused >= 3")  # with no more input, so these are retries
        assert player.address() == before
        refuse_history_writes(page, None)
        expect(page).to_have_url(f"{server.address}#discs=4&step={step}")
    expect(player.notices).to_have_text("")
    player.reload().sees("CBBB")
    expect(page.get_by_label("Step number")).to_have_value("8")


def test_a_new_game_whose_history_entry_was_refused_still_gets_one(visit, server):
    player = visit("#discs=3", prepare=lambda page: page.add_init_script(HISTORY))
    player.keys("ac")
    refuse_history_writes(player.page, "ignore")
    player.keys("n")
    player.press("More discs", "Start game")
    player.keys("ab")
    player.sees("AAAB", moves=1)
    refuse_history_writes(player.page, None)
    expect(player.page).to_have_url(f"{server.address}#discs=4")
    player.page.go_back()
    player.sees("AAC", moves=1)


def share(player, *expected, **errors):
    """Press Share, with the stand-ins failing as given, and see what is asked of them."""
    player.page.evaluate("given => { errors = given; asked = []; }", errors)
    player.press("More", "Share")
    # A refusal reaches Python in a later task. The timer lets a request that should not come show itself.
    player.page.wait_for_function("count => asked.length >= count", arg=len(expected))
    player.page.evaluate("new Promise(resolve => setTimeout(resolve))")
    assert player.page.evaluate("asked") == list(expected)


def test_a_phone_shares_by_its_sheet_and_copies_only_if_that_fails(visit):
    player = visit("#discs=4&goal=B", prepare=lambda page: page.add_init_script(SHARING), **PHONE)
    link = player.address()
    sheet, clipboard = ["sheet", {"title": "Tower of Hanoi", "url": link}], ["clipboard", link]
    for errors in ({}, {"sheet": "AbortError"}):  # shared, and cancelled
        share(player, sheet, **errors)
        expect(player.notices).to_have_text("")
    share(player, sheet, clipboard, sheet="NotAllowedError")
    player.sees_text("#notices", f"Link copied: {link}")
    share(player, sheet, clipboard, sheet="NotAllowedError", clipboard="NotAllowedError")
    player.sees_text("#notices", f"Copy this link: {link}")


def test_with_a_refused_or_missing_clipboard_the_link_is_shown(visit):
    player = visit("#discs=4", prepare=lambda page: page.add_init_script(SHARING))
    link = player.address()
    # With a mouse, the sheet is passed over.
    share(player, ["clipboard", link], clipboard="NotAllowedError")
    player.sees_text("#notices", f"Copy this link: {link}")
    player.keys("ab")
    player.sees("AAAB")
    player.sees_text("#notices", f"Copy this link: {link}")
    player.press("Dismiss")
    expect(player.notices.get_by_text(link)).to_be_hidden()

    player.page.evaluate("navigator.clipboard = undefined")  # as on a host without HTTPS
    share(player)
    player.sees_text("#notices", f"Copy this link: {link}")
