"""What is known of a program once it has been tried, and its JSON."""

import json
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, get_args

from hanoi.game.calls import Action, Calling, Moving, Path, Returning
from hanoi.judge.finding import Finding, clipped
from hanoi.judge.task import TASK_NAMES, TaskName
from hanoi.judge.tree import TracedCall
from hanoi.locales.catalog import ENGLISH
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message

# "optimal" is right, "unreadable" is can't tell, and the others are ways to be wrong.
Outcome = Literal["optimal", "solved", "unfinished", "illegal", "error", "timeout", "unreadable"]


class Run(NamedTuple):
    """What the board, the tree and the output show."""

    start: str  # a position
    goal: str  # a peg
    rules: str
    moves: Sequence[str]  # such as "AC", up to and including the first that is illegal
    calls: TracedCall | None  # Its `Moving` actions are `moves`.
    output: Sequence[str] = ()
    printed_by_move: Sequence[int] = ()  # how many lines were out by each move
    fault: Path | None = None  # in `calls`, the action to blame
    right_moves: int | None = None  # how many moves come before the first wrong or missing one
    moves_before: int | None = None  # for the answer to a `step`: how many moves lead to `start`


class Diagnosis(NamedTuple):
    outcome: Outcome
    finding: Finding  # Its `mended` line, if it has one, has been tried and works.
    discs: int | None = None  # the smallest size that fails
    remarks: Sequence[Message] = ()
    effect: Message | None = None  # what happened on the board, which gives nothing away
    run: Run | None = None
    task: TaskName = "moves"


def to_json(diagnosis: Diagnosis) -> str:
    """Each record is the list of its fields. An action is told from the others by its shape."""
    return json.dumps(diagnosis, separators=(",", ":"), default=lambda message: {message.key: message.fields})


def from_json(text: str) -> Diagnosis:
    """The text comes from a process that ran a student's code, so it is checked as it is read."""
    try:
        outcome, finding, discs, remarks, effect, run, task = json.loads(text)
        if outcome not in get_args(Outcome) or task not in TASK_NAMES:
            raise ValueError
        effect, run = effect and _message(effect), run and _run(*run)
        return Diagnosis(
            outcome, _finding(*finding), _number(discs), list(map(_message, remarks)), effect, run, task
        )
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise HanoiError("report-damaged") from None


def _finding(kind: str, line: Any, fields: dict[str, Any], quote: str, mended: str | None) -> Finding:
    finding = Finding(kind, _number(line), _fields(fields), clipped(quote, 200), mended and mended[:400])
    for message in filter(None, (finding.headline, finding.reason, finding.fix)):
        message.worded(ENGLISH)  # This raises KeyError if the kind is unknown or a field is missing.
    return finding


def _message(written: dict[str, Any]) -> Message:
    ((key, fields),) = written.items()
    message = Message(key, **_fields(fields))
    message.worded(ENGLISH)
    return message


def _fields(fields: dict[str, Any]) -> dict[str, object]:
    return {
        name: _message(value)
        if type(value) is dict
        else value
        if type(value) is int
        else value and clipped(value, 400)
        for name, value in fields.items()
    }


def _run(
    start: str,
    goal: str,
    rules: str,
    moves: Any,
    calls: Any,
    output: Any,
    printed: Any,
    fault: Any,
    *numbers: Any,
) -> Run:
    tree = calls and _call(*calls)
    if not all(len(move) == 2 and set(move) <= set("ABC") for move in moves) or (
        tree and tree.moves != len(moves)
    ):
        raise ValueError
    fault, action = fault and tuple(map(int, fault)), Calling(0, tree)
    for index in fault or ():
        action = action.call.actions[index]
    lines = [clipped(line, 200) for line in output]
    fault = () if fault == [] else fault
    return Run(
        str(start),
        str(goal),
        str(rules),
        moves,
        tree,
        lines,
        list(map(int, printed)),
        fault,
        *map(_number, numbers),
    )


def _call(
    name: str, arguments: Any, line: int, discs: Any, moves: int, written: Any, event: None
) -> TracedCall:
    actions = list(map(_action, written))
    if moves != sum(a.call.moves if isinstance(a, Calling) else isinstance(a, Moving) for a in actions):
        raise ValueError
    pairs = [(clipped(parameter), clipped(value)) for parameter, value in arguments]
    return TracedCall(
        clipped(name), pairs, int(line), discs and (int(discs[0]), int(discs[1])), moves, actions
    )


def _action(fields: list[Any]) -> Action:
    line, first, *pegs = fields
    if pegs:
        return Moving(int(line), _number(first), *(clipped(peg) for peg in pegs))
    return (
        Calling(int(line), _call(*first))
        if type(first) is list
        else Returning(int(line), first and clipped(first))
    )


def _number(value: Any) -> int | None:
    return None if value is None else abs(int(value))
