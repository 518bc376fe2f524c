"""Reading lines through the sentences that were learnt from the first of them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from hanoi.reading import remarks
from hanoi.reading.decoding import CHUNK_SIZE
from hanoi.reading.learning import Lesson
from hanoi.reading.move_list import Reading, UnreadableError, Written
from hanoi.reading.near_moves import NearMoves
from hanoi.reading.tokens import NUMBER, trimmed


class SentenceReader:
    def __init__(self, lesson: Lesson, pegs: str) -> None:
        self._lesson = lesson
        self._tokenizer = lesson.tokenizer
        self._near = NearMoves(lesson, pegs)
        main = lesson.sentences[0]
        self.reading = Reading(main.form, None, main.leading)
        self.is_bare_numbers = main.is_bare and main.peg_kind == NUMBER

        longest_first = sorted(lesson.sentences, key=lambda sentence: -len(sentence.skeleton))
        any_move = "|".join(
            f"(?P<s{i}>{sentence.pattern(f's{i}')})" for i, sentence in enumerate(longest_first)
        )
        self._whole_line = re.compile(rf"\W{{0,400}}?(?:{any_move})[^\w<>→?-]*+(?<=\n)", re.IGNORECASE)
        self._among_tokens = re.compile(rf"(?<!\S)(?:{any_move})(?!\S)", re.IGNORECASE)
        group = self._whole_line.groupindex
        self._groups: dict[int | None, list[int]] = {
            group[f"s{i}"]: [group[f"s{i}{role}"] for role in ("disc", "source", "target")]
            for i in range(len(longest_first))
        }
        self._has_begun = False
        self._unfinished = ""  # the end of the last piece of a very long line
        self._read_short_line = lru_cache(maxsize=4096)(self._read_line)  # traces repeat

    def moves_in(self, line: str) -> Sequence[Written]:
        if self._unfinished or line[-1] != "\n":
            moves = self._read_piece(line)
        elif match := self._whole_line.fullmatch(line):
            moves = [match.group(*self._groups[match.lastindex])]
        else:
            moves = (self._read_short_line if len(line) < 200 else self._read_line)(line, self._has_begun)
        if moves:
            self._has_begun = True
        return moves

    def one_move_each(self, lines: Sequence[str]) -> list[Written] | None:
        """A quick way through lines that are each a move and nothing else. None if they are not."""
        matches = list(filter(None, map(self._whole_line.fullmatch, lines)))
        if len(matches) < len(lines) or self._unfinished or not self._has_begun:
            return None
        groups = self._groups
        return [match.group(*groups[match.lastindex]) for match in matches]

    def _read_line(self, line: str, has_begun: bool) -> list[Written]:
        """A line that is not just one move: several moves, a move with a remark, a remark, or a fault."""
        line = remarks.without_prompt_or_total(line)
        tokens = self._tokenizer.split(line)
        if self._tokenizer.skeleton(trimmed(tokens)) in self._lesson.remarks:
            return []
        moves, between = self._find_moves(" ".join(tokens))
        if self.is_bare_numbers and len(moves) < 3 and remarks.shows_a_stack(line):
            return []
        if not moves:
            is_broken = self._near.is_broken_move(line, tokens, has_begun)
        elif len(moves) == 1 and self._near.is_heading(between[0], between[1], has_begun):
            return []
        else:
            is_broken = self._near.is_broken_move_among(between, has_begun)
        if is_broken:
            raise UnreadableError
        return moves

    def _read_piece(self, piece: str) -> list[Written]:
        """Part of a very long line. What follows its last move waits for the next part."""
        text = " ".join([self._unfinished, *self._tokenizer.split(piece)])
        moves, between = self._find_moves(text)
        self._unfinished = between.pop() + " " if piece[-1] != "\n" else ""
        if len(self._unfinished) > CHUNK_SIZE:
            between.append(self._unfinished)
            self._unfinished = " "
        if self._near.is_broken_move_among(between, self._has_begun):
            raise UnreadableError
        return moves

    def _find_moves(self, spaced: str) -> tuple[list[Written], list[str]]:
        """The moves in a line's tokens, and what stands before, between and after them."""
        moves: list[Written] = []
        between, end = [], 0
        for match in self._among_tokens.finditer(spaced):
            moves.append(match.group(*self._groups[match.lastindex]))
            between.append(spaced[end : match.start()])
            end = match.end()
        return moves, [*between, spaced[end:]]
