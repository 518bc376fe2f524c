"""The idea behind every plan: a solution is made of legs, and a leg can be skipped without being played.

A leg is a single `Move`, or a `Carry` of several discs. A carry knows how many moves it takes, and splits
into smaller legs only when asked to. It is a recursive call, as in `textbook`, that has not been made yet.
"""

from collections.abc import Hashable
from typing import NamedTuple, Protocol

from hanoi.puzzle.position import Move


class Carry(NamedTuple):
    """Take the discs from `smallest` to `largest` from one peg to another, in `length` moves.

    With no source, they are gathered from where they lie at the start.
    With no target, they are spread to their places in the goal.
    """

    smallest: int
    largest: int
    source: str | None
    target: str | None
    length: int
    method: "Splitter"

    def __str__(self) -> str:
        if self.source and self.target:
            return f"hanoi({self.discs}, {self.source}→{self.target})"
        if self.target:
            return f"gather({self.discs}, →{self.target})"
        return f"spread({self.discs}, {self.source}→)" if self.source else f"solve({self.discs})"

    @property
    def discs(self) -> int:
        return self.largest - self.smallest + 1

    def split(self) -> "tuple[Leg, ...]":
        return self.method.split(self)


Leg = Move | Carry


class Splitter(Hashable, Protocol):
    """A solving method, which knows how to break its carries into smaller legs."""

    def split(self, carry: Carry) -> tuple[Leg, ...]: ...


def length_of(leg: Leg) -> int:
    return leg.length if isinstance(leg, Carry) else 1


class Call(NamedTuple):
    """A carry in progress: one frame of the call stack at some step.

    `legs` are the parts that the carry splits into, and `active` is the index of the one that holds the step.
    """

    carry: Carry
    first_step: int
    legs: tuple[Leg, ...]
    active: int

    @property
    def last_step(self) -> int:
        return self.first_step + self.carry.length - 1

    @property
    def last_step_of_active_leg(self) -> int:
        return self.first_step + sum(map(length_of, self.legs[: self.active + 1])) - 1
