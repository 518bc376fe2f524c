import pytest
from playwright.sync_api import expect

from hanoi.game.daily import daily_puzzle
from hanoi.site.places import SOURCES
from tests.support.player import PHONE, SOLUTION, START_MS, keys_that_solve

AXE = (SOURCES / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")
VIOLATIONS = """async () => {
  await Promise.allSettled(document.getAnimations().map(animation => animation.finished));
  const inUse = document.querySelector('dialog[open]') ?? document;
  const { violations } = await axe.run(inUse, { rules: { 'target-size': { enabled: true } } });
  return violations.flatMap(({ id, nodes }) => nodes.map(n => `${id}: ${n.target} ${n.failureSummary}`));
}"""
SPILLS = """() => [...document.querySelectorAll('html, dialog[open], .panel, .bar, .say, .card, #home')]
  .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.id || box.className || box.tagName)"""
CONTROLS_IN_SIGHT = """() => [...document.querySelectorAll("button:not(.peg), a, select, input, summary")]
  .filter(control => control.checkVisibility({ visibilityProperty: true })).map(control => control.id)"""


def tour(player):
    """Stops at every screen and dialog, with something showing in each."""

    def press(selector, **options):
        player.page.locator(f"{selector}:visible").first.click(**options)

    yield "start"
    player.keys("ab h")
    yield "hint"
    press("#open-why")
    yield "why"
    press("[data-action=close-sheet]")
    player.keys("bc" + SOLUTION[2:])
    yield "win"
    press("#win-see-where")
    press("#mistakes button")
    yield "review"
    press("#open-home")
    yield "home"
    player.follow("discs=5&step=6")
    player.page.locator("#calls [data-kind=call]").nth(2).click()
    yield "steps"
    press("#show-map")
    yield "map"
    player.follow("discs=64&step=2^63+1")
    yield "64 discs"
    player.follow("start=ABCDEF&goal=FEDCBA&pegs=6&step=2")
    expect(player.page.locator("#steps-note")).to_be_visible()
    yield "six pegs"
    player.follow("discs=x")
    yield "notice"
    player.follow("level=20")
    yield "level"
    player.follow("daily=2026-03-02")
    player.keys(keys_that_solve(daily_puzzle("2026-03-02")))
    expect(player.page.locator("#win-week")).to_be_visible()
    yield "daily result"
    press("#tab-code")
    player.page.locator("#programs").select_option("4")
    expect(player.page.locator("#editor .cm-content")).to_be_visible()
    yield "exercise"
    press("#run")
    press("#run-show-fix", timeout=START_MS)
    yield "run"
    if player.page.locator("#run-watch").is_visible():
        press("#run-watch")
        yield "calls"
    for way in ("more help", "more settings games", "more"):
        for name in way.split():
            press(f"[data-action=dialog][data-value={name}]")
            yield name
        player.page.keyboard.press("Escape")
    player.keys("n")
    yield "puzzle"


@pytest.mark.parametrize(
    "options",
    [
        {"color_scheme": "light"},
        {"color_scheme": "dark"},
        {"color_scheme": "dark", "locale": "zh-CN", **PHONE},
    ],
    ids=["light", "dark", "phone in Chinese"],
)
def test_axe_finds_nothing(visit, options):
    player = visit(**options)
    player.page.evaluate(AXE)
    found = [
        f"{stop}: {violation}" for stop in tour(player) for violation in player.page.evaluate(VIOLATIONS)
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("size", [(320, 568), (360, 740), (667, 375), (768, 1024), (3840, 2160)], ids=str)
def test_it_fits(visit, size):
    player = visit("#discs=64", viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")
    player.keys("ab")
    player.sees("A" * 63 + "B")
    for part in (
        player.disc(1),
        player.disc(2),
        player.disc(64),
        player.button("Restart"),
        player.page.locator("#remaining"),
    ):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert player.box(player.disc(2))["height"] >= 2
    assert player.box(player.board)["width"] > size[0] * 0.45
    player.follow("discs=3")
    assert {stop: spills for stop in tour(player) if (spills := player.page.evaluate(SPILLS))} == {}


@pytest.mark.parametrize(("width", "height"), [(390, 664), (1280, 800)])
def test_the_board_fills_the_screen_among_few_controls(visit, width, height):
    player = visit()
    player.page.set_viewport_size({"width": width, "height": height})
    for link, keys in (("discs=3", "ac"), ("discs=64", "ab"), ("level=14", "cb"), ("level=24", "h")):
        player.follow(link)
        player.keys(keys)
        board = player.box(player.board)
        assert board["width"] * board["height"] >= 0.55 * width * height, link
        assert len(controls := player.page.evaluate(CONTROLS_IN_SIGHT)) <= 9, controls


def test_nothing_jumps_as_the_status_changes(visit):
    player = visit("#discs=9", **PHONE)
    places = set()
    for keys in ("", "b", "a", "b", "ab", "h", "u"):
        player.keys(keys)
        places.add(str([player.box(player.board), player.box(player.button("Undo"))]))
    assert len(places) == 1


def test_with_forced_colours_the_discs_and_the_hint_stand_out(visit):
    player = visit(forced_colors="active")
    player.keys("h")
    page_colour = player.page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    edge = player.disc(1).evaluate("disc => getComputedStyle(disc, '::before').outline")
    assert (page_colour, edge) == ("rgb(255, 255, 255)", "rgb(0, 0, 0) solid 1px")
    expect(player.board.locator(".arrow")).not_to_have_css("color", page_colour)
