"""The call tree as the page shows it, for a plan and for a program's run."""

import random
from dataclasses import replace

import pytest

from hanoi.app.modes.replay import AtProgramMove, IllegalMove, Program
from hanoi.app.parts.debugging import pause_at_fault
from hanoi.app.parts.tree import tree_view
from hanoi.game.calls import Calling, Moving, Returning
from hanoi.game.incremental_solver import IncrementalSolver
from hanoi.game.recorded import RecordedGame
from hanoi.judge.tree import TracedCall
from hanoi.puzzle.message import Message
from hanoi.storage.links import page_puzzle
from tests.support.tab import Tab


def tree(tab):
    return tree_view(tab.app.model)


def running(tab):
    return [row.text for row in tree(tab).rows if row.state == "running"]


def current(tab):
    (row,) = [row for row in tree(tab).rows if row.is_current]
    return row


def steps(tab, *hows):
    return tab.do(*(f"tree:step {how}" for how in hows))


def call(name, *actions):
    moves = sum(
        each.call.moves if isinstance(each, Calling) else isinstance(each, Moving) for each in actions
    )
    return TracedCall(name, [("n", "2")], 1, None, moves, actions)


def shown(calls, moves, step, fault=None, illegal=None):
    tab, game = Tab(), RecordedGame(page_puzzle(2))
    for source, target in moves:
        game.play(source, target)
    illegal = illegal and IllegalMove(*illegal, Message("status.at-end"))
    program = Program(IncrementalSolver(game.puzzle), game.turns(), True, illegal, calls, fault)
    mode = AtProgramMove(program, running=True) if step is None else AtProgramMove(program).at(step)
    tab.app.model.session.enter(
        mode if step is None else replace(mode, pause=pause_at_fault(program, mode.step))
    )
    return tab.send("write-again")


def swapped():
    """Its second call is given the wrong pegs, and makes a legal move before an illegal one."""
    first = call("first", Moving(4, 1, "A", "B"), Returning(5, "1"))
    second = call("second", Moving(4, 1, "B", "A"), Moving(5, None, "C", "A"))
    return call("main", Calling(3, first), Moving(4, 2, "A", "C"), Calling(6, second))


def runaway():
    calls = call("f")
    for _ in range(999):
        calls = call("f", Calling(2, calls))
    return calls


def loop():
    return call("loop", *[Moving(3, 1, *pegs) for pegs in ["AB", "BA"] * 2000], Returning(4))


def test_finished_calls_leave_the_stack():
    tab = steps(Tab("#discs=4&step=0"), "over")
    assert (running(tab), tab.board[0], tree(tab).line) == (["hanoi(4, A, C, B)"], "ABBB", 4)
    steps(tab, "over", "into", "into")
    assert [len(running(steps(tab, "out"))) for _ in range(3)] == [2, 1, 0]
    assert (tab.board[0], tree(tab).enabled, tree(tab).line) == ("CCCC", set(), None)


def test_a_chosen_caller_is_shown_at_the_line_where_it_waits():
    tab = steps(Tab("#discs=4&step=0"), "over", "over", "into", "into").do("tree:choose root")
    assert (tab.board[0], tab.view.panels["steps"].listing.running) == ("CBBB", 5)
    assert tab.status == "hanoi(4, A→C) waits at line 5 for the call that it made there."
    assert tree(tab).about == "This call moves discs 1–4 in steps 1 to 15."
    assert (steps(tab, "over").board[0], current(tab).text) == ("CCCC", "return")


def test_the_base_case_is_entered_returns_are_shown_and_spare_has_a_value():
    tab = steps(Tab("#discs=1").do("tab learn"), "into")
    assert (running(tab), current(tab).text, tree(tab).line) == (
        ["hanoi(1, A, C, B)", "hanoi(0, A, B, C)"],
        "return",
        2,
    )
    assert tree(tab).arguments == [("n", "0"), ("source", "A"), ("target", "B"), ("spare", "C")]
    assert tab.view.panels["steps"].result.pair == ""
    assert steps(tab, "into").view.stage.board["arrow"] == ("A", "C", "played")
    assert steps(tab, "into", "over").status == "hanoi(1, A→C) is done, and returns."


def test_choosing_a_coming_call_goes_to_it_and_leaves_the_rows_where_they_are():
    tab = Tab("#discs=4&step=2")
    before = [row.key for row in tree(tab).rows]
    tab.do("tree:choose 2")
    assert (tab.board[0], tab.view.stage.board["bright"], tree(tab).line) == ("CBBB", (1, 3), 5)
    assert (tree(tab).about, tab.fragment()) == (
        "This call moves discs 1–3 in steps 9 to 15.",
        "#discs=4&step=8",
    )
    assert [row.key for row in tree(tab).rows] == before


def test_a_closed_call_stays_closed_during_play_and_opens_for_the_debugger():
    tab = Tab("#discs=4&step=1").do("tree:toggle 0", "playback:play", "tick", "tick")
    assert (current(tab).text, current(tab).branch) == ("hanoi(3, A, B, C)", "closed")
    assert current(steps(tab, "into")).level[0] > 2


def test_keys_go_through_moves_or_calls_and_a_clicker_works_from_the_field():
    tab = Tab().do("tab learn").key("pagedown", focus="text").key("arrowright")
    assert (tab.board[0], tree(tab).by_calls) == ("ABC", False)
    tab.do("tree:keys calls").key("pagedown").key("arrowright")
    assert (tab.board[0], running(tab)[-1]) == ("ABC", "hanoi(1, C, B, A)")
    assert running(tab.key("pageup"))[-1] == "hanoi(2, A, B, C)"
    assert tab.do("tree:keys moves").key("pageup").board[0] == "AAC"
    assert Tab().key("pagedown").view.stage.banner.text == ""


def test_binary_is_off_until_asked_for_and_then_remembered():
    tab = Tab("#discs=4&step=6")
    assert (tab.view.stage.board["bits"], tab.view.panels["steps"].binary) == (None, None)
    tab.do("settings:switch binary").reload()
    assert (tab.view.stage.board["bits"], tab.view.panels["steps"].binary.digits) == ("0110", "0110")


@pytest.mark.parametrize(
    ("step", "fault", "line", "at", "arrow"),
    [
        (2, (2,), 6, "second(2)", ("B", "A", "mistake")),
        (3, (2,), 6, "C → A", ("C", "A", "illegal")),
        (3, (2, 1), 5, "C → A", ("C", "A", "illegal")),
    ],
)
def test_a_run_opens_at_its_fault(step, fault, line, at, arrow):
    tab = shown(swapped(), ["AB", "AC", "BA"], step, fault, "CA")
    assert (tab.board[1], tree(tab).line, current(tab).text) == (step, line, at)
    assert tab.view.stage.board["arrow"] == arrow
    (marked,) = [row for row in tree(tab.do("playback:go first")).rows if row.is_fault]
    assert (marked.key, marked.note) == (".".join(map(str, fault)), "wrong")


def test_a_run_plays_from_the_start_and_no_step_gets_past_its_illegal_move():
    tab = shown(swapped(), ["AB", "AC", "BA"], None, illegal="CA")
    assert (tab.board, current(tab.wait()).text) == (("AA", 0), "C → A")
    assert steps(tab.do("playback:go first"), "into", "into").status == "first(2) is done, and returns 1."
    steps(tab, "out", "out")
    assert (tab.board, running(tab), tree(tab).enabled) == (("CA", 3), ["main(2)", "second(2)"], set())
    assert "is illegal" in tab.status


def test_a_long_loop_and_a_runaway_recursion_show_few_rows():
    tab = shown(loop(), ["AB", "BA"] * 2000, 3000)
    rows = tree(tab).rows
    gaps = [row for row in rows if row.kind == "gap"]
    assert (len(rows), current(tab).note) == (26, "step 3,001")
    assert [row.text for row in gaps] == ["… 2,989 more", "… 989 more"]
    assert tab.send("tree:choose", gaps[0].key).board[1] == 2989

    tab = shown(runaway(), [], 0)
    assert len(tree(tab).rows) < 100
    assert (current(tab).text, current(tab).level[0]) == ("stopped here", 1001)


@pytest.mark.parametrize(
    "opened",
    [
        lambda: Tab("#start=BACAB&goal=ABCBA&rules=cyclic&step=3"),
        lambda: Tab("#discs=40&pegs=5&step=9"),
        lambda: Tab("#discs=64&step=2^63+1"),
        lambda: shown(swapped(), ["AB", "AC", "BA"], 2, (2,), "CA"),
        lambda: shown(call("main", Calling(2, call("raises")), Moving(3, 1, "A", "B")), ["AB"], 1, ()),
        pytest.param(lambda: shown(runaway(), [], 0, (0,)), marks=pytest.mark.slow),
    ],
    ids=["scattered", "five pegs", "64 discs", "illegal", "cut short", "runaway"],
)
def test_whatever_is_pressed_the_tree_and_the_board_agree(opened):
    tab, chance = opened(), random.Random(1)
    for _ in range(120):
        key = chance.choice(tree(tab).rows).key
        how, where = chance.choice(["into", "over", "out", "back"]), chance.choice(["first", "next", "last"])
        tab.do(
            chance.choice(
                [f"tree:choose {key}", f"tree:toggle {key}", f"tree:step {how}", f"playback:go {where}"]
            )
        )
        rows, made = tree(tab).rows, tab.app.model.session.mode.step
        assert len({row.key for row in rows}) == len(rows)
        assert {tree(tab).followed, current(tab).key} <= {row.key for row in rows}
        for row in rows:
            if row.kind == "move" and row.note.startswith("step"):
                assert (row.state == "finished") == (int(row.note[5:].replace(",", "")) <= made)
