from hanoi.app.events import Cue
from tests.support.tab import SOLUTION, Tab


class TimedTab(Tab):
    time = 1_800_000_000

    def now(self):
        return self.time

    def after(self, seconds):
        self.time += seconds
        return self

    def show(self, visible):
        self.visible = visible
        return self.send("storage-changed")

    @property
    def clock(self):
        milliseconds, is_running = self.send("write-again").view.clock
        return milliseconds / 1000, is_running


def cues(tab, *intents):
    return [event.name for intent in intents for event in tab.do(intent).events if isinstance(event, Cue)]


def timed(fragment="#discs=3"):
    return TimedTab(fragment).do("settings:switch clock")


def clock_keys(tab):
    return [key for key in tab.persistent_storage if ":clock:" in key]


def test_both_are_off_at_first():
    tab = Tab("#discs=3")
    assert cues(tab, "tap A", "tap C", "tap A", "tap B") == []
    assert (tab.view.clock, clock_keys(tab)) == (None, [])


def test_a_lift_a_drop_and_a_win_each_have_one_cue():
    tab = Tab("#discs=2")
    assert cues(tab, "settings:switch sound") == ["drop"]
    assert cues(tab, "tap A", "tap B", "grab A 2", "drop A C") == ["lift", "drop", "lift", "drop"]
    assert cues(tab, "tap A", "drop C B", "drop B C") == ["win"]


def test_what_plays_by_itself_is_silent():
    tab = Tab("#discs=2").do("settings:switch sound")
    assert cues(tab, "solve", "tick", "tick", "tick") == []
    assert tab.game.solved


def test_the_clock_runs_from_the_first_move_to_the_win():
    tab = timed().after(9).taps("a")
    assert tab.after(9).clock == (0, False)
    assert tab.taps("c").after(5).clock == (5, True)
    assert tab.after(2).taps(SOLUTION[2:]).after(60).clock == (7, False)
    assert tab.reload().clock == (7, False)


def test_the_clock_skips_the_time_that_the_tab_is_hidden_or_closed():
    tab = timed().taps("ac").after(3).show(False)
    assert tab.after(100).show(True).after(1).clock == (4, True)
    tab.after(0.5).show(False).after(100).visible = True
    assert tab.reload().after(1).clock == (5.5, True)


def test_each_attempt_and_each_game_has_its_own_time():
    tab = timed().taps("ac").after(4).do("undo")
    assert tab.after(1).do("redo", "restart").after(9).clock == (0, False)
    assert tab.do("undo").clock == (5, True)
    assert tab.after(1).start(4).clock == (0, False)
    assert tab.taps("ab").after(2).clock == (2, True)
    assert tab.go(-1).clock == (6, True)


def test_a_time_goes_when_its_game_has_gone():
    tab = timed().taps("ac").after(4)
    game_id = tab.game.id
    assert clock_keys(tab.start(4)) == [f"hanoi-game:clock:{game_id}"]
    del tab.persistent_storage[f"hanoi-game:game:{game_id}"]
    assert clock_keys(tab.start(5)) == []


def test_a_damaged_time_costs_no_game():
    tab = timed().taps("ac").after(4).show(False)
    tab.persistent_storage[clock_keys(tab)[0]] = '{"version": 1, "times": ["soon"]}'
    assert (tab.reload().board, tab.clock) == (("AAC", 1), (0, False))
