"""Telling a remark, which is passed over, from a move gone wrong, which is an error."""

import re
from itertools import pairwise, permutations

from hanoi.reading import remarks, vocabulary
from hanoi.reading.learning import Lesson
from hanoi.reading.tokens import ARROW, LETTER, NAME, NUMBER, Tokenizer, Tokens, trimmed, words_of

_POINTED_ARROW = re.compile(r"[-=]+>+|<[-=]+|[←→⟶➔➜➝➞➡⇒⟹]")
_END_OF_PROMPT = re.compile(r"[:?.!>=;。…0-9]\W*$")
_WORD = re.compile(r"[^\W\d]{2}|[^\W\x00-\x7f]")


class NearMoves:
    """Compares what is not a move with the list's sentences. `has_begun` is whether a move came before."""

    def __init__(self, lesson: Lesson, pegs: str) -> None:
        self._sentences = lesson.sentences
        self._tokenizer = lesson.tokenizer
        self._main = main = lesson.sentences[0]
        self._pegs = {name for slot in main.pegs or () for name in slot.column}
        if main.peg_kind == LETTER:
            self._pegs |= set(pegs if min(self._pegs).isupper() else pegs.lower())
        elif main.peg_kind == NUMBER:
            self._pegs |= set(map(str, range(len(pegs) + 1)))
        # A program that waits between moves prints its prompt before all but the first, and after the last.
        texts = ["".join(sentence.skeleton) for sentence in lesson.sentences]
        self._prompts = [
            long.removesuffix(short) for long, short in permutations(texts, 2) if long.endswith(short)
        ]
        self._speaks_of_discs = remarks.speaks_of_several_discs(" ".join(main.rows[0]))

    def is_broken_move(self, line: str, tokens: Tokens, has_begun: bool) -> bool:
        """For a line in which no move was found."""
        main, skeleton = self._main, self._tokenizer.skeleton(trimmed(tokens))
        words, pegs = words_of(skeleton), [token for token in tokens if token in self._pegs]
        if not skeleton:
            return "?" in tokens and _has_arrow(tokens)
        if line.strip().isdecimal() or (remarks.speaks_of_several_discs(line) and not self._speaks_of_discs):
            return False
        if pegs and words and words == main.words:
            return True
        is_reworded = len(pegs) > 1 and main.is_reworded_as(skeleton)
        if is_reworded and words < main.words:
            return True
        if remarks.shows_a_stack(line) or any(text.startswith("".join(skeleton)) for text in self._prompts):
            return False
        is_label = len(skeleton) < 3 and line.rstrip().endswith(":")
        if (has_begun or len(skeleton) > 1) and not is_label and self._begins_a_move(trimmed(tokens)):
            return True
        if remarks.is_heading(line):
            return False
        if is_reworded and has_begun:
            return True
        if pegs and len(main.words) > 1 and 3 * len(words & main.words) >= 2 * len(words | main.words):
            return True
        if not words and (main.is_bare or (not main.words and ARROW in self._tokenizer.skeleton(tokens))):
            return bool(pegs)
        if main.is_bare and main.peg_kind == NAME and len(skeleton) == len(main.skeleton):
            return bool(pegs)  # and a name that is no peg's
        is_bare_pair = len(pegs) == len(skeleton) == 2 and not re.search(r"[|*=]", line)
        return is_bare_pair or _points_at(tokens, self._pegs)

    def is_heading(self, before: str, after: str, has_begun: bool) -> bool:
        """Whether a line only speaks of the one move found in it: "Solution for 3 disks: A -> C"."""
        main = self._main
        if remarks.speaks_of_several_discs(after):
            return not main.disc
        if (main.disc and main.words) or not remarks.is_heading(before.rstrip(": ")):
            return False
        if has_begun and remarks.ends_in_total(before):
            return False
        is_about_all = remarks.speaks_of_several_discs(before) and not main.words
        return has_begun or is_about_all or not _END_OF_PROMPT.search(before[-20:])

    def is_broken_move_among(self, gaps: list[str], has_begun: bool) -> bool:
        """For what stands before, between and after the moves of a line."""
        if any(map(remarks.is_garbled, set(gaps))):
            return True
        if gaps and not has_begun and _WORD.search(gaps[0]):  # a prompt may hold letters and numbers
            prompt, *gaps = gaps
            if _has_arrow(trimmed(prompt.split())):
                return True
        if not gaps:
            return False
        *inner, last = gaps
        begun = trimmed(last.split())
        if _has_arrow(last.split()[:1]) or (len(begun) > 1 and self._begins_a_move(begun)):
            return True
        is_total = self._main.peg_kind == NUMBER and remarks.is_heading(last)
        return any(map(self._has_peg, set(inner if is_total else gaps)))

    def _has_peg(self, spaced: str) -> bool:
        tokens = spaced.split()
        if self._main.is_bare and self._main.peg_kind == NUMBER:
            return not {NUMBER, LETTER}.isdisjoint(self._tokenizer.skeleton(tokens))
        return not self._pegs.isdisjoint(tokens)

    def _begins_a_move(self, tokens: Tokens) -> bool:
        """Whether these are the first tokens of a sentence, of which the last may itself be cut short."""
        *whole, last = self._tokenizer.skeleton(tokens)
        for sentence in self._sentences:
            if list(sentence.skeleton[: len(whole)]) == whole and len(whole) < len(sentence.skeleton):
                expected = sentence.skeleton[len(whole)]
                spellings = map(str.lower, self._pegs) if expected == NAME else [expected]
                if expected == last or any(word.startswith(tokens[-1].lower()) for word in spellings):
                    return True
        return False


def _has_arrow(tokens: Tokens) -> bool:
    return any(map(_POINTED_ARROW.fullmatch, tokens))


def _points_at(tokens: Tokens, names: set[str]) -> bool:
    """Whether an arrow, "from" or "to" stands beside one of these names."""
    tokens = [token for token in tokens if token.lower() not in vocabulary.PEG]
    return any(
        (second in names and (first.lower() in ("from", "to", "从", "到") or _POINTED_ARROW.fullmatch(first)))
        or (first in names and _POINTED_ARROW.fullmatch(second))
        for first, second in pairwise(tokens)
    )


def looks_like_a_move(line: str, tokenizer: Tokenizer) -> bool:
    """For a text in which no sentence was found, or one in JSON or CSV."""
    line = remarks.without_prompt_or_total(line)
    if remarks.is_heading(line):
        return False
    tokens = tokenizer.split(line)
    skeleton = tokenizer.skeleton(tokens)
    letters = {token for token, kind in zip(tokens, skeleton, strict=True) if kind == LETTER}
    numbers = {token for token, kind in zip(tokens, skeleton, strict=True) if kind == NUMBER}
    if letters and (not words_of(skeleton) or len(letters) > len(words_of(skeleton))):
        return True
    return _points_at(tokens, (letters - {"a"}) | numbers | (set(tokens) & tokenizer.names))
