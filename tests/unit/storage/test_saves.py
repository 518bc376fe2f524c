import json
import random
from pathlib import Path

import pytest

from hanoi import HanoiError
from hanoi.storage.links import page_puzzle
from hanoi.storage.preferences import Settings
from hanoi.storage.records import Record
from hanoi.storage.versions import Format
from tests.support import oracle
from tests.support.storage import MemoryStorage
from tests.support.tab import SOLUTION, Tab

VERSION_1, VERSION_2, VERSION_3, VERSION_4 = (
    json.loads((Path(__file__).parents[2] / "data" / f"storage-v{version}.json").read_text())
    for version in (1, 2, 3, 4)
)
GAME = "hanoi-game:game:5f0c2a9d41b7"
CARRIED = "hanoi-game:game:c41d07e2b9a3"


def positions(tab):
    records = tab.another().app.model.saves.games.records()
    return sorted(str(record.replay().position) for record in records.values())


def version_1(script, aids, moves, solved=False, link="discs=3", time=1):
    fields = {"link": link, "script": script, "cursor": len(script), "aids": aids, "moves": moves}
    return json.dumps({"version": 1, **fields, "solved": solved, "time": time})


@pytest.mark.parametrize("stored", [VERSION_1, VERSION_2, VERSION_3, VERSION_4])
def test_what_each_version_stored_opens_whole(stored):
    tab = Tab("", MemoryStorage(stored))
    game, model = tab.game, tab.app.model
    assert (game.puzzle, tab.board, game.aids) == (page_puzzle(4, "B"), ("AAAC", 1), set())
    assert (model.settings[:5], model.saves.bests.all()) == (
        ("zh", "dark", 5, False, True),
        {page_puzzle(3): 9},
    )
    assert (tab.notices, tab.persistent_storage.keys(), tab.persistent_storage[GAME]) == (
        {},
        stored.keys(),
        stored[GAME],
    )
    turns = [tab.do("redo").board[0], *(tab.do("undo").board[0] for _ in range(5))]
    assert turns[::-1] == ["AAAA", "AAAB", "AACB", "AAAA", "AAAC", "AABC"]
    assert game.aids == {"hint"}


def test_the_example_is_what_this_version_writes():
    assert {Record.read(stored[GAME]).text() for stored in (VERSION_1, VERSION_2, VERSION_3)} == {
        VERSION_4[GAME]
    }
    carried = Record.read(VERSION_3[CARRIED])
    assert Record.of(carried.replay(), carried.time).text() == VERSION_4[CARRIED]


@pytest.mark.parametrize("stored", [VERSION_1, VERSION_2])
def test_an_older_game_that_is_listed_is_stored_again_in_this_version(stored):
    assert Tab("#discs=2", MemoryStorage(stored)).persistent_storage == stored | {GAME: VERSION_4[GAME]}


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        *(
            ("[63]1", code)
            for code in ("[62]1", "[65]1", "[1]1", "[0]1", "[63]6", "[63]0", "[63]3", "[63]-", "[63")
        ),
        ("[63]8", "[64]8"),
        ('"cursor":2', '"cursor":4'),
        ("775808", "775809"),
        ("discs=64", "discs=64&rules=cyclic"),
    ],
)
def test_a_saved_carry_is_replayed_under_the_rules(right, wrong):
    with pytest.raises(HanoiError, match="damaged"):
        Record.read(VERSION_3[CARRIED].replace(right, wrong)).replay()


def test_a_win_with_help_and_a_checked_list_from_version_1():
    won = {"hanoi-game:game:w": version_1("2", [["auto"]], 1, True, "discs=1")}
    won["hanoi-game:last"] = '{"version":1,"link":"discs=1","id":"w"}'
    assert Tab("", MemoryStorage(won)).do("tab play").win.endswith("Played with auto-play.")
    games = {
        "hanoi-game:game:a": version_1("2", [[]], 1),
        "hanoi-game:game:b": version_1("1", [["import"]], 1, time=2),
    }
    tab = Tab("#discs=3", MemoryStorage(games))
    assert tab.board == ("AAC", 1)
    assert tab.send("games:open", tab.saved_games()[0].id).board == ("AAB", 1)


def test_migrations_run_in_order_from_the_stored_version():
    three = Format(lambda fields: {"n": fields["n"] + 1}, lambda fields: {"n": fields["n"] * 10})
    assert [three.decode(f'{{"version":{version},"n":1}}')["n"] for version in (1, 2, 3)] == [20, 10, 1]


def test_a_missing_setting_has_its_default_and_an_unknown_one_is_kept():
    tab = Tab("", MemoryStorage({"hanoi-game:settings": '{"version":1,"speed":5,"later":"yes"}'}))
    assert (tab.app.model.settings, tab.notices) == (Settings(speed=5), {})
    assert json.loads(tab.do("speed 3").persistent_storage["hanoi-game:settings"])["later"] == "yes"


def test_a_game_that_an_older_release_set_aside_comes_back():
    tab = Tab("#discs=4&goal=B", MemoryStorage({"hanoi-game:aside:1234:game:x": VERSION_2[GAME]}))
    assert (tab.board, list(tab.persistent_storage)) == (("AAAC", 1), ["hanoi-game:game:x"])


def test_a_reload_brings_back_this_tabs_game_and_not_the_others():
    mine = Tab("#discs=4").taps("ab")
    mine.another("#discs=5").taps("ac")
    assert (mine.reload().board, mine.another("#discs=5").board) == (("AAAB", 1), ("AAAAC", 1))


def test_a_link_does_not_resume_a_finished_game():
    assert Tab().taps(SOLUTION).another("#discs=3").board == ("AAA", 0)


def test_a_resumed_game_is_not_duplicated():
    assert positions(Tab().taps("ac").another().taps("ab")) == ["ABC"]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_two_tabs_on_one_game_each_keep_their_own(order):
    tabs = [one := Tab().taps("ac"), one.another()]
    for index in order:
        tabs[index].taps(("ab", "cb")[index])
    assert positions(one) == ["AAB", "ABC"]
    assert list(tabs[order[1]].notices) == ["two-games"]
    assert [row.picture["position"] for row in tabs[1].saved_games()] == ["ABC"]


@pytest.mark.parametrize("wake", [lambda tab: tab.do("storage-changed"), Tab.reload])
def test_a_tab_that_has_not_moved_follows_the_other_and_leaves_no_copy(wake):
    one = Tab().taps("ac ab cb")
    two = one.another().taps("ac")
    assert wake(one).board == ("CBB", 4)
    two.taps("ba bc ac")
    assert (wake(one).board, positions(one), len(one.history)) == (("CCC", 7), ["CCC"], 1)
    assert one.do("one-more").saved_games() == []


def test_a_game_deleted_in_another_tab_stays_deleted_until_it_is_played_on():
    one = Tab("#discs=4").taps("ab")
    two = one.another("#discs=2").do("dialog games").send("games:delete", one.game.id)
    assert (list(one.do("storage-changed").notices), two.saved_games()) == (["deleted-elsewhere"], [])
    one.taps("ac")
    assert positions(two) == ["AACB"]


@pytest.mark.parametrize("damage", [lambda text: text[:-1], lambda text: text.replace('"12"', '"11"')])
def test_a_damaged_unsaved_copy_is_told_and_never_replaces_the_good_save(damage):
    tab = Tab("#discs=4").taps("ab")
    good, key = dict(tab.persistent_storage), f"hanoi-game:game:{tab.game.id}"
    tab.persistent_storage.full = True
    tab.taps("ac")
    tab.tab_storage[key] = damage(tab.tab_storage[key])
    tab.persistent_storage.full = False
    assert (tab.reload().board, list(tab.notices), tab.persistent_storage) == (
        ("AAAB", 1),
        ["held-damaged"],
        good,
    )


def test_a_start_of_ones_own_is_kept_before_any_move():
    tab = Tab().do("dialog puzzle", "puzzle:choose start-kind own", "puzzle:choose start BAC", "puzzle:begin")
    assert (tab.another().view.screen, tab.another().board) == ("play", ("BAC", 0))
    assert [row.picture["position"] for row in tab.another("#discs=2").saved_games()] == ["BAC"]


def test_undoing_a_restart_brings_back_the_moves_to_redo_even_after_a_reload():
    tab = Tab().taps(SOLUTION[:-2]).do(*["undo"] * 4, "restart").reload().do("undo")
    assert (tab.board, tab.reload().do(*["redo"] * 4).board) == (("ABC", 2), ("CCA", 6))
    assert Tab("#discs=5", MemoryStorage(VERSION_4)).do("undo", "redo", "redo").board == ("AAABB", 3)


def test_two_tabs_keep_the_better_best_and_each_others_settings():
    one = Tab()
    two = one.another()
    one.taps(SOLUTION).do("speed 10")
    two.taps("ab ba" + SOLUTION).do("settings:switch warn")
    assert (one.win.endswith("A new personal best."), two.win.endswith("Your best is 7.")) == (True, True)
    assert one.another().app.model.settings == Settings(speed=10, warn=True)


def test_a_game_with_help_is_no_best():
    assert Tab().do("hint").taps(SOLUTION).app.model.saves.bests.all() == {}


def test_every_unfinished_game_is_kept_and_other_keys_left_alone():
    tab = Tab("", MemoryStorage({"another-site:game:1": "theirs"}))
    for discs in range(2, 58):
        tab.follow(f"#discs={discs}").taps("ab").follow("#discs=1").taps("ac")
    assert [len(position) for position in positions(tab) if position != "C"] == list(range(57, 1, -1))
    assert tab.persistent_storage["another-site:game:1"] == "theirs"


@pytest.mark.parametrize(
    ("key", "text", "says"),
    [
        (GAME, "{not json", "damaged"),
        (GAME, "[" * 100_000, "damaged"),
        (GAME, VERSION_1[GAME].replace('"12-21"', '"11-21"'), "damaged"),
        (GAME, VERSION_1[GAME].replace('"12-21"', '"15-21"'), "damaged"),
        (GAME, VERSION_1[GAME].replace('"cursor":4', '"cursor":9'), "damaged"),
        (GAME, VERSION_2[GAME].replace('"AAAC"', '"AAAB"'), "damaged"),
        (GAME, VERSION_3[GAME].replace('"version":3', '"version":5'), "newer"),
        ("hanoi-game:settings", '{"version":7}', "newer"),
        ("hanoi-game:settings", '{"version":1,"speed":0}', "damaged"),
        ("hanoi-game:best:discs=3", '{"version":1,"moves":"few"}', "damaged"),
        ("hanoi-game:last", "null", "damaged"),
    ],
    ids=lambda value: value[:24],
)
def test_what_cannot_be_read_is_set_aside_unchanged(key, text, says):
    tab = Tab("#lang=en", MemoryStorage(VERSION_1 | {key: text}))
    tab.follow("#discs=3").taps(SOLUTION).do("settings:switch warn")
    assert says in tab.notices["set-aside"]
    (download,) = tab.reload().do("dialog games", "games:download").events
    assert list(json.loads(download.text).values()) == [text]


def test_with_no_room_to_set_it_aside_it_stays_where_it_is():
    storage = MemoryStorage({"hanoi-game:settings": "?"})
    storage.full = True
    tab = Tab("", storage)
    storage.full = False
    tab.do("settings:switch warn")
    assert (storage["hanoi-game:settings"], tab.app.model.settings.warn) == ("?", True)


def test_full_storage_loses_nothing_and_recovers():
    tab = Tab("", storage := MemoryStorage(VERSION_1))
    storage.full = True
    tab.taps("ab").do("speed 1").follow("#discs=1").taps("ac")
    assert ("cannot-save" in tab.notices, storage) == (True, VERSION_1)
    storage.full = False
    assert (tab.do("back").notices, positions(tab)) == ({}, ["AABC", "C"])
    model = tab.another().app.model
    assert (model.settings.speed, model.saves.bests.of(page_puzzle(1))) == (1, 1)


@pytest.mark.parametrize("stored", [VERSION_1, VERSION_2])
def test_a_save_with_any_character_changed_is_a_legal_game_or_a_refusal(stored):
    chance, text, refused = random.Random(7), stored[GAME], 0
    for _ in range(2000):
        at = chance.randrange(len(text))
        changed = text[:at] + chance.choice('0159z-"[]{},:A') + text[at + 1 :]
        try:
            game = Record.read(changed).replay()
        except HanoiError:
            refused += 1
            continue
        fields = json.loads(changed)
        position = "A" * game.puzzle.discs
        for code in fields["script"][: fields["cursor"]].rpartition("-")[2]:
            pair = "".join(oracle.LETTERS[peg] for peg in divmod(int(code, 36), 6))
            ((*_, position),) = oracle.moves_from(position, [pair])
        assert (str(game.position), game.moves) == (position, fields["moves"])
    assert 1000 < refused < 2000
