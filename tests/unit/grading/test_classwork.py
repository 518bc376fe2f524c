"""Finding each student and their program in what a course site hands over."""

import io
import zipfile

import pytest

from hanoi.grading.classwork import files as limits
from hanoi.grading.classwork import students
from hanoi.grading.classwork.gathering import gather
from hanoi.grading.classwork.grades import grade_of, request_for
from hanoi.grading.classwork.rows import Row
from hanoi.grading.classwork.submission import submissions_from_json
from hanoi.grading.worker import answer
from hanoi.judge.diagnosis import from_json
from hanoi.judge.task import Task
from hanoi.puzzle.errors import HanoiError
from hanoi.text.language import language
from tests.support.classroom import CALL, FUNCTION, RIGHT, RIGHT_C, SWAPPED, in_three_files, notebook, zipped

say = language().say
FIBONACCI = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n"


def gathered(files):
    return submissions_from_json(gather({"class.zip": files if isinstance(files, bytes) else zipped(files)}))


def found(files):
    return [(each.student, each.file.removeprefix("class.zip/")) for each in gathered(files)]


def only(files):
    (submission,) = gathered({f"Ann_123_assignsubmission_file_/{name}": each for name, each in files.items()})
    return submission


def graded(files):
    submission = only(files)
    return Row(submission, grade_of(from_json(answer(request_for(submission, Task(sizes=[1, 2, 3])), int))))


@pytest.mark.parametrize(
    "paths",
    [
        ["Ann Lee_123_assignsubmission_file_/hanoi.py", "李 雷_124_assignsubmission_file_/汉诺塔.py"],
        ["Ann Lee_123_assignsubmission_file/hanoi.py", "李 雷_124_assignsubmission_file/a/b/c.py"],
        ["Ann Lee_123_assignsubmission_file_hanoi.py", "李 雷_124_assignsubmission_file_hanoi.py"],
        ["Ann Lee_12345_67890_hanoi.py", "李 雷_LATE_12346_67891_my_hanoi-1.py"],
        ["Ann Lee/hanoi.py", "李 雷/src/main.py"],
        ["Week 3/Ann Lee/hanoi.py", "Week 3/李 雷/hanoi.py"],
        ["CS101/submissions/Ann Lee.py", "CS101/submissions/李 雷.py"],
        ["Group A/Ann Lee_1_assignsubmission_file_/a.py", "Group B/李 雷_2_assignsubmission_file_/a.py"],
    ],
)
def test_names(paths):
    extra = {"__MACOSX/._x.py": "", ".DS_Store": "", "README.txt": "Week 3", "名单.xlsx": ""}
    assert found(dict.fromkeys(paths, RIGHT) | extra) == list(zip(["Ann Lee", "李 雷"], paths, strict=True))


def test_each_student_has_one_row_and_namesakes_have_one_each():
    files = {
        "leeann_101_5001_main.py": f"import solver\nsolver.{CALL}",
        "leeann_101_5002_solver-1.py": FUNCTION,
        "leeann_102_5003_report.pdf": "",
        "ngbo_103_text.html": "<p>Sorry</p>",
        "Cy_7_assignsubmission_file_/a.py": RIGHT,
        "Cy_7_assignsubmission_onlinetext_/onlinetext.html": "",
    }
    cy, first, second, bo = gathered(files)
    assert [each.student for each in (cy, first, second, bo)] == ["Cy", "leeann", "leeann", "ngbo"]
    assert FUNCTION in first.source and say(second.refusal) == "No program was handed in, only report.pdf."


def test_sections_are_looked_into_but_one_students_exercises_are_not():
    files = {f"Monday/{name}/hanoi.py": RIGHT for name in ("ann", "bo", "cy")}
    files |= {f"dee/{name}.py": FIBONACCI for name in ("fib", "gcd", "sum")} | {"dee/discs.py": RIGHT}
    assert [name for name, _ in found(files)] == ["dee", "ann", "bo", "cy"]


@pytest.mark.parametrize(
    ("paths", "students"),
    [
        ("HW3/ann/a.py HW3/bo/a.py solution.py instructions.pdf", "ann bo solution"),
        ("submission_1/hanoi.py submission_2/hanoi.py", "submission_1 submission_2"),
        ("A/ann/a.py A/bo/a.py B/cy/a.py B/dee/a.py", "ann bo cy dee"),
        (
            "lin2_12_5678_essay.pdf 2023_13_5679_main.py 2023_13_5680_b.py torres_14_5681_a.pdf",
            "2023 lin2 torres",
        ),
        ("cs101_2026_1001_ann.py cs101_2026_1002_bo.py", "cs101_2026_1001_ann cs101_2026_1002_bo"),
        ("ann/ps_01_2024_hanoi.py bo/bo_2024_1105_a.py bo/main.py Torres.pdf", "ann bo Torres"),
        ("bo/hanoi_bo.py bo/hanoi_bo_v2.py bo/bo_final.py cy/first_try.py cy/try2.py cy/working.py", "bo cy"),
        ("ann/old/a.py ann/v2/a.py ann/python/a.py bo/a.py", "ann bo"),
    ],
)
def test_no_student_is_lost_merged_or_split(paths, students):
    assert [name for name, _ in found(dict.fromkeys(paths.split(), RIGHT))] == students.split()


def test_loose_files_are_students_unless_they_are_one_program():
    files = {"2.py": RIGHT, "10.py": RIGHT, "ann.docx": "", "bo.py": RIGHT, "bo.pdf": ""}
    assert [name for name, _ in found(files)] == ["2", "10", "ann", "bo"]
    assert found(in_three_files(RIGHT_C)) == [("class", "main.c")]
    assert found({"ann/hanoi.py": RIGHT, "ann/hanoi_v2.py": RIGHT}) == [("ann", "ann/hanoi_v2.py")]


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_names_as_windows_and_a_mac_write_them(encoding):
    name = "张三/汉诺塔.py".encode(encoding)
    content = zipped({"x" * len(name): RIGHT, "Jose\u0301\\a.py": RIGHT}).replace(b"x" * len(name), name)
    assert [name for name, _ in found(content)] == ["José", "张三"]


@pytest.mark.parametrize(
    ("files", "chosen"),
    [
        ({"fib.py": FIBONACCI, "a.py": RIGHT}, "a.py"),
        ({"hanoi.py": RIGHT, "hanoi - Copy.py": RIGHT}, "hanoi.py"),
        ({"hanoi.py": RIGHT, "hanoi-1.py": RIGHT}, "hanoi-1.py"),
        ({"hanoi.py": "n = 3", "mergesort.py": RIGHT.replace("hanoi", "sort").replace("->", "")}, "hanoi.py"),
        ({"hanoi.py": RIGHT, "hanoi_turtle.py": "import turtle\n" + RIGHT}, "hanoi.py"),
        ({"hanoi.py": FUNCTION, "test_hanoi.py": "import hanoi\nassert hanoi"}, "hanoi.py"),
        (
            {"hanoi.py": f"{FUNCTION}if __name__ == '__main__': {CALL}", "timing.py": "import hanoi"},
            "hanoi.py",
        ),
        ({"v9.py": RIGHT, "v10.py": RIGHT}, "v10.py"),
        ({"final.py": RIGHT, "try2.py": RIGHT}, "final.py"),
        ({"hanoi.py": FUNCTION, "test_hanoi.py": "import unittest, hanoi"}, "hanoi.py"),
        ({"new/a.py": RIGHT, "old/a.py": RIGHT}, "new/a.py"),
        ({"a.c": RIGHT_C, "b.c": "int main() { return 0; }"}, "a.c"),
        ({"a.ipynb": notebook(RIGHT), "b.py": "", ".ipynb_checkpoints/z.ipynb": notebook(RIGHT)}, "a.ipynb"),
    ],
)
def test_a_choice_among_files_is_told(files, chosen):
    submission = only(files)
    assert submission.file.endswith(chosen) and say(submission.notes[0]).startswith(f"{chosen} was graded")


@pytest.mark.parametrize(
    ("name", "main"),
    [
        ("hanoi.py", f"import hanoi\nhanoi.{CALL}"),
        ("solver.py", f"import solver as s\ns.{CALL}"),
        ("lib/solver.py", f"from lib.solver import hanoi\n{CALL}"),
        ("lib/solver.py", f"from lib import solver\nsolver.{CALL}"),
        ("lib/solver.py", f"import lib.solver\nlib.solver.{CALL}"),
        ("solver.py", "from solver import *\nif __name__ == '__main__':\n    hanoi(3, 'A', 'C', 'B')"),
    ],
)
def test_a_program_in_two_files(name, main):
    module = "from __future__ import annotations\n" + FUNCTION + "if __name__ == '__main__':\n    1 / 0\n"
    assert graded({"main.py": main, name: module}).grade.outcome == "optimal"


def test_a_line_is_counted_in_its_own_file():
    row = graded({"main.py": "from solver import hanoi\n\nhanio(3, 'A', 'C', 'B')", "solver.py": FUNCTION})
    assert row.line == 3 and row.message(language()).startswith("Line 3 uses an unknown name")
    assert "Line 3 is in main.py." in row.message(language())


def nested(depth):
    return {"hanoi.py": SWAPPED} if not depth else {f"{depth}.zip": zipped(nested(depth - 1))}


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"a.zip": zipped({"../../x.py": RIGHT})}, "../../x.py was not read, because it leads out of a.zip."),
        ({"a.zip": zipped({"/etc/x.py": RIGHT})}, "/etc/x.py was not read"),
        ({"a.zip": zipped({"C:\\x.py": RIGHT})}, "C:/x.py was not read"),
        ({"a.zip": zipped({"x.py": RIGHT}).replace(b"x.py", b"y.py", 1)}, "x.py is damaged"),
        ({"output.txt": "\n" * 20_000}, "No program was handed in"),
        ({"a.ipynb": "[" * 100_000}, "a.ipynb could not be read"),
        ({"a.rar": "Rar!"}, "a.rar could not be opened"),
        ({"a.ipynb": "{"}, "a.ipynb could not be read"),
        ({"a.py": "x = 1\n" * 20_000}, "longer than 100,000 characters"),
        ({"a.py": " " * (17 << 20)}, "16 MB"),
        ({f"{number}.py": "" for number in range(301)}, "300 source files"),
        ({"a.go": "package main\nfunc main() {\n}"}, "--command"),
        (nested(4), "1.zip was not opened"),
    ],
)
def test_a_student_with_nothing_to_run_is_told_why(files, reason):
    assert reason in say(only(files).refusal)


def test_zips_may_be_nested():
    assert only(nested(3)).source == SWAPPED


def test_a_path_out_of_the_classs_zip_costs_no_other_row():
    rows = gathered({"../x.py": RIGHT, "ann/a.py": RIGHT, "bo/a.py": RIGHT})
    assert [each.source for each in rows] == [RIGHT, RIGHT, ""] and "../x.py" in say(rows[2].refusal)


def test_a_zip_with_a_password():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("a.py", RIGHT)
        archive.infolist()[0].flag_bits |= 1
    assert say(only({"a.zip": buffer.getvalue()}).refusal) == "a.py is locked with a password."


@pytest.mark.parametrize(
    ("module", "limit", "code"),
    [(limits, "ZIP_FILES", "zip-too-large"), (students, "MOST_STUDENTS", "too-many-students")],
)
def test_a_class_past_a_limit_is_refused_whole(monkeypatch, module, limit, code):
    monkeypatch.setattr(module, limit, 2)
    with pytest.raises(HanoiError) as refusal:
        gathered(dict.fromkeys(["ann.py", "bo.py", "cy.py"], RIGHT))
    assert refusal.value.code == code
