import pytest

from hanoi.site.build import build_site
from hanoi.site.compiler import compiler_folder
from hanoi.site.lock import locked


@pytest.fixture(scope="session")
def made_once(tmp_path_factory, worker_id):
    """Gives a folder that `make(folder)` has filled. The parallel workers of a run share it."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def folder(name, make):
        with locked(shared / f"{name}.lock"):
            if not (shared / f"{name}.done").exists():
                make(shared / name)
                (shared / f"{name}.done").touch()
        return shared / name

    return folder


@pytest.fixture(scope="session")
def site(made_once):
    """The site exactly as it is published."""

    def build(folder):
        reported = []
        build_site(folder, reported.append)
        expected = {"cli.installing", "cli.preparing-compiler", "cli.building"}
        assert {message.key for message in reported} <= expected, reported

    return made_once("site", build)


@pytest.fixture
def without_npm(monkeypatch):
    """A machine with Python alone, where a build is also quick."""
    monkeypatch.setenv("PATH", "")


@pytest.fixture(scope="session")
def compiler():
    """The folder of Clang, which is installed if it is not in the cache."""
    return compiler_folder(lambda message: None)
