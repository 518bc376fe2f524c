"""`hanoi play` installs its packages once, and serves a site that is up to date and its own."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from hanoi.site.compiler import LISTING, compiler_address
from hanoi.site.places import SOURCES
from tests.support.checkout import Checkout

# It installs a link to the project's own packages, once the test lets it, and counts its runs.
FAKE_NPM = """#!{python}
import os, pathlib, time
here = pathlib.Path(__file__).parent
with open(here / "runs", "a") as runs:
    print(os.path.basename(__file__), file=runs)
while (here / "hold").exists():
    time.sleep(0.01)
os.symlink({modules}, "node_modules")
"""


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch, compiler):
    """The compiler is found first, in the usual cache."""
    monkeypatch.setenv("HANOI_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """The only folder on PATH. It holds npm, under its usual name and under its name on Windows."""
    folder = tmp_path / "bin"
    folder.mkdir()
    for name in ("npm", "npm.cmd"):
        script = FAKE_NPM.format(python=sys.executable, modules=json.dumps(str(SOURCES / "node_modules")))
        (folder / name).write_text(script)
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    return folder


@contextmanager
def playing(checkout):
    """Gives a function that fetches a file. When it ends, `checkout.said` is what the command reported."""
    with checkout.start("play", "--port", "0", "--no-open") as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/hanoi/", process.stdout.readline())[0]
            yield lambda path="": urlopen(address + path).read().decode()
        finally:
            process.terminate()
            checkout.said = process.stderr.read()


def test_a_site_that_is_being_served_is_never_rebuilt(tmp_path, without_npm):
    checkout = Checkout(tmp_path)
    with playing(checkout) as first:
        checkout.edit("index.html", "<body>", "<body><!-- edited -->")
        with playing(checkout) as second:
            assert ["edited" in page() for page in (first, second)] == [False, True]
    with playing(checkout) as third:
        assert "edited" in third()
    assert len([path for path in (tmp_path / "cache").iterdir() if path.is_dir()]) == 2


def test_it_builds_again_only_when_a_source_has_changed(tmp_path, without_npm):
    def builds():
        with playing(checkout):
            pass
        return "Building" in checkout.said

    checkout = Checkout(tmp_path)
    assert [builds(), builds()] == [True, False]
    checkout.edit("hanoi/site/precompile.mjs", "\n", "\n\n")
    assert builds()


def test_runs_at_once_install_the_packages_once(tmp_path, programs):
    checkout = Checkout(tmp_path, with_packages=False)
    (programs / "hold").touch()
    with checkout.start("build", "one") as one, checkout.start("build", "two") as two:
        first_words = [run.stderr.readline().split()[0] for run in (one, two)]
        (programs / "hold").unlink()
        assert (first_words, one.wait(), two.wait()) == (["Installing"] * 2, 0, 0)
    # This npm gives no compiler, so each run tries for that, and builds without it.
    assert (programs / "runs").read_text() == "npm\n" * 3
    assert all(list((tmp_path / site).glob("assets/editor-*.js")) for site in ("one", "two"))


def test_windows_runs_npm_cmd_and_not_the_shell_script(tmp_path, programs):
    checkout = Checkout(tmp_path, with_packages=False)
    on_windows = (
        "import sys, types; from hanoi.site import npm; npm.sys = types.SimpleNamespace(platform='win32')"
    )
    subprocess.run(
        [sys.executable, "-c", f"{on_windows}; npm.find_packages(print)"], cwd=checkout.folder, check=True
    )
    assert (programs / "runs").read_text() == "npm.cmd\n"


def test_the_compiler_is_left_alone_until_the_page_asks_for_it(tmp_path, programs, compiler):
    checkout, listing = Checkout(tmp_path), compiler_address() + LISTING
    with playing(checkout) as fetch:
        assert compiler_address() in fetch() and not (programs / "runs").exists()
        with pytest.raises(HTTPError, match="503"):  # This npm gives no compiler.
            fetch(listing)
        (tmp_path / "cache" / compiler.name).symlink_to(compiler)
        assert fetch(listing) == (compiler / "site" / LISTING).read_text()
