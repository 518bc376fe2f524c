"""Finding the words that a list uses as the names of pegs."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations, takewhile

from hanoi.reading import remarks, vocabulary
from hanoi.reading.tokens import LONGEST_SENTENCE, UNSPACED, Tokenizer, Tokens, is_unspaced

_FROM_TO = re.compile(
    r"\bfrom (?:\w+ )??(\w{2,20}) to (?:\w+ )??(\w{2,20})\W*$|^\W*(\w{2,20}) ?-+> ?(\w{2,20})\W*$", re.I
)
_UNSPACED_RUN = re.compile(f"[{UNSPACED}]+")
_LONGEST_CUT = 60  # characters from the source to the target


def find_peg_words(lines: list[str], pegs: str) -> set[str]:
    """The few words that two places share, in lines that are otherwise alike."""
    if names := _unspaced_names(lines, len(pegs)):
        return names
    tokenizer = Tokenizer(pegs)
    alike: dict[tuple[bool, ...], list[Tokens]] = defaultdict(list)
    for line in lines:
        words = [token.lower() for token in tokenizer.split(line[:2000]) if token.isalnum()]
        if len(words) <= LONGEST_SENTENCE // 2 and not remarks.speaks_of_several_discs(line):
            alike[tuple(word.isalpha() for word in words)].append(words)
    for rows in sorted(alike.values(), key=len, reverse=True):
        columns = zip(*rows, strict=True)
        if names := {name for pair in combinations(columns, 2) for name in _shared(*pair, len(pegs))}:
            return names
    return _in_plain_forms(lines, len(pegs))


def _shared(sources: Sequence[str], targets: Sequence[str], peg_count: int) -> set[str]:
    """The names in two columns, if nearly every row goes from one of them to another."""
    names = {name for name, _ in Counter([*sources, *targets]).most_common(peg_count)}
    moves = [(a, b) for a, b in zip(sources, targets, strict=True) if a in names and b in names]
    both_change = len({a for a, _ in moves}) > 1 and len({b for _, b in moves}) > 1
    is_varied = both_change and len({(a, b) for a, b in moves if a != b}) > 2
    return names if is_varied and 4 * len(moves) > 3 * len(sources) and "".join(names).isalpha() else set()


def _unspaced_names(lines: list[str], peg_count: int) -> set[str]:
    """Names of several characters with no space to end them: what differs between the lines."""
    alike: dict[str, set[str]] = defaultdict(set)
    for line in lines:
        if len(line) < 200 and _UNSPACED_RUN.search(line) and not remarks.is_heading(line):
            line = re.sub(r"\d+", "0", " ".join(line.split()))
            alike[_UNSPACED_RUN.sub("字", line)].add(line)
    rows = sorted(max(alike.values(), key=len, default=()))
    if len(rows) < 3:
        return set()
    start, end = _shared_length(rows), _shared_length([row[::-1] for row in rows])
    middles = [row[start : len(row) - end] for row in rows]
    first = middles[0][:_LONGEST_CUT]
    links = [first[a:b] for a, b in combinations(range(1, len(first)), 2)]
    for link in sorted(links, key=len, reverse=True):
        names = {name for middle in middles for name in middle.partition(link)[::2]}
        if len(names) <= peg_count and all(map(is_unspaced, names)):
            return names if max(map(len, names)) > 1 else set()
    return set()


def _shared_length(rows: list[str]) -> int:
    """Of the beginning that they all have."""
    return len(list(takewhile(lambda column: len(set(column)) == 1, zip(*rows, strict=False))))


def _in_plain_forms(lines: list[str], peg_count: int) -> set[str]:
    """For a list too short to learn from: "from North to South", or "North -> South"."""
    found = [_FROM_TO.search(line[:200]) for line in lines if not remarks.is_heading(line)]
    names = {name.lower() for match in found if match for name in match.groups() if name and name.isalpha()}
    return names - vocabulary.PEG if len(names) <= peg_count else set()
