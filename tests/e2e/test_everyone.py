import pytest
from playwright.sync_api import expect

from hanoi.site.places import SOURCES
from tests.support.player import PHONE, SOLUTION, START_MS

AXE = (SOURCES / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")
VIOLATIONS = """async () => {
  await Promise.allSettled(document.getAnimations().map(animation => animation.finished));
  const { violations } = await axe.run({ rules: { 'target-size': { enabled: true } } });
  return violations.flatMap(({ id, nodes }) => nodes.map(n => `${id}: ${n.target} ${n.failureSummary}`));
}"""
SPILLS = """() => [...document.querySelectorAll('html, dialog[open], .panel, .stage-top, .controls')]
  .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.id || box.className || box.tagName)"""


def tour(player):
    """Stops at every tab and dialog, with something showing in each."""
    yield "start"
    player.keys("ab h")
    yield "hint"
    player.keys("bc" + SOLUTION[2:])
    yield "win"
    player.page.locator("[data-action=see-review]").click()
    player.page.locator("#mistakes button").first.click()
    yield "review"
    player.page.locator("#tab-map").click()
    yield "map"
    player.follow("discs=5&step=6")
    player.page.locator("#calls [data-kind=call]").nth(2).click()
    yield "steps"
    player.keys("ab")
    player.follow("discs=64&step=2^63+1")
    yield "64 discs"
    player.follow("start=ABCDEF&goal=FEDCBA&pegs=6&step=2")
    expect(player.page.locator("#steps-note")).to_be_visible()
    yield "six pegs"
    player.follow("discs=x")
    yield "notice"
    player.follow("level=20")
    yield "level"
    player.page.locator("#tab-code").click()
    player.page.locator("#exercises [data-value='4']").click()
    expect(player.page.locator("#editor .cm-content")).to_be_visible()
    yield "exercise"
    player.page.locator("#run").click()
    player.page.locator("#run-show-fix").click(timeout=START_MS)
    yield "run"
    for name in ("check", "levels", "puzzle", "help", "settings", "games"):
        player.page.locator(f"[data-value={name}]:visible").click()
        yield name
        if name != "settings":
            player.page.keyboard.press("Escape")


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


def test_nothing_jumps_as_the_status_changes(visit):
    player = visit("#discs=9", **PHONE)
    places = set()
    for keys in ("", "b", "a", "b", "ab", "h", "u"):
        player.keys(keys)
        places.add(str([player.box(player.board), player.box(player.button("Hint"))]))
    assert len(places) == 1


def test_with_forced_colours_the_discs_and_the_hint_stand_out(visit):
    player = visit(forced_colors="active")
    player.keys("h")
    page_colour = player.page.evaluate("getComputedStyle(document.getElementById('stage')).backgroundColor")
    expect(player.disc(1)).to_have_css("background-color", "rgb(0, 0, 0)")
    expect(player.disc(1)).to_have_css("color", "rgb(255, 255, 255)")
    expect(player.board.locator(".arrow")).not_to_have_css("color", page_colour)
