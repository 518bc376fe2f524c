"""The board's gestures: each lands where it was meant, and nowhere else."""

import pytest
from playwright.sync_api import expect

from tests.support.player import PHONE, SOLUTION


def lifted(player):
    return player.board.locator(".lifted")


def test_the_winning_tap_presses_nothing_that_it_brings_up(visit):
    player = visit("#discs=3&goal=B", **PHONE | {"viewport": {"width": 390, "height": 664}})
    # The card has a place of its own, but a theme might put it over the board.
    player.page.locator("#win").evaluate(
        "card => card.style.cssText = 'position: fixed; inset: 250px 0 auto 0'"
    )
    player.keys("ab ac bc ab ca cb ab")
    player.sees("BBB")
    x, y = player.middle(player.button("One more disc"))
    player.keys("u a")
    x = max(x, player.box(player.peg("B"))["x"] + 2)
    player.page.touchscreen.tap(x, y)
    player.sees("BBB", moves=7)
    expect(player.page.locator("#win")).to_be_visible()
    player.box(player.page.locator("#win"))
    assert player.page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", [x, y]) == "win-one-more"


@pytest.mark.parametrize("button", ["Start game", "One more disc"])
def test_the_second_half_of_a_double_click_does_not_reach_the_board(visit, button):
    player = visit()
    player.keys("n" if button == "Start game" else SOLUTION)
    player.button(button).dblclick()
    player.sees("AAA" if button == "Start game" else "AAAA", moves=0)
    expect(player.status).to_contain_text("Move the tower to C")
    player.peg("A").click()
    expect(player.status).to_contain_text("Disc 1 is lifted")


def test_quick_presses_on_one_spot_all_count(visit):
    player = visit()
    for point in (player.middle(player.peg(peg)) for peg in "ACCB"):
        player.page.mouse.click(*point)
    player.sees("AAB", moves=2)
    player.button("Undo").dblclick()
    player.sees("AAA", moves=0)


def test_a_drag_dropped_on_its_own_peg_rests_but_an_unsteady_tap_lifts(visit):
    player = visit()
    mouse, (x, y) = player.page.mouse, player.middle(player.peg("A"))

    def there_and_back():
        player.hold("A", over="B")
        mouse.move(x, y, steps=4)
        mouse.up()
        player.sees("AAA", moves=0)
        expect(lifted(player)).to_have_count(0)

    there_and_back()
    mouse.down()
    mouse.move(x + 7, y + 5)
    mouse.up()
    expect(lifted(player)).to_have_attribute("data-disc", "1")
    there_and_back()


def test_a_drag_takes_over_from_auto_play(visit):
    player = visit("#discs=5", prepare=lambda page: page.clock.install())
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 5"))
    player.keys("s")
    player.hold("A", over="B")
    expect(player.button("Pause")).to_be_hidden()
    player.page.mouse.up()
    player.page.clock.resume()
    player.sees("AAAAB", moves=1)


def test_a_dialog_and_a_text_field_keep_the_peg_keys_from_the_board(visit):
    player = visit()
    player.keys("ac")
    player.keys("n")
    player.button("Close").focus()
    player.keys("ab")
    player.press("Close")
    player.sees("AAC", moves=1)
    player.tab("Learn")
    player.page.get_by_label("Step number").fill("")
    player.keys("3")
    expect(player.page.get_by_label("Step number")).to_have_value("3")


def test_in_an_editor_a_finger_drags_a_disc_and_elsewhere_scrolls(visit):
    player = visit(**PHONE | {"viewport": {"width": 360, "height": 640}})
    player.keys("n")
    player.choose("Start", "Shuffle")
    field, editor = player.page.locator("#draft-start"), player.page.locator("#start-board")
    field.fill("AAB")
    editor.evaluate("board => board.scrollIntoView({ block: 'center' })")
    send = player.fingers()

    def swipe(start, end):
        send("touchStart", f=start)
        for step in range(1, 9):
            send("touchMove", f=tuple(a + (b - a) * step / 8 for a, b in zip(start, end, strict=True)))
        send("touchEnd")

    disc = editor.locator('[data-size="3"]')
    swipe(player.middle(disc), player.middle(editor.locator('[data-column="C"]')))
    expect(field).to_have_value("CAB")
    before = player.dialog.evaluate("dialog => dialog.scrollTop")
    x, y = player.middle(editor.locator('[data-column="A"]'))
    swipe((x, y - 40), (x + 70, y + 100))
    player.page.wait_for_function(f"document.querySelector('dialog[open]').scrollTop < {before}")
    expect(field).to_have_value("CAB")
    expect(editor.locator(".lifted")).to_have_count(0)


def test_another_puzzle_reuses_the_nodes_and_draws_its_lanes(visit):
    player = visit("#discs=5&pegs=4")
    kept = [player.disc(1).element_handle(), player.peg("A").element_handle()]
    player.follow("discs=2&rules=cyclic")
    player.sees("AA")
    assert [node.evaluate("node => node.isConnected") for node in kept] == [True, True]
    for part, count in ((".peg", 3), (".disc", 2), (".lane.rightward", 2), (".lane.leftward", 1)):
        expect(player.board.locator(part)).to_have_count(count)
