"""Which of the puzzle's pegs a list means by each of its names."""

import re
from collections import Counter
from typing import NamedTuple

from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import quote
from hanoi.puzzle.puzzle import Puzzle
from hanoi.reading import vocabulary
from hanoi.reading.move_list import MoveList
from hanoi.reading.tokens import is_unspaced

# Single letters that are initials when they come together.
_INITIALS = ({"s": "start", "d": "goal"}, {"l": "first", "r": "third"})


class Naming(NamedTuple):
    pegs: dict[str, str]  # from each name to its peg's letter
    first_peg: int | str | None = None
    is_guessed: bool = False

    def no_such_peg(self, spelt: str) -> HanoiError:
        names = sorted(self.pegs, key=self.pegs.__getitem__)
        first, last, spelt = (
            name.upper() if len(name) == 1 else name for name in (names[0], names[-1], spelt)
        )
        return HanoiError("no-such-peg", peg=quote(spelt), first=first, last=last)


def peg_name(label: str) -> str:
    """The word that tells one peg from another: the A of "Peg A", or the left of "left_rod"."""
    words: list[str] = re.findall(
        r"\d+|[a-zA-Z]+|[^\W\d_a-zA-Z]+", label.replace("柱子", "").replace("柱", "")
    )
    words = [word for word in words if word.lower() not in vocabulary.PEG]
    known = [word for word in words if len(word) == 1 or word.lower() in vocabulary.KNOWN_NAMES]
    return (known or words or [""])[-1]


def namings(moves: MoveList, puzzle: Puzzle, first_peg: int | None) -> list[Naming]:
    """Every way to take the names, with the one that the documented rules choose first."""
    names, letters = list(moves.names), puzzle.peg_names.lower()
    if names and names[0].lstrip("-").isdecimal():
        firsts = [first_peg] if first_peg is not None else [0] if "0" in names else [1, 0]
        return [
            Naming({str(n): peg for n, peg in enumerate(puzzle.peg_names, first)}, first) for first in firsts
        ]
    # Where half of the names are in one alphabet, the others are mistakes and not names of the list's own.
    half = 2 if any(initials.keys() <= set(names) for initials in _INITIALS) else min(len(names) / 2, 2)
    if not names or names[0] in set(letters) or len(set(names) & set(letters)) >= half:
        return [Naming(dict(zip(letters, puzzle.peg_names, strict=True)))]
    if puzzle.pegs == 3 and len(set(names) & set("xyz")) >= half:
        return [Naming(dict(zip("xyz", "ABC", strict=True)), "X")]
    return [_by_meaning(moves, puzzle)]


def _by_meaning(moves: MoveList, puzzle: Puzzle) -> Naming:
    """Known names mean what they say. Of others, the first is the start and the one built on is the goal."""
    names = list(moves.names)[: puzzle.pegs]
    start, goal = (
        puzzle.start.letters[-1:].upper() or "A",
        puzzle.goal.letters[:1].upper() or puzzle.peg_names[-1],
    )
    pegs = _known(names, puzzle, start, goal)
    is_guessed = len(pegs) < min(len(names), puzzle.pegs - 1)
    for name, peg in ((names[0], start), (_built_on(moves, puzzle.discs), goal)):
        if name in names and name not in pegs and peg not in pegs.values():
            pegs[name] = peg
    free = sorted((peg for peg in puzzle.peg_names if peg not in pegs.values()), key=lambda peg: peg == goal)
    pegs |= zip((name for name in names if name not in pegs), free, strict=False) if free else {}
    return Naming(pegs, None, is_guessed)


def _known(names: list[str], puzzle: Puzzle, start: str, goal: str) -> dict[str, str]:
    places = {
        name: place
        for place, words in vocabulary.PLACES.items()
        for name in names
        if name in words or (is_unspaced(name) and name.startswith(tuple(words)))  # 左侧 is 左
    }
    for initials in _INITIALS:
        if initials.keys() <= set(names):
            places |= initials
    spare = next(peg for peg in puzzle.peg_names if peg not in (start, goal))
    peg_at = {"first": "A", "second": "B", "third": "C", "start": start, "goal": goal, "spare": spare}
    if "right" in places:
        peg_at["third"] = puzzle.peg_names[-1]
    if {"start", "goal"} & set(places.values()):
        peg_at["second"] = spare  # source, middle and target
    pegs = {name: peg_at[place] for name, place in places.items()}
    return pegs if len(set(pegs.values())) == len(pegs) else {}


def _built_on(moves: MoveList, discs: int) -> str | None:
    """The peg that gains every disc; or else the one that the first moves aim at, as the textbook's do."""
    gains: Counter[str] = Counter()
    for index, times in Counter(moves.indexes).items():
        gains[moves.entries[index].source] -= times
        gains[moves.entries[index].target] += times
    name, gain = gains.most_common(1)[0]
    return name if gain == discs else next(iter(list(moves.names)[2 - discs % 2 :]), None)
