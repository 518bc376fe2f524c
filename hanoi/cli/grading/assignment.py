"""What was set, and how each program is to be run."""

from pathlib import Path
from typing import NamedTuple

from hanoi.judge.task import Task


class Assignment(NamedTuple):
    task: Task
    are_sizes_chosen: bool  # if not, saved output may be for any size
    command: str | None  # runs a program that is not Python; `{}` is its file
    seconds: float  # for each process
    sandbox: Path | None = None  # its folder, if programs must be kept from the teacher's files and network
