"""The moves that a trace shows. They may be printed, made between lists, or kept in a list."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from hanoi.judge.recursion import Solver
from hanoi.judge.trace import Call, Event, Keep, Move, Print, Return
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.position import Position
from hanoi.reading.statements import Output, OutputFormat, formats_of

Channel = Literal["printed", "moved", "kept", "listed"]


class SeenMove(NamedTuple):
    event: int  # the index of the one that made it
    disc: int | None
    source: str
    target: str


class Sighting(NamedTuple):
    """One account of a run's moves, in the program's own names for the pegs."""

    channel: Channel
    moves: Sequence[SeenMove] = ()
    format: OutputFormat | None = None
    is_partial: bool = False  # whether a statement that gives these moves also prints lines that are none

    @property
    def names(self) -> list[str]:
        """In order of appearance."""
        return list(dict.fromkeys(name for move in self.moves for name in move[2:]))

    @property
    def is_directed(self) -> bool:
        """Whether it is sure which peg of each move is the source."""
        return self.format.is_directed if self.format else self.channel == "moved"

    @property
    def is_plain(self) -> bool:
        """Whether these are surely meant as moves, so that it is fair to call them wrong."""
        names = len(self.names)
        is_worded_so = self.is_directed or not self.format or (self.format.is_plain and names == 3)
        return 0 < names <= 4 and is_worded_so and not self.is_partial


def printed_lines(events: Sequence[Event], recursion: Solver | None) -> tuple[list[Output], list[int]]:
    """What was printed, a sentence at a time, and the event at which each began.

    Several statements may print one sentence. It ends with its line, when one of them runs again, or when
    the recursion goes on.
    """
    outputs: list[Output] = []
    starts: list[int] = []
    statements: list[int] = []  # those that have printed the sentence so far
    running: list[bool] = []
    for index, event in enumerate(events):
        if type(event) is Print:
            for number, text in enumerate(event.text.split("\n")):
                if number or event.line in statements:
                    statements = []
                if statements:
                    outputs[-1] = Output(statements[0], outputs[-1].text + text)
                elif text.strip():
                    outputs.append(Output(event.line, text))
                    starts.append(index)
                statements += [event.line] * bool(statements or text.strip())
        elif type(event) is Call:
            running.append(bool(recursion and recursion.makes(event)))
            statements = [] if running[-1] else statements
        elif type(event) is Return and running and running.pop():
            statements = []
    return outputs, starts


def printed(
    events: Sequence[Event], recursion: Solver | None, names: Sequence[str], known: OutputFormat | None
) -> Iterator[Sighting]:
    yield from _read("printed", *printed_lines(events, recursion), names, known)


def kept(events: Sequence[Event], names: Sequence[str], known: OutputFormat | None) -> Iterator[Sighting]:
    items = sorted((event.place, index, event) for index, event in enumerate(events) if type(event) is Keep)
    outputs = [Output(event.line, event.text) for *_, event in items]
    yield from _read("kept", outputs, [index for _, index, _ in items], names, known)


def moved(events: Sequence[Event]) -> Iterator[Sighting]:
    """Discs may also pass through other lists, to be dealt or drawn. The pegs are the three most used."""
    moves = [
        SeenMove(index, event.disc, event.source.lower(), event.target.lower())
        for index, event in enumerate(events)
        if type(event) is Move
    ]
    uses = Counter(name for move in moves for name in move[2:])
    pegs = {name for name, _ in uses.most_common(3 if len(uses) > 4 else 4)}
    if moves:
        yield Sighting("moved", [move for move in moves if pegs >= {move.source, move.target}])


def listed(events: Sequence[Event], discs: int) -> Iterator[Sighting]:
    """The whole output, read as pasted text is. That finds positions, tables, and many moves on one line."""
    prints = [(index, event.text) for index, event in enumerate(events) if type(event) is Print]
    if not prints:
        return
    from hanoi.reading.reader import read_moves  # It is slow to load, and seldom needed.

    try:
        moves = read_moves("".join(text for _, text in prints), Position("A" * discs))
    except HanoiError:
        return
    line_ends = [index for index, text in prints for _ in range(text.count("\n"))] + [prints[-1][0]]
    seen = [
        SeenMove(line_ends[min(line, len(line_ends)) - 1], None, source, target)
        for _, source, target, line in moves
    ]
    yield Sighting("listed", seen)


def _read(
    channel: Channel,
    outputs: list[Output],
    events: list[int],
    names: Sequence[str],
    known: OutputFormat | None,
) -> Iterator[Sighting]:
    for form in formats_of(outputs, names, known) if outputs else ():
        written = form.moves_in(outputs)
        statements = {outputs[move.output].statement for move in written} - {0}
        is_partial = form.pegs.names == "numbers" and sum(
            each.statement in statements for each in outputs
        ) > len(written)
        yield Sighting(channel, [SeenMove(events[move[0]], *move[1:]) for move in written], form, is_partial)
