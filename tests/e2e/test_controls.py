"""Arrow keys, sliders, menus, the map's zoom and the review's chart."""

import re

from playwright.sync_api import expect


def test_arrow_keys_go_through_tabs_and_steps_and_a_slider_or_a_field_keeps_its_own(visit):
    player = visit()
    page, press = player.page, player.page.keyboard.press
    tabs = page.get_by_role("tab")
    player.tab("Play")
    for key, index in (
        ("ArrowLeft", -1),
        ("ArrowRight", 0),
        ("End", -1),
        ("Home", 0),
        ("ArrowRight", 1),
    ):
        press(key)
        expect(tabs.nth(index)).to_be_focused()
        expect(tabs.nth(index)).to_have_attribute("aria-selected", "true")
        expect(page.get_by_role("tabpanel")).to_have_accessible_name(tabs.nth(index).text_content())

    field = page.get_by_label("Step number")
    player.press("Next step")
    for key, step, position in (("ArrowRight", 2, "ABC"), ("ArrowRight", 3, "ABB"), ("ArrowLeft", 2, "ABC")):
        press(key)
        player.sees(position)
        expect(field).to_have_value(str(step))
    field.press("ArrowLeft")
    expect(field).to_have_value("2")

    slider = page.get_by_role("slider", name="Place in the solution")
    for key, step, position in (("ArrowRight", 3, "ABB"), ("End", 7, "CCC"), ("ArrowLeft", 6, "CCA")):
        slider.press(key)
        player.sees(position)
        expect(field).to_have_value(str(step))
    press("Escape")
    player.sees("AAA", moves=0)


def test_the_review_follows_its_chart_the_arrow_keys_and_its_slider(visit):
    player = visit()
    page = player.page
    player.keys("ac ab cb ba ab ac")  # the fourth move is the one mistake
    player.press("More", "Review my moves")
    chart, slider = page.locator("#chart"), page.get_by_role("slider", name="Move on show")

    def press_chart(move):
        box = player.box(chart)
        chart.click(position={"x": box["width"] * move / 6, "y": box["height"] / 2})

    def sees(move, position):
        player.sees(position)
        expect(slider).to_have_value(str(move))

    press_chart(0.8)
    sees(1, "AAC")
    press_chart(4)  # a mistake's mark leads to the position before it
    sees(3, "ABB")
    page.keyboard.press("ArrowRight")
    sees(4, "ABA")
    page.keyboard.press("ArrowLeft")
    sees(3, "ABB")
    slider.press("ArrowLeft")
    sees(2, "ABC")
    slider.press("Home")
    sees(0, "AAA")
    page.keyboard.press("Escape")
    player.sees("CBB", moves=6)


def test_the_map_zooms_between_one_disc_and_all_of_them(visit):
    player = visit("#discs=5")
    player.open_map()

    def sees_points(count):
        expect(player.page.get_by_role("img", name=f" {count} positions")).to_be_visible()
        expect(player.page.locator("#map-points")).to_have_attribute(
            "d", re.compile(f"^(M[^M]+){{{count}}}$")
        )

    sees_points(81)
    player.press("Zoom out")
    sees_points(243)
    expect(player.button("Zoom out")).to_be_disabled()
    for count in (81, 27, 9, 3):
        player.press("Zoom in")
        sees_points(count)
    expect(player.button("Zoom in")).to_be_disabled()
    player.page.get_by_role("img", name=" 3 positions").get_by_text("B", exact=True).click(force=True)
    player.sees("AAAAB")
    player.press("Back to my game")
    player.sees("AAAAA", moves=0)


def test_after_a_change_of_speed_the_keys_still_pause_and_lift(visit):
    player = visit("#discs=20")
    speed = player.page.get_by_role("combobox", name="Speed")
    player.press("More", "Solve for me")
    before = speed.input_value()
    speed.press("ArrowDown")
    expect(speed).not_to_have_value(before)
    chosen = speed.input_value()
    expect(player.button("Pause")).to_be_visible()
    player.keys("s")
    expect(player.button("Pause")).to_be_hidden()
    player.keys("1")
    expect(player.board.locator(".disc.lifted")).to_have_count(1)
    player.keys("1s")
    expect(speed).to_have_value(chosen)
