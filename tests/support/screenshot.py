"""Takes the README's picture: Play and Home on a phone, and Code on a laptop. Run by `make screenshot`."""

import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from hanoi.site.build import build_site
from hanoi.site.places import SOURCES
from tests.support.chromium import launch_options
from tests.support.coder import SWAPPED, Coder
from tests.support.hosting import hosted
from tests.support.player import SOLUTION, Player

HEIGHT, PHONE, LAPTOP, GAP = 700, 380, 1280, 24


def visit(width, fragment, **options):
    page = browser.new_page(viewport={"width": width, "height": HEIGHT}, reduced_motion="reduce", **options)
    page.goto(server.address + fragment)
    return Player(page).sees_state()


def picture(player):
    png = b64encode(player.page.screenshot()).decode()
    return f'<img style="border-radius: 16px" src="data:image/png;base64,{png}">'


with tempfile.TemporaryDirectory() as folder, hosted(Path(folder)) as server, sync_playwright() as playwright:
    build_site(Path(folder), lambda _: None)
    browser = playwright.chromium.launch(**launch_options())
    player = visit(PHONE, "#discs=5")
    player.keys("ac ab cb ac ba h b")
    returning = visit(PHONE, "", color_scheme="dark")
    returning.keys(SOLUTION)
    returning.go_home()
    student = Coder(visit(LAPTOP, ""))
    student.run(SWAPPED, "unfinished")
    pictures = "".join(map(picture, (player, returning, student.player)))
    sheet = browser.new_page(viewport={"width": 2 * (PHONE + GAP) + LAPTOP, "height": HEIGHT})
    sheet.set_content(f'<body style="display: flex; gap: {GAP}px; margin: 0">{pictures}')
    sheet.screenshot(path=SOURCES / "docs" / "screenshot.png", omit_background=True)
