import json
import shutil
import socket
from http.client import HTTPConnection

import pytest

from hanoi import HanoiError
from hanoi.cli import main
from hanoi.site.build import build_site
from hanoi.site.folder import RECORD
from hanoi.site.places import SOURCES
from hanoi.site.serve import SiteServer
from tests.support.checkout import Checkout
from tests.support.hosting import hosted


@pytest.fixture
def build_quickly(without_npm):
    return lambda folder: build_site(folder, lambda message: None)


def test_a_folder_of_someone_elses_is_refused_untouched(tmp_path, build_quickly):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(HanoiError, match="did not make"):
        build_quickly(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_rebuild_removes_its_own_old_files_and_nothing_else(tmp_path, build_quickly):
    site = tmp_path / "site"
    build_quickly(site)
    for path in (site / "CNAME", site / "assets" / "old", tmp_path / "outside"):
        path.write_text("x")
    with (site / RECORD).open("a") as record:
        record.write("\nassets/old\n../outside")
    build_quickly(site)
    assert [(site / name).exists() for name in ("CNAME", "assets/old", "../outside")] == [True, False, True]


def test_the_site_carries_its_licences_and_names_no_other_host(site):
    licences = (site / "licenses.txt").read_text("utf-8")
    for name in ("MIT License", "Apache License", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION"):
        assert name in licences
    assert "://" not in (site / "index.html").read_text("utf-8")
    assert (site / ".nojekyll").exists()


def test_a_script_that_cannot_be_bundled_is_named_and_nothing_is_written(tmp_path):
    checkout = Checkout(tmp_path)
    checkout.edit("static/main.js", "./board/board.js", "./board/bored.js")
    status, printed = checkout.run("build", "site")
    assert (status, "bored.js" in printed, (tmp_path / "site").exists()) == (2, True, False)


def test_more_languages_add_little_to_the_first_response_and_nothing_to_the_game(tmp_path, without_npm):
    def first_files():
        site = checkout.build()
        return (site / "index.html").stat().st_size, [path.name for path in site.glob("assets/app-*")]

    checkout = Checkout(tmp_path)
    page, game = first_files()
    chinese = tmp_path / "hanoi" / "locales" / "zh.json"
    for code in ("es", "pt", "fr", "de", "ja", "ko", "ru", "vi"):
        shutil.copy(chinese, chinese.with_stem(code))
    larger_page, same_game = first_files()
    assert same_game == game
    assert larger_page - page < chinese.stat().st_size / 10
    assert len(list(tmp_path.glob("site/assets/language-*"))) == 9


def test_the_lock_file_pins_everything_and_names_no_registry():
    packages = json.loads((SOURCES / "package-lock.json").read_bytes())["packages"]
    assert all("integrity" in info and "resolved" not in info for name, info in packages.items() if name)


def test_the_server_keeps_to_its_sub_path(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "a.wasm").write_text("")
    (tmp_path / "secret").write_text("")
    with hosted(tmp_path / "site") as server:

        def get(path):
            connection = HTTPConnection(*server.server_address)
            connection.request("GET", path)
            return connection.getresponse()

        assert server.server_address[0] == "127.0.0.1"
        assert get("/hanoi/a.wasm").headers["Content-Type"] == "application/wasm"
        assert get("/").headers["Location"] == "/hanoi/"
        assert [get(path).status for path in ("/a.wasm", "/hanoi/../secret")] == [404, 404]
        assert [get(f"/hanoi/{name}").status for name in ("%00", "%ed%a0%80", "x" * 5000)] == [404] * 3


def test_the_server_does_not_look_up_its_own_name(monkeypatch):
    monkeypatch.setattr(socket, "getfqdn", lambda name: pytest.fail("this takes 35 s on some Macs"))
    with SiteServer(0) as server:
        assert server.address == f"http://127.0.0.1:{server.socket.getsockname()[1]}/hanoi/"


@pytest.mark.parametrize("words", ["-- -1site", "-1site", "-- -site", "--lang zh -- --lang=fr"])
def test_a_folder_is_named_as_it_was_typed(tmp_path, monkeypatch, build_quickly, capsys, words):
    monkeypatch.chdir(tmp_path)
    assert main(["build", *words.split()]) == 0
    assert [path.name for path in tmp_path.iterdir()] == words.split()[-1:]


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(HanoiError, match="--port"):
        SiteServer(taken.getsockname()[1])
