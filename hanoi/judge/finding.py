"""One thing that was found out about a program."""

from collections.abc import Mapping
from typing import NamedTuple

from hanoi.locales.catalog import ENGLISH
from hanoi.puzzle.message import Message, printable


class Finding(NamedTuple):
    """The catalog words each kind as a headline and a reason, and most of them as a fix too."""

    kind: str
    line: int | None = None
    fields: Mapping[str, object] = {}
    quote: str = ""  # the language's own words for an error
    mended: str | None = None  # a guess at what the line should be

    @property
    def headline(self) -> Message:
        return self._part("headline")

    @property
    def reason(self) -> Message:
        return self._part("reason")

    @property
    def fix(self) -> Message | None:
        return self._part("fix") if f"finding.{self.kind}.fix" in ENGLISH.sentences else None

    def _part(self, name: str) -> Message:
        return Message(f"finding.{self.kind}.{name}", line=str(self.line), **self.fields)


def found(kind: str, line: int | None = None, /, **fields: object) -> Finding:
    return Finding(kind, line, fields)


def clipped(text: str, length: int = 40) -> str:
    """A program's text as one short printable line."""
    return printable(text if len(text) <= length else text[: length - 1] + "…")
