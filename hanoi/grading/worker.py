"""What the page's worker calls. Only text passes between the two."""

import json
from collections.abc import Callable
from functools import partial

from hanoi.grading.examine import Load, examine_safely
from hanoi.grading.exercises import EXERCISES
from hanoi.judge.diagnosis import to_json
from hanoi.judge.task import Task
from hanoi.languages.c.program import CProgram
from hanoi.languages.c.toolchain import Toolchain
from hanoi.languages.python.program import PythonProgram


def answer(request: str, on_size: Callable[[int], None], ask: Callable[[str], str] | None = None) -> str:
    """The diagnosis, as JSON, for a request with `source`, `language`, `discs`, `task` and an `exercise`.

    One for a class's row has `sizes` and `goal` too, and is answered with no run and no mended line.

    `on_size` is told whenever another size is tried, so that each can be timed by itself, and 0 before
    compiling. `ask` is the toolchain's, for C and C++.
    """
    asked, last_size = json.loads(request), 0
    language = asked.get("language", "Python")
    exercise = EXERCISES[asked["exercise"] - 1] if asked["exercise"] else None
    task = exercise.task_in(language) if exercise else Task(asked["task"])
    if is_for_class := "sizes" in asked:
        task = task._replace(sizes=asked["sizes"], goal=asked["goal"])

    def on_run(discs: int) -> None:
        nonlocal last_size
        if discs != last_size or not discs:
            last_size = discs
            on_size(discs)

    load: Load = partial(PythonProgram, has_helper=bool(exercise and exercise.has_helper), on_run=on_run)
    if ask and language != "Python":
        load = partial(CProgram, language=language, toolchain=Toolchain(ask), on_run=on_run)
    task = task._replace(shown=asked["discs"])
    diagnosis = examine_safely(load, asked["source"], task, wants_fix=not is_for_class)
    return to_json(diagnosis._replace(run=None) if is_for_class else diagnosis)


def warm_up() -> None:
    """Judge two small programs, so that each copy of this process starts with the judge ready."""
    for second_call in ("b, a, c", "b, c, a"):
        source = f"""def f(n, a, b, c):
    if n: f(n - 1, a, c, b); print(a, "->", c); f(n - 1, {second_call})
f(3, "A", "B", "C")"""
        examine_safely(PythonProgram, source, Task(sizes=[1, 2, 3]), wants_fix=False)
