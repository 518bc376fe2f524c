import json
import random
from contextlib import suppress
from functools import cache

import pytest
from hanoi.program.examine import examine
from hanoi.program.wire import from_json, to_json

from hanoi import HanoiError
from hanoi.text.language import language
from tests.support.programs import TEXTBOOK

OUTCOME, FINDINGS, DISCS, LINE, RUN, FAULT, BAD_STEP, FIX = range(8)


@cache
def report():
    return examine(TEXTBOOK.replace("source, spare, target)", "source, target, spare)"))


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


def test_a_report_comes_back_as_it_went():
    assert from_json(to_json(report())) == report()


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ([OUTCOME], "splendid"),
        ([FINDINGS], []),
        ([FINDINGS, 0, 0], "no.such-key"),
        ([FINDINGS, 0, 1], {}),
        ([DISCS], 13),
        ([LINE], True),
        ([FAULT], [7]),
        ([BAD_STEP], 9),
        ([FIX, 1], "\x1b[2J"),
        ([FIX, 1], "\ud800"),
        ([RUN, 2], "no rules"),
        ([RUN, 3], ["BC"]),  # not a legal move
        ([RUN, 3], ["AB"]),  # not the tree's move
        ([RUN, 6], ["x" * 999] * 3),
        ([RUN, 7], []),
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
                read += all(map(language().say, from_json(with_value(path, value)).findings))
    assert 0 < read < len(places)
