from playwright.sync_api import expect

from tests.support.coder import RIGHT, SWAPPED, Coder
from tests.support.faulty_host import faulty_host, refused
from tests.support.player import PHONE


def test_it_indents_keeps_its_keys_from_the_game_and_can_be_left(visit):
    coder = Coder(visit())
    keyboard = coder.page.keyboard
    coder.write("#")
    keyboard.type("\ndef abc():\nif ac:")
    for key in ("Enter", "b", "Tab", "c", "Shift+Tab"):
        keyboard.press(key)
    coder.sees_lines("#", "def abc():", "    if ac:", "    b   c")
    coder.player.sees("AAA")
    expect(coder.field).to_be_focused()
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(coder.field).not_to_be_focused()
    coder.sees_lines("#", "def abc():", "    if ac:", "    b   c")


def test_the_line_at_fault_is_brought_into_view_and_marked_by_more_than_colour(visit):
    coder = Coder(visit())
    coder.write(SWAPPED + "\n" * 80)
    coder.page.keyboard.press("Control+Enter")
    expect(coder.result).to_have_attribute("data-line", "6", timeout=90_000)
    line, number = (
        coder.page.locator(f"#editor .{kind}.fault-line") for kind in ("cm-line", "cm-gutterElement")
    )
    expect(line).to_contain_text("spare, source, target")
    expect(line).to_be_in_viewport()
    expect(number).to_have_text("6")
    assert number.evaluate("number => getComputedStyle(number, '::before').content") == '"✕"'


def test_what_is_typed_before_codemirror_comes_is_kept_with_its_caret(visit):
    player, held = visit(cold=True), []
    player.page.route("**/editor-*.js", lambda route: held.append(route))
    with player.page.expect_request("**/editor-*.js"):
        coder = Coder(player, "textarea")
    coder.write("n = 13")
    coder.page.keyboard.press("ArrowLeft")
    (route,) = held
    route.continue_()
    expect(coder.page.locator(".cm-content")).to_be_focused()
    coder.page.keyboard.type("2")
    coder.sees_lines("n = 123")
    expect(coder.field).to_have_accessible_name("Your program")


def test_without_codemirror_a_text_area_does_the_job(visit, site):
    with faulty_host(site, {"assets/editor-*": refused}) as host:
        coder = Coder(visit(at=host.address, faulty=True), "textarea")
        expect(coder.field).to_have_accessible_name("Your program")
        coder.write(RIGHT)
        coder.page.keyboard.press("Control+Enter")
        coder.sees_outcome("optimal")


def test_an_input_method_composes_undisturbed(visit):
    coder = Coder(visit())
    coder.write("# ")
    devtools = coder.page.context.new_cdp_session(coder.page)
    for text in ("h", "ha", "han"):
        devtools.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)}
        )
        coder.sees_lines(f"# {text}")
    devtools.send("Input.insertText", {"text": "汉"})
    coder.sees_lines("# 汉")


def test_a_phone_neither_zooms_in_on_it_nor_corrects_it(visit):
    field = Coder(visit(**PHONE)).field
    assert field.evaluate("field => parseFloat(getComputedStyle(field).fontSize)") >= 16
    names = ("autocorrect", "autocapitalize", "spellcheck")
    assert [field.get_attribute(name) for name in names] == ["off", "off", "false"]
