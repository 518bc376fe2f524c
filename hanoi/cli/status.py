"""How a command ends: its exit status, and its error message."""

from hanoi.cli.streams import write_stderr
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.text.language import Language

DONE, NOT_SOLVED, FAILED, INTERRUPTED = 0, 1, 2, 130


def print_error(error: HanoiError, lang: Language, *more: Message) -> None:
    write_stderr(" ".join(["hanoi:", *map(lang.say, [error.message, *more])]))
