"""The trace and the diagnosis as JSON."""

import json
import random
import re
from contextlib import suppress
from functools import cache

import pytest

from hanoi import HanoiError
from hanoi.judge.diagnosis import from_json, to_json
from hanoi.judge.explaining import explain
from hanoi.judge.solutions import solutions_in
from hanoi.judge.task import Task
from hanoi.judge.trace import trace_from_json, trace_to_json
from hanoi.languages.program import Way
from hanoi.languages.python.program import PythonProgram
from hanoi.site.places import SOURCES
from tests.support.judging import brief, judged, said
from tests.support.programs import APPENDING, LISTS, OWN_MOVE, TEXTBOOK

OUTCOME, FINDING, DISCS, REMARKS, EFFECT, RUN, TASK = range(7)


@cache
def report():
    return judged(TEXTBOOK.replace("source, spare, target)", "source, target, spare)"))


def with_value(path, value):
    whole = part = json.loads(to_json(report()))
    for index in path[:-1]:
        part = part[index]
    part[path[-1]] = value
    return json.dumps(whole)


def paths(value, path=()):
    if isinstance(value, list | dict):
        for index in value if isinstance(value, dict) else range(len(value)):
            yield (*path, index)
            yield from paths(value[index], (*path, index))


@pytest.mark.parametrize("source", [OWN_MOVE, APPENDING, LISTS, LISTS + "1 / 0"])
def test_a_trace_comes_back_as_it_went(source):
    trace = PythonProgram(source).run(Way(), 3, moves=7)
    assert trace.events and trace_from_json(trace_to_json(trace)) == trace


def test_the_trace_in_the_manual_is_blamed_with_no_program_at_hand():
    trace = trace_from_json(
        re.search(r"(?s)```json\n(.*?)```", (SOURCES / "docs" / "trace.md").read_text("utf-8"))[1]
    )
    (solution,) = solutions_in(trace, Task())
    assert brief(explain(trace, solution, [], "").diagnosis) == ("unfinished", "call-target", 5)


def test_a_report_comes_back_as_it_went():
    assert from_json(to_json(report())) == report()


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ([OUTCOME], "splendid"),
        ([TASK], "sing"),
        ([FINDING, 0], "no-such-kind"),
        ([FINDING, 2], {}),
        ([REMARKS], [{"no.such-key": {}}]),
        ([DISCS], "many"),
        ([RUN, 3], ["AD", "AC"]),
        ([RUN, 3], ["AC"]),  # fewer than the tree has
        ([RUN, 7], [7]),
    ],
)
def test_a_report_that_cannot_be_is_refused(path, value):
    with pytest.raises(HanoiError, match="no report"):
        from_json(with_value(path, value))


@pytest.mark.parametrize("text", ["", "null", "[]", "{}", "[" * 100_000, "9" * 5000], ids=range(6))
def test_other_text_is_refused(text):
    with pytest.raises(HanoiError):
        from_json(text)


def test_any_damage_is_refused_or_harmless():
    places, rng, read = list(paths(json.loads(to_json(report())))), random.Random(1), 0
    for path in places:
        for value in rng.sample([None, -1, 1, 1.5, "", "A", [], [[]], {}, {"a": 1}], 3):
            with suppress(HanoiError):
                read += bool(said(from_json(with_value(path, value))))
    assert 0 < read < len(places)
