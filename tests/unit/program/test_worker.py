import json

from hanoi.program import wire
from hanoi.program.worker import answer

from tests.support.coder import RIGHT, SWAPPED


def ask(source, discs=3, exercise=None):
    sizes = []
    request = json.dumps({"source": source, "discs": discs, "exercise": exercise})
    return wire.from_json(answer(request, sizes.append)), sizes


def test_a_request_is_answered_with_the_run_that_was_asked_for():
    report, sizes = ask(RIGHT, discs=4)
    assert (report.outcome, len(report.run.moves), sizes) == ("optimal", 15, [3, *range(1, 9)])


def test_a_wrong_program_is_answered_with_its_line():
    assert ask(SWAPPED)[0].line == 6


def test_an_exercise_is_judged_by_its_own_task():
    one_move = 'move("A", "C")'
    assert ask(one_move, exercise=1)[0].outcome == "optimal"
    assert ask(one_move, exercise=2)[0].outcome != "optimal"
