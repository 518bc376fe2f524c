"""The notices that travel with the site.

A package's notice is its own licence file. Whatever has none, or is compiled into the runtime, has a file in
static/licenses: a first paragraph that names it and says where the text is from, and then the text.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hanoi.puzzle.errors import HanoiError
from hanoi.site.npm import shipped_packages
from hanoi.site.places import SOURCES, STATIC

NOTICES = STATIC / "licenses"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_RULE = "=" * 80


class Notice(NamedTuple):
    heading: str
    text: str


def licences_text(modules: Path | None) -> bytes:
    """Every notice. A text that several share appears once, under all their headings."""
    kept = [Notice(*path.read_text("utf-8").split("\n\n", 1)) for path in sorted(NOTICES.glob("*.txt"))]
    notices = [Notice("Hanoi", (SOURCES / "LICENSE").read_text("utf-8")), *kept]
    if modules:
        notices += _package_notices(modules, covered={notice.heading.splitlines()[0] for notice in kept})
    by_words: dict[str, list[Notice]] = {}
    for notice in notices:
        by_words.setdefault(" ".join(notice.text.split()), []).append(notice)
    return "\n".join(map(_section, by_words.values())).encode()


def _package_notices(modules: Path, covered: set[str]) -> Iterator[Notice]:
    for folder, version in shipped_packages().items():
        # The name includes the version, so that an upgrade forces a new look at the package's notice.
        package = f"{folder.rpartition('node_modules/')[2]} {version}"
        files = [path for path in sorted((modules / folder).glob("*")) if _LICENCE_FILE.match(path.name)]
        texts = [path.read_text("utf-8", errors="replace") for path in files if path.is_file()]
        own = [Notice(package, text) for text in texts if text.strip()]
        if not own and package not in covered:
            raise HanoiError("no-notice", package=package, folder=NOTICES)
        yield from own


def _section(alike: list[Notice]) -> str:
    headings = "\n".join(notice.heading for notice in alike)
    text = alike[0].text.strip("\n")
    return f"{_RULE}\n{headings}\n{_RULE}\n\n{text}\n"
