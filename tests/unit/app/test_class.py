"""Grading a class on the Code tab, with this process as the worker."""

import csv
import json

import pytest

from hanoi.app.events import DownloadAsked
from hanoi.grading.classwork.gathering import gather
from hanoi.grading.worker import answer
from tests.support.classroom import RIGHT, RIGHT_C, SWAPPED, THREE
from tests.support.tab import Tab

PYTHON = {"s1.py": RIGHT, "s2.py": SWAPPED, "s10.py": "def f(:"}
MIXED = {"ann.c": RIGHT_C, "bob.py": RIGHT, "cy.c": RIGHT_C}


def drop(tab, files):
    tab.do("code:choose class").send("class:files", json.dumps([[path, len(files[path])] for path in files]))
    return tab.send("class:done", gather({path: text.encode() for path, text in files.items()}))


def dropped(files):
    return drop(Tab("#exercise=0").do("code:type mine"), files)


def job(tab):
    return tab.view.panels["class"].job


def sheet(tab):
    return tab.view.panels["class"].sheet


def grade(tab, count=100):
    for _ in range(count):
        if job(tab) and job(tab).compiler == "none":
            tab.send("class:done", answer(job(tab).request, lambda _: None))
    return tab


def table(tab):
    rows, order, *_ = sheet(tab).table
    return [f"{rows[index].student} {rows[index].verdict}" for index in order]


def download(tab, intent):
    return next(event for event in tab.do(intent).events if isinstance(event, DownloadAsked))


def outcomes(tab):
    return {
        row["student"]: row["outcome"] for row in csv.DictReader(download(tab, "class:csv").text.splitlines())
    }


def index_of(tab, student):
    return [row.student for row in sheet(tab).table.rows].index(student)


def test_stop_keeps_the_rows_so_far_and_the_rest_can_follow():
    tab = grade(dropped(PYTHON), 1).do("class:stop")
    assert (job(tab), sheet(tab).status, outcomes(tab)) == (None, "Stopped after 1 of 3.", {"s1": "optimal"})
    assert "stopped after 1 of 3" in download(tab, "class:report").text
    assert table(grade(tab.do("class:resume"))) == ["s1 right", "s2 wrong", "s10 wrong"]
    assert [count.number for count in sheet(tab).tally.values()] == [1, 2, 0]


def test_rows_keep_their_places_until_grading_ends():
    tab = grade(dropped(PYTHON).do("class:sort result"), 2)
    assert [row.split()[0] for row in table(tab)] == ["s1", "s2", "s10"]
    assert table(grade(tab)) == ["s10 wrong", "s2 wrong", "s1 right"]
    assert table(tab.do("class:sort result"))[0] == "s1 right"


def test_a_students_run_opens_beside_the_teachers_program_while_grading_goes_on():
    tab = dropped(PYTHON)
    stored = dict(tab.persistent_storage)
    tab.do(f"class:open {index_of(tab, 's2')}")
    tab.send("code:done", answer(tab.code.job.request, lambda _: None))
    assert (tab.code.programs.options["guest"], tab.code.result.line, sheet(tab)) == ("s2", 6, None)
    assert "code=" not in tab.fragment()
    grade(tab.do("code:show-fix", "code:use-fix"))
    assert table(tab.go(-1)) == ["s1 right", "s2 wrong", "s10 wrong"]
    assert tab.do("code:choose 0").code.editor["text"] == "mine" and dict(tab.persistent_storage) == stored


def test_saved_output_opens_as_output():
    tab = dropped({"ann.txt": THREE, "bob.py": RIGHT})
    assert tab.do(f"class:open {index_of(tab, 'ann')}").code.result.outcome == "optimal"


def test_feedback_is_of_one_student():
    tab = grade(dropped({"Annabel.py": SWAPPED, "Bartholomew.py": RIGHT}))
    name, text = download(tab, "class:feedback 0")
    assert name == "Annabel.html" and "Line 6" in text and "Bartholomew" not in text


def test_another_task_grades_everyone_again():
    tab = grade(dropped({"ann.py": "print(2 ** int(input()) - 1)", "bob.py": "def f(:"}))
    assert table(tab.do("class:task count")) == ["ann waiting", "bob waiting"]
    assert outcomes(grade(tab)) == {"ann": "optimal", "bob": "error"}


def test_without_the_compiler_those_rows_say_so_and_can_be_graded_later():
    tab = grade(dropped(MIXED)).do("class:progress asking 37")
    assert "37 MB" in sheet(tab).status and job(tab) is None
    assert table(tab.do("class:stop")) == ["ann unknown", "bob right", "cy unknown"]
    assert "compiler was not downloaded" in sheet(tab).table.rows[0].message
    assert (
        job(tab.do("class:resume", "class:progress asking 37", "class:get-compiler")).compiler == "download"
    )
    assert sheet(tab.do("class:failed compiler-download")).buttons == {"resume"}


@pytest.mark.parametrize(
    ("intent", "outcome"),
    [("failed timeout", "timeout"), ("failed crashed", "error"), ("done forged", "error")],
)
def test_a_failure_costs_only_its_own_row(intent, outcome):
    tab = grade(dropped({"ann.py": RIGHT, "bob.py": RIGHT}).do(f"class:{intent}"))
    assert outcomes(tab) == {"ann": outcome, "bob": "optimal"}


def test_a_failure_of_ours_is_no_students():
    tab = dropped(PYTHON).do("class:failed download")
    assert "connection" in sheet(tab).error and outcomes(tab) == {}
    assert not sheet(tab.do("class:resume")).error


def test_what_is_refused_leaves_the_class_that_was_there():
    tab = drop(grade(dropped(PYTHON)), {"class.zip": "PK cut"})
    assert "class.zip is damaged" in sheet(tab).error
    tab.send("class:files", json.dumps([["class.zip", 201 << 20]]))
    assert "200 MB" in sheet(tab).error and job(tab) is None and len(table(tab)) == 3


def test_only_the_files_that_matter_are_read():
    tab = Tab("#class").send("class:files", json.dumps([["c/ann/film.mp4", 1 << 30], ["c/ann/a.py", 9]]))
    assert json.loads(job(tab).request) == [False, True]


def test_with_aids_off_no_class_is_graded():
    tab = Tab("#class&aids=off").do("code:choose class").send("class:files", '[["a.zip", 1]]')
    assert list(tab.view.panels) == ["code"] and list(tab.notices) == ["class.no-aids"]
