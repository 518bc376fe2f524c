"""Playing before Python is ready. Each test holds back the .wasm, plays, and then lets it through."""

import json
from datetime import date

import pytest
from playwright.sync_api import expect

import hanoi
from hanoi.storage.links import read_link
from tests.support.player import PHONE, SOLUTION, keys_that_solve

CYCLIC = "discs=3&rules=cyclic"
BOXES = """() => [...document.querySelectorAll(
  '.board, .rod, .disc, #title, #status, .actions button, .bar button, #tabs, #stars, #rule'
)].map(part => [part.id || part.className, ...Object.values(part.getBoundingClientRect().toJSON())])"""
WORDS = """() => [...document.querySelectorAll(
  '#puzzle-name, #tabs, #title, #moves, #moves-label, #stars, #goal, #board, [data-peg], .say, #hint-price'
)].filter(part => part.checkVisibility()).map(part => [part.getAttribute('aria-label'), part.innerText])"""


class Line:
    """The network, with Python held up on it."""

    def __init__(self):
        self.held, self.is_open = [], False

    def prepare(self, page):
        page.route("**/*.wasm", lambda route: route.continue_() if self.is_open else self.held.append(route))

    def release(self, player):
        self.is_open = True
        for route in self.held:
            route.continue_()
        return player.sees_state()

    def reload(self, player):
        self.held, self.is_open = [], False
        player.page.reload()
        player.sees_state("loading")


@pytest.fixture
def line():
    return Line()


@pytest.fixture
def arrive(visit, line):
    def open_page(fragment="", stored=None, **options):
        def prepare(page):
            line.prepare(page)
            for name, fields in (stored or {}).items():
                page.add_init_script(f"localStorage['hanoi-game:{name}'] ??= {json.dumps(fields)!r}")

        player = visit(fragment, state="loading", prepare=prepare, **options)
        player.page.wait_for_load_state("domcontentloaded")
        return player

    return open_page


def record(link, position, moves=1, **changes):
    fields = {"link": link, "position": position, "moves": moves, "solved": False, "unfinished": True}
    return {"version": 2, "time": 1, **fields, **changes}


def test_a_game_resumed_after_a_huge_carry_is_counted_exactly(arrive):
    player = arrive("#discs=64", stored={"game:a": record("discs=64", "A" + "B" * 63, 2**63 - 1, version=3)})
    player.keys("ac")
    player.sees("C" + "B" * 63, moves=2**63)


def test_premoves_by_mouse_and_keys_become_ordinary_moves(arrive, line):
    player = arrive()
    player.sees("AAA", moves=0)
    player.disc(1).drag_to(player.peg("C"))
    player.button("Peg A: discs 3, 2, top last").click()
    player.button("Peg B: empty").click()
    expect(player.status).to_have_text("Moved disc 2 from A to B.")
    player.keys("3b")
    player.sees("ABB", moves=3)
    line.release(player).sees("ABB", moves=3, remaining=4)
    player.press("Undo")
    player.sees("ABC", moves=2)
    player.reload().sees("ABC", moves=2)
    player.press("Redo")
    player.sees("ABB", moves=3)


@pytest.mark.parametrize("options", [{}, {"locale": "zh-CN", **PHONE}], ids=["wide", "phone in Chinese"])
def test_nothing_moves_and_no_word_changes_when_python_takes_over(arrive, line, options):
    player = arrive("#discs=12&goal=B", reduced_motion="reduce", **options)
    for peg in "ACA":
        player.peg(peg).tap() if options else player.peg(peg).click()
    expect(player.disc(2)).to_contain_class("lifted")
    progress = player.box(player.page.locator("#loading"))
    assert progress["y"] + progress["height"] <= player.box(player.board)["y"]
    before = player.page.evaluate(BOXES), player.page.evaluate(WORDS)
    line.release(player)
    assert (player.page.evaluate(BOXES), player.page.evaluate(WORDS)) == before
    player.keys("b")
    player.sees("A" * 10 + "BC", moves=2)


def test_a_drag_goes_on_while_python_takes_over(arrive, line):
    player = arrive()
    player.keys("ac")
    player.hold("A", over="B")
    line.release(player)
    assert player.middle(player.disc(2)) == pytest.approx(player.middle(player.peg("B")), abs=2)
    player.page.mouse.up()
    player.sees("ABC", moves=2, remaining=5)


def test_a_win_before_python_is_a_win(arrive, line):
    player = arrive()
    player.keys(SOLUTION + "ca")
    player.hold("C", over="A")
    player.page.mouse.up()
    player.sees("CCC", moves=7)
    expect(player.status).to_have_text("Solved in 7 moves!")
    line.release(player).sees_text("#win-title", "Perfect!")
    player.sees_text("#win", "A new personal best")


def test_refusals_and_waiting_controls_say_why_and_leave_nothing_behind(arrive, line):
    player = arrive()
    player.keys("b")
    expect(player.status).to_have_text("Peg B has no disc to move.")
    player.keys("ac a")
    player.page.keyboard.press("Escape")
    player.sees("AAC", moves=1)
    for control in (player.button("Hint"), player.button("More"), player.page.locator("#tab-learn")):
        expect(control).to_have_attribute("aria-disabled", "true")
        control.click(force=True)
        expect(player.status).to_contain_text("Python is still loading")
        player.page.keyboard.press("Escape")
    player.keys("ac")
    expect(player.status).to_have_text("Disc 2 cannot go onto disc 1, which is smaller.")
    line.release(player).sees("AAC", moves=1)
    expect(player.status).not_to_contain_class("error")
    expect(player.dialog).to_have_count(0)
    expect(player.page.locator("[aria-disabled=true]:visible")).to_have_count(0)


def test_the_keys_can_be_off(arrive):
    player = arrive(stored={"settings": {"version": 1, "shortcuts": False}})
    player.keys("ac")
    player.peg("A").click()
    player.peg("B").click()
    player.sees("AAB", moves=1)


def test_premoves_outlive_a_failure_a_retry_and_a_change_of_address(visit, line):
    player = visit(
        state="failed",
        faulty=True,
        prepare=lambda page: page.route("**/*.wasm", lambda r: r.abort()),
        **PHONE,
    )
    player.keys("ac ab")
    for part in (player.disc(1), player.disc(3), player.button("Try again")):
        part.hover()  # This fails if anything lies over it.
    player.follow("discs=4&goal=C&lang=en")
    player.sees("AAAA", moves=0)
    player.page.go_back()
    player.sees("ABC", moves=2)
    player.page.unroute_all()
    player.press("Try again")
    player.sees_state().sees("ABC", moves=2, remaining=5)
    player.press("Undo", "Undo")
    player.reload().sees("AAA", moves=0)


@pytest.mark.parametrize(
    ("fragment", "stored"),
    [
        ("#discs=3&step=2", {}),
        ("#discs=3&rules=cyclic", {}),
        ("#discs=65", {}),
        ("#discs=3&pegs=4", {}),
        ("#discs=3", {"game:a": record("discs=3", "AAC", version=1)}),
        ("#discs=3", {"game:a": record("discs=3", "AAD")}),
        ("", {"last": {"version": 3, "link": "discs=3", "id": ""}}),
        ("", {"last": {"version": 2, "link": CYCLIC, "id": "a"}, "game:a": record(CYCLIC, "AAB")}),
    ],
)
def test_in_doubt_there_are_rods_and_no_discs(arrive, fragment, stored):
    player = arrive(fragment, stored)
    player.peg("A").click()
    expect(player.status).to_contain_text("Python is still loading")
    expect(player.board.locator(".disc")).to_have_count(0)


def test_after_a_win_the_bare_address_opens_home_and_a_link_its_latest_unfinished_game(arrive):
    stored = {
        "last": {"version": 2, "link": "discs=2", "id": "won"},
        "game:won": record("discs=2", "CC", 3, solved=True, unfinished=False, time=9),
        "game:older": record("discs=2", "AC", time=2),
        "game:newer": record("discs=2", "AB", 1001, time=3),
        "game:other": record("discs=21", "", version=1),
    }
    player = arrive("", stored)
    expect(player.page.locator("html")).to_have_attribute("data-screen", "home")
    player.follow("discs=2")
    player.sees("AB", moves=1001)


@pytest.mark.parametrize(
    ("link", "options"),
    [("level=24", {}), ("level=27", {"locale": "zh-CN", **PHONE}), (f"daily={date.today()}", PHONE)],
    ids=["one-way rules", "four pegs in Chinese", "today"],
)
def test_a_level_or_a_day_takes_moves_and_looks_the_same_once_python_is_ready(arrive, line, link, options):
    puzzle = read_link(link).puzzle
    plan = hanoi.solve(puzzle.start, puzzle.goal, pegs=puzzle.pegs, rules=puzzle.rules)
    player = arrive(f"#{link}", reduced_motion="reduce", **options)
    player.sees(str(puzzle.start), moves=0)
    player.keys(keys_that_solve(puzzle)[:5])
    player.sees(str(plan.position(2)), moves=2)
    before = player.page.evaluate(BOXES), player.page.evaluate(WORDS)
    line.release(player)
    assert (player.page.evaluate(BOXES), player.page.evaluate(WORDS)) == before
    player.keys(keys_that_solve(puzzle)[5:])
    expect(player.page.locator(".won #stars")).to_have_attribute("data-stars", "3")


def test_a_levels_rules_hold_before_python_is_ready(arrive):
    player = arrive("#level=19")
    player.keys("ac")
    expect(player.status).to_have_text("These rules allow no move from A to C.")
    expect(player.page.locator("#moves")).to_have_text("0")


@pytest.mark.parametrize(
    "fragment",
    ["", "#discs=3&goal=CAB&pegs=4"],
    ids=["bare address", "four pegs and a goal picture"],
)
def test_a_resumed_game_takes_premoves(arrive, line, fragment):
    player = line.release(arrive(fragment))
    player.keys("ac")
    player.sees("AAC", moves=1)
    line.reload(player)
    player.sees("AAC", moves=1)
    player.keys("ab")
    player.sees("ABC", moves=2)
    before = player.page.evaluate(WORDS), player.box(player.page.locator("#goal"))
    line.release(player).sees("ABC", moves=2)
    assert (player.page.evaluate(WORDS), player.box(player.page.locator("#goal"))) == before
    player.press("Undo", "Undo")
    player.sees("AAA", moves=0)
