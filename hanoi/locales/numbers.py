"""Whole numbers as each language writes them. The conventions are Unicode CLDR's."""

import re

_SEPARATORS = {"de": ".", "es": ".", "fr": "\u202f", "pt": ".", "ru": "\xa0", "vi": "."}
_SMALLEST_GROUPED = {"es": 10_000}


def grouped(number: int, code: str) -> str:
    """Such as 1,023 in English, and 1.023 in German."""
    code = code.partition("_")[0]
    if abs(number) < _SMALLEST_GROUPED.get(code, 0):
        return str(number)
    return f"{number:,}".replace(",", _SEPARATORS.get(code, ","))


def ungrouped(text: str, code: str) -> str:
    """Take a language's own separators out of what was typed, where they stand between groups of three."""
    separator = _SEPARATORS.get(code.partition("_")[0], ",")
    between = r"\s" if separator.isspace() else re.escape(separator)
    return re.sub(between, "", text) if re.fullmatch(rf"\s*\d{{1,3}}({between}\d{{3}})+\s*", text) else text
