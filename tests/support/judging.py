"""Examining a Python program as the page does, and reading what is said of it."""

from functools import partial

from hanoi.game.calls import Calling, Moving
from hanoi.grading.examine import examine
from hanoi.judge.diagnosis import from_json, to_json
from hanoi.judge.task import Task
from hanoi.languages.python.program import PythonProgram
from hanoi.text.language import language


def judged(source, *, has_helper=False, **task):
    """The diagnosis after its trip through JSON. Every sentence of it can be worded in Chinese too."""
    load = partial(PythonProgram, has_helper=has_helper)
    diagnosis = from_json(to_json(examine(load, source, Task(**{"shown": 3} | task))))
    assert said(diagnosis, "zh")
    return diagnosis


def said(diagnosis, lang="en", *, with_fix=False):
    finding = diagnosis.finding
    parts = [finding.headline, finding.reason, diagnosis.effect, *diagnosis.remarks, with_fix and finding.fix]
    return " | ".join([*map(language(lang).say, filter(None, parts)), finding.quote])


def brief(diagnosis):
    return diagnosis.outcome, diagnosis.finding.kind, diagnosis.finding.line


def action_at(call, path):
    action = call.actions[path[0]]
    return action_at(action.call, path[1:]) if path[1:] else action


def moves_in(call, depth=0):
    """Each move in a tree, after its depth."""
    for action in call.actions:
        if isinstance(action, Calling):
            yield from moves_in(action.call, depth + 1)
        elif isinstance(action, Moving):
            yield depth, action
