"""One place in a sentence that changes from line to line."""

from itertools import pairwise

from hanoi.reading import vocabulary
from hanoi.reading.move_list import whole_number
from hanoi.reading.tokens import (
    ARROW,
    BACK_ARROW,
    LETTER,
    NAME,
    NUMBER,
    VALUES,
    Skeleton,
    Tokens,
    is_unspaced,
)

_CUES = {"from": vocabulary.FROM, "to": vocabulary.TO | {ARROW}, "via": vocabulary.VIA, "back": {BACK_ARROW}}


class Slot:
    """A place that holds a number, a letter or a name, and what the words beside it say of it."""

    def __init__(self, index: int, skeleton: Skeleton, rows: list[Tokens]) -> None:
        self.index = index
        self.kind = skeleton[index]
        self.column = [row[index] for row in rows]
        self.values = {value.lower() for value in self.column}
        before = self._words_before(skeleton, rows)
        self.following = skeleton[index + 1 : index + 3]
        self.after = self.following[0] if self.following else ""
        self.cue = next((cue for word in before for cue, words in _CUES.items() if word in words), None)
        self.label = next((word for word in before if word not in vocabulary.FILLER), "")
        if self.label == "of" and "size" in before:
            self.label = "disc"
        ends_in_arrow = self.following == (ARROW, NUMBER) and NUMBER not in skeleton[index + 3 :]
        if ends_in_arrow and is_unspaced(self.label) and NUMBER in skeleton[:index]:
            self.label = ""  # the 步 of 第1步:1→3 speaks of the number before it
        self._sign = before[0] if before else ""

    def _words_before(self, skeleton: Skeleton, rows: list[Tokens]) -> list[str]:
        """Back to the slot before, nearest first. A letter or name that never changes is only a word."""
        words = []
        changes = len(rows) > 2 and len(self.values) > 1
        for at in reversed(range(self.index)):
            is_constant = skeleton[at] in (NAME, LETTER) and len({row[at] for row in rows}) == 1
            if skeleton[at] not in VALUES:
                words.append(skeleton[at])
            elif is_constant and (changes or skeleton[at] != self.kind):
                words.append(rows[0][at].lower())
            else:
                break
        return words

    @property
    def says_from(self) -> bool:
        return self.cue == "from" or self.after in vocabulary.FROM_AFTER

    @property
    def is_called_disc(self) -> bool:
        return self.kind == NUMBER and self.label in vocabulary.DISC

    @property
    def is_disc(self) -> bool:
        """Called a disc, or followed by a word such as 号 that often marks one."""
        is_marked = self.kind == NUMBER and self.after in vocabulary.DISC_AFTER and self.cue is None
        is_other = self.label in vocabulary.PEG | vocabulary.STEP
        return self.is_called_disc or (is_marked and not is_other and not self.counts_past(3))

    @property
    def is_step(self) -> bool:
        """Marked as one: Step 2, #2, 第2步, or the 2. or 2) that begins a line."""
        if self.kind != NUMBER or self.is_disc:
            return False
        is_numbered = self._sign == "#" and self.label not in vocabulary.PEG
        is_marked = self.after in vocabulary.STEP_AFTER or (self.index == 0 and self.after == ")")
        return self.label in vocabulary.STEP or is_numbered or is_marked

    @property
    def is_one_disc(self) -> bool:
        """The 1 of "Move 1 disk" or the a of "Move a disk", which counts discs and does not name one."""
        is_one = self.values == {"1"} or (self.values == {"a"} and self.cue is None)
        return is_one and self.after in vocabulary.COUNTED and self._sign != "第"

    def counts_past(self, rows: int) -> bool:
        """Whether the numbers only rise, over more than this many rows."""
        numbers = list(map(whole_number, self.column))
        return (
            len(numbers) > rows
            and all(a < b for a, b in pairwise(numbers))
            and (len(numbers) > 1 or numbers[0] < 2)
        )
