"""The source in a Python file or a notebook."""

import json
import re
from contextlib import suppress
from importlib.util import decode_source

from hanoi.puzzle.errors import HanoiError
from hanoi.reading.decoding import decode, decode_chunks


def text_in(content: bytes) -> str:
    """What an editor should show of a file whose name is not known."""
    is_notebook = content.lstrip()[:1] == b"{" and b'"cell_type"' in content
    return re.sub(r"\r\n?", "\n", source_in_notebook(content) if is_notebook else source_in(content))


def source_in(content: bytes) -> str:
    """A file that declares its encoding is read as Python reads it."""
    if re.match(rb"(.*\n)?\s*#.*coding[:=]", content[:400]):
        with suppress(SyntaxError, UnicodeError, LookupError):
            return decode_source(content)
    # A stray byte in a comment should not fail a student.
    text = "".join(decode_chunks([content], errors="replace"))
    if "\0" in text or 10 * text.count("\ufffd") > len(text):
        raise HanoiError("unknown-encoding")
    return text


def source_in_notebook(content: bytes) -> str:
    """Its cells of code, one after another. Lines for the notebook itself, such as %time, become comments."""
    try:
        if '"cells"' not in (text := decode(content)):  # Other JSON may nest too deep for the page's stack.
            raise ValueError
        cells = ["".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise HanoiError("not-a-notebook") from None
    code = "".join(cell.rstrip("\n") + "\n" for cell in cells)
    return re.sub(r"(?m)^(?=[%!])", "# ", re.sub(r"(?m)^%time(?:it)? ", "", code))
