"""What can be told of a C or C++ source without compiling it."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from hanoi.languages.program import Number
from hanoi.puzzle.limits import PAGE_DISCS

_TEXT_OR_COMMENT = r"""(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_DEFINITION = r"\b(\w+)\s*\(([^(){};]*)\)\s*(?:const\s*)?(?::[^{};]+)?\{"
_KEYWORDS = ("if", "for", "while", "switch", "catch")
_NAMED_NUMBER = r"#\s*define\s+(\w+)\s+\(?(\d+)\)?[ \t]*$|(?<![\w.])(\w+)\s*=\s*(\d+)\s*[;,]"


class Function(NamedTuple):
    name: str
    returns: str
    parameters: list[str]  # each as it is declared
    start: int  # of its return type
    body: range

    @property
    def prototype(self) -> str:
        return f"{self.returns} {self.name}({', '.join(self.parameters)});"


class Source:
    def __init__(self, text: str) -> None:
        self.text = text
        # Texts and comments are blanked, so that a search finds only code, at the same place as in `text`.
        self.code = re.sub(_TEXT_OR_COMMENT, lambda part: re.sub(r"[^\n]", " ", part[0]), text)

    def line_at(self, place: int) -> int:
        return self.code.count("\n", 0, place) + 1

    def line(self, number: int) -> str:
        return "".join(self._lines[number - 1 : number])

    def code_from(self, line: int) -> str:
        return "\n".join(self.code.split("\n")[line - 1 : line + 10])

    @cached_property
    def functions(self) -> list[Function]:
        return [
            self._function(each) for each in re.finditer(_DEFINITION, self.code) if each[1] not in _KEYWORDS
        ]

    def defines(self, name: str) -> bool:
        return any(function.name == name for function in self.functions)

    def calls_in(self, function: Function) -> set[str]:
        return set(re.findall(r"(\w+)\s*\(", self.code[function.body.start : function.body.stop]))

    def owner_of(self, function: Function) -> str | None:
        classes = re.finditer(r"\b(?:class|struct)\s+(\w+)\s*\{", self.code)
        return next((each[1] for each in classes if function.start in self._block(each.end())), None)

    @cached_property
    def numbers(self) -> dict[tuple[int, int], Number]:
        """Those that may be the size, by where each stands."""
        found = {}
        for (start, end), name in sorted(self._named_numbers()):
            inside = [function.name for function in self.functions if start in function.body]
            if 0 < (value := int(self.code[start:end][:9])) <= PAGE_DISCS:
                found[start, end] = Number(value, self.line_at(start), name, inside[-1] if inside else "")
        return found

    def edited(self, edits: dict[tuple[int, int], str]) -> str:
        text = self.text
        for (start, end), new in sorted(edits.items(), reverse=True):
            text = text[:start] + new + text[end:]
        return text

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def _named_numbers(self) -> Iterator[tuple[tuple[int, int], str]]:
        for each in re.finditer(_NAMED_NUMBER, self.code, re.MULTILINE):
            if not re.search(r"\bfor\s*\([^;]*$", self.code[max(each.start() - 40, 0) : each.start()]):
                yield each.span(2 if each[1] else 4), each[1] or each[3]
        for function in self.functions:
            # A constructor's arguments follow the name of the object that it makes.
            for call in re.finditer(rf"\b{function.name}(?:\s+\w+)?\s*\(([^();]*)\)", self.code):
                given = re.finditer(r"[^,]+", call[1])
                for declared, argument in zip(function.parameters, given, strict=False):
                    if number := re.fullmatch(r"\s*(\d+)\s*", argument[0]):
                        start = call.start(1) + argument.start() + number.start(1)
                        yield (start, start + len(number[1])), name_in(declared)

    def _function(self, header: re.Match[str]) -> Function:
        before = self.code[max(header.start() - 80, 0) : header.start()]
        returns = re.split(r"[;{}]|\w:(?!:)|#.*\n", before)[-1].lstrip()
        parameters = [
            " ".join(each.split()) for each in header[2].split(",") if each.strip() not in ("", "void")
        ]
        start = header.start() - len(returns)
        return Function(header[1], " ".join(returns.split()), parameters, start, self._block(header.end()))

    def _block(self, start: int) -> range:
        """From just inside a brace to its partner."""
        depth = 1
        for brace in re.compile("[{}]").finditer(self.code, start):
            if not (depth := depth + (1 if brace[0] == "{" else -1)):
                return range(start, brace.start())
        return range(start, len(self.code))


def name_in(declaration: str) -> str:
    return "".join(re.findall(r"\w+", re.split(r"[\[=]", declaration)[0])[-1:])


def with_standard_main(text: str) -> str:
    """Old books write `void main`, and old Windows `%I64d`."""
    source = Source(text.replace("%I64", "%ll"))
    mains = (each for each in source.functions if each.name == "main" and each.returns in ("", "void"))
    return source.edited({(each.start, each.start + len(each.returns)): "int " for each in mains})
