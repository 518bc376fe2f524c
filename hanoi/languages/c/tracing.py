"""What compiler/tracer.js recorded, as a `Trace`."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from hanoi.judge.finding import Finding, found
from hanoi.judge.trace import Ending, Event, Move, Print, Prompt, Trace, event_from
from hanoi.languages.c.source import Source
from hanoi.languages.carrying import carried

_READS = r"\b(f?scanf|scanf_s|f?gets|getline)\s*\(|\bcin\s*>>"
# A read whose result is tested, or that only skips blanks at its end, may well meet the end of the input.
_EXPECTS_THE_END = r"\b(while|for|if)\b|=\s*\w*scanf|(\\n| )\""


def trace_of(recorded: dict[str, Any], source: Source) -> Trace:
    raw, ran_out = recorded["events"], recorded.get("ran_out")
    ending, failure = _ending(recorded["stopped"], recorded["trap"], recorded["line"] or None)
    # C goes on after a read has failed, with values that nobody typed. What follows is not its fault.
    if ran_out and (_needs_input(source.line(ran_out["line"])) or _asks_for_ever(ending, ran_out, source)):
        raw, ending, failure = raw[: ran_out["event"]], "input", found("limit-input", ran_out["line"])
    events = _with_prompts(list(_events(raw)))
    return Trace(events, ending, failure, recorded["has_read"])


def _ending(stopped: str, trap: str, line: int | None) -> tuple[Ending, Finding | None]:
    limits: tuple[Ending, ...] = ("steps", "output", "depth")
    for limit in limits:
        if stopped == limit:
            return limit, found(f"limit-{limit}", line)
    if not stopped:
        return "finished", None
    if stopped == "exception":
        return "unknown", found("throws", line)
    # Each browser has its own words for a trap.
    if stopped == "pointer" or re.search(r"(?i)bounds|null|signature", trap):
        return "error", found("bad-pointer", line)
    return "error", found("divides-by-zero" if "zero" in trap else "error", line)


def _needs_input(line: str) -> bool:
    return bool(re.search(_READS, line)) and not re.search(_EXPECTS_THE_END, line)


def _asks_for_ever(ending: Ending, ran_out: dict[str, int], source: Source) -> bool:
    """Such as `while (scanf("%d", &n))`, which at a keyboard would wait."""
    return ending in ("steps", "output") and bool(
        re.search(r"\b(while|for|if)\b|=", source.line(ran_out["line"]))
    )


def _events(raw: Sequence[list[Any]]) -> Iterator[Event]:
    moves = _moves_between_stacks(raw)
    for index, (kind, *fields) in enumerate(raw):
        if kind == "carry":
            yield from carried(fields[0], *fields[2:])
        elif kind not in ("push", "pop"):
            yield event_from(kind, *fields)
        elif index in moves:
            yield moves[index]


def _moves_between_stacks(raw: Sequence[list[Any]]) -> dict[int, Move]:
    """A pop and a push, in either order, are a move. A program that pops for other reasons shows none."""
    moves, waiting = {}, dict[str, str]()
    for index, (kind, line, *stack) in enumerate(raw):
        if kind not in ("push", "pop"):
            continue
        if kind == "pop" and "pop" in waiting:
            return {}
        waiting = {other: name for other, name in waiting.items() if name != stack[0]} | {kind: stack[0]}
        if len(waiting) == 2:
            moves[index], waiting = Move(line, None, waiting["pop"], waiting["push"]), {}
    return moves


def _with_prompts(events: list[Event]) -> list[Event]:
    """An unfinished line before a read is its question. What is typed with no question is not shown."""
    joined: list[Event] = []
    for event in events:
        if type(event) is not Prompt:
            joined.append(event)
            continue
        question = ""
        while joined and type(last := joined[-1]) is Print and not last.text.endswith("\n"):
            before, end, rest = last.text.rpartition("\n")
            joined[-1:], question = [last._replace(text=before + end)] * bool(end), rest + question
        joined += [event._replace(text=(question + event.text)[-1000:])] * bool(question)
    return joined
