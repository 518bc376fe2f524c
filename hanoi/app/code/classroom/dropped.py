"""The files that were dropped or chosen. Only their paths and sizes pass through the page's Python."""

import json
from typing import NamedTuple

from hanoi.puzzle.errors import HanoiError

MOST_FILES = 50_000
MOST_MEGABYTES = 200


class Dropped(NamedTuple):
    path: str
    size: int


def read_listing(listing: str) -> list[Dropped]:
    return [Dropped(*fields) for fields in json.loads(listing)]


def is_one_program(files: list[Dropped]) -> bool:
    """Whether it is for the editor, and is no class."""
    return len(files) == 1 and "/" not in files[0].path and not files[0].path.lower().endswith(".zip")


def unpacking_request(files: list[Dropped]) -> str:
    """For each file, whether the worker needs its content."""
    from hanoi.grading.classwork.submission import is_wanted

    if not files:
        raise HanoiError("no-students")
    wanted = [is_wanted(file.path) for file in files]
    size = sum(file.size for file, is_read in zip(files, wanted, strict=True) if is_read)
    if len(files) > MOST_FILES or size > MOST_MEGABYTES << 20:
        raise HanoiError("class-too-large", most=MOST_FILES, limit=MOST_MEGABYTES)
    return json.dumps(wanted)
