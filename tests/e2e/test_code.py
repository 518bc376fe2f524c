import pytest
from playwright.sync_api import expect

from tests.support import coder
from tests.support.player import PHONE, START_MS

SWAPPED = coder.SWAPPED.replace("move(n, source, target)", 'print("<em>Move</em>", source, "to", target)')


@pytest.mark.parametrize(
    ("options", "field", "run", "line"),
    [
        ({}, "Your program", "Run", "Line 6"),
        ({"locale": "zh-CN", **PHONE}, "你的程序", "运行", "第 6 行"),
    ],
    ids=["wide", "phone in Chinese"],
)
def test_a_beginner_finds_a_swap_mends_it_and_watches_eight_discs(visit, options, field, run, line):
    player = visit("#discs=4", **options)
    page, result = player.page, player.page.locator("#run-result")
    player.keys("ab")
    student = coder.Coder(player)
    expect(student.field).to_have_accessible_name(field)
    student.write(SWAPPED)
    player.press(run)
    expect(result).to_have_attribute("data-line", "6", timeout=START_MS)
    expect(result).to_contain_text(line)
    player.sees("CB")
    for part in (player.board.locator(".arrow"), page.locator("#headline")):
        expect(part).to_be_in_viewport()
    expect(result).not_to_contain_text("spare, target, source")
    page.locator("#run-show-fix").click()
    expect(result).to_contain_text("hanoi(n - 1, spare, target, source)")

    if options:
        page.locator("#run-watch").click()
    page.locator("#run-show-output").click()
    player.sees_text("#output", "<em>Move</em> A to C")
    page.locator("#run-playback select").select_option("1000")
    if options:
        page.locator("#back-to-editor").click()
    student.write(SWAPPED.replace("spare, source, target", "spare, target, source"))
    page.locator("#run-discs").select_option("8")  # which runs it again
    student.sees_outcome("optimal")
    player.sees("C" * 8, moves=255)
    page.locator("#banner-back").click()
    player.sees("AAAB", moves=1)


def test_an_exercise_by_keyboard_is_kept_through_a_reload_and_seen_in_another_tab(visit):
    player = visit("#exercise=1")
    other = visit("#exercise=1", context=player.page.context)
    player.sees("A")
    student = coder.Coder(player)
    student.write('move("A", "C")  # abc hus')
    player.page.keyboard.press("ControlOrMeta+Enter")
    student.sees_outcome("optimal")
    player.sees("C")
    for each in (other, player.reload()):
        expect(each.page.get_by_role("textbox", name="Your program", exact=True)).to_contain_text("# abc hus")
        expect(each.page.locator("#programs :checked")).to_have_text("1. One disc ✓")


def test_on_a_phone_the_blamed_line_is_in_sight_in_an_editor_of_some_size(visit):
    player = visit(**PHONE)
    player.page.set_viewport_size({"width": 390, "height": 664})
    student, page = coder.Coder(player), player.page
    line = page.locator("#editor .cm-line.fault-line")
    student.run(SWAPPED + "\n" * 30, "unfinished")
    for part in (line, student.result, player.board):
        expect(part).to_be_in_viewport(ratio=0.95)
    assert player.box(page.locator("#editor"))["height"] > 200

    page.locator(".cm-scroller").evaluate("scroller => scroller.scrollTo(0, scroller.scrollHeight)")
    expect(line).not_to_be_in_viewport()
    player.press("Run")
    expect(line).to_be_in_viewport(ratio=0.95, timeout=START_MS)
    page.locator("#run-show-fix").click()
    for part in (page.locator("#run-use-fix"), line):
        expect(part).to_be_in_viewport(ratio=0.95)


def test_pasted_output_is_judged_and_replayed(visit):
    player = visit("#discs=4", **PHONE)
    player.keys("ab")
    student = coder.Coder(player)
    student.run("A->B\n<b>A-></b>", "unreadable")
    player.sees_text("#reason", "Line 2: “<b>A-></b>” looks like a move")
    student.run("A->B\nA->C\nC->B", "illegal")
    player.sees_text("#reason", "illegal at move 3, on line 3: Disc 2 cannot go onto disc 1")
    player.sees("CB", moves=2)
    expect(player.page.locator("#editor .cm-line.fault-line")).to_have_text("C->B")
    expect(player.board.locator(".arrow.illegal")).to_be_in_viewport()
    player.press("Back to my game")
    player.sees("AAAB", moves=1)


def test_a_file_in_a_chinese_encoding_is_opened_judged_and_downloaded(visit):
    student, text = coder.Coder(visit()), "第1个圆盘从 A 移动到 C"
    for encoding in ("utf-16", "gb18030"):
        student.write("mine")
        student.open_file(text.encode(encoding))
        student.sees_lines(text)
        # A browser reports no change if the file is still the chosen one.
        expect(student.page.locator("#program-file")).to_have_value("")
    student.player.press("Run")
    student.sees_outcome("optimal")
    with student.page.expect_download() as download:
        student.page.locator("#download-program").click()
    assert (download.value.suggested_filename, download.value.path().read_text("utf-8")) == (
        "hanoi.txt",
        text,
    )
