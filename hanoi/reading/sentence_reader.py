"""Reading lines through the sentences that were learnt. A line is moves, a remark, or a move gone wrong."""

import re
from collections.abc import Sequence
from functools import lru_cache

from hanoi.reading import remarks
from hanoi.reading.learning import Lesson, pegs_apart
from hanoi.reading.line_reader import POINTED_ARROW, LineReader, UnreadableError, points_at
from hanoi.reading.move_list import MoveList, Reading, Written
from hanoi.reading.positions import Layout
from hanoi.reading.tokens import ARROW, LETTER, NAME, NUMBER, Skeleton, Tokens, trimmed, words_of


class SentenceReader(LineReader):
    """Reads the sentences of a lesson. Stacks that are printed beside them in a `layout` are left out."""

    def __init__(self, lesson: Lesson, pegs: str, layout: Layout | None) -> None:
        self._main = main = lesson.moves[0]
        super().__init__(pegs, main.form)
        self.reading = Reading(main.form, None, main.leading)
        self.tokenizer = lesson.tokenizer
        self.is_bare_numbers = main.is_bare and main.peg_kind == NUMBER
        has_rows = len(set(main.lines)) < len(main.lines)
        self.has_rows_of_pairs = has_rows and self.is_bare_numbers and main.form == "pairs"
        self.end_of_move = lesson.tokenizer.pattern_for(main.skeleton)
        self._lesson = lesson
        self._layout = layout
        self._longest_first = sorted(lesson.moves, key=lambda sentence: -len(sentence.skeleton))
        self._names = {name for slot in main.pegs for name in slot.column}
        if main.peg_kind == LETTER:
            self._names |= set(pegs if min(self._names).isupper() else pegs.lower())
        elif main.peg_kind == NUMBER:
            self._names |= set(map(str, range(len(pegs) + 1)))
        self._read_short = lru_cache(maxsize=4096)(self._read)  # traces repeat

    def moves_in(self, line: str, has_begun: bool) -> Sequence[Written] | None:
        if self._layout:
            line = self._layout.split(line)[1]
        return (self._read_short if len(line) < 200 else self._read)(line, has_begun) or None

    def finish(self, moves: MoveList, last_line: int) -> None:
        moves.odd_lines = self._lesson.odd_lines

    def _read(self, line: str, has_begun: bool) -> list[Written]:
        line = remarks.without_prompt_or_total(line)
        tokens = self.tokenizer.split(pegs_apart(line) if self._lesson.has_joined_pegs else line)
        moves, gaps = self._find_moves(tokens)
        is_only_a_move = len(moves) == 1 and not any(map(trimmed, gaps))
        if not is_only_a_move and self.tokenizer.skeleton(trimmed(tokens)) in self._lesson.remarks:
            return []
        if self.is_bare_numbers and len(moves) < 3 and remarks.shows_a_stack(line):
            return []
        if len(moves) == 1 and self._only_speaks_of_it(" ".join(gaps[0]), " ".join(gaps[1]), has_begun):
            return []
        if not moves and not remarks.is_heading(line):
            moves, gaps = self._move_with_a_new_name(trimmed(tokens)), [[]]
        if self._has_broken_move(gaps, has_begun) if moves else self._is_broken_move(line, tokens, has_begun):
            raise UnreadableError
        return moves

    def _find_moves(self, tokens: Tokens) -> tuple[list[Written], list[Tokens]]:
        """The moves in a line, and the tokens that stand before, between and after them."""
        skeleton = self.tokenizer.skeleton(tokens)
        moves: list[Written] = []
        gaps: list[Tokens] = [[]]
        at = 0
        while at < len(tokens):
            for sentence in self._longest_first:
                end = at + len(sentence.skeleton)
                if move := sentence.move_in(tokens[at:end], skeleton[at:end]):
                    moves.append(move)
                    gaps.append([])
                    break
            else:
                gaps[-1].append(tokens[at])
                end = at + 1
            at = end
        return moves, gaps

    def _move_with_a_new_name(self, tokens: Tokens) -> list[Written]:
        """A line that is a move but for a new word in place of one peg is a move to or from that word."""
        main, skeleton = self._main, self.tokenizer.skeleton(tokens)
        if self._names.isdisjoint(tokens) or (main.is_bare and main.peg_kind != NAME):
            return []
        for slot in main.pegs:
            if len(tokens) != len(main.skeleton) or not tokens[slot.index].isalpha():
                continue
            if move := main.move_in(
                tokens, (*skeleton[: slot.index], slot.kind, *skeleton[slot.index + 1 :])
            ):
                if slot.kind != NAME or remarks.is_garbled(tokens[slot.index]):
                    raise UnreadableError
                return [move]
        return []

    def _only_speaks_of_it(self, before: str, after: str, has_begun: bool) -> bool:
        """Whether the words around a line's one move make it a heading: "Solution for 3 disks: A -> C"."""
        main = self._main
        if remarks.speaks_of_several_discs(after):
            return not main.disc
        if (main.disc and main.words) or not remarks.is_heading(before.rstrip(": ")):
            return False
        if has_begun:
            return not remarks.ends_in_total(before)
        is_prompt = re.search(r"[:?.!>=;。…0-9]\W*$", before[-20:])
        return not is_prompt or (remarks.speaks_of_several_discs(before) and not main.words)

    def _has_broken_move(self, gaps: list[Tokens], has_begun: bool) -> bool:
        """Whether what stands around the moves of a line holds part of another."""
        if any(remarks.is_garbled(" ".join(gap)) for gap in gaps if gap) or _has_arrow(gaps[-1][:1]):
            return True
        is_prompt = not has_begun and re.search(r"[^\W\d]{2}|[^\W\x00-\x7f]", " ".join(gaps[0]))
        is_total = self._main.peg_kind == NUMBER and remarks.is_heading(" ".join(gaps[-1]))
        rest = [token for gap in gaps[bool(is_prompt) : len(gaps) - is_total] for token in gap]
        if self.is_bare_numbers:
            return not {NUMBER, LETTER}.isdisjoint(self.tokenizer.skeleton(rest))
        return not self._names.isdisjoint(rest)

    def _is_broken_move(self, line: str, tokens: Tokens, has_begun: bool) -> bool:
        """Whether a line without a move is too like one to be passed over."""
        main, skeleton = self._main, self.tokenizer.skeleton(trimmed(tokens))
        words, pegs = words_of(skeleton), sum(token in self._names for token in tokens)
        if not skeleton:
            return "?" in tokens and _has_arrow(tokens)
        if line.strip().isdecimal() or (remarks.speaks_of_several_discs(line) and not main.is_heading):
            return False
        is_reworded = pegs > 1 and main.is_reworded_as(skeleton)
        if pegs and words and (words == main.words or (is_reworded and words < main.words)):
            return True
        if remarks.shows_a_stack(line):
            return False
        is_label = len(skeleton) < 3 and line.rstrip().endswith(":")
        if (has_begun or len(skeleton) > 1) and not is_label and self._begins_a_move(trimmed(tokens)):
            return True
        if remarks.is_heading(line):
            return False
        names = self._names | set(self.pegs)
        is_bare_pair = (
            len(skeleton) == 2 and names.issuperset(trimmed(tokens)) and not re.search(r"[|*=]", line)
        )
        is_alike = (is_reworded and has_begun) or (pegs > 0 and self._is_alike(skeleton, tokens))
        return is_bare_pair or is_alike or points_at(tokens, names)

    def _is_alike(self, skeleton: Skeleton, tokens: Tokens) -> bool:
        """Whether a line has two thirds of the main sentence's words, or like it has none."""
        main, words = self._main, words_of(skeleton)
        if not words:
            return main.is_bare or (not main.words and ARROW in self.tokenizer.skeleton(tokens))
        return len(main.words) > 1 and 3 * len(words & main.words) >= 2 * len(words | main.words)

    def _begins_a_move(self, tokens: Tokens) -> bool:
        """Whether these are the first tokens of a move, of which the last may itself be cut short."""
        *whole, last = self.tokenizer.skeleton(tokens)
        shortest = self._longest_first[-1].skeleton
        for sentence in self._longest_first:
            # A program that waits between moves prints its prompt before all but the first, and at the end.
            skeleton = (
                shortest if "".join(sentence.skeleton).endswith("".join(shortest)) else sentence.skeleton
            )
            if list(skeleton[: len(whole)]) == whole and len(whole) < len(skeleton):
                expected = skeleton[len(whole)]
                spellings = map(str.lower, self._names) if expected == NAME else [expected]
                if expected == last or any(word.startswith(tokens[-1].lower()) for word in spellings):
                    return True
        return False


def _has_arrow(tokens: Tokens) -> bool:
    return any(map(POINTED_ARROW.fullmatch, tokens))
