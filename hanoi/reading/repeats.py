"""Finding the moves of a line that holds several."""

from itertools import groupby

from hanoi.reading.tokens import LONGEST_SENTENCE, NUMBER, VALUES, Skeleton, Tokens, trimmed, words_of


def split_repeats(tokens: Tokens, skeleton: Skeleton, least_numbers: int) -> list[Tokens]:
    """The line's moves one by one, if most of it is one skeleton over and over; or else the whole line."""
    values = sum(part in VALUES for part in skeleton)
    best = [tokens]
    if values < 4:
        return best
    most = values // 2
    for period in range(2, min(len(tokens) - 1, LONGEST_SENTENCE)):
        start, end = _longest_repetition(skeleton, period)
        unit = [part for part in skeleton[start : start + period] if part in VALUES]
        has_two_alike = len(set(unit)) < len(unit)
        if not has_two_alike or (set(unit) == {NUMBER} and len(unit) < least_numbers):
            continue
        count = sum(part in VALUES for part in skeleton[start:end]) // len(unit)
        # Part of one sentence may well come twice: "from the peg A to the peg C".
        is_whole_or_bare = end - start == len(tokens) or not words_of(skeleton[start:end])
        if count >= (2 if is_whole_or_bare else 3) and count * len(unit) > most:
            best = [trimmed(tokens[at : min(at + period, end)]) for at in range(start, end, period)][:count]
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
