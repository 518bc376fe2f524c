"""Learning, from the first lines of a list, the sentences in which its program prints a move."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from hanoi.reading import remarks
from hanoi.reading.move_list import whole_number
from hanoi.reading.peg_words import find_peg_words
from hanoi.reading.repeats import split_repeats
from hanoi.reading.sentence import Sentence
from hanoi.reading.text import Line
from hanoi.reading.tokens import (
    LONGEST_SENTENCE,
    NUMBER,
    Skeleton,
    Tokenizer,
    Tokens,
    trimmed,
)

_MOST_SENTENCES = 20
_BRACKETED_NUMBER = re.compile(r"\D*[\[(]\s*\d+\s*,")  # the 1 of [1, 0, 2] is a disc even if it counts up


class Weight(NamedTuple):
    """How likely a statement is to be the one that prints the moves. The weightiest sign comes first."""

    is_plainly_moves: bool
    lines_less_doubts: float
    brevity: int


class Statement(NamedTuple):
    """A sentence, and where the sample has it."""

    sentence: Sentence
    lines: list[int]
    is_heading: bool

    @property
    def is_single(self) -> bool:
        return len(self.lines) == 1

    @property
    def weight(self) -> Weight:
        """A trace may be printed three times as often as the moves, and a picture more often still."""
        sentence, count = self.sentence, len(self.lines)
        doubts = self.is_heading + sentence.names_third_peg + (not sentence.is_directed) / 4
        doubts += 2 * (sentence.is_bare and sentence.goes_nowhere)
        return Weight(
            is_plainly_moves=count > 1 and not sentence.is_bare and doubts < 1,
            lines_less_doubts=count / 4**doubts,
            brevity=-len(sentence.skeleton),
        )


class Lesson(NamedTuple):
    tokenizer: Tokenizer
    sentences: list[Sentence]  # those that state a move, the commonest first
    remarks: set[Skeleton]  # those that do not, however like a move they look
    odd_lines: list[int]
    has_several_a_line: bool


def learn(sample: list[Line], pegs: str, form: str | None, leading: str | None) -> Lesson:
    """Group the lines by skeleton, take the likeliest group for the moves, and sort the others by it."""
    lines = {number: "" for number, _ in sample}
    for number, line in sample:
        if not remarks.is_garbled(line := remarks.without_prompt_or_total(line)):
            lines[number] += line
    tokenizer = Tokenizer(pegs, find_peg_words(list(lines.values()), pegs))
    statements = _statements(lines, tokenizer, len(pegs), form)
    candidates = [statement for statement in statements if _may_be_moves(statement, form)]
    if not candidates:
        return Lesson(tokenizer, [], set(), [], False)
    main, *others = sorted(candidates, key=lambda statement: statement.weight, reverse=True)

    if main.sentence.form == "triples" and _BRACKETED_NUMBER.match(lines[main.lines[0]]):
        leading = leading or "disc"
    main.sentence.find_disc(leading)
    for other in others:  # one with too few lines to tell a step from a disc follows the main one
        other.sentence.find_disc(leading or (main.sentence.leading if len(other.lines) < 3 else None))

    moves = [main, *(other for other in others if _is_also_moves(other, main))][:_MOST_SENTENCES]
    numbers = sorted(number for statement in moves for number in statement.lines)
    return Lesson(
        tokenizer,
        sentences=[statement.sentence for statement in moves],
        remarks={s.sentence.skeleton for s in statements if s not in moves and _is_remark(s, main)},
        odd_lines=[other.lines[0] for other in moves[1:] if _may_be_heading(other, main, numbers)],
        has_several_a_line=len(set(numbers)) < len(numbers),
    )


def _statements(lines: dict[int, str], tokenizer: Tokenizer, pegs: int, form: str | None) -> list[Statement]:
    tokens_of = {number: trimmed(tokenizer.split(line)) for number, line in lines.items()}
    are_triples = form == "triples" or (form is None and _are_numbered_triples(tokens_of.values()))
    groups: dict[tuple[Skeleton, bool], list[tuple[int, Tokens]]] = defaultdict(list)
    for number, tokens in tokens_of.items():
        parts = split_repeats(tokens, tokenizer.skeleton(tokens), 3 if are_triples else 2)
        is_heading = len(parts) == 1 and remarks.is_heading(lines[number])
        for part in parts:
            if 0 < len(part) <= LONGEST_SENTENCE:
                groups[tokenizer.skeleton(part), is_heading].append((number, part))
    statements = []
    for (skeleton, is_heading), group in groups.items():
        numbers, rows = map(list, zip(*group, strict=True))
        statements.append(Statement(Sentence(skeleton, rows, tokenizer, pegs), numbers, is_heading))
    return statements


def _are_numbered_triples(lines: Iterable[Tokens]) -> bool:
    """Lines of four numbers are a step and a triple each, not two pairs, if the first number rises."""
    firsts = [whole_number(tokens[0]) for tokens in lines if len(tokens) == 4 and "".join(tokens).isdecimal()]
    return len(firsts) > 1 and all(a < b for a, b in pairwise(firsts))


def _may_be_moves(statement: Statement, form: str | None) -> bool:
    sentence = statement.sentence
    names_disc = any(slot.is_disc and slot.label for slot in sentence.slots)
    if not sentence.pegs or (statement.is_heading and statement.is_single and not names_disc):
        return False
    if form in ("pairs", "triples") and sentence.peg_kind != NUMBER:
        return sentence.is_bare
    return form in (None, sentence.form) or (form == "words" and not sentence.is_bare)


def _is_also_moves(other: Statement, main: Statement) -> bool:
    """Whether a second sentence states moves too, as when the smallest disc has a statement of its own."""
    ours, theirs = main.sentence, other.sentence
    is_other_sort = (ours.peg_kind, ours.is_bare) != (theirs.peg_kind, theirs.is_bare)
    is_trace = other.is_heading > main.is_heading or theirs.names_third_peg > ours.names_third_peg
    lacks_a_value = theirs.words == ours.words and len(theirs.slots) < len(ours.slots)
    if is_other_sort or is_trace:
        return False
    if ours.is_bare:
        return ours.form == theirs.form and not lacks_a_value
    if other.is_single:
        lacks_disc = ours.disc and not theirs.disc and len(main.lines) > 2
        ends_alike = ours.words and theirs.skeleton[-len(ours.skeleton) :] == ours.skeleton
        is_after_prompt = ends_alike and other.lines[0] < main.lines[0]
        if lacks_a_value or lacks_disc or is_after_prompt:
            return False
    is_between = main.lines[0] < other.lines[0] and other.lines[-1] < main.lines[-1]
    if theirs.pegs and theirs.pegs[0].index > theirs.pegs[1].index:  # the target comes first
        return is_between and bool(theirs.words)
    if theirs.is_directed and not other.is_heading:
        return True
    return (is_between and not ours.is_directed) or theirs.is_worded_like(ours)


def _is_remark(other: Statement, main: Statement) -> bool:
    """Whether lines that are not moves are plainly something else, rather than moves gone wrong."""
    ours, theirs = main.sentence, other.sentence
    own_words = theirs.words - ours.words
    is_as_common_as_a_trace = 2 * len(other.lines) + 1 >= len(main.lines) and not other.is_single
    if theirs.holds(ours) and not is_as_common_as_a_trace:
        return False
    if ours.is_reworded_as(theirs.skeleton) and theirs.pegs and not other.is_heading:
        return False
    if other.lines[-1] < main.lines[0] and theirs.pegs and ours.disc and not theirs.disc:
        return len(own_words) > 1  # a heading
    if other.is_single:
        return False
    if own_words:  # a trace, or more about each move
        return other.is_heading or theirs.names_third_peg or len(other.lines) >= len(main.lines)
    return bool(ours.words) and not theirs.words and theirs.is_bare and len(theirs.slots) > 2  # a picture


def _may_be_heading(other: Statement, main: Statement, move_lines: list[int]) -> bool:
    """The first or the last move, in words of its own."""
    is_at_an_end = other.lines in (move_lines[:1], move_lines[-1:]) and len(move_lines) > 2
    return is_at_an_end and bool(other.sentence.words - main.sentence.words)
