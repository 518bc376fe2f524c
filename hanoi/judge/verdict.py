"""What is said of a list of moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from hanoi.judge.replay import Attempt, play, right_moves, why_illegal
from hanoi.judge.wrong_move import blame_call
from hanoi.locales.catalog import ENGLISH
from hanoi.puzzle.errors import HanoiError, IllegalMoveError, LineError
from hanoi.puzzle.message import Message, quote
from hanoi.puzzle.position import Position
from hanoi.reading.move_list import MoveList, Reading
from hanoi.reading.pegs import Naming
from hanoi.solver.plan import Plan

Outcome = Literal["optimal", "solved", "unfinished", "illegal"]

_LINES_NAMED = 8


@dataclass(frozen=True, eq=False)
class Verdict:
    """What `check` found. It is true only if the moves solve the puzzle, and prints as a sentence.

    >>> import hanoi
    >>> verdict = hanoi.check(2, "A->B, A->B")
    >>> bool(verdict), verdict.outcome, verdict.moves, verdict.illegal_move
    (False, 'illegal', 1, ('A', 'B'))
    >>> print(verdict)
    illegal at move 2, on line 1: Disc 2 cannot go onto disc 1, which is smaller.
    """

    outcome: Outcome
    moves: int  # legal moves made
    extra: int | None  # moves over the optimum, if the list is a solution
    line: int | None  # the line of the illegal move
    error: IllegalMoveError | None  # why that move is illegal
    position: Position  # where the legal moves led
    reading: Reading
    plan: Plan = field(repr=False)
    source: MoveList = field(repr=False)
    naming: Naming = field(repr=False)
    alternatives: tuple["Verdict", ...] = ()  # other readings of the same text, with other verdicts

    def __bool__(self) -> bool:
        return self.extra is not None

    def __str__(self) -> str:
        return self.headline().worded(ENGLISH)

    def __eq__(self, other: object) -> bool:
        """Verdicts are equal if they say the same of the same puzzle, however the lists were written."""
        return isinstance(other, Verdict) and self._value() == other._value()

    def __hash__(self) -> int:
        return hash(self._value())

    def _value(self) -> tuple[object, ...]:
        return self.plan.puzzle, self.outcome, self.moves, self.position, self.line, str(self.error)

    @property
    def skipped(self) -> Sequence[int]:
        """The numbers of the lines that were passed over."""
        return self.source.skipped

    @property
    def illegal_move(self) -> tuple[str, str] | None:
        """Its source and target."""
        return next(islice(self._moves(), self.moves, None)) if self.error else None

    @property
    def quoted(self) -> str | None:
        """The illegal move's line, as it was written."""
        return self.source.text.quote(self.line) if self.source.text and self.line else None

    @property
    def wrong_count(self) -> int | None:
        """A number on a line of its own that is neither the number of moves nor that of discs."""
        counts = self.source.counts - {self.plan.puzzle.discs}
        return min(counts) if len(counts) == 1 and len(self.source) not in self.source.counts else None

    def line_of(self, move_number: int) -> int | None:
        """The line of a move, counting from 1. None if there is no such move, or the list was not text."""
        is_there = self.source.text and 1 <= move_number <= len(self.source)
        return self.source.lines[move_number - 1] if is_there else None

    def legal_moves(self) -> Iterator[tuple[str, str]]:
        return islice(self._moves(), self.moves)

    def headline(self) -> Message:
        if self.error:
            key = "check.illegal" if self.line else "check.illegal-move"
            return Message(key, move=self.moves + 1, line=self.line, cause=self.error.message)
        if self.outcome == "unfinished":
            return Message("check.unfinished", count=self.moves)
        key = f"check.{self.outcome}" + ("" if self.plan.proven else "-unproven")
        return Message(key, count=self.extra or self.moves, moves=self.moves, fewest=self.plan.length)

    def notes(self) -> list[Message]:
        """What else the list's author should know, ending with how it was read if that is in doubt."""
        notes = []
        puzzle, peg = self.plan.puzzle, self.position.tower_peg
        if self.outcome == "unfinished" and peg and puzzle.goal.tower_peg and self.position != puzzle.start:
            notes.append(Message("check.other-peg", peg=peg, goal=puzzle.goal.tower_peg))
        if discs := self._size_solved_instead():
            notes.append(Message("check.other-size", discs=discs, asked=puzzle.discs))
        if not notes:  # with those, the list is right for another puzzle
            notes += self.blame()
        if self.wrong_count is not None:
            notes.append(Message("check.count", stated=self.wrong_count, count=len(self.source)))
        notes += [Message("check.odd-line", line=line) for line in self.source.odd_lines]
        for other in self.alternatives:
            notes.append(
                Message("check.alternative", reading=_describe(other.reading), verdict=other.headline())
            )
        if skipped := self.skipped:
            lines = ", ".join(map(str, skipped[:_LINES_NAMED])) + (
                ", …" if len(skipped) > _LINES_NAMED else ""
            )
            notes.append(Message("check.skipped", count=len(skipped), lines=lines))
        return notes + self._doubts()

    def blame(self) -> list[Message]:
        """For the textbook puzzle: the call of the recursion that the first wrong move belongs to."""
        if self.outcome == "optimal" or not self.plan.puzzle.is_textbook:
            return []
        step = right_moves(self.plan, self.legal_moves()) + 1
        return blame_call(self.plan, step, self.line_of(step), is_missing=step > len(self.source))

    def _doubts(self) -> list[Message]:
        doubts, pegs = [], self.naming.pegs
        is_renamed = not self.naming.first_peg and any(name.upper() != peg for name, peg in pegs.items())
        if self.naming.is_guessed or (is_renamed and self.naming.first_peg is None and not self):
            names = (
                f"{quote(self.source.names[name])} = {pegs[name]}"
                for name in sorted(pegs, key=pegs.__getitem__)
            )
            doubts.append(Message("check.peg-names", names=", ".join(names)))
        has_bare_numbers = self.reading.leading or self.reading.first_peg is not None
        if self.alternatives or (has_bare_numbers and not self):
            doubts.append(Message("check.read-as", reading=_describe(self.reading)))
        return doubts

    def _moves(self) -> Iterator[tuple[str, str]]:
        pairs = [(source, target) for _, source, target in _attempts(self.source, self.naming)]
        return map(pairs.__getitem__, self.source.indexes)

    def _size_solved_instead(self) -> int | None:
        """The number of discs that the list is the textbook solution for, if that is not the puzzle's."""
        puzzle, length = self.plan.puzzle, len(self.source)
        discs = length.bit_length()
        if self or not puzzle.is_textbook or not 1 < discs != puzzle.discs or length != 2**discs - 1:
            return None
        start, goal = (Position(tower.letters[0] * discs) for tower in (puzzle.start, puzzle.goal))
        reached = play(puzzle.starting_at(start), _attempts(self.source, self.naming), self.source.indexes)
        return discs if reached == (length, goal) else None


class WrongDiscError(LineError):
    """The list names a disc that is not on top. `verdict` has the moves before it, and calls it illegal."""

    verdict: Verdict


def judge(plan: Plan, source: MoveList, naming: Naming) -> Verdict:
    puzzle, attempts = plan.puzzle, _attempts(source, naming)
    reading = source.reading._replace(first_peg=naming.first_peg)
    made, position = play(puzzle, attempts, source.indexes)
    if made == len(source):
        extra = made - plan.length if position == puzzle.goal else None
        outcome: Outcome = "unfinished" if extra is None else "solved" if extra > 0 else "optimal"
        return Verdict(outcome, made, extra, None, None, position, reading, plan, source, naming)

    index, line = source.indexes[made], source.lines[made]
    place = "on-line" if source.text else "on-move"
    for name in source.entries[index][1:]:
        if name not in naming.pegs:
            raise LineError(place, line=line, cause=naming.no_such_peg(source.names[name]).message)
    error = why_illegal(puzzle, position, attempts[index])
    shown_line = line if source.text else None
    verdict = Verdict("illegal", made, None, shown_line, error, position, reading, plan, source, naming)
    if error.code == "wrong-disc":
        code = "wrong-leading" if reading.leading == "disc" else "wrong-disc"
        fault = WrongDiscError(place, line=line, cause=HanoiError(code, **error.fields).message)
        fault.verdict = verdict
        raise fault
    return verdict


def _attempts(source: MoveList, naming: Naming) -> list[Attempt]:
    """The list's different moves in the puzzle's own terms: pegs from A, and discs from 1."""
    shift, pegs = 1 - source.first_disc(), naming.pegs
    return [
        Attempt(None if disc is None else disc + shift, pegs.get(origin, ""), pegs.get(target, ""))
        for disc, origin, target in source.entries
    ]


def _describe(reading: Reading) -> Message:
    described = Message(f"form.{reading.form}")
    if reading.leading:
        described = Message(f"check.leading-{reading.leading}", reading=described)
    if reading.first_peg is not None:
        described = Message("check.first-peg", reading=described, first=reading.first_peg)
    return described
