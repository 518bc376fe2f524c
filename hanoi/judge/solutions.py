"""Choosing among the accounts of a run's moves, and telling where one solution ends and the next begins."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from hanoi.judge import sightings
from hanoi.judge.recursion import self_calls, with_callers
from hanoi.judge.sightings import Sighting
from hanoi.judge.solution import Scene, Solution
from hanoi.judge.task import Task
from hanoi.judge.trace import Call, Event, Trace

_EVENTS_OF_A_RUNAWAY = 1_000  # No more are shown, and a flood would take seconds to read.
_MOST_SOLUTIONS = 24


def solutions_in(
    trace: Trace, task: Task, discs: int | None = None, sample: Solution | None = None
) -> list[Solution]:
    """There is always one, if only without moves. With no `discs`, each has the size that it shows."""
    is_runaway = trace.ending in ("depth", "steps", "output")
    events = trace.events[:_EVENTS_OF_A_RUNAWAY] if is_runaway else trace.events
    whole = _likeliest(Scene(events, task, discs or trace.tower, sample), trace.tower)
    if (whole.is_right and sample) or task.is_fixed or is_runaway:
        return [whole]
    for starts, is_recursion in _repeated_calls(events):
        # A second recursion is looked at even if the whole is right, as it may have been passed over.
        if whole.is_right and not (is_recursion and len({events[start][1:3] for start in starts}) > 1):
            continue
        scenes = (
            Scene(events[start:end], task, None, None) for start, end in pairwise([*starts, len(events)])
        )
        parts = [part for scene in scenes if (part := _likeliest(scene, None)).moves]
        are_separate = all(map(_solves_its_own_size, parts)) or (
            is_recursion and all(map(_is_one_call, parts))
        )
        if len(parts) > 1 and are_separate and max(part.discs for part in parts) > 1:
            return parts
    return [whole]


def without_last_solution(trace: Trace) -> Iterator[Trace]:
    """For a run that met a limit: the run up to each place where its last solution may have begun."""
    for starts, _ in _repeated_calls(trace.events):
        yield Trace(trace.events[: starts[-1]], has_read=trace.has_read)


def _likeliest(scene: Scene, tower: int | None) -> Solution:
    """Any account that is right will do, unless the program prints another in its place."""
    wrong: list[Solution] = []  # the likeliest from each channel
    for accounts in _channels(scene):
        readings = []
        for solution in (Solution(scene, seen) for seen in accounts):
            if solution.is_right:
                return next((other for other in wrong if _contradicts(other.seen, solution.seen)), solution)
            readings.append(solution)
        wrong += [max(readings, key=_likelihood)] if readings else []
    meant = [each for each in wrong if scene.sample or _is_meant_as_moves(each, tower)]
    return (
        max(meant, key=lambda each: each.seen.is_directed) if meant else Solution(scene, Sighting("printed"))
    )


def _channels(scene: Scene) -> Iterator[Iterator[Sighting]]:
    """Once a sample has shown where a program's moves are to be seen, they are looked for only there."""
    events, names, sample = scene.events, list(scene.pegs.values()), scene.sample and scene.sample.seen
    known = sample.format if sample else None
    channels = {
        "printed": sightings.printed(events, scene.recursion, names, known),
        "moved": sightings.moved(events),
        "kept": sightings.kept(events, names, known),
        "listed": sightings.listed(events, min(max(scene.discs or scene.count or 3, 1), 64)),
    }
    return iter([channels[sample.channel]] if sample else channels.values())


def _likelihood(solution: Solution) -> tuple[int, ...]:
    missing = abs(len(solution.moves) - solution.scene.task.most_moves(solution.discs))
    return solution.seen.is_plain, solution.seen.is_directed, -missing, solution.legal


def _is_meant_as_moves(solution: Solution, tower: int | None) -> bool:
    """Whether it is fair to call them wrong. Lists and bare numbers may be a picture, or anything else."""
    scene, seen = solution.scene, solution.seen
    if not seen.is_plain:
        return False
    if seen.channel == "moved":
        return tower in (None, scene.count or scene.discs)
    if seen.channel == "kept" or not scene.recursion or not all(map(str.isdecimal, seen.names)):
        return True
    return len(seen.moves) == scene.task.most_moves(solution.discs) or any(_are_in_recursion(solution))


def _contradicts(wrong: Sighting, right: Sighting) -> bool:
    """Whether wrong moves are printed as the account of right ones: in step with them, or after them all."""
    if (
        not (wrong.format and wrong.is_directed and wrong.is_plain)
        or len({move[2:] for move in wrong.moves}) < 2
    ):
        return False
    told, made = ([move.event for move in each.moves] for each in (wrong, right))
    if right.channel == "listed" or told[0] > max(made):
        return True
    pairs = list(zip(told, made, strict=False))
    return len(told) == len(made) and all(max(one) < min(following) for one, following in pairwise(pairs))


def _repeated_calls(events: Sequence[Event]) -> list[tuple[list[int], bool]]:
    """Where solutions may begin: at each outermost call of any recursion, or at each call of one function."""
    recursive = self_calls(events).keys()
    starts: dict[tuple[str, int] | None, list[int]] = {None: []}
    for index, event, running in with_callers(events):
        if type(event) is Call and not any(call.callee in recursive for call in running):
            starts.setdefault(None if event.callee in recursive else event.callee, []).append(index)
    return [(at, callee is None) for callee, at in starts.items() if 1 < len(at) <= _MOST_SOLUTIONS][:3]


def _are_in_recursion(solution: Solution) -> set[bool]:
    """For each move: whether it is made inside a call of the recursion."""
    recursion, made = solution.scene.recursion, {move.event for move in solution.seen.moves}
    walk = with_callers(solution.scene.events)
    return {
        bool(recursion and any(map(recursion.makes, running))) for index, _, running in walk if index in made
    }


def _is_one_call(part: Solution) -> bool:
    """Whether all its moves are made inside its first call, or all after it."""
    return (
        part.scene.count is not None and len(part.moves) < 3**part.discs and len(_are_in_recursion(part)) == 1
    )


def _solves_its_own_size(part: Solution) -> bool:
    call = part.scene.events[0]
    numbers = (
        [value for value in call.arguments.values() if isinstance(value, int)] if type(call) is Call else []
    )
    return part.is_right and (part.discs in numbers or not numbers)
