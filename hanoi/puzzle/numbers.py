"""Whole numbers as people write them: 1,000,000 or 1e6 or 2^63-1."""

import operator
import re

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import MAX_DIGITS
from hanoi.puzzle.message import as_text, quote

# Not Unicode normalisation, which would turn 2⁶³ into 263.
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    ord(odd): ord(plain) for odd, plain in zip("\u3000\u00a0\u2009\u202f−", "    -", strict=True)
}
_DIGITS = r"(?:[0-9]{1,3}(?:(?:[,_][0-9]{3})+|(?:[ ][0-9]{3})+)|[0-9]+)"
# These patterns are compiled on first use, so that the page starts sooner.
_NUMBER = rf"""(?x)(?P<sign>[+-]?)(?P<base>{_DIGITS})
    (?: [eE]\+?(?P<zeros>[0-9]+)
      | \s*(?:\^|\*\*)\s*(?P<exponent>{_DIGITS})(?:\s*(?P<offset_sign>[+-])\s*(?P<offset>{_DIGITS}))?
    )?"""
_FRACTION = r"[+-]?(?:[0-9]*\.[0-9]+(?:[eE][+-]?[0-9]+)?|[0-9]+(?:/|[eE]-|\^-|\*\*-)[0-9]+)"
_TOO_LARGE = 10**MAX_DIGITS


def half_width(text: str) -> str:
    """The text with full-width letters, digits and signs, as a Chinese keyboard types them, made ASCII."""
    return text if text.isascii() else text.translate(_HALF_WIDTH)


def read_number(text: str) -> int:
    """The integer that the text spells. Its size is bounded before any power is computed."""
    text = text.strip()
    try:
        number = _evaluate(text)
    except OverflowError:
        number = _TOO_LARGE
    if abs(number) >= _TOO_LARGE:
        raise HanoiError("number-too-long", text=quote(text), limit=MAX_DIGITS)
    return number


def as_integer(value: object) -> int:
    """An argument that must be an int. A float is refused: it cannot tell 2^63 from its neighbours."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise HanoiError("not-an-integer", text=quote(as_text(value, repr)))
    return operator.index(value)


def _evaluate(text: str) -> int:
    if len(text) > 2 * MAX_DIGITS:
        raise OverflowError
    plain = half_width(text)
    parts = re.fullmatch(_NUMBER, plain)
    if not parts:
        raise HanoiError("fraction" if re.fullmatch(_FRACTION, plain) else "not-a-number", text=quote(text))
    number = _digits(parts["base"])
    if parts["zeros"]:
        number *= _power(10, _digits(parts["zeros"]))
    if parts["exponent"]:
        number = _power(number, _digits(parts["exponent"]))
    if parts["sign"] == "-":
        number = -number
    if parts["offset"]:
        number += _digits(parts["offset"]) * (-1 if parts["offset_sign"] == "-" else 1)
    return number


def _digits(grouped: str) -> int:
    digits = grouped.replace(",", "").replace("_", "").replace(" ", "")
    if len(digits) > MAX_DIGITS:
        raise OverflowError
    return int(digits)


def _power(base: int, exponent: int) -> int:
    if (base.bit_length() - 1) * exponent > _TOO_LARGE.bit_length():
        raise OverflowError
    return int(base**exponent)
