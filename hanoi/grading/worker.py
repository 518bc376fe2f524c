"""What the page's worker calls. Only text passes between the two."""

import json
from collections.abc import Callable
from functools import partial

from hanoi.grading.examine import examine_safely
from hanoi.grading.exercises import EXERCISES
from hanoi.judge.diagnosis import to_json
from hanoi.judge.task import Task
from hanoi.languages.python.program import PythonProgram


def answer(request: str, on_size: Callable[[int], None]) -> str:
    """The diagnosis, as JSON, for a request with `source`, `discs`, `task` and the number of an `exercise`.

    `on_size` is told whenever another size is tried, so that each can be timed by itself.
    """
    asked, sizes = json.loads(request), [0]
    exercise = EXERCISES[asked["exercise"] - 1] if asked["exercise"] else None
    task = exercise.task if exercise else Task(asked["task"])

    def on_run(discs: int) -> None:
        if discs != sizes[-1]:
            sizes.append(discs)
            on_size(discs)

    load = partial(PythonProgram, has_helper=bool(exercise and exercise.has_helper), on_run=on_run)
    return to_json(examine_safely(load, asked["source"], task._replace(shown=asked["discs"])))
