"""A process for each core. `multiprocessing.Pool` would hang if one died, and outlive a killed command."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, Generic, TypeVar

Job = TypeVar("Job")
Answer = TypeVar("Answer")
Setup = Callable[[], AbstractContextManager[Callable[[Job], Answer]]]

_SECONDS_TO_CLEAR_UP = 5


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def answers(
    setup: Setup[Job, Answer], jobs: Iterable[Job]
) -> Iterator[Iterator[tuple[int, Job, Answer | None]]]:
    """Each job with its index and its answer, as they finish. The answer is None if its process died.

    A job is taken only when a process is free for it.
    """
    workers: list[_Worker[Job, Answer]] = []
    try:
        yield _finishing(setup, enumerate(jobs), workers)
    finally:
        for worker in workers:
            worker.process.terminate()
        for worker in workers:
            worker.process.join(_SECONDS_TO_CLEAR_UP)
            worker.process.kill()


class _Worker(Generic[Job, Answer]):
    def __init__(self, setup: Setup[Job, Answer]) -> None:
        # A fork has all that this process has imported and warmed up.
        context: Any = multiprocessing.get_context("fork" if hasattr(os, "fork") else "spawn")
        self.connection, other_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(setup, other_end))
        self.process.start()
        other_end.close()


def _finishing(
    setup: Setup[Job, Answer], jobs: Iterator[tuple[int, Job]], workers: list[_Worker[Job, Answer]]
) -> Iterator[tuple[int, Job, Answer | None]]:
    busy: dict[_Worker[Job, Answer], tuple[int, Job]] = {}
    upcoming = next(jobs, None)
    while upcoming or busy:
        if upcoming and len(busy) < core_count():
            worker = next((each for each in workers if each not in busy and each.process.is_alive()), None)
            if not worker:
                workers.append(worker := _Worker(setup))
            with suppress(OSError):  # If it has died, that shows when its answer is read.
                worker.connection.send(upcoming[1])
            busy[worker], upcoming = upcoming, next(jobs, None)
            continue
        ready = wait([each.connection for each in busy])
        for worker in [each for each in busy if each.connection in ready]:
            answer = None
            try:
                answer = worker.connection.recv()
            except (EOFError, OSError):
                worker.process.join()
            yield *busy.pop(worker), answer


def _serve(setup: Setup[Job, Answer], connection: Any) -> None:
    def leave_with_the_command() -> None:
        if command := multiprocessing.parent_process():
            command.join()
            os.kill(os.getpid(), signal.SIGTERM)

    def leave(number: int, frame: object) -> None:
        signal.signal(number, lambda *_: None)  # A second one must not cut the clearing up short.
        sys.exit()

    signal.signal(signal.SIGINT, lambda *_: None)  # The command decides what Ctrl-C does.
    signal.signal(signal.SIGTERM, leave)
    threading.Thread(target=leave_with_the_command, daemon=True).start()
    with setup() as answer, suppress(EOFError, BrokenPipeError):
        while True:
            connection.send(answer(connection.recv()))
