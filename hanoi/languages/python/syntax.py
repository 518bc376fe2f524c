"""Plain words for a file that Python cannot read."""

import re
import sys
from itertools import pairwise

from hanoi.judge.finding import Finding, clipped, found
from hanoi.judge.trace import Ending

_WIDE = {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F) if not chr(code).isalpha()}
_WIDE |= zip("【】“”‘’。\u3000\u00a0", "[]\"\"''.  ", strict=True)
_OLD_PRINT = re.compile(r"^(\s*(?:.*: *)?)print(?: +(?=\w)| *(?=[\"']))(.*?)\s*$")
# The first of these that Python's message matches gives the kind.
_KINDS = {
    "expected an indented block": "needs-indent",
    "unindent does not match|inconsistent use of tabs": "uneven-indent",
    "expected ':'": "colon",
    "never closed|unmatched|does not match opening|unterminated": "unpaired",
    "'==' ": "equals",
}


def explain_syntax(source: str, error: Exception) -> tuple[Ending, Finding]:
    said = error.msg if isinstance(error, SyntaxError) else str(error)
    quote = clipped(f"{type(error).__name__}: {said}", 200)
    if not isinstance(error, SyntaxError) or not error.lineno:
        return "syntax", Finding("not-a-program", quote=quote)
    lines = source.split("\n")
    line = min(error.lineno, len(lines))
    for number, text in enumerate(lines, 1):
        if _OLD_PRINT.match(text):
            return "unknown", Finding(
                "python-2", number, quote=quote, mended=_OLD_PRINT.sub(r"\1print(\2)", text)
            )
    if said.startswith("f-string") and sys.version_info < (3, 12):
        return "unknown", Finding("newer-python", line, quote=quote)
    finding = _indented(lines, line) if said == "unexpected indent" else _cause(lines[line - 1], line, said)
    return "syntax", finding._replace(quote=quote) if finding.line == line else finding


def _indented(lines: list[str], line: int) -> Finding:
    """Either this line stands too far in, or the one before it has dropped out of their function."""
    above = [number for number in range(line - 1, 0, -1) if lines[number - 1].strip()[:1] not in ("", "#")]
    text, before = lines[line - 1], lines[above[0] - 1] if above else ""
    is_in_function = any(_indent(lines[number - 1]) == _indent(text) for number in above)
    if is_in_function and not _indent(before):
        first = next(below for below, number in pairwise(above) if _indent(lines[number - 1]))
        return found("dropped-out", first)._replace(mended=_indent(text) + lines[first - 1])
    return found("extra-indent", line)._replace(mended=_indent(before) + text.lstrip())


def _indent(text: str) -> str:
    return text.removesuffix(text.lstrip())


def _cause(text: str, line: int, said: str) -> Finding:
    if text.lstrip().startswith(("```", ">>>")):
        return found("copied-marks", line, marks=text.lstrip()[:3])
    code = re.sub(r"""("[^"]*"|'[^']*'|#.*)""", lambda quoted: "_" * len(quoted[0]), text)
    if wide := [character for character in code if character in _WIDE]:
        mended = "".join(_WIDE.get(bare, written) for bare, written in zip(code, text, strict=True))
        return found("wide-space" if wide[0].isspace() else "wide-mark", line, mark=wide[0])._replace(
            mended=mended
        )
    if re.match(r"\s*def\b.*[(,]\s*from\s*[,)=]", code):
        return found("reserved-word", line)
    if re.match(r"\s*else\s+if\b", code):
        return found("else-if", line)._replace(mended=re.sub(r"else\s+if", "elif", text, count=1))
    kind = next((kind for words, kind in _KINDS.items() if re.search(words, said)), "syntax")
    guesses = {"colon": text.rstrip() + ":", "equals": re.sub(r"(?<![=!<>])=(?!=)", "==", text, count=1)}
    return Finding(kind, line, mended=guesses.get(kind))
