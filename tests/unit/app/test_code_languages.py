"""The Code tab's Language field, and what it shows while the compiler comes."""

import json

import pytest

from hanoi.app.events import DownloadAsked
from hanoi.grading.worker import answer
from tests.support.coder import A_TO_B, RIGHT, sample
from tests.support.tab import Tab

CPP = sample("strings.cpp")


def code(language="Python", exercise=0):
    return Tab(f"#exercise={exercise}").send("code:language", language)


def paste(tab, text, after=""):
    return tab.send("code:type", after + text, text)


def shown(tab):
    return tab.code.languages.chosen, tab.code.editor["text"]


def test_each_language_has_its_own_programs_and_the_choice_is_remembered():
    tab = code().do("code:type py", "code:language C", "code:type c", "code:choose 1")
    assert "move('A', 'B');" in tab.code.editor["text"] and "move('A', 'B');" in tab.code.task
    assert shown(tab.another("#exercise=0")) == ("C", "c")
    assert shown(tab.do("code:choose 0", "code:language Python")) == ("Python", "py")


def test_a_choice_in_another_tab_does_not_change_this_one():
    tab = code().do("code:type py")
    tab.another("#exercise=0").do("code:language C")
    assert shown(tab.do("storage-changed")) == ("Python", "py")


def test_a_language_of_a_later_release_opens_as_python():
    tab = Tab()
    tab.persistent_storage["hanoi-game:settings"] = '{"version":1,"code_language":"Rust"}'
    assert (tab.another("#exercise=0").code.languages.chosen, tab.notices) == ("Python", {})


@pytest.mark.parametrize("after", ["", "def mine(): pass\n"], ids=["over all", "beside"])
@pytest.mark.parametrize(
    ("chosen", "text", "language"),
    [("Python", A_TO_B, "C"), ("Python", CPP, "C++"), ("C", CPP, "C++"), ("C++", RIGHT, "Python")],
    ids=range(4),
)
def test_a_pasted_source_goes_to_its_own_language(chosen, text, language, after):
    tab = paste(code(chosen).do("code:type mine"), text, after)
    assert (shown(tab), tab.notices) == ((language, text), {})
    assert shown(tab.send("code:language", chosen)) == (chosen, "mine")


@pytest.mark.parametrize(
    ("chosen", "after", "text"),
    [
        ("Python", "#include <stdio.h", ">"),
        ("Python", RIGHT, "# include the last disc"),
        ("C++", CPP, 'void say(int n) {\n    printf("%d", n);\n}'),
        ("C", "", "void hanoi(int n) {\n    print(n);\n    hanoi(n - 1);\n}"),
        ("C", "", "A -> C"),
        ("C", "", sample("swapped.java")),
    ],
    ids=["typing", "comment", "fragment", "bare C", "output", "Java"],
)
def test_other_edits_keep_the_language(chosen, after, text):
    assert shown(paste(code(chosen), text, after)) == (chosen, after + text)


@pytest.mark.parametrize(
    "intent", [("code:type", A_TO_B, A_TO_B), ("code:file", A_TO_B.encode(), "a.c"), ("code:type", A_TO_B)]
)
def test_replacing_a_program_that_was_out_of_sight_can_be_undone_even_after_a_run(intent):
    tab = code("C").do("code:type mine", "code:language Python").send(*intent).do("code:run")
    assert shown(tab) == ("C", A_TO_B) and "C program" in tab.notices["run.was-replaced"]
    assert shown(tab.do("accept-notice run.was-replaced")) == ("C", "mine")


@pytest.mark.parametrize(
    ("name", "text", "language"),
    [("A.CPP", A_TO_B, "C++"), ("a.c", CPP, "C++"), ("a.txt", A_TO_B, "C"), ("a.py", "x = 1", "Python")],
    ids=range(4),
)
def test_an_opened_file_selects_its_language(name, text, language):
    assert shown(code("C").send("code:file", text.encode(), name)) == (language, text)


def test_c_that_a_release_without_c_stored_opens_whole_and_runs_as_c():
    tab = Tab()
    tab.persistent_storage["hanoi-game:program:0"] = json.dumps({"version": 1, "text": A_TO_B})
    assert shown(tab.do("tab code")) == ("Python", A_TO_B)
    assert json.loads(tab.do("code:run").code.job.request)["language"] == "C"


@pytest.mark.parametrize(
    ("language", "exercise", "name"), [("C", 0, "hanoi.c"), ("C++", 0, "hanoi.cpp"), ("C", 3, "exercise-3.c")]
)
def test_a_download_has_the_suffix_of_its_language(language, exercise, name):
    tab = code(language, exercise).do("code:download")
    assert tab.events == [DownloadAsked(name, tab.code.editor["text"])]


def test_output_and_java_need_no_compiler():
    assert code("C").check("A -> C").code.result.outcome == "optimal"
    assert "paste what it prints" in code("C").check(sample("swapped.java")).code.result.reason
    assert code().do("code:run").code.job.compiler == "none"


def test_the_compiler_is_downloaded_only_once_its_size_has_been_agreed_to():
    tab = code("C").do("code:run")
    assert tab.code.job.compiler == "stored"
    view = tab.do("code:progress asking 37").code
    assert (view.job, view.result.outcome, view.result.buttons) == (None, None, {"get-compiler", "cancel"})
    assert "37 MB" in view.result.reason
    job = tab.do("code:get-compiler").code.job
    view = tab.do("code:progress downloading 40").code
    assert (view.job, job.compiler) == (job, "download")
    assert (view.result.is_downloading, view.result.per_cent, view.result.buttons) == (True, 40, {"cancel"})
    assert "Compiling" in tab.do("code:progress compiling").code.result.reason


@pytest.mark.parametrize(
    ("stage", "ending", "words", "then"),
    [
        ("downloading", "code:stop", "was not downloaded", "stored"),
        ("downloading", "code:failed compiler-download", "connection", "download"),
        ("loading", "code:failed no-compiler", "paste what it prints", "download"),
        ("loading", "code:failed compiler-failed", "too little memory", "download"),
        ("compiling", "code:failed crashed", "too little memory", "download"),
        ("compiling", "code:failed timeout", "Compiling took too long", "download"),
    ],
)
def test_trouble_with_the_compiler_is_not_the_programs_fault(stage, ending, words, then):
    tab = paste(code(), A_TO_B).do("code:get-compiler", f"code:progress {stage}", ending)
    result = tab.code.result
    assert result.outcome == "unreadable" and words in result.headline + result.reason
    assert (shown(tab), tab.do("code:run").code.job.compiler) == (("C", A_TO_B), then)


def test_a_result_stays_with_its_language():
    tab = code().send("code:type", RIGHT).do("code:run")
    report = answer(tab.code.job.request, int)
    assert tab.do("code:language C").send("code:done", report).code.result.outcome is None
    assert tab.do("code:language Python").code.result.outcome == "optimal"


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("", "step(2, 1) returns no move"),
        ("    return 'B', 'A'", "step(2, 1) gives the wrong move"),
        ("    return 1 / 0", "That happened in step(2, 1)."),
    ],
)
def test_a_function_that_is_called_for_the_student_is_told_of_its_call(rest, words):
    tab = code(exercise=6)
    tab.send("code:type", tab.code.editor["text"] + rest).do("code:run")
    result = tab.send("code:done", answer(tab.code.job.request, int)).code.result
    assert words in (result.headline, *result.remarks)
