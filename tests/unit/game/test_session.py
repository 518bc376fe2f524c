import pytest

from hanoi.game import history
from hanoi.game import session as session_module
from hanoi.game.links import page_puzzle
from hanoi.game.session import Session
from hanoi.solver.search import table_for
from tests.support.storage import game_of


def playing(link="discs=3", moves=""):
    return Session(game_of(link, moves))


def test_restart_can_be_undone_and_redone():
    session = playing(moves="AC AB")
    session.restart()
    assert (str(session.shown), session.game.moves) == ("AAA", 0)
    session.undo()
    assert (str(session.shown), session.game.moves) == ("ABC", 2)
    session.redo()
    assert (str(session.shown), session.game.moves) == ("AAA", 0)


def test_a_new_move_replaces_what_could_be_redone():
    session = playing(moves="AC AB")
    session.undo()
    session.move("C", "B")
    assert (session.game.can_redo, session.game.script) == (False, "2d")


def test_help_stays_with_its_attempt():
    session = playing()
    session.press_hint()
    session.press_hint()
    session.undo()
    assert session.game.aids == {"hint"}
    session.restart()
    assert session.game.aids == set()
    session.undo()
    assert session.game.aids == {"hint"}


def test_a_hint_survives_picking_the_disc_up():
    session = playing(moves="AB")
    session.press_hint()
    session.tap("B")
    assert str(session.hint) == "B--C"
    session.tap("C")
    assert (session.hint, str(session.shown)) == (None, "AAC")


@pytest.mark.parametrize(
    ("link", "taps", "code"),
    [
        ("discs=3", "B", "empty-peg"),
        ("discs=3", "ABAB", "larger-on-smaller"),
        ("rules=cyclic", "AC", "forbidden-move"),
    ],
)
def test_an_illegal_move_says_why(link, taps, code):
    session = playing(link)
    for peg in taps:
        session.tap(peg)
    assert (session.status.key, session.selected) == (f"error.{code}", None)


def test_any_equally_good_move_is_good():
    for target in "BC":
        session = playing("discs=3&pegs=4")
        session.warn_of_mistakes = True
        while session.guide.searching:
            session.search_on()
        session.move("A", target)
        assert session.status.key == "status.moved"
    session.move("C", "D")
    assert (session.status.key, session.status.fields) == ("status.mistake", {"cost": 2})


def test_a_hint_and_a_step_wait_for_the_search():
    table_for.cache_clear()
    session = playing("start=ABCABC&pegs=4")
    session.press_hint()
    assert (session.hint, session.status.key) == (None, "status.searching")
    session.show_step(3)
    while session.guide.searching:
        session.search_on()
    assert session.preview.step == 3


def test_past_the_search_limit_there_are_steps_only():
    session = playing("discs=13&pegs=4")
    session.tap("A")
    session.toggle_solving()
    assert (session.selected, session.playing, session.status.key) == (None, False, "status.steps-only")
    session.show_step(49)
    assert session.preview.move == (13, "A", "D")


def test_a_full_game_stops_auto_play_and_can_go_on_as_a_new_one(monkeypatch):
    for module in (history, session_module):
        monkeypatch.setattr(module, "PAGE_MOVES", 10)
    session = playing("discs=5")
    session.toggle_solving()
    session.tick(30)
    assert (session.game.moves, session.playing, session.status.key) == (10, False, "status.full")
    reached = session.shown
    session.play_from_here()
    assert (session.puzzle, session.game.moves) == (page_puzzle(reached), 0)


def test_trying_again_returns_to_before_the_mistake_and_judges_the_next_move():
    session = playing(moves="AC CB BA")
    session.show_past(1)
    session.try_again()
    session.move("A", "B")
    assert (session.game.moves, session.status.key) == (2, "status.good-move")
