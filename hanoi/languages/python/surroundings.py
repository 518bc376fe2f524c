"""What a program finds around it: its streams, its arguments and the modules that it imports."""

import builtins
import io
import os
import re
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from types import ModuleType
from typing import Any, BinaryIO

_MOST_BYTES = 1 << 24
# These draw or decorate. The moves can be seen without them, so an `Inert` stands in for each.
DECORATIVE = ("turtle", "tkinter", "pygame", "matplotlib", "numpy", "colorama", "graphics")
IMPORTS_DECORATION = re.compile(rf"(?:import|from) .*\b({'|'.join(DECORATIVE)})\b")


class Screen(io.BytesIO):
    """Standard output and error. What is written to the descriptors themselves goes to `file`."""

    def __init__(self, file: BinaryIO) -> None:
        self.file, self._taken = file, 0
        self.stream = io.TextIOWrapper(self, "utf-8", "replace", newline="\n", write_through=True)

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """A program may wrap it anew, and the wrapper that it drops would close it."""

    def take(self, *, everything: bool = False) -> str:
        written = b""
        if everything or sys.stdout is not self.stream:
            with suppress(Exception):  # The program may have put anything there.
                sys.stdout.flush()
            self.file.seek(self._taken)
            written = self.file.read(_MOST_BYTES)
            self._taken += len(written)
        written += self.getvalue()
        self.seek(0)
        self.truncate()
        return written.decode(errors="replace")


class Inert(ModuleType):
    """Stands in for a module, and for anything in it."""

    __all__ = ("Turtle", "Screen", "Tk", "Canvas", "Fore", "Back", "Style", "init", "done", "mainloop")
    __path__ = ()  # type: ignore[assignment]

    def __getattr__(self, name: str) -> "Inert":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *values: object, **named: object) -> "Inert":
        return self

    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (_InertBase,)

    def __str__(self) -> str:
        return ""

    def __add__(self, other: object) -> object:
        return other

    __radd__ = __add__


class _InertBase:
    def __init__(self, *values: object, **named: object) -> None:
        pass

    def __getattr__(self, name: str) -> Inert:
        return Inert(name)


@contextmanager
def surroundings(typed: str, arguments: Sequence[str], source: str) -> Iterator[tuple[Screen, BinaryIO]]:
    """Gives the screen, and the file that is standard input. All that is changed is put back afterwards."""
    with ExitStack() as stack:
        keyboard, printed = (stack.enter_context(tempfile.TemporaryFile(buffering=0)) for _ in range(2))
        keyboard.write(typed.encode())
        keyboard.seek(0)
        for number, file in enumerate((keyboard, printed, printed)):
            stack.enter_context(_redirected(number, file))
        screen = Screen(printed)
        changes: list[tuple[object, str, object]] = [
            *((sys, name, screen.stream) for name in ("stdout", "stderr", "__stdout__")),
            (sys, "stdin", open(0, encoding="utf-8", closefd=False)),  # noqa: SIM115
            (sys, "argv", ["main.py", *arguments]),
            (sys, "setrecursionlimit", _ignore),
            (time, "sleep", _ignore),
            (os, "system", lambda command: 0),
            (os, "_exit", sys.exit),
            *(_without_threads() if "threading" in source else ()),
        ]
        for owner, name, value in changes:
            stack.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)
        if "logging" in source:  # It remembers its handlers, so each run needs a copy of its own.
            stack.enter_context(_imported_anew("logging"))
        yield screen, keyboard


def built_in_names() -> dict[str, Any]:
    return vars(builtins) | {"__import__": _import, "open": _open, "exit": sys.exit, "quit": sys.exit}


def _import(name: str, *more: Any, **named: Any) -> ModuleType:
    return Inert(name) if name.partition(".")[0] in DECORATIVE else __import__(name, *more, **named)


def _open(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
    """A contest program may read its input from a file, such as input.txt, that was not handed in."""
    if file in (0, "/dev/stdin") or ("r" in mode and not os.path.exists(file)):  # noqa: PTH110
        file, named["closefd"] = 0, False
    return open(file, mode, *more, **named)  # noqa: PTH123


def _without_threads() -> list[tuple[object, str, object]]:
    """Contest programmers start a thread for the sake of its larger stack. Here it runs when started."""
    import threading

    return [
        (threading, "stack_size", _ignore),
        (threading.Thread, "start", lambda thread: thread.run()),
        (threading.Thread, "join", _ignore),
    ]


@contextmanager
def _redirected(number: int, file: BinaryIO) -> Iterator[None]:
    before = os.dup(number)
    os.dup2(file.fileno(), number)
    try:
        yield
    finally:
        os.dup2(before, number)
        os.close(before)


@contextmanager
def _imported_anew(package: str) -> Iterator[None]:
    def unload() -> dict[str, ModuleType]:
        return {
            name: sys.modules.pop(name) for name in list(sys.modules) if name.partition(".")[0] == package
        }

    before = unload()
    try:
        yield
    finally:
        unload()
        sys.modules.update(before)


def _ignore(*values: object, **named: object) -> None:
    pass
