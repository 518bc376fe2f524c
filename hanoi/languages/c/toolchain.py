"""Asking compiler/toolchain.js to run Clang, the linker or a program."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

PRECOMPILED, RUNTIME = "stdc++.pch", "runtime.o"
HEADERS = "include/wasm32-wasip1"  # the folder under /usr that has the C library's headers, and ours

# The front end is called directly: the driver would take as long again to start.
_CLANG = "clang -cc1 -triple wasm32-unknown-wasip1 -O0 -disable-free -mrelocation-model static"
_SEARCH = f"-internal-isystem /usr/include -internal-isystem /usr/{HEADERS}"
# Overflow wraps, a variable starts at 0, and a missing return is harmless, as learners usually find.
_FORGIVING = "-fgnuc-version=4.2.1 -fwrapv -ftrivial-auto-var-init=zero -fno-strict-return -fdeclspec"
_DIALECTS = {
    "C": "-x c -std=gnu17",
    "C++": "-x c++ -std=gnu++17 -mconstructor-aliases -fcxx-exceptions -fexceptions -fignore-exceptions "
    "-internal-isystem /usr/include/wasm32-wasip1/c++/v1 -internal-isystem /usr/include/c++/v1",
}
_LIBRARIES = "/usr/lib/wasm32-wasip1"
_LINKER = (
    f"wasm-ld -m wasm32 --strip-all --no-stack-first -z stack-size={8 << 20} --max-memory={512 << 20} "
    f"-L{_LIBRARIES} {_LIBRARIES}/crt1-command.o /usr/{RUNTIME} main.o -o main.wasm "
    "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a -lc-printscan-long-double -lc"
)


class Outcome(NamedTuple):
    failed: bool
    errors: str
    text: str = ""


class Toolchain(NamedTuple):
    ask: Callable[[str], str]

    def clang(self, language: str, options: str, given: Mapping[str, str], wanted: str = "") -> Outcome:
        """`given` are files to write first, and `wanted` is one to read afterwards."""
        return self._tool(f"{_CLANG} {_FORGIVING} {_DIALECTS[language]} {_SEARCH} {options}", given, wanted)

    def link(self, language: str, code: str, name: str) -> Outcome:
        """Make a program of LLVM's intermediate code, and keep it under this name."""
        outcome = self._tool(f"{_CLANG} -emit-obj main.ll -o main.o", {"main.ll": code})
        if not outcome.failed:
            outcome = self._tool(_LINKER + " -lc++ -lc++abi" * (language == "C++"), {})
        if not outcome.failed:
            self.do("load", file="main.wasm", name=name)
        return outcome

    def do(self, action: str, **fields: object) -> Any:
        return json.loads(self.ask(json.dumps({"action": action, **fields})))

    def _tool(self, command: str, given: Mapping[str, str], wanted: str = "") -> Outcome:
        return Outcome(**self.do("tool", words=command.split(), given=given, wanted=wanted))
