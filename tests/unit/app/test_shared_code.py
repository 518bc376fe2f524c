"""A link that carries a program."""

import base64
import random
import zlib

import pytest

from hanoi.app.events import ShareAsked
from hanoi.grading.worker import answer
from tests.support.coder import A_TO_B, RIGHT
from tests.support.tab import Tab

NOISE = random.Random(0).randbytes(30_000).hex()


def coded(text, wbits=-15):
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), wbits=wbits)).decode()


def link(text):
    return "#code=" + coded(text).rstrip("=")


def shared(tab):
    return next(event.fragment for event in tab.send("share").events if isinstance(event, ShareAsked))


def shown(tab):
    return tab.code.programs.chosen, tab.code.languages.chosen, tab.code.editor["text"]


def with_own_program():
    return Tab("#exercise=0").do("code:type mine")


@pytest.mark.parametrize(("language", "name"), [("Python", "python"), ("C", "c"), ("C++", "cpp")])
def test_share_gives_the_source_deflated_in_base64url(language, name):
    fragment = shared(
        Tab("#exercise=0").send("code:language", language).send("code:type", "// 汉诺塔 ???>>>")
    )
    code, rest = fragment.removeprefix("#code=").split("&")
    assert zlib.decompress(base64.urlsafe_b64decode(code + "=="), -15).decode() == "// 汉诺塔 ???>>>"
    assert rest == f"language={name}" and not set(code) & set("+/=")
    assert shown(Tab(fragment)) == ("guest", language, "// 汉诺塔 ???>>>")


@pytest.mark.parametrize("wbits", [-15, 15])
@pytest.mark.parametrize(("rest", "language"), [("", "Python"), ("&language=C++", "C++")])
def test_other_ways_to_write_it_are_read(wbits, rest, language):
    assert shown(Tab(f"#code={coded(RIGHT, wbits)}{rest}")) == ("guest", language, RIGHT)


def test_it_is_neither_run_nor_stored_but_can_be_edited_and_run():
    tab = with_own_program()
    stored = dict(tab.persistent_storage)
    tab.follow(link(A_TO_B) + "&language=c")
    assert tab.code.job is None and "came in a link" in tab.code.guest.about
    tab.send("code:type", RIGHT, RIGHT).send("code:run")
    tab.send("code:done", answer(tab.code.job.request, lambda _: None))
    assert tab.code.result.outcome == "optimal"
    assert shown(tab.reload()) == ("guest", "Python", RIGHT)
    assert shown(tab.another(tab.fragment())) == shown(tab.do("code:reset")) == ("guest", "C", A_TO_B)
    assert dict(tab.persistent_storage) == stored


def test_the_picker_and_back_turn_between_the_two():
    tab = with_own_program().follow(link("first")).follow(link("second"))
    assert shown(tab.do("code:choose 0")) == ("0", "Python", "mine")
    assert shown(tab.do("code:choose guest")) == ("guest", "Python", "second")
    assert [tab.go(-1).code.editor["text"] for _ in range(4)] == ["mine", "second", "first", "mine"]


def test_keeping_it_replaces_the_visitors_own_and_can_be_undone():
    tab = with_own_program().follow(link("theirs")).do("code:keep")
    assert shown(tab) == shown(tab.another("#exercise=0")) == ("0", "Python", "theirs")
    assert shown(tab.do("accept-notice run.was-kept")) == ("0", "Python", "mine")


def test_an_attempt_keeps_its_exercise_and_does_not_pass_it_for_the_visitor():
    author = Tab("#exercise=1&aids=off")
    assert shared(author) == "#exercise=1&aids=off"
    tab = Tab(shared(author.send("code:type", "move('A', 'C')"))).send("code:run")
    tab.send("code:done", answer(tab.code.job.request, lambda _: None))
    assert (tab.code.task, tab.code.tip, tab.code.result.outcome) == (author.code.task, "", "optimal")
    assert "✓" not in tab.code.programs.options["1"]


def test_a_link_that_is_cut_anywhere_says_so():
    whole = link(RIGHT) + "&language=python"
    for end in range(len("#code="), len(whole)):
        if whole[end] != "&" and whole[end - 1] != "&":
            assert ("cut short" if end < len(whole) - 6 else "language") in Tab(whole[:end]).notices[
                "bad-link"
            ]


@pytest.mark.parametrize(("text", "limit"), [(NOISE, "32,000"), ("a" * 9_000_000, "100,000")], ids=range(2))
def test_a_program_that_is_too_long_is_refused_at_both_ends(text, limit):
    assert limit in Tab(link(text)).notices["bad-link"]
    tab = Tab("#exercise=0").send("code:type", text[:100_001]).send("share")
    assert limit in tab.notices["run.cannot-share"] and not tab.events


def test_a_frame_sends_the_visitor_to_the_full_page():
    tab = Tab(link(RIGHT) + "&embed=1")
    assert (tab.view.screen, list(tab.notices)) == ("play", ["run.needs-full-page"])
