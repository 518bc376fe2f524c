"""One student's work, and which files can be part of it."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hanoi.languages.recognising import LANGUAGE_OF_SUFFIX
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message

ANOTHER = "another"  # the language of a program that only `--command` can run
HEADERS = (".h", ".hpp", ".hh")
OTHER_SOURCES = (".cs", ".go", ".hs", ".kt", ".lua", ".pas", ".php", ".rb", ".rs", ".scala", ".swift", ".ts")
SOURCES = (*LANGUAGE_OF_SUFFIX, ".ipynb", *OTHER_SOURCES)
TEXTS = (".txt", ".log", ".out", "")  # These may hold a program or its output.

# What systems, editors and builds leave behind.
_CLUTTER = re.compile(
    r"(?i)\..*|~\$.*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|node_modules|venv|site-packages"
    r"|CMake(Files|Lists\.txt)|cmake-build-.*"
)


class Submission(NamedTuple):
    student: str
    file: str
    language: str = ""  # empty for printed moves, and if nothing could be read
    source: str = ""  # several files are joined into one text
    notes: Sequence[Message] = ()  # which file was chosen, and the like
    refusal: Message | None = None  # why there is nothing to run


def suffix_of(path: str) -> str:
    return "".join(re.findall(r"\.[^./]*$", path.lower()))


def is_clutter(name: str) -> bool:
    return bool(_CLUTTER.fullmatch(name))


def is_wanted(path: str) -> bool:
    """Whether the file may be read. Of any other, only the name matters."""
    is_read = suffix_of(path) in (*SOURCES, *HEADERS, *TEXTS, ".zip")
    return is_read and not any(map(is_clutter, path.split("/")))


def submissions_to_json(answer: Iterable[Submission] | HanoiError) -> str:
    value = {"code": answer.code, "fields": answer.fields} if isinstance(answer, HanoiError) else list(answer)
    return json.dumps(value, default=lambda message: {"key": message.key, "fields": message.fields})


def submissions_from_json(text: str) -> list[Submission]:
    """Raises the error that was written, if one was."""
    value = json.loads(
        text, object_hook=lambda each: Message(each["key"], **each["fields"]) if "key" in each else each
    )
    if isinstance(value, dict):
        raise HanoiError(value["code"], **value["fields"])
    return [Submission(*fields) for fields in value]
