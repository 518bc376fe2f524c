"""Learning, from the first lines of a list, the sentences in which its program prints a move."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from hanoi.reading import remarks
from hanoi.reading.move_list import whole_number
from hanoi.reading.peg_words import find_peg_words
from hanoi.reading.sentence import Sentence
from hanoi.reading.tokens import (
    LONGEST_SENTENCE,
    NUMBER,
    VALUES,
    Skeleton,
    Tokenizer,
    Tokens,
    trimmed,
    words_of,
)

_MOST_SENTENCES = 20


class Lesson(NamedTuple):
    """What was learnt of a list."""

    tokenizer: Tokenizer
    moves: list[Sentence]  # the sentences that state a move, the main one first
    remarks: set[Skeleton]  # those that do not, however like a move they look
    has_joined_pegs: bool  # 13 is a move from 1 to 3

    @property
    def is_doubtful(self) -> bool:
        """Whether the only move is one line that may as well be a heading."""
        return len(self.moves[0].lines) == 1 and not self.moves[0].is_directed

    @property
    def odd_lines(self) -> list[int]:
        """The lines of a first or last move in words of its own, which may be a heading."""
        main, *others = self.moves
        lines = sorted(line for sentence in self.moves for line in sentence.lines)
        ends = (lines[:1], lines[-1:]) if len(lines) > 2 else ()
        return [other.lines[0] for other in others if other.lines in ends and other.words - main.words]


def learn(sample: dict[int, str], pegs: str, form: str | None, leading: str | None) -> Lesson | None:
    """Group the lines by skeleton, take the likeliest group for the moves, and sort the others by it."""
    lines = {number: remarks.without_prompt_or_total(line) for number, line in sample.items()}
    lines = {number: line for number, line in lines.items() if not remarks.is_garbled(line)}
    if has_joined_pegs := _has_joined_pegs(list(lines.values()), len(pegs)):
        lines = {number: pegs_apart(line) for number, line in lines.items()}
    tokenizer = Tokenizer(pegs, find_peg_words(list(lines.values()), pegs))
    sentences = _sentences(lines, tokenizer, form)
    candidates = [sentence for sentence in sentences if _may_be_moves(sentence, form)]
    if not candidates:
        return None
    main, *others = sorted(candidates, key=_weight, reverse=True)
    if main.form == "triples" and re.match(r"\D*[\[(]\s*\d+\s*,", lines[main.lines[0]]):
        leading = leading or "disc"  # the 1 of [1, 0, 2] is a disc even if it counts up
    main.find_disc(leading)
    for other in others:  # one with too few lines to tell a step from a disc follows the main one
        other.find_disc(leading or (main.leading if len(other.lines) < 3 else None))
    moves = [main, *(other for other in others if _is_also_moves(other, main))][:_MOST_SENTENCES]
    plain_remarks = {other.skeleton for other in sentences if other not in moves and _is_remark(other, main)}
    return Lesson(tokenizer, moves, plain_remarks, has_joined_pegs)


def pegs_apart(line: str) -> str:
    """Turn 13 into 1 3. The counts of moves for four and six discs stay as they are."""
    return re.sub(r"^\s*(?!15|63)([0-9])([0-9])\s*$", r"\1 \2", line)


def _has_joined_pegs(lines: list[str], peg_count: int) -> bool:
    """Whether most lines that could be moves are two pegs' numbers with nothing between them."""
    joined = sum(
        len(line) == 2 and line.isdecimal() and int(max(line)) <= peg_count for line in map(str.strip, lines)
    )
    return joined > 1 and 2 * joined > sum(
        bool(re.search(r"\d\D+\d|^\s*\d\d\s*$|\b[A-C]\b|>", line)) and not remarks.is_heading(line)
        for line in lines
    )


def _sentences(lines: dict[int, str], tokenizer: Tokenizer, form: str | None) -> list[Sentence]:
    tokens_of = {number: trimmed(tokenizer.split(line)) for number, line in lines.items()}
    # Lines of four numbers are a step and a triple each, not two pairs, if the first number rises.
    firsts = [
        whole_number(row[0]) for row in tokens_of.values() if len(row) == 4 and "".join(row).isdecimal()
    ]
    are_numbered = form is None and len(firsts) > 1 and all(a < b for a, b in pairwise(firsts))
    least_numbers = 3 if form == "triples" or are_numbered else 2
    groups: dict[tuple[Skeleton, bool], dict[tuple[int, int], Tokens]] = defaultdict(dict)
    for number, tokens in tokens_of.items():
        parts = [trimmed(tokens[part]) for part in _repeats(tokenizer.skeleton(tokens), least_numbers)]
        is_heading = len(parts) == 1 and remarks.is_heading(lines[number])
        for place, part in enumerate(parts):
            if 0 < len(part) <= LONGEST_SENTENCE:
                groups[tokenizer.skeleton(part), is_heading][number, place] = part
    return [
        Sentence(skeleton, rows, is_heading, tokenizer.pegs)
        for (skeleton, is_heading), rows in groups.items()
    ]


@lru_cache(maxsize=32)
def _repeats(skeleton: Skeleton, least_numbers: int) -> list[slice]:
    """The parts of a line that is mostly one skeleton over and over; or else the whole line."""
    values = sum(part in VALUES for part in skeleton)
    best, most = [slice(None)], values // 2
    for period in range(2, min(len(skeleton) - 1, LONGEST_SENTENCE)):
        start, end = _longest_repetition(skeleton, period)
        unit = [part for part in skeleton[start : start + period] if part in VALUES]
        if len(set(unit)) == len(unit) or (set(unit) == {NUMBER} and len(unit) < least_numbers):
            continue
        count = sum(part in VALUES for part in skeleton[start:end]) // len(unit)
        # Part of one sentence may well come twice: "from the peg A to the peg C".
        is_whole_or_bare = end - start == len(skeleton) or not words_of(skeleton[start:end])
        if count >= (2 if is_whole_or_bare else 3) and count * len(unit) > most:
            best = [slice(at, min(at + period, end)) for at in range(start, end, period)][:count]
            most = (count + 1) * len(unit)  # a longer period must do better than take in a leftover
        if most >= values:
            break
    return best


def _longest_repetition(skeleton: Skeleton, period: int) -> tuple[int, int]:
    """The start and end of the longest stretch that repeats itself after `period` tokens."""
    start = length = at = 0
    for is_same, run in groupby(a == b for a, b in zip(skeleton, skeleton[period:], strict=False)):
        size = len(list(run))
        if is_same and size > length:
            start, length = at, size
        at += size
    return start, start + length + period


def _may_be_moves(sentence: Sentence, form: str | None) -> bool:
    names_disc = any(slot.role == "disc" and slot.label for slot in sentence.slots)
    if not sentence.pegs or (sentence.is_heading and len(sentence.lines) == 1 and not names_disc):
        return False
    if form in ("pairs", "triples") and sentence.peg_kind != NUMBER:
        return sentence.is_bare
    return form in (None, sentence.form) or (form == "words" and not sentence.is_bare)


def _weight(sentence: Sentence) -> tuple[bool, float, int]:
    """Rank a sentence as the main one. A trace may be three times as common as moves, and a picture more."""
    count, (source, target) = len(sentence.lines), sentence.pegs
    doubts = sentence.is_heading + sentence.names_third_peg + (not sentence.is_directed) / 4
    doubts += 2 * (sentence.is_bare and source.column == target.column)  # the 1|1 in a picture of a disc
    is_plainly_moves = count > 1 and not sentence.is_bare and doubts < 1
    return is_plainly_moves, count / 4**doubts, -len(sentence.skeleton)


def _is_also_moves(other: Sentence, main: Sentence) -> bool:
    """Whether a second sentence states moves too, as when the smallest disc has a statement of its own."""
    is_trace = other.is_heading > main.is_heading or other.names_third_peg > main.names_third_peg
    if is_trace or (main.peg_kind, main.is_bare) != (other.peg_kind, other.is_bare):
        return False
    lacks_a_value = other.words == main.words and len(other.slots) < len(main.slots)
    if main.is_bare:
        return main.form == other.form and not lacks_a_value
    if len(other.lines) == 1:
        lacks_disc = main.disc and not other.disc and len(main.lines) > 2
        follows_prompt = main.words and other.lines < main.lines and _holds(other, main)
        if lacks_a_value or lacks_disc or follows_prompt:
            return False
    is_between = main.lines[0] < other.lines[0] and other.lines[-1] < main.lines[-1]
    is_worded_alike = 2 * len(main.words & other.words) > len(main.words | other.words)
    return (
        (other.is_directed and not other.is_heading)
        or (is_between and not main.is_directed)
        or is_worded_alike
    )


def _is_remark(other: Sentence, main: Sentence) -> bool:
    """Whether lines that are not moves are plainly something else, rather than moves gone wrong."""
    own_words, count = other.words - main.words, len(other.lines)
    is_as_common_as_a_trace = count > 1 and 2 * count + 1 >= len(main.lines)
    if _holds(other, main) and not is_as_common_as_a_trace:
        return False
    if other.pegs and not other.is_heading and main.is_reworded_as(other.skeleton):
        return False
    if other.pegs and other.lines[-1] < main.lines[0] and main.disc and not other.disc:
        return len(own_words) > 1  # a heading
    if own_words:  # a trace, or more about each move
        return count > 1 and (other.is_heading or other.names_third_peg or count >= len(main.lines))
    return (
        count > 1 and bool(main.words) and not other.words and other.is_bare and len(other.slots) > 2
    )  # a picture


def _holds(longer: Sentence, shorter: Sentence) -> bool:
    return " ".join(("", *shorter.skeleton, "")) in " ".join(("", *longer.skeleton, ""))
