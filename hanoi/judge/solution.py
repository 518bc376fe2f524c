"""One tower that a program moved: its moves as they were seen, played on the board."""

from collections.abc import Sequence
from functools import cached_property
from math import log2
from typing import Literal

from hanoi.judge.letters import letters_for
from hanoi.judge.names import part_of, roles_by_name
from hanoi.judge.recursion import Solver, find_loop, find_recursion
from hanoi.judge.replay import Attempt, play, right_moves
from hanoi.judge.sightings import Sighting
from hanoi.judge.task import Task
from hanoi.judge.trace import Call, Event, peg_name_of
from hanoi.puzzle.notation import read_puzzle
from hanoi.solver.plan import Plan
from hanoi.solver.solve import solve

MovesOutcome = Literal["optimal", "solved", "unfinished", "illegal"]


class Scene:
    """The events of one solution, and what its calls say before any move is read."""

    def __init__(
        self, events: Sequence[Event], task: Task, discs: int | None, sample: "Solution | None"
    ) -> None:
        """`sample` is a run of the same program that is long enough to show how it prints."""
        self.events, self.task, self.sample = events, task, sample if sample and sample.seen.moves else None
        self.recursion: Solver | None = (sample and sample.scene.recursion) or find_recursion(events)
        self.solver = self.recursion or find_loop(events)
        self.first_call = self.solver.first_call(events) if self.solver else None
        self.count = self.solver.count_in(self.first_call) if self.solver else None
        self.discs = discs

    @cached_property
    def pegs(self) -> dict[str, str]:
        """The names that the outermost call with three pegs gives them, by parameter."""
        calls = (event for event in self.events[:200] if type(event) is Call and len(event.arguments) > 2)
        call = self.first_call or next(calls, None)
        count_name = self.solver.count_name if self.solver else ""
        given = call.arguments.items() if call else ()
        return {key: name for key, value in given if key != count_name and (name := peg_name_of(value))}

    @cached_property
    def by_role(self) -> list[str]:
        """The source, the spare and the target, if the parameters are named so."""
        roles = roles_by_name(key for key in self.pegs if part_of(key) or len(self.pegs) == 3)
        if not roles or not roles.spare or len(roles.target) == 1:
            return []
        return [self.pegs[key].lower() for key in (roles.source, roles.spare, roles.target)]


class Solution:
    def __init__(self, scene: Scene, seen: Sighting, ends: tuple[str, str] | None = None) -> None:
        """Without `ends`, the start is the first source, and the goal is where the program means to go."""
        self.scene, self.seen = scene, seen
        self.discs = scene.discs or scene.count or round(log2(len(seen.moves) + 1))
        self.discs = min(max(self.discs, 1), 64)
        sample = scene.sample if scene.sample and scene.sample.seen.channel == seen.channel else None
        self.letters: dict[str, str] = (
            sample.letters
            if sample
            else letters_for(seen.names, scene.by_role, [*scene.pegs.values()], self.discs)
        )
        letter, is_exact = self.letters.get, seen.channel == "moved"
        self.moves: list[Attempt] = [
            Attempt(d if is_exact else None, letter(s, ""), letter(t, "")) for _, d, s, t in seen.moves
        ]
        first_source = self.moves[0].source if self.moves and not scene.task.goal else ""
        self.start: str = ends[0] if ends else sample.start if sample else first_source or "A"
        self.puzzle = read_puzzle(self.start * self.discs, None, 3, scene.task.rules)
        self.legal, self.position = play(self.puzzle, self.moves, range(len(self.moves)))
        self.goal: str = ends[1] if ends else self._goal()

    def _goal(self) -> str:
        length, others = self.scene.task.most_moves(self.discs), [peg for peg in "CBA" if peg != self.start]
        on_the_way = play(self.puzzle, self.moves, range(length))[1] if self.legal > length else self.position
        tower = on_the_way.tower_peg or self.position.tower_peg
        named = self.letters.get(self.scene.by_role[2]) if self.scene.by_role else None
        choices = (self.scene.task.goal, tower if tower == "C" else named, tower, *others)
        return next(peg for peg in choices if peg in others)

    @cached_property
    def plan(self) -> Plan:
        return solve(self.puzzle.start, self.goal * self.discs, rules=self.scene.task.rules)

    @cached_property
    def outcome(self) -> MovesOutcome:
        if self.legal < len(self.moves):
            return "illegal"
        if self.position.tower_peg != self.goal:
            return "unfinished"
        return "optimal" if self.legal == self.plan.length else "solved"

    @cached_property
    def right_moves(self) -> int:
        """How many of the moves, from the first, are those of the shortest solution."""
        return right_moves(self.plan, (move[1:] for move in self.moves[: self.legal]))

    @property
    def is_right(self) -> bool:
        return self.outcome == "optimal"
