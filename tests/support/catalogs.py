"""The sentences of Play, Home, Learn and More. Run as a module, it prints them as a catalog."""

import json
import re
from functools import reduce

from hanoi.locales.catalog import ENGLISH
from hanoi.site.places import PACKAGE, SOURCES, STATIC

_CODE_GROUPS = [
    "blame",
    "check",
    "class",
    "cli",
    "effect",
    "exercise",
    "finding",
    "form",
    "grade",
    "mistake",
    "remark",
    "report",
    "run",
    "sizes",
]
_CODE_FOLDERS = ("cli", "site", "grading", "judge", "languages", "reading", "code", "locales")
_ALWAYS = ("boot.", "run.was-")  # The second are notices that outlast Code.


def game_sentences():
    """A sentence is left out if it is in one of Code's groups, or only Code or the command line names it."""
    game, code = _named_in_sources()

    def is_needed(key):
        names = {key, key.removeprefix("error.")}
        if names & game or key.startswith(_ALWAYS):
            return True
        return key.partition(".")[0] not in _CODE_GROUPS and not names & code

    return {name: text for name, text in ENGLISH.sentences.items() if is_needed(name.partition("_")[0])}


def _named_in_sources():
    html = (SOURCES / "index.html").read_text("utf-8")
    before, code_screens, after = re.split(r'(?s)(<section id="code".*</section>)(?=\s*</)', html, maxsplit=1)
    texts = {False: before + after, True: code_screens}
    for path in [*PACKAGE.rglob("*.py"), *STATIC.rglob("*.js")]:
        is_code = bool(set(path.relative_to(SOURCES).parts) & set(_CODE_FOLDERS))
        texts[is_code] += path.read_text("utf-8")
    return [set(re.findall(r"""(?<=["'])[a-z0-9.-]+(?=["'])""", texts[is_code])) for is_code in (False, True)]


if __name__ == "__main__":
    catalog = {}
    for name, text in game_sentences().items():
        *groups, last = name.split(".")
        reduce(lambda outer, group: outer.setdefault(group, {}), groups, catalog)[last] = text
    print(json.dumps(catalog, indent=2, ensure_ascii=False))
