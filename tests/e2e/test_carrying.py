from playwright.sync_api import expect

from tests.support.player import PHONE

_WATCH_DISC_1 = """() => {
  const disc = document.querySelector('[data-disc="1"]');
  window.visited = "";
  new MutationObserver(() => {
    const peg = disc.parentNode.dataset.peg;
    if (!visited.endsWith(peg)) visited += peg;
  }).observe(document.getElementById("board"), { childList: true, subtree: true });
}"""


def test_a_carry_by_mouse_plays_its_moves_and_keys_choose_a_smaller_one(visit):
    player = visit("#legend=2", reduced_motion="no-preference")
    page = player.page
    page.evaluate(_WATCH_DISC_1)
    player.button("Carry discs 1–3 from A as one").drag_to(player.peg("B"))
    player.sees("ABBB", moves=7)
    assert page.evaluate("visited").lstrip("A") == "BCAB"
    player.hold("B", over="A")
    page.mouse.up()
    player.sees("ABBA", moves=8)
    player.keys("u ac")
    for key in ("Shift+B", "-", "a"):
        page.keyboard.press(key)
    player.sees("CBAA", moves=11)
    player.button("Carry discs 1–2 from A as one").press("Enter")
    player.peg("B").press("Enter")
    player.keys("u")  # before the moves have been played out
    player.sees("CBAA", moves=11)


def test_the_64_discs_by_touch(visit):
    player = visit("#legend=5", **PHONE)
    touch, handle = player.fingers(), player.page.locator(".handle")
    assert min(player.box(handle)[side] for side in ("width", "height")) >= 44
    touch("touchStart", a=player.middle(handle))
    touch("touchMove", a=player.middle(player.peg("B")))
    touch("touchEnd")
    player.sees("A" + "B" * 63, moves=2**63 - 1)
    player.peg("A").tap()
    player.peg("C").tap()
    handle.tap()
    player.button("Carry one disc fewer").tap()
    expect(handle).to_have_accessible_name("Carry discs 1–62 from B as one")
    player.button("Carry one disc more").tap()
    player.peg("C").tap()
    player.sees("C" * 64, moves=2**64 - 1)
    expect(player.page.locator("#win-score")).to_be_in_viewport(ratio=1)
