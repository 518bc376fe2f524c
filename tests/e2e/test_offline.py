from time import monotonic
from typing import ClassVar

import pytest

from hanoi.site.serve import SiteHandler
from tests.support.checkout import build_with_edit
from tests.support.coder import RIGHT, Coder
from tests.support.faulty_host import cut, damaged, faulty_host, held, redirected_to, refused
from tests.support.hosting import hosted

CACHED = (
    "async () => (await (await caches.open(`hanoi-game:${new URL('.', location)}`)).keys()).map(r => r.url)"
)


class Recording(SiteHandler):
    asked: ClassVar = []

    def send_head(self):
        self.asked.append(self.path)
        return super().send_head()


@pytest.fixture(scope="module")
def next_site(made_once):
    """A later deployment, in which one sentence differs."""
    return made_once("later", build_with_edit("hanoi/locales/en.json", "Moved disc", "Shifted disc")) / "site"


def wait_for_cache(player, condition):
    deadline = monotonic() + 60
    while not condition(urls := player.page.evaluate(CACHED)):
        assert monotonic() < deadline, urls


def visit_once(visit, server, **options):
    player = visit(at=server.address, service_workers="allow", **options)
    player.page.wait_for_function("navigator.serviceWorker.controller")
    return player


def test_after_one_visit_it_works_with_the_server_gone_and_can_be_installed(visit, site):
    with hosted(site) as server:
        player = visit_once(visit, server)
        devtools = player.page.context.new_cdp_session(player.page)
        problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
        devtools.send("Network.clearBrowserCache")
    player = visit("#discs=4&step=8", at=server.address, context=player.page.context)
    player.sees("CBBB")
    player.open_map()
    player.sees_text("#map-caption", "81")


def test_a_visitor_downloads_only_their_own_language_and_keeps_it_across_a_deployment(visit, site, next_site):
    def languages(paths):
        return {path.rpartition("/")[2][:11] for path in paths if "language-" in path}

    with hosted(site, Recording) as server:
        Recording.asked.clear()
        english = visit_once(visit, server, faulty=True)
        assert languages(Recording.asked) == set()
        chinese = visit_once(visit, server, locale="zh-CN")
        wait_for_cache(chinese, lambda urls: languages(urls) == {"language-zh"})
        server.folder = next_site
        chinese.reload()
        (old,) = site.glob("assets/app-*")
        wait_for_cache(chinese, lambda urls: not any(url.endswith(old.name) for url in urls))
        chinese.page.context.new_cdp_session(chinese.page).send("Network.clearBrowserCache")
    chinese.reload().press("提示", "为什么？")
    chinese.sees_text("#reasons", "圆盘 3 要到 C")
    english.follow("discs=4&lang=zh")
    english.sees_text("#notices", "中文 could not be downloaded")
    english.sees("AAAA")


def test_an_emptied_cache_is_filled_again(visit, server):
    player = visit_once(visit, server)
    files = set(player.page.evaluate(CACHED))
    player.page.evaluate("caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))")
    player.reload()
    wait_for_cache(player, lambda urls: set(urls) == files)


def test_a_new_deployment_arrives_whole_without_the_runtime_again(visit, site, next_site):
    with hosted(site, Recording) as server:
        player = visit_once(visit, server)
        player.page.evaluate(
            "caches.open('another-site').then(cache => cache.put('/theirs', new Response('x')))"
        )
        player.keys("ac")
        player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
        server.folder = next_site
        Recording.asked.clear()
        player.open_map()  # the open page goes on, with its own version's panels
        player.sees_text("#map-caption", "27 positions")
        player.reload()
        player.keys("ab")
        player.sees_text("#status", "Shifted disc 2")
        (old,), (new,) = ([path.name for path in folder.glob("assets/app-*")] for folder in (site, next_site))
        wait_for_cache(player, lambda urls: not any(url.endswith(old) for url in urls))
        assert {path for path in Recording.asked if "/assets/" in path} == {f"/hanoi/assets/{new}"}
        assert player.page.evaluate("caches.match('/theirs').then(Boolean)")
    player.reload()
    player.keys("cb")
    player.sees_text("#status", "Shifted disc 1")


CODE_FILES = ("editor-", "frame-", "worker-", "runner-", "library-", "program-")


def test_the_code_tab_is_fetched_only_once_used_and_then_stays_offline_across_a_deployment(
    visit, site, next_site
):
    def code_files(folder):
        return [path.name for kind in CODE_FILES for path in folder.glob(f"assets/{kind}*")]

    def holds_code_of(folder):
        return lambda urls: all(any(name in url for url in urls) for name in code_files(folder))

    assert len(code_files(site)) == len(CODE_FILES) and code_files(site) != code_files(next_site)
    with hosted(site, Recording) as server:
        Recording.asked.clear()
        player = visit_once(visit, server)
        assert not [path for path in Recording.asked if any(name in path for name in code_files(site))]
        Coder(player).run(RIGHT, "optimal")
        wait_for_cache(player, holds_code_of(site))
        player.tab("Play")
        server.folder = next_site
        player.reload()
        (old,) = site.glob("assets/app-*")
        wait_for_cache(player, lambda urls: not any(url.endswith(old.name) for url in urls))
        player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    Coder(player.reload()).run(RIGHT, "optimal")


def plays(player):
    player.keys("ac")
    player.sees_text("#status", "Moved disc 1")


def test_a_host_that_redirects_index_html_still_gives_the_stored_game_when_slow_or_gone(visit, site):
    with faulty_host(site, {"index.html": redirected_to("./")}) as host:
        player = visit_once(visit, host)
        host.faults[""] = held(0)
        plays(player.reload())
    player.reload().sees("AAC")
    visit(at=host.address + "index.html", faulty=True, context=player.page.context).sees("AAC")


@pytest.mark.parametrize(
    "fault", [held(0.85), cut(0.85), cut(0.85, length=False), refused], ids=["held", "cut", "unmarked", "503"]
)
def test_a_page_that_does_not_come_whole_gives_the_stored_game(visit, site, fault):
    with faulty_host(site) as host:
        player = visit_once(visit, host)
        host.faults[""] = fault
        plays(player.reload())


@pytest.mark.parametrize("fault", [refused, cut(0.5), damaged], ids=["503", "cut", "damaged"])
def test_a_deployment_with_a_bad_file_leaves_the_stored_game_and_arrives_when_whole(
    visit, site, next_site, fault
):
    with faulty_host(site) as host:
        player = visit_once(visit, host)
        host.folder, host.faults["assets/app-*"] = next_site, fault
        player.page.close()
        player = visit("#discs=4", at=host.address, faulty=True, context=player.page.context)
        plays(player)
        host.faults.clear()
        player.reload().keys("ab")
        player.sees_text("#status", "Shifted disc 2")
        (old,) = site.glob("assets/app-*")
        wait_for_cache(player, lambda urls: not any(url.endswith(old.name) for url in urls))
    player.reload().sees("AABC")


def change_stored(player, ending, change):
    (url,) = (url for url in player.page.evaluate(CACHED) if url.endswith(ending))
    cache = "await caches.open(`hanoi-game:${new URL('.', location)}`)"
    player.page.evaluate(f"async url => ({cache}).{change}", url)
    return url


@pytest.mark.parametrize("ending", [".wasm", "icon.svg"])
def test_a_file_missing_from_the_cache_is_stored_again(visit, server, ending):
    player = visit_once(visit, server)
    url = change_stored(player, ending, "delete(url)")
    player.reload()
    wait_for_cache(player, lambda urls: url in urls)


def test_a_damaged_file_in_the_cache_is_told_and_replaced(visit, server):
    player = visit(at=server.address, faulty=True, service_workers="allow")
    player.page.wait_for_function("navigator.serviceWorker.controller")
    url = change_stored(player, ".wasm", "put(url, new Response('rotten'))")
    player.page.reload()
    player.sees_text("#failure", "damaged")
    player.press("Try again")
    plays(player.sees_state())
    wait_for_cache(player, lambda urls: url in urls)
