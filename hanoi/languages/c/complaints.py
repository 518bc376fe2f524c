"""Clang's errors, and the warnings that explain a wrong run, as findings."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hanoi.judge.finding import Finding, clipped, found
from hanoi.judge.trace import Ending
from hanoi.languages.c.instrumenting import FILE
from hanoi.languages.c.source import Source

_COMPLAINT = r"(?m)^(\S+?):(\d+):\d+: (?:fatal )?(error|warning|note): (.*)"
_FIX = r"^fix-it:.*?\{\d+:(\d+)-\d+:(\d+)\}:\"(.*)\""
_PLATFORM_HEADER = r"(?i)#\s*include\s*[<\"](windows|conio|dos|process|stdafx|pch|tchar)\.h"
_UNKNOWN = r"(?:undeclared identifier|unknown type name|undefined symbol:) '?(\w+)"
# Each kind of slip: the words of Clang's warning, and what its line must hold.
_SLIPS = {
    "equals": ("assignment as a condition", r"\([^=!<>]*\w\s*=\s*\d+\s*\)"),
    "no-ampersand": (r"type '[\w ]+ \*' but the argument has type '[\w ]+'", "scanf"),
    "wrong-format": (r"type 'char \*' but the argument has type '(char|int)'|more '%' conversions", "printf"),
    "empty-body": ("statement has empty body", "if"),
    "text-for-char": (r"passing 'char\[2\]' to parameter of type '(char|int)'", ""),
}


class Complaint(NamedTuple):
    line: int  # 0 outside the program's own text
    severity: str
    words: str
    mended: str | None = None


def complaints_in(errors: str, source: Source) -> list[Complaint]:
    """Each comes with its line as Clang would mend it, if Clang says how."""
    complaints: list[Complaint] = []
    for file, line, severity, words, start, end, new in re.findall(f"{_COMPLAINT}|{_FIX}", errors):
        if severity:
            complaints.append(Complaint(int(line) * (file == FILE), severity, words))
        elif complaints:
            old = source.line(complaints[-1].line).encode()  # Clang counts columns in bytes.
            mended = (old[: int(start) - 1] + new.encode() + old[int(end) - 1 :]).decode(errors="replace")
            complaints[-1] = complaints[-1]._replace(mended=mended)
    return complaints


def explain_errors(errors: str, source: Source) -> tuple[Ending, Finding]:
    complaints = complaints_in(errors, source)
    first = next((at for at, each in enumerate(complaints) if each.severity == "error"), None)
    if first is None:
        return "unknown", Finding("judge-failed", quote=clipped(errors, 200))
    error = complaints[first]
    # An error inside a template is followed by the lines that led to it.
    line = next((each.line for each in complaints[first:] if each.line), None)
    if not line and (included := re.search(rf"included from {FILE}:(\d+)", errors)):
        return "unknown", Finding("not-available", int(included[1]), quote=clipped(error.words, 200))
    if not line:
        return "unknown", Finding("not-called", quote=clipped(error.words, 200))
    unknown = re.search(_UNKNOWN, error.words)
    if "file not found" in error.words or (unknown and _may_be_of_the_platform(unknown[1], source)):
        return "unknown", Finding("not-available", line, quote=clipped(error.words, 200))
    if mark := re.search(r"[^\w\x00-\x7f]", source.code.split("\n")[line - 1]):
        finding = found("wide-space" if mark[0].isspace() else "wide-mark", line, mark=mark[0])
    elif unknown:
        finding = found("undeclared", line, name=clipped(unknown[1]))
    else:
        finding = found("semicolon" if error.words.startswith("expected ';'") else "not-compiled", line)
    return "syntax", finding._replace(quote=clipped(error.words, 200), mended=error.mended)


def slips_in(warnings: str, source: Source) -> Iterator[Finding]:
    for complaint in complaints_in(warnings, source):
        text = source.line(complaint.line)
        for kind, (words, code) in _SLIPS.items():
            if complaint.line and re.search(words, complaint.words) and re.search(code, text):
                yield Finding(kind, complaint.line, {}, clipped(complaint.words, 200), _mended(kind, text))


def _mended(kind: str, text: str) -> str | None:
    edits = {
        "equals": (r"(?<![=!<>])=(?!=)", "=="),
        "no-ampersand": (r",\s*(?=\w+\s*[,)])", ", &"),
        "empty-body": (r"\)\s*;", ")"),
        "text-for-char": (r'"(\w)"', r"'\1'"),
    }
    return re.sub(*edits[kind], text, count=kind in ("equals", "empty-body")) if kind in edits else None


def explain_linker(errors: str, source: Source) -> tuple[Ending, Finding]:
    """A function that is called, but that neither the program nor the library has."""
    missing = re.search(_UNKNOWN, errors)
    use = missing and re.search(rf"\b{missing[1]}\s*\(", source.code)
    if not (missing and use):
        return "unknown", Finding("judge-failed", quote=clipped(errors, 200))
    name, line = missing[1], source.line_at(use.start())
    if _may_be_of_the_platform(name, source) or re.search(r'#\s*include\s*"', source.text):
        return "unknown", Finding("not-available", line, quote=f"undefined symbol: {clipped(name)}")
    return "syntax", found("undeclared", line, name=clipped(name))


def _may_be_of_the_platform(name: str, source: Source) -> bool:
    """Our stand-ins for the headers of Windows lack most of what the real ones have."""
    is_secure_variant = name.endswith("_s") or name.startswith("_") or name in ("itoa", "strrev")
    is_like_theirs = len(name) > 3 and (name[0].isupper() or re.search(rf"\b{name}\s*(\(|<<)", source.code))
    return is_secure_variant or bool(is_like_theirs and re.search(_PLATFORM_HEADER, source.text))
