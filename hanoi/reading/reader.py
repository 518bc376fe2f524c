"""From a text to its moves: the first lines choose a reader, and then every line goes through it."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from hanoi.puzzle.limits import MAX_LIST_MOVES
from hanoi.puzzle.position import Position
from hanoi.reading.collector import Collector
from hanoi.reading.learning import learn
from hanoi.reading.line_reader import LineReader
from hanoi.reading.move_list import MoveList
from hanoi.reading.positions import PositionReader, find_layout, with_pictures_laid_flat
from hanoi.reading.records import CsvReader, JsonReader
from hanoi.reading.sentence_reader import SentenceReader
from hanoi.reading.text import Block, Text

FORMS = ("json", "csv", "words", "pairs", "triples", "positions")

_SAMPLE_LINES, _SAMPLE_CHARACTERS = 250, 20_000
_MOST_SAMPLES, _MOST_CHARACTERS = 80, 2_000_000  # a text that has no move by then has none


def read_moves(text: str, start: Position) -> MoveList:
    """Read a list for three pegs. Raises `HanoiError` for a line that is a move gone wrong."""
    return ListReader(Text.of(text), "ABC", start).read()


class ListReader:
    """Chooses a reader for a text. `form` is the form that it must have; `leading` names a bare number."""

    def __init__(
        self, text: Text, pegs: str, start: Position, form: str | None = None, leading: str | None = None
    ) -> None:
        self._text = text
        self._pegs = pegs
        self._samples: list[Block] = []
        self._reader: LineReader | None = None
        self._form = form or FORMS[0]
        for first, sample in islice(_samples(self._blocks()), _MOST_SAMPLES):
            self._samples.append((first, sample))
            numbered = enumerate(_shortened(sample).split("\n"), first)
            lines = {number: line for number, line in numbered if line.strip()}
            self._reader = _reader_for(lines, pegs, start, form, leading)
            if self._reader or sum(len(seen) for _, seen in self._samples) > _MOST_CHARACTERS:
                break

    @property
    def may_be_triples(self) -> bool:
        """Whether the text has a row of bare numbers, which is taken two at a time."""
        return isinstance(self._reader, SentenceReader) and self._reader.has_rows_of_pairs

    def read(self, max_moves: int = MAX_LIST_MOVES) -> MoveList:
        if self._reader:
            return Collector(self._reader, self._text, max_moves, self._samples[-1][1]).collect(
                self._blocks()
            )
        return Collector(LineReader(self._pegs, self._form), self._text, max_moves).collect(self._samples)

    def _blocks(self) -> Iterator[Block]:
        return with_pictures_laid_flat(self._text.blocks(), self._pegs)


def _samples(blocks: Iterable[Block]) -> Iterator[Block]:
    """Cut the text into stretches that are long enough to learn from, and short enough to do so quickly."""
    lines = re.compile(rf"(?:\s*+[^\n]++\n?){{1,{_SAMPLE_LINES}}}")
    for first, block in blocks:
        at = 0
        while match := lines.match(block, at):
            yield first, match[0].rstrip() + "\n"
            first, at = first + match[0].count("\n"), match.end()


def _shortened(sample: str) -> str:
    """The beginning of a sample. One long line of positions is cut after a whole position."""
    if len(sample) <= _SAMPLE_CHARACTERS:
        return sample
    return sample[
        : sample.rfind("]]", _SAMPLE_CHARACTERS - 400, _SAMPLE_CHARACTERS) + 1 or _SAMPLE_CHARACTERS
    ]


def _reader_for(
    lines: dict[int, str], pegs: str, start: Position, form: str | None, leading: str | None
) -> LineReader | None:
    """Named fields come first, then sentences. Stacks are read only where there are no lines of moves."""
    sample = list(lines.values())
    if form in (None, "json") and (objects := JsonReader.fitting(sample, pegs)):
        return objects
    if form in (None, "csv") and (table := CsvReader.fitting(sample, pegs)):
        return table
    layout = find_layout(sample, pegs)
    if layout:
        lines = {number: layout.split(line)[1] for number, line in lines.items()}
    lesson = learn(lines, pegs, form, leading)
    if layout and (form == "positions" or (form is None and (not lesson or lesson.is_doubtful))):
        return PositionReader(layout, pegs, start)
    return SentenceReader(lesson, pegs, layout) if lesson else None
