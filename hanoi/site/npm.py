"""Getting the pinned PyScript and Pyodide."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from hanoi.puzzle.message import Message
from hanoi.site.places import SOURCES, Report, cache_folder, digest

CDN = "https://cdn.jsdelivr.net"
_MANIFESTS = ("package.json", "package-lock.json")


def pinned_versions() -> dict[str, str]:
    versions: dict[str, str] = json.loads((SOURCES / "package.json").read_bytes())["dependencies"]
    return versions


def bundled_packages() -> list[str]:
    """The runtime's packages and all that they depend on."""
    packages = json.loads((SOURCES / "package-lock.json").read_bytes())["packages"]
    return [
        path.removeprefix("node_modules/") for path, info in packages.items() if path and "dev" not in info
    ]


def find_runtime(report: Report) -> Path | None:
    """A node_modules folder with the pinned versions, installed if need be. None if npm cannot give one."""
    npm = shutil.which("npm")
    if npm is None:
        report(Message("cli.no-npm", host=CDN))
        return None
    home = cache_folder() / f"npm-{digest((SOURCES / name).read_bytes() for name in _MANIFESTS)}"
    for modules in (SOURCES / "node_modules", home / "node_modules"):
        if _is_pinned(modules):
            return modules
    report(Message("cli.installing"))
    home.mkdir(parents=True, exist_ok=True)
    # Moved into place only when whole, so that an interrupted install is never mistaken for one.
    with tempfile.TemporaryDirectory(dir=home) as scratch:
        for name in _MANIFESTS:
            shutil.copy(SOURCES / name, scratch)
        if reason := run([npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"], scratch):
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
        return all(
            json.loads((modules / name / "package.json").read_bytes())["version"] == version
            for name, version in pinned_versions().items()
        )
    except (OSError, ValueError):
        return False
