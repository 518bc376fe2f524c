"""Firefox and WebKit, by Selenium, because Playwright drives only its own builds of them."""

import shutil
from threading import Event

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from hanoi.site.serve import SiteHandler
from tests.support.coder import A_TO_B, A_TO_B_SWAPPED, C_TROUBLES, SWAPPED, sample
from tests.support.hosting import hosted
from tests.support.player import SOLUTION

pytestmark = pytest.mark.other_browsers
# WebDriver cannot fill the clipboard.
PASTE = """const [field, text] = arguments, paste = new Event("paste", { bubbles: true, cancelable: true });
field.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => text } }));"""
HOLD_CACHES = """caches.keys().then((names) => Promise.all(names.map((name) => caches.open(name))))
  .then((held) => { window.held = held; arguments[0](); });"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH: see docs/development.md"
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = WebKitService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class SlowPython(SiteHandler):
    def send_head(self):
        if self.path.endswith(".wasm"):
            self.server.may_send_python.wait()
        return super().send_head()


@pytest.fixture
def slow_server(site):
    with hosted(site, SlowPython) as server:
        server.may_send_python = Event()
        yield server
        server.may_send_python.set()


@pytest.mark.parametrize("start", [firefox, webkit])
def test_smoke(slow_server, start):
    with start() as driver:

        def find(selector):
            return driver.find_element(By.CSS_SELECTOR, selector)

        def wait_until(condition, what):
            WebDriverWait(driver, 90, 0.1).until(lambda _: condition(), what)

        def sees(selector, attribute, value):
            wait_until(lambda: value in (find(selector).get_attribute(attribute) or ""), value)

        def drag(source, target):
            mouse = webdriver.ActionChains(driver).click_and_hold(find(f'[data-peg="{source}"]'))
            mouse.move_to_element(find(f'[data-peg="{target}"]')).release().perform()

        driver.set_window_size(1280, 900)
        driver.get(slow_server.address + "#discs=64&lang=en")
        sees("#board", "data-position", "A" * 64)
        find('[data-peg="A"]').click()
        find('[data-peg="C"]').click()
        sees("#board", "data-position", "A" * 63 + "C")
        assert find("html").get_attribute("data-state") == "loading"
        slow_server.may_send_python.set()
        sees("html", "data-state", "ready")
        sees("#board", "data-position", "A" * 63 + "C")

        find("#hint").click()
        sees("#board", "data-hint", "C--B")
        find("#tab-learn").click()
        find("#step-number").send_keys("2^63")
        sees("#step-result", "innerText", "Move disc 64 from A to C")
        wait_until(lambda: find('[data-disc="64"]').rect["x"] > find('[data-disc="63"]').rect["x"], "disc 64")

        find("#open-home").click()
        find("#open-puzzle").click()
        discs = find("dialog[open] [name=discs]")
        discs.clear()
        discs.send_keys("4", webdriver.Keys.ENTER)
        wait_until(lambda: find("#board").get_attribute("data-position") == "AAAA", "4 discs")
        assert not discs.is_displayed()

        drag("A", "B")
        sees("#board", "data-position", "AAAB")
        find('[data-peg="A"]').click()
        find('[data-peg="C"]').click()
        sees("#board", "data-position", "AACB")
        driver.refresh()
        sees("html", "data-state", "ready")
        sees("#board", "data-position", "AACB")
        find("#undo").click()
        sees("#board", "data-position", "AAAB")

        find("#open-home").click()
        find("#open-next").click()
        sees("#title", "innerText", "Three discs")
        for source, target in SOLUTION.upper().split():
            drag(source, target)
        sees("#win-title", "innerText", "Perfect!")
        driver.get("about:blank")
        driver.get(slow_server.address + "#home&lang=en")
        sees("#chapter-about", "innerText", "3 of 18 stars")
        find("#recent-games button").click()
        sees("#board", "data-position", "AAAB")


class Student:
    """A person at the Code tab."""

    def __init__(self, driver, address):
        self.driver = driver
        driver.set_window_size(1280, 900)
        driver.get(address + "#lang=en")
        self.find("html[data-state=ready] #tab-code").click()

    def find(self, selector):
        wait = WebDriverWait(self.driver, 90, 0.1)
        return wait.until(lambda _: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def with_control(self, key):
        control = webdriver.Keys.CONTROL
        webdriver.ActionChains(self.driver).key_down(control).send_keys(key).key_up(control).perform()

    def start(self, source):
        self.find(".cm-content").click()
        self.with_control("a")
        self.driver.execute_script(PASTE, self.find(".cm-content"), source)
        self.find("#run").click()

    def sees(self, outcome, words):
        result = self.find("#run-result[data-outcome]")
        assert (result.get_attribute("data-outcome"), words in result.text) == (outcome, True), result.text


@pytest.mark.parametrize("start", [firefox, webkit])
def test_swapped_arguments_are_shown_and_mended(server, start):
    with start() as driver:
        student, keys = Student(driver, server.address), webdriver.Keys
        find = student.find
        student.start(SWAPPED)
        find('#run-result[data-line="6"]')
        line = find(".cm-line.fault-line")
        assert line.text.strip() == "hanoi(n - 1, spare, source, target)"
        assert line.value_of_css_property("background-color") != "rgba(0, 0, 0, 0)"

        line.click()
        student.with_control(keys.END)
        mending = (keys.BACKSPACE * len("source, target)\n"), "target, source)")
        webdriver.ActionChains(driver).send_keys(*mending).perform()
        find("#run").click()
        find('#run-result[data-outcome="optimal"]')


@pytest.mark.parametrize("start", [firefox, webkit])
def test_c_is_judged_and_each_trouble_ends_plainly(server, start):
    with start() as driver:
        student = Student(driver, server.address)
        student.start(sample("step.c"))
        student.find("#run-get-compiler:not([hidden])").click()
        student.sees("optimal", "finds the m-th move")
        for source, outcome, words in [
            *C_TROUBLES,
            (A_TO_B, "optimal", "1 to 8 discs"),
            (sample("strings.cpp"), "optimal", "1 to 8 discs"),
        ]:
            student.start(source)
            student.sees(outcome, words)

        # The stored compiler is not asked about. WebKit's driver browses in private, where a cache lasts
        # only while some page holds it.
        driver.execute_async_script(HOLD_CACHES)
        driver.switch_to.new_window("window")
        student = Student(driver, server.address)
        student.start(A_TO_B_SWAPPED)
        student.find('#run-result[data-line="6"]')
        assert student.find(".cm-line.fault-line").text.strip() == "hanoi(n - 1, spare, from, to);"
