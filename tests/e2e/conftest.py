from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import LEAN, launch_options
from tests.support.hosting import hosted
from tests.support.player import PHONE, Player

expect.set_options(timeout=20_000)

DEFAULTS = {"viewport": {"width": 1280, "height": 800}, "locale": "en-GB", "service_workers": "block"}
WARM_PAGE = Path(__file__).parents[1] / "support" / "warm_page.js"


@pytest.fixture(scope="session")
def server(site):
    with hosted(site) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options(*LEAN))


class WarmPages:
    """One tab for a laptop and one for a phone, in which Python keeps running from test to test."""

    def __init__(self, browser):
        self._browser, self._idle, self._lent = browser, {}, []

    def lend(self, options):
        """A tab, and whether Python is already running in it."""
        page = self._idle.pop(str(options), None)
        is_warm = page is not None
        if not is_warm:
            page = self._browser.new_context(**DEFAULTS | options).new_page()
            page.add_init_script(path=WARM_PAGE)
        self._lent.append((options, page))
        return page, is_warm

    def take_back(self, *, trusted):
        """Keep each tab for the next test, unless this one failed or closed it."""
        while self._lent:
            options, page = self._lent.pop()
            if not trusted or page.context.pages != [page] or str(options) in self._idle:
                page.context.close()
                continue
            page.evaluate("stopPage()")
            page.unroute_all()
            page.mouse.move(0, 0)
            page.mouse.up()
            page.emulate_media(color_scheme="light", reduced_motion="no-preference")
            page.set_viewport_size((DEFAULTS | options)["viewport"])
            self._idle[str(options)] = page


@pytest.fixture(scope="session")
def warm_pages(browser):
    return WarmPages(browser)


@pytest.fixture
def visit(browser, server, warm_pages, request):
    """Opens the page. The test fails if the page logs an error or asks another host for anything.

    A plain visit, on a laptop or a phone, gets a warm page. Other options, or `cold=True`, start Python anew.
    """
    contexts, problems, listeners = [], [], []
    failures_before = request.session.testsfailed

    def watch(page, address):
        for event, listener in {
            "pageerror": lambda error: problems.append(error),
            "console": lambda line: line.type == "error" and problems.append(line.text),
            "request": lambda asked: asked.url.startswith((address, "blob:")) or problems.append(asked.url),
        }.items():
            page.on(event, listener)
            listeners.append((page, event, listener))

    def open_page(
        fragment="",
        *,
        at=None,
        state="ready",
        faulty=False,
        prepare=None,
        context=None,
        cold=False,
        **options,
    ):
        address, is_warm = at or server.address, False
        if not (at or faulty or prepare or context or cold) and options in ({}, PHONE):
            page, is_warm = warm_pages.lend(options)
        else:
            if context is None:
                contexts.append(context := browser.new_context(**DEFAULTS | options))
            page = context.new_page()
        if not faulty:
            watch(page, address)
        if prepare:
            prepare(page)
        if is_warm:
            page.evaluate("address => restartPage(address)", address + fragment)
        else:
            page.goto(address + fragment, wait_until="commit")
        return Player(page).sees_state(state)

    yield open_page
    for page, event, listener in listeners:
        page.remove_listener(event, listener)
    for context in contexts:
        context.close()
    warm_pages.take_back(trusted=request.session.testsfailed == failures_before and not problems)
    assert problems == []
