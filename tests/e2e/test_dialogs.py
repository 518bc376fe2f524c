"""Dialogs keep what was put into them, and the page knows when one has closed."""

from playwright.sync_api import expect


def test_new_puzzle_keeps_what_was_typed_and_says_what_does_not_fit(visit):
    player = visit()
    start, goal = (player.page.get_by_label(f"{which} position") for which in ("Start", "Goal"))
    begin = player.button("Start game")

    def retype(field, text):
        field.clear()
        field.press_sequentially(text)

    def sees_refused(field, text, reason):
        expect(player.dialog.get_by_role("status")).to_contain_text(reason)
        expect(field).to_have_value(text)
        expect(field).to_have_attribute("aria-invalid", "true")
        expect(begin).to_be_disabled()

    player.keys("n")
    player.choose("Start", "My own")
    retype(start, "ABDAC")
    for _ in range(2):
        player.choose("Pegs", "3")
        sees_refused(start, "ABDAC", "no peg “D”")
        player.choose("Pegs", "4")
        expect(begin).to_be_enabled()
        expect(start).to_have_value("ABDAC")

    player.choose("Pegs", "3")
    retype(start, "CABCA")
    player.choose("Goal", "My own")
    retype(goal, "BBAB")
    goal.press("Enter")
    sees_refused(goal, "BBAB", "The start has 5 discs, but the goal has 4.")

    player.press("Saved games")
    expect(player.dialog).to_have_accessible_name("Saved games")
    player.press("Close")
    expect(start).to_be_visible()
    expect(start).to_have_value("CABCA")
    sees_refused(goal, "BBAB", "The start has 5 discs, but the goal has 4.")

    retype(goal, "B")
    begin.click()
    player.sees("CABCA", moves=0)
    assert player.address().endswith("#start=CABCA&goal=B")


def test_a_dialog_that_the_browser_closes_gives_the_keys_back_and_opens_again(visit):
    player = visit()

    def close_as_the_back_gesture_does():
        player.dialog.evaluate(
            "dialog => new Promise(done => { dialog.onclose = () => done(); dialog.close(); })"
        )

    player.keys("n")
    player.press("More discs", "Saved games")
    close_as_the_back_gesture_does()
    expect(player.dialog).to_have_accessible_name("New puzzle")
    close_as_the_back_gesture_does()
    player.keys("hh")
    player.sees("AAC", moves=1)
    expect(player.dialog).to_have_count(0)
    player.keys("n")
    expect(player.dialog.get_by_role("textbox", name="Discs")).to_have_value("4")
