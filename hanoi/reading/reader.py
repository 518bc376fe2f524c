"""From a text to its moves: a reader is chosen by the first lines, and the rest stream through it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from hanoi.puzzle.errors import HanoiError, LineError
from hanoi.puzzle.limits import MAX_LIST_MOVES
from hanoi.puzzle.position import Position
from hanoi.reading.decoding import in_pieces
from hanoi.reading.learning import learn
from hanoi.reading.move_list import MoveList, Reading, UnreadableError, Written, whole_number
from hanoi.reading.near_moves import looks_like_a_move
from hanoi.reading.positions import Layout, PositionReader, find_layout
from hanoi.reading.records import CsvReader, JsonReader
from hanoi.reading.respelling import respelt
from hanoi.reading.sentence_reader import SentenceReader
from hanoi.reading.text import Line, Text
from hanoi.reading.tokens import Tokenizer

FORMS = ("json", "csv", "words", "pairs", "triples", "positions")

_SAMPLE_LINES, _SAMPLE_CHARACTERS = 500, 50_000
_MOST_SAMPLES = 40  # a text that has no move by then has none
_DECORATION = "[]{}(),;|-=*_ \t\n"
_BATCH_LINES = 200
_COUNTS_KEPT = 100

# Gives a line's moves, or raises UnreadableError.
LineReader = Callable[[str], Sequence[Written] | None]


def read_moves(text: str, start: Position) -> MoveList:
    """Read a list for three pegs. Raises `HanoiError` for a line that is a move gone wrong."""
    return ListReader(Text(in_pieces(text)), "ABC", start, MAX_LIST_MOVES).read(None, None)


class ListReader:
    """Reads one text once."""

    def __init__(self, text: Text, pegs: str, start: Position, max_moves: int) -> None:
        self._text = text
        self._pegs = pegs
        self._start = start
        self._are_numbers_moves = False
        self._lone_number = 0  # its line: a count if it follows the last move, but a fault between two
        self._last_known = 0  # the last line that the reader made something of
        self.moves = MoveList(Reading(FORMS[0]), max_moves, text)

    def read(self, form: str | None, leading: str | None) -> MoveList:
        self.moves.reading = Reading(form or FORMS[0])
        lines, tokenizer = self._text.lines(), Tokenizer(self._pegs)
        lines = respelt(_sample(lines), lines, self._pegs)

        def no_moves(line: str) -> None:
            if looks_like_a_move(line, tokenizer):
                raise UnreadableError

        for _ in range(_MOST_SAMPLES):
            sample = _sample(lines)
            if not sample:
                break
            rest = chain(sample, lines)
            if self._read_records(sample, rest, form):
                break
            layout = find_layout(sample, self._pegs)
            if form != "positions" and self._read_sentences(sample, rest, layout, form, leading):
                break
            if layout and form in (None, "positions"):
                self._read_positions(rest, layout)
                break
            self._stream(sample, no_moves)
        return self.moves

    def _read_records(self, sample: list[Line], lines: Iterator[Line], form: str | None) -> bool:
        for reader in (JsonReader(self._pegs), CsvReader(self._pegs)):
            if form in (None, reader.reading.form) and reader.fits(sample):
                self.moves.reading = reader.reading
                self._stream(lines, reader.moves_in)
                return True
        return False

    def _read_sentences(
        self,
        sample: list[Line],
        lines: Iterator[Line],
        layout: Layout | None,
        form: str | None,
        leading: str | None,
    ) -> bool:
        """Stacks that are printed beside the moves are left out."""
        if layout:
            sample = [(number, layout.split(line)[1]) for number, line in sample]
        lesson = learn(sample, self._pegs, form, leading)
        if not lesson.sentences:
            return False
        if (
            layout
            and form is None
            and len(lesson.sentences[0].rows) == 1
            and not lesson.sentences[0].is_directed
        ):
            return False  # a heading over positions
        reader = SentenceReader(lesson, self._pegs)
        self.moves.reading, self.moves.odd_lines = reader.reading, lesson.odd_lines
        self.moves.may_be_triples = reader.is_bare_numbers and lesson.has_several_a_line
        self._are_numbers_moves = reader.is_bare_numbers
        if layout:
            self._stream(lines, lambda line: reader.moves_in(layout.split(line)[1]))
        while batch := list(islice(lines, _BATCH_LINES)):
            numbers, texts = zip(*batch, strict=True)
            if not self._lone_number and (moves := reader.one_move_each(texts)):
                self.moves.extend(numbers, moves)
            else:
                self._stream(batch, reader.moves_in)
        return True

    def _read_positions(self, lines: Iterator[Line], layout: Layout) -> None:
        reader = PositionReader(layout, self._pegs, self._start)
        self.moves.reading = reader.reading
        self._stream(lines, reader.moves_in)
        if reader.ends_amid_a_move():
            raise HanoiError("position-jump").on_line(self._last_known)
        self.moves.discs_shown = len(reader.disc_of)

    def _stream(self, lines: Iterable[Line], read: LineReader) -> None:
        add = self.moves.add
        for number, line in lines:
            try:
                found = read(line)
            except UnreadableError:
                raise self._unreadable(number) from None
            except HanoiError as error:
                raise error.on_line(number) from None
            if found is not None:
                self._last_known = number
            if found:
                if self._lone_number:
                    raise self._unreadable(self._lone_number)
                for move in found:
                    add(number, move)
            elif found is None or self.moves.reading.form != "positions":
                self._pass_over(number, line)

    def _pass_over(self, number: int, line: str) -> None:
        moves = self.moves
        if line.strip(_DECORATION) and number not in (*moves.skipped[-1:], *moves.lines[-1:]):
            moves.skipped.append(number)
            if line.strip().isdecimal() and len(moves.counts) < _COUNTS_KEPT:
                moves.counts.add(whole_number(line.strip()))
            if line.strip().isdecimal() and self._are_numbers_moves and moves:
                self._lone_number = self._lone_number or number

    def _unreadable(self, number: int) -> LineError:
        return HanoiError("unreadable-move", text=self._text.quote(number)).on_line(number)


def _sample(lines: Iterator[Line]) -> list[Line]:
    """The next lines that are not blank, enough to learn from."""
    sample: list[Line] = []
    size = 0
    for number, line in lines:
        if not line.isspace() or line[-1] != "\n" or (sample and sample[-1][1][-1] != "\n"):
            sample.append((number, line))
            size += len(line)
            if len(sample) == _SAMPLE_LINES or size > _SAMPLE_CHARACTERS:
                break
    return sample
