"""Which form of a sentence goes with a whole number. The rules and their names are Unicode CLDR's."""

from collections.abc import Callable


def _no_plural(count: int) -> str:
    return "other"


def _english(count: int) -> str:
    return "one" if count == 1 else "other"


def _spanish(count: int) -> str:
    return "many" if count and count % 1_000_000 == 0 else _english(count)


def _french(count: int) -> str:
    return "one" if count == 0 else _spanish(count)


def _vietnamese(count: int) -> str:
    return "one" if count <= 1 else "other"


def _russian(count: int) -> str:
    if 11 <= count % 100 <= 14:
        return "many"
    return {1: "one", 2: "few", 3: "few", 4: "few"}.get(count % 10, "many")


RULES: dict[str, Callable[[int], str]] = {
    "de": _english,
    "en": _english,
    "es": _spanish,
    "fr": _french,
    "ja": _no_plural,
    "ko": _no_plural,
    "pt": _french,
    "ru": _russian,
    "vi": _vietnamese,
    "zh": _no_plural,
}


def plural_category(code: str, count: int) -> str:
    """The category of a count in a language. A regional code, such as `pt_br`, uses its language's rule."""
    return RULES.get(code.partition("_")[0], _no_plural)(abs(count))
