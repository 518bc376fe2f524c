"""C and C++ on the real compiler. Getting it is slow, so each test goes on to try all that it can."""

import re
from typing import ClassVar

from playwright.sync_api import expect

from hanoi.site.serve import SiteHandler
from tests.support.coder import A_TO_B, A_TO_B_SWAPPED, C_TROUBLES, RIGHT, Coder, sample
from tests.support.faulty_host import cut, damaged, faulty_host, held, refused
from tests.support.hosting import hosted
from tests.support.player import START_MS

LISTING, CLANG = "assets/compiler-*/files.json", "assets/compiler-*/llvm-*"
CACHE = "await caches.open(`hanoi-game-compiler:${new URL('.', location)}`)"
STORED = f"async () => (await ({CACHE}).keys()).map(request => request.url)"
PUT = f"async url => ({CACHE}).put(url, new Response('rubbish'))"
FULL_CACHE = "Cache.prototype.put = () => Promise.reject(new DOMException('full', 'QuotaExceededError'))"
LITTLE_MEMORY = """WebAssembly.compile = ((compile) => (bytes) =>
  bytes.byteLength > 5e7 ? Promise.reject(new RangeError("out of memory")) : compile(bytes)
)(WebAssembly.compile);"""


class Recording(SiteHandler):
    asked: ClassVar = []

    def send_head(self):
        if "/compiler-" in self.path:
            self.asked.append(self.path)
        return super().send_head()


def test_the_compiler_comes_only_with_leave_and_then_judges_offline(visit, site):
    Recording.asked.clear()
    with hosted(site, Recording) as server:
        player = visit(at=server.address, service_workers="allow", faulty=True)
        page, coder = player.page, Coder(player)
        page.wait_for_function("navigator.serviceWorker.controller")
        coder.run(RIGHT, "optimal")
        coder.start(sample("step.c"))
        expect(coder.language).to_have_value("C")
        expect(coder.result).to_contain_text(re.compile(r"download of \d+ MB"))
        assert Recording.asked == []
        page.evaluate(PUT, "assets/compiler-older/files.json")
        coder.agree_to_download()
        coder.sees_outcome("optimal")
        coder.sees_words("finds the m-th move")
        assert len(Recording.asked) == len(page.evaluate(STORED)) == 4

    coder = Coder(player.reload())
    expect(coder.language).to_have_value("C")
    coder.run(A_TO_B, "optimal")
    for source, line in ((A_TO_B_SWAPPED, 6), (A_TO_B.replace("int n;", "int n"), 9)):
        coder.start(source)
        expect(coder.result).to_have_attribute("data-line", str(line), timeout=START_MS)
        expect(page.locator(".cm-line.fault-line")).to_have_text(source.split("\n")[line - 1])
    for source, outcome, words in C_TROUBLES:
        coder.run(source, outcome)
        coder.sees_words(words)

    coder.open_file(("// 汉诺塔\n" + sample("strings.cpp")).encode("gbk"), "汉诺塔.cpp")
    expect(coder.language).to_have_value("C++")
    expect(page.locator(".cm-line span").first).to_have_text("// 汉诺塔")  # which is highlighted
    player.press("Run")
    coder.sees_outcome("optimal")
    coder.language.select_option("Python")
    coder.sees_lines(RIGHT)
    player.press("Run")
    coder.sees_outcome("optimal")


def test_a_download_can_be_cancelled_or_fail_and_a_damaged_copy_is_replaced(visit, site):
    with faulty_host(site) as host:
        player = visit(at=host.address, faulty=True)
        page, coder = player.page, Coder(player)
        coder.write(A_TO_B)
        for faults, per_cent in (({LISTING: held(0)}, None), ({CLANG: held(0.5)}, r"^[1-9]\d$")):
            host.faults = faults
            player.press("Run")
            coder.agree_to_download()
            expect(page.locator("#run-progress")).to_be_visible()
            if per_cent:
                expect(page.locator("#run-progress")).to_have_attribute("value", re.compile(per_cent))
            player.press("Cancel")
            coder.sees_words("was not downloaded")

        host.faults = {LISTING: refused}
        player.press("Run")
        coder.agree_to_download()
        coder.sees_words("could not be downloaded")
        for fault in (cut(0.5), cut(0.5, length=False), damaged):
            host.faults = {CLANG: fault}
            with page.expect_request(re.compile("/llvm-")):
                player.press("Run")
            coder.sees_words("could not be downloaded")
        coder.sees_lines(A_TO_B)
        assert page.evaluate(STORED) == []

        host.faults = {}
        player.press("Run")
        coder.sees_outcome("optimal")
        page.evaluate(PUT, next(url for url in page.evaluate(STORED) if "/usr-" in url))
        page.add_init_script(FULL_CACHE)
        coder = Coder(player.reload())
        player.press("Run")
        coder.sees_outcome("optimal")
        assert page.evaluate(STORED) == []


def test_too_little_memory_is_told_as_the_devices_and_python_still_runs(visit):
    coder = Coder(visit(prepare=lambda page: page.add_init_script(LITTLE_MEMORY)))
    coder.start(A_TO_B)
    coder.agree_to_download()
    coder.sees_words("too little memory")
    coder.sees_lines(A_TO_B)
    coder.run(RIGHT, "optimal")


def test_a_source_pasted_beside_other_text_selects_its_language_and_typing_does_not(visit):
    coder = Coder(visit(permissions=["clipboard-read", "clipboard-write"]))
    page = coder.page
    coder.write("")
    page.keyboard.type("#include <stdio.h>")
    expect(coder.language).to_have_value("Python")
    page.evaluate("text => navigator.clipboard.writeText(text)", A_TO_B)
    page.keyboard.press("ControlOrMeta+v")
    expect(coder.language).to_have_value("C")
    coder.sees_lines(A_TO_B)
    coder.language.select_option("Python")
    coder.sees_lines("#include <stdio.h>")
