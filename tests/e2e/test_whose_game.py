"""The model's promises, through the real history, storage and DOM. tests/unit/app has the many cases."""

from playwright.sync_api import expect

from hanoi.game.levels import LEVELS
from tests.support.player import keys_that_solve


def start(player, discs):
    player.keys("n")
    player.dialog.get_by_label("Discs", exact=True).fill(str(discs))
    player.press("Start game")
    player.sees("A" * discs, moves=0)


def test_back_and_a_reload_return_to_the_very_game(visit):
    player = visit()
    player.keys("ac")
    start(player, 3)
    player.keys("ab ac")
    start(player, 4)
    player.reload().page.go_back()
    player.sees("ACB", moves=2)
    player.page.go_back()
    player.sees("AAC", moves=1)


def test_the_legend_is_only_a_view(visit):
    player = visit("#discs=5")
    player.keys("ac ?")
    player.page.get_by_role("link", name="See the priests halfway").click()
    player.sees("C" + "B" * 63)
    player.press("Back to my game")
    player.sees("AAAAC", moves=1)
    expect(player.button("Hint")).to_be_visible()


def test_in_a_level_looking_around_is_free_and_its_solution_costs_a_star_through_a_reload(visit):
    player = visit("#level=14")
    player.open_map()
    player.tab("Play")
    expect(player.page.get_by_role("img", name="3 of 3 stars")).to_be_visible()
    player.tab("Learn")
    own = player.button("Show the solution of my own puzzle")
    expect(own).to_have_accessible_description("costs a star")
    own.click()
    player.reload().tab("Play")
    player.keys(keys_that_solve(LEVELS[13].puzzle))
    player.sees_text("#win", "Played with the solution on show.")
    expect(player.page.get_by_role("img", name="2 of 3 stars")).to_be_visible()


def test_a_saved_game_is_deleted_and_brought_back(visit):
    player = visit()
    player.keys("ac")
    start(player, 4)
    player.press("More", "Settings", "Saved games", "Delete this game")
    expect(player.dialog.get_by_role("button", name="3 discs")).to_be_disabled()
    player.page.keyboard.press("Enter")  # Undo delete has taken its place
    player.dialog.get_by_role("button", name="3 discs").click()
    player.sees("AAC", moves=1)


def test_settings_hold_and_reach_another_tab_and_labels_stay_true(visit):
    one = visit("#discs=9&lang=zh")
    two = visit("#discs=4", context=one.page.context)
    one.page.bring_to_front()
    one.press("更多", "替我求解", "更多", "设置")
    one.page.get_by_role("radio", name="中文").click()
    expect(two.button("提示")).to_be_visible()
    one.choose("语言", "English")
    one.choose("Theme", "Dark")
    one.press("Close")
    expect(one.button("Pause")).to_be_visible()
    expect(two.page.locator("html")).to_have_css("color-scheme", "dark")
