"""Putting a build into a folder, without touching anything that is not the build's."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from hanoi.puzzle.errors import HanoiError
from hanoi.site.lock import locked

RECORD = ".hanoi-build"  # lists what a build wrote, so that the next may remove that and nothing else
LOCK = ".hanoi-lock"
STAGING = ".hanoi-staging"


def check_folder(folder: Path) -> None:
    """Refuse a folder that is not new, empty or an earlier build, whether that build finished or not."""
    names = {path.name for path in folder.iterdir()} if folder.exists() else set()
    if RECORD not in names and names - {LOCK, STAGING}:
        raise HanoiError("foreign-folder", path=folder)
    for name in (RECORD, LOCK, STAGING):
        if (folder / name).is_symlink():
            raise HanoiError("in-the-way", path=folder / name)


def recorded(folder: Path) -> list[str]:
    try:
        return (folder / RECORD).read_text("utf-8", errors="replace").splitlines()
    except FileNotFoundError:
        return []


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Replace an earlier build. What someone has added to it, such as a CNAME or .git, stays."""
    check_folder(folder)
    folder = Path(os.path.realpath(folder))
    with locked(folder / LOCK):
        for name in files:
            _check_way(folder, folder / name)
        stale = sorted(set(recorded(folder)) - files.keys())
        staging = folder / STAGING
        shutil.rmtree(staging, ignore_errors=True)  # left by a run that was killed
        # The record covers both builds until the old one is gone. A page comes after the files it names.
        steps = [
            (RECORD, "\n".join([*files, *stale]).encode()),
            *sorted(files.items(), key=lambda file: "/" not in file[0]),
        ]
        try:
            # All is written before anything is replaced, so a full disk leaves the old site whole.
            staging.mkdir()
            for number, (_, content) in enumerate(steps):
                (staging / str(number)).write_bytes(content)
            (staging / RECORD).write_bytes("\n".join(files).encode())
            # Renaming replaces a link, where writing would follow it.
            for number, (name, _) in enumerate(steps):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (staging / str(number)).replace(folder / name)
            for name in stale:
                _remove(folder, folder / name)
            (staging / RECORD).replace(folder / RECORD)
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def _folders_between(folder: Path, path: Path) -> list[Path]:
    """The folders between `folder` and `path`, innermost first."""
    return [folder / parent for parent in path.relative_to(folder).parents[:-1]]


def _is_direct(path: Path) -> bool:
    """Whether the path contains no symbolic links and no `..`."""
    return Path(os.path.realpath(path)) == path


def _check_way(folder: Path, path: Path) -> None:
    for parent in reversed(_folders_between(folder, path)):
        if not _is_direct(parent) or parent.is_file():
            raise HanoiError("in-the-way", path=parent)
    if path.is_dir() and not path.is_symlink():
        raise HanoiError("in-the-way", path=path)


def _remove(folder: Path, path: Path) -> None:
    """Remove an old file, and the folders that this leaves empty. A damaged record may name anything."""
    if os.path.lexists(path) and path.is_relative_to(folder) and _is_direct(path.parent):
        if path.is_dir() or path == folder / LOCK:
            return
        path.unlink()
        with suppress(OSError):  # stops at the first folder that is not empty
            for parent in _folders_between(folder, path):
                parent.rmdir()
