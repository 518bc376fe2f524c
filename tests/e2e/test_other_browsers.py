"""Firefox and WebKit, by Selenium, because Playwright drives only its own builds of them."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

pytestmark = pytest.mark.other_browsers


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


@pytest.mark.parametrize("start", [firefox, webkit])
def test_smoke(server, start):
    with start() as driver:

        def find(selector):
            return driver.find_element(By.CSS_SELECTOR, selector)

        def sees(selector, attribute, value):
            WebDriverWait(driver, 90).until(
                lambda _: value in (find(selector).get_attribute(attribute) or ""), value
            )

        driver.set_window_size(1280, 900)
        driver.get(server.address + "#discs=64&lang=en")
        sees("html", "data-state", "ready")
        find('[data-peg="A"]').click()
        find('[data-peg="C"]').click()
        sees("#board", "data-position", "A" * 63 + "C")
        find("#hint").click()
        sees("#board", "data-hint", "C--B")
        find("#tab-steps").click()
        find("#step-number").send_keys("2^63")
        sees("#step-result", "innerText", "Move disc 64 from A to C")
        assert find('[data-disc="64"]').rect["x"] > find('[data-disc="63"]').rect["x"]
