"""The `step` command: the m-th move, for one question or for each line of stdin."""

import re
from argparse import Namespace
from collections.abc import Iterator
from functools import lru_cache, partial

from hanoi.boards import read_any_puzzle
from hanoi.cli.status import DONE, FAILED, print_error
from hanoi.cli.streams import clean, input_blocks, write_lines
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.limits import MAX_DISCS
from hanoi.puzzle.message import quote
from hanoi.puzzle.numbers import read_number
from hanoi.solver.bit_formula import directions
from hanoi.solver.solve import plan_for
from hanoi.text.language import Language

# Lines of two plain numbers, as a contest gives them.
_PLAIN_LINES = re.compile(r"(?:[ \t]{0,20}+[0-9]{1,4}+[ \t]{1,20}+[0-9]{1,600}+[ \t]{0,20}+\n)++")


class _Answers:
    def __init__(self, options: Namespace) -> None:
        goal, pegs, rules = options.goal, read_number(options.pegs), options.rules
        read_puzzle = partial(read_any_puzzle, pegs=pegs, rules=rules, variant=options.variant)
        read_puzzle(0)  # a bad option is not the fault of a line
        self._plan = lru_cache(maxsize=128)(lambda start: plan_for(read_puzzle(start, goal)))
        try:  # a goal that fits two sizes is a peg
            puzzle, _ = (read_puzzle(discs, goal) for discs in (2, 3))
        except HanoiError:
            self._target = None
        else:
            self._target = (
                puzzle.goal.tower_peg if puzzle.is_textbook and puzzle.start != puzzle.goal else None
            )

    def to(self, start: str, m: str) -> str:
        return str(self._plan(start).move(read_number(m)) or "none")

    def to_block(self, block: str, line: int) -> Iterator[str | HanoiError]:
        """Yield the answers to a block of lines, and an error for each bad one.

        `line` numbers its first line.
        """
        at = 0
        while at < len(block):
            plain = _PLAIN_LINES.match(block, at) if self._target else None
            end = plain.end() if plain else block.index("\n", at) + 1
            yield from (
                self._to_plain(block[at:end], line) if plain else self._to_line(block[at : end - 1], line)
            )
            at, line = end, line + block.count("\n", at, end)

    def _to_plain(self, lines: str, first: int) -> Iterator[str | HanoiError]:
        numbers = list(map(int, lines.split()))
        if self._target and max(discs := numbers[::2]) <= MAX_DISCS:
            moves = directions(zip(discs, numbers[1::2], strict=True), "A", self._target)
            yield "\n".join([move or "none" for move in moves])
        else:
            for number, line in enumerate(lines.splitlines(), first):
                yield from self._to_line(line, number)

    def _to_line(self, line: str, number: int) -> Iterator[str | HanoiError]:
        try:
            if len(words := clean(line).split()) == 2:
                yield self.to(*words)
            elif words:
                raise HanoiError("step-line", text=quote(clean(line)))
        except HanoiError as error:
            yield error.on_line(number)


def step(options: Namespace, lang: Language) -> int:
    if options.start is not None and options.m is None:
        raise HanoiError("step-line", text=quote(options.start))
    answers, status, first_line = _Answers(options), DONE, 1
    if options.start is not None:
        write_lines(answers.to(options.start, options.m))
        return DONE
    for block in input_blocks():  # what has arrived is answered before more is waited for
        ready: list[str] = []
        for answer in answers.to_block(block, first_line):
            if isinstance(answer, str):
                ready.append(answer)
            elif write_lines(*ready):  # first, so that a terminal shows them in order
                print_error(answer, lang)
                ready, status = [], FAILED
            else:
                return status
        if not write_lines(*ready):
            break
        first_line += block.count("\n")
    return status
