"""Plain words for an exception that ended a program."""

import re
from types import FunctionType, TracebackType

from hanoi.judge.finding import Finding, clipped, found
from hanoi.judge.trace import Ending
from hanoi.languages.python.given import MisuseError
from hanoi.languages.python.pegs import FILE
from hanoi.languages.python.values import short_text

_TEXT_AND_NUMBER = re.compile(
    r"'str' and '(int|float)'|'(int|float)' and 'str'|'str' object cannot be interpreted"
)
_PARSES_INPUT = re.compile(r"input\(|stdin|argv|\.read|\.split\(|invalid literal for int")
_PYTHON_2 = re.compile(r"name '(raw_input|xrange)' is not|'range' object (has no|does not)")
# The first of these that Python's own sentence matches gives the kind.
_KINDS = {
    r"\(\) (missing \d+ required|takes .* given|got multiple|got an unexpected)": "arguments",
    r"can only concatenate str|expected str instance": "join",
    r"NoneType": "none",
    r"pop from (an )?empty": "empty-list",
    r"UnboundLocalError": "local",
    r"IndexError|KeyError": "no-such-item",
    r"MemoryError": "memory",
}


def explain_error(error: BaseException, lines: list[str]) -> tuple[Ending, Finding]:
    places, said = _places(error.__traceback__), _python_says(error)
    if not places:
        return "unknown", Finding("not-called", quote=said)
    line = places[-1].tb_lineno
    text = "".join(lines[line - 1 : line])
    if isinstance(error, MisuseError):
        return "error", found(error.kind, line, given=error.given)
    is_parsing = isinstance(error, ValueError | IndexError) and _PARSES_INPUT.search(f"{text} {said}")
    if isinstance(error, EOFError) or (is_parsing and any(map(_PARSES_INPUT.search, lines))):
        return "input", Finding("limit-input", line, quote=said)
    if isinstance(error, ImportError | OSError):
        return "unknown", Finding("not-available", line, quote=said)
    if _PYTHON_2.search(said):
        return "unknown", Finding("python-2", line, quote=said)
    return "error", _mistake(error, said, places, lines)._replace(quote=said)


def _mistake(error: BaseException, said: str, places: list[TracebackType], lines: list[str]) -> Finding:
    place = places[-1]
    line = place.tb_lineno
    text = "".join(lines[line - 1 : line])
    if type(error) is NameError and error.name:
        return _unknown_name(clipped(error.name), place, text)
    if _TEXT_AND_NUMBER.search(said):
        return _text_for_number(places, lines)
    if (
        "move() missing" in said
        and place.tb_frame.f_code.co_name == "move"
        and re.search(r"\bmove\(\w+, *\w+\)", text)
    ):
        return found("own-move", line)
    if re.search(r"(^|:)\s*(raise|assert)\b", text):
        return found("raised", line)
    return found(next((kind for words, kind in _KINDS.items() if re.search(words, said)), "error"), line)


def _places(traceback: TracebackType | None) -> list[TracebackType]:
    """Those in the program itself, from the outermost call to the innermost."""
    places = []
    while traceback:
        places += [traceback] * (traceback.tb_frame.f_code.co_filename == FILE)
        traceback = traceback.tb_next
    return places


def _python_says(error: BaseException) -> str:
    """An exception of the program's own is not asked for its text, which would run its code unwatched."""
    if type(error).__module__ == "builtins" and all(type(value) in (str, int) for value in error.args):
        detail = str(error)
    else:
        detail = ", ".join(
            value[:200] if type(value) is str else short_text(value) for value in error.args[:3]
        )
    return clipped(f"{type(error).__name__}: {detail}" if detail else type(error).__name__, 200)


def _text_for_number(places: list[TracebackType], lines: list[str]) -> Finding:
    """Text that is calculated with came from `input`, or from arguments that are out of order."""
    frame, line = places[-1].tb_frame, places[-1].tb_lineno
    code, variables = frame.f_code, frame.f_locals
    asking = [
        n for n, text in enumerate(lines, 1) if "input(" in text and not re.search(r"int\(|eval\(", text)
    ]
    if asking and any(type(value) is str and value.strip().isdecimal() for value in variables.values()):
        return found("typed-text", asking[0])
    counted = re.findall(r"(\w+) *(?:-|[<>]=?) *\d", lines[line - 1])
    for name in code.co_varnames[: code.co_argcount]:
        if name in counted and type(variables.get(name)) is str and len(places) > 1:
            return found("argument-order", places[-2].tb_lineno, name=name, given=short_text(variables[name]))
    return found("text-and-number", line)


def _unknown_name(name: str, place: TracebackType, text: str) -> Finding:
    from difflib import get_close_matches

    frame, line = place.tb_frame, place.tb_lineno
    codes = [value.__code__ for value in frame.f_globals.values() if type(value) is FunctionType]
    owners = [code.co_name for code in codes if name in code.co_varnames[: code.co_argcount]]
    if name in ("A", "B", "C"):
        return found("unquoted-peg", line, name=name)
    if owners and frame.f_code.co_name == "<module>":
        return found("outside-function", line, name=name, function=clipped(owners[0]))._replace(
            mended=f"    {text}"
        )
    known = [*frame.f_locals, *frame.f_globals, "print", "input", "range", "move", "True", "False", "None"]
    by_lower = {other.lower(): other for other in map(str, known) if not other.startswith("__")}
    for near in map(by_lower.__getitem__, get_close_matches(name.lower(), by_lower, 1, 0.7)):
        mended = re.sub(rf"\b{re.escape(name)}\b", near, text)
        return found("misspelt", line, name=name, near=clipped(near))._replace(mended=mended)
    return found("unknown-name", line, name=name)
