"""Home, the levels and the daily puzzle, on a phone."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from hanoi.game.daily import daily_puzzle
from hanoi.game.levels import LEVELS
from tests.support.player import PHONE, SOLUTION, keys_that_solve


def tap_out(player, puzzle):
    for peg in keys_that_solve(puzzle).replace(" ", "").upper():
        player.peg(peg).tap()


def test_a_newcomer_is_led_into_the_levels_and_comes_back_to_their_stars(visit):
    player, second = visit(**PHONE), LEVELS[30]
    page = player.page
    player.sees_text("#rule", "A disc may not rest on a smaller one.")
    player.keys(SOLUTION)
    expect(player.button("Next level")).to_be_focused()
    page.keyboard.press("Enter")
    expect(player.board).to_have_attribute("data-par", str(second.par))
    player.sees_text("#counters", f"0 of {second.par} moves")
    expect(page.locator("#remaining")).to_be_hidden()
    expect(player.button("Hint")).to_have_accessible_description("costs a star")
    tap_out(player, second.puzzle)
    expect(page.get_by_role("img", name="3 of 3 stars")).to_be_visible()

    page.close()
    player = visit(context=page.context)
    player.sees_text("#chapter-about", "6 of 18 stars")
    expect(player.button("Play “Trading places”")).to_be_in_viewport(ratio=1)
    player.press(*["Next chapter"] * 4)
    tile = player.page.get_by_role("button", name="Level 30:")
    expect(tile.locator(".disc")).to_have_count(LEVELS[29].puzzle.discs)
    tile.tap()
    player.sees(str(LEVELS[29].puzzle.start))
    player.page.go_back()
    player.press("New puzzle", "Start game")
    expect(player.page.locator("#remaining")).to_be_visible()
    expect(player.board).not_to_have_attribute("data-par")


def test_the_players_own_date_picks_the_daily_puzzle_which_is_shared_and_gives_way_to_the_next(visit):
    player = visit(
        prepare=lambda page: page.clock.set_system_time(datetime(2027, 3, 1, 20, tzinfo=UTC)),
        timezone_id="Asia/Shanghai",
        permissions=["clipboard-read", "clipboard-write"],
        **PHONE,
    )
    page = player.page
    player.go_home()
    player.press("Play")
    tap_out(player, daily_puzzle("2027-03-02"))
    player.sees_text("#win", "1-day streak")
    player.press("Share")
    player.sees_text("#notices", "copied")
    page.locator("#notices").get_by_text("copied").hover()  # This fails if anything lies over it.
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "★★★" in copied and "without help" in copied and copied.endswith("#daily=2027-03-02")

    page.clock.set_system_time(datetime(2027, 3, 2, 20, tzinfo=UTC))
    player.go_home()
    player.sees_text("#today-date", "Wednesday")
    player.sees_text("#streak", "1-day streak")
    player.press("Play")
    player.sees(str(daily_puzzle("2027-03-03").start), moves=0)
