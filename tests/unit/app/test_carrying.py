import random
from itertools import pairwise

import pytest

from hanoi.app.modes.carrying import carry_limit
from hanoi.game.legend import STAGES
from hanoi.puzzle.limits import LEGEND_STAGES
from hanoi.text.language import language
from tests.support import oracle
from tests.support.storage import MemoryStorage
from tests.support.tab import SOLUTION, Tab

THREE_ACTIONS = ("drop-tower A B", "drop A C", "drop-tower B C")
RULES = {"classic": oracle.all_pairs(3), "cyclic": ("AB", "BC", "CA"), "adjacent": ("AB", "BA", "BC", "CB")}


def earned(fragment):
    return Tab(fragment, MemoryStorage({"hanoi-game:progress:carry": '{"version":1,"score":64}'}))


def handle(tab):
    view = tab.view.stage.board["handle"]
    return view and (view["peg"], view["discs"], view["lifted"])


def test_the_legend_ends_with_64_discs_in_three_actions_and_earns_the_power_in_every_tab():
    tab = Tab("#legend=1")
    other = tab.another("#discs=5")
    assert handle(tab) is None and tab.taps(SOLUTION).game.solved
    for number, discs in ((2, 4), (3, 5)):
        assert tab.follow(f"#legend={number}").do(*THREE_ACTIONS).board == ("C" * discs, 2**discs - 1)
    assert tab.follow("#legend=4").do("drop-tower A C", "drop A B", "drop-tower C B").game.solved
    assert handle(other.do("storage-changed")) is None
    assert tab.follow("#legend=5").do(*THREE_ACTIONS).board == ("C" * 64, 18_446_744_073_709_551_615)
    assert "18,446,744,073,709,551,615 moves, the fewest possible, in 3 actions." in tab.win
    assert handle(other.do("storage-changed")) == ("A", 4, False)
    tab.follow("#legend=2").do("restart", *THREE_ACTIONS)
    assert carry_limit(other.reload().app.model.session) == 64


def test_each_stage_carries_what_the_last_has_earned_and_has_its_words():
    assert len(STAGES) == LEGEND_STAGES
    assert all(last.earns == stage.carries == stage.puzzle.discs - 1 for last, stage in pairwise(STAGES))
    for number in range(1, LEGEND_STAGES + 1):
        title, idea, won = (language().say(f"legend.{number}-{part}") for part in ("title", "idea", "won"))
        assert len(title) <= 18 and len(idea) <= 80 and won


def test_in_the_legend_hints_are_carries():
    tab = Tab("#legend=5").do("hint")
    assert tab.status.startswith("Carry discs 1–63 from A to B")
    assert tab.view.stage.board["arrow"] == ("A", "B", "hint")
    assert tab.do(*["hint"] * 5).game.solved


@pytest.mark.parametrize("link", ["level=3", "daily=2026-12-21", "discs=4&pegs=4", "discs=4&aids=off"])
def test_where_the_power_does_not_work(link):
    tab = earned(f"#{link}")
    assert (handle(tab), carry_limit(tab.app.model.session)) == (None, 0)
    assert tab.do("drop-tower A B").board[1] == 0 and tab.status == "Towers cannot be carried in this game."


def test_without_the_power_shift_changes_nothing_and_with_it_a_plain_move_takes_one_disc():
    assert Tab("#discs=4").do("tap-tower A", "tap-tower B").board == ("AAAB", 1)
    assert earned("#discs=4").do("tap A 3", "tap B").board == ("AAAB", 1)
    assert earned("#discs=4").do("tap-tower A", "grab A 1", "drop A B 1").board == ("AAAB", 1)
    assert earned("#discs=4").do("tap-tower A", "tap A", "tap A", "tap B").board == ("AAAB", 1)


def test_choosing_how_many_and_being_told_why_not():
    tab = earned("#start=BAAAA").do("tap-tower B")
    assert tab.status.startswith("Peg B has no tower") and tab.view.stage.controls.is_refusal
    assert (
        handle(tab.do("tap-tower A", "resize-tower 1")) == ("A", 4, True) and "Only discs 1–4" in tab.status
    )
    assert handle(tab.do(*["resize-tower -1"] * 3)) == ("A", 2, True) and "at least two" in tab.status
    assert tab.do("resize-tower 1", "tap C").board == ("BACCC", 7)
    assert tab.status == "Carried discs 1–3 from A to C: 7 moves."
    assert handle(tab.do("tap A")) is None  # or it would take the tap that puts the disc down
    assert "at most 3" in Tab("#legend=2").do("tap-tower A", "resize-tower 1").status


def test_a_carry_is_one_step_of_undo_survives_a_reload_and_sets_no_best():
    tab = earned("#discs=4").do(*THREE_ACTIONS)
    assert "sets no best" in tab.win and tab.app.model.saves.bests.all() == {}
    assert tab.reload().do("undo").board == ("CBBB", 8) and tab.status == "Took back discs 1–3 from C to B."
    assert tab.reload().do("redo").board == ("CCCC", 15)
    assert tab.do("undo", "hint", "hint", "solve").wait().reload().board == ("CCCC", 15)
    tab.do("restart").taps(" ".join(source + target for _, source, target in oracle.textbook(4)))
    assert "new personal best" in tab.win


def test_a_carry_earns_no_stars_and_auto_play_earns_no_power():
    tab = earned("#discs=3").do(*THREE_ACTIONS)
    assert tab.view.stage.win.stars is None and tab.app.model.saves.progress.of("level:1") == 0
    tab = Tab("#legend=1").do("solve").wait()
    assert tab.game.solved and tab.app.model.saves.progress.of("carry") == 0


def test_a_review_numbers_the_moves_within_carries():
    tab = earned("#discs=4").do("drop-tower A C", "drop A B", "see-review", "review:mistake 2")
    assert [row[1:] for row in tab.view.panels["review"].findings.mistakes] == [
        ("Moves 1–7: discs 1–3, A → C", "+7"),
        ("Move 8: disc 4, A → B", "+1"),
    ]
    assert tab.view.stage.banner.text == "Review: move 7 of 8"


def test_the_review_of_a_huge_carry_that_went_the_wrong_way():
    tab = earned("#discs=64").do("drop-tower A C", "drop-tower C B", "drop A C", "see-review")
    findings = tab.view.panels["review"].findings
    assert findings.summary == f"1 mistake in {2**64 - 1:,} moves, costing {2**63 - 1:,} extra."
    assert [row[1:] for row in findings.mistakes] == [("Action 1: discs 1–63, A → C", f"+{2**63 - 1:,}")]
    assert tab.do("review:next").view.stage.board["arrow"] == ("A", "C", "mistake")
    assert tab.do("playback:go next").view.stage.board["arrow"] == ("C", "B", "played")
    assert tab.view.stage.banner.text == "Review: action 1 of 3"
    assert tab.do("review:try-again").board == ("A" + "C" * 63, 2**63 - 1)
    assert tab.do("drop-tower C B").status == "Good move: none is better."
    assert (
        tab.do("see-review", "playback:go first", "playback:play").wait().view.stage.board["position"]
        == "A" + "B" * 63
    )


@pytest.mark.parametrize(("rules", "allowed"), RULES.items())
def test_carries_are_counted_played_judged_and_mapped_as_their_real_moves(rules, allowed):
    chance, tab = random.Random(rules), earned(f"#discs=4&rules={rules}")
    to_goal = oracle.distances_from("CCCC", [pair[::-1] for pair in allowed])
    costs, by_hand = [], Tab(f"#discs=4&rules={rules}")
    for _ in range(25):
        (before, moves), tower = tab.board, handle(tab)
        if tower and chance.random() < 0.7:
            tab.do(f"drop-tower {tower[0]} {chance.choice('ABC'.replace(tower[0], ''))}")
            way = [before, *tab.view.stage.board["carry"]["via"], tab.board[0]]
        else:
            _, source, target, after = chance.choice(list(oracle.moves_from(before, allowed)))
            way = [before, after]
            tab.send("drop", source, target)
        assert tab.board[1] - moves == len(way) - 1 == oracle.distances_from(before, allowed)[way[-1]]
        for here, there in pairwise(way):
            ((_, *pegs, _),) = (move for move in oracle.moves_from(here, allowed) if move[3] == there)
            by_hand.send("drop", *pegs)
        costs.append(to_goal[way[-1]] + len(way) - 1 - to_goal[before])
        if tab.game.solved:
            break
    rows = tab.do("see-review", "review:more").wait().view.panels["review"].findings.mistakes
    assert tab.game.has_carried and [row.cost for row in rows] == [f"+{cost}" for cost in costs if cost]
    tab.do("tab learn"), by_hand.do("tab learn")
    for intent in ("steps:view map", "map:zoom -1", "map:zoom -1", "map:zoom -1"):
        assert tab.do(intent).view.panels["map"].trail == by_hand.do(intent).view.panels["map"].trail != ""


def test_the_map_follows_a_carry_of_63_discs_into_its_corner():
    trail = Tab("#legend=5").do("drop-tower A B", "tab learn", "steps:view map").view.panels["map"].trail
    assert trail.count("M") == 16  # the move that came in, and the 15 of the four smallest discs
