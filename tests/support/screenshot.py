"""Takes the README's picture. Run by `make screenshot`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from hanoi.site.build import build_site
from hanoi.site.places import SOURCES
from tests.support.chromium import launch_options
from tests.support.hosting import hosted
from tests.support.player import Player

with tempfile.TemporaryDirectory() as folder, hosted(Path(folder)) as server, sync_playwright() as playwright:
    build_site(Path(folder), lambda _: None)
    page = playwright.chromium.launch(**launch_options()).new_page(viewport={"width": 1200, "height": 680})
    page.goto(server.address + "#discs=6")
    player = Player(page).sees_state()
    player.keys("ab ac bc ab ca cb ab ac h")
    player.sees("AACBBB")
    page.screenshot(path=SOURCES / "docs" / "screenshot.png", animations="disabled")
