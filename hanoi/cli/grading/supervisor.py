"""A supervisor process between the grader and a student's program, on systems that can fork.

The supervisor holds one end of a socket, and the grader the other. When the program ends, or the grader
closes its end or dies, the supervisor kills every process that the program started. A program that signals
its parent or its group reaches only the supervisor.
"""

import ctypes
import os
import resource
import signal
import socket
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from select import select
from typing import NoReturn

_PR_SET_CHILD_SUBREAPER = 36  # prctl(2)
_SECONDS_TO_CLEAR_UP = 2


class SupervisedProcess:
    """Runs `work` in a supervised process, with `streams` as its stdin, stdout and stderr."""

    def __init__(
        self, work: Callable[[], object], folder: Path, streams: Sequence[int], memory: int, file_size: int
    ) -> None:
        def program() -> None:
            supervisors_end.close()
            os.chdir(folder)
            if memory:
                _lower_limit(resource.RLIMIT_DATA, memory)
            _lower_limit(resource.RLIMIT_FSIZE, file_size)
            _lower_limit(resource.RLIMIT_CORE, 0)
            work()

        def supervisor() -> None:
            self._socket.close()
            os.setsid()
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            _take_streams(streams)
            _supervise(program, supervisors_end)

        self._socket, supervisors_end = socket.socketpair()
        with supervisors_end:
            self._supervisor = _fork(supervisor)

    def status_within(self, seconds: float) -> int | None:
        """The exit status, or minus the signal that ended it. None if it is still running."""
        if not select([self._socket], [], [], seconds)[0]:
            return None
        # No reply means that the supervisor itself was killed.
        return int(self._socket.recv(16) or -signal.SIGKILL)

    def memory_in_use(self) -> int:
        """The bytes that the program and its children have really touched. It is 0 except on Linux."""
        processes, family, pages = _processes(), [self._supervisor], 0
        for parent in family:
            children = {pid: size for pid, (own_parent, size) in processes.items() if own_parent == parent}
            family += children
            pages += sum(children.values())
        return pages * resource.getpagesize()

    def stop(self) -> None:
        with self._socket, suppress(OSError):
            self._socket.shutdown(socket.SHUT_WR)
            self.status_within(_SECONDS_TO_CLEAR_UP)
        with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group that has only zombies
            os.killpg(self._supervisor, signal.SIGKILL)
        os.waitpid(self._supervisor, 0)


def _fork(work: Callable[[], object]) -> int:
    return os.fork() or _exit_after(work)


def _exit_after(work: Callable[[], object]) -> NoReturn:
    """Run `work` and exit. A forked child must never return into the grader's own code."""
    try:
        work()
        os._exit(0)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def _supervise(program: Callable[[], None], grader: socket.socket) -> None:
    def kill_on_disconnect() -> None:
        with suppress(OSError):
            grader.recv(1)
        with suppress(ProcessLookupError):
            os.kill(child, signal.SIGKILL)

    if sys.platform == "linux":  # orphans come to the supervisor, even those that left its group
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    child = _fork(program)
    threading.Thread(target=kill_on_disconnect, daemon=True).start()
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if sys.platform == "linux":
        _kill_orphans()
    with suppress(OSError):
        grader.send(str(status).encode())
    os.killpg(0, signal.SIGKILL)


def _kill_orphans() -> None:
    """Kill the children until none is left. The supervisor inherits the children of each one killed."""
    with suppress(ChildProcessError):  # none is left
        while True:
            os.waitpid(-1, os.WNOHANG)
            for child in _children():
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)


def _children() -> list[int]:
    return [pid for pid, (parent, _) in _processes().items() if parent == os.getpid()]


def _processes() -> dict[int, tuple[int, int]]:
    """Each one's parent, and its pages in memory. See proc(5)."""
    processes = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, IndexError):  # it has just ended
            fields = stat.read_bytes().rpartition(b")")[2].split()
            processes[int(stat.parent.name)] = int(fields[1]), int(fields[21])
    return processes


def _take_streams(streams: Sequence[int]) -> None:
    for number, (name, stream) in enumerate(zip(("stdin", "stdout", "stderr"), streams, strict=True)):
        os.dup2(stream, number)
        opened = os.fdopen(number, "w" if number else "r", 1, "utf-8", "replace", closefd=False)
        setattr(sys, name, opened)
        setattr(sys, f"__{name}__", opened)


def _lower_limit(kind: int, most: int) -> None:
    with suppress(ValueError, OSError):  # it is lower already, or the system has no such limit
        resource.setrlimit(kind, (most, most))
