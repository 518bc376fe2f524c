"""A build stays in its folder, recovers from its own failure, and leaves other runs alone."""

import resource
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from hanoi import HanoiError
from hanoi.site.folder import LOCK, RECORD, STAGING, recorded, write_folder
from hanoi.site.lock import locked
from hanoi.site.places import SOURCES

OLD = {"index.html": b"old", "assets/old/a.js": b"a"}
NEW = {"index.html": b"new", "assets/new/a.js": b"b"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name not in (LOCK, RECORD))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def built(tmp_path):
    write_folder(tmp_path / "site", OLD)
    return tmp_path / "site"


@pytest.mark.parametrize("earlier", [{}, OLD])
def test_a_full_disk_names_the_folder_and_loses_nothing(tmp_path, earlier):
    site = tmp_path / "site"
    if earlier:
        write_folder(site, earlier)
    done = subprocess.run(
        [sys.executable, "-B", "-m", "hanoi", "build", site],
        capture_output=True,
        cwd=SOURCES,
        env={"PATH": ""},  # no npm, for speed
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    assert done.returncode == 2
    assert done.stderr.decode().splitlines()[-1] == f"hanoi: Cannot use “{site}”: File too large."
    assert contents(site) == earlier
    write_folder(site, NEW)
    assert contents(site) == NEW


@pytest.mark.parametrize("renames", range(4))
def test_a_build_stopped_at_any_point_is_cleared_up_by_the_next(built, monkeypatch, renames):
    allowed, replace = iter(range(renames)), Path.replace

    def interrupted(path, target):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", interrupted)
        patch.setattr(shutil, "rmtree", lambda *args, **options: None)  # as if it were killed
        write_folder(built, NEW)
    write_folder(built, {"index.html": b"third"})
    assert contents(built) == {"index.html": b"third"}


@pytest.mark.parametrize("record", [b"", b"\xff\xfe\0\n\n..\n.\n/\nassets\n" + b"x" * 5000])
def test_a_damaged_record_is_replaced(built, record):
    (built / RECORD).write_bytes(record)
    write_folder(built, NEW)
    assert (contents(built), recorded(built)) == (OLD | NEW, list(NEW))


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
@pytest.mark.parametrize("name", OLD)
def test_a_linked_file_is_not_written_through(built, link, name):
    outside = built.parent / "outside"
    outside.write_text("mine")
    (built / name).unlink()
    link(built / name, outside)
    write_folder(built, NEW)
    assert (outside.read_text(), contents(built)) == ("mine", NEW)


@pytest.mark.parametrize("name", ["assets", RECORD, LOCK, STAGING])
def test_a_link_in_the_way_is_refused(built, name):
    outside = built.parent / "outside"
    outside.mkdir()
    if (built / name).exists():
        (built / name).rename(built.parent / "moved")
    (built / name).symlink_to(outside)
    with pytest.raises(HanoiError, match=f"{name}” is in the way"):
        write_folder(built, NEW)
    assert (list(outside.iterdir()), (built / "index.html").read_bytes()) == ([], b"old")


def test_nothing_is_removed_through_a_link(built):
    (built / "assets" / "old").rename(built.parent / "outside")
    (built / "assets" / "old").symlink_to(built.parent / "outside")
    write_folder(built, NEW)
    assert contents(built.parent / "outside") == {"a.js": b"a"}


def test_only_the_folders_that_a_build_empties_are_removed(built):
    (built / "assets" / "mine").mkdir()
    write_folder(built, NEW)
    assert sorted(path.name for path in (built / "assets").iterdir()) == ["mine", "new"]


def test_builds_at_once_leave_one_whole_site(tmp_path):
    sites = [{f"assets/{run}/{file}": b"x" for file in range(40)} for run in range(6)]
    with ThreadPoolExecutor(len(sites)) as pool:
        list(pool.map(lambda files: write_folder(tmp_path, files), sites))
    assert contents(tmp_path) in sites


def test_windows_locks_with_msvcrt(tmp_path, monkeypatch):
    calls = []

    def locking(descriptor, mode, length):
        calls.append(mode)
        if len(calls) > 1:
            raise PermissionError

    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_NBLCK="at once"))
        patch.setattr(sys, "platform", "win32")
        with locked(tmp_path / "lock") as first, locked(tmp_path / "lock", wait=False) as second:
            assert (first, second, calls) == (True, False, ["at once"] * 2)
