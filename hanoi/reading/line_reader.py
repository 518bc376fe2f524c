"""What the readers of all forms have in common."""

import re
from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import pairwise

from hanoi.reading import remarks, vocabulary
from hanoi.reading.move_list import MoveList, Reading, Written
from hanoi.reading.tokens import LETTER, NUMBER, Tokenizer, Tokens, words_of

POINTED_ARROW = re.compile(r"[-=]+>+|<[-=]+|[←→⟶➔➜➝➞➡⇒⟹]")


class UnreadableError(Exception):
    """The line looks like a move, but is not one of this list."""


class LineReader:
    """Finds the moves in a line. This base class is for a text in which no form was recognised."""

    end_of_move = r"[\]}]"  # a pattern after which a very long line can be cut
    is_bare_numbers = False

    def __init__(self, pegs: str, form: str) -> None:
        self.pegs = pegs
        self.reading = Reading(form)

    @cached_property
    def tokenizer(self) -> Tokenizer:
        return Tokenizer(self.pegs)

    def moves_in(self, line: str, has_begun: bool) -> Sequence[Written] | None:
        """The line's moves, or None for a remark. `has_begun` says whether a move came before."""
        line = remarks.without_prompt_or_total(line)
        if (
            line.strip()
            and not remarks.is_heading(line)
            and self._mentions_a_move(self.tokenizer.split(line))
        ):
            raise UnreadableError
        return None

    def keys_of(self, lines: list[str]) -> Sequence[Hashable]:
        """A key for each line, such that lines of one key state the same move. None is a key for no line."""
        return lines

    def resume_after(self, line: str) -> None:
        """Take up the text after a line whose move was known from its key."""

    def finish(self, moves: MoveList, last_line: int) -> None:
        """Add to the list what the reader knows of it as a whole."""

    def _mentions_a_move(self, tokens: Tokens) -> bool:
        skeleton = self.tokenizer.skeleton(tokens)
        letters = {token for token, kind in zip(tokens, skeleton, strict=True) if kind == LETTER}
        numbers = {token for token, kind in zip(tokens, skeleton, strict=True) if kind == NUMBER}
        names = (letters - {"a"}) | numbers | (set(tokens) & self.tokenizer.names)
        return len(letters) > len(words_of(skeleton)) or points_at(tokens, names)


def points_at(tokens: Tokens, names: set[str]) -> bool:
    """Whether an arrow, "from" or "to" stands beside one of these names."""
    tokens = [token for token in tokens if token.lower() not in vocabulary.PEG]
    return any(
        (second in names and (first.lower() in ("from", "to", "从", "到") or POINTED_ARROW.fullmatch(first)))
        or (first in names and POINTED_ARROW.fullmatch(second))
        for first, second in pairwise(tokens)
    )
