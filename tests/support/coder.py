"""A person at the Code tab."""

from playwright.sync_api import expect

from tests.support.player import START_MS

RIGHT = """\
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    move(n, source, target)
    hanoi(n - 1, spare, target, source)
"""
SWAPPED = RIGHT.replace("spare, target, source)", "spare, source, target)")  # on line 6


class Coder:
    def __init__(self, player, editor=".cm-content"):
        self.player, self.page = player, player.page
        self.field = self.page.locator("#editor").get_by_role("textbox")
        self.result = self.page.locator("#run-result")
        self.page.locator("#tab-code").click()
        expect(self.page.locator(f"#editor {editor}")).to_be_visible()

    def write(self, source):
        self.field.focus()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def start(self, source):
        self.write(source)
        self.player.press("Run")

    def run(self, source, outcome):
        self.start(source)
        self.sees_outcome(outcome)

    def sees_outcome(self, outcome):
        expect(self.result).to_have_attribute("data-outcome", outcome, timeout=START_MS)

    def open_file(self, content):
        with self.page.expect_file_chooser() as chooser:
            self.page.locator("#open-program").click()
        chooser.value.set_files({"name": "mine", "mimeType": "text/plain", "buffer": content})

    def sees_lines(self, *lines):
        self.page.wait_for_function(_HAS_LINES, arg=list(lines))


_HAS_LINES = """lines => lines.join("\\n")
  === [...document.querySelectorAll("#editor .cm-line")].map(line => line.textContent).join("\\n")"""
