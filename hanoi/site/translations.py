"""Each language but English as a file of its own, so that a visitor downloads only the one they read."""

import json
from typing import NamedTuple

from hanoi.locales.catalog import ENGLISH, Catalog, language_codes
from hanoi.site.places import hashed_file, integrity

# index.html carries these sentences in every language, because they are needed when no file can be fetched.
_INLINE_KEYS = ("language", "boot.file", "boot.download", "page.retry")


class Translations(NamedTuple):
    files: dict[str, dict[str, bytes]]  # by language code
    listing: dict[str, dict[str, object]]  # by language code, as static/boot/text.js describes it
    no_script: dict[str, str]  # by language code: what to say to a browser without JavaScript


def translations() -> Translations:
    result = Translations({}, {}, {})
    for catalog in map(Catalog, sorted(language_codes(), key=lambda code: code != "en")):  # English first
        code = catalog.code
        result.no_script[code] = catalog.sentence("boot.no-script")
        if code == "en":
            # All of the English for a failed start is here, so that a page that is cut short can say so.
            result.listing[code] = {"sentences": english_beginning_with("boot.", *_INLINE_KEYS)}
            continue
        text = json.dumps(catalog.sentences, ensure_ascii=False, separators=(",", ":"))
        url, content = hashed_file(f"language-{code}", ".json", text.encode())
        sentences = {key: catalog.sentence(key) for key in _INLINE_KEYS}
        result.files[code] = {url: content}
        result.listing[code] = {"url": url, "hash": integrity(content), "sentences": sentences}
    return result


def english_beginning_with(*prefixes: str) -> dict[str, str]:
    """The English sentences whose keys begin with any of the prefixes."""
    return {key: text for key, text in ENGLISH.sentences.items() if key.startswith(prefixes)}
