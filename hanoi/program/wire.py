"""A report as JSON. What is read comes from a process that ran a student's code, so none of it is trusted."""

import json
import re
from typing import Any, TypeVar, get_args

from hanoi.game.calls import Action, Calling, Moving, Path, Returning
from hanoi.locales.catalog import ENGLISH
from hanoi.program.report import BadMove, Fix, Outcome, Report, Run, TracedCall
from hanoi.program.task import MOST_DISCS
from hanoi.puzzle.errors import HanoiError
from hanoi.puzzle.message import Message
from hanoi.puzzle.notation import read_puzzle

_LONGEST_JSON = 20_000_000
_LONGEST_TEXT = 400
_MOST_LINES = 1_000_000
_MOST_LEVELS = 50
_PEGS = ("A", "B", "C")
_UNSAFE = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff]")

T = TypeVar("T")


def to_json(report: Report) -> str:
    """Each record is the list of its fields. An action is told from the others by its shape."""
    return json.dumps(report, separators=(",", ":"), default=lambda message: [message.key, message.fields])


def from_json(text: str) -> Report:
    """Raises HanoiError unless the text is a whole report that agrees with itself."""
    try:
        _require(len(text) <= _LONGEST_JSON)
        return _report(*_of(list, json.loads(text)))
    except (ValueError, TypeError, LookupError, RecursionError):
        raise HanoiError("report-damaged") from None


def _report(
    outcome: Any, findings: Any, discs: Any, line: Any, run: Any, fault: Any, bad_step: Any, fix: Any
) -> Report:
    _require(outcome in get_args(Outcome) and 0 < len(_of(list, findings)) <= 10)
    run = None if run is None else _run(*_of(list, run))
    return Report(
        outcome,
        [_message(finding) for finding in findings],
        None if discs is None else _number(discs, 1, MOST_DISCS),
        None if line is None else _line(line),
        run,
        None if fault is None else _path(fault, run.calls if run else None),
        None if bad_step is None else _number(bad_step, 0, len(run.moves) if run else -1),
        None if fix is None else _fix(*_of(list, fix)),
    )


def _fix(advice: Any, line_text: Any) -> Fix:
    return Fix(_message(advice), None if line_text is None else _text(line_text))


def _run(
    discs: Any, goal: Any, rules: Any, moves: Any, illegal: Any, calls: Any, output: Any, printed: Any
) -> Run:
    _require(goal in _PEGS[1:])
    puzzle = read_puzzle(_number(discs, 1, MOST_DISCS), goal * discs, 3, _text(rules))
    stacks = {"A": list(range(discs + 1, 0, -1)), "B": [discs + 1], "C": [discs + 1]}  # each on a floor
    for move in _of(list, moves):
        source, target = tuple(_of(str, move))
        _require(stacks[source][-1] < stacks[target][-1] and puzzle.rules.allows(source, target))
        stacks[target].append(stacks[source].pop())
    tried = list(moves)
    if illegal is not None:
        source, target, cause = _of(list, illegal)
        _require(source in _PEGS and target in _PEGS)
        illegal = BadMove(source, target, _message(cause))
        tried.append(source + target)
    if calls is not None:
        in_tree: list[str] = []
        calls = _call(calls, in_tree, 1)
        _require(in_tree == tried)
    output = [_text(line) for line in _of(list, output)]
    printed = [_number(count, 0, len(output)) for count in _of(list, printed)]
    _require(len(printed) == len(tried))
    return Run(discs, goal, rules, moves, illegal, calls, output, printed)


def _call(fields: Any, moves: list[str], level: int) -> TracedCall:
    """Adds the moves that it holds to `moves`."""
    name, arguments, line, discs, count, written = _of(list, fields)
    _require(level <= _MOST_LEVELS and len(_of(list, arguments)) <= 20)
    before = len(moves)
    actions: list[Action] = []
    for action in _of(list, written):
        _require(not actions or type(actions[-1]) is not Returning)
        if len(_of(list, action)) == 4:
            at, disc, source, target = action
            _require(source in _PEGS and target in _PEGS)
            actions.append(
                Moving(_line(at), None if disc is None else _number(disc, 1, MOST_DISCS), source, target)
            )
            moves.append(source + target)
            continue
        at, value = action
        if type(value) is list:
            actions.append(Calling(_line(at), _call(value, moves, level + 1)))
        else:
            actions.append(Returning(_line(at), None if value is None else _text(value)))
    if discs is not None:
        smallest, largest = discs
        discs = _number(smallest, 1, MOST_DISCS), _number(largest, smallest, MOST_DISCS)
    _require(_of(int, count) == len(moves) - before)
    arguments = [(_text(parameter), _text(value)) for parameter, value in arguments]
    return TracedCall(_text(name), arguments, _line(line), discs, count, actions)


def _path(indexes: Any, root: TracedCall | None) -> Path:
    call: Any = root
    _require(root is not None)
    for index in _of(list, indexes):
        _require(call is not None)
        action = call.actions[_number(index, 0, len(call.actions) - 1)]
        call = action.call if isinstance(action, Calling) else None
    return tuple(indexes)


def _message(written: Any, level: int = 1) -> Message:
    key, fields = _of(list, written)
    _require(level <= 4 and len(_of(dict, fields)) <= 12)
    message = Message(_of(str, key), **{_text(name): _field(value, level) for name, value in fields.items()})
    message.worded(ENGLISH)  # This raises KeyError if the key is unknown or a field is missing.
    return message


def _field(value: Any, level: int) -> object:
    if type(value) is list:
        return _message(value, level + 1)
    if type(value) is int:
        return _number(value, -(2**128), 2**128)
    return None if value is None else _text(value)


def _line(value: Any) -> int:
    return _number(value, 1, _MOST_LINES)


def _number(value: Any, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError
    return value


def _text(value: Any) -> str:
    """It holds nothing that would steer a terminal, or that could not be written as UTF-8."""
    if type(value) is not str or len(value) > _LONGEST_TEXT or _UNSAFE.search(value):
        raise ValueError
    return value


def _of(kind: type[T], value: Any) -> T:
    if type(value) is not kind:
        raise ValueError
    return value


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
