"""Putting the hooks of compiler/tracer.js into the intermediate code that Clang makes of a program.

Line tables are enough for that. Full debug information would give the parameters' types, but is slow for C++,
so a pointer's type is read from the source instead.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hanoi.languages.c.source import Source

FILE = "main"

_HOOKS = {
    "line": "i32",
    "argument": "i64",
    "call": "i32",
    "return": "i32, i64",
    "touch": "ptr",
    "stack": "ptr, i32",
}
_DEFINITION = r"(?m)^(define [^\n]* !dbg (!\d+) \{)\n((?:[^}\n][^\n]*\n|\n)*)\}"
_SUBPROGRAM = (
    r'(?m)^(!\d+) = distinct !DISubprogram\(name: "([^"]*)",[^\n]* file: (!\d+), line: (\d+)([^\n]*)'
)
_ACCESS = r"  (?:\S+ = load|store) .*, ptr (%[\w.]+|null),"
# The stack is the first argument, unless a struct is returned or copied there.
_PUSH_OR_POP = r"(?i)call [^@]*@(?:_Z\w*?\d)?(push|pop)(?:_back)?(?:[BEPR]\w*)?"
_PUSH_OR_POP += r"\(ptr (?:[\w ]|\(\d+\))*([%@][\w.]+)[,)]"
# Each kind of pointer that is shown by what it leads to, and how its parameter is declared.
_POINTERS = {
    "text": r"\bchar\s+(const\s+)?{0}\s*\[[^\]]*\](?!\s*\[)|\bchar\s*(const\s*)?\*\s*(const\s+)?{0}\b",
    "string": r"\bstring\s*(const\s*)?&?\s*{0}\b(?!\s*\[)",
    "char&": r"\bchar\s*(const\s*)?&\s*{0}\b",
}


class Traced(NamedTuple):
    """A function of the program's own."""

    name: str
    line: int
    parameters: list[tuple[str, str]]  # each one's name and kind


def instrumented(code: str, source: Source) -> tuple[str, list[Traced]]:
    lines = {
        key: int(line) for key, line in re.findall(r"(!\d+) = (?:distinct )?!DILocation\(line: (\d+)", code)
    }
    files = re.findall(rf'(!\d+) = !DIFile\(filename: "{FILE}"', code)
    own = {
        key: (_unescaped(name), int(line))
        for key, name, file, line, flags in re.findall(_SUBPROGRAM, code)
        if file in files and "Artificial" not in flags
    }
    functions: list[Traced] = []

    def rewrite(definition: re.Match[str]) -> str:
        header, key, body = definition.groups()
        if key not in own:
            return definition[0]
        (name, line), (label, *rest) = own[key], body.split("\n")
        is_called = name != "main"  # Its lines are the program's top level.
        opening = []
        if is_called:
            parameters = list(_parameters(header, source.code_from(line).partition("{")[0]))
            opening = [text for kind, value, _ in parameters for text in _widened("argument", kind, value)]
            opening.append(_hook("call", f"i32 {len(functions)}"))
            functions.append(Traced(name.partition("<")[0], line, [shown for *_, shown in parameters]))
        return "\n".join([header, label, *opening, *_watched(rest, lines, is_called), "}"])

    code = re.sub(_DEFINITION, rewrite, code)
    hooks = (
        f'declare void @hanoi.{name}({kinds}) "wasm-import-module"="hanoi" "wasm-import-name"="{name}"\n'
        for name, kinds in _HOOKS.items()
    )
    # Without its version, the debug information is dropped, which saves time from here on.
    return code.replace('"Debug Info Version"', '"unused"') + "".join(hooks), functions


def _parameters(header: str, declared: str) -> Iterator[tuple[str, str, tuple[str, str]]]:
    for kind, value in re.findall(
        r'(?:\(|, )(i\d+|ptr) (?:[\w ]|\([^()]*\))*(%[\w.]+|%"[^"]*")(?=[,)])', header
    ):
        name = _unescaped(value.strip('%"')).partition(".")[0]
        if name in ("this", "agg") or name.isdecimal() or kind == "i128":
            continue
        pointers = (each for each, form in _POINTERS.items() if re.search(form.format(name), declared))
        shown = next(pointers, "pointer") if kind == "ptr" else "char" if kind == "i8" else "number"
        yield kind, value, (name, shown)


def _watched(instructions: list[str], lines: dict[str, int], is_called: bool) -> Iterator[str]:
    current, block, variables = 0, "", set[str]()
    for number, text in enumerate(instructions):
        if label := re.match(r"([\w.]+):", text):
            block = label[1]
            # The branches of ?:, && and || are parts of one statement. Any other may begin a loop's round.
            current = current if block.startswith(("cond.", "land.", "lor.")) else 0
        line = lines.get(text.rpartition(" !dbg ")[2].partition(",")[0], 0)
        # Every `return` jumps to one block at the closing brace. It is the `return` that should be named.
        if line and line != current and block != "return" and " = phi " not in text:
            yield _hook("line", f"i32 {(current := line)}")
        if " = alloca " in text:
            variables.add(text.split()[0])
        elif (access := re.match(_ACCESS, text)) and access[1] not in variables:
            yield _hook("touch", f"ptr {access[1]}")
        elif change := re.search(_PUSH_OR_POP, text):
            yield _hook("stack", f"ptr {change[2]}, i32 {int(change[1].lower() == 'push')}")
        elif is_called and (result := re.match(r"  ret (i(?:1|8|16|32|64)) ([^,]+)", text)):
            yield from _widened("return", result[1], result[2], f"%hanoi.result{number}", "i32 1, ")
        elif is_called and text.startswith("  ret "):
            yield _hook("return", "i32 0, i64 0")
        yield text


def _widened(hook: str, kind: str, value: str, wide: str = "", before: str = "") -> Iterator[str]:
    """Call a hook with a value of any size as 64 bits."""
    wide = wide or f'%"hanoi.{value.strip(chr(34) + "%")}"'
    cast = {"ptr": "ptrtoint", "i1": "zext", "i64": "bitcast"}.get(kind, "sext")
    yield f"  {wide} = {cast} {kind} {value} to i64"
    yield _hook(hook, f"{before}i64 {wide}")


def _hook(name: str, arguments: str) -> str:
    return f"  call void @hanoi.{name}({arguments})"


def _unescaped(name: str) -> str:
    """LLVM writes each byte of a name such as 汉诺塔 as a backslash and two digits."""
    return re.sub(r"(?:\\[0-9A-F]{2})+", lambda run: bytes.fromhex(run[0].replace("\\", "")).decode(), name)
