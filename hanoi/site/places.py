"""Where the page's sources are, and where downloads and builds are kept."""

import os
import re
import sys
from base64 import b64encode
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path

from hanoi.puzzle.message import Message

Report = Callable[[Message], None]

PACKAGE = Path(__file__).resolve().parent.parent
_IN_WHEEL = PACKAGE / "site" / "page"
SOURCES = _IN_WHEEL if _IN_WHEEL.is_dir() else PACKAGE.parent
STATIC = SOURCES / "static"
# Only the worker runs and examines a program. The page reads its diagnosis, and checks pasted output.
_ONLY_IN_WORKER = re.compile(
    r"hanoi/(grading/(?!exercises|classwork/|__)|grading/classwork/(choosing|files|gathering|programs|students)"
    r"|languages/(program|carrying|c/|python/(?!files|__))|reading/statements"
    r"|judge/(answers|blame|explaining|letters|mending|roles|runaway|showing|side_claims|sightings|solution))"
)


def cache_folder() -> Path:
    if chosen := os.environ.get("HANOI_CACHE"):
        return Path(chosen).resolve()
    usual = {"win32": Path.home() / "AppData" / "Local", "darwin": Path.home() / "Library" / "Caches"}
    root = os.environ.get("XDG_CACHE_HOME") or usual.get(sys.platform, Path.home() / ".cache")
    return Path(root) / "hanoi-game"


def digest(parts: Iterable[bytes]) -> str:
    """A short name that changes whenever the content does."""
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:12]


def integrity(content: bytes) -> str:
    """The hash by which a browser checks a file, or allows an inline script."""
    return "sha256-" + b64encode(sha256(content).digest()).decode()


def hashed_file(name: str, suffix: str, content: bytes) -> tuple[str, bytes]:
    """A file of the site, and an address for it that changes whenever its content does."""
    return f"assets/{name}-{digest([content])}{suffix}", content


def hashed_folder(name: str, contents: dict[str, bytes]) -> tuple[str, dict[str, bytes]]:
    """The address of a folder that changes whenever its contents do, and those contents by address."""
    folder = f"assets/{name}-{digest(contents.values())}/"
    return folder, {folder + file: content for file, content in contents.items()}


def page_modules() -> dict[str, bytes]:
    """The Python that runs in the page, by path."""
    return {
        path: source
        for path, source in _modules_without("cli", "draw", "pictures.py", "site").items()
        if not _ONLY_IN_WORKER.match(path)
    }


def worker_modules() -> dict[str, bytes]:
    """The Python that tries a program in the worker, by path."""
    return _modules_without("cli", "site", "web", "app", "storage", "draw", "pictures.py")


def _modules_without(*layers: str) -> dict[str, bytes]:
    """The package's source files, less these layers. English comes too, as the fallback of every language."""
    files = [*sorted(PACKAGE.rglob("*.py")), PACKAGE / "locales" / "en.json"]
    paths = (path.relative_to(PACKAGE.parent) for path in files)
    return {
        path.as_posix(): (PACKAGE.parent / path).read_bytes()
        for path in paths
        if path.parts[1] not in (*layers, "__main__.py")
    }
