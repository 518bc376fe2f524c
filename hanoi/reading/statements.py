"""Moves in the output of a program that was watched, where it is known which statement printed what.

One statement prints one sentence, and the places where its outputs differ hold the pegs and the disc.
A program may be read in several ways. They are all offered here, and the judge chooses among them.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, islice, pairwise, product, takewhile
from typing import NamedTuple

from hanoi.puzzle.numbers import half_width
from hanoi.reading import vocabulary

Tokens = tuple[str, ...]
Wording = tuple[int, Tokens]  # a statement, and its tokens with a mark in place of each peg and number

_PEG, _NUMBER, _ARROW, _BACK_ARROW = "<peg>", "<number>", "→", "←"
_SIGNS = (
    (re.compile(r"\x1b\[[0-9;]*[A-Za-z]|(?<=\d)(?:st|nd|rd|th)\b"), ""),
    (re.compile(r"(?<=\S)\s*\[[\d, ]*\]"), " "),  # the discs on a peg
    (re.compile(r"<[-=]+(?![-=]*>)"), _BACK_ARROW),
    (re.compile(r"[-=—–~]+ ?>+|>{2,}|[⟶➔➜➝➞➡⇒⟹]|(?<=\w) ?(?:---?|>) ?(?=\w)"), _ARROW),
)
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
# An arrow, a character of an unspaced script, a number or a word. "AC" and "fromAtoC" hold two pegs each.
_TOKEN = (
    rf"[→←{_UNSPACED}]|\d+\.\d+(?!→)|\d+"
    rf"|[A-Z](?=to\b|to[A-Z])|[A-Z]{{3,}}|[A-Z]?[^\W\d_A-Z{_UNSPACED}]+|[A-Z]"
)
_LINKS = vocabulary.FROM | vocabulary.TO | vocabulary.PEG | {_PEG, _NUMBER, _ARROW, _BACK_ARROW}
_CUES = {
    "from": vocabulary.FROM,
    "to": vocabulary.TO | {_ARROW},
    "via": vocabulary.VIA,
    "back": {_BACK_ARROW},
}
_LONGEST, _MOST_PLACES, _MOST_FORMATS = 300, 5, 100


class Output(NamedTuple):
    statement: int
    text: str


class Slots(NamedTuple):
    """Which tokens of a sentence are the source, the target and the disc."""

    source: int
    target: int
    disc: int | None
    is_directed: bool  # whether a word or an arrow leads to the target
    is_plain: bool  # whether it is directed, or has no other token that could be a peg
    is_disc_named: bool = True  # If not, `disc` is only a number that may mean anything.


class WrittenMove(NamedTuple):
    output: int  # its index among the outputs
    disc: int | None
    source: str
    target: str


class Pegs(NamedTuple):
    """Which tokens may be pegs."""

    names: (
        frozenset[str] | str
    )  # these; or "letters"; "numbers"; or "joined", for lines such as "13" and "ac"
    phrases: tuple[str, ...]  # names of several tokens, which are kept whole

    def wording(self, output: Output) -> tuple[Wording, Tokens]:
        tokens, marks = _marked(output.text, self)
        return (output.statement, marks), tokens


class OutputFormat(NamedTuple):
    pegs: Pegs
    sentences: Mapping[Wording, Slots | None]  # None for one that states no move
    is_doubtful: bool = False  # whether it passes over a sentence that is worded much like a move

    def moves_in(self, outputs: Sequence[Output]) -> list[WrittenMove]:
        moves = []
        for index, output in enumerate(outputs):
            wording, tokens = self.pegs.wording(output)
            if slots := self.sentences.get(wording):
                number = "" if slots.disc is None else tokens[slots.disc]
                disc = int(number[:9]) if number.isdecimal() else None
                moves.append(WrittenMove(index, disc, tokens[slots.source], tokens[slots.target]))
        return moves

    @property
    def is_directed(self) -> bool:
        return all(slots.is_directed for slots in self.sentences.values() if slots)

    @property
    def is_disc_named(self) -> bool:
        return all(slots.is_disc_named for slots in self.sentences.values() if slots)

    @property
    def is_plain(self) -> bool:
        return all(slots.is_plain for slots in self.sentences.values() if slots)


def formats_of(
    outputs: Sequence[Output], names: Sequence[str], known: OutputFormat | None
) -> Iterator[OutputFormat]:
    """The ordinary readings, beginning with those that pass over the least.

    `names` are what the program calls its pegs, if its calls show that. `known` comes from a longer run.
    """
    for pegs in [known.pegs] if known else _kinds_of_peg(outputs, names):
        settled = known.sentences if known else {}
        rows: dict[Wording, list[Tokens]] = defaultdict(list)
        for wording, tokens in map(pegs.wording, outputs):
            if wording not in settled and 2 <= wording[1].count(_PEG) <= _MOST_PLACES:
                rows[wording].append(tokens)
        options = {wording: slots for wording in rows if (slots := _slot_options(wording[1], rows[wording]))}
        for sentences in islice(_choices(options), _MOST_FORMATS):
            sentences = {**settled, **sentences}
            kept = [wording[1] for wording, slots in sentences.items() if slots]
            passed_over = [wording for wording in options if not sentences[wording]]
            doubts = {_likeness(each[1], kept, options[each][0], len(rows[each])) for each in passed_over}
            if kept and "same" not in doubts:
                yield OutputFormat(pegs, sentences, "similar" in doubts or bool(known and known.is_doubtful))


def _choices(options: Mapping[Wording, list[Slots]]) -> Iterator[dict[Wording, Slots | None]]:
    """Each sentence is taken in one of its ways, or passed over. One that shows stacks has many shapes."""
    shapes: dict[object, list[Wording]] = defaultdict(list)
    for wording in options:
        shapes[wording[0], frozenset(wording[1]), wording[1].count(_PEG)].append(wording)
    for choice in product(*([*range(len(options[alike[0]])), None] for alike in shapes.values())):
        yield {
            wording: None if index is None else options[wording][index % len(options[wording])]
            for alike, index in zip(shapes.values(), choice, strict=True)
            for wording in alike
        }


def _likeness(marks: Tokens, moves: list[Tokens], slots: Slots, times: int) -> str:
    """How like the moves a sentence is. A heading is printed once, and a trace has its own words."""
    if marks in moves and (slots.is_directed or times > 1):
        return "same"
    words = set(marks) - _LINKS
    is_alike = any(2 * len(words & set(move)) > len(words | set(move) - _LINKS) for move in moves)
    return "similar" if slots.is_directed and times > 1 and (is_alike or not words) else "other"


@lru_cache(maxsize=16)
def _splitter(phrases: tuple[str, ...]) -> Callable[[str], list[str]]:
    return re.compile("|".join([*map(re.escape, sorted(phrases, key=len, reverse=True)), _TOKEN])).findall


@lru_cache(maxsize=1024)
def split(text: str, phrases: tuple[str, ...] = ()) -> Tokens:
    """Words, numbers and arrows, in lower case."""
    text = half_width(text[:_LONGEST])
    for pattern, sign in _SIGNS:
        text = pattern.sub(sign, text)
    return tuple(map(str.lower, _splitter(phrases)(text)))


@lru_cache(maxsize=1024)
def _marked(text: str, pegs: Pegs) -> tuple[Tokens, Tokens]:
    tokens = split(text, pegs.phrases)
    if pegs.names == "joined":
        return (tuple(tokens[0]), (_PEG, _PEG)) if list(map(len, tokens)) == [2] else ((), ())
    start = next(
        (at for at, token in enumerate(tokens) if token not in "→←"), 0
    )  # Arrows may show the depth.
    return tokens[start:], tuple(_mark(token, pegs.names) for token in tokens[start:])


def _mark(token: str, names: frozenset[str] | str) -> str:
    is_peg = (
        token.isdecimal()
        if names == "numbers"
        else _is_letter(token)
        if names == "letters"
        else token in names
    )
    return _PEG if is_peg else _NUMBER if token[0].isdecimal() else token


def _is_letter(token: str) -> bool:
    return len(token) == 1 and "a" <= token <= "z"


def _kinds_of_peg(outputs: Sequence[Output], names: Sequence[str]) -> Iterable[Pegs]:
    """The names in the program's calls; any three that two places share; letters; and numbers."""
    phrases = tuple(name.strip() for name in names if len(split(name)) > 1)
    found = [frozenset(name.strip().lower() for name in names)]
    rows: dict[tuple[int, int], set[Tokens]] = defaultdict(set)
    for statement, text in outputs[:200]:
        rows[statement, len(tokens := split(text, phrases))].add(tokens)
    for alike in sorted(rows.values(), key=len, reverse=True):
        columns = [set(column) for column in zip(*alike, strict=True)]
        changing = [column for column in columns if 1 < len(column) <= 3]
        found += [frozenset(one | other) for one, other in combinations(changing, 2) if len(one | other) == 3]
    words = [
        each for each in found if len(each) > 1 and not all(_is_letter(n) or n.isdecimal() for n in each)
    ]
    kinds: list[frozenset[str] | str] = [*words[:4], "letters", "numbers", "joined"]
    return [Pegs(kind, phrases) for kind in dict.fromkeys(kinds)]


def _slot_options(marks: Tokens, rows: list[Tokens]) -> list[Slots]:
    """The pairs of places that may be the source and the target. Words such as "from" and "to" settle it."""
    values = {at: {row[at] for row in rows} for at, mark in enumerate(marks) if mark in (_PEG, _NUMBER)}
    places = [at for at in values if marks[at] == _PEG]
    are_numbers = rows[0][places[0]].isdecimal()
    # A letter or a name that never changes may be only a word, as in "move a disc".
    changing = [at for at in places if len(values[at]) > 1]
    places = changing if len(changing) > 1 and not are_numbers else places
    stops = [at for at in values if at in places or marks[at] == _NUMBER]
    before = {at: rows[0][start + 1 : at][::-1] for start, at in pairwise([-1, *stops])}
    cues = {at: _cue(before[at], rows[0][at + 1 : at + 5]) for at in stops}
    discs = [at for at in stops if cues[at] != "from" and _is_called_disc(at, before[at], rows)]
    ranked: dict[int, list[Slots]] = defaultdict(list)
    for first, second in combinations(places, 2):
        # Words such as "de" also mean "of", so they turn a move round only after a word for "to".
        says_from = cues[second] == "from" and (cues[first] == "to" or "from" in before[second])
        is_reversed = cues[second] == "back" or (says_from and cues[first] != "from")
        source, target = (second, first) if is_reversed else (first, second)
        is_directed = is_reversed or cues[second] == "to" or cues[first] == "from"
        if len(values[first] | values[second]) <= 3 + (is_directed and first not in discs):
            numbers = [at for at in stops if marks[at] == _NUMBER]
            disc = next((at for at in discs or numbers[-1:] if at not in (first, second)), None)
            is_plain = is_directed or (places[-2:] == [first, second] and len(places) <= 2 + are_numbers)
            rank = (
                2 * (is_reversed or cues[second] == "to") + (cues[source] == "from") - (cues[source] == "via")
            )
            slots = Slots(source, target, disc, is_directed, is_plain, disc is None or disc in discs)
            ranked[rank - 2 * (first in discs)].append(slots)
    return ranked[max(ranked)][::-1] if ranked else []


def _cue(before: Tokens, after: Tokens) -> str:
    """What the nearest telling word says of a place. Japanese and Korean put "from" after it."""
    cue = next((cue for word in before for cue in _CUES if word in _CUES[cue]), "")
    return cue or ("from" if vocabulary.FROM_AFTER & set(takewhile(str.isalpha, after)) else "")


def _is_called_disc(at: int, before: Tokens, rows: list[Tokens]) -> bool:
    """As in "disk 2", "2号" and "第2个"; not "2 disks", nor a number that counts the lines."""
    if not all(row[at].isdecimal() for row in rows) or len({row[at] for row in rows}) == len(rows) > 3:
        return False
    label = next((word for word in before if word not in vocabulary.FILLER), "")
    after = rows[0][at + 1 : at + 3]
    is_ordinal = (label == "第" or after[:1] in (("号",), ("號",))) and not set(after) & vocabulary.PEG
    return label in vocabulary.DISC or (is_ordinal and bool(set(after[:1]) & vocabulary.DISC_AFTER))
