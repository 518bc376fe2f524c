"""Installing the pinned npm packages: PyScript, Pyodide, CodeMirror and esbuild."""

import json
import shutil
import subprocess
import sys
import tempfile
from itertools import chain
from pathlib import Path

from hanoi.puzzle.message import Message
from hanoi.site.file_errors import os_errors_about
from hanoi.site.lock import locked
from hanoi.site.places import SOURCES, Report, cache_folder, digest

CDN = "https://cdn.jsdelivr.net"
MANIFESTS = ("package.json", "package-lock.json")
# esbuild's program for each platform is an optional package.
_INSTALL_OPTIONS = ("--omit=dev", "--include=optional", "--ignore-scripts", "--no-audit", "--no-fund")


def pinned_versions() -> dict[str, str]:
    versions: dict[str, str] = json.loads((SOURCES / "package.json").read_bytes())["dependencies"]
    return versions


def browser_versions() -> dict[str, str]:
    """The oldest version of each browser that package.json lists, under esbuild's name for the browser."""
    entries = json.loads((SOURCES / "package.json").read_bytes())["browserslist"]
    return dict(entry.replace("ios_saf", "ios").split(" >= ") for entry in entries)


def esbuild_in(modules: Path) -> Path | None:
    """The esbuild program. npm installs only the one that suits this machine."""
    return next(chain(modules.glob("@esbuild/*/bin/esbuild"), modules.glob("@esbuild/*/esbuild.exe")), None)


def shipped_packages() -> dict[str, str]:
    """The version of every package that the site may carry code from, by folder."""
    packages = json.loads((SOURCES / "package-lock.json").read_bytes())["packages"]
    return {
        path.removeprefix("node_modules/"): info["version"]
        for path, info in packages.items()
        if path and "dev" not in info and "esbuild" not in path
    }


def find_npm() -> str | None:
    # On Windows a shell script named npm lies beside the real one, and may be found (python/cpython#109590).
    return (sys.platform == "win32" and shutil.which("npm.cmd")) or shutil.which("npm")


def install_in(folder: Path, npm: str, sources: Path) -> str | None:
    """Install what the manifests in `sources` pin. Returns why that failed, or None if it did not."""
    for name in MANIFESTS:
        shutil.copy(sources / name, folder)
    return run([npm, "ci", *_INSTALL_OPTIONS], str(folder))


def find_packages(report: Report) -> Path | None:
    """A node_modules folder with the pinned versions, installed if need be. None if npm cannot give one."""
    if (npm := find_npm()) is None:
        report(Message("cli.no-npm", host=CDN))
        return None
    home = cache_folder() / f"npm-{digest((SOURCES / name).read_bytes() for name in MANIFESTS)}"
    for modules in (SOURCES / "node_modules", home / "node_modules"):
        if _is_pinned(modules):
            return modules
    report(Message("cli.installing"))
    with os_errors_about(home), locked(home / "lock"):
        # Another run may have installed it while this one waited, and be reading it now.
        return home / "node_modules" if _is_pinned(home / "node_modules") else _install(npm, home, report)


def _install(npm: str, home: Path, report: Report) -> Path | None:
    # Moved into place only when whole, so that an interrupted install is never mistaken for one.
    with tempfile.TemporaryDirectory(dir=home) as scratch:
        if reason := install_in(Path(scratch), npm, SOURCES):
            report(Message("cli.npm-failed", reason=reason, host=CDN))
            return None
        shutil.rmtree(home / "node_modules", ignore_errors=True)
        Path(scratch, "node_modules").rename(home / "node_modules")
    return home / "node_modules"


def run(command: list[str], folder: str) -> str | None:
    """Run a program. Returns why it failed, in one line, or None if it did not."""
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    except OSError as error:
        return str(error)
    if done.returncode == 0:
        return None
    lines = [line.strip() for line in done.stderr.splitlines() if "error" in line.lower() and len(line) < 300]
    return lines[0] if lines else f"exit status {done.returncode}"


def _is_pinned(modules: Path) -> bool:
    try:
        return esbuild_in(modules) is not None and all(
            json.loads((modules / name / "package.json").read_bytes())["version"] == version
            for name, version in pinned_versions().items()
        )
    except (OSError, ValueError):
        return False
