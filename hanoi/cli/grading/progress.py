"""The progress bar. It is drawn only on a terminal, with characters that any console has."""

import shutil
import sys

from hanoi.cli.grading.output import width
from hanoi.cli.streams import write_stderr
from hanoi.text.language import Language

_LONGEST_BAR = 30


class Progress:
    def __init__(self, count: int, lang: Language) -> None:
        self._count, self._lang, self._shown = count, lang, ""

    def show(self, done: int) -> None:
        if sys.stderr.isatty():
            words = self._lang.say("grade.progress", done=done, count=self._count)
            length = min(shutil.get_terminal_size().columns - width(words) - 4, _LONGEST_BAR)
            bar = ("#" * (length * done // self._count)).ljust(length, "-")
            self._shown = f"[{bar}] {words}" if length > 0 else ""
            write_stderr(self._shown, end="\r")

    def erase(self) -> None:
        if self._shown:
            write_stderr(" " * width(self._shown), end="\r")
            self._shown = ""
