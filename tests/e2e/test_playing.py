import pytest
from playwright.sync_api import expect

from tests.support.player import PHONE, SOLUTION


def test_a_newcomer_errs_takes_a_hint_wins_and_goes_on(visit):
    player = visit()
    player.sees("AAA", moves=0, remaining=7)
    player.peg("A").click()
    player.peg("B").click()
    player.sees("AAB", moves=1, remaining=7)
    player.press("Hint")
    expect(player.board).to_have_attribute("data-hint", "B--C")
    expect(player.board.locator(".arrow")).to_be_visible()
    player.press("Play it")
    player.sees("AAC", moves=2, remaining=6)
    expect(player.board).not_to_have_attribute("data-hint", "B--C")
    player.keys(SOLUTION[2:])
    player.sees_text("#win", "There is a way in 7.")
    player.press("One more disc")
    player.sees("AAAA", moves=0, remaining=15)
    assert player.address().endswith("#discs=4")


def test_dragging_with_a_mouse(visit):
    player = visit()
    player.disc(1).drag_to(player.peg("C"))
    player.sees("AAC", moves=1)
    player.hold("A", over="C")
    player.page.mouse.up()
    expect(player.status).to_have_text("Disc 2 cannot go onto disc 1, which is smaller.")
    player.sees("AAC", moves=1)

    player.hold("A", over="B")
    assert player.middle(player.disc(2)) == pytest.approx(player.middle(player.peg("B")), abs=2)
    player.page.mouse.move(5, 5)
    player.page.mouse.up()
    player.sees("AAC", moves=1)

    player.hold("A", over="B")
    player.page.keyboard.press("Escape")
    player.page.mouse.up()
    player.sees("AAC", moves=1)


def test_dragging_with_a_pen(visit):
    player = visit()
    devtools = player.page.context.new_cdp_session(player.page)
    for kind, peg in (
        ("mousePressed", "A"),
        ("mouseMoved", "B"),
        ("mouseMoved", "C"),
        ("mouseReleased", "C"),
    ):
        x, y = player.middle(player.peg(peg))
        devtools.send(
            "Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, "button": "left", "pointerType": "pen"}
        )
    player.sees("AAC", moves=1)


def test_fingers_drag_tap_and_overlap_without_scrolling(visit):
    player = visit(**PHONE)
    send = player.fingers()
    a, b, c = (player.middle(player.peg(peg)) for peg in "ABC")
    for ending, position in (("touchCancel", "AAA"), ("touchEnd", "AAC")):
        send("touchStart", f=(a[0], a[1] + 100))
        for point in ((a[0], a[1] + 50), (a[0], a[1] - 100), c):
            send("touchMove", f=point)
        send(ending)
        player.sees(position)
    assert player.page.evaluate("scrollY") == 0
    player.peg("A").tap()
    player.peg("B").tap()
    player.sees("ABC", moves=2)
    send("touchStart", f=c)
    send("touchStart", f=c, g=b)
    send("touchEnd")
    player.sees("ABB", moves=3)


def test_a_whole_game_by_tab_and_enter_is_announced(visit):
    player = visit("#discs=2")
    for _ in range(4):
        player.page.keyboard.press("Tab")
    expect(player.button("Peg A: discs 2, 1, top last")).to_be_focused()
    player.page.keyboard.press("Enter")
    expect(player.status).to_contain_text("Disc 1 is lifted from A")
    for key in ["Tab", "Enter"]:
        player.page.keyboard.press(key)
    expect(player.status).to_have_text("Moved disc 1 from A to B.")
    for key in ["Shift+Tab", "Space", "Tab", "Tab", "Space", "Shift+Tab", "Enter", "Tab", "Enter"]:
        player.page.keyboard.press(key)
    expect(player.button("Peg C: discs 2, 1, top last. Goal")).to_be_focused()
    expect(player.page.get_by_role("status").first).to_have_text("Solved in 3 moves!")
    player.sees_text("#win-title", "Perfect!")
    player.button("One more disc").press("Enter")  # The button then goes away.
    expect(player.button("Peg A: discs 3, 2, 1, top last")).to_be_focused()


def test_shortcuts_are_listed_and_can_be_switched_off(visit):
    player = visit()
    player.keys("13 AB u")
    player.sees("AAC", moves=1)
    player.keys("r hh")
    player.sees("ABB", moves=3)
    player.keys("?")
    expect(player.dialog).to_contain_text("Hint; again to play it")
    expect(player.dialog).to_contain_text("64 golden discs")
    player.press("Close", "More", "Settings")
    player.page.get_by_label("Single-key shortcuts").uncheck()
    player.press("Close")
    player.keys("ac")
    player.page.keyboard.press("Control+z")
    player.sees("ABC", moves=2)


def test_undo_redo_and_an_undone_restart(visit):
    player = visit()
    expect(player.button("Undo")).to_be_disabled()
    player.keys("ac ab")
    player.press("Restart")
    player.sees("AAA", moves=0, remaining=7)
    player.press("Undo")
    player.sees("ABC", moves=2, remaining=5)
    player.press("Undo", "Undo", "Redo")
    player.sees("AAC", moves=1, remaining=6)


def test_solve_for_me_plays_on_pauses_and_speeds_up(visit):
    player = visit("#discs=8")
    player.keys("ac")
    player.press("More", "Solve for me")
    expect(player.page.locator("#moves")).not_to_have_text("1")
    player.press("Pause")
    player.press("More", "Solve for me")
    player.page.get_by_role("combobox", name="Speed").select_option("1000")
    player.sees("C" * 8, moves=256, remaining=0)
    player.sees_text("#win", "Played with auto-play.")


@pytest.mark.parametrize("busy", ["auto-play", "selected", "mid-drag"])
def test_a_restart_or_a_new_puzzle_ends_whatever_was_going_on(visit, busy):
    player = visit("#discs=5", prepare=lambda page: page.clock.install())

    def restart():
        if busy == "auto-play":
            player.keys("s")
        player.button("Restart").press("Enter")

    for interrupt, position in ((restart, "AAAAA"), (lambda: player.follow("discs=2"), "AA")):
        player.keys("ac")
        if busy == "mid-drag":
            player.hold("A", over="B")
        else:
            player.keys("s" if busy == "auto-play" else "a")
        interrupt()
        if busy == "mid-drag":
            player.page.mouse.up()
        player.page.clock.run_for(3000)
        player.sees(position, moves=0)
        player.keys("b")
        expect(player.status).to_have_text("Peg B has no disc to move.")


def test_a_fast_player_loses_no_move(visit):
    player = visit()
    points = {peg.lower(): player.middle(player.peg(peg)) for peg in "ABC"}
    for peg in SOLUTION.replace(" ", ""):
        player.page.mouse.click(*points[peg])
    player.sees("CCC", moves=7)


def test_a_disc_clears_the_pegs_as_it_crosses(visit):
    player = visit()
    player.keys("a")
    player.page.keyboard.press("Escape")
    player.sees("AAA")
    player.page.evaluate(
        "addEventListener('keydown', () => document.getAnimations().forEach(a => a.pause()))"
    )
    player.keys("hh")
    duration, crossing = player.page.evaluate("""() => {
      const disc = document.querySelector('[data-disc="1"]'), [flight] = disc.getAnimations();
      const rods = [...document.querySelectorAll('#board .rod')].map(rod => rod.getBoundingClientRect());
      const {duration} = flight.effect.getTiming(), gaps = [];
      for (let time = 0; time < duration; time += 2) {
        flight.currentTime = time;
        const box = disc.getBoundingClientRect(), x = (box.left + box.right) / 2;
        if (x > rods[0].right && x < rods[2].left) gaps.push(rods[0].top - box.bottom);
      }
      return [duration, gaps];
    }""")
    assert duration == 320
    assert min(crossing) >= 0


def test_reduced_motion_animates_nothing(visit):
    player = visit(reduced_motion="reduce")
    player.page.evaluate(
        "window.seen = 0; addEventListener('keydown', () => seen += document.getAnimations().length)"
    )
    player.keys("b" + SOLUTION)
    player.sees("CCC")
    assert player.page.evaluate("seen") == 0
