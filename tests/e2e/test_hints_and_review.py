from playwright.sync_api import expect

from tests.support.player import PHONE


def test_a_hint_has_a_chain_of_goals_that_point_at_their_discs(visit):
    player = visit("#discs=4")
    player.press("Hint", "Why?")
    goals = player.page.locator("#reasons").get_by_role("button")
    expect(goals.first).to_contain_text("Disc 4 must reach C, so discs 1–3 must gather on B.")
    goals.nth(2).hover()
    player.sees_bright([1, 2])
    player.page.mouse.move(0, 0)
    player.sees_bright([1, 2, 3, 4])

    player.follow("discs=64")
    player.press("Hint", "Why?")
    expect(goals).to_have_count(7)
    player.press("… 58 more goals …")
    expect(goals).to_have_count(64)


def test_on_a_phone_the_board_and_status_stay_in_sight_while_the_reasons_are_read(visit):
    player = visit("#discs=5", **PHONE)
    player.press("Hint", "Why?")
    for width, height in ((360, 740), (667, 375)):
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.locator("#reasons li").last.scroll_into_view_if_needed()
        for part in (player.disc(1), player.status):
            expect(part).to_be_in_viewport(ratio=0.99)


def test_the_review_finds_mistakes_reveals_and_lets_one_try_again(visit):
    player = visit()
    player.keys("ac ab ca ac cb ac ba bc ac")
    player.press("See where")
    player.sees_text("#review-summary", "2 mistakes in 9 moves, costing 2 extra.")
    expect(player.page.get_by_role("img", name="7 at the start, and 0 after move 9")).to_be_visible()
    player.page.get_by_role("button", name="Move 3: disc 1, C → A").click()
    player.sees("ABC", moves=9)
    player.press("Reveal the best move")
    expect(player.board).to_have_attribute("data-hint", "C--B")
    player.sees_text("#review-why", "Disc 3 must reach C")
    expect(player.page.locator("#review-aids")).to_be_empty()
    player.press("Try again from here")
    player.keys("cb")
    expect(player.status).to_contain_text("Good move")
    player.press("More", "Review my moves")
    player.sees_text("#review-summary", "3 moves and no mistake.")
    player.sees_text("#review-aids", "Played with hints.")


def test_the_optional_warning(visit):
    player = visit("#discs=4&goal=B&rules=cyclic")
    player.press("More", "Settings")
    player.page.get_by_label("Warn me when a move is a mistake").check()
    player.press("Close")
    player.keys("ab bc ca")
    expect(player.status).to_contain_text("That move added 3 moves")


def test_the_map_shows_the_trail_and_previews_a_point(visit):
    player = visit()
    player.keys("ab ac")
    player.open_map()
    player.sees_text("#map-caption", "All 27 positions")
    segments = [
        player.page.locator(f"#map-{line}").get_attribute("d").count("M")
        for line in ("edges", "trail", "way")
    ]
    assert segments == [39, 2, 7]
    labels = player.page.locator("#map-labels text")
    you, label = player.middle(player.page.locator("#map-you")), player.middle(labels.filter(has_text="ACB"))
    assert abs(you[0] - label[0]) + abs(you[1] - label[1]) < 4
    player.page.mouse.click(*player.middle(labels.filter(has_text="CBB")))
    player.sees("CBB", moves=2)
    player.press("B → A: 2 to go")
    player.sees("CBA", moves=2)
    player.follow("discs=64")
    player.open_map()
    player.sees_text("#map-caption", "81 positions around you")


def test_the_browser_chooses_chinese_and_the_switch_overrides_it(visit):
    player = visit(locale="zh-CN")
    expect(player.page).to_have_title("汉诺塔")
    player.press("提示", "为什么？")
    player.sees_text("#reasons", "圆盘 3 要到 C，所以圆盘 1–2 要先集中到 B。")
    expect(player.button("柱子 B：空")).to_be_visible()
    player.press("更多", "设置")
    player.choose("语言", "English")
    player.dialog.get_by_role("button", name="Close").click()
    player.sees_text("#reasons", "Disc 3 must reach C")
    expect(player.reload().button("Hint")).to_be_visible()
    expect(player.page.locator("html")).to_have_attribute("lang", "en")
