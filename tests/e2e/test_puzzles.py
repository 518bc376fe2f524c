import re

from playwright.sync_api import expect

import hanoi


def test_links_open_change_and_go_back(visit):
    player = visit("#start=BAA&goal=ABB")
    player.sees("BAA", remaining=5)
    expect(player.page.get_by_role("img", name="Goal. A: 3; B: 2 1; C: –")).to_be_visible()
    player.keys("bc")
    player.follow("discs=2&goal=B&step=2")
    player.sees("BC")
    player.page.go_back()
    player.sees("CAA", moves=1, remaining=4)


def test_back_to_the_bare_address(visit):
    player = visit()
    player.keys("ac")
    player.follow("discs=5")
    player.sees("AAAAA")
    player.page.go_back()
    player.sees("AAC", moves=1)


def test_a_bad_link_says_why_and_leaves_a_game(visit):
    player = visit("#discs=65")
    player.sees_text("#notices", "The page plays with 1 to 64 discs.")
    player.keys("ac")
    player.sees("AAC", moves=1)
    player.follow("start=ABX&lang=zh")
    player.sees_text("#notices", "没有柱子“X”")
    player.sees("AAC", moves=1)


def test_rules_are_chosen_drawn_enforced_and_shared(visit):
    player = visit(permissions=["clipboard-read", "clipboard-write"])
    player.keys("n")
    player.press("Fewer discs")
    player.choose("Rules", "Cyclic")
    player.choose("Goal", "B")
    player.press("Start game")
    player.sees("AA", remaining=5)
    expect(player.board.locator(".lane.rightward")).to_have_count(2)
    expect(player.board.locator(".lane.leftward")).to_have_count(1)
    player.keys("ac")
    expect(player.status).to_have_text("These rules allow no move from A to C.")
    player.press("More", "Share")
    player.sees_text("#notices", "Link copied")
    link = player.page.evaluate("navigator.clipboard.readText()")
    assert link == player.address()
    assert link.endswith("/hanoi/#discs=2&goal=B&rules=cyclic")


def test_the_editor_takes_dragging_tapping_and_typing(visit):
    player = visit()
    player.keys("n")
    player.choose("Start", "My own")
    editor = player.page.locator("#start-board")
    editor.locator('[data-size="3"]').drag_to(editor.get_by_role("button", name="Peg B"))
    for peg in ("Peg A", "Peg C"):
        editor.get_by_role("button", name=peg).press("Enter")
    expect(player.page.get_by_label("Start position")).to_have_value("BAC")
    player.choose("Goal", "My own")
    player.page.get_by_label("Goal position").fill("1 2 | | 3")
    expect(player.dialog).to_contain_text("Disc 2 cannot lie on disc 1")
    expect(player.button("Start game")).to_be_disabled()
    player.page.get_by_label("Goal position").fill("2 1 | | 3")
    player.press("Start game")
    player.sees("BAC", remaining=hanoi.solve("BAC", "CAA").length)
    assert player.address().endswith("#start=BAC&goal=CAA")


def test_a_shuffle_on_five_pegs_is_solved_in_the_moves_promised(visit):
    player = visit("#discs=6")
    player.keys("n")
    player.choose("Pegs", "5")
    player.choose("Start", "Shuffle")
    start = player.page.get_by_label("Start position").input_value()
    player.press("Start game")
    fewest = hanoi.solve(start, pegs=5).length
    player.sees(start, remaining=fewest)
    player.keys("hh s")
    player.sees("E" * 6, moves=fewest)


def test_while_the_table_is_built_the_player_can_move_or_leave(visit):
    player = visit(prepare=lambda page: page.clock.install(time=0))
    player.page.clock.pause_at(3_600_000)
    player.follow("discs=12&pegs=4")
    player.keys("ab ac")
    expect(player.page.locator("#moves")).to_have_text("2")
    expect(player.page.locator("#remaining")).to_have_text(re.compile(r"searching \d+%"))
    player.follow("discs=3")
    expect(player.page.locator("#remaining")).to_have_text("7")
    player.follow("discs=12&pegs=4")
    player.keys("h")
    expect(player.status).to_contain_text("Searching")
    player.page.clock.resume()
    plan = hanoi.solve("A" * 10 + "CB", pegs=4)
    player.sees("A" * 10 + "CB", remaining=plan.length)
    expect(player.board).to_have_attribute("data-hint", str(plan.move(1)))
    player.press("Why?")
    player.sees_text("#reasons", "A search outward from the goal")


def test_past_the_limit_there_are_steps_only_and_the_page_says_why(visit):
    player = visit("#discs=64&pegs=6")
    player.page.get_by_label("Step number").fill("300")
    player.sees(str(hanoi.solve(64, pegs=6).position(300)))
    player.sees_text("#steps-note", "not proven shortest")
    player.tab("Play")
    expect(player.status).to_contain_text("you can play up to 9 discs")
    expect(player.button("Hint")).to_be_disabled()


def test_more_pegs_show_their_moves_as_lanes_or_else_as_lists(visit):
    player = visit()
    player.follow("discs=2&pegs=4&rules=star")
    player.sees("AA", remaining=6)
    expect(player.board.locator(".lane.rightward.leftward")).to_have_count(3)
    player.follow("discs=2&pegs=5&rules=AB,AC,AD,AE,BC,BD,BE,CD,CE,DE,EA")
    expect(player.board.locator(".exits")).to_have_text(["BCDE", "CDE", "DE", "E", "A"])
    expect(player.board.locator(".lane")).to_have_count(0)
