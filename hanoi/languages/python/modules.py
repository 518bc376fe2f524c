"""A program's own files as modules, which are run anew for each run of the program."""

import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from types import CodeType, ModuleType, SimpleNamespace, TracebackType
from typing import Any


class OwnModules:
    def __init__(self, code: Mapping[str, CodeType], built_ins: dict[str, Any]) -> None:
        self._code, self._import_other = code, built_ins["__import__"]
        self._built_ins = built_ins | {"__import__": self._import}
        self._loaded: dict[str, ModuleType] = {}
        self._main_before = sys.modules["__main__"]

    def load(self, name: str) -> ModuleType:
        if name not in self._loaded:
            # A student's hanoi.py must not take the place of this package.
            module = ModuleType(name if name == "__main__" else f"own_{name}")
            self._loaded[name] = sys.modules[module.__name__] = module
            vars(module).update(__file__=f"{name.strip('_')}.py", __builtins__=self._built_ins)
            exec(self._code[name], vars(module))
        return self._loaded[name]

    def release(self, place: TracebackType | None) -> None:
        """Free what the program holds, or there would be no memory left to judge it with."""
        while place:
            with suppress(RuntimeError):  # Our own frame is still running.
                place.tb_frame.clear()
            place = place.tb_next
        for module in self._loaded.values():
            vars(module).clear()

    def unload(self) -> None:
        for name in self._loaded:
            sys.modules.pop(f"own_{name}", None)
        sys.modules["__main__"] = self._main_before

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] = (), level: int = 0
    ) -> object:
        """Folders are not kept, so a file is found by the last part of its dotted name."""
        *folders, last = name.split(".")
        if last in self._code:
            found: object = self.load(last)
            for inner in reversed([*folders, last][1:] if not fromlist else []):
                found = SimpleNamespace(**{inner: found})
            return found
        if fromlist and all(each in self._code for each in fromlist):
            return SimpleNamespace(**{each: self.load(each) for each in fromlist})
        return self._import_other(name, globals, locals, fromlist, level)
