"""One language's sentences, looked up by key."""

import os
import sys
from collections.abc import Mapping
from functools import cached_property
from importlib.machinery import SourceFileLoader
from typing import cast

from hanoi.locales.plurals import plural_category

FOLDER = os.path.dirname(__file__)


class Catalog:
    """Given no `text`, it reads the language's own file when a sentence is first wanted."""

    def __init__(self, code: str, text: str | None = None) -> None:
        self.code, self._text = code, text

    @cached_property
    def sentences(self) -> dict[str, str]:
        """By dotted key, such as `status.solved_one`. Empty ones are untranslated, and are left out."""
        import json  # Imported late, because `import hanoi` does not need it.

        return _flattened(json.loads(self._text or _read_file(self.code)))

    @property
    def is_complete(self) -> bool:
        """If not, it has the game's sentences, and none for Code or the command line."""
        return "finding.right.headline" in self.sentences

    def sentence(self, key: str, count: object = None) -> str:
        """The form of the sentence that goes with `count`. If this language lacks it, the English one."""
        own = self.sentences
        if count == 0 and (zero := own.get(f"{key}_zero")):  # for where usage departs from the rule
            return zero
        if isinstance(count, int) and (plural := own.get(f"{key}_{plural_category(self.code, count)}")):
            return plural
        return own[key] if key in own or self is ENGLISH else ENGLISH.sentence(key, count)


ENGLISH = Catalog("en")


def language_codes() -> list[str]:
    """The languages that have a file. The page cannot list its archive, and asks its browser instead."""
    return sorted(name.removesuffix(".json") for name in os.listdir(FOLDER) if name.endswith(".json"))


def _read_file(code: str) -> bytes:
    # This module's loader can read the file inside the page's archive too, where `open` cannot.
    loader = cast(SourceFileLoader, sys.modules[__name__].__loader__)
    return loader.get_data(os.path.join(FOLDER, f"{code}.json"))


def _flattened(group: Mapping[str, object], prefix: str = "") -> dict[str, str]:
    sentences: dict[str, str] = {}
    for name, value in group.items():
        if isinstance(value, dict):
            sentences |= _flattened(value, f"{prefix}{name}.")
        elif value:
            sentences[prefix + name] = str(value)
    return sentences
