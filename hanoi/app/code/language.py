"""Which language a text is taken to be in, given the one that is chosen."""

import re

from hanoi.languages.recognising import LANGUAGE_OF_SUFFIX, language_of
from hanoi.storage.code_links import Source

SUFFIXES = {"Python": ".py", "C": ".c", "C++": ".cpp"}  # of the languages that run here

_BY_SUFFIX = {suffix: name for suffix, name in LANGUAGE_OF_SUFFIX.items() if name in SUFFIXES}
_C_PUNCTUATION = r"\)\s*[;{]"
_LEAST_LINES = 3  # of a program that is pasted beside other text


def taken_as(text: str, chosen: str) -> str | None:
    """None for text that is no program. C and C++ have too much in common to overrule a choice of either."""
    language = language_of(text)
    if chosen == "Python" or language in ("Java", "JavaScript"):
        return language
    # A short C program may show no sign of its own, or call a function that is named like Python's.
    is_like_c = re.search(_C_PUNCTUATION, text) and not re.search(r"(?m)^ *def \w", text)
    return chosen if language in ("C", "C++") or is_like_c else language


def opened_source(text: str, name: str, chosen: str) -> Source:
    """The suffix decides, unless the text is plainly C++. Output, and other languages, go where we are."""
    by_suffix, by_text = _BY_SUFFIX.get("." + name.lower().rpartition(".")[2]), _runnable(text, chosen)
    return Source("C++" if by_text == "C++" == language_of(text) else by_suffix or by_text, text)


def pasted_source(text: str, inserted: str, chosen: str) -> Source | None:
    """The program in another language that an edit brought in at one go, if it did. `text` is the result."""
    is_all = inserted.strip() == text.strip()
    if not is_all and inserted.strip().count("\n") + 1 < _LEAST_LINES:
        return None
    language = _runnable(inserted, chosen)
    is_fragment = "Python" not in (language, chosen) and not (is_all or re.search(r"\bmain\s*\(", inserted))
    return None if language == chosen or is_fragment else Source(language, inserted)


def _runnable(text: str, chosen: str) -> str:
    language = language_of(text)
    language = language if language in ("C", "C++") else taken_as(text, chosen)
    return language if language in SUFFIXES else chosen
