"""What the lines of one skeleton say: which of their slots hold the pegs, and which the disc."""

import re
from itertools import combinations, pairwise
from typing import NamedTuple

from hanoi.reading import vocabulary
from hanoi.reading.slot import Slot
from hanoi.reading.tokens import (
    ARROW,
    BACK_ARROW,
    IGNORED,
    LETTER,
    NAME,
    NUMBER,
    PATTERNS,
    TIME,
    VALUES,
    Skeleton,
    Tokenizer,
    Tokens,
    words_of,
)

_BARE_WORDS = {"move", "step"}


class Likeness(NamedTuple):
    """How like a source and a target two slots are. The weightiest sign comes first."""

    neither_is_helper: bool
    share_names: bool  # weightier than numbers, which a disc may share by chance
    name_every_peg: bool
    direction_words: int
    are_letters: bool
    neither_is_disc: bool
    are_numbers: bool
    first_is_no_label: bool
    share_values: bool
    have_same_case: bool
    always_differ: bool
    are_worded_alike: bool
    # Failing all else: the last two numbers, or the outermost letters.
    place_of_second: int
    place_of_first: int


class Sentence:
    """The lines that one statement of a program printed. It states a move if `pegs` is not None."""

    def __init__(self, skeleton: Skeleton, rows: list[Tokens], tokenizer: Tokenizer, peg_count: int) -> None:
        self.skeleton = skeleton
        self.rows = rows
        self.words = words_of(skeleton)
        # Nothing but pegs and numbers, as in "1 3".
        self.is_bare = self.words <= _BARE_WORDS and not {ARROW, BACK_ARROW} & set(skeleton)
        self.slots = [Slot(index, skeleton, rows) for index, part in enumerate(skeleton) if part in VALUES]
        self._non_numbers = [slot for slot in self.slots if slot.kind != NUMBER]
        self._tokenizer = tokenizer
        self._peg_count = peg_count
        self.pegs = self._find_pegs()
        self.disc: Slot | None = None
        self.leading: str | None = None

    @property
    def form(self) -> str:
        if not self.is_bare:
            return "json" if {"=", NAME} <= set(self.skeleton) or "{" in self.skeleton else "words"
        numbers = [slot for slot in self._other_slots(NUMBER) if not slot.is_step and slot.after != ":"]
        return "triples" if numbers else "pairs"

    @property
    def peg_kind(self) -> str | None:
        return self.pegs[0].kind if self.pegs else None

    def is_worded_like(self, other: "Sentence") -> bool:
        return 2 * len(self.words & other.words) > len(self.words | other.words)

    def holds(self, other: "Sentence") -> bool:
        """Whether the other sentence stands whole in this one."""
        return " ".join(("", *other.skeleton, "")) in " ".join(("", *self.skeleton, ""))

    def is_reworded_as(self, skeleton: Skeleton) -> bool:
        """Whether it has the same values in the same order, and at least half of its words are ours."""
        words = words_of(skeleton)
        has_same_values = [part for part in skeleton if part in VALUES] == [slot.kind for slot in self.slots]
        return has_same_values and 0 < len(words) <= 2 * len(words & self.words)

    @property
    def goes_nowhere(self) -> bool:
        """As the 1|1 in a picture of a disc does."""
        return self.pegs is not None and self.pegs[0].column == self.pegs[1].column

    @property
    def is_directed(self) -> bool:
        """Whether a word or an arrow leads to the target."""
        return self.pegs is not None and self.pegs[1].cue == "to"

    @property
    def names_third_peg(self) -> bool:
        """As the trace of a call does."""
        if not self.pegs:
            return False
        names = self.pegs[0].values | self.pegs[1].values
        others = self._other_slots(self.pegs[0].kind)
        if self.pegs[0].kind == NUMBER:  # one other number may be the disc
            return sum(not slot.is_step and not slot.counts_past(2) for slot in others) > 1
        pegs = [slot for slot in others if slot.values <= names | set("abc")]
        changes = any(len(slot.values) > 1 for slot in pegs)
        is_no_word = any(slot.column[0] in "BC" for slot in pegs)  # as a lone A may be
        return changes or is_no_word or any(slot.cue == "via" for slot in others)

    def find_disc(self, leading: str | None) -> None:
        """A number is the disc if a word says so. A bare one is the step if it counts up, else the disc."""
        numbers = [slot for slot in self._other_slots(NUMBER) if not slot.is_one_disc]
        named = [slot for slot in numbers if slot.is_disc]
        bare = [slot for slot in numbers if not slot.is_step and slot.cue != "via"]
        if named:
            self.disc = named[-1]
        elif bare:
            slot = next((slot for slot in bare if not slot.counts_past(0)), bare[-1])
            counts = slot.counts_past(0 if len(bare) == 1 else 3) and slot.after != "from"
            self.leading = leading or ("step" if counts else "disc")
            self.disc = slot if self.leading == "disc" else None

    def pattern(self, prefix: str) -> str:
        """A regular expression with the groups disc, source and target, each named after the prefix."""
        assert self.pegs
        parts = [self._pattern_of(index) for index in range(len(self.skeleton))]
        for name, slot in zip(("disc", "source", "target"), (self.disc, *self.pegs), strict=True):
            if slot:
                parts[slot.index] = f"(?P<{prefix}{name}>{parts[slot.index]})"
        return f"[{IGNORED}]*+".join(parts) + ("" if self.disc else f"(?P<{prefix}disc>)")

    def _pattern_of(self, index: int) -> str:
        part = self.skeleton[index]
        if part == LETTER:
            neighbours = self.skeleton[max(index - 1, 0) : index] + self.skeleton[index + 1 : index + 2]
            seen = "".join({row[index] for row in self.rows})
            # Two of any letter in a row would match every short word.
            return f"[{self._tokenizer.letters}{seen}]" if LETTER in neighbours else "[a-z]"
        if part == NAME:
            return f"(?:{'|'.join(sorted(self._tokenizer.names, key=len, reverse=True))})"
        if any(slot.index == index and slot.is_one_disc for slot in self.slots):
            return self.rows[0][index]
        return f"(?:{PATTERNS[part]})" if part in PATTERNS else re.escape(self.rows[0][index])

    def _other_slots(self, kind: str) -> list[Slot]:
        return [slot for slot in self.slots if slot.kind == kind and slot not in (self.pegs or ())]

    def _find_pegs(self) -> tuple[Slot, Slot] | None:
        pairs = [pair for pair in combinations(self.slots, 2) if self._may_be_pegs(*pair)]
        if not pairs or self._has_stray_value():
            return None
        first, second = pairs[-1] if self.is_bare else max(pairs, key=lambda pair: self._likeness(*pair))
        # These three also mean "of" or "to", so they turn a move round only after a word for "to".
        is_clear = second.label not in ("do", "de", "da") or first.cue == "to"
        is_reversed = second.cue == "back" or (second.says_from and is_clear and not first.says_from)
        return (second, first) if is_reversed else (first, second)

    def _may_be_pegs(self, first: Slot, second: Slot) -> bool:
        if first.kind != second.kind or second.is_called_disc or first.is_one_disc:
            return False
        if self.is_bare:
            has_no_others = len(self._non_numbers) == (0 if first.kind == NUMBER else 2)
            return has_no_others and first.after not in (":", ".")
        if first.is_called_disc and (second.cue != "to" or len(self.slots) > 2):
            return False
        values = first.values | second.values
        is_pointed = second.cue in ("to", "back") or (first.cue, second.cue) == ("to", "from")
        if first.kind == NUMBER:
            are_pegs = values <= set(map(str, range(self._peg_count + 1)))
            is_plain = is_pointed and (first.cue == "from" or second.index - first.index == 2)
            return not first.is_step and (are_pegs or is_plain)
        are_pegs = values <= set(self._tokenizer.letters) or (first.kind == NAME and first.cue == "from")
        return is_pointed or are_pegs or self._share_values(first, second)

    def _share_values(self, first: Slot, second: Slot) -> bool:
        both_change = len(first.values) > 1 and len(second.values) > 1
        are_few = len(first.values | second.values) <= self._peg_count
        return both_change and are_few and not first.values.isdisjoint(second.values)

    def _likeness(self, first: Slot, second: Slot) -> Likeness:
        cues = {first.cue, second.cue}
        share_values = self._share_values(first, second)
        return Likeness(
            neither_is_helper="via" not in cues or self.words.isdisjoint({"using", "via", "助"}),
            share_names=share_values and first.kind != NUMBER,
            name_every_peg=len(first.values | second.values) > 2 or len(self.rows) < 3,
            direction_words=len(cues & {"from", "to"}) if len(cues) == 2 else 0,
            are_letters=first.kind == LETTER,
            neither_is_disc=not first.is_disc and not second.is_disc,
            are_numbers=first.kind == NUMBER,
            first_is_no_label=first.after != ":",
            share_values=share_values,
            have_same_case=first.column[0].isupper() == second.column[0].isupper(),
            always_differ=all(a != b for a, b in zip(first.column, second.column, strict=True)),
            are_worded_alike=first.following == second.following,
            place_of_second=second.index,
            place_of_first=first.index if first.kind == NUMBER else -first.index,
        )

    def _has_stray_value(self) -> bool:
        """A fraction where the disc should be, or more pegs than a row of arrows has room for."""
        for label, part in pairwise(("", *(part for part in self.skeleton if part not in vocabulary.FILLER))):
            if part == TIME and (label in vocabulary.DISC or label == "move" or self.is_bare):
                return True
        return not self.words and len(self._non_numbers) > 2
