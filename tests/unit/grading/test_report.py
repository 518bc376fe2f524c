"""The class's report, and one student's feedback."""

import re
from base64 import b64decode
from html import unescape

from hanoi.grading.classwork.grades import grade_of, not_graded
from hanoi.grading.classwork.mistakes import _MISTAKE_OF_FINDING, MISTAKES
from hanoi.grading.classwork.report import report_html
from hanoi.grading.classwork.rows import Row, csv_line
from hanoi.grading.classwork.submission import Submission
from hanoi.grading.examine import examine
from hanoi.judge.task import Task
from hanoi.languages.python.program import PythonProgram
from hanoi.locales.catalog import ENGLISH
from hanoi.puzzle.message import Message
from hanoi.text.language import language
from tests.support.classroom import RIGHT, SWAPPED


def row(student, source):
    diagnosis = examine(PythonProgram, source, Task(sizes=[1, 2, 3]), wants_fix=False)
    return Row(Submission(student, f"{student}/a.py", "Python", source), grade_of(diagnosis))


ROWS = [
    row("Ann", RIGHT.replace("n == 0:", "n == 0")),
    row("Bo", SWAPPED),
    row("Cy", SWAPPED + "# Cy's own"),
    row('"><script>', "# </pre><img src=x>\n" + RIGHT),
    Row(Submission("Dee", "Dee"), not_graded(Message("grade.nothing"))),
]


def text_of(html):
    return " ".join(unescape(re.sub(r"(?s)<style>.*?</style>|<.*?>", " ", html)).split())


def test_the_tally_and_the_commonest_mistake_come_first():
    text = text_of(report_html(ROWS, "moves", language(), 5))
    assert "1 right 3 wrong 1 can’t tell 5 students" in text and "stopped after" not in text
    assert 0 < text.index("2 A call has its pegs mixed up") < text.index("1 The program does not compile")


def test_one_students_feedback_marks_the_line_and_holds_nothing_of_the_others():
    report = report_html(ROWS, "moves", language(), 5)
    page = b64decode(re.search(r'download="Bo.html" href="data:text/html;base64,(.*?)"', report)[1]).decode()
    assert re.findall(r'<mark data-line="(\d+)">(.*)', page) == [("6", SWAPPED.split("\n")[5])]
    assert "Line 6 sends the discs to the wrong peg" in page
    assert not re.search(r"\b(Ann|Cy|Dee)\b", page)


def test_students_text_stays_text():
    report = report_html(ROWS, "moves", language(), 5)
    assert "<script" not in report and "<img" not in report and "# </pre><img src=x>" in text_of(report)


def test_a_long_file_is_shown_around_its_marked_line():
    report = report_html([row("Bo", "\n" * 1000 + SWAPPED)], "moves", language(), 1)
    assert report.count('<mark data-line="1006">') == 2 and 'data-line="1"' not in report


def test_it_is_written_in_the_teachers_language():
    report = report_html(ROWS, "moves", language("zh"), 5)
    assert '<html lang="zh">' in report and "调用里的柱子弄混了" in report and "Line " not in report


def test_every_kind_of_mistake_has_its_sentences_and_real_findings():
    keys = [f"mistake.{kind}.{part}" for kind in MISTAKES for part in ("name", "lesson")]
    keys += [f"finding.{kind}.headline" for kind in _MISTAKE_OF_FINDING]
    assert [key for key in keys if key not in ENGLISH.sentences] == []


def test_no_name_becomes_a_formula_whichever_separator_excel_expects():
    assert csv_line(["=A1", "a;=A1", "a; b"]) == "'=A1,a;'=A1,a; b\r\n"
