"""What a phone shows: the board, its arrow, the goal and the score, whatever else is open."""

import json
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.player import PHONE, SOLUTION
from tests.support.storage import long_save

SIZES = [(360, 640), (390, 844), (740, 360)]
# Those that are showing but are off the screen, or lie under a panel, a notice or the buttons.
HIDDEN = """selectors => [...document.querySelectorAll(selectors.join())].filter(part => {
  const { left, right, top, bottom, width } = part.getBoundingClientRect();
  const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const isCovered = over?.closest('.side, .notices, .banner, .actions') && !part.contains(over);
  return width && (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || isCovered);
}).map(part => part.id || part.className)"""
ALWAYS = ["#board .disc", "#board .arrow", "#goal", "#moves", "#remaining", "#status", "#win"]
CUT = "parts => parts.filter(part => part.scrollWidth > part.clientWidth + 1).map(part => part.textContent)"
GREYS = """discs => discs.sort((a, b) => a.dataset.size - b.dataset.size).map(disc => {
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  pen.fillStyle = getComputedStyle(disc, '::before').backgroundColor;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
  return 0.21 * red + 0.72 * green + 0.07 * blue;
})"""


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})


def stops(player):
    def press(selector):
        player.page.locator(selector).first.click()

    player.follow("start=ABCABCABCA&goal=CCABABCABB&rules=adjacent")
    player.keys("h")
    yield "hint"
    press("#open-why")
    yield "why"
    player.follow("discs=x")
    yield "notice"
    press("[data-action=dismiss-notice]")
    press("#tab-learn")
    expect(player.page.locator("#step-play")).to_be_in_viewport(ratio=0.99)
    press("#step-next")
    yield "steps"
    player.follow("discs=64&step=1")
    press("#show-map")
    press("#neighbours button")
    yield "map"
    player.follow("discs=3")
    player.keys("ab bc" + SOLUTION[2:])
    yield "win"
    press("#win-see-where")
    expect(player.page.locator("#next-mistake")).to_be_in_viewport(ratio=0.99)
    yield "review"
    press("#review [data-action=close-sheet]")
    press("#win-one-more")
    expect(player.page.locator("#restart")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("locale", ["en-GB", "zh-CN"])
def test_the_stage_stays_in_sight_however_a_panel_is_scrolled(visit, locale):
    player = visit(locale=locale, reduced_motion="reduce", **PHONE)
    for size in SIZES:
        resize(player, *size)
        for stop in stops(player):
            player.page.locator(".panel").evaluate_all("all => all.forEach(panel => panel.scrollTo(0, 1e4))")
            assert player.page.evaluate(HIDDEN, [*ALWAYS, "[role=tab]"]) == [], (size, stop)
            assert player.page.locator(".bar button, main button:not(.peg, .link)").evaluate_all(CUT) == [], (
                size,
                stop,
            )


def test_no_two_parts_of_the_header_overlap(visit):
    player = visit("#start=ABCABCABCA&goal=CCABABCABB&rules=adjacent", **PHONE)
    for size in ((640, 360), (320, 568), (1280, 800)):
        resize(player, *size)
        boxes = [player.box(part) for part in player.page.locator(".bar > :not(h1):visible").all()]
        assert len(boxes) == 3
        for left, right in pairwise([*boxes, {"x": size[0]}]):
            assert left["x"] + left["width"] <= right["x"], size


def test_the_goal_keeps_its_numbers_and_is_enlarged(visit):
    player = visit(**PHONE)
    for goal, size in (("CCCCB", (740, 330)), ("CCABCCBCAC", (360, 640))):
        player.follow(f"discs={len(goal)}&goal={goal}")
        resize(player, *size)
        expect(player.page.locator("#goal .disc > span:visible")).to_have_count(len(goal))
    small = player.box(player.page.locator("#goal .disc").first)
    player.page.touchscreen.tap(*player.middle(player.page.locator("#goal .disc").first))
    assert player.box(player.dialog.locator(".disc").first)["height"] > 2 * small["height"]
    expect(player.dialog).to_contain_text("C, from the bottom: 10 9 6 5 3 1.")


def test_a_dialog_opens_at_its_top_and_its_close_button_stays_in_reach(visit):
    games = {f"hanoi-game:game:{discs}": long_save(discs, 1) for discs in range(4, 30)}
    script = f"Object.assign(localStorage, {json.dumps(games)})"
    player = visit("#start=ABC&goal=CAB", prepare=lambda page: page.add_init_script(script), **PHONE)
    for size in SIZES:
        resize(player, *size)
        for opener, first in (("puzzle", "#draft-discs"), ("help", ".rules li"), ("games", "#games-kept")):
            player.go_home() if opener == "puzzle" else player.press("More")
            if opener == "games":
                player.press("Settings")
            # At its edge, or a tap on Close just after it and in the same place would be a double tap.
            button = player.page.locator(f"[data-action=dialog][data-value={opener}]:visible").last
            button.click(position={"x": 2, "y": 20})
            expect(player.dialog.locator(first).first).to_be_in_viewport(ratio=0.99)
            player.dialog.evaluate("dialog => dialog.scrollTo(0, dialog.scrollHeight)")
            expect(player.button("Close")).to_be_in_viewport(ratio=0.99)
            player.page.touchscreen.tap(*player.middle(player.button("Close")))
            expect(player.dialog).to_have_count(0)
        player.tab("Play")


def test_neighbouring_discs_differ_without_colour_at_any_size(visit):
    player = visit()
    for discs in (2, 5, 10, 24, 64):
        player.follow(f"discs={discs}")
        greys = player.board.locator(".disc").evaluate_all(GREYS)
        assert len(greys) == discs
        assert min(abs(one - other) for one, other in pairwise(greys)) > 25
