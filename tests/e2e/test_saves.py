import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.player import PHONE, SOLUTION
from tests.support.storage import long_save


def stored(entries):
    script = f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(entries)})"
    return lambda page: page.add_init_script(script)


def test_a_reload_and_a_new_tab_keep_the_game_and_its_history(visit):
    player = visit("#discs=4")
    player.keys("ab ac bc u")
    player.reload().sees("AACB", moves=2)
    player.page.close()
    player = visit(context=player.page.context)
    player.press("Redo")
    player.sees("AACC", moves=3)
    player.press("Undo", "Undo", "Undo")
    player.sees("AAAA", moves=0)


def test_what_version_1_stored_opens(visit):
    entries = json.loads((Path(__file__).parents[1] / "data" / "storage-v1.json").read_text())
    player = visit(prepare=stored(entries))
    player.press("重做")
    player.sees("AABC", moves=2)
    expect(player.page.locator("html")).to_have_css("color-scheme", "dark")


def test_two_tabs_follow_one_game_and_keep_each_others_bests(visit):
    one = visit("#discs=5")
    one.keys("ac")
    two = visit("#discs=5", context=one.page.context)
    two.keys("ab")
    one.sees("AAABC", moves=2)
    one.sees_text("#status", "This game has moved on in another tab.")
    one.reload().keys("cb")
    two.sees("AAABB", moves=3)
    for player, detour, remark in ((one, "", "A new personal best."), (two, "ab ba", "Your best is 7.")):
        player.follow("discs=3")
        player.keys(detour + SOLUTION)
        player.sees_text("#win", remark)
    two.press("More", "Settings", "Saved games")
    expect(two.dialog.get_by_role("button", name="5 discs")).to_have_count(1)
    two.dialog.get_by_role("button", name="5 discs").click()
    two.sees("AAABB", moves=3)


def test_a_tab_that_slept_catches_up_with_its_game_on_waking(visit):
    deaf = "addEventListener('storage', event => event.stopImmediatePropagation())"
    one = visit("#discs=5", prepare=lambda page: page.add_init_script(deaf))
    one.keys("ac")
    two = visit("#discs=5", context=one.page.context)
    two.keys("ab")
    one.page.wait_for_function("Object.values(localStorage).some(text => text.includes('AAABC'))")
    one.sees("AAAAC", moves=1)
    one.page.dispatch_event("html", "visibilitychange")  # a headless tab is never hidden
    one.sees("AAABC", moves=2)


def test_stars_and_games_go_to_another_browser_in_one_file(visit, tmp_path):
    old = visit()
    old.keys(SOLUTION)
    old.follow("discs=5")
    old.keys("ac ab")
    with old.page.expect_download() as download:
        old.press("More", "Export")
    whole, cut = download.value.path(), tmp_path / "cut.json"
    cut.write_bytes(whole.read_bytes()[:-20])

    new = visit(**PHONE)
    new.press("More")
    for file, note in ((cut, "Nothing was changed."), (whole, "Imported."), (whole, "here already")):
        with new.page.expect_file_chooser() as chooser:
            new.press("Import")
        chooser.value.set_files(file)
        new.sees_text("#backup-note", note)
    new.press("Close")
    new.go_home()
    new.sees_text("#chapter-about", "3 of 18 stars")
    new.page.get_by_role("button", name="5 discs").click()
    new.sees("AAABC", moves=2)


def test_a_save_from_a_newer_version_is_set_aside_and_can_be_downloaded(visit):
    newer = '{"version":99,"link":"discs=3"}'
    player = visit(prepare=stored({"hanoi-game:game:x": newer, "neighbour": "theirs"}))
    player.sees_text("#notices", "from a newer version")
    player.keys("ac")
    player.press("More", "Settings", "Saved games")
    with player.page.expect_download() as download:
        player.press("Download")
    assert list(json.loads(download.value.path().read_text()).values()) == [newer]
    assert player.page.evaluate(
        "Object.keys(localStorage).filter(key => !key.startsWith('hanoi-game:'))"
    ) == ["neighbour"]


@pytest.mark.parametrize(
    "script",
    [
        "for (let size = 1 << 22, key = 0; size; )"
        " try { localStorage[key++] = 'x'.repeat(size) } catch { size >>= 1 }",
        "for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])"
        " Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError') } })",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_the_game_plays_and_says_so(visit, script):
    player = visit(prepare=lambda page: page.add_init_script(script))
    player.keys(SOLUTION)
    player.sees("CCC", moves=7)
    player.sees_text("#notices", "Games cannot be saved")


def test_a_game_holds_a_hundred_thousand_moves(visit):
    player = visit("#discs=17", prepare=stored({"hanoi-game:game:x": long_save(17, 99_998)}))
    player.press("More", "Solve for me")
    expect(player.status).to_contain_text("limit of 100,000 moves")
    position = player.board.get_attribute("data-position")
    player.press("More", "Review my moves")
    player.sees_text("#review-summary", "100,000 moves and no mistake")
    player.press("New game from here")
    player.sees(position, moves=0, remaining=2**17 - 1 - 100_000)
