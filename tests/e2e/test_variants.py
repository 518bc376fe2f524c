"""The magnetic and two-colour boards, practice and the languages, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.support.player import PHONE

ROLLS = """() => [...document.querySelectorAll('#board .disc')].flatMap(disc => disc.getAnimations())
  .flatMap(motion => motion.effect.getKeyframes()).filter(frame => /rotateX/.test(frame.transform)).length"""
# Text that leaves the screen or its own box. A link's larger touch area, and code that scrolls, are left out.
CLIPPED = """() => [...(document.querySelector('dialog[open]') ?? document.body).querySelectorAll('*')]
.filter(part => {
  const hasText = [...part.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const isLeftOut = part.closest('.link, .unseen, .board, svg, pre, .code, select');
  if (!hasText || isLeftOut || !part.getClientRects().length) return false;
  const range = document.createRange();
  range.selectNodeContents(part);
  const { left, right } = range.getBoundingClientRect();
  const isCut = getComputedStyle(part).overflowY === 'hidden' && part.scrollHeight > part.clientHeight + 4;
  const isBroken = !/[\\s-]/.test(part.textContent.trim()) && range.getClientRects().length > 1;
  return isBroken || left < -1 || right > innerWidth + 1 || part.scrollWidth > part.clientWidth + 1
    || isCut;
}).map(part => part.textContent)"""


@pytest.mark.parametrize(("variant", "par", "goal"), [("magnetic", 4, "cc"), ("two-colour", 10, "BaBa")])
def test_a_shared_link_is_won_by_hints_on_a_phone(visit, variant, par, goal):
    player = visit(f"#discs=2&variant={variant}", **PHONE)
    for _ in range(par):
        player.button("Hint").tap()
        player.button("Play it").tap()
    expect(player.board).to_have_attribute("data-position", goal)
    player.sees_text("#win", "the fewest possible")


def test_a_disc_turns_over_and_is_repelled_and_then_another_is_offered(visit):
    player = visit("#level=41", reduced_motion="no-preference")
    page = player.page
    player.hold("A", "B")
    page.mouse.up()
    page.wait_for_function(ROLLS)
    expect(player.disc(1)).to_have_attribute("data-colour", "south")
    player.keys("ac")
    page.wait_for_function(f"!({ROLLS})()")
    player.keys("bc")
    page.wait_for_function(ROLLS)
    player.sees_text("#status", "Disc 1 is repelled")
    expect(player.peg("B")).to_have_accessible_name("Peg B: disc 1 south up")
    player.keys("baac")
    player.press("Another like this")
    player.sees_text("#puzzle-name", "Practice 1")
    assert "#practice=1." in player.address()


def test_the_upper_twin_is_the_one_that_is_dragged(visit):
    player = visit("#level=47")
    player.hold("A", "C")
    expect(player.page.locator("#board .dragged")).to_have_attribute("data-colour", "striped")
    player.page.mouse.up()
    expect(player.peg("C").locator(".disc")).to_have_attribute("data-colour", "striped")


@pytest.mark.parametrize(("locale", "font"), [("de-DE", None), ("ru-RU", "U+301, U+400-45F")])
def test_the_browsers_language_is_picked_and_nothing_clips_at_320(visit, locale, font):
    player = visit(locale=locale, viewport={"width": 320, "height": 568})
    page = player.page
    expect(page.locator("html")).to_have_attribute("lang", locale[:2])
    stops = [
        *(
            ("level=41", "abacbc"),
            ("level=47", "abacbc"),
            ("discs=12&variant=magnetic", "h"),
            ("legend=2", ""),
        ),
        *(("practice=12.BAC.ACC.3.classic", ""), ("discs=3&step=2", ""), ("home", "")),
    ]
    for link, keys in stops:
        player.follow(link)
        player.keys(keys)
        assert page.evaluate(CLIPPED) == [], link
    today, streak = player.box(page.locator("#week .day").last), player.box(page.locator("#streak"))
    assert today["x"] + today["width"] <= streak["x"]
    for way in (["#open-puzzle"], ["#open-more"], ["#open-more", "[data-value=settings]"]):
        for selector in way:
            page.click(selector)
        assert page.evaluate(CLIPPED) == [], way
        page.keyboard.press("Escape")
    loaded = page.evaluate("[...document.fonts].filter(f => f.status === 'loaded').map(f => f.unicodeRange)")
    assert not font or any(letters.startswith(font) for letters in loaded)
    page.click("#tab-code")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(player.button("Run")).to_be_visible()
