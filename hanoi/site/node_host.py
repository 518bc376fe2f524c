"""Talking to compiler/node.js, which hosts Clang outside a browser."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def node_host(folder: Path, *saved: str) -> Iterator["subprocess.Popen[str]"]:
    """Clang under Node. Node is told not to optimise Clang's code, which would cost more than it saves."""
    command = [shutil.which("node") or "node", "--liftoff-only", "node.cjs", *saved]
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(
        command, cwd=folder, stdin=pipe, stdout=pipe, stderr=nowhere, encoding="utf-8"
    ) as host:
        yield host


def ask_host(host: "subprocess.Popen[str]", request: str) -> str:
    assert host.stdin and host.stdout
    print(request, file=host.stdin, flush=True)
    if not (answer := host.stdout.readline()):
        raise BrokenPipeError(f"node ended with status {host.wait()}")
    return answer
