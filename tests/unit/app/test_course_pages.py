from html.parser import HTMLParser

import pytest

from hanoi.app.events import ShareAsked
from hanoi.grading.worker import answer
from tests.support.storage import MemoryStorage
from tests.support.tab import SOLUTION, Tab

RIGHT = """\
def hanoi(n, source, target, spare):
    if n:
        hanoi(n - 1, source, spare, target)
        move(source, target)
        hanoi(n - 1, spare, target, source)
"""


def played(fragment="#discs=5", taps="ab ac"):
    return Tab(fragment).taps(taps)


@pytest.mark.parametrize(
    ("fragment", "position"),
    [("#embed=1", "AAA"), ("#discs=5&embed=1", "AAAAA"), ("#EMBED=1&start=BA", "BA")],
)
def test_a_frame_shows_its_own_puzzle_whatever_was_played_before(fragment, position):
    assert played().another(fragment).board == (position, 0)


def test_a_frame_keeps_its_game_its_link_and_the_history_of_the_page_around_it():
    link = "#discs=3&goal=C&embed=1&lang=en"
    frame = played(link, "ac")
    frame.history = [(link, None)]  # as when the page around it is reloaded
    assert frame.reload().board == ("AAC", 1)
    frame.taps(SOLUTION[2:]).do(
        "one-more", "see-review", "dialog puzzle", "tab learn", "puzzle:begin", "share"
    )
    for key in "ns?":
        frame.key(key)
    assert (frame.board, frame.view.dialog, frame.view.panels) == (("CCC", 7), None, {})
    assert frame.win.startswith("Perfect")
    assert [fragment for fragment, _ in frame.do("restart").history] == [link]


def test_a_frame_can_enlarge_its_goal():
    assert Tab("#start=AAA&goal=ABC&embed=1").do("dialog goal").view.dialog == "goal"


def test_only_a_frame_is_quiet_about_storage():
    storage = MemoryStorage()
    storage.full = True
    assert "cannot-save" in Tab("#discs=3", storage).taps("ac").notices
    assert Tab("#discs=3&embed=1", storage).taps("ac").notices == {}


def test_a_frame_of_a_step_goes_through_the_solution_and_nowhere_else():
    frame = played().another("#discs=3&step=4&embed=1").key("escape").do("back", "play-here", "hint")
    assert (frame.board[0], frame.view.stage.banner.buttons) == ("CBB", {"previous", "next"})
    assert frame.do("step-by 1").key("arrowright").board[0] == "CCA"
    assert "with the buttons" in frame.taps("a").status
    assert Tab("#discs=20&pegs=4&embed=1").view.stage.banner.buttons == {"previous", "next"}


def test_a_frame_sends_an_exercise_to_the_full_page():
    frame = Tab("#exercise=3&embed=1")
    assert (frame.view.tab, list(frame.notices)) == ("play", ["course.no-code"])


@pytest.mark.parametrize("part", ["embed=yes", "aids=no", "embed", "aids="])
def test_a_bad_value_is_named(part):
    name, _, value = part.partition("=")
    assert f"{name} cannot be “{value}”. Write {name}=" in Tab(f"#discs=4&{part}").notices["bad-link"]


def test_options_hold_in_a_link_that_is_otherwise_bad():
    assert "bad-link" in Tab("#discs=4&embed=1").follow("#discs=99&embed=1").notices
    tab = Tab("#discs=99&aids=off").do("hint")
    assert "bad-link" in tab.notices
    assert tab.view.stage.board["arrow"] is None


def test_no_intent_or_key_gives_an_aid():
    tab = Tab("#discs=3&aids=off").do("settings:switch warn").taps("ab")
    before = tab.view
    assert "mistake" not in tab.status and tab.status == played("#discs=3", "ab").status
    for intent in (
        "hint",
        "solve",
        "see-review",
        "tab learn",
        "tab learn",
        "steps:view map",
        "why",
        "review:reveal",
    ):
        assert tab.do(intent).view == before, intent
    for key in ("h", "s", "arrowright", "pagedown"):
        assert tab.key(key).view == before, key
    assert tab.key("arrowright", focus="tab").view.tab == "code"
    assert not tab.game.aids


@pytest.mark.parametrize("link", ["#discs=4&step=7", "#discs=20&pegs=4"])
def test_a_link_without_aids_shows_no_step(link):
    for tab in (Tab(f"{link}&aids=off"), Tab(link).follow(f"{link}&aids=off")):
        assert set(tab.board[0]) == {"A"}
        assert (tab.view.screen, tab.view.panels) == ("play", {})


def test_aids_stay_off_as_the_player_goes_on():
    tab = Tab("#discs=3&aids=off").taps(SOLUTION).do("one-more").start(6).reload()
    assert [fragment for fragment, _ in tab.history] == [f"#discs={n}&aids=off" for n in (3, 4, 6)]
    assert tab.go(-1).do("hint").view.stage.board["arrow"] is None
    shared = [event.fragment for event in tab.do("share").events if isinstance(event, ShareAsked)]
    assert shared == ["#discs=4&aids=off"]
    assert tab.follow("#discs=4").do("hint").view.stage.board["arrow"]


def test_a_checked_list_gets_its_verdict_but_not_the_right_move():
    with_aids, without = (
        Tab(link).check("A->B\nA->C\nB->C\nA->B\nC->A\nC->B").wait()
        for link in ("#discs=3", "#discs=3&aids=off")
    )
    helped = with_aids.do("code:show-fix").code.result
    assert "should move disc 1 from A to C" in helped.fix and helped.line == 1
    alone = without.do("playback:go first", "code:show-fix", "review:reveal").code.result
    assert (alone.reason, alone.remarks) == (helped.reason, helped.remarks)
    assert (alone.fix, alone.line, without.code.editor["fault_line"]) == ("", None, None)
    assert without.view.stage.board["arrow"] == ("A", "B", "played")


def test_a_program_gets_its_outcome_but_no_blame_fix_or_tip():
    def run(tab):
        tab.send("code:type", RIGHT.replace("spare, target, source", "spare, source, target")).do("code:run")
        return (
            tab.send("code:done", answer(tab.view.panels["code"].job[1], lambda _: None))
            .do("code:show-fix")
            .view.panels["code"]
        )

    tab = Tab("#exercise=4")
    helped = run(tab)
    assert helped.tip and helped.result.fix and helped.result.line == 5
    assert tab.follow("#exercise=4&aids=off").view.panels["code"].result.outcome is None
    alone = run(tab)
    assert "needs disc 1 brought from B to C" in helped.result.reason
    assert alone.result.headline == "The program is not right yet"
    assert alone.result.reason.endswith("With 2 discs the tower does not end on C.")
    assert not any(row.is_fault for row in alone.tree.rows)
    assert (alone.tip, alone.result.fix, alone.result.line, alone.editor["fault_line"]) == (
        "",
        "",
        None,
        None,
    )


def frame_of(tab):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(tab.view.panels["frame"].html)
    [(tag, attributes)] = found
    assert tag == "iframe"
    return attributes


@pytest.mark.parametrize(
    ("outcome", "notice"),
    [("copied", "notice.copied"), ("not-copied", "notice.copy")],
)
def test_share_offers_the_html_of_a_frame(outcome, notice):
    tab = Tab("#discs=5&goal=B")
    tab.address = lambda fragment: 'https://example.org/?a="><b>&copy' + fragment
    frame = frame_of(tab.do(f"link-{outcome} link", f"accept-notice {notice}"))
    assert frame["src"] == tab.address("#discs=5&goal=B&lang=en&embed=1")
    assert (frame["title"], frame["width"], frame["height"]) == ("Tower of Hanoi: 5 discs", "480", "320")
    assert frame_of(tab.do("frame:aids"))["src"].endswith("&embed=1&aids=off")


def test_a_result_that_cannot_be_copied_is_shown_whole():
    text = "Hanoi\n★★☆\nhttps://example.org/"
    assert Tab().send("result-not-copied", text).notices["share.copy-result"].endswith(text)


def test_a_level_keeps_to_itself_in_a_frame_and_tells_no_idea_without_aids():
    frame = Tab("#level=2&embed=1&aids=off")
    assert frame.status == Tab("#discs=3&goal=B").status != Tab("#level=2&embed=1").status
    frame.solve().do("next", "home", "open level=3")
    assert (frame.board, frame.view.stage.win.stars, frame.view.screen) == (("BBBB", 7), 3, "play")
    tab = Tab("#level=1&aids=off").taps(SOLUTION).do("next")
    assert tab.fragment() == "#level=31&aids=off"
