import json
import random
from pathlib import Path

import pytest

from hanoi import HanoiError
from hanoi.game import save_format
from hanoi.game.links import page_puzzle
from hanoi.game.saves import Saves
from tests.support.storage import MemoryStorage, game_of

VERSION_1 = json.loads((Path(__file__).parents[2] / "data" / "storage-v1.json").read_text())
GAME = "hanoi-game:game:5f0c2a9d41b7"
SOLUTION = "AC AB CB AC BA BC AC"


@pytest.fixture
def storage():
    return MemoryStorage()


def tab(storage):
    return Saves(storage, MemoryStorage())


def positions(saves):
    return sorted(str(saved.replay().position) for saved in saves.games().values())


def test_what_version_1_stored_opens_whole():
    saves = tab(MemoryStorage(VERSION_1))
    game = saves.first_game(None)
    assert (game.puzzle, str(game.position), game.moves, game.aids) == (page_puzzle(4, "B"), "AAAC", 1, set())
    assert [str(turn.position) for turn in game.turns] == ["AAAA", "AAAB", "AACB", "AAAA", "AAAC", "AABC"]
    assert game.aids_by_attempt[0] == {"hint"}
    assert saves.settings == ("zh", "dark", 5, False, True)
    assert saves.bests() == {page_puzzle(3): 9}
    assert saves.take_news() == []


def test_a_reload_brings_back_this_tabs_game_and_not_the_others(storage):
    mine = MemoryStorage()
    Saves(storage, mine).keep(game_of("discs=4", "AB"))
    tab(storage).keep(game_of("discs=5", "AC"))
    assert str(Saves(storage, mine).first_game(None).position) == "AAAB"
    assert str(tab(storage).first_game(page_puzzle(5)).position) == "AAAAC"


def test_a_link_does_not_resume_a_finished_game(storage):
    tab(storage).keep(game_of("discs=3", SOLUTION))
    assert tab(storage).first_game(page_puzzle(3)).moves == 0


def test_a_resumed_game_is_not_duplicated(storage):
    tab(storage).keep(game_of("discs=3", "AC"))
    saves = tab(storage)
    game = saves.first_game(None)
    game.play("A", "B")
    saves.keep(game)
    assert positions(saves) == ["ABC"]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_two_tabs_on_one_game_each_keep_their_own(storage, order):
    tabs, games = [tab(storage)], [game_of("discs=3", "AC")]
    tabs[0].keep(games[0])
    tabs.append(tab(storage))
    games.append(tabs[1].first_game(None))
    for index in order:
        games[index].play(*("AB", "CB")[index])
        tabs[index].keep(games[index])
    assert positions(tab(storage)) == ["AAB", "ABC"]


def test_a_tab_that_has_not_moved_keeps_its_game_when_another_takes_it_over(storage):
    mine = MemoryStorage()
    one, two = Saves(storage, mine), tab(storage)
    one.keep(game_of("discs=3", "AC AB"))
    game = two.first_game(None)
    game.go_to(0)
    game.play("A", "B")
    two.keep(game)
    one.hold_on()
    assert str(Saves(storage, mine).first_game(None).position) == "ABC"
    assert positions(two) == ["AAB", "ABC"]


def test_checked_lists_do_not_displace_the_players_own_game(storage):
    saves = tab(storage)
    saves.keep(game_of("discs=3", "AC"))
    for _ in range(60):
        checked = game_of("discs=3", "AB")
        checked.note_aid("import")
        saves.keep(checked)
    assert str(tab(storage).first_game(page_puzzle(3)).position) == "AAC"


def test_two_tabs_keep_the_better_best_and_each_others_settings(storage):
    one, two = tab(storage), tab(storage)
    one.keep(game_of("discs=3", SOLUTION))
    two.keep(game_of("discs=3", "AB BA " + SOLUTION))
    one.change_setting("speed", 10)
    two.change_setting("warn", True)
    assert (one.new_best, two.new_best, tab(storage).best(page_puzzle(3))) == (True, False, 7)
    assert (tab(storage).settings.speed, tab(storage).settings.warn) == (10, True)


def test_a_game_with_help_is_no_best(storage):
    game = game_of("discs=3", SOLUTION)
    game.note_aid("hint")
    tab(storage).keep(game)
    assert tab(storage).bests() == {}


def test_the_fifty_latest_unfinished_games_are_kept_and_other_keys_left_alone(storage):
    storage["another-site:game:1"] = "theirs"
    saves = tab(storage)
    for discs in range(2, 58):
        saves.keep(game_of(f"discs={discs}", "AB"))
        saves.keep(game_of("discs=1", "AC"))
    assert [len(position) for position in positions(saves) if position != "C"] == list(range(57, 7, -1))
    assert storage["another-site:game:1"] == "theirs"


@pytest.mark.parametrize(
    ("key", "text", "code"),
    [
        (GAME, "{not json", "save-damaged"),
        (GAME, "[" * 100_000, "save-damaged"),
        (GAME, VERSION_1[GAME].replace('"12-21"', '"11-21"'), "save-damaged"),
        (GAME, VERSION_1[GAME].replace('"12-21"', '"15-21"'), "save-damaged"),
        (GAME, VERSION_1[GAME].replace('"cursor":4', '"cursor":9'), "save-damaged"),
        (GAME, VERSION_1[GAME].replace('"version":1', '"version":2'), "save-newer"),
        ("hanoi-game:settings", '{"version":7}', "save-newer"),
        ("hanoi-game:best:discs=3", '{"version":1,"moves":"few"}', "save-damaged"),
        ("hanoi-game:last", "null", "save-damaged"),
    ],
    ids=lambda value: value[:24],
)
def test_what_cannot_be_read_is_set_aside_unchanged(key, text, code):
    saves = tab(MemoryStorage(VERSION_1 | {key: text}))
    saves.first_game(None)
    saves.keep(game_of("discs=3", SOLUTION))
    saves.change_setting("warn", False)
    assert list(saves.set_aside().values()) == [text]
    assert [message.fields["cause"].key for message in saves.take_news()] == [f"error.{code}"]


def test_with_no_room_to_set_it_aside_it_stays_where_it_is():
    storage = MemoryStorage({"hanoi-game:settings": "?"})
    storage.full = True
    saves = tab(storage)
    storage.full = False
    saves.change_setting("warn", True)
    assert (storage["hanoi-game:settings"], saves.settings.warn) == ("?", True)


def test_full_storage_loses_nothing_and_recovers():
    storage = MemoryStorage(VERSION_1)
    saves = tab(storage)
    game = saves.first_game(None)
    storage.full = True
    game.play("A", "B")
    saves.keep(game)
    assert (saves.failing, storage[GAME]) == (True, VERSION_1[GAME])
    storage.full = False
    saves.change_setting("warn", False)
    assert saves.failing
    saves.keep(game)
    assert (saves.failing, positions(saves)) == (False, ["AABC"])


def test_a_save_with_any_character_changed_is_a_legal_game_or_a_refusal():
    chance, text, refused = random.Random(7), VERSION_1[GAME], 0
    for _ in range(2000):
        at = chance.randrange(len(text))
        try:
            game = save_format.read_game(
                text[:at] + chance.choice('0159z-"[]{},:A') + text[at + 1 :]
            ).replay()
        except HanoiError:
            refused += 1
        else:
            assert len(game.attempt()) == game.moves + 1
    assert refused > 1000
