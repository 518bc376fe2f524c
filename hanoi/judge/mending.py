"""Ways to rewrite a blamed line, in any language that writes calls as Python and C do.

Each is only a guess until it has been run.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from hanoi.judge.blame import Fault


def mended_lines(
    text: str, fault: Fault, function: str, parameters: Sequence[str], pegs: Sequence[str]
) -> Iterator[str]:
    """`pegs` are those of the function's parameters that hold a peg."""
    if fault.finding.mended:
        yield fault.finding.mended
    if fault.arguments:
        for call in re.finditer(rf"(?<!\w){re.escape(function)}\s*\(", text):
            yield _with_arguments(text, call.end(), parameters, fault.arguments)
    if fault.pegs:
        yield from _with_pegs(text, pegs, *fault.pegs)


def _with_arguments(text: str, start: int, parameters: Sequence[str], wanted: Mapping[str, str]) -> str:
    edits = []
    for parameter, (begin, end) in zip(parameters, _arguments(text, start), strict=False):
        parts = re.fullmatch(r"\s*(?:(\w+)\s*=(?!=)\s*)?(.*?)\s*", text[begin:end])
        code = wanted.get(parts[1] or parameter) if parts else None
        if parts and code and _plain(code) != _plain(parts[2]):
            edits.append((begin + parts.start(2), begin + parts.end(2), code))
    return _edited(text, edits)


def _arguments(text: str, start: int) -> Iterator[tuple[int, int]]:
    """Where each argument of the call whose bracket opens before `start` begins and ends."""
    depth = 0
    for at in range(start, len(text)):
        if not depth and text[at] in ",)":
            yield start, at
            start = at + 1
        depth += (text[at] in "([{") - (text[at] in ")]}")
        if depth < 0:
            return


def _with_pegs(text: str, pegs: Sequence[str], source: str, target: str) -> Iterator[str]:
    """The line names two pegs, by their parameters or in quotation marks, in either order."""
    names = "|".join(map(re.escape, pegs))
    in_code = re.sub(r"""(["']).*?\1""", _blanked, text)
    places = [place.span() for place in re.finditer(rf"""(?<![\w%])(?:{names})\b|(["'])[ABC]\1""", in_code)]
    for order in ((source, target), (target, source)) if len(places) == 2 else ():
        yield _edited(text, [(*place, name) for place, name in zip(places, order, strict=True)])


def _blanked(string: re.Match[str]) -> str:
    """A string with spaces for its words. A peg's letter, and what an f-string has in braces, are kept."""
    return (
        string[0] if len(string[0]) == 3 else re.sub(r"(\{.*?\})|.", lambda part: part[1] or " ", string[0])
    )


def _plain(code: str) -> str:
    return code.replace(" ", "").replace('"', "'")


def _edited(text: str, edits: list[tuple[int, int, str]]) -> str:
    for begin, end, code in reversed(edits):
        text = text[:begin] + code + text[end:]
    return text
