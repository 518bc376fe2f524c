"""A program as part of a link: `code=…&language=c`. Its source is deflated, and written in base64url."""

import binascii
import re
import zlib
from typing import NamedTuple

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import PROGRAM_CHARACTERS
from hanoi.puzzle.message import quote

LONGEST_CODE = 32_000  # characters of a link

_NAMES = {"Python": "python", "C": "c", "C++": "cpp"}
_LANGUAGES = {name: language for language, name in _NAMES.items()} | {"c++": "C++"}
_TO_URL, _FROM_URL = str.maketrans("+/", "-_", "=\n"), str.maketrans("-_", "+/")
_RAW, _WRAPPED = -zlib.MAX_WBITS, zlib.MAX_WBITS
_MOST_BYTES = 4 * PROGRAM_CHARACTERS


class Source(NamedTuple):
    language: str
    text: str


def write_code(source: Source) -> str:
    deflated = zlib.compress(source.text.encode(errors="replace"), level=9, wbits=_RAW)
    code = binascii.b2a_base64(deflated).decode().translate(_TO_URL)
    return f"code={code}&language={_NAMES[source.language]}"


def check_fits(source: Source) -> None:
    """Refuse to make a link that could not be opened."""
    if len(source.text) > PROGRAM_CHARACTERS:
        raise HanoiError("code-link-program-too-long", limit=PROGRAM_CHARACTERS)
    if len(write_code(source)) > LONGEST_CODE:
        raise HanoiError("code-link-too-long", limit=LONGEST_CODE)


def read_code(code: str, language: str = "python") -> Source:
    text = re.sub(r"\r\n?", "\n", _inflated(code.strip().rstrip("=")).decode("utf-8-sig", errors="replace"))
    if len(text) > PROGRAM_CHARACTERS:
        raise HanoiError("code-link-program-too-long", limit=PROGRAM_CHARACTERS)
    if (name := language.strip().lower()) not in _LANGUAGES:
        raise HanoiError("code-link-language", text=quote(language), choices=", ".join(_NAMES.values()))
    return Source(_LANGUAGES[name], text)


def _inflated(code: str) -> bytes:
    if not re.fullmatch(r"[\w+/-]*", code, re.ASCII) or len(code) % 4 == 1:
        raise HanoiError("code-link-cut")
    deflated = binascii.a2b_base64(code.translate(_FROM_URL) + "==")
    for form in (_WRAPPED, _RAW):
        inflater = zlib.decompressobj(form)
        try:
            content = inflater.decompress(deflated, _MOST_BYTES + 1)
        except zlib.error:
            continue
        if len(content) > _MOST_BYTES:
            raise HanoiError("code-link-program-too-long", limit=PROGRAM_CHARACTERS)
        if inflater.eof and not inflater.unused_data:
            return content
    raise HanoiError("code-link-cut")
