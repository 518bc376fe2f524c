"""Typing through an input method, as a reader of Chinese does."""

from playwright.sync_api import expect

TAKEN_BY_INPUT_METHOD = 229  # the key code of such a press


class InputMethod:
    def __init__(self, page):
        self._send = page.context.new_cdp_session(page).send

    def press(self, key):
        event = {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": TAKEN_BY_INPUT_METHOD}
        self._send("Input.dispatchKeyEvent", event)

    def compose(self, field, text):
        """Each draft replaces the last. Had the page written to the field, it would be added instead."""
        field.focus()
        before = field.input_value()
        for length, key in enumerate(text, 1):
            self.press(key)
            self._draft(text[:length])
            expect(field).to_have_value(before + text[:length])

    def commit(self, text):
        self.press("Enter")
        self._send("Input.insertText", {"text": text})

    def cancel(self):
        self.press("Escape")
        self._draft("")

    def cancel_as_safari_does(self):
        """The composition has ended by the time that the key is reported."""
        self._draft("")
        self.press("Escape")

    def _draft(self, text):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        self._send("Input.imeSetComposition", {"text": text, **caret})


def test_a_step_number(visit):
    player = visit("#discs=4")
    method, field = InputMethod(player.page), player.page.get_by_label("Step number")
    player.tab("Learn")
    method.compose(field, "2^3")
    method.commit("２＾３")
    player.sees("CBBB")
    expect(field).to_have_value("２＾３")

    for cancel in (method.cancel, method.cancel_as_safari_does):
        method.compose(field, "shunac")  # every letter is a shortcut
        cancel()
        expect(field).to_have_value("２＾３")
        player.sees("CBBB")
        expect(player.dialog).to_have_count(0)
    player.page.keyboard.press("Escape")
    player.sees("AAAA", moves=0)


def test_the_fields_of_a_new_puzzle(visit):
    player = visit()
    method = InputMethod(player.page)
    player.keys("n")
    player.choose("Start", "My own")
    player.choose("Goal", "My own")
    for name, typed, chosen in (
        ("Discs", "04", "４"),
        ("Start position", "abca", "ａｂｃａ"),
        ("Goal position", "bbcb", "ＢＢＣＢ"),
    ):
        field = player.dialog.get_by_role("textbox", name=name, exact=True)
        field.clear()
        method.compose(field, typed)
        method.commit(chosen)
        expect(field).to_have_value(chosen)
        for cancel in (method.cancel, method.cancel_as_safari_does):
            method.compose(field, "shun")
            cancel()
            expect(field).to_be_visible()
            expect(field).to_have_value(chosen)
    expect(player.board).to_have_attribute("data-position", "AAA")
    player.page.keyboard.press("Enter")
    player.sees("ABCA", moves=0)
    assert player.address().endswith("#start=ABCA&goal=BBCB")
