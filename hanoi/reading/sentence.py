"""What the lines of one skeleton say: which of their slots hold the pegs, and which the disc."""

from itertools import combinations, pairwise

from hanoi.reading import vocabulary
from hanoi.reading.move_list import Written, whole_number
from hanoi.reading.tokens import (
    ARROW,
    BACK_ARROW,
    LETTER,
    NAME,
    NUMBER,
    TIME,
    VALUES,
    Skeleton,
    Tokens,
    is_unspaced,
    peg_letters,
    words_of,
)

_CUES = {"from": vocabulary.FROM, "to": vocabulary.TO | {ARROW}, "via": vocabulary.VIA, "back": {BACK_ARROW}}


class Slot:
    """A place that holds a number, a letter or a name, and what the words beside it say of it."""

    def __init__(self, index: int, skeleton: Skeleton, rows: list[Tokens]) -> None:
        self.index = index
        self.kind = skeleton[index]
        self.column = [row[index] for row in rows]
        self.values = {value.lower() for value in self.column}
        # The words back to the slot before, nearest first. A letter or name that never changes is a word.
        before: list[str] = []
        changes = len(rows) > 2 and len(self.values) > 1
        for at in reversed(range(index)):
            is_constant = skeleton[at] != NUMBER and len({row[at] for row in rows}) == 1
            if skeleton[at] in VALUES and not (is_constant and (changes or skeleton[at] != self.kind)):
                break
            before.append(rows[0][at].lower() if skeleton[at] in VALUES else skeleton[at])
        self.following = skeleton[index + 1 : index + 3]
        self.after = self.following[0] if self.following else ""
        self.cue = next((cue for word in before for cue, words in _CUES.items() if word in words), None)
        self.label = next((word for word in before if word not in vocabulary.FILLER), "")
        if before[:2] == ["size", "of"]:
            self.label = "disc"
        elif self.following == (ARROW, NUMBER) and is_unspaced(self.label) and NUMBER in skeleton[:index]:
            self.label = ""  # the 步 of 第1步:1→3 speaks of the number before it
        self.role = self._role(before[0] if before else "")
        self.is_called_disc = self.kind == NUMBER and self.label in vocabulary.DISC
        self.says_from = self.cue == "from" or self.after in vocabulary.FROM_AFTER

    def _role(self, sign_before: str) -> str | None:
        """What the words mark it as: the "disc", the "step", or the "quantity" in "Move 1 disk"."""
        is_one = self.values == {"1"} or (self.values == {"a"} and self.cue is None)
        if is_one and self.after in vocabulary.COUNTED and sign_before != "第":
            return "quantity"
        if self.kind != NUMBER or self.label in vocabulary.PEG:
            return None
        if self.label in vocabulary.DISC:
            return "disc"
        if self.label in vocabulary.STEP or sign_before == "#":
            return "step"
        if self.after in vocabulary.DISC_AFTER and self.cue is None and not self.counts_past(3):
            return "disc"
        return "step" if self.after in vocabulary.STEP_AFTER or (self.index, self.after) == (0, ")") else None

    def counts_past(self, rows: int) -> bool:
        """Whether the numbers only rise, over more than this many rows."""
        numbers = list(map(whole_number, self.column))
        rises = all(a < b for a, b in pairwise(numbers)) if numbers[1:] else numbers[0] < 2
        return rises and len(numbers) > rows


class Sentence:
    """The lines that one statement of a program printed. It states a move if it has two `pegs`."""

    def __init__(
        self, skeleton: Skeleton, rows: dict[tuple[int, int], Tokens], is_heading: bool, pegs: str
    ) -> None:
        """`rows` has the tokens of each time it was printed, by line and place in the line."""
        self.skeleton = skeleton
        self.lines = [line for line, _ in rows]
        self.is_heading = is_heading
        self.words = words_of(skeleton)
        # A bare sentence is nothing but pegs and numbers, as "1 3" is.
        self.is_bare = self.words <= {"move", "step"} and not {ARROW, BACK_ARROW} & set(skeleton)
        self.slots = [
            Slot(at, skeleton, list(rows.values())) for at, part in enumerate(skeleton) if part in VALUES
        ]
        self.pegs = self._find_pegs(pegs)
        self.peg_kind = self.pegs[0].kind if self.pegs else None
        self.disc: Slot | None = None
        self.leading: str | None = None
        self._quantities = [slot for slot in self.slots if slot.role == "quantity" and slot.kind == NUMBER]

    @property
    def form(self) -> str:
        if not self.is_bare:
            return "json" if {"=", NAME} <= set(self.skeleton) or "{" in self.skeleton else "words"
        has_disc = any(slot.role != "step" and slot.after != ":" for slot in self._other_slots(NUMBER))
        return "triples" if has_disc else "pairs"

    @property
    def is_directed(self) -> bool:
        """Whether a word or an arrow leads to the target."""
        return bool(self.pegs) and self.pegs[1].cue == "to"

    @property
    def names_third_peg(self) -> bool:
        """Whether it names the spare peg too, as the trace of a call does."""
        if not self.pegs:
            return False
        others = self._other_slots(self.pegs[0].kind)
        if self.peg_kind == NUMBER:  # one other number may be the disc
            return sum(slot.role != "step" and not slot.counts_past(2) for slot in others) > 1
        names = self.pegs[0].values | self.pegs[1].values | set("abc")
        return any(
            slot.cue == "via" or (slot.values <= names and (len(slot.values) > 1 or slot.column[0] in "BC"))
            for slot in others
        )

    def find_disc(self, leading: str | None) -> None:
        """A number is the disc if a word says so. A bare one is the step if it counts up, else the disc."""
        numbers = self._other_slots(NUMBER)
        if named := [slot for slot in numbers if slot.role == "disc"]:
            self.disc = named[-1]
        elif bare := [slot for slot in numbers if not slot.role and slot.cue != "via"]:
            slot = next((slot for slot in bare if not slot.counts_past(0)), bare[-1])
            counts = slot.counts_past(0 if len(bare) == 1 else 3) and slot.after != "from"
            self.leading = leading or ("step" if counts else "disc")
            self.disc = slot if self.leading == "disc" else None

    def move_in(self, tokens: Tokens, skeleton: Skeleton) -> Written | None:
        """The move that these tokens state, if they are this sentence."""
        if skeleton != self.skeleton or any(tokens[slot.index] != "1" for slot in self._quantities):
            return None
        return tokens[self.disc.index] if self.disc else "", *(tokens[slot.index] for slot in self.pegs)

    def is_reworded_as(self, skeleton: Skeleton) -> bool:
        """Whether a skeleton has the same values in the same order, and at least half its words are ours."""
        words = words_of(skeleton)
        has_same_values = [part for part in skeleton if part in VALUES] == [slot.kind for slot in self.slots]
        return has_same_values and 0 < len(words) <= 2 * len(words & self.words)

    def _other_slots(self, kind: str) -> list[Slot]:
        return [slot for slot in self.slots if slot.kind == kind and slot not in self.pegs]

    def _find_pegs(self, pegs: str) -> tuple[Slot, ...]:
        """The source and the target: in that order, unless a word or an arrow says otherwise."""
        pairs = [pair for pair in combinations(self.slots, 2) if self._may_be_pegs(*pair, pegs)]
        if not pairs or self._has_stray_value():
            return ()
        first, second = pairs[-1] if self.is_bare else max(pairs, key=lambda pair: self._likelihood(*pair))
        # These three also mean "of" or "to", so they turn a move round only after a word for "to".
        is_clear = second.label not in ("do", "de", "da") or first.cue == "to"
        is_reversed = second.cue == "back" or (second.says_from and is_clear and not first.says_from)
        return (second, first) if is_reversed else (first, second)

    def _may_be_pegs(self, first: Slot, second: Slot, pegs: str) -> bool:
        if first.kind != second.kind or second.is_called_disc or first.role == "quantity":
            return False
        if self.is_bare:
            non_numbers = sum(slot.kind != NUMBER for slot in self.slots)
            return non_numbers == (0 if first.kind == NUMBER else 2) and first.after not in (":", ".")
        values = first.values | second.values
        is_pointed = second.cue in ("to", "back") or (first.cue, second.cue) == ("to", "from")
        if first.kind != NUMBER:
            is_named = first.kind == NAME and first.cue == "from"
            return is_pointed or is_named or _share_values(first, second) or values <= set(peg_letters(pegs))
        if first.role == "step" or (first.is_called_disc and (second.cue != "to" or len(self.slots) > 2)):
            return False
        are_small = values <= set(map(str, range(len(pegs) + 1)))
        return are_small or (is_pointed and (first.cue == "from" or second.index - first.index == 2))

    def _likelihood(self, first: Slot, second: Slot) -> tuple[int, ...]:
        """Rank two slots as the source and the target. The weightiest sign comes first."""
        cues = {first.cue, second.cue}
        return (
            "via" not in cues or self.words.isdisjoint({"using", "via", "助"}),
            first.kind != NUMBER and _share_values(first, second),
            len(first.values | second.values) > 2 or len(self.lines) < 3,
            len(cues & {"from", "to"}) if len(cues) == 2 else 0,
            first.kind == LETTER,
            not first.role and not second.role,
            first.kind == NUMBER,
            first.column[0].isupper() == second.column[0].isupper(),
            all(a != b for a, b in zip(first.column, second.column, strict=True)),
            first.following == second.following,
            # Failing all else, the pegs are the last two numbers or the outermost letters.
            second.index,
            first.index if first.kind == NUMBER else -first.index,
        )

    def _has_stray_value(self) -> bool:
        """Whether a fraction stands where the disc should, or a row of arrows has more than two pegs."""
        for label, part in pairwise(("", *(part for part in self.skeleton if part not in vocabulary.FILLER))):
            if part == TIME and (label in vocabulary.DISC or label == "move" or self.is_bare):
                return True
        return not self.words and sum(slot.kind != NUMBER for slot in self.slots) > 2


def _share_values(first: Slot, second: Slot) -> bool:
    return len(first.values) > 1 and len(second.values) > 1 and not first.values.isdisjoint(second.values)
