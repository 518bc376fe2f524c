"""A person at the page: real input, and expectations about what can be seen."""

from playwright.sync_api import expect

import hanoi

START_MS = 90_000
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SOLUTION = "ac ab cb ac ba bc ac"


def keys_that_solve(puzzle):
    plan = hanoi.solve(puzzle.start, puzzle.goal, pegs=puzzle.pegs, rules=puzzle.rules)
    return " ".join(move.source + move.target for move in plan).lower()


class Player:
    def __init__(self, page):
        self.page = page
        self.board, self.status = page.locator("#board"), page.locator("#status")
        self.notices, self.dialog = page.locator("#notices"), page.get_by_role("dialog")

    def sees_state(self, state="ready"):
        expect(self.page.locator("html")).to_have_attribute("data-state", state, timeout=START_MS)
        return self

    def reload(self):
        self.page.reload()
        return self.sees_state()

    def follow(self, fragment):
        self.page.evaluate(
            "to => new Promise(done => { onhashchange = () => done(); location.hash = to; })",
            fragment,
        )

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def go_home(self):
        self.page.locator("#open-home").click()

    def open_map(self):
        self.tab("Learn")
        self.press("Map")

    def choose(self, group, name):
        self.page.get_by_role("radiogroup", name=group).get_by_role("radio", name=name, exact=True).check()

    def keys(self, keys):
        for key in keys.replace(" ", ""):
            self.page.keyboard.press(key)

    def peg(self, name):
        return self.page.locator(f'[data-peg="{name}"]')

    def disc(self, size):
        return self.page.locator(f'[data-disc="{size}"]')

    def box(self, locator):
        """Where something comes to rest. Playwright can take a disc that is about to fly for one at rest."""
        locator.evaluate(_AFTER_ANIMATIONS)
        return locator.bounding_box()

    def middle(self, locator):
        box = self.box(locator)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def hold(self, source, over):
        """Drag with the mouse, and do not let go."""
        self.page.mouse.move(*self.middle(self.peg(source)))
        self.page.mouse.down()
        self.page.mouse.move(*self.middle(self.peg(over)), steps=4)

    def fingers(self):
        """A function that sends one touch event, given its kind and where each finger is."""
        devtools = self.page.context.new_cdp_session(self.page)

        def send(kind, **fingers):
            points = [{"x": x, "y": y, "id": ord(name)} for name, (x, y) in fingers.items()]
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        return send

    def sees(self, position, moves=None, remaining=None):
        """The position, both as the board declares it and as its discs come to rest on the screen."""
        expect(self.board).to_have_attribute("data-position", position)
        self.page.wait_for_function(_AT_REST, arg=position)
        for counter, value in (("#moves", moves), ("#remaining", remaining)):
            if value is not None:
                expect(self.page.locator(counter)).to_have_text(f"{value:,}")

    def address(self):
        """From the page itself, because Playwright hears of a new address a little later."""
        return self.page.evaluate("location.href")

    def sees_text(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)
        expect(self.page.locator(selector)).to_be_visible()

    def sees_bright(self, discs):
        expect(self.page.locator("#board .disc:not(.faded)")).to_have_count(len(discs))
        for size in discs:
            expect(self.disc(size)).not_to_contain_class("faded")


_AFTER_ANIMATIONS = """element => Promise.allSettled(
  document.getAnimations().filter(({ effect }) => effect.target.contains(element)).map(each => each.finished)
).then(() => null)"""
_AT_REST = """position => {
  const box = selector => document.querySelector(selector).getBoundingClientRect();
  const floors = {};
  return [...position].every((peg, index) => {
    const rod = box(`[data-peg="${peg}"] .rod`), disc = box(`[data-disc="${position.length - index}"]`);
    const floor = floors[peg] ?? rod.bottom;
    floors[peg] = disc.top;
    return Math.abs(disc.left + disc.right - rod.left - rod.right) < 2 && Math.abs(disc.bottom - floor) < 1;
  });
}"""
