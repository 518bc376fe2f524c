"""Compiling a source into an instrumented program, with repairs that a classroom's compiler does not need.

No repair adds or removes a line, so Clang's line numbers are the student's.
"""

import re
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from hanoi.judge.finding import Finding
from hanoi.judge.trace import Ending
from hanoi.languages.c.complaints import complaints_in, explain_errors, explain_linker, slips_in
from hanoi.languages.c.instrumenting import FILE, Traced, instrumented
from hanoi.languages.c.source import Source, with_standard_main
from hanoi.languages.c.toolchain import PRECOMPILED, Outcome, Toolchain
from hanoi.languages.recognising import language_of

_OPTIONS = (
    "-emit-llvm -debug-info-kind=line-tables-only -dwarf-version=4 -include habits.h -include given.h "
    "-fcaret-diagnostics-max-lines=1 -fdiagnostics-parseable-fixits -Wno-return-mismatch "
    "-Wno-register -Wno-reserved-user-defined-literal -Wno-error=int-conversion -Wno-implicit-int "
    "-Wno-implicit-function-declaration -Wno-incompatible-pointer-types -Wno-non-pod-varargs "
    f"-Wno-c++11-narrowing -ferror-limit 20 {FILE} -o main.ll"
)
_HEADERS = {"C": "", "C++": f"-include-pch /usr/{PRECOMPILED} -fno-validate-pch"}
_GIVEN = {
    name: f"static void {name}(char source, char target) {{ hanoi_move(source, target, {is_carry}); }}\n"
    for is_carry, name in enumerate(("move", "carry_two"))
}
# A name of the program's own that the library has too. GCC would not have declared it, or not in this way.
_CLASH = (
    r"reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different|call to '(\w+)' is ambiguous"
)
_OWN = "_own"
_names = cycle("abcdefgh")  # Only the latest programs are run, so a class of any size needs no more.


class Build(NamedTuple):
    name: str  # under which the toolchain keeps it
    language: str
    functions: list[Traced]
    warnings: str


class Unbuilt(NamedTuple):
    ending: Ending
    finding: Finding
    lines: set[int]  # all that Clang's errors mention


def build(toolchain: Toolchain, text: str, languages: list[str], ending: str) -> Build | Unbuilt:
    """`ending` is our own code, to go after the text. The errors are those of the first language."""
    source, failures = Source(with_standard_main(text)), []
    for language in languages:
        for attempt, outcome in _attempts(toolchain, source, language, ending):
            if not outcome.failed:
                for slip in slips_in(outcome.errors, attempt):
                    if slip.kind == "text-for-char":  # Its pegs would be three bytes of addresses.
                        return Unbuilt("syntax", slip, set())
                code, functions = instrumented(outcome.text, attempt)
                linked = toolchain.link(language, code, name := next(_names))
                if linked.failed:
                    return Unbuilt(*explain_linker(linked.errors, attempt), set())
                return Build(name, language, list(map(_as_written, functions)), outcome.errors)
            failures.append((language, outcome.errors.replace(_OWN, "")))
    errors = [errors for language, errors in failures if language == languages[0]][-1]
    mentioned = {each.line for each in complaints_in(errors, source) if each.severity != "warning"}
    return Unbuilt(*explain_errors(errors, source), mentioned)


def languages_to_try(text: str, chosen: str) -> list[str]:
    """Learners write C in .cpp files and C++ in .c files, and Visual Studio compiles most of either."""
    return ["C++"] if language_of(text) == "C++" else [chosen, "C++" if chosen == "C" else "C"]


def _attempts(
    toolchain: Toolchain, source: Source, language: str, ending: str
) -> Iterator[tuple[Source, Outcome]]:
    def compiled(attempt: Source) -> tuple[Source, Outcome]:
        used = [code for name, code in _GIVEN.items() if _needs(attempt, name)]
        # A judge's site supplies this along with the headers.
        used += ["using namespace std;\n"] * (language == "C++" and "include" not in attempt.code)
        files = {"given.h": "".join(used), FILE: f'{attempt.text}\n\n#line 1 "ending"\n{ending}\n'}
        return attempt, toolchain.clang(language, f"{_HEADERS[language]} {_OPTIONS}", files, "main.ll")

    yield (first := compiled(source))
    for text in dict.fromkeys(_repaired(source, first[1].errors)):
        yield compiled(Source(text))


def _needs(source: Source, given: str) -> bool:
    return not source.defines(given) and bool(
        re.search(rf"(?<![\w.:>]){given}\s*\([^,()]*,[^,()]*\)", source.code)
    )


def _repaired(source: Source, errors: str) -> Iterator[str]:
    if names := {"".join(each) for each in re.findall(_CLASH, errors)}:
        # A name after a dot may be that of the program's own member, or of the library's.
        for library in (r"(?<!std::)", r"(?<!std::)(?<!\.)(?<!->)"):
            uses = re.finditer(rf"{library}(?<!include <)(?<!include<)\b({'|'.join(names)})\b", source.code)
            yield source.edited({use.span(): use[0] + _OWN for use in uses})
    # Old C lets a function be called above its definition, with no prototype.
    late = re.findall(
        r"(?:conflicting types for|static declaration of) '(\w+)'(?:.*\n){1,3}.*previous implicit", errors
    )
    if prototypes := "".join(each.prototype for each in source.functions if each.name in late):
        start = source.functions[0].start
        yield source.edited({(start, start): prototypes})


def _as_written(function: Traced) -> Traced:
    parameters = [(name.removesuffix(_OWN), kind) for name, kind in function.parameters]
    return Traced(function.name.removesuffix(_OWN), function.line, parameters)
