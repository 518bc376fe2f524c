from playwright.sync_api import expect

from tests.support.player import PHONE

RUNNING = "[role=treeitem][data-state=running] code"


def test_the_middle_step_of_sixty_four_discs(visit):
    player = visit(**PHONE)
    player.tab("Learn")
    player.page.get_by_role("textbox", name="Discs").fill("64")
    field = player.page.get_by_label("Step number")
    field.fill("2^63")
    player.sees_text("#step-result", "A--C Move disc 64 from A to C")
    player.sees("C" + "B" * 63)
    for part in (player.page.locator("#step-result"), player.disc(64)):
        expect(part).to_be_in_viewport(ratio=0.99)
    player.press("Next step")
    expect(field).to_have_value(str(2**63 + 1))
    player.sees_text("#step-result", "B--C Move disc 1 from B to C")
    for missing in ("2^64", "0", "-1"):
        field.fill(missing)
        player.sees_text("#step-result", "none")
        player.sees_text("#step-result", "from 1 to 18,446,744,073,709,551,615")


def test_browsing_leaves_the_game_alone(visit):
    player = visit()
    player.keys("ab")
    player.tab("Learn")
    for button, position in (("Last step", "CCC"), ("Previous step", "CCA"), ("First step", "AAC")):
        player.press(button)
        player.sees(position, moves=1)
    player.page.get_by_label("Place in the solution").fill("4")
    player.sees("CBB")
    player.peg("B").click()
    expect(player.status).to_contain_text("only a view")
    player.press("Play")
    player.sees("CCC", moves=1)
    player.press("Back to my game")
    player.sees("AAB", moves=1)

    player.tab("Learn")
    player.page.get_by_label("Step number").fill("4")
    player.press("Play from here")
    player.sees("CBB", moves=0, remaining=3)
    player.press("Go back to it")
    player.sees("AAB", moves=1)


def test_the_call_stack_the_code_and_the_binary(visit):
    player = visit("#discs=4&step=6")
    calls = player.page.locator(RUNNING)
    active = player.page.locator("#listing [aria-current]")
    expect(calls).to_have_text(["hanoi(4, A, C, B)", "hanoi(3, A, B, C)", "hanoi(2, C, B, A)"])
    expect(active).to_have_text("move(n, source, target)")
    expect(player.page.locator("#bits")).to_be_hidden()
    expect(player.page.locator("#board [data-bit='0']")).to_have_count(0)
    player.page.get_by_role("checkbox", name="Show the step in binary").check()
    expect(player.page.locator("#bits b")).to_have_text(list("0110"))
    assert [player.disc(size).locator("span").get_attribute("data-bit") for size in (4, 3, 2, 1)] == list(
        "0110"
    )
    player.sees_text("#binary-text", "so disc 2 moves")

    calls.nth(1).click()
    player.sees_bright([1, 2, 3])
    expect(active).to_have_text("hanoi(n - 1, spare, target, source)")
    player.press("Step out")
    player.sees("ABBB")
    expect(player.status).to_have_text("hanoi(3, A→B) moved discs 1–3 as one action, in 7 steps.")
    player.press("Step over")
    player.sees("CBBB")
    player.press("Step into")
    expect(calls).to_have_text(["hanoi(4, A, C, B)", "hanoi(3, B, C, A)"])
    player.press("Step over")
    player.sees("CBAA")


def test_at_depth_sixty_four_each_call_is_its_own_and_the_chosen_one_is_in_view(visit):
    player = visit("#discs=64&step=1")
    calls = player.page.locator(RUNNING)
    expect(calls).to_have_count(64)
    expect(calls.last).to_be_in_viewport()
    assert len(set(calls.all_inner_texts())) == 64
    calls.nth(24).click()
    player.sees_bright(range(1, 41))


def test_the_tree_is_walked_opened_and_chosen_from_by_keyboard(visit):
    player = visit("#discs=3&step=0")
    tree, press = player.page.get_by_role("tree", name="Call tree"), player.page.keyboard.press
    second = tree.get_by_role("treeitem", name="n=2, source=B, target=C, spare=A")
    player.button("Step out").focus()
    for key in ("Tab", "ArrowDown", "ArrowDown"):
        press(key)
    expect(tree).to_have_attribute("aria-activedescendant", second.get_attribute("id"))
    expect(second).to_have_attribute("aria-expanded", "false")
    press("ArrowRight")
    expect(second).to_have_attribute("aria-expanded", "true")
    player.sees("AAA")
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        press(key)
    player.sees("CCA")
    expect(tree.locator("[aria-current]")).to_have_accessible_name("B → C step 6 disc 2, finished")
    for key in ("ArrowLeft", "ArrowLeft"):
        press(key)
    expect(second).to_have_attribute("aria-expanded", "false")
    expect(second).to_have_attribute("aria-current", "true")


def test_after_a_click_in_the_tree_the_arrows_and_a_clicker_go_through_calls(visit):
    player = visit("#discs=2&step=0")
    page, press = player.page, player.page.keyboard.press
    press("PageDown")
    player.sees("AB")
    expect(player.button("Moves")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("treeitem", name="n=1, source=B").click()
    player.sees("CB")
    player.sees_bright([1])
    expect(player.button("Calls")).to_have_attribute("aria-pressed", "true")
    for key in ("ArrowRight", "PageDown"):
        press(key)
    expect(player.status).to_contain_text("This is the base case")
    expect(page.locator("#listing [aria-current]")).to_have_text("if n == 0: return")
    press("PageUp")
    expect(player.status).to_have_text("Next, line 3 calls hanoi(0, B→A).")
    player.press("Moves")
    press("ArrowRight")
    player.sees("CC")


def test_on_a_phone_the_deepest_calls_are_read_whole_and_followed_during_fast_play(visit):
    player = visit("#discs=64&step=1", **PHONE)
    page = player.page
    page.get_by_role("combobox", name="Speed").select_option("1000")
    player.press("Play")
    page.wait_for_function("() => document.getElementById('step-number').value > 600")
    player.press("Pause")
    page.get_by_role("tree").scroll_into_view_if_needed()
    expect(page.locator("[role=treeitem][aria-current]")).to_be_in_viewport(ratio=0.99)
    cut = "rows => rows.filter(row => row.scrollWidth > row.clientWidth).map(row => row.textContent)"
    assert page.locator("[role=treeitem] code").evaluate_all(cut) == []
    assert page.get_by_role("treeitem").count() < 100


def test_markup_in_place_of_a_number_is_refused_as_text(visit):
    player, markup = visit("#discs=3&step=2"), "<img src=x>"
    player.page.get_by_label("Step number").fill(markup)
    player.sees_text("#step-result", f"“{markup}”")
    player.follow(f"discs={markup}")
    player.sees_text("#notices", f"“{markup}”")
    expect(player.page.locator("main img")).to_have_count(0)
