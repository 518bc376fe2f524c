"""Which of A, B and C each of a program's pegs is."""

from collections.abc import Sequence

from hanoi.reading.statements import split
from hanoi.reading.vocabulary import PLACES

_SERIES = ("abc", "xyz", "123", "012", "lmr")
_LETTER_OF_PLACE = {"first": "A", "start": "A", "second": "B", "spare": "B", "third": "C", "goal": "C"}


def letters_for(
    seen: Sequence[str], by_role: Sequence[str], given: Sequence[str], discs: int
) -> dict[str, str]:
    """`seen` are the names in the order in which the moves mention them.

    `given` are those in the first call, and `by_role` its source, spare and target, if its parameters say so.
    Where nothing tells, the tower goes from A, and the first moves aim at C.
    """
    called = by_role or [name.lower() for name in given]
    names = list(dict.fromkeys([*seen, *(called if len(called) == 3 and set(called) >= set(seen) else ())]))
    tokens = [split(name) for name in names]
    shared = set(tokens[0]).intersection(*tokens) if len(tokens) > 1 else set()
    cores = {
        name: [word for word in words if word not in shared]
        for name, words in zip(names, tokens, strict=True)
    }
    for known in (_in_series(cores, set(names) == set(called)), _by_place(cores)):
        if len(known) >= min(len(names), 2) and len(set(known.values())) == len(known):
            free = sorted(set("ABC") - set(known.values()))
            return known | dict(zip((n for n in names if n not in known and len(n) > 1), free, strict=False))
    if set(names) == set(by_role):
        return dict(zip(by_role, "ABC", strict=False))
    return dict(zip(names, "ACB" if discs % 2 else "ABC", strict=False))


def _in_series(cores: dict[str, list[str]], are_all_meant: bool) -> dict[str, str]:
    """A, B and a third letter are a slip for A, B and C, unless the first call names those very three."""
    marks = {name: words[0] for name, words in cores.items() if len(words) == 1 and len(words[0]) == 1}
    series = max(_SERIES, key=lambda series: len(set(series) & set(marks.values())))
    may_have_slip = series == "abc" and not are_all_meant
    is_whole = len(cores) != 3 or set(marks.values()) == set(series) or may_have_slip
    letters = {name: "ABC"[series.index(mark)] for name, mark in marks.items() if mark in series and is_whole}
    is_bare = all(len(name) == 1 for name in cores) and len(letters) >= min(len(cores), 2)
    # A peg that this run does not mention may come up in another.
    return dict(zip(series, "ABC", strict=True)) if is_bare else letters


def _by_place(cores: dict[str, list[str]]) -> dict[str, str]:
    return {
        name: _LETTER_OF_PLACE[place]
        for name, words in cores.items()
        for place, known in PLACES.items()
        if known & {*words, "".join(words[:2])}
    }
