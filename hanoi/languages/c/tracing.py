"""What compiler/tracer.js recorded, as a `Trace`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from hanoi.judge.finding import Finding, clipped, found
from hanoi.judge.trace import Ending, Event, Move, Print, Prompt, Trace, event_from
from hanoi.languages.c.source import Source
from hanoi.languages.carrying import carried

_READS = r"\b(f?scanf|scanf_s|f?gets|getline)\s*\(|\bcin\s*>>"
_TESTS = r"\b(while|for|if)\b|=\s*(\w*scanf|getchar)"
_SKIPS_BLANKS = r'scanf\w*\s*\(\s*"[^"]*(\\n| )"'  # It meets the end of the input after a good read too.


def trace_of(recorded: dict[str, Any], source: Source) -> Trace:
    raw, ran_out = recorded["events"], recorded.get("ran_out")
    ending, failure = _ending(recorded["stopped"], recorded["trap"], recorded["line"] or None)
    if ending == "error" and raw and str(raw[-1][2]).startswith("Assertion failed"):
        failure = Finding("raised", recorded["line"], quote=clipped(raw.pop()[2].partition(" (main")[0], 200))
    # C goes on after a read has failed, with values that nobody typed. What follows is not its fault.
    if ran_out and _would_wait(source.line(ran_out["line"]), ending):
        raw, ending, failure = raw[: ran_out["event"]], "input", found("limit-input", ran_out["line"])
    moves = _moves_between_stacks(raw)
    events = _with_prompts(list(_events(raw, moves)))
    return Trace(events, ending, failure, recorded["has_read"], _tower(raw, moves))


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


def _would_wait(line: str, ending: Ending) -> bool:
    """Whether, at a keyboard, the program would have waited on the line where its input ran out."""
    if re.search(_TESTS, line):  # It may expect the end, but `while (scanf("%d", &n))` does not.
        return ending in ("steps", "output")
    return bool(re.search(_READS, line)) and not re.search(_SKIPS_BLANKS, line)


def _events(raw: Sequence[list[Any]], moves: dict[int, Move]) -> Iterator[Event]:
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


def _tower(raw: Sequence[list[Any]], moves: dict[int, Move]) -> int | None:
    """How many discs were pushed before the first move. A marker under every peg is not counted."""
    if not moves:
        return None
    first = min(moves)
    pushed = Counter(event[2] for event in raw[: first + 1] if event[0] == "push")
    return max(pushed[moves[first].source] - pushed[moves[first].target] + 1, 0) or None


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
