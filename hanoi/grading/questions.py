"""The tasks `count` and `step`: a program is asked small questions first, and then ever larger ones."""

from collections.abc import Iterator, Sequence
from random import Random
from time import perf_counter
from typing import NamedTuple

from hanoi.game.calls import Calling, Moving
from hanoi.grading import ways
from hanoi.judge.answers import NO_MOVE, numbers_in, steps_in
from hanoi.judge.diagnosis import Diagnosis, Run
from hanoi.judge.explaining import OUTCOME_OF_ENDING
from hanoi.judge.finding import Finding, found
from hanoi.judge.recursion import find_recursion
from hanoi.judge.runaway import explain_runaway
from hanoi.judge.showing import Pruner, output_of
from hanoi.judge.task import Task
from hanoi.judge.trace import Call, Return, Trace
from hanoi.judge.tree import PlacedMove, grow_tree, traced
from hanoi.languages.program import Program, Way
from hanoi.puzzle.limits import PAGE_DISCS
from hanoi.puzzle.message import Message
from hanoi.solver.solve import solve

_OVERFLOWS_FROM = 15  # No usual type of number is too small before this.
_EVERY_STEP_UP_TO = 5
# Time may double with each disc, unseen by the limit on steps. Two sizes in a row that take this much longer
# than the first show that; one may be the machine's doing.
_SLOW_SECONDS = 0.2


class Question(NamedTuple):
    discs: int
    step: int = 0

    def __str__(self) -> str:
        return f"{self.discs} {self.step}" if self.step else str(self.discs)


class Exam:
    """What the two tasks share."""

    def __init__(self, program: Program, task: Task, *, is_set: bool) -> None:
        """Unless the task `is_set`, it is only our guess at what the program attempts."""
        self.program, self.task = program, task
        self.must_say_none = is_set or NO_MOVE in program.source.lower()
        self._quickest = float("inf")
        self.way = Way(entry=task.entry) if task.entry else self._find_way()

    def ways(self) -> Iterator[Way]:
        raise NotImplementedError

    def questions(self, discs: int) -> Sequence[Question]:
        raise NotImplementedError

    def expected(self, question: Question) -> str:
        raise NotImplementedError

    def answer(self, trace: Trace) -> str | None:
        raise NotImplementedError

    def is_attempted_by(self, way: Way) -> bool:
        """Whether the answers change with the question."""
        raise NotImplementedError

    def ask(self, question: Question, way: Way | None = None) -> Trace:
        return self.program.run(way or self.way, *question)

    def result(self) -> Diagnosis:
        small, slow_sizes = list(self.task.sizes), set()
        for discs in [*small, *range(small[-1] + 1, PAGE_DISCS + 1)]:
            for question in self.questions(discs):
                began, trace = perf_counter(), self.ask(question)
                seconds = perf_counter() - began
                self._quickest = min(self._quickest, seconds)
                if discs > small[-1] and seconds > 4 * self._quickest + _SLOW_SECONDS:
                    slow_sizes.add(discs)
                if (is_slow := {discs - 1, discs} <= slow_sizes) or not self._is_answered(question, trace):
                    return self._failed(question, trace, small, is_slow)
        return self.passed(small[0], PAGE_DISCS, [])

    def passed(self, least: int, most: int, remarks: list[Message]) -> Diagnosis:
        discs = self.task.shown
        question = discs and self.questions(discs)[(len(self.questions(discs)) - 1) * 2 // 3]
        run = self.run_of(question, self.ask(question)) if question else None
        return Diagnosis(
            "optimal", found(f"right-{self.task.name}", least=least, most=most), None, remarks, run=run
        )

    def run_of(self, question: Question, trace: Trace, move: Moving | None = None) -> Run:
        """The calls that worked out the answer. If it is a move, it is made where the last one ends."""
        events = trace.events
        made = [at for at, event in enumerate(events) if type(event) is Call and not event.line]
        events = events[made[-1] :] if made else events
        at = next((at for at, event in enumerate(events) if type(event) is Return), len(events) - 1)
        placed = [PlacedMove(at, move._replace(line=events[at].line), ("", ""))] if move and events else []
        calls = Pruner(len(placed), False, True).copy(
            traced(grow_tree(events, placed, find_recursion(events)))
        )
        has_calls = any(isinstance(action, Calling) for action in calls.actions) or bool(calls.arguments)
        before = min(max(question.step - 1, 0), 2**question.discs - 1)
        start = solve(question.discs).position(before)
        moves, output = [move.source + move.target] if move else [], output_of(events)[0]
        tree = calls if has_calls and calls.moves == len(moves) else None
        return Run(
            str(start), "C", "classic", moves, tree, output, [len(output)] * len(moves), moves_before=before
        )

    def _find_way(self) -> Way:
        return next(filter(self.is_attempted_by, self.ways()), None) or next(self.ways())

    def _is_answered(self, question: Question, trace: Trace) -> bool:
        return trace.ending in ("finished", "input") and self.answer(trace) == self.expected(question)

    def _failed(self, question: Question, trace: Trace, small: list[int], is_slow: bool) -> Diagnosis:
        got = self.answer(trace)
        fields = {
            "input": str(question),
            "expected": self.expected(question),
            "got": got,
            "size": question.discs,
        }
        is_too_long = (
            is_slow
            or trace.ending in ("steps", "output")
            or (trace.failure and trace.failure.kind == "memory")
        )
        if question.discs > small[-1] and (is_too_long or question.discs >= _OVERFLOWS_FROM):
            kind = "too-slow" if is_too_long else "overflows" if got else "fails-later"
            if not self.task.must_scale:
                return self.passed(small[0], question.discs - 1, [Message(f"remark.{kind}", **fields)])
            finding = found("lists-moves" if is_too_long else "only-small", **fields)
            return Diagnosis("timeout" if is_too_long else "illegal", finding, question.discs)
        run = (
            self.run_of(question, trace)._replace(right_moves=0)
            if question.discs <= 12 and trace.events
            else None
        )
        is_asked = self.task.entry or trace.has_read or self.is_attempted_by(self.way)
        if slip := next((each for each in self.program.warnings() if each.quote), None):
            return Diagnosis("illegal", slip, question.discs, run=run)
        is_called = any(type(event) is Call and not event.line for event in trace.events)
        is_given = (
            is_called or self.way.arguments or trace.has_read
        )  # If not, it was busy with its own sizes.
        if (failure := self._failure(trace)) and (is_given or not is_too_long):
            remarks = [Message("remark.input", input=str(question))] * bool(trace.events)
            return Diagnosis(OUTCOME_OF_ENDING[trace.ending], failure, question.discs, remarks, run=run)
        if failure or not is_asked or not (got or self.task.entry or self.is_attempted_by(self.way)):
            return Diagnosis("unreadable", found(f"no-{self.task.name}", **fields), run=run)
        return Diagnosis(
            "illegal",
            found(f"wrong-{self.task.name}-answer" if got else "no-answer", **fields),
            question.discs,
            run=run,
        )

    def _failure(self, trace: Trace) -> Finding | None:
        if trace.ending == "depth":
            return explain_runaway(trace.events, find_recursion(trace.events))[0].finding
        return None if trace.ending == "input" and self.answer(trace) else trace.failure


class CountExam(Exam):
    _place = (0, 0)  # of the answer among the numbers printed

    def ways(self) -> Iterator[Way]:
        yield from (Way(), Way("1\n{n}\n"), *(Way("", each) for each in self.program.argument_lists()))
        yield from (Way(entry=call) for call in self.program.entries("count"))
        yield from ways.by_number(self.program, Way(), (), None)

    def questions(self, discs: int) -> Sequence[Question]:
        return [Question(discs)]

    def expected(self, question: Question) -> str:
        return str(2**question.discs - 1)

    def answer(self, trace: Trace) -> str | None:
        return numbers_in(trace).get(self._place)

    def is_attempted_by(self, way: Way) -> bool:
        """The answer is the number that is right, or else the largest that changes and is not the size."""
        traces = (self.ask(Question(discs), way) for discs in (5, 6))
        few, many = ({} if trace.ending == "steps" else numbers_in(trace) for trace in traces)
        pairs = {at: (few[at], many[at]) for at in few if at in many}
        places = [at for at, (a, b) in pairs.items() if a != b and (a, b) != ("5", "6") and "." not in a + b]
        places = [at for at in places if not way.numbers or pairs[at] == ("31", "63")]
        self._place = max(
            places, key=lambda at: (pairs[at] == ("31", "63"), abs(int(pairs[at][1]))), default=(0, 0)
        )
        return bool(places) or self._is_stuck(way)

    def _is_stuck(self, way: Way) -> bool:
        """Whether a recursion on nothing but the size gives a number, if always the same one."""
        trace = self.ask(Question(5), way)
        solver = find_recursion(trace.events)
        call = solver.first_call(trace.events) if solver else None
        return bool(
            call
            and list(call.arguments.values()) == [5]
            and numbers_in(trace)
            and (trace.has_read or way.entry)
        )


class StepExam(Exam):
    def ways(self) -> Iterator[Way]:
        yield from map(Way, ("{n} {m}\n", "{n}\n{m}\n", "1\n{n} {m}\n"))
        yield from (Way(entry=call) for call in self.program.entries("step"))

    def questions(self, discs: int) -> Sequence[Question]:
        """Every step of a few discs, and a sample of those of more. Then one past the end."""
        last, random = 2**discs - 1, Random(discs)
        steps = set(range(1, last + 1)) if discs <= _EVERY_STEP_UP_TO else {last}
        steps |= (
            {1, last // 2 + 1, *(random.randint(1, last) for _ in range(6))}
            if discs <= 8
            else {random.randint(1, last)}
        )
        # No integer of C's holds 2^64.
        is_past_end_asked = self.must_say_none and not self.way.entry and discs < 64
        return [Question(discs, step) for step in sorted(steps) + [last + 1] * is_past_end_asked]

    def expected(self, question: Question) -> str:
        return str(solve(question.discs).move(question.step) or NO_MOVE)

    def answer(self, trace: Trace) -> str | None:
        """Where the function is called for the program, what the file itself prints comes first."""
        answers = steps_in(trace)
        return ", ".join(answers[-1:] if self.way.entry else answers[:3]) or None

    def is_attempted_by(self, way: Way) -> bool:
        answers = [steps_in(self.ask(Question(3, step), way)) for step in (4, 2, 5, 99)]
        is_one_each = way.entry or max(map(len, answers)) < 3
        return bool(is_one_each) and len({tuple(each[-1:]) for each in answers}) > 1

    def run_of(self, question: Question, trace: Trace, move: Moving | None = None) -> Run:
        got = self.answer(trace) or ""
        position = solve(question.discs).position(min(question.step - 1, 2**question.discs - 1))
        move = Moving(0, position.top(got[0]), got[0], got[-1]) if "--" in got else None
        return super().run_of(question, trace, move)

    def passed(self, least: int, most: int, remarks: list[Message]) -> Diagnosis:
        """Several lines in one run show a count that is not reset between them."""
        remarks = remarks + [Message("remark.past-end")] * (not (self.must_say_none or self.way.entry))
        if self.way != next(self.ways()):
            return super().passed(least, most, remarks + [Message("remark.one-line")] * (not self.way.entry))
        batches = [
            [Question(1, 1)] * 2,
            [Question(2, 3), Question(1, 1 + self.must_say_none), Question(3, 5), Question(2, 1)],
        ]
        ways = [Way("".join(f"{question}\n" for question in batch)) for batch in batches]
        answers = [steps_in(self.ask(Question(3), way)) for way in ways]
        if max(map(len, answers)) == 1:
            return super().passed(least, most, [*remarks, Message("remark.one-line")])
        for batch, got in zip(batches, answers, strict=True):
            if got != (expected := list(map(self.expected, batch))):
                fields = {"expected": ", ".join(expected), "got": ", ".join(got[:8])}
                return Diagnosis(
                    "illegal",
                    found("wrong-lines", input=" / ".join(map(str, batch)), **fields),
                    batch[0].discs,
                )
        return super().passed(least, most, remarks)
