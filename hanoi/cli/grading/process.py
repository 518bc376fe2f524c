"""Running something in a process of its own and an empty folder, within limits."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Literal, NamedTuple

from hanoi.judge.finding import Finding, found
from hanoi.judge.trace import Ending

OUTPUT_MEGABYTES = 16
MEMORY_MEGABYTES = 1024
FILE_MEGABYTES = 64  # room for what a compiler writes
CAN_FORK = hasattr(os, "fork")

_POLL_SECONDS = 0.05
_CRASHES = ("SIGABRT", "SIGBUS", "SIGFPE", "SIGILL", "SIGKILL", "SIGSEGV", "SIGTERM", "SIGTRAP")
_WINDOWS_CRASHES = 0xC0000000  # the statuses from here up are NTSTATUS errors


class ProcessResult(NamedTuple):
    status: int | None  # None if it had to be stopped
    limit: Literal["time", "output", "memory"] | None
    output: bytes
    errors: bytes
    has_read: bool  # whether it read its input

    def failure(self, seconds: float) -> tuple[Ending, Finding] | None:
        """How a program ended that met a limit or crashed."""
        if self.limit == "output":
            return "output", found("flood", limit=OUTPUT_MEGABYTES)
        if self.limit == "memory":
            return "error", found("too-much-memory", limit=MEMORY_MEGABYTES)
        if self.status is None:
            return "steps", found("timed-out", seconds=f"{seconds:g}")
        if cause := _crash(self.status):
            return "error", found("crash", cause=cause)
        return None


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as name:
        yield Path(name)


def run(
    command: str | list[str], given: bytes, seconds: float, shortcut: Callable[[], object] | None = None
) -> ProcessResult:
    """Run a shell command, or a program with its arguments, with `given` on its stdin.

    `shortcut` does what the command does. A fork of this process calls it, which saves starting Python.
    """
    with ExitStack() as stack:
        folder = stack.enter_context(scratch_folder())
        # Files, not pipes: they never block, and are complete even if a child still has them open.
        files = stdin, stdout, stderr = [stack.enter_context(tempfile.TemporaryFile()) for _ in range(3)]
        stdin.write(given)
        stdin.seek(0)
        streams = [file.fileno() for file in files]
        status, most = None, OUTPUT_MEGABYTES << 20

        def is_flooding() -> bool:
            return sum(os.fstat(stream).st_size for stream in streams[1:]) > most

        if CAN_FORK:
            from hanoi.cli.grading.supervisor import SupervisedProcess

            work = shortcut or partial(_exec, command)
            # Java, .NET and AddressSanitizer reserve gigabytes that they never touch, so a command's memory
            # is watched, not limited.
            memory = MEMORY_MEGABYTES << 20 if shortcut else 0
            process: SupervisedProcess | _SpawnedProcess = SupervisedProcess(
                work, folder, streams, memory, FILE_MEGABYTES << 20
            )
        else:
            process = _SpawnedProcess(command, folder, streams)
        try:
            deadline = monotonic() + seconds
            while status is None and monotonic() < deadline and not is_flooding():
                status = process.status_within(_POLL_SECONDS)
                if status is None and not shortcut and process.memory_in_use() > MEMORY_MEGABYTES << 20:
                    return ProcessResult(None, "memory", b"", b"", False)
        finally:
            process.stop()
        has_read = os.lseek(streams[0], 0, os.SEEK_CUR) > 0
        if is_flooding():
            return ProcessResult(status, "output", b"", b"", has_read)
        stdout.seek(0)
        stderr.seek(0)
        return ProcessResult(
            status, "time" if status is None else None, stdout.read(most), stderr.read(most), has_read
        )


def _exec(command: str | list[str]) -> None:
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    words = ["/bin/sh", "-c", command] if isinstance(command, str) else command
    # Otherwise .NET maps its code from a huge empty file, which the limit on files would refuse.
    os.execve(words[0], words, {"DOTNET_EnableWriteXorExecute": "0", **os.environ})


class _SpawnedProcess:
    """A plain subprocess, for systems without fork.

    Its memory is not limited, and its children can be stopped only while it is still running.
    """

    def __init__(self, command: str | list[str], folder: Path, streams: Sequence[int]) -> None:
        stdin, stdout, stderr = streams
        self._process = subprocess.Popen(
            command, shell=isinstance(command, str), cwd=folder, stdin=stdin, stdout=stdout, stderr=stderr
        )

    def status_within(self, seconds: float) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
        return self._process.returncode

    def memory_in_use(self) -> int:
        return 0

    def stop(self) -> None:
        if sys.platform == "win32" and self._process.poll() is None:
            taskkill = Path(os.environ["SYSTEMROOT"], "System32", "taskkill.exe")
            subprocess.run([taskkill, "/F", "/T", "/PID", str(self._process.pid)], capture_output=True)
        self._process.kill()
        self._process.wait()


def _crash(status: int) -> str | None:
    """The name of the crash that an exit status stands for, or None.

    Other nonzero statuses may be harmless: C's `void main` exits with whatever a register holds.
    """
    if status >= _WINDOWS_CRASHES:
        return f"0x{status:X}"
    names = {known.value: known.name for known in signal.Signals}
    if status < 0:
        return names.get(-status, str(-status))
    name = names.get(status - 128)  # as a shell passes it on
    return name if name in _CRASHES else None
