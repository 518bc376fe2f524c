"""A person at the Code tab."""

from pathlib import Path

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


def sample(name):
    return (Path(__file__).parents[1] / "data" / "programs" / name).read_text("utf-8")


A_TO_B = r"""#include <stdio.h>
void hanoi(int n, char from, char to, char spare) {
    if (n == 0) return;
    hanoi(n - 1, from, spare, to);
    printf("%c --> %c\n", from, to);
    hanoi(n - 1, spare, to, from);
}
int main() {
    int n;
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    return 0;
}
"""
A_TO_B_SWAPPED = A_TO_B.replace("spare, to, from", "spare, from, to")  # on line 6
# What can go wrong with a C program: the source, the outcome, and some of the words.
C_TROUBLES = [
    (A_TO_B.replace("return 0;", "for (;;);"), "timeout", "does not finish"),
    (A_TO_B.replace("if (n == 0) return;", ""), "error", "recursion"),
    (A_TO_B.replace("int n;", "int n; *(int *)0x7fff0000 = 1;"), "error", "Line 9 uses memory"),
    (A_TO_B.replace("return 0;", 'for (;;) puts("again");'), "timeout", "prints without end"),
]


class Coder:
    def __init__(self, player, editor=".cm-content"):
        self.player, self.page = player, player.page
        self.field = self.page.locator("#editor").get_by_role("textbox")
        self.language = self.page.get_by_role("combobox", name="Language", exact=True)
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

    def agree_to_download(self):
        self.page.get_by_role("button", name="Download and run").click(timeout=START_MS)

    def sees_words(self, words):
        expect(self.result).to_contain_text(words, timeout=START_MS)

    def sees_outcome(self, outcome):
        expect(self.result).to_have_attribute("data-outcome", outcome, timeout=START_MS)

    def open_file(self, content, name="mine"):
        with self.page.expect_file_chooser() as chooser:
            self.page.locator("#open-program").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})

    def sees_lines(self, *lines):
        self.page.wait_for_function(_HAS_LINES, arg=list(lines))


_HAS_LINES = """lines => lines.join("\\n")
  === [...document.querySelectorAll("#editor .cm-line")].map(line => line.textContent).join("\\n")"""
